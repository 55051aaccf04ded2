//! Reads the positions that a certificate lists.

use super::assignment::NEVER;
use super::level::{Level, Position, Square, WALL};
use crate::reader::{Line, number};
use crate::{Flaw, Reader, Refusal};
use std::collections::BTreeMap;

/// What a line says of its position: that no solution from there costs less than `need`.
pub(super) struct Entry {
    pub need: u64,
    pub reason: Reason,
}

pub(super) enum Reason {
    /// It holds across every push.
    Pushes,
    /// It holds even with only these boxes.
    Only(Vec<Square>),
    /// It holds by the assignment, once the frozen boxes are walls.
    Walls,
}

pub(super) type Table = BTreeMap<Position, Entry>;

/// Reads the rest of the body. So many `bytes` are held beside it.
pub(super) fn read(level: &Level, reader: &mut Reader, mut bytes: usize) -> Result<Table, Refusal> {
    let limits = reader.limits.clone();
    limits.hold(bytes)?;
    let mut table = Table::new();
    while let Some(line) = reader.line()? {
        let (position, entry) = read_line(level, line)?;
        bytes = bytes.saturating_add(160 + 16 * position.boxes.len());
        limits.hold(bytes)?;
        Flaw::Malformed.unless(table.insert(position, entry).is_none())?;
    }
    Ok(table)
}

fn read_line(level: &Level, mut line: Line) -> Result<(Position, Entry), Refusal> {
    let need = match line.keyword {
        "lost" => NEVER,
        "needs" => line.number::<u32>()?.into(),
        _ => return Err(Flaw::Malformed.into()),
    };
    let player = square(level, line.word()?)?;
    let words = Vec::from_iter(line.words().take(2 * level.goals.len() + 2));
    let is_reason = |word: &&str| ["only", "walls"].contains(word);
    let (boxes, reason) = words.split_at(words.iter().position(is_reason).unwrap_or(words.len()));
    let boxes = squares(level, boxes)?;
    Flaw::Malformed.unless(boxes.len() <= level.goals.len() && !boxes.contains(&player))?;
    let reason = match reason {
        [] => Reason::Pushes,
        ["walls"] => Reason::Walls,
        ["only", kept @ ..] if kept.len() < boxes.len() => Reason::Only(squares(level, kept)?),
        _ => return Err(Flaw::Malformed.into()),
    };
    Ok((Position { player, boxes }, Entry { need, reason }))
}

fn square(level: &Level, word: &str) -> Result<Square, Refusal> {
    let square = level.names.binary_search(&number(word)?).unwrap_or(WALL);
    Flaw::Malformed.unless(square != WALL)?;
    Ok(square)
}

fn squares(level: &Level, words: &[&str]) -> Result<Vec<Square>, Refusal> {
    let squares = words.iter().map(|word| square(level, word));
    let squares = squares.collect::<Result<Vec<_>, _>>()?;
    Flaw::Malformed.unless(squares.is_sorted_by(|one, other| one < other))?;
    Ok(squares)
}
