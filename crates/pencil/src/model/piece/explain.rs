//! Small reasons for what is pruned. The members must be sorted, and the first is the root.

use super::nodes::{FAR, Nodes, State};
use tokeru_sat::Lit;

/// Cites a root, and the nodes that wall in all that it can reach.
pub fn cite_walls(nodes: &mut Nodes, root: u32, reason: &mut Vec<Lit>) {
    nodes.measure(root, FAR);
    reason.push(nodes.lit(root));
    for &node in &nodes.live {
        if nodes.states[node as usize] == State::Out && nodes.costs[node as usize] != FAR {
            reason.push(!nodes.lit(node));
        }
    }
}

/// Says why a node is in: without it, a member is cut off or too little room is left.
pub fn why_needed(nodes: &mut Nodes, node: u32, most: u32, reason: &mut Vec<Lit>) {
    let root = nodes.members[0];
    nodes.states[node as usize] = State::Gone;
    nodes.measure(root, FAR);
    let is_cut_off = |&&member: &&u32| nodes.costs[member as usize] == FAR;
    if let Some(&member) = nodes.members.iter().find(is_cut_off) {
        reason.push(nodes.lit(member));
        why_far(nodes, member, most, reason);
    } else {
        cite_walls(nodes, root, reason);
    }
}

/// Cites just enough of the members to use up the size before the target is reached.
/// Returns the number of new nodes that those leave, with the costs measured for them alone.
fn cite_members(nodes: &mut Nodes, target: u32, most: u32, reason: &mut Vec<Lit>) -> u32 {
    let root = nodes.members[0];
    for &member in &nodes.members[1..] {
        nodes.states[member as usize] = State::Open;
    }
    reason.push(nodes.lit(root));
    let mut limit = most - 1;
    loop {
        nodes.measure(root, limit);
        let cost = nodes.costs[target as usize];
        if cost == FAR {
            return limit;
        }
        // Only members that are off this way make it too long.
        let mut node = target;
        while node != root {
            nodes.costs[node as usize] = 0;
            node = nodes.parents[node as usize];
        }
        let mut wanted = limit - cost + 1;
        for &member in &nodes.members {
            let state = &mut nodes.states[member as usize];
            if wanted > 0 && *state == State::Open && nodes.costs[member as usize] != 0 {
                *state = State::In;
                reason.push(nodes.graph.nodes[member as usize]);
                wanted -= 1;
                limit -= 1;
            }
        }
        assert_eq!(wanted, 0, "the target is within reach");
    }
}

/// Says why a target is too far. The walk back from it passes through the walls that lie on no
/// short way, and cites the others.
pub fn why_far(nodes: &mut Nodes, target: u32, most: u32, reason: &mut Vec<Lit>) {
    nodes.members.retain(|&member| member != target);
    nodes.states[target as usize] = State::Open;
    let limit = cite_members(nodes, target, most, reason);
    let mut back_costs = vec![FAR; nodes.states.len()];
    back_costs[target as usize] = 1;
    nodes.queue.push_back(target);
    while let Some(node) = nodes.queue.pop_front() {
        let cost = back_costs[node as usize];
        for arc in nodes.graph.arcs_of(node as usize) {
            let next = arc.to as usize;
            if back_costs[next] != FAR || cost > limit {
                continue;
            }
            back_costs[next] = cost + 1;
            match nodes.states[next] {
                State::Gone => {}
                State::In => {
                    back_costs[next] = cost;
                    nodes.queue.push_front(arc.to);
                }
                State::Out if nodes.costs[next] <= limit - cost => {
                    reason.push(!nodes.graph.nodes[next]);
                }
                State::Out | State::Open => nodes.queue.push_back(arc.to),
            }
        }
    }
}
