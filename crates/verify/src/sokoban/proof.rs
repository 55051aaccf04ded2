//! Checks that the listed positions need what their lines say, and that the start needs enough.

use super::assignment::{Assignment, NEVER};
use super::deadlocks::Deadlocks;
use super::level::{Level, Position};
use super::table::{self, Entry, Reason, Table};
use crate::{Flaw, Lemmas, Limits, Reader, Refusal};

struct Proof<'a> {
    level: &'a Level,
    lemmas: &'a Lemmas,
    limits: &'a Limits,
    counts_moves: bool,
    table: Table,
    deadlocks: Deadlocks<'a>,
    assignment: Option<Assignment>,
}

/// Checks that the rest of the body shows that no solution costs less than `need`.
pub(super) fn check(
    mut level: Level,
    need: u64,
    counts_moves: bool,
    lemmas: &Lemmas,
    reader: &mut Reader,
) -> Result<(), Refusal> {
    let limits = &reader.limits.clone();
    if lemmas.has("frozen-walls") {
        level = Deadlocks::new(&level, lemmas, limits)?.walled(&level.start);
    }
    // A `walls` line makes a second table of distances while it is checked.
    let tables = if lemmas.has("assignment") { 2 } else { 0 };
    let mut proof = Proof {
        level: &level,
        lemmas,
        limits,
        counts_moves,
        table: table::read(&level, reader, tables * Assignment::bytes(&level))?,
        deadlocks: Deadlocks::new(&level, lemmas, limits)?,
        assignment: None,
    };
    if lemmas.has("assignment") {
        proof.assignment = Some(Assignment::new(&level, limits)?);
    }
    Flaw::StartMissing.unless(proof.covers(&level.start, need)?)?;
    for (position, entry) in &proof.table {
        limits.hold(0)?;
        proof.check_line(position, entry)?;
    }
    Ok(())
}

impl Proof<'_> {
    fn check_line(&self, position: &Position, entry: &Entry) -> Result<(), Refusal> {
        Flaw::HoldsWin.unless(!self.level.is_won(position))?;
        match &entry.reason {
            Reason::Pushes => self.check_pushes(position, entry.need),
            Reason::Only(kept) => {
                self.lemmas.require("fewer-boxes")?;
                let mut part = position.clone();
                part.boxes.retain(|at| kept.binary_search(at).is_ok());
                // With all of its boxes, a position would vouch for itself.
                Flaw::BadWitness.unless(part.boxes.len() < position.boxes.len())?;
                Flaw::BadWitness.unless(self.covers(&part, entry.need)?)
            }
            Reason::Walls => {
                self.lemmas.require("frozen-walls")?;
                self.lemmas.require("assignment")?;
                let walled = self.deadlocks.walled(position);
                let assignment = Assignment::new(&walled, self.limits)?;
                let bound = assignment.bound(&walled.start.boxes, self.limits)?;
                Flaw::BadWitness.unless(bound >= entry.need)
            }
        }
    }

    fn check_pushes(&self, position: &Position, need: u64) -> Result<(), Refusal> {
        for (after, moves) in self.level.pushes(position) {
            self.limits.hold(0)?;
            if need == NEVER {
                Flaw::CanBeLeft.unless(self.covers(&after, NEVER)?)?;
            } else {
                let cost = if self.counts_moves { moves } else { 1 };
                Flaw::BoundFails.unless(self.covers(&after, need.saturating_sub(cost))?)?;
            }
        }
        Ok(())
    }

    /// Whether a line or a lemma says that a position needs at least so much.
    fn covers(&self, position: &Position, need: u64) -> Result<bool, Refusal> {
        let boxes = &position.boxes;
        if need == 0 || self.deadlocks.has_dead_box(boxes) || self.is_listed(position, need) {
            return Ok(true);
        }
        let is_off_goal = |&square: &usize| !self.level.is_goal(square);
        if self.lemmas.has("frozen") && self.deadlocks.frozen(boxes).iter().any(is_off_goal) {
            return Ok(true);
        }
        match &self.assignment {
            Some(assignment) => Ok(assignment.bound(boxes, self.limits)? >= need),
            None => Ok(false),
        }
    }

    fn is_listed(&self, position: &Position, need: u64) -> bool {
        let listed = |position: &Position| self.table.get(position).map_or(0, |entry| entry.need);
        if self.counts_moves && listed(position) >= need {
            return true;
        }
        // A walk can be undone, so it changes neither the pushes needed nor whether all is lost.
        let area = self.level.walk(position.player, &position.boxes);
        let first = Position {
            player: area.fold(position.player, |first, (square, _)| first.min(square)),
            boxes: position.boxes.clone(),
        };
        listed(&first) >= if self.counts_moves { NEVER } else { need }
    }
}
