//! A level that is being set by hand, and so need not be valid.

use crate::puzzle::{holds_box, holds_player, is_goal, symbol, width_of, with_goal};
use crate::{MAX_SIDE, Sokoban, Square};
use tokeru_core::{InputError, unsupported};

const LEAST_SIDE: usize = 3;

/// What can be put on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece {
    Wall,
    Floor,
    Goal,
    Box,
    Player,
}

impl Piece {
    /// Whether a symbol shows the piece. Floor is the lack of all the others, so none does.
    pub(crate) fn is_in(self, symbol: u8) -> bool {
        match self {
            Piece::Wall => symbol == b'#',
            Piece::Floor => false,
            Piece::Goal => is_goal(symbol),
            Piece::Box => holds_box(symbol),
            Piece::Player => holds_player(symbol),
        }
    }
}

/// What stands on a square, without the goal beneath it. A wall gives way to floor.
fn occupant(symbol: u8) -> u8 {
    match symbol {
        _ if holds_box(symbol) => b'$',
        _ if holds_player(symbol) => b'@',
        _ => b' ',
    }
}

/// A new line continues the walls of its neighbour, and nothing else.
fn bare(symbol: u8) -> u8 {
    if symbol == b'#' { b'#' } else { b' ' }
}

fn bad_size() -> InputError {
    unsupported!("bad-size", least = LEAST_SIDE, most = MAX_SIDE)
}

/// Rows of symbols, in a level that is drawn and stored but never played or solved.
#[derive(Clone, PartialEq)]
pub(crate) struct Sketch(pub Sokoban);

impl Sketch {
    pub(crate) fn empty_room(width: usize, height: usize) -> Result<Self, InputError> {
        if width.min(height) < LEAST_SIDE || width.max(height) > MAX_SIDE {
            return Err(bad_size());
        }
        let mut grid = vec![vec![b'#'; width]; height];
        for row in &mut grid[1..height - 1] {
            row[1..width - 1].fill(b' ');
        }
        Ok(Self(Sokoban::unchecked(grid)))
    }

    /// An unknown symbol is floor.
    pub(crate) fn of_rows(rows: &[&str]) -> Result<Self, InputError> {
        if rows.len().max(width_of(rows)) > MAX_SIDE {
            return Err(bad_size());
        }
        let lengths = rows.iter().map(|row| row.chars().count());
        let width = lengths.fold(LEAST_SIDE, usize::max).min(MAX_SIDE);
        let mut grid = vec![vec![b' '; width]; rows.len().max(LEAST_SIDE)];
        for (symbols, row) in grid.iter_mut().zip(rows) {
            for (place, c) in symbols.iter_mut().zip(row.chars()) {
                *place = symbol(c).unwrap_or(b' ');
            }
        }
        Ok(Self(Sokoban::unchecked(grid)))
    }

    /// The rows keep their last spaces, which hold the board's width.
    pub(crate) fn rows(&self) -> Vec<String> {
        let rows = self.0.grid.iter();
        rows.map(|row| String::from_utf8_lossy(row).into_owned())
            .collect()
    }

    /// A goal can lie under a box or the player, who leaves any other square.
    pub(crate) fn add(&mut self, (y, x): Square, piece: Piece) {
        if piece == Piece::Player {
            for at in Vec::from_iter(self.0.squares()) {
                self.remove(at, piece);
            }
        }
        let symbol = &mut self.0.grid[y][x];
        *symbol = match piece {
            Piece::Wall => b'#',
            Piece::Floor => b' ',
            Piece::Goal => with_goal(occupant(*symbol), true),
            Piece::Box => with_goal(b'$', is_goal(*symbol)),
            Piece::Player => with_goal(b'@', is_goal(*symbol)),
        };
    }

    pub(crate) fn remove(&mut self, (y, x): Square, piece: Piece) {
        let symbol = &mut self.0.grid[y][x];
        if piece.is_in(*symbol) {
            *symbol = match piece {
                Piece::Goal => occupant(*symbol),
                _ => with_goal(b' ', is_goal(*symbol)),
            };
        }
    }

    // Lines come and go before the last one, so a closed room stays closed.

    pub(crate) fn add_column(&mut self) {
        for row in self.0.grid.iter_mut().filter(|row| row.len() < MAX_SIDE) {
            let last = row.len() - 1;
            row.insert(last, bare(row[last - 1]));
        }
    }

    pub(crate) fn remove_column(&mut self) {
        for row in self.0.grid.iter_mut().filter(|row| row.len() > LEAST_SIDE) {
            row.remove(row.len() - 2);
        }
    }

    pub(crate) fn add_row(&mut self) {
        let grid = &mut self.0.grid;
        if grid.len() < MAX_SIDE {
            let last = grid.len() - 1;
            grid.insert(last, grid[last - 1].iter().copied().map(bare).collect());
        }
    }

    pub(crate) fn remove_row(&mut self) {
        let grid = &mut self.0.grid;
        if grid.len() > LEAST_SIDE {
            grid.remove(grid.len() - 2);
        }
    }
}
