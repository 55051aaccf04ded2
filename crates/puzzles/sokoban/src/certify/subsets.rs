//! Proofs that a few of the boxes are lost by themselves, which is the lemma `fewer-boxes`.

use super::game::{Game, part};
use super::proof::{Reason, Table, bytes};
use crate::solve::board::{Cell, Map, Position};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::{Limit, Meter};

/// The positions that a search may list for boxes that are known to be lost, and for a guess.
const KNOWN: usize = 200_000;
const GUESS: usize = 2000;

/// The rows and columns that a window takes in on each side of its box.
const WINDOWS: [usize; 3] = [1, 2, 4];

/// With no more boxes than this, a search of them all is about as quick as the guesses.
const FEW_BOXES: usize = 4;

/// Adds to the lost positions. Each method returns whether it proved its position lost, and adds
/// nothing if it did not.
pub(super) struct Subsets<'a, 'b> {
    pub game: &'a mut Game<'b>,
    pub lost: &'a mut Table<Reason>,
    pub meter: &'a mut Meter,
}

impl Subsets<'_, '_> {
    /// Tries some boxes that shut the player out of an area.
    pub(super) fn corral(&mut self, position: &Position, fence: &[Cell]) -> Result<bool, Limit> {
        let kept = part(position, |cell| fence.contains(&cell));
        let mut zone = self.game.board.map(true);
        zone.set(self.game.area(&kept), false);
        self.refute(position, kept, &zone, KNOWN)
    }

    /// Tries a box that the player cannot get at from any side that is of use.
    pub(super) fn lone_box(&mut self, position: &Position) -> Result<bool, Limit> {
        let board = self.game.board;
        for &cell in position[1..].iter().filter(|&&cell| !board.is_goal[cell]) {
            self.meter.poll()?;
            let kept = part(position, |other| other == cell);
            let pushes = self.game.pushes(&kept);
            if pushes
                .iter()
                .all(|it| board.live[it.to] >> it.side & 1 == 0)
            {
                return self.refute(position, kept, &board.map(true), KNOWN);
            }
        }
        Ok(false)
    }

    /// Tries the boxes in a window around each box.
    pub(super) fn windows(&mut self, position: &Position) -> Result<bool, Limit> {
        let board = self.game.board;
        if position[1..].len() <= FEW_BOXES {
            return Ok(false);
        }
        for reach in WINDOWS {
            for &centre in position[1..].iter().filter(|&&cell| !board.is_goal[cell]) {
                let (row, column) = board.squares[centre];
                let is_near =
                    |&(y, x): &(usize, usize)| y.abs_diff(row).max(x.abs_diff(column)) <= reach;
                let zone = Map(board.squares.0.iter().map(is_near).collect());
                let kept = part(position, |cell| zone[cell]);
                if self.refute(position, kept, &zone, GUESS)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Searches from the `kept` part of a position, and takes away each box that leaves the zone.
    fn refute(
        &mut self,
        position: &Position,
        kept: Position,
        zone: &Map<bool>,
        most: usize,
    ) -> Result<bool, Limit> {
        let board = self.game.board;
        let mut found = Table::default();
        let mut queue = BinaryHeap::new();
        let mut arrivals = vec![(position.clone(), kept)];
        loop {
            for (whole, kept) in arrivals.drain(..) {
                self.meter.node()?;
                if kept.len() < whole.len() {
                    let reason = Reason::Only(kept[1..].into());
                    found.entry(self.game.normal(whole)).or_insert(reason);
                }
                let kept = self.game.normal(kept);
                let loose = kept[1..].iter().filter(|&&it| !board.is_goal[it]).count();
                if loose == 0 || found.len() > most {
                    return Ok(false);
                }
                if !self.lost.contains_key(&kept) && !found.contains_key(&kept) {
                    // A way out is most likely where the fewest boxes are left to place.
                    queue.push(Reverse((loose, kept.len(), found.len())));
                    found.insert(kept, Reason::Pushes);
                }
            }
            let held = bytes(self.lost, board).saturating_add(bytes(&found, board));
            self.meter.hold(held)?;
            let next = queue.pop().and_then(|Reverse(it)| found.get_index(it.2));
            let Some((position, _)) = next else { break };
            for push in self.game.pushes(position) {
                let after = push.after(position);
                if self.game.is_deadlocked(&after) {
                    continue;
                }
                let kept = if board.live[push.to] >> push.side & 1 == 0 {
                    part(&after, |cell| cell == push.to)
                } else {
                    part(&after, |cell| cell != push.to || zone[cell])
                };
                arrivals.push((after, kept));
            }
        }
        for (position, reason) in found {
            self.lost.entry(position).or_insert(reason);
        }
        Ok(true)
    }
}
