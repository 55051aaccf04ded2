//! A dark cell that only two cells can still light, one in its row and one in its column. A lamp
//! at the fourth corner of their rectangle would shine on both, and so leave it dark.

use super::{WALLS, in_sight};
use std::rc::Rc;
use tokeru_core::message;
use tokeru_pencil::model::{Conflict, Cost, Lit, Propagator, Trail};
use tokeru_pencil::{Board, Direction, Grid, Model, Rule, Tier};

const GLARE: Rule = Rule::new("last-lights", Tier::Insight, || message!("akari-glare"));

/// States the rule for each white cell.
pub fn state(board: &Board, model: &mut Model, lamps: &[Lit]) {
    let shared = Rc::<[Lit]>::from(lamps);
    for cell in (0..lamps.len()).filter(|&cell| board.clues(&WALLS)[cell].is_none()) {
        if model.is_out_of_budget(0) {
            return;
        }
        let sources = Vec::from_iter(in_sight(board, cell).chain([cell]));
        let watched = Vec::from_iter(sources.iter().map(|&source| !lamps[source]));
        let glare = Glare {
            grid: board.grid(),
            lamps: shared.clone(),
            cell,
            sources,
        };
        model.rule(&GLARE, [cell]);
        model.propagator(glare, watched);
    }
}

struct Glare {
    grid: Grid,
    /// The literal of each cell of the board, which is false for a wall.
    lamps: Rc<[Lit]>,
    cell: usize,
    /// The cells from which a lamp would light it.
    sources: Vec<usize>,
}

impl Glare {
    fn in_sight(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let ray = self.grid.ray(cell, direction);
            ray.take_while(|&other| self.lamps[other] != Lit::FALSE)
        })
    }

    /// Whether two cells lie in one line with no wall between them.
    fn sees(&self, one: usize, other: usize) -> bool {
        self.in_sight(one).any(|cell| cell == other)
    }
}

impl Propagator for Glare {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let is_left = |source: &usize| !trail.is_false(self.lamps[*source]);
        let mut left = self.sources.iter().copied().filter(is_left);
        let left = [left.next(), left.next(), left.next()];
        let mut glaring = match left {
            [Some(one), Some(other), None] if !self.sees(one, other) => {
                let corner = one + other - self.cell;
                let sees_both = self.sees(one, corner) && self.sees(other, corner);
                if sees_both { vec![corner] } else { Vec::new() }
            }
            // The plainer rules come first in these cases, but each rule must hold by itself.
            [Some(only), None, _] => Vec::from_iter(self.in_sight(only)),
            [None, ..] => Vec::new(),
            _ => return Ok(()),
        };
        glaring.retain(|&cell| !trail.is_false(self.lamps[cell]));
        let has_no_source = left[0].is_none();
        if glaring.is_empty() && !has_no_source {
            return Ok(());
        }
        let gone = self.sources.iter().filter(|source| !is_left(source));
        let reason = Vec::from_iter(gone.map(|&source| !self.lamps[source]));
        if has_no_source {
            return Err(trail.contradiction(&reason));
        }
        for cell in glaring {
            trail.imply_because(!self.lamps[cell], &reason)?;
        }
        Ok(())
    }
}
