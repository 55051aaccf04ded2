//! What a piece cannot reach, and what it cannot do without. Each literal's tag is its node.

use super::nodes::{FAR, Nodes, State};
use tokeru_sat::{Conflict, Trail};

/// Rules out what is too far for the greatest size. Returns the number of nodes that are left.
pub fn trim(nodes: &mut Nodes, trail: &mut Trail, root: u32, most: u32) -> Result<u32, Conflict> {
    nodes.measure(root, most - nodes.members.len() as u32);
    let is_far = |&&node: &&u32| nodes.costs[node as usize] == FAR;
    if let Some(&member) = nodes.members.iter().find(is_far) {
        trail.imply(!nodes.lit(member), member)?;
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

#[derive(Clone, Copy, Default)]
struct Visit {
    /// When the walk came here, from 1.
    time: u32,
    /// The earliest time that one arc from the node's subtree leads back to.
    low: u32,
    /// The next of its arcs to follow.
    next: u32,
    /// The number of nodes that can be reached only through it.
    behind: u32,
    has_member: bool,
}

/// A depth-first walk that finds the only ways to parts of the graph, by Tarjan's low points.
#[derive(Default)]
pub struct Walk {
    visits: Vec<Visit>,
    stack: Vec<u32>,
}

impl Walk {
    fn enter(&mut self, nodes: &Nodes, node: u32, time: u32) {
        self.visits[node as usize] = Visit {
            time,
            low: time,
            next: nodes.graph.starts[node as usize],
            behind: 0,
            has_member: nodes.states[node as usize] == State::In,
        };
        self.stack.push(node);
    }

    /// Takes in the nodes that the piece cannot do without, if it can spare so many.
    pub fn take_needed(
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
        let mut time = 1;
        self.enter(nodes, root, time);
        'stack: while let Some(&node) = self.stack.last() {
            let mut visit = self.visits[node as usize];
            while visit.next < nodes.graph.starts[node as usize + 1] {
                let next = nodes.graph.arcs[visit.next as usize].to;
                visit.next += 1;
                if !matches!(nodes.states[next as usize], State::In | State::Open) {
                    continue;
                }
                let seen_at = self.visits[next as usize].time;
                if seen_at == 0 {
                    self.visits[node as usize] = visit;
                    time += 1;
                    self.enter(nodes, next, time);
                    continue 'stack;
                }
                visit.low = visit.low.min(seen_at);
            }
            self.stack.pop();
            if visit.behind >= spare {
                trail.imply(nodes.lit(node), node)?;
            }
            let Some(&parent) = self.stack.last() else {
                break;
            };
            let above = &mut self.visits[parent as usize];
            above.low = above.low.min(visit.low);
            above.has_member |= visit.has_member;
            if visit.low >= above.time {
                above.behind += time + 1 - visit.time;
                if visit.has_member {
                    trail.imply(nodes.lit(parent), parent)?;
                }
            }
        }
        Ok(())
    }
}
