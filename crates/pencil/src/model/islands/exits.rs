//! What players see at the exits of an island that is still too small.

use crate::grid::Grid;
use std::rc::Rc;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};

/// A cell that an island may hold.
#[derive(Clone, Copy)]
pub struct Part {
    pub cell: usize,
    /// Whether the island holds it.
    pub is_held: Lit,
    /// Whether any island does.
    pub is_land: Lit,
}

#[derive(Clone, Copy)]
pub enum Pattern {
    /// The island grows through its only exit.
    OnlyExit,
    /// A cell beside every exit belongs to no other island.
    BesideAll,
}

pub struct Exits {
    pub grid: Grid,
    /// In reading order.
    pub parts: Rc<[Part]>,
    pub clue: usize,
    pub least: usize,
    pub pattern: Pattern,
}

impl Exits {
    fn parts_beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let index = |next| self.parts.binary_search_by_key(&next, |part| part.cell);
        self.grid.neighbours(cell).flat_map(index)
    }

    /// The open parts beside the clue's area, and the reason why there are no others. There are
    /// none if that area is large enough.
    fn find(&self, trail: &Trail) -> Option<(Vec<Part>, Vec<Lit>)> {
        let mut is_seen = Vec::from_iter(self.parts.iter().map(|part| part.cell == self.clue));
        let mut area = vec![self.clue];
        let mut visited = 0;
        let mut exits = Vec::new();
        let mut walls = Vec::new();
        while let Some(&cell) = area.get(visited) {
            visited += 1;
            for index in self.parts_beside(cell) {
                let part = self.parts[index];
                if std::mem::replace(&mut is_seen[index], true) {
                    continue;
                }
                if trail.is_true(part.is_held) {
                    area.push(part.cell);
                } else if trail.is_false(part.is_held) {
                    walls.push(!part.is_held);
                } else {
                    exits.push(part);
                }
            }
        }
        (area.len() < self.least).then_some((exits, walls))
    }
}

impl Propagator for Exits {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let Some((exits, mut reason)) = self.find(trail) else {
            return Ok(());
        };
        match (self.pattern, &exits[..]) {
            (_, []) => return Err(trail.contradiction(&reason)),
            (Pattern::OnlyExit, [only]) => trail.imply_because(only.is_held, &reason)?,
            (Pattern::BesideAll, [first, others @ ..]) if !others.is_empty() => {
                for index in self.parts_beside(first.cell) {
                    let part = self.parts[index];
                    let touches = |exit: &Part| self.parts_beside(exit.cell).any(|at| at == index);
                    if trail.is_false(part.is_held) && others.iter().all(touches) {
                        reason.push(!part.is_held);
                        trail.imply_because(!part.is_land, &reason)?;
                        reason.pop();
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}
