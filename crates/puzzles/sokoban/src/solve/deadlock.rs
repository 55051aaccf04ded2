//! All the proofs that a position is dead, cheapest first.

use super::board::{Board, Cell, Map};
use super::corral::Prover;
use super::flood::Areas;
use super::freeze::Freezer;
use super::matching::Matcher;

/// Why a position cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deadlock {
    /// A box could reach no goal even if it were alone.
    DeadSquare,
    /// Boxes that are not on goals can never move again.
    Frozen,
    /// A box can reach only goals that other boxes need.
    NoGoalLeft,
    /// Boxes shut the player out of an area, and cannot be pushed aside.
    Corral,
    /// A complete search found no solution.
    Searched,
}

impl Deadlock {
    /// Its name in records.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Deadlock::DeadSquare => "dead-square",
            Deadlock::Frozen => "frozen",
            Deadlock::NoGoalLeft => "no-goal-left",
            Deadlock::Corral => "corral",
            Deadlock::Searched => "searched",
        }
    }
}

pub(crate) struct Detector {
    pub blocked: Map<bool>,
    pub areas: Areas,
    pub freezer: Freezer,
    matcher: Matcher,
    pub prover: Prover,
}

impl Detector {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            blocked: board.blocked(&[]),
            areas: Areas::new(board),
            freezer: Freezer::new(board),
            matcher: Matcher::new(board),
            prover: Prover::new(board),
        }
    }

    pub(crate) fn bytes(&self, board: &Board) -> usize {
        self.matcher.bytes(board) + self.prover.bytes(board)
    }

    /// Sets a position up, and gives its player the first cell of its area.
    pub(crate) fn set(&mut self, board: &Board, position: &mut [Cell]) {
        self.blocked.0[1..].fill(false);
        self.blocked.set(&position[1..], true);
        position[0] = self.areas.first(board, &self.blocked, position[0]);
    }

    /// Why the position that is set up is dead, and the boxes that make it so.
    pub(crate) fn deadlock(
        &mut self,
        board: &Board,
        position: &[Cell],
        moved: Option<Cell>,
    ) -> Option<(Deadlock, Vec<Cell>)> {
        let boxes = &position[1..];
        if let Some(&cell) = boxes.iter().find(|&&cell| board.live[cell] == 0) {
            Some((Deadlock::DeadSquare, vec![cell]))
        } else if self.freezer.all(board, boxes) {
            Some((
                Deadlock::Frozen,
                self.freezer
                    .frozen
                    .iter()
                    .copied()
                    .filter(|&cell| !board.is_goal[cell])
                    .collect(),
            ))
        } else if let Some(cell) = self.matcher.stranded(board, &self.freezer.frozen, boxes) {
            Some((Deadlock::NoGoalLeft, vec![cell]))
        } else {
            self.prover
                .dead_corral(board, position, &self.blocked, &self.areas, moved)
                .map(|boxes| (Deadlock::Corral, boxes))
        }
    }
}
