//! puzz.link and pzv.jp URLs: `p?slither/[flags/]W/H/body`.
//!
//! In the body, `0`-`4` is a clue, `5`-`9` a clue and a blank, `a`-`e` a clue and two blanks, `g`-`z` 1 to 20 blanks,
//! and `.` a clue of unknown value.

use super::{Cells, Flaw, UNKNOWN_CLUE, side};
use crate::Slitherlink;
use tokeru_core::{Entry, InputError};
use tokeru_text::quoted;

/// Refuses another puzzle's name, or the rule that is not ours. pzprv3 files use the same words.
pub(super) fn check_name(name: &str) -> Result<(), InputError> {
    let name = name.to_ascii_lowercase();
    match name.trim_end_matches("_edit").trim_end_matches("_play") {
        "slither" | "slitherlink" => Ok(()),
        _ => Err(InputError::unsupported(format!("this is a {} puzzle, which Tokeru does not read", quoted(&name)))),
    }
}

pub(super) fn full_loop_error() -> InputError {
    InputError::unsupported("flag 'f' asks for a loop through every dot (\"full Slitherlink\"), which is another rule")
}

pub(super) fn read(mut offset: usize, query: &str) -> Result<Entry<Slitherlink>, Flaw> {
    let mut parts = query.split('/').map(|part| {
        offset += part.len() + 1;
        (offset - part.len() - 1, part)
    });
    let mut next = || parts.next().ok_or_else(|| Flaw::Cut(InputError::malformed("the link ends before its size")));
    let (at, name) = next()?;
    check_name(name).map_err(|error| Flaw::At(at, error))?;
    let mut variant = false;
    let (size_at, width) = loop {
        match next()? {
            (at, part) if side(part).is_some() => break (at, part),
            (_, part) if part.starts_with("v:") => variant = true,
            (_, "") => {}
            (at, flags) if flags.contains('f') => return Err(Flaw::At(at, full_loop_error())),
            (at, flags) => {
                return Err(Flaw::At(at, InputError::unsupported(format!("unknown flag {}", quoted(flags)))));
            }
        }
    };
    let (at, height) = next()?;
    let height = side(height).ok_or_else(|| {
        let error = InputError::malformed(format!("{} is not a number of rows", quoted(height)));
        if height.is_empty() { Flaw::Cut(error) } else { Flaw::At(at, error) }
    })?;
    let mut cells = Cells::new(side(width).unwrap_or(0), height, size_at)?;
    let (start, body) = parts.next().unwrap_or_default();
    let mut unknown = false;
    for (at, c) in body.char_indices().map(|(at, c)| (start + at, c)) {
        match c.to_digit(36).map(|code| code as u8) {
            Some(code @ 0..=14) => cells.push(Some(code % 5), code / 5, at)?,
            Some(code @ 16..) => cells.push(None, code - 15, at)?,
            // After the last cell, this is the punctuation of the sentence that holds the link.
            None if cells.is_full() && c.is_ascii_punctuation() => {}
            None if c == '.' => {
                unknown = true;
                cells.push(None, 1, at)?;
            }
            _ => {
                return Err(Flaw::At(at, InputError::malformed(format!("{c:?} has no meaning in a Slitherlink link"))));
            }
        }
    }
    let mut entry = cells.finish()?;
    if unknown {
        entry.label.warn(UNKNOWN_CLUE);
    }
    if variant {
        entry
            .label
            .warn("the link is marked as a variant (v:) but states no other rule, so the standard rules are used");
    }
    Ok(entry)
}

pub(super) fn write(puzzle: &Slitherlink) -> String {
    let mut url = format!("https://puzz.link/p?slither/{}/{}/", puzzle.width, puzzle.height);
    let mut rest = puzzle.clues.as_slice();
    while let [first, after @ ..] = rest {
        let room = if first.is_some() { 2 } else { 19 };
        let blanks = after.iter().take(room).take_while(|clue| clue.is_none()).count();
        let code = first.map_or(16 + blanks, |clue| usize::from(clue) + 5 * blanks);
        url.extend(char::from_digit(code as u32, 36));
        rest = &after[blanks..];
    }
    url + "\n"
}
