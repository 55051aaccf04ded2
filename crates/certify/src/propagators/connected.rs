//! The nodes that are there form one piece.
//!
//! A depth-first walk from one of them, over all that may still be there, finds what cannot be
//! reached, and by Tarjan's low points what is the only way to another. Each lemma is a least cut.

use super::{Witnessed, lit};
use crate::log::Witness;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};
use tokeru_verify::fill_in::connected::Connected;
use tokeru_verify::formula::{self, Known};

const NONE: u32 = u32::MAX;
/// While it finds nothing, it sits out ever more runs, up to one for each so many nodes.
const NODES_A_REST: usize = 20;

pub(super) fn of(rule: &Connected) -> Witnessed {
    let nodes = Vec::from_iter(rule.nodes.iter().copied().map(lit));
    let mut starts = vec![0];
    let mut arcs = Vec::new();
    for edges in &rule.edges {
        arcs.extend(edges.iter().map(|&(to, edge)| (to as u32, lit(edge))));
        starts.push(arcs.len() as u32);
    }
    let mut watched = Vec::from_iter(nodes.iter().flat_map(|&node| [node, !node]));
    watched.extend(arcs.iter().map(|&(_, edge)| !edge));
    watched.sort_unstable();
    watched.dedup();
    let witness = witness(
        rule.clone(),
        watched.last().map_or(1, |it| it.variable() + 1),
    );
    let cuts = Cuts {
        nodes,
        starts,
        arcs,
        ..Cuts::default()
    };
    Witnessed {
        propagator: Box::new(cuts),
        watched,
        witness,
    }
}

/// Finds two nodes that the denial of a lemma keeps apart. The verifier walks from the first, so
/// that is the one on the smaller side.
fn witness(rule: Connected, variables: usize) -> Witness {
    Box::new(move |lemma| {
        let denial = |lit: &Lit| formula::Lit::of(lit.variable()).is(lit.is_negative());
        let truths = lemma.iter().map(denial).chain([formula::Lit::TRUE]);
        let known = Known::new(variables, truths);
        let mut present = (0..rule.nodes.len()).filter(|&node| known.is_true(rule.nodes[node]));
        let one = present.next().expect("a lemma names a node");
        let is_reached = rule.reach(&known, one);
        let other = present.find(|&node| !is_reached[node]);
        let other = other.expect("a lemma is a cut");
        if 2 * is_reached.iter().filter(|&&is| is).count() < is_reached.len() {
            vec![one, other]
        } else {
            vec![other, one]
        }
    })
}

/// A node on the path of the walk.
#[derive(Clone, Copy)]
struct Visit {
    node: u32,
    /// The edge by which the walk came.
    edge: Lit,
    /// The next of its arcs to follow.
    next: u32,
    /// The earliest time that one arc from its subtree leads back to.
    low: u32,
    /// A node of its subtree that is known to be there.
    present: u32,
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

#[derive(Default)]
struct Cuts {
    nodes: Vec<Lit>,
    /// Where the arcs of each node start.
    starts: Vec<u32>,
    arcs: Vec<(u32, Lit)>,
    /// When the walk came to each node.
    times: Vec<u32>,
    path: Vec<Visit>,
    sides: Vec<Side>,
    /// The runs to sit out, and how many of them have passed.
    rest: usize,
    rested: usize,
}

impl Cuts {
    fn arcs_of(&self, node: usize) -> std::ops::Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// Of some nodes, the one that has been there longest. It makes for the most general clause.
    fn eldest(&self, past: Past, nodes: impl Iterator<Item = usize>) -> Option<usize> {
        let present = nodes.filter(|&node| past.is_true(self.nodes[node]));
        present.min_by_key(|&node| past.trail().position(self.nodes[node]))
    }

    fn enter(&mut self, trail: &Trail, node: u32, edge: Lit, time: u32) -> Visit {
        self.times[node as usize] = time;
        let is_present = trail.is_true(self.nodes[node as usize]);
        Visit {
            node,
            edge,
            next: self.starts[node as usize],
            low: time,
            present: if is_present { node } else { NONE },
        }
    }

    /// Each implied literal is tagged with a node that its denial would cut off from the root.
    fn walk(&mut self, trail: &mut Trail, root: usize) -> Result<(), Conflict> {
        self.times.clear();
        self.times.resize(self.nodes.len(), NONE);
        self.path.clear();
        let mut time = 0;
        let mut visit = self.enter(trail, root as u32, Lit::TRUE, time);
        loop {
            if visit.next < self.starts[visit.node as usize + 1] {
                let (to, edge) = self.arcs[visit.next as usize];
                visit.next += 1;
                if trail.is_false(edge) || trail.is_false(self.nodes[to as usize]) {
                    continue;
                }
                if self.times[to as usize] == NONE {
                    time += 1;
                    self.path.push(visit);
                    visit = self.enter(trail, to, edge, time);
                } else if edge != visit.edge || self.path.last().is_none_or(|it| it.node != to) {
                    visit.low = visit.low.min(self.times[to as usize]);
                }
                continue;
            }
            let child = visit;
            let Some(parent) = self.path.pop() else {
                return Ok(());
            };
            visit = parent;
            visit.low = visit.low.min(child.low);
            visit.present = visit.present.min(child.present);
            let entered = self.times[visit.node as usize];
            if child.present != NONE && child.low >= entered {
                trail.imply(self.nodes[visit.node as usize], child.present)?;
                if child.low > entered {
                    trail.imply(child.edge, child.present)?;
                }
            }
        }
    }

    /// Marks all that can be reached from a node, and the missing nodes around that.
    fn flood_near(&mut self, start: usize, is_missing: impl Fn(Lit) -> bool) {
        self.sides.clear();
        self.sides.resize(self.nodes.len(), Side::Unseen);
        self.sides[start] = Side::Near;
        let mut pending = vec![start];
        while let Some(node) = pending.pop() {
            for &(to, edge) in &self.arcs[self.arcs_of(node)] {
                let to = to as usize;
                if self.sides[to] != Side::Unseen || is_missing(edge) {
                    continue;
                }
                if is_missing(self.nodes[to]) {
                    self.sides[to] = Side::Wall;
                } else {
                    self.sides[to] = Side::Near;
                    pending.push(to);
                }
            }
        }
    }

    /// Walks up to the near side from the other, through missing things too, and cites what it
    /// meets there. Holes inside the near side are thus left out.
    fn flood_far(&mut self, start: usize, mut cite: impl FnMut(Lit)) {
        self.sides[start] = Side::Far;
        let mut pending = vec![start];
        while let Some(node) = pending.pop() {
            for &(to, edge) in &self.arcs[self.arcs_of(node)] {
                let to = to as usize;
                match self.sides[to] {
                    Side::Unseen => {
                        self.sides[to] = Side::Far;
                        pending.push(to);
                    }
                    Side::Wall => {
                        self.sides[to] = Side::Cited;
                        cite(self.nodes[to]);
                    }
                    Side::Near => cite(edge),
                    Side::Cited | Side::Far => {}
                }
            }
        }
    }
}

impl Propagator for Cuts {
    fn cost(&self) -> Cost {
        Cost::High
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        if self.rested < self.rest && trail.level() > 0 && !trail.is_complete() {
            self.rested += 1;
            return Ok(());
        }
        let known = trail.literals().len();
        let longer_rest = (2 * self.rest + 1).min(self.nodes.len() / NODES_A_REST);
        self.rest /= 2;
        self.rested = 0;
        let Some(root) = self.eldest(trail.before(known), 0..self.nodes.len()) else {
            return Ok(());
        };
        self.walk(trail, root)?;
        for node in (0..self.nodes.len()).filter(|&node| self.times[node] == NONE) {
            trail.imply(!self.nodes[node], node as u32)?;
        }
        if trail.literals().len() == known {
            self.rest = longer_rest;
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let near = tag as usize;
        let root = self.eldest(past, 0..self.nodes.len());
        let root = root.expect("the walk had a root");
        self.flood_near(near, |part| part == lit || past.is_false(part));
        self.flood_far(root, |part| reason.push(!part));
        reason.push(self.nodes[root]);
        if self.nodes[near] != !lit {
            let side = (0..self.nodes.len()).filter(|&node| self.sides[node] == Side::Near);
            reason.extend(self.eldest(past, side).map(|node| self.nodes[node]));
        }
        reason.retain(|&cause| cause != !lit);
        reason.sort_unstable();
        reason.dedup();
    }
}
