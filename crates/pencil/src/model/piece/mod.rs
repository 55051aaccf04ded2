//! Some cells form one connected piece of a given size.
//!
//! A walk from the eldest member, in which only new nodes cost a step, finds what is too far for
//! the size. A depth-first walk over the rest finds the nodes without which a member would be cut
//! off, or too little room would be left. Reasons are worked out only when they are asked for.

mod explain;
mod nodes;
mod prune;

use super::graph::Graph;
use super::state::Model;
use nodes::Nodes;
use prune::Walk;
use std::ops::RangeInclusive;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

impl Model {
    /// The cells whose literals are true form one connected piece, whose size lies in a range and
    /// is never 0. The cells must be in reading order, and no variable may be listed twice.
    pub fn piece(&mut self, cells: &[(usize, Lit)], sizes: RangeInclusive<usize>) {
        assert!(cells.is_sorted_by(|one, next| one.0 < next.0));
        let grid = self.grid();
        let node_of = |cell: usize| cells.binary_search_by_key(&cell, |own| own.0).ok();
        let mut arcs = Vec::new();
        for (node, &(cell, _)) in cells.iter().enumerate() {
            let later = grid.neighbours(cell).filter(|&next| next > cell);
            arcs.extend(
                later
                    .filter_map(node_of)
                    .map(|next| ([node, next], Lit::TRUE)),
            );
        }
        let nodes = Vec::from_iter(cells.iter().map(|own| own.1));
        self.clause(&nodes);
        let watched = Vec::from_iter(nodes.iter().flat_map(|&node| [node, !node]));
        let count = nodes.len();
        let piece = Piece {
            nodes: Nodes::new(Graph::new(nodes, arcs.into_iter())),
            least: *sizes.start().min(&(count + 1)) as u32,
            most: *sizes.end().min(&count) as u32,
            walk: Walk::default(),
            forgets: !self.is_plain(),
            is_at_rest: false,
        };
        self.propagator(piece, watched);
    }
}

struct Piece {
    nodes: Nodes,
    least: u32,
    most: u32,
    walk: Walk,
    /// Whether nodes may be gone. That forbids asking for the reasons of the root, as hints do.
    forgets: bool,
    /// Whether nothing more follows from the states that the nodes hold.
    is_at_rest: bool,
}

impl Propagator for Piece {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let nodes = &mut self.nodes;
        if nodes.read(|lit| trail.is_true(lit)) {
            self.is_at_rest = false;
        }
        if self.is_at_rest {
            return Ok(());
        }
        let members = nodes.members.iter().copied();
        let Some(root) = members.min_by_key(|&node| trail.position(nodes.lit(node))) else {
            return Ok(());
        };
        if nodes.members.len() > self.most as usize {
            nodes.sort_members(trail);
            let eldest = &nodes.members[..=self.most as usize];
            let reason = Vec::from_iter(eldest.iter().map(|&node| nodes.lit(node)));
            return Err(trail.contradiction(&reason));
        }
        let room = prune::trim(nodes, trail, root, self.most)?;
        let Some(spare) = room.checked_sub(self.least) else {
            let mut reason = Vec::new();
            explain::cite_walls(nodes, root, &mut reason);
            return Err(trail.contradiction(&reason));
        };
        let known = trail.literals().len();
        if room as usize > nodes.members.len() {
            self.walk.take_needed(nodes, trail, root, spare)?;
        }
        self.is_at_rest = trail.literals().len() == known;
        if self.forgets && trail.level() == 0 {
            nodes.forget();
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, node: u32, past: Past, reason: &mut Vec<Lit>) {
        self.is_at_rest = false;
        let nodes = &mut self.nodes;
        nodes.read(|lit| past.is_true(lit));
        nodes.sort_members(past.trail());
        if lit == nodes.lit(node) {
            explain::why_needed(nodes, node, self.most, reason);
        } else {
            explain::why_far(nodes, node, self.most, reason);
        }
    }

    fn bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 80;
        BYTES_A_NODE * self.nodes.states.len()
    }
}

#[cfg(test)]
mod tests {
    use crate::Grid;
    use crate::model::{Lit, audit};

    #[test]
    fn pieces_have_their_sizes() {
        let grid = Grid {
            width: 4,
            height: 3,
        };
        let ranges = [
            [0, 0],
            [1, 1],
            [3, 3],
            [5, 5],
            [8, 8],
            [4, 6],
            [1, 99],
            [13, 13],
        ];
        for (given, [least, most]) in ranges.into_iter().flat_map(|own| [(0, own), (1, own)]) {
            audit(
                grid,
                grid.cells() - given,
                |model, open| {
                    let all = [&vec![Lit::TRUE; given], open].concat();
                    model.piece(&Vec::from_iter(all.into_iter().enumerate()), least..=most);
                },
                |open| {
                    let areas = grid.areas(|cell| cell < given || open[cell - given]);
                    matches!(&areas[..], [only] if (least..=most).contains(&only.len()))
                },
            );
        }
    }
}
