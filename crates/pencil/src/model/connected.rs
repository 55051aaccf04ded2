//! The nodes that are there form one piece.
//!
//! A depth-first walk from one such node, over all that may still be there, finds what cannot be
//! reached, and the nodes and arcs that are the only way to another such node (Tarjan's low
//! points). The reason for each is a least cut of nodes and arcs that are known to be missing.

use super::graph::Graph;
use super::state::Model;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

const NONE: u32 = u32::MAX;
/// The longest rest is one run for each so many nodes.
const NODES_A_REST: usize = 1_500;

impl Model {
    /// The nodes that are there are connected by the arcs that are there. There may be no node.
    pub fn connected(&mut self, graph: Graph) {
        let mut watched = Vec::from_iter(graph.nodes.iter().flat_map(|&node| [node, !node]));
        watched.extend(
            graph
                .arcs
                .iter()
                .map(|arc| !arc.lit)
                .filter(|&lit| lit != Lit::FALSE),
        );
        let connected = Connected {
            visits: vec![Visit::UNSEEN; graph.nodes.len()],
            sides: vec![Side::Unseen; graph.nodes.len()],
            graph,
            stack: Vec::new(),
            causes: Vec::new(),
            may_rest: !self.is_plain(),
            rest: 0,
            rested: 0,
        };
        self.propagator(connected, watched);
    }
}

#[derive(Clone, Copy)]
struct Visit {
    /// When the walk came here.
    time: u32,
    /// The earliest time that one arc from the node's subtree leads back to.
    low: u32,
    /// The next of its arcs to follow.
    next: u32,
    /// A node of its subtree that is known to be there.
    present: u32,
}

impl Visit {
    const UNSEEN: Self = Self {
        time: NONE,
        low: NONE,
        next: 0,
        present: NONE,
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Unseen,
    Near,
    /// A missing node beside the near side.
    Wall,
    /// A wall that is in the reason.
    Cited,
    Far,
}

/// Two nodes that the denial of an implied literal would put into different pieces.
#[derive(Clone, Copy)]
struct Cause {
    /// The length of the trail when it was implied.
    position: usize,
    near: u32,
    far: u32,
}

struct Connected {
    graph: Graph,
    visits: Vec<Visit>,
    sides: Vec<Side>,
    stack: Vec<u32>,
    /// By tag.
    causes: Vec<Cause>,
    /// On a large graph it sits out ever more runs while it finds nothing: `rest` of them, of which
    /// `rested` have passed.
    may_rest: bool,
    rest: usize,
    rested: usize,
}

impl Connected {
    fn imply(&mut self, trail: &mut Trail, lit: Lit, near: u32, far: u32) -> Result<(), Conflict> {
        if trail.is_true(lit) {
            return Ok(());
        }
        let position = trail.literals().len();
        self.causes.push(Cause {
            position,
            near,
            far,
        });
        trail.imply(lit, self.causes.len() as u32 - 1)
    }

    fn enter(&mut self, trail: &Trail, node: u32, time: u32) {
        let is_present = trail.is_true(self.graph.nodes[node as usize]);
        self.visits[node as usize] = Visit {
            time,
            low: time,
            next: self.graph.starts[node as usize],
            present: if is_present { node } else { NONE },
        };
        self.stack.push(node);
    }

    fn walk(&mut self, trail: &mut Trail, root: u32) -> Result<(), Conflict> {
        self.visits.fill(Visit::UNSEEN);
        self.stack.clear();
        self.enter(trail, root, 0);
        let mut time = 0;
        'nodes: while let Some(&node) = self.stack.last() {
            let parent = self.stack.iter().rev().nth(1).copied().unwrap_or(NONE);
            let mut visit = self.visits[node as usize];
            while visit.next < self.graph.starts[node as usize + 1] {
                let arc = self.graph.arcs[visit.next as usize];
                visit.next += 1;
                if arc.to == parent || trail.is_false(arc.lit) {
                    continue;
                }
                let seen_at = self.visits[arc.to as usize].time;
                visit.low = visit.low.min(seen_at);
                if seen_at == NONE && !trail.is_false(self.graph.nodes[arc.to as usize]) {
                    self.visits[node as usize] = visit;
                    time += 1;
                    self.enter(trail, arc.to, time);
                    continue 'nodes;
                }
            }
            self.stack.pop();
            if parent != NONE {
                self.leave(trail, visit, parent as usize, root)?;
            }
        }
        Ok(())
    }

    /// Goes back from a finished subtree to its parent.
    #[inline]
    fn leave(
        &mut self,
        trail: &mut Trail,
        child: Visit,
        parent: usize,
        root: u32,
    ) -> Result<(), Conflict> {
        let visit = &mut self.visits[parent];
        visit.low = visit.low.min(child.low);
        visit.present = visit.present.min(child.present);
        let visit = *visit;
        if child.present != NONE && child.low >= visit.time {
            self.imply(trail, self.graph.nodes[parent], child.present, root)?;
            if child.low > visit.time {
                let arc = self.graph.arcs[visit.next as usize - 1];
                self.imply(trail, arc.lit, child.present, root)?;
            }
        }
        Ok(())
    }

    /// Marks all that can be reached from a node, and the missing nodes around that.
    fn flood_near(&mut self, start: u32, is_missing: impl Fn(Lit) -> bool) {
        self.sides.fill(Side::Unseen);
        self.sides[start as usize] = Side::Near;
        self.stack.clear();
        self.stack.push(start);
        while let Some(node) = self.stack.pop() {
            for arc in self.graph.arcs_of(node as usize) {
                let side = &mut self.sides[arc.to as usize];
                if *side != Side::Unseen || is_missing(arc.lit) {
                    continue;
                }
                if is_missing(self.graph.nodes[arc.to as usize]) {
                    *side = Side::Wall;
                } else {
                    *side = Side::Near;
                    self.stack.push(arc.to);
                }
            }
        }
    }

    /// Walks up to the near side from the other, through missing things too, and cites what it
    /// meets there. Holes inside the near side are thus left out.
    fn flood_far(&mut self, start: u32, mut cite: impl FnMut(Lit)) {
        self.sides[start as usize] = Side::Far;
        self.stack.push(start);
        while let Some(node) = self.stack.pop() {
            for arc in self.graph.arcs_of(node as usize) {
                let side = &mut self.sides[arc.to as usize];
                match *side {
                    Side::Unseen => {
                        *side = Side::Far;
                        self.stack.push(arc.to);
                    }
                    Side::Wall => {
                        *side = Side::Cited;
                        cite(self.graph.nodes[arc.to as usize]);
                    }
                    Side::Near => cite(arc.lit),
                    Side::Cited | Side::Far => {}
                }
            }
        }
    }

    /// The node on one side that has been there longest, which makes for the most general clause.
    fn eldest(&self, side: Side, past: Past) -> Option<Lit> {
        let nodes = self.graph.nodes.iter().zip(&self.sides);
        let present = nodes.filter(|&(&node, &own)| own == side && past.is_true(node));
        present
            .map(|(&node, _)| node)
            .min_by_key(|&node| past.trail().position(node))
    }
}

impl Propagator for Connected {
    fn cost(&self) -> Cost {
        Cost::High
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        if self.rested < self.rest && trail.level() > 0 && !trail.is_complete() {
            self.rested += 1;
            return Ok(());
        }
        let known = trail.literals().len();
        let longer_rest = (self.rest + 1).min(self.graph.nodes.len() / NODES_A_REST);
        self.rest = 0;
        self.rested = 0;
        let Some(root) = self
            .graph
            .nodes
            .iter()
            .position(|&node| trail.is_true(node))
        else {
            return Ok(());
        };
        self.walk(trail, root as u32)?;
        for node in 0..self.graph.nodes.len() {
            if self.visits[node].time == NONE {
                self.imply(trail, !self.graph.nodes[node], node as u32, root as u32)?;
            }
        }
        if self.may_rest && trail.literals().len() == known {
            self.rest = longer_rest;
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let Cause { near, far, .. } = self.causes[tag as usize];
        self.flood_near(near, |part| part == lit || past.is_false(part));
        self.flood_far(far, |part| {
            if part != lit {
                reason.push(!part);
            }
        });
        if self.graph.nodes[near as usize] != !lit {
            reason.extend(self.eldest(Side::Near, past));
        }
        reason.extend(self.eldest(Side::Far, past));
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        let standing = self.causes.partition_point(|cause| cause.position < kept);
        self.causes.truncate(standing);
    }
}
