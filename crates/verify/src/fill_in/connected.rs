//! The rule that a part of a graph is in one piece.

use super::grid::Grid;
use crate::formula::{Known, Lit, Rule};

/// Any two nodes that are there are joined by a path whose nodes and edges are all there. A node or
/// an edge is there when its literal is true. There may be no node at all.
#[derive(Clone)]
pub struct Connected {
    /// The literal of each node.
    pub nodes: Vec<Lit>,
    /// For each node, the other end and the literal of each of its edges.
    pub edges: Vec<Vec<(usize, Lit)>>,
}

impl Connected {
    /// A graph without edges.
    pub fn new(nodes: Vec<Lit>) -> Self {
        let edges = vec![Vec::new(); nodes.len()];
        Self { nodes, edges }
    }

    /// The graph of a board's cells, in which those that share a side are always joined.
    pub fn of_cells(grid: Grid, nodes: Vec<Lit>) -> Self {
        let mut graph = Self::new(nodes);
        for [one, other] in grid.pairs() {
            graph.join(one, other, Lit::TRUE);
        }
        graph
    }

    /// Adds an edge.
    pub fn join(&mut self, one: usize, other: usize, edge: Lit) {
        self.edges[one].push((other, edge));
        self.edges[other].push((one, edge));
    }

    /// Whether each node can be reached from one, through all that is not known to be missing.
    pub fn reach(&self, known: &Known, start: usize) -> Vec<bool> {
        let mut is_reached = vec![false; self.nodes.len()];
        is_reached[start] = true;
        let mut pending = vec![start];
        while let Some(node) = pending.pop() {
            for &(next, edge) in &self.edges[node] {
                if !is_reached[next] && !known.is_false(edge) && !known.is_false(self.nodes[next]) {
                    is_reached[next] = true;
                    pending.push(next);
                }
            }
        }
        is_reached
    }
}

impl Rule for Connected {
    fn holds(&self, values: &Known) -> bool {
        let mut present = (0..self.nodes.len()).filter(|&node| values.is_true(self.nodes[node]));
        let Some(first) = present.next() else {
            return true;
        };
        let is_reached = self.reach(values, first);
        present.all(|node| is_reached[node])
    }

    /// The witness is two nodes that are there, with no way left between them.
    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool {
        let &[one, other] = witness else {
            return false;
        };
        let is_there = |node: usize| self.nodes.get(node).is_some_and(|&lit| known.is_true(lit));
        is_there(one) && is_there(other) && !self.reach(known, one)[other]
    }
}
