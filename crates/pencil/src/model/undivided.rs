//! Shaded cells that share no side do not cut the unshaded ones apart.
//!
//! Such cells touch only at corners, and they cut the board exactly if a chain of them closes a
//! ring, or joins the rim twice. So the chains are kept as labels, the rim being one of them, and a
//! cell with one chain at two of its corners stays unshaded.

use super::graph::Graph;
use super::state::Model;
use crate::grid::Grid;
use tokeru_sat::{Conflict, Lit, Past, Propagator, Trail};

const NONE: u32 = u32::MAX;

impl Model {
    /// The unshaded cells are connected. Other constraints must keep shaded cells from sharing a
    /// side. It is much faster than [`Model::connected`].
    pub fn undivided(&mut self, shaded: &[Lit]) {
        let grid = self.grid();
        let mut cells_of = vec![NONE; 2 * self.solver.variables()];
        let mut is_shared = false;
        for (cell, &lit) in shaded
            .iter()
            .enumerate()
            .filter(|cell| *cell.1 != Lit::FALSE)
        {
            is_shared |= cells_of[lit.index()] != NONE;
            cells_of[lit.index()] = cell as u32;
        }
        // On a single row, one cell touches the rim twice.
        if is_shared || grid.width.min(grid.height) == 1 {
            return self.connected(Graph::of_cells(grid, shaded.iter().map(|&lit| !lit)));
        }
        let rim = grid.cells() as u32;
        let mut labels = vec![NONE; grid.cells() + 1];
        labels[rim as usize] = rim;
        let chains = Chains {
            shaded: shaded.to_vec(),
            cells_of,
            corners: (0..grid.cells()).map(|cell| corners(grid, cell)).collect(),
            rim,
            labels,
            sizes: vec![0; grid.cells() + 1],
            changes: Vec::new(),
            seen: 0,
            trails: vec![None; grid.cells() + 1],
        };
        self.propagator(chains, shaded.iter().copied());
    }
}

/// What touches a cell at its corners: other cells, the rim at most once, and then `NONE`.
fn corners(grid: Grid, cell: usize) -> [u32; 4] {
    let offsets = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    let corner = |(down, right)| {
        grid.offset(cell, down, right)
            .map_or(NONE, |other| other as u32)
    };
    let mut corners = offsets.map(corner);
    if let Some(outside) = corners.iter_mut().find(|corner| **corner == NONE) {
        *outside = grid.cells() as u32;
    }
    corners
}

/// A cell's label before the literal at a position of the trail changed it.
struct Change {
    position: usize,
    cell: u32,
    old: u32,
}

/// How a walk along the chains came to a cell.
#[derive(Clone, Copy)]
struct Step {
    previous: u32,
    /// The corner of the first cell by which it left.
    corner: usize,
}

struct Chains {
    shaded: Vec<Lit>,
    /// The cell that each literal shades.
    cells_of: Vec<u32>,
    corners: Vec<[u32; 4]>,
    rim: u32,
    /// The chain of each shaded cell, and at last of the rim.
    labels: Vec<u32>,
    sizes: Vec<u32>,
    changes: Vec<Change>,
    /// The literals of the trail that have been taken in.
    seen: usize,
    trails: Vec<Option<Step>>,
}

impl Chains {
    fn chains_at(&self, cell: u32) -> [u32; 4] {
        let label = |corner: u32| self.labels.get(corner as usize).copied().unwrap_or(NONE);
        self.corners[cell as usize].map(label)
    }

    fn would_close(&self, cell: u32) -> bool {
        let chains = self.chains_at(cell);
        (1..4).any(|index| chains[index] != NONE && chains[..index].contains(&chains[index]))
    }

    fn set_label(&mut self, cell: u32, new: u32) -> u32 {
        let old = std::mem::replace(&mut self.labels[cell as usize], new);
        if old != NONE {
            self.sizes[old as usize] -= 1;
        }
        if new != NONE {
            self.sizes[new as usize] += 1;
        }
        old
    }

    fn relabel(&mut self, cell: u32, label: u32) {
        let old = self.set_label(cell, label);
        self.changes.push(Change {
            position: self.seen,
            cell,
            old,
        });
    }

    /// Joins the chains at a newly shaded cell into the largest of them, or into the rim.
    fn join(&mut self, cell: u32, trail: &mut Trail) -> Result<(), Conflict> {
        if self.would_close(cell) {
            return trail.imply(!self.shaded[cell as usize], cell);
        }
        let chains = self
            .chains_at(cell)
            .into_iter()
            .filter(|&label| label != NONE);
        let largest = chains.max_by_key(|&label| (label == self.rim, self.sizes[label as usize]));
        let label = largest.unwrap_or(cell);
        let first = self.changes.len();
        self.relabel(cell, label);
        let mut next = first;
        while let Some(change) = self.changes.get(next) {
            next += 1;
            for corner in self.corners[change.cell as usize] {
                if corner < self.rim && ![NONE, label].contains(&self.labels[corner as usize]) {
                    self.relabel(corner, label);
                }
            }
        }
        for change in &self.changes[first..] {
            for corner in self.corners[change.cell as usize] {
                let is_open = corner < self.rim && trail.is_open(self.shaded[corner as usize]);
                if is_open && self.would_close(corner) {
                    trail.imply(!self.shaded[corner as usize], corner)?;
                }
            }
        }
        Ok(())
    }

    fn cite_back(&self, mut cell: u32, reason: &mut Vec<Lit>) {
        while let Some(step) = self.trails[cell as usize] {
            reason.extend(self.shaded.get(cell as usize));
            cell = step.previous;
        }
    }
}

impl Propagator for Chains {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        while let Some(&lit) = trail.literals().get(self.seen) {
            if let Some(&cell) = self.cells_of.get(lit.index()).filter(|&&cell| cell != NONE) {
                self.join(cell, trail)?;
            }
            self.seen += 1;
        }
        Ok(())
    }

    /// Walks from all the cell's corners at once, until two of the walks meet.
    fn explain(&mut self, _: Lit, start: u32, past: Past, reason: &mut Vec<Lit>) {
        let mut reached = vec![start];
        let mut next = 0;
        'walk: while let Some(&cell) = reached.get(next) {
            next += 1;
            let corners = self
                .corners
                .get(cell as usize)
                .copied()
                .unwrap_or([NONE; 4]);
            for (index, other) in corners.into_iter().enumerate() {
                let is_shaded = other < self.rim && past.is_true(self.shaded[other as usize]);
                if other == start || !is_shaded && other != self.rim {
                    continue;
                }
                let corner = self.trails[cell as usize].map_or(index, |step| step.corner);
                match self.trails[other as usize] {
                    None => {
                        self.trails[other as usize] = Some(Step {
                            previous: cell,
                            corner,
                        });
                        reached.push(other);
                    }
                    Some(step) if step.corner != corner => {
                        self.cite_back(cell, reason);
                        self.cite_back(other, reason);
                        break 'walk;
                    }
                    Some(_) => {}
                }
            }
        }
        for cell in reached {
            self.trails[cell as usize] = None;
        }
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        while let Some(change) = self.changes.pop_if(|change| change.position >= kept) {
            self.set_label(change.cell, change.old);
        }
        self.seen = self.seen.min(kept);
    }
}

#[cfg(test)]
mod tests {
    use crate::Grid;
    use crate::model::{Lit, Model, audit};

    #[test]
    fn chains_agree_with_brute_force() {
        for (width, height) in [(1, 5), (2, 2), (2, 6), (5, 3), (4, 4)] {
            let grid = Grid { width, height };
            let pairs = || (0..grid.edges()).map(|edge| grid.ends(edge));
            let state = |model: &mut Model, shaded: &[Lit]| {
                pairs().for_each(|[one, other]| model.clause(&[!shaded[one], !shaded[other]]));
                model.undivided(shaded);
            };
            audit(grid, grid.cells(), state, |shaded| {
                !pairs().any(|[one, other]| shaded[one] && shaded[other])
                    && grid.areas(|cell| !shaded[cell]).len() <= 1
            });
        }
    }
}
