//! Game IDs of Pattern, from Simon Tatham's puzzles: `WxH:` and the clues of the columns and then
//! of the rows, with `/` between clues and `.` between runs.

use super::clues;
use crate::puzzle::check_size;
use crate::{Nonogram, Run};
use tokeru_core::{Entry, malformed, unsupported};
use tokeru_text::pzpr::Flaw;

const PAGE: &str = "pattern.html#";

/// Where an ID starts in a word: at once, or after the `#` of a link to the web version.
fn start(word: &str) -> usize {
    word.find(PAGE).map_or(0, |at| at + PAGE.len())
}

/// The width, the height and the clues.
fn split(id: &str) -> Option<(usize, usize, &str)> {
    let (size, body) = id.split_once(':')?;
    let (width, height) = size.split_once(['x', 'X'])?;
    Some((clues::number(width)?, clues::number(height)?, body))
}

pub(super) fn is_one(word: &str) -> bool {
    let start = start(word);
    if start > 0 {
        return word[start..].starts_with(|c: char| c.is_ascii_digit());
    }
    let Some((_, _, body)) = split(word) else {
        return false;
    };
    let clues = body.split(',').next().unwrap_or("");
    let strays = clues
        .chars()
        .filter(|c| !c.is_ascii_digit() && !"./".contains(*c));
    clues.contains('/') && strays.count() <= 1
}

/// Whether a line is an ID, and not the start of one that is wrapped.
pub(super) fn is_id(line: &str) -> bool {
    let word = line.trim();
    start(word) == 0 && is_one(word) && !matches!(read(word), Err(Flaw::Cut(_)))
}

/// An ID with the given cells that follow it in its line, since a comma ends a link.
pub(super) fn with_givens<'a>(id: &str, line: &'a str) -> Option<&'a str> {
    let has_givens = |word: &&str| {
        let rest = word
            .strip_prefix(id)
            .and_then(|rest| rest.strip_prefix(','));
        rest.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    line.split_whitespace().find(has_givens)
}

fn clue(text: &str, at: usize) -> Result<Vec<Run>, Flaw> {
    let words = text.split('.').filter(|word| !word.is_empty());
    let runs = words.map(|word| {
        Ok(Run {
            length: clues::length(word)?,
            colour: 1,
        })
    });
    let runs = runs.collect::<Result<_, _>>();
    runs.and_then(clues::without_zeros)
        .map_err(|error| Flaw::At(at, error))
}

pub(super) fn read(word: &str) -> Result<Entry<Nonogram>, Flaw> {
    let start = start(word);
    let refuse = |error| Flaw::At(start, error);
    let parts = split(&word[start..]);
    let (width, height, body) = parts.ok_or_else(|| refuse(unsupported!("not-a-pattern-id")))?;
    check_size(width, height).map_err(refuse)?;
    let mut at = word.len() - body.len();
    if let Some(comma) = body.find(',') {
        return Err(Flaw::At(at + comma, unsupported!("pattern-with-givens")));
    }
    let count = width + height;
    let found = body.split('/').count();
    if found != count {
        let error = malformed!("pattern-of-other-length", count, found);
        return Err(if found < count {
            Flaw::Cut(error)
        } else {
            refuse(error)
        });
    }
    let mut columns = Vec::new();
    for text in body.split('/') {
        columns.push(clue(text, at)?);
        at += text.len() + 1;
    }
    let rows = columns.split_off(width);
    Nonogram::new(rows, columns).map(Entry::new).map_err(refuse)
}
