//! Greedy searches by single moves, forwards and backwards until they meet.
//!
//! A position costs a twentieth of one of the feature-space search. But such a search soon finds a
//! solution or is lost, so it starts again and again, each time longer and with other weights. It
//! proves nothing.

mod bits;
mod course;
mod floor;
mod frontier;
mod race;

use super::board::{Board, Push};
use floor::Grid;
use race::Race;

/// The searches of one level, whatever the size of its sets of squares.
pub(super) trait Greedy: Send {
    /// Tries so many moves, and returns the pushes of a solution if it finds one. It starts again
    /// rather than hold much more than `room` bytes.
    fn run(&mut self, moves: usize, room: usize) -> Option<Vec<Push>>;

    fn bytes(&self) -> usize;
}

/// `None` for a board that is too large. Searches of different seeds go different ways.
pub(super) fn new(board: &Board, seed: u64) -> Option<Box<dyn Greedy>> {
    let grid = Grid::new(board);
    if grid.stride >= u64::BITS {
        return None;
    }
    Some(match grid.cell_of.len() {
        // WebAssembly is downloaded, and so has only the size that serves for all.
        ..=128 if !cfg!(tokeru_modules) => Box::new(Race::<2>::new(board, grid, seed)),
        ..=256 if !cfg!(tokeru_modules) => Box::new(Race::<4>::new(board, grid, seed)),
        ..=640 => Box::new(Race::<10>::new(board, grid, seed)),
        _ => return None,
    })
}
