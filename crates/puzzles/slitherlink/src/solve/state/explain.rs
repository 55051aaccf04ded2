//! Turns a reason back into literals. This is done only when a conflict asks, so propagation stores
//! no clauses.

use super::{Reason, State};
use crate::lattice::{Lit, OFF, ON};

impl State {
    /// Appends literals that were set before `lit` and imply it.
    ///
    /// A dot or a clue fills all its open edges at once, so its edges are still as they were at
    /// that moment.
    #[inline]
    pub(crate) fn explain(&mut self, lit: Lit, out: &mut Vec<Lit>) {
        let lattice = &self.lattice;
        let mut others = |site: u32, values: u8| {
            let edges = lattice.around(site as usize).into_iter();
            out.extend(
                edges
                    .filter(|&at| at != lit.at() && lattice.value[at] & values != 0)
                    .map(|at| lattice.lit(at)),
            );
        };
        match self.origin[lit.at()].reason {
            Reason::Given => unreachable!("decisions and facts are not explained"),
            Reason::Dot(dot) if !lit.is_on() && lattice.surround(dot as usize) & 0xaa != 0 => {
                others(dot, ON)
            }
            Reason::Dot(dot) => others(dot, ON | OFF),
            Reason::Clue(cell) => others(cell, (!lit).value()),
            Reason::Sides(edge) => {
                let edge = edge as usize;
                let across = lattice.steps(edge).1;
                let three = [edge, edge - across, edge + across].into_iter();
                out.extend(three.filter(|&at| at != lit.at()).map(|at| lattice.lit(at)));
            }
            Reason::Rule(anchor, found) => {
                out.extend(found.premises(anchor as usize, lattice.stride))
            }
            Reason::Clause(clause) => out.extend(
                self.clauses
                    .lits(clause)
                    .filter(|&other| other != lit)
                    .map(|other| !other),
            ),
            Reason::Closed => out.extend(self.paths.lines()),
            Reason::EarlyLoop(start, direction) => {
                self.trace_path(lit.at(), start as usize, direction, out)
            }
            Reason::Path(start, direction) => {
                self.explain_path(lit.at(), start as usize, direction, out)
            }
        }
    }
}
