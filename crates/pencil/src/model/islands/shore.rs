//! A cell beside one island belongs to no other.

use super::super::state::Model;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};

/// An island's clue, and the literal that says that it holds some cell.
pub type Claim = (usize, Lit);

impl Model {
    /// Given the claims to each cell, keeps the others from a cell once an island is beside it.
    pub(super) fn keep_shore(&mut self, cell: usize, claims: &[Vec<Claim>]) {
        let beside = self.grid().neighbours(cell).flat_map(|next| &claims[next]);
        let shore = Shore {
            own: claims[cell].clone(),
            beside: beside.copied().collect(),
        };
        let watched = Vec::from_iter(shore.beside.iter().map(|claim| claim.1));
        self.propagator(shore, watched);
    }
}

struct Shore {
    own: Vec<Claim>,
    beside: Vec<Claim>,
}

impl Propagator for Shore {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        for &(island, is_beside) in &self.beside {
            if !trail.is_true(is_beside) {
                continue;
            }
            for &(other, is_held) in &self.own {
                if other != island && !trail.is_false(is_held) {
                    trail.imply_because(!is_held, &[is_beside])?;
                }
            }
        }
        Ok(())
    }
}
