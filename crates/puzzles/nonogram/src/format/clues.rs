//! What the formats with one clue a line share.

use crate::{MAX_SIDE, Run};
use tokeru_core::{InputError, malformed, message, too_large};
use tokeru_text::{Line, lines, narrow, quoted};

/// What may stand between numbers, beside white space.
pub(super) const SEPARATORS: &[char] = &[',', ';'];

/// The lines, without the byte order marks of files that were joined end to end.
pub(super) fn unmarked(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).map(|line| Line {
        text: line.text.trim_start_matches('\u{feff}'),
        ..line
    })
}

pub(super) fn is_comment(line: &Line) -> bool {
    ["#", "//", "```"]
        .iter()
        .any(|mark| line.text.trim_start().starts_with(mark))
}

/// The lines that are not comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    unmarked(text).filter(|line| !is_comment(line))
}

/// A whole number. One too large for `usize` is still a number, so that it is refused for its size.
pub(super) fn number(word: &str) -> Option<usize> {
    let digit = |number: usize, c| {
        Some(
            number
                .saturating_mul(10)
                .saturating_add(narrow(c).to_digit(10)? as usize),
        )
    };
    word.chars().try_fold(0, digit).filter(|_| !word.is_empty())
}

/// The length of a run, or 0.
pub(super) fn length(word: &str) -> Result<u16, InputError> {
    match number(word) {
        Some(length @ ..=MAX_SIDE) => Ok(length as u16),
        Some(_) => Err(too_large!(
            "run-too-long",
            most = MAX_SIDE,
            found = quoted(word)
        )),
        None => Err(malformed!("not-a-length", found = quoted(word))),
    }
}

/// Drops the zeros that stand for an empty clue or pad one. A zero between runs is an error.
pub(super) fn without_zeros(mut runs: Vec<Run>) -> Result<Vec<Run>, InputError> {
    if runs
        .split(|run| run.length == 0)
        .filter(|part| !part.is_empty())
        .count()
        > 1
    {
        return Err(malformed!("zero-between-runs"));
    }
    runs.retain(|run| run.length > 0);
    Ok(runs)
}

/// A clue in black and white.
pub(super) fn plain(line: &Line) -> Result<Vec<Run>, InputError> {
    let run = |(column, word)| match length(word) {
        Ok(length) => Ok(Run { length, colour: 1 }),
        Err(error) => Err(error.at(line.number, column)),
    };
    without_zeros(line.words(SEPARATORS).map(run).collect::<Result<_, _>>()?)
        .map_err(|error| error.at(line.number, 1))
}

/// The `count` clues under a heading. Blank lines are spacing if the others are enough, and empty
/// clues if not.
pub(super) fn section<'a>(
    heading: &Line,
    body: &[Line<'a>],
    count: usize,
) -> Result<Vec<Line<'a>>, InputError> {
    let written = Vec::from_iter(body.iter().copied().filter(|line| !line.is_blank()));
    if written.len() == count {
        return Ok(written);
    }
    let name = quoted(heading.text.trim());
    let Some((clues, rest)) = body.split_at_checked(count) else {
        let found = written.len();
        return Err(heading.error(1, message!("too-few-clues", count, heading = name, found)));
    };
    match rest.iter().find(|line| !line.is_blank()) {
        None => Ok(clues.to_vec()),
        Some(extra) => Err(extra.error(1, message!("too-many-clues", count, heading = name))),
    }
}
