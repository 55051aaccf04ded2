//! puzz.link and pzv.jp URLs: `p?slither/[flags/]W/H/body`.
//!
//! In the body, `0`-`4` is a clue, `5`-`9` a clue and a blank, `a`-`e` a clue and two blanks,
//! `g`-`z` 1 to 20 blanks, and `.` a clue of unknown value.

use super::{Cells, Flaw, unknown_clue};
use crate::Slitherlink;
use tokeru_core::{Entry, InputError, malformed, unsupported};
use tokeru_text::pzpr::{self, Parts};

pub(super) const NAMES: [&str; 2] = ["slither", "slitherlink"];

/// Refuses another puzzle's name. pzprv3 files use the same words.
pub(super) fn check_name(name: &str) -> Result<(), InputError> {
    if pzpr::is_named(name, &NAMES) {
        Ok(())
    } else {
        Err(pzpr::other_puzzle(name, &NAMES))
    }
}

pub(super) fn full_loop_error() -> InputError {
    unsupported!("full-loop")
}

pub(super) fn read(link: &str) -> Result<Entry<Slitherlink>, Flaw> {
    let refuse = |flags: &str| {
        if flags.contains('f') {
            full_loop_error()
        } else {
            pzpr::unknown_flags(flags)
        }
    };
    let Parts {
        size,
        size_at,
        body,
        body_at: start,
        warning,
    } = Parts::of(link, &NAMES, refuse)?;
    let mut cells = Cells::new(size.0, size.1, size_at)?;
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
                return Err(Flaw::At(
                    at,
                    malformed!("stray-in-link", sign = format!("{c:?}")),
                ));
            }
        }
    }
    let mut entry = cells.finish()?;
    if unknown {
        entry.label.warn(unknown_clue());
    }
    if let Some(warning) = warning {
        entry.label.warn(warning);
    }
    Ok(entry)
}

pub(super) fn write(puzzle: &Slitherlink) -> String {
    let mut url = format!(
        "https://puzz.link/p?slither/{}/{}/",
        puzzle.width, puzzle.height
    );
    let mut rest = puzzle.clues.as_slice();
    while let [first, after @ ..] = rest {
        let room = if first.is_some() { 2 } else { 19 };
        let blanks = after
            .iter()
            .take(room)
            .take_while(|clue| clue.is_none())
            .count();
        let code = first.map_or(16 + blanks, |clue| usize::from(clue) + 5 * blanks);
        url.push(char::from_digit(code as u32, 36).expect("a code is below 36"));
        rest = &after[blanks..];
    }
    url + "\n"
}
