//! The nodes that a piece cannot do without, by Tarjan's low points.

use super::nodes::{Nodes, State};
use tokeru_sat::{Conflict, Trail};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// When the walk came here, from 1.
    time: u32,
    /// The earliest time of a node beside its subtree.
    low: u32,
    /// The number of its sides that have been tried.
    tried: u8,
    /// The number of nodes that can be reached only through it.
    behind: u32,
    /// Whether the piece holds a node of its subtree.
    leads_to_held: bool,
}

/// A depth-first walk over the nodes that are not out.
#[derive(Default)]
pub(super) struct Cuts {
    visits: Vec<Visit>,
    stack: Vec<u32>,
    time: u32,
}

impl Cuts {
    /// Takes each node whose loss would cut off a held one, or cost more than `spare` nodes.
    pub fn take(
        &mut self,
        nodes: &Nodes,
        trail: &mut Trail,
        root: u32,
        spare: u32,
    ) -> Result<(), Conflict> {
        self.visits.resize(nodes.states.len(), Visit::default());
        for &node in &nodes.live {
            self.visits[node as usize].time = 0;
        }
        self.stack.clear();
        self.time = 0;
        self.enter(nodes, root);
        while let Some(&node) = self.stack.last() {
            if let Some(next) = self.unseen_neighbour(nodes, node) {
                self.enter(nodes, next);
                continue;
            }
            self.stack.pop();
            let done = self.visits[node as usize];
            if done.behind >= spare {
                trail.imply(nodes.lit(node), node)?;
            }
            let Some(&parent) = self.stack.last() else {
                break;
            };
            let above = &mut self.visits[parent as usize];
            above.low = above.low.min(done.low);
            above.leads_to_held |= done.leads_to_held;
            if done.low >= above.time {
                above.behind += self.time + 1 - done.time;
                if done.leads_to_held {
                    trail.imply(nodes.lit(parent), parent)?;
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, nodes: &Nodes, node: u32) {
        self.time += 1;
        self.visits[node as usize] = Visit {
            time: self.time,
            low: self.time,
            leads_to_held: nodes.states[node as usize] == State::Held,
            ..Visit::default()
        };
        self.stack.push(node);
    }

    /// Tries a node's further sides, and lowers its low point by those that the walk has seen.
    fn unseen_neighbour(&mut self, nodes: &Nodes, node: u32) -> Option<u32> {
        let node = node as usize;
        for &next in &nodes.neighbours[node][self.visits[node].tried.into()..] {
            self.visits[node].tried += 1;
            if matches!(nodes.states[next as usize], State::Held | State::Open) {
                match self.visits[next as usize].time {
                    0 => return Some(next),
                    time => self.visits[node].low = self.visits[node].low.min(time),
                }
            }
        }
        None
    }
}
