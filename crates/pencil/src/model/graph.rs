//! A graph whose nodes and arcs may each be there or not.

use crate::grid::Grid;
use tokeru_sat::Lit;

/// One direction of an arc.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub to: u32,
    pub lit: Lit,
}

/// An undirected graph, with a literal for each node and arc that says whether it is there.
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) nodes: Vec<Lit>,
    /// Where each node's arcs start, and at last their end.
    pub(super) starts: Vec<u32>,
    pub(super) arcs: Vec<Arc>,
}

impl Graph {
    /// A graph from its nodes, and its arcs with their two ends. No two arcs have the same ends.
    pub fn new(nodes: Vec<Lit>, arcs: impl Iterator<Item = ([usize; 2], Lit)> + Clone) -> Self {
        let may_be_there = |&(ends, lit): &([usize; 2], Lit)| {
            lit != Lit::FALSE && ends.iter().all(|&end| nodes[end] != Lit::FALSE)
        };
        let listed = arcs.filter(may_be_there);
        let mut starts = vec![0; nodes.len() + 1];
        for end in listed.clone().flat_map(|(ends, _)| ends) {
            starts[end] += 1;
        }
        // Each entry is first the end of its node's arcs, and counts down as they are filled in.
        for node in 0..nodes.len() {
            starts[node + 1] += starts[node];
        }
        let unset = Arc {
            to: 0,
            lit: Lit::FALSE,
        };
        let mut arcs = vec![unset; starts[nodes.len()] as usize];
        for ([one, other], lit) in listed {
            for (from, to) in [(one, other as u32), (other, one as u32)] {
                starts[from] -= 1;
                arcs[starts[from] as usize] = Arc { to, lit };
            }
        }
        Self {
            nodes,
            starts,
            arcs,
        }
    }

    /// The cells of a grid, each joined to its neighbours.
    pub fn of_cells(grid: Grid, cells: impl IntoIterator<Item = Lit>) -> Self {
        let arcs = (0..grid.edges()).map(move |edge| (grid.ends(edge), Lit::TRUE));
        Self::new(Vec::from_iter(cells), arcs)
    }

    #[inline]
    pub(super) fn arcs_of(&self, node: usize) -> &[Arc] {
        &self.arcs[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
