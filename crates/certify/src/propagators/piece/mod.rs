//! Keeps a piece connected and of its size.
//!
//! The root is the node that the piece has held longest, and it is the witness of every lemma. What
//! is too far from it is ruled out, and then the piece takes what it cannot do without.

mod cuts;
mod nodes;
mod reasons;

use super::{Witnessed, lit};
use cuts::Cuts;
use nodes::{FAR, Nodes, State};
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};
use tokeru_verify::fill_in::piece::Piece;

pub(super) fn of(piece: &Piece) -> Witnessed {
    let lits = Vec::from_iter(piece.nodes.iter().copied().map(lit));
    let propagator = Growth {
        nodes: Nodes::new(lits.clone(), &piece.neighbours),
        least: *piece.sizes.start().min(&(lits.len() + 1)) as u32,
        most: *piece.sizes.end().min(&lits.len()) as u32,
        cuts: Cuts::default(),
        is_at_rest: false,
    };
    Witnessed {
        propagator: Box::new(propagator),
        watched: lits.iter().flat_map(|&node| [node, !node]).collect(),
        // Every reason begins with the root.
        witness: Box::new(move |lemma| {
            Vec::from_iter(lits.iter().position(|&node| node == !lemma[0]))
        }),
    }
}

struct Growth {
    nodes: Nodes,
    least: u32,
    most: u32,
    cuts: Cuts,
    /// Whether nothing more follows from the states that the nodes were last seen in.
    is_at_rest: bool,
}

impl Growth {
    /// Rules out what is too far from the root, and counts the nodes that are left.
    fn trim(&mut self, trail: &mut Trail, root: u32) -> Result<u32, Conflict> {
        let nodes = &mut self.nodes;
        nodes.measure(root, self.most - nodes.held.len() as u32);
        if let Some(stray) = nodes.stray() {
            trail.imply(!nodes.lit(stray), stray)?;
        }
        let mut room = 0;
        for &node in &nodes.live {
            if nodes.states[node as usize] == State::Out {
                continue;
            }
            if nodes.costs[node as usize] == FAR {
                nodes.states[node as usize] = State::Out;
                trail.imply(!nodes.lit(node), node)?;
            } else {
                room += 1;
            }
        }
        Ok(room)
    }
}

impl Propagator for Growth {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let has_changed = self.nodes.read(trail, |lit| trail.is_true(lit));
        if self.is_at_rest && !has_changed {
            return Ok(());
        }
        self.is_at_rest = false;
        let nodes = &mut self.nodes;
        let held = nodes.held.iter().copied();
        let Some(root) = held.min_by_key(|&node| trail.position(nodes.lit(node))) else {
            return Ok(());
        };
        if nodes.held.len() > self.most as usize {
            nodes.sort_held(trail);
            let eldest = &nodes.held[..=self.most as usize];
            let reason = Vec::from_iter(eldest.iter().map(|&node| nodes.lit(node)));
            return Err(trail.contradiction(&reason));
        }
        let room = self.trim(trail, root)?;
        let Some(spare) = room.checked_sub(self.least) else {
            let mut reason = vec![self.nodes.lit(root)];
            reasons::cite_walls(&mut self.nodes, root, &mut reason);
            return Err(trail.contradiction(&reason));
        };
        let known = trail.literals().len();
        if room as usize > self.nodes.held.len() {
            self.cuts.take(&self.nodes, trail, root, spare)?;
        }
        self.is_at_rest = trail.literals().len() == known;
        Ok(())
    }

    /// The tag of a literal is its node.
    fn explain(&mut self, lit: Lit, node: u32, past: Past, reason: &mut Vec<Lit>) {
        self.is_at_rest = false;
        let trail = past.trail();
        let nodes = &mut self.nodes;
        nodes.read(trail, |lit| past.is_true(lit));
        nodes.sort_held(trail);
        reason.push(nodes.lit(nodes.held[0]));
        // What holds without a decision is logged in order, so the verifier knows all its causes.
        if trail.is_true(lit) && trail.level_of(lit) == 0 {
            return;
        }
        if lit == nodes.lit(node) {
            reasons::why_needed(nodes, node, self.most, reason);
        } else {
            reasons::why_far(nodes, node, self.most, reason);
        }
    }

    fn bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 64;
        BYTES_A_NODE * self.nodes.states.len()
    }
}
