//! Lists the positions that show a lower bound on the cost of a solution.
//!
//! If the start needs `n`, a position that is reached at a cost of `c` must be shown to need
//! `n - c`. Either a lemma does that, or the position is listed and its pushes are followed. The
//! greatest need goes first, as in Dijkstra's search, so no position is followed twice.

use super::game::Game;
use super::proof::{NEVER, Proof, Reason, bytes};
use super::subsets::Subsets;
use crate::solve::board::Position;
use crate::solve::deadlock::{Deadlock, Detector};
use crate::solve::matching::Assignment;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::{Limit, Meter};

/// What applies the lemmas that the game itself does not know.
struct Lemmas {
    assignment: Assignment,
    detector: Detector,
}

pub(super) struct Search<'a> {
    game: Game<'a>,
    counts_moves: bool,
    lemmas: Option<Lemmas>,
    proof: Proof,
    /// Needs, each with its position's index in the proof.
    queue: BinaryHeap<(u32, Reverse<usize>)>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        game: Game<'a>,
        counts_moves: bool,
        rules_only: bool,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let board = game.board;
        let mut lemmas = None;
        if !rules_only {
            meter.poll()?;
            meter.hold(2 * board.goals.len() * board.next.0.len())?;
            lemmas = Some(Lemmas {
                assignment: Assignment::new(board),
                detector: Detector::new(board),
            });
        }
        Ok(Self {
            game,
            counts_moves,
            lemmas,
            proof: Proof::default(),
            queue: BinaryHeap::new(),
        })
    }

    /// Proves that the start is lost, if that takes no push of the whole position.
    pub(super) fn refute_start(mut self, meter: &mut Meter) -> Result<Option<Proof>, Limit> {
        let start = &self.game.board.start;
        self.demand(start.clone(), NEVER);
        let is_lost = self.queue.is_empty() || self.refute(start, false, meter)?;
        self.proof.needs.clear();
        Ok(is_lost.then_some(self.proof))
    }

    /// Proves that no solution costs less than `need`; `None` if one does.
    pub(super) fn prove(mut self, need: u32, meter: &mut Meter) -> Result<Option<Proof>, Limit> {
        let board = self.game.board;
        self.demand(board.start.clone(), need);
        while let Some((need, Reverse(index))) = self.queue.pop() {
            let entry = self.proof.needs.get_index(index);
            let Some((position, _)) = entry.filter(|&(_, &latest)| latest == need) else {
                continue;
            };
            let position = position.clone();
            if board.is_solved(&position) {
                return Ok(None);
            }
            let held = self.bytes();
            meter.hold(held.saturating_add(bytes(&self.proof.lost, board)))?;
            let tries_harder = index == 0 && need == NEVER;
            if meter.reserve(held, |meter| self.refute(&position, tries_harder, meter))? {
                self.proof.needs[index] = 0;
                continue;
            }
            for push in self.game.pushes(&position) {
                meter.node()?;
                meter.poll()?;
                let rest = match need {
                    NEVER => NEVER,
                    _ if self.counts_moves => need.saturating_sub(push.moves),
                    _ => need - 1,
                };
                self.demand(push.after(&position), rest);
            }
        }
        Ok(Some(self.proof))
    }

    /// The bytes beside those of the lost positions.
    fn bytes(&self) -> usize {
        let board = self.game.board;
        let tables = |lemmas: &Lemmas| lemmas.assignment.bytes() + lemmas.detector.bytes(board);
        bytes(&self.proof.needs, board).saturating_add(self.lemmas.as_ref().map_or(0, tables))
    }

    /// Lists a position with a need, unless a lemma or an earlier entry already shows as much.
    fn demand(&mut self, mut position: Position, need: u32) {
        if need == 0 || (self.lemmas.is_some() && self.game.is_deadlocked(&position)) {
            return;
        }
        if !self.counts_moves {
            position = self.game.normal(position);
        }
        let known = self.proof.needs.get(&position);
        if known.is_some_and(|&known| known == 0 || known >= need) {
            return;
        }
        if let Some(Lemmas { assignment, .. }) = &mut self.lemmas
            && assignment.pushes(&position[1..]).unwrap_or(NEVER) >= need
        {
            return;
        }
        let (index, _) = self.proof.needs.insert_full(position, need);
        self.queue.push((need, Reverse(index)));
    }

    /// Tries to show that a position is lost without following all of its pushes. The solver's
    /// deadlocks say where to look.
    fn refute(
        &mut self,
        position: &Position,
        tries_harder: bool,
        meter: &mut Meter,
    ) -> Result<bool, Limit> {
        let Some(Lemmas { detector, .. }) = &mut self.lemmas else {
            return Ok(false);
        };
        let board = self.game.board;
        let mut position = position.clone();
        detector.set(board, &mut position);
        if self.proof.lost.contains_key(&position) {
            return Ok(true);
        }
        let mut subsets = Subsets {
            game: &mut self.game,
            lost: &mut self.proof.lost,
            meter,
        };
        match detector.deadlock(board, &position, None) {
            Some((Deadlock::NoGoalLeft, _)) => {
                subsets.lost.insert(position, Reason::Walls);
                Ok(true)
            }
            Some((_, fence)) => subsets.corral(&position, &fence),
            None if tries_harder => Ok(subsets.lone_box(&position)? || subsets.windows(&position)?),
            None => Ok(false),
        }
    }
}
