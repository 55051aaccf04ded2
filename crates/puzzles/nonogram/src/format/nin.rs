//! Jakub Wilk's `.nin`: the width and the height, then a line for each row and each column.

use super::Read;
use super::clues::{self, SEPARATORS};
use crate::Nonogram;
use crate::puzzle::check_size;
use std::collections::BTreeSet;
use tokeru_core::{Confidence, Entry, InputError, message};
use tokeru_text::Line;

fn size(line: &Line) -> Result<(usize, usize), InputError> {
    let words = line.words(SEPARATORS).take(3);
    let numbers = Vec::from_iter(words.map(|(_, word)| clues::number(word)));
    match numbers[..] {
        [Some(width), Some(height)] => check_size(width, height)
            .map(|()| (width, height))
            .map_err(|error| error.at(line.number, 1)),
        _ => Err(line.error(1, message!("expected-size"))),
    }
}

/// Reads the puzzle under `heading`, and moves `lines` past it. An outer error leaves no way to
/// find the next one.
fn puzzle<'a>(
    heading: &Line,
    lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Result<Read, InputError> {
    let (width, height) = size(heading)?;
    let start = lines.clone();
    let mut body = Vec::from_iter(lines.filter(|line| !line.is_blank()).take(width + height));
    if body.len() < width + height {
        body = clues::section(heading, &Vec::from_iter(start), width + height)?;
    }
    Ok(body
        .iter()
        .map(clues::plain)
        .collect::<Result<Vec<_>, _>>()
        .and_then(|mut rows| {
            let columns = rows.split_off(height);
            Nonogram::new(rows, columns)
                .map(Entry::new)
                .map_err(|error| error.at(heading.number, 1))
        }))
}

/// Grids of other kinds start with two numbers too, but have another number of lines, and totals
/// that do not agree.
pub(super) fn recognise(text: &str) -> Confidence {
    let mut lines = clues::content(text);
    let Some(heading) = lines.find(|line| !line.is_blank()) else {
        return Confidence::No;
    };
    let Ok((width, height)) = size(&heading) else {
        return Confidence::No;
    };
    let sample = Vec::from_iter(
        lines
            .clone()
            .filter(|line| !line.is_blank())
            .take(width + height + 1),
    );
    let lengths = BTreeSet::from_iter(sample.iter().map(|line| line.words(SEPARATORS).count()));
    let is_numbers = |line: &&Line| clues::plain(line).is_ok();
    match puzzle(&heading, &mut lines) {
        Ok(Ok(entry))
            if entry.puzzle.why_miscounted().is_none()
                && entry.puzzle.rows.iter().any(|row| !row.is_empty()) =>
        {
            Confidence::Exclusive
        }
        Ok(Ok(entry)) if sample.len() == width + height && lengths != BTreeSet::from([2]) => {
            let fits = entry
                .puzzle
                .rows
                .iter()
                .flatten()
                .all(|run| usize::from(run.length) <= width);
            if fits {
                Confidence::Exclusive
            } else {
                Confidence::Likely
            }
        }
        _ if lengths.len() > 2
            && sample.iter().filter(is_numbers).count() + 1 >= sample.len().max(height + 3) =>
        {
            Confidence::Likely
        }
        _ => Confidence::No,
    }
}

pub(super) fn read(text: &str) -> Vec<Read> {
    let mut lines = clues::content(text);
    let mut puzzles = Vec::new();
    while let Some(heading) = lines.find(|line| !line.is_blank()) {
        match puzzle(&heading, &mut lines) {
            Ok(read) => puzzles.push(read),
            Err(error) => {
                puzzles.push(Err(error));
                break;
            }
        }
    }
    puzzles
}
