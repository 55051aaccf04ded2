//! puzz.link and pzv.jp URLs: `p?nonogram/W/H/body`.
//!
//! The body has the columns and then the rows. A line of `n` cells has `⌈n / 2⌉` slots, from the
//! grid outwards.

use super::clues;
use crate::puzzle::check_size;
use crate::{Line, Nonogram, Run};
use tokeru_core::{Entry, InputError, unsupported};
use tokeru_text::pzpr::{self, Flaw, Parts};

pub(super) const NAMES: [&str; 1] = ["nonogram"];

pub(super) fn read(link: &str) -> Result<Entry<Nonogram>, Flaw> {
    let parts = Parts::of(link, &NAMES, pzpr::unknown_flags)?;
    let (width, height) = parts.size;
    check_size(width, height).map_err(|error| Flaw::At(parts.size_at, error))?;
    let down = height.div_ceil(2);
    let across = width.div_ceil(2);
    let slots = parts.numbers(width * down + height * across)?;
    let clue = |slots: &[(usize, u32)]| -> Result<Vec<Run>, Flaw> {
        let run = |&(at, number): &(usize, u32)| match clues::length(&number.to_string()) {
            Ok(length) => Ok(Run { length, colour: 1 }),
            Err(error) => Err(Flaw::At(at, error)),
        };
        slots
            .iter()
            .rev()
            .filter(|slot| slot.1 > 0)
            .map(run)
            .collect()
    };
    let (columns, rows) = slots.split_at(width * down);
    let columns = columns.chunks(down).map(clue).collect::<Result<_, _>>()?;
    let rows = rows.chunks(across).map(clue).collect::<Result<_, _>>()?;
    let mut entry =
        Entry::new(Nonogram::new(rows, columns).map_err(|error| Flaw::At(parts.body_at, error))?);
    if let Some(warning) = parts.warning {
        entry.label.warn(warning);
    }
    Ok(entry)
}

pub(super) fn write(puzzle: &Nonogram) -> Result<String, InputError> {
    if puzzle.colours > 1 {
        return Err(unsupported!("link-without-colours"));
    }
    let mut slots = Vec::new();
    let rows = (0..puzzle.height()).map(Line::Row);
    let columns = (0..puzzle.width()).map(Line::Column);
    for line in columns.chain(rows) {
        let clue = puzzle.clue(line);
        let room = puzzle.indices(line).len().div_ceil(2);
        if clue.len() > room {
            return Err(unsupported!("link-without-room", line));
        }
        slots.extend(
            clue.iter()
                .rev()
                .map(|run| u32::from(run.length))
                .chain(std::iter::repeat(0))
                .take(room),
        );
    }
    Ok(pzpr::write(
        NAMES[0],
        (puzzle.width(), puzzle.height()),
        &slots,
    ))
}
