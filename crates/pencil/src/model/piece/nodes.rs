//! What is known of a piece's nodes, and how far each is from its root.

use crate::model::graph::Graph;
use std::collections::VecDeque;
use tokeru_sat::{Lit, Trail};

/// The cost of a node that is not reached.
pub const FAR: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    In,
    Open,
    Out,
    /// Out in every solution, which no reason needs to say.
    Gone,
}

pub struct Nodes {
    pub graph: Graph,
    /// The nodes that are not gone.
    pub live: Vec<u32>,
    pub states: Vec<State>,
    /// The nodes that were in when they were last read.
    pub members: Vec<u32>,
    /// The number of nodes that are not in, on the best way from the root to each node.
    pub costs: Vec<u32>,
    /// The node before each on that way.
    pub parents: Vec<u32>,
    pub queue: VecDeque<u32>,
}

impl Nodes {
    pub fn new(graph: Graph) -> Self {
        let count = graph.nodes.len();
        Self {
            graph,
            live: Vec::from_iter(0..count as u32),
            states: vec![State::Open; count],
            members: Vec::new(),
            costs: vec![FAR; count],
            parents: vec![0; count],
            queue: VecDeque::new(),
        }
    }

    pub fn lit(&self, node: u32) -> Lit {
        self.graph.nodes[node as usize]
    }

    /// Reads the nodes' states. Returns whether they are not those of the last time.
    pub fn read(&mut self, is_true: impl Fn(Lit) -> bool) -> bool {
        self.members.clear();
        let mut has_changed = false;
        for &node in &self.live {
            let lit = self.graph.nodes[node as usize];
            let state = if is_true(lit) {
                self.members.push(node);
                State::In
            } else if is_true(!lit) {
                State::Out
            } else {
                State::Open
            };
            has_changed |= self.states[node as usize] != state;
            self.states[node as usize] = state;
        }
        has_changed
    }

    /// Puts the eldest members first, since they make for the most general clauses.
    pub fn sort_members(&mut self, trail: &Trail) {
        let nodes = &self.graph.nodes;
        self.members
            .sort_unstable_by_key(|&node| (trail.position(nodes[node as usize]), node));
    }

    /// Finds the `costs` up to a limit, also of the nodes that are out, which end a way.
    pub fn measure(&mut self, root: u32, limit: u32) {
        self.costs.fill(FAR);
        self.costs[root as usize] = 0;
        self.queue.push_back(root);
        while let Some(node) = self.queue.pop_front() {
            let cost = self.costs[node as usize];
            for arc in self.graph.arcs_of(node as usize) {
                let next = arc.to as usize;
                if self.costs[next] != FAR {
                    continue;
                }
                let state = self.states[next];
                if state == State::In {
                    self.costs[next] = cost;
                    self.queue.push_front(arc.to);
                } else if cost < limit {
                    self.costs[next] = cost + 1;
                    if state == State::Open {
                        self.queue.push_back(arc.to);
                    }
                }
                self.parents[next] = node;
            }
        }
    }

    /// Declares the nodes that are out to be gone.
    pub fn forget(&mut self) {
        self.live.retain(|&node| {
            let state = &mut self.states[node as usize];
            if *state == State::Out {
                *state = State::Gone;
            }
            *state != State::Gone
        });
    }
}
