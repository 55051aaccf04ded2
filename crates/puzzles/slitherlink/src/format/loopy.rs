//! Game IDs of Loopy, from Simon Tatham's puzzles: `WxHt0:body`. Digits are clues, and `a`-`z` are
//! 1 to 26 blanks.

use super::{Cells, Flaw, side};
use crate::Slitherlink;
use tokeru_core::{Entry, InputError, malformed, unsupported};

/// The parts of an ID: width, height, the parameters after them, and the rest from the `:` or `#`
/// on.
fn split(id: &str) -> Option<(usize, usize, &str, &str)> {
    let (width, rest) = id.split_once(['x', 'X'])?;
    let (height, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    let (parameters, rest) = rest.split_at(rest.find([':', '#'])?);
    let plausible = parameters.starts_with(['t', 'T']) || parameters.is_empty() && rest.len() > 1;
    plausible.then_some((side(width)?, side(height)?, parameters, rest))
}

/// Where an ID starts in a word: at once, or after the `#` of a link to the web version.
pub(super) fn start(word: &str) -> Option<usize> {
    let start = word
        .find("loopy.html#")
        .map_or(0, |at| at + "loopy.html#".len());
    split(&word[start..]).map(|_| start)
}

/// Whether a word is an ID of Loopy. Tatham's other games have IDs of the form `WxH:` too, so one
/// that names no tiling must read well.
pub(super) fn is_one(word: &str) -> bool {
    let Some(start) = start(word) else {
        return false;
    };
    let has_tiling = split(&word[start..]).is_some_and(|(_, _, parameters, _)| {
        parameters
            .chars()
            .nth(1)
            .is_some_and(|c| c.is_ascii_digit())
    });
    start > 0 || has_tiling || read(word).is_ok()
}

/// Whether a line is an ID, and not the start of one that is wrapped.
pub(super) fn is_id(line: &str) -> bool {
    let word = line.trim();
    start(word) == Some(0)
        && !word.contains(char::is_whitespace)
        && is_one(word)
        && !matches!(read(word), Err(Flaw::Cut(_)))
}

pub(super) fn read(word: &str) -> Result<Entry<Slitherlink>, Flaw> {
    let start = start(word).unwrap_or(0);
    let refuse = |error: InputError| Flaw::At(start, error);
    let (width, height, parameters, rest) =
        split(&word[start..]).ok_or_else(|| refuse(malformed!("not-loopy")))?;
    let tiling: String = parameters
        .chars()
        .skip(1)
        .take_while(char::is_ascii_digit)
        .take(9)
        .collect();
    if side(&tiling).unwrap_or(0) != 0 {
        return Err(refuse(unsupported!("loopy-tiling", tiling)));
    } else if rest.starts_with('#') {
        return Err(refuse(unsupported!("loopy-seed")));
    }
    let mut cells = Cells::new(width, height, start)?;
    for (at, c) in rest
        .char_indices()
        .skip(1)
        .map(|(at, c)| (word.len() - rest.len() + at, c))
    {
        match c.to_digit(36).map(|code| code as u8) {
            Some(clue @ 0..=4) => cells.push(Some(clue), 0, at)?,
            Some(code @ 10..) => cells.push(None, code - 9, at)?,
            None if cells.is_full() && c.is_ascii_punctuation() => {}
            _ => {
                return Err(Flaw::At(
                    at,
                    malformed!("loopy-stray", sign = format!("{c:?}")),
                ));
            }
        }
        // Unlike puzz.link, Loopy never lets blanks overrun, so an ID that does has the wrong size.
        if cells.filled > cells.puzzle.clues.len() {
            return Err(Flaw::At(at, malformed!("loopy-too-long", width, height)));
        }
    }
    cells.finish()
}

pub(super) fn write(puzzle: &Slitherlink) -> String {
    let mut id = format!("{}x{}t0:", puzzle.width, puzzle.height);
    for run in puzzle
        .clues
        .chunk_by(|a, b| a.is_none() && b.is_none())
        .flat_map(|run| run.chunks(26))
    {
        id.push(char::from(
            run[0].map_or(b'a' + run.len() as u8 - 1, |clue| b'0' + clue),
        ));
    }
    id + "\n"
}
