//! Lower bounds on the moves that a position needs: the tiles' distances from home, and two moves
//! for each detour that the tables of a certificate add.

use super::board::{Board, Position};
use crate::{Flaw, Lemmas, Limits, Reader, Refusal};

/// Some tiles, and their detours from each placement.
struct Pattern {
    tiles: Vec<usize>,
    /// A placement's index has the cells of the tiles as its digits, the first tile's lowest.
    detours: Vec<u8>,
}

/// Patterns that share no tile, and whose tables have been checked.
pub struct Bounds<'a> {
    board: &'a Board,
    patterns: Vec<Pattern>,
    has_mirror: bool,
    /// The memory of the tables.
    pub bytes: usize,
}

impl<'a> Bounds<'a> {
    /// Reads and checks the `pattern` and `detours` lines.
    pub fn read(board: &'a Board, lemmas: &Lemmas, reader: &mut Reader) -> Result<Self, Refusal> {
        lemmas.require("manhattan")?;
        let mut patterns = Vec::new();
        let mut bytes = 0usize;
        let mut is_used = vec![false; board.count];
        while reader.peek()? == "pattern" {
            lemmas.require("patterns")?;
            let tiles: Vec<usize> = reader.expect("pattern")?.numbers()?;
            Flaw::Malformed.unless(!tiles.is_empty())?;
            let mut size = 1usize;
            for &tile in &tiles {
                Flaw::Malformed.unless((1..board.count).contains(&tile) && !is_used[tile])?;
                is_used[tile] = true;
                size = size.checked_mul(board.count).ok_or(Flaw::Malformed)?;
            }
            bytes = bytes.saturating_add(size);
            let detours = read_detours(size, bytes, reader)?;
            let pattern = Pattern { tiles, detours };
            pattern.check(board, &reader.limits, bytes)?;
            patterns.push(pattern);
        }
        Ok(Self {
            board,
            patterns,
            has_mirror: lemmas.has("mirror"),
            bytes,
        })
    }

    /// Whether a position is known to need so many moves.
    pub fn needs(&self, position: &Position, moves: u64) -> bool {
        let board = self.board;
        let distance = |tile| board.distance(tile, position.cells[tile]);
        let manhattan: usize = (1..board.count).map(distance).sum();
        let suffice = |detours: usize| (manhattan + 2 * detours) as u64 >= moves;
        let mirror = |cell: usize| {
            let (row, column) = board.spots[cell];
            column * board.width + row
        };
        let cell_in_image = |tile: usize| {
            let twin = board.goal.tiles[mirror(board.goal.cells[tile])];
            mirror(position.cells[twin])
        };
        suffice(self.detours(|tile| position.cells[tile]))
            || self.has_mirror && suffice(self.detours(cell_in_image))
    }

    fn detours(&self, cell_of: impl Fn(usize) -> usize) -> usize {
        let entry = |pattern: &Pattern| pattern.detours[pattern.index(self.board, &cell_of)];
        self.patterns.iter().map(entry).map(usize::from).sum()
    }
}

fn read_detours(size: usize, bytes: usize, reader: &mut Reader) -> Result<Vec<u8>, Refusal> {
    reader.limits.hold(bytes)?;
    let mut detours = Vec::new();
    while detours.len() < size {
        let digits = reader.expect("detours")?.last_word()?;
        Flaw::Malformed.unless(digits.bytes().all(|digit| digit.is_ascii_digit()))?;
        let room = detours.try_reserve(digits.len());
        room.or(Err(Refusal::Stopped))?;
        detours.extend(digits.bytes().map(|digit| digit - b'0'));
    }
    Flaw::Malformed.unless(detours.len() == size)?;
    Ok(detours)
}

impl Pattern {
    fn index(&self, board: &Board, cell_of: impl Fn(usize) -> usize) -> usize {
        let cells = self.tiles.iter().rev().map(|&tile| cell_of(tile));
        cells.fold(0, |index, cell| index * board.count + cell)
    }

    /// Checks that the goal has no detour, and every move from every placement.
    fn check(&self, board: &Board, limits: &Limits, bytes: usize) -> Result<(), Refusal> {
        let goal = self.index(board, |tile| board.goal.cells[tile]);
        Flaw::BoundFails.unless(self.detours[goal] == 0)?;
        let mut cells = vec![0; self.tiles.len()];
        let mut tiles_on = vec![0; board.count];
        tiles_on[0] = cells.len();
        for index in 0..self.detours.len() {
            if index % 4096 == 0 {
                limits.hold(bytes)?;
            }
            if cells.iter().all(|&cell| tiles_on[cell] == 1) {
                self.check_moves(board, index, &cells, &tiles_on)?;
            }
            // Add one to the index, digit by digit.
            for cell in &mut cells {
                tiles_on[*cell] -= 1;
                *cell = (*cell + 1) % board.count;
                tiles_on[*cell] += 1;
                if *cell != 0 {
                    break;
                }
            }
        }
        Ok(())
    }

    /// No step of a tile to a cell that the pattern leaves free may lower the bound by more than 1.
    fn check_moves(
        &self,
        board: &Board,
        index: usize,
        cells: &[usize],
        tiles_on: &[usize],
    ) -> Result<(), Refusal> {
        let mut stride = 1;
        for (&tile, &from) in self.tiles.iter().zip(cells) {
            let before = board.distance(tile, from) + 2 * usize::from(self.detours[index]);
            for &to in board.beside[from].iter().flatten() {
                let moved = index - from * stride + to * stride;
                let after = board.distance(tile, to) + 2 * usize::from(self.detours[moved]);
                Flaw::BoundFails.unless(after + 1 >= before || tiles_on[to] > 0)?;
            }
            stride *= board.count;
        }
        Ok(())
    }
}
