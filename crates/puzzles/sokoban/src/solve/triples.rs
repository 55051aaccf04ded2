//! Every deadlock of three boxes, on a level whose cells fit a word.
//!
//! Taking boxes away never makes a position worse. So a position is dead if three of its boxes,
//! alone on the floor, could not all reach goals. Pulling three boxes off the goals in every way
//! finds the places from which they could.

use super::board::{Board, Cell, relocate};
use super::flood::Areas;
use tokeru_core::{Limit, Meter};

pub(super) struct Triples {
    /// For each three cells, a bit for each cell of the player from which boxes there can be
    /// solved.
    players: Vec<u128>,
}

/// The number of three cells, which are in rising order.
#[inline]
fn rank(cells: [Cell; 3]) -> usize {
    let [a, b, c] = cells.map(usize::from);
    a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6
}

impl Triples {
    pub(super) fn length(board: &Board) -> usize {
        rank([1, 2, board.cells().end.max(3)])
    }

    pub(super) fn new(board: &Board, meter: &Meter) -> Result<Self, Limit> {
        let length = Self::length(board);
        meter.hold(2 * length * size_of::<u128>())?;
        let mut players = vec![0u128; length];
        let mut areas = Areas::new(board);
        let mut blocked = board.blocked(&[]);
        let goals = &board.goals;
        let solved = (0..goals.len()).flat_map(|c| {
            (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c].map(|at| goals[at])))
        });
        let mut waiting = Vec::new();
        for [a, b, c] in solved {
            waiting.extend(
                board
                    .cells()
                    .filter(|player| ![a, b, c].contains(player))
                    .map(|player| [player, a, b, c]),
            );
            while let Some(position @ [player, boxes @ ..]) = waiting.pop() {
                let known = &mut players[rank(boxes)];
                if *known >> player & 1 == 1 {
                    continue;
                }
                meter.poll()?;
                blocked.set(&boxes, true);
                areas.label(board, &blocked);
                blocked.set(&boxes, false);
                let is_reached = |cell: Cell| areas.of[cell] == areas.of[player];
                *known |= board
                    .cells()
                    .fold(0, |area, cell| area | u128::from(is_reached(cell)) << cell);
                for (from, side) in boxes
                    .into_iter()
                    .flat_map(|from| (0..4).map(move |side| (from, side)))
                {
                    let to = board.next[from][side];
                    let mut before = position;
                    before[0] = board.next[to][side];
                    if is_reached(to) && is_reached(before[0]) {
                        relocate(&mut before, from, to);
                        waiting.push(before);
                    }
                }
            }
        }
        Ok(Self { players })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.players.as_slice())
    }

    /// Whether a push dooms its box and two others. The boxes are in order, and as they were before
    /// it.
    #[inline]
    pub(super) fn dooms(&self, boxes: &[Cell], from: Cell, to: Cell) -> bool {
        let mut live = u128::MAX;
        for (index, &high) in boxes.iter().enumerate().filter(|&(_, &cell)| cell != from) {
            for &low in boxes[..index].iter().filter(|&&cell| cell != from) {
                live &= self.players[rank([low.min(to), to.clamp(low, high), high.max(to)])];
            }
        }
        live >> from & 1 == 0
    }
}
