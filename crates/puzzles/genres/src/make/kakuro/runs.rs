//! The runs of a pattern, and a quick estimate of what their sums decide.
//!
//! A climb asks for thousands of estimates, and a model takes far too long to build for each. The
//! workshop still judges the result.

use tokeru_pencil::Grid;
use tokeru_pencil::model::combinations;

const ALL_DIGITS: u16 = 0x1ff;

pub(super) struct Runs {
    pub all: Vec<Vec<usize>>,
    /// The two runs of each white cell.
    of_cell: Vec<Vec<usize>>,
    /// The combinations, by length and sum.
    combinations: Vec<Vec<Vec<u16>>>,
}

/// The runs of white cells, across and down.
pub(super) fn of_pattern(grid: Grid, is_block: &[bool]) -> Vec<Vec<usize>> {
    let mut runs = Vec::new();
    for line in grid.rows().chain(grid.columns()) {
        let parts = line.split(|&cell| is_block[cell]);
        runs.extend(parts.filter(|run| !run.is_empty()).map(Vec::from));
    }
    runs
}

impl Runs {
    pub fn of(grid: Grid, is_block: &[bool]) -> Self {
        let all = of_pattern(grid, is_block);
        let mut of_cell = vec![Vec::new(); grid.cells()];
        for (index, run) in all.iter().enumerate() {
            run.iter().for_each(|&cell| of_cell[cell].push(index));
        }
        let by_sum = |length| (0..=45).map(|sum| combinations(9, length, sum)).collect();
        Self {
            all,
            of_cell,
            combinations: (0..=9).map(by_sum).collect(),
        }
    }

    /// The other cells of a cell's runs.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let cells = self.of_cell[cell].iter().flat_map(|&run| &self.all[run]);
        cells.copied().filter(move |&peer| peer != cell)
    }

    /// For each cell, how many wrong digits the sums of some digits leave it. An easy puzzle may
    /// use only the sums of short runs, and those with one combination.
    pub fn spare_candidates(&self, digits: &[u32], is_easy: bool) -> Vec<u32> {
        let mut candidates = vec![ALL_DIGITS; digits.len()];
        let mut pending = Vec::from_iter(0..self.all.len());
        let mut is_pending = vec![true; self.all.len()];
        while let Some(index) = pending.pop() {
            is_pending[index] = false;
            let run = &self.all[index];
            let sum: u32 = run.iter().map(|&cell| digits[cell]).sum();
            let sets = &self.combinations[run.len()][sum as usize];
            let is_used = !is_easy || crate::kakuro::is_plain_to_see(run.len(), sets.len());
            let left = narrowed(run, &candidates, is_used.then_some(sets));
            for (&cell, left) in run.iter().zip(left) {
                if std::mem::replace(&mut candidates[cell], left) == left {
                    continue;
                }
                for &other in &self.of_cell[cell] {
                    if !std::mem::replace(&mut is_pending[other], true) {
                        pending.push(other);
                    }
                }
            }
        }
        let spare = |cell: usize| match digits[cell] {
            0 => 0,
            _ => candidates[cell].count_ones() - 1,
        };
        (0..digits.len()).map(spare).collect()
    }
}

/// The candidates of a run's cells that some combination can use, by one round of singles.
fn narrowed(run: &[usize], candidates: &[u16], sets: Option<&Vec<u16>>) -> [u16; 9] {
    let mut before = [0; 9];
    for (own, &cell) in before.iter_mut().zip(run) {
        *own = candidates[cell];
    }
    let Some(sets) = sets else {
        return within(&before[..run.len()], ALL_DIGITS).unwrap_or(before);
    };
    let mut left = [0; 9];
    for &set in sets {
        let Some(fitting) = within(&before[..run.len()], set) else {
            continue;
        };
        let [mut once, mut twice] = [0; 2];
        for own in fitting {
            twice |= once & own;
            once |= own;
        }
        if once == set {
            for (left, own) in left.iter_mut().zip(fitting) {
                *left |= if own & !twice != 0 { own & !twice } else { own };
            }
        }
    }
    left
}

/// The candidates that lie in a set and are not another cell's only one, if each cell has some.
fn within(candidates: &[u16], set: u16) -> Option<[u16; 9]> {
    let mut left = [0; 9];
    let mut placed = 0;
    for (left, own) in left.iter_mut().zip(candidates) {
        *left = own & set;
        if *left & left.wrapping_sub(1) == 0 {
            if *left & !placed == 0 {
                return None;
            }
            placed |= *left;
        }
    }
    for own in left.iter_mut().filter(|own| own.count_ones() > 1) {
        *own &= !placed;
    }
    left[..candidates.len()]
        .iter()
        .all(|&own| own != 0)
        .then_some(left)
}
