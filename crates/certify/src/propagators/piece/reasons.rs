//! Short reasons for what a piece implies. The held nodes are sorted, and the root is cited.

use super::nodes::{FAR, Nodes, State};
use tokeru_sat::Lit;

/// Cites the nodes that wall in all that the root can reach.
pub(super) fn cite_walls(nodes: &mut Nodes, root: u32, reason: &mut Vec<Lit>) {
    nodes.measure(root, FAR);
    for &node in &nodes.live {
        if nodes.states[node as usize] == State::Out && nodes.costs[node as usize] != FAR {
            reason.push(!nodes.lit(node));
        }
    }
}

/// Without this node, a held one is cut off or too little room is left.
pub(super) fn why_needed(nodes: &mut Nodes, node: u32, most: u32, reason: &mut Vec<Lit>) {
    let root = nodes.held[0];
    nodes.states[node as usize] = State::Gone;
    nodes.measure(root, FAR);
    if let Some(stray) = nodes.stray() {
        reason.push(nodes.lit(stray));
        why_far(nodes, stray, most, reason);
    } else {
        cite_walls(nodes, root, reason);
    }
}

/// A target is too far. The walk back from it cites the walls that lie on a short way, and passes
/// through the others.
pub(super) fn why_far(nodes: &mut Nodes, target: u32, most: u32, reason: &mut Vec<Lit>) {
    nodes.held.retain(|&node| node != target);
    nodes.states[target as usize] = State::Open;
    let limit = cite_held(nodes, target, most, reason);
    let mut back_costs = vec![FAR; nodes.states.len()];
    back_costs[target as usize] = 1;
    nodes.queue.push_back(target);
    while let Some(node) = nodes.queue.pop_front() {
        let cost = back_costs[node as usize];
        for next in nodes.neighbours[node as usize] {
            if back_costs[next as usize] != FAR || cost > limit {
                continue;
            }
            back_costs[next as usize] = cost + 1;
            match nodes.states[next as usize] {
                State::Gone => {}
                State::Held => {
                    back_costs[next as usize] = cost;
                    nodes.queue.push_front(next);
                }
                State::Out if nodes.costs[next as usize] <= limit - cost => {
                    reason.push(!nodes.lit(next));
                }
                State::Out | State::Open => nodes.queue.push_back(next),
            }
        }
    }
}

/// Cites just enough held nodes to use up the size before the target is reached. Returns the number
/// of nodes that they leave to spare, with the costs measured as if no others were held.
fn cite_held(nodes: &mut Nodes, target: u32, most: u32, reason: &mut Vec<Lit>) -> u32 {
    let root = nodes.held[0];
    for &node in &nodes.held[1..] {
        nodes.states[node as usize] = State::Open;
    }
    let mut limit = most - 1;
    loop {
        nodes.measure(root, limit);
        let cost = nodes.costs[target as usize];
        if cost == FAR {
            return limit;
        }
        // Only the held nodes off the best way make it too long, so it is marked with the cost 0.
        let mut step = target;
        while step != root {
            nodes.costs[step as usize] = 0;
            step = nodes.parents[step as usize];
        }
        let mut wanted = limit - cost + 1;
        for &node in &nodes.held {
            let is_uncited = nodes.states[node as usize] == State::Open;
            if wanted > 0 && is_uncited && nodes.costs[node as usize] != 0 {
                nodes.states[node as usize] = State::Held;
                reason.push(nodes.lit(node));
                wanted -= 1;
                limit -= 1;
            }
        }
        assert_eq!(wanted, 0, "the target is within reach");
    }
}
