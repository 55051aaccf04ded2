//! The rule that some cells form one connected piece of a given size.

use super::grid::Grid;
use crate::Refusal;
use crate::formula::{Formula, Known, Lit, Rule};
use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;

/// About the literals that the clauses of a piece have for each of its nodes.
const LITERALS_A_NODE: usize = 16;

/// The nodes whose literals are true are connected, and their number is one of the sizes.
pub struct Piece {
    /// The cell of each node, in reading order.
    pub cells: Vec<usize>,
    /// Whether the piece holds each node.
    pub nodes: Vec<Lit>,
    /// The nodes beside each. Where there are fewer than four, its own number fills the gaps.
    pub neighbours: Vec<[usize; 4]>,
    /// The sizes that it may have. It is never empty, whatever they say.
    pub sizes: RangeInclusive<usize>,
}

impl Piece {
    /// A piece among some cells, which are in reading order and each have a literal.
    pub fn new(
        grid: Grid,
        cells: Vec<usize>,
        nodes: Vec<Lit>,
        sizes: RangeInclusive<usize>,
    ) -> Self {
        let mut neighbours = Vec::new();
        for (node, &cell) in cells.iter().enumerate() {
            let mut beside = [node; 4];
            for (side, next) in grid.neighbours(cell).enumerate() {
                beside[side] = cells.binary_search(&next).unwrap_or(node);
            }
            neighbours.push(beside);
        }
        Self {
            cells,
            nodes,
            neighbours,
            sizes,
        }
    }

    /// A piece that holds a clue's cell. It has a new variable for each other cell that its
    /// greatest size lets it reach through those that it `may_hold`.
    pub(super) fn around(
        formula: &mut Formula,
        grid: Grid,
        clue: usize,
        sizes: RangeInclusive<usize>,
        may_hold: impl Fn(usize) -> bool,
    ) -> Result<Self, Refusal> {
        let mut reached = BTreeSet::from([clue]);
        let mut paths = VecDeque::from([(clue, 1)]);
        while let Some((end, length)) = paths.pop_front() {
            for next in grid.neighbours(end) {
                if length < *sizes.end() && may_hold(next) && reached.insert(next) {
                    paths.push_back((next, length + 1));
                }
            }
        }
        formula.make_room(LITERALS_A_NODE * reached.len())?;
        let cells = Vec::from_iter(reached);
        let mut nodes = vec![Lit::TRUE; cells.len()];
        for node in (0..cells.len()).filter(|&node| cells[node] != clue) {
            nodes[node] = formula.variable();
        }
        Ok(Self::new(grid, cells, nodes, sizes))
    }

    /// Whether the piece holds a cell.
    pub(super) fn has(&self, cell: usize) -> Lit {
        let node = self.cells.binary_search(&cell);
        node.map_or(Lit::FALSE, |node| self.nodes[node])
    }

    /// Requires that the piece be a whole connected group of the cells that `are_alike`: it holds
    /// only such cells, and each one that is beside it.
    pub(super) fn state(
        self,
        formula: &mut Formula,
        grid: Grid,
        are_alike: impl Fn(usize) -> Lit,
    ) -> Result<(), Refusal> {
        formula.make_room(LITERALS_A_NODE * self.nodes.len())?;
        for (&cell, &is_held) in self.cells.iter().zip(&self.nodes) {
            formula.clause(&[!is_held, are_alike(cell)]);
            for next in grid.neighbours(cell) {
                formula.clause(&[!is_held, !are_alike(next), self.has(next)]);
            }
        }
        formula.clause(&self.nodes);
        formula.rule(self);
        Ok(())
    }

    /// The nodes to which a path leads from the root, with no node that is known to be left out
    /// and at most `spare` that are not known to be held.
    fn near(&self, known: &Known, root: usize, spare: usize) -> Vec<bool> {
        let mut is_near = vec![false; self.nodes.len()];
        is_near[root] = true;
        // The paths that have spent least come first.
        let mut paths = VecDeque::from([(root, 0)]);
        while let Some((end, spent)) = paths.pop_front() {
            for next in self.neighbours[end] {
                if is_near[next] || known.is_false(self.nodes[next]) {
                    continue;
                }
                if known.is_true(self.nodes[next]) {
                    is_near[next] = true;
                    paths.push_front((next, spent));
                } else if spent < spare {
                    is_near[next] = true;
                    paths.push_back((next, spent + 1));
                }
            }
        }
        is_near
    }
}

impl Rule for Piece {
    fn holds(&self, values: &Known) -> bool {
        let root = self.nodes.iter().position(|&lit| values.is_true(lit));
        root.is_some_and(|root| !self.is_broken(values, &[root]))
    }

    /// The witness is a node that the piece holds.
    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool {
        let held = (0..self.nodes.len()).filter(|&node| known.is_true(self.nodes[node]));
        let held = Vec::from_iter(held);
        let root = match *witness {
            [root] if held.contains(&root) => root,
            _ => return false,
        };
        let Some(spare) = self.sizes.end().checked_sub(held.len()) else {
            // It is too large.
            return true;
        };
        let is_near = self.near(known, root, spare);
        let is_out_of_reach = held.iter().any(|&node| !is_near[node]);
        let room = is_near.iter().filter(|&&is_near| is_near).count();
        is_out_of_reach || room < *self.sizes.start()
    }
}
