//! A loop cannot enter a part of the board that has only one way in, or none.
//!
//! A depth-first walk from a cell of the loop finds the edges that are the only way into such a
//! pocket (Tarjan's bridges), and the cells that it cannot reach. Without it, a search would try
//! every loop on one side of a wall to learn that none visits the other.

use super::graph::Graph;
use super::state::Model;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

const UNSEEN: u32 = u32::MAX;

/// While walks find nothing they grow rarer, until a decision pays for so many cells of one.
const CELLS_A_DECISION: usize = 16;

impl Model {
    /// Keeps a loop out of pockets. The graph's arcs are its lines, and its nodes are the cells
    /// that it passes. Other constraints must make it a loop, as this may miss a breach.
    pub(super) fn avoid_pockets(&mut self, graph: Graph) {
        let mut watched = graph.nodes.clone();
        for node in 0..graph.nodes.len() {
            let once = graph.arcs_of(node).iter();
            watched.extend(
                once.filter(|arc| arc.to as usize > node)
                    .map(|arc| !arc.lit),
            );
        }
        let longest_pause = if self.is_plain() {
            0
        } else {
            graph.nodes.len() / CELLS_A_DECISION
        };
        let pockets = Pockets {
            times: vec![UNSEEN; graph.nodes.len()],
            graph,
            stack: Vec::new(),
            pause: 0,
            longest_pause,
            runs_to_skip: 0,
        };
        self.propagator(pockets, watched);
    }
}

/// A cell on the walk's way from the root.
#[derive(Clone, Copy)]
struct Step {
    node: u32,
    /// The next of its arcs to follow.
    next: u32,
    /// The earliest time that one arc from its subtree leads back to.
    low: u32,
}

/// The tag of an implied cell is its number. That of an arc comes after all of those.
struct Pockets {
    graph: Graph,
    /// When the walk came to each cell.
    times: Vec<u32>,
    stack: Vec<Step>,
    pause: usize,
    longest_pause: usize,
    runs_to_skip: usize,
}

impl Pockets {
    fn enter(&mut self, node: u32, time: u32) -> Step {
        self.times[node as usize] = time;
        Step {
            node,
            next: self.graph.starts[node as usize],
            low: time,
        }
    }

    fn walk(&mut self, trail: &mut Trail, root: u32) -> Result<(), Conflict> {
        self.times.fill(UNSEEN);
        self.stack.clear();
        let mut time = 0;
        let mut step = self.enter(root, time);
        loop {
            if step.next < self.graph.starts[step.node as usize + 1] {
                let arc = self.graph.arcs[step.next as usize];
                step.next += 1;
                let leads_back = self.stack.last().is_some_and(|last| last.node == arc.to);
                if leads_back || trail.is_false(arc.lit) {
                    continue;
                }
                let seen_at = self.times[arc.to as usize];
                step.low = step.low.min(seen_at);
                if seen_at == UNSEEN {
                    self.stack.push(step);
                    time += 1;
                    step = self.enter(arc.to, time);
                }
            } else if let Some(parent) = self.stack.pop() {
                if step.low > self.times[parent.node as usize] {
                    let arc = parent.next - 1;
                    let tag = self.times.len() as u32 + arc;
                    trail.imply(!self.graph.arcs[arc as usize].lit, tag)?;
                }
                let low = parent.low.min(step.low);
                step = Step { low, ..parent };
            } else {
                return Ok(());
            }
        }
    }

    fn prune(&mut self, trail: &mut Trail, root: u32) -> Result<(), Conflict> {
        self.walk(trail, root)?;
        for (node, &time) in self.times.iter().enumerate() {
            if time == UNSEEN {
                trail.imply(!self.graph.nodes[node], node as u32)?;
            }
        }
        Ok(())
    }

    /// The cells that can be reached from one, by the arcs that `follows` accepts.
    fn flood(&self, start: usize, mut follows: impl FnMut([usize; 2], Lit) -> bool) -> Vec<bool> {
        let mut is_reached = vec![false; self.times.len()];
        is_reached[start] = true;
        let mut stack = vec![start];
        while let Some(node) = stack.pop() {
            for arc in self.graph.arcs_of(node) {
                let next = arc.to as usize;
                if !is_reached[next] && follows([node, next], arc.lit) {
                    is_reached[next] = true;
                    stack.push(next);
                }
            }
        }
        is_reached
    }

    /// Cites the missing lines between a pocket and a cell outside. Walking up to the pocket from
    /// there leaves out the holes in it.
    fn cite_rim(&self, pocket: &[bool], outside: usize, past: Past, reason: &mut Vec<Lit>) {
        self.flood(outside, |[_, next], line| {
            if pocket[next] && past.is_false(line) {
                reason.push(!line);
            }
            !pocket[next]
        });
    }
}

impl Propagator for Pockets {
    fn cost(&self) -> Cost {
        Cost::High
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        if self.runs_to_skip > 0 && trail.level() > 0 {
            self.runs_to_skip -= 1;
            return Ok(());
        }
        let mut nodes = self.graph.nodes.iter();
        let Some(root) = nodes.position(|&node| trail.is_true(node)) else {
            return Ok(());
        };
        let known = trail.literals().len();
        let pruned = self.prune(trail, root as u32);
        self.pause = if pruned.is_err() || trail.literals().len() > known {
            self.pause / 2
        } else {
            self.longest_pause.min(2 * self.pause + 1)
        };
        self.runs_to_skip = self.pause;
        pruned
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let graph = &self.graph;
        if let Some(arc) = (tag as usize).checked_sub(graph.nodes.len()) {
            let outside = graph.starts.partition_point(|&start| start as usize <= arc) - 1;
            let inside = graph.arcs[arc].to as usize;
            let is_open = |ends, line| ends != [inside, outside] && !past.is_false(line);
            self.cite_rim(&self.flood(inside, is_open), outside, past, reason);
            return;
        }
        let pocket = self.flood(tag as usize, |_, line| !past.is_false(line));
        let is_beyond = |&node: &usize| !pocket[node] && past.is_true(graph.nodes[node]);
        let beyond = (0..graph.nodes.len()).filter(is_beyond);
        let eldest = beyond.min_by_key(|&node| past.trail().position(graph.nodes[node]));
        let outside = eldest.expect("the walk began at a cell of the loop");
        reason.push(graph.nodes[outside]);
        self.cite_rim(&pocket, outside, past, reason);
    }
}
