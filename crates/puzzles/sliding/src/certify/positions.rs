//! Proofs by the rules alone: the positions that the start leads to, breadth first.

use crate::{Direction, Sliding};
use std::collections::HashSet;
use std::fmt::Write;
use tokeru_core::{Limit, Meter, Transcript};

/// Writes every position that the start leads to.
pub(super) fn write_all(
    puzzle: &Sliding,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<(), Limit> {
    // These are half of all orders, and from 14 cells on they would fill terabytes.
    if puzzle.width().min(puzzle.height()) > 1 && puzzle.tiles.len() >= 14 {
        return Err(Limit::Memory);
    }
    explore(puzzle, usize::MAX, meter, |_, tiles| {
        transcript.line(format_args!("position{tiles}"))
    })
}

/// Writes the positions that are fewer moves from the start than the goal is, each with the
/// difference.
pub(super) fn write_near(
    puzzle: &Sliding,
    length: usize,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<(), Limit> {
    explore(puzzle, length.saturating_sub(1), meter, |depth, tiles| {
        transcript.line(format_args!("position {}{tiles}", length - depth))
    })
}

/// `visit` gets each position's depth, and its tiles with a space before each.
fn explore(
    puzzle: &Sliding,
    deepest: usize,
    meter: &mut Meter,
    mut visit: impl FnMut(usize, &str) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let bytes_each = 4 * puzzle.tiles.len() + 128;
    let mut seen = HashSet::from([puzzle.tiles.clone()]);
    let mut layer = vec![(puzzle.tiles.clone(), puzzle.blank())];
    let mut depth = 0;
    while !layer.is_empty() {
        for (tiles, blank) in std::mem::take(&mut layer) {
            meter.node()?;
            meter.hold(seen.len().saturating_mul(bytes_each))?;
            let mut text = String::new();
            for tile in &tiles {
                write!(text, " {tile}").or(Err(Limit::Memory))?;
            }
            visit(depth, &text)?;
            if depth == deepest {
                continue;
            }
            for (_, cell) in Direction::exits(blank, puzzle.size) {
                let mut next = tiles.clone();
                next.swap(blank, cell);
                if seen.insert(next.clone()) {
                    layer.push((next, cell));
                }
            }
        }
        depth += 1;
    }
    Ok(())
}
