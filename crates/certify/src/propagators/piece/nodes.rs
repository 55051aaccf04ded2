//! What is known of a piece's nodes, and how far each is from its root.

use std::collections::VecDeque;
use tokeru_sat::{Lit, Trail};

/// The cost of a node that is not reached.
pub(super) const FAR: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Held,
    Open,
    Out,
    /// Out, as the verifier knows without being told.
    Gone,
}

pub(super) struct Nodes {
    lits: Vec<Lit>,
    pub neighbours: Vec<[u32; 4]>,
    /// The nodes that are not gone.
    pub live: Vec<u32>,
    pub states: Vec<State>,
    pub held: Vec<u32>,
    /// The number of nodes that are not held on the best way from the root to each.
    pub costs: Vec<u32>,
    /// The node before each on that way.
    pub parents: Vec<u32>,
    pub queue: VecDeque<u32>,
}

impl Nodes {
    pub fn new(lits: Vec<Lit>, neighbours: &[[usize; 4]]) -> Self {
        let narrow = |beside: &[usize; 4]| beside.map(|node| node as u32);
        Self {
            neighbours: neighbours.iter().map(narrow).collect(),
            live: Vec::from_iter(0..lits.len() as u32),
            states: vec![State::Open; lits.len()],
            held: Vec::new(),
            costs: vec![FAR; lits.len()],
            parents: vec![0; lits.len()],
            queue: VecDeque::new(),
            lits,
        }
    }

    pub fn lit(&self, node: u32) -> Lit {
        self.lits[node as usize]
    }

    /// Reads the states, and says whether they differ from the last ones.
    pub fn read(&mut self, trail: &Trail, is_true: impl Fn(Lit) -> bool) -> bool {
        // Once there is a decision, all that holds without one has been logged.
        let is_logged = |lit| trail.level() > 0 && trail.level_of(lit) == 0;
        let mut has_changed = false;
        self.held.clear();
        self.live.retain(|&node| {
            let lit = self.lits[node as usize];
            let state = if is_true(lit) {
                self.held.push(node);
                State::Held
            } else if !is_true(!lit) {
                State::Open
            } else if is_logged(lit) {
                State::Gone
            } else {
                State::Out
            };
            has_changed |= self.states[node as usize] != state;
            self.states[node as usize] = state;
            state != State::Gone
        });
        has_changed
    }

    /// Puts the nodes that have been held longest first, since they make the most general lemmas.
    pub fn sort_held(&mut self, trail: &Trail) {
        let position = |&node: &u32| trail.position(self.lits[node as usize]);
        self.held.sort_unstable_by_key(position);
    }

    /// Finds the costs up to a limit. A way may end at a node that is out.
    pub fn measure(&mut self, root: u32, limit: u32) {
        self.costs.fill(FAR);
        self.costs[root as usize] = 0;
        self.queue.push_back(root);
        while let Some(node) = self.queue.pop_front() {
            let cost = self.costs[node as usize];
            for next in self.neighbours[node as usize] {
                if self.costs[next as usize] != FAR {
                    continue;
                }
                self.parents[next as usize] = node;
                let state = self.states[next as usize];
                if state == State::Held {
                    self.costs[next as usize] = cost;
                    self.queue.push_front(next);
                } else if cost < limit {
                    self.costs[next as usize] = cost + 1;
                    if state == State::Open {
                        self.queue.push_back(next);
                    }
                }
            }
        }
    }

    /// A held node that the last measuring did not reach.
    pub fn stray(&self) -> Option<u32> {
        let mut held = self.held.iter().copied();
        held.find(|&node| self.costs[node as usize] == FAR)
    }
}
