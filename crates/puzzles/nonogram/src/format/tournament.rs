//! The files of computer tournaments: `$n`, then 25 columns, then 25 rows.

use super::{Read, clues};
use crate::Nonogram;
use tokeru_core::{Entry, message};
use tokeru_text::Line;

const SIDE: usize = 25;

fn id<'a>(line: &Line<'a>) -> Option<&'a str> {
    line.text
        .trim()
        .strip_prefix('$')
        .filter(|id| clues::number(id).is_some())
}

pub(super) fn is_one(head: &str) -> bool {
    let mut lines = clues::content(head).filter(|line| !line.is_blank());
    lines.next().is_some_and(|line| id(&line).is_some())
        && lines
            .next()
            .is_some_and(|line| line.text.trim_start().starts_with(char::is_numeric))
}

pub(super) fn read(text: &str) -> Vec<Read> {
    let lines = Vec::from_iter(clues::content(text).skip_while(Line::is_blank));
    lines
        .chunk_by(|_, next| id(next).is_none())
        .map(|lines| puzzle(&lines[0], &lines[1..]))
        .collect()
}

fn puzzle(heading: &Line, body: &[Line]) -> Read {
    let id = id(heading).ok_or_else(|| heading.error(1, message!("expected-number")))?;
    let mut columns = clues::section(heading, body, 2 * SIDE)?
        .iter()
        .map(clues::plain)
        .collect::<Result<Vec<_>, _>>()?;
    let rows = columns.split_off(SIDE);
    let mut entry =
        Entry::new(Nonogram::new(rows, columns).map_err(|error| error.at(heading.number, 1))?);
    entry.label.set("id", id);
    Ok(entry)
}
