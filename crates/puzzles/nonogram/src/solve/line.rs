//! Complete line solving, with every position of a run handled at once.
//!
//! A forward pass finds where each run can start given the runs before it. A backward pass keeps
//! the starts from which the line can also be finished. A colour stays in a cell if a kept run, or
//! a gap between two, puts it there.

use super::bits::{Bits, with_words};
use crate::Run;

#[derive(Clone, Copy, Debug)]
struct Step<const N: usize> {
    /// The boundaries that the earlier runs and any background after them reach.
    reached: Bits<N>,
    starts: Bits<N>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct LineSolver<const N: usize> {
    steps: Vec<Step<N>>,
}

impl<const N: usize> LineSolver<N> {
    /// Given the cells that may have each colour, writes to `kept` those that have it in some
    /// arrangement of the runs. Returns whether there is an arrangement. No run may be longer than
    /// the line.
    #[inline]
    pub fn solve(
        &mut self,
        runs: &[Run],
        length: usize,
        planes: &[Bits<N>],
        kept: &mut [Bits<N>],
    ) -> bool {
        if self.steps.len() < runs.len() {
            self.steps.resize(
                runs.len(),
                Step {
                    reached: Bits::EMPTY,
                    starts: Bits::EMPTY,
                },
            );
        }
        let blank = planes[0];
        let mut reached = Bits::only(0).walk_forwards(blank);
        let mut colour = 0;
        for (run, step) in runs.iter().zip(&mut self.steps) {
            let free = if run.colour == colour {
                (reached & blank) << 1
            } else {
                reached
            };
            let starts = free & planes[usize::from(run.colour)].starts(run.length.into());
            *step = Step { reached, starts };
            reached = (starts << run.length.into()).walk_forwards(blank);
            colour = run.colour;
        }
        if !reached.has(length) {
            return false;
        }
        kept.fill(Bits::EMPTY);
        let mut finishing = Bits::only(length).walk_backwards(blank);
        let mut gap = finishing >> 1 & blank & reached;
        let mut gaps = gap;
        colour = 0;
        for (run, step) in runs.iter().zip(&mut self.steps).rev() {
            let ends = if run.colour == colour { gap } else { finishing };
            step.starts = step.starts & ends >> run.length.into();
            colour = run.colour;
            kept[usize::from(colour)] =
                kept[usize::from(colour)] | step.starts.covered(run.length.into());
            finishing = step.starts.walk_backwards(blank);
            gap = finishing >> 1 & blank & step.reached;
            gaps = gaps | gap;
        }
        kept[0] = gaps;
        true
    }

    /// The first and the last start of a run of the line that was just solved.
    pub fn range(&self, run: usize) -> (usize, usize) {
        let mut starts = self.steps[run].starts;
        starts
            .last()
            .zip(starts.pop())
            .map(|(last, first)| (first, last))
            .expect("a solved line places every run")
    }
}

/// Whether the runs and the gaps that they need fit in so many cells.
pub(super) fn fits(runs: &[Run], length: usize) -> bool {
    let gaps = runs
        .windows(2)
        .filter(|pair| pair[0].colour == pair[1].colour)
        .count();
    runs.iter()
        .map(|run| usize::from(run.length))
        .sum::<usize>()
        + gaps
        <= length
}

/// Leaves in each cell the colours that some arrangement of the runs gives it. If there is no
/// arrangement, it returns false and changes nothing.
pub(crate) fn solve_line(runs: &[Run], cells: &mut [u32]) -> bool {
    fits(runs, cells.len()) && with_words!(cells.len(), N => solve_cells::<N>(runs, cells))
}

fn solve_cells<const N: usize>(runs: &[Run], cells: &mut [u32]) -> bool {
    let colours = 1 + runs
        .iter()
        .map(|run| usize::from(run.colour))
        .max()
        .unwrap_or(0);
    let mut planes = vec![Bits::<N>::EMPTY; 2 * colours];
    let (planes, kept) = planes.split_at_mut(colours);
    for (colour, plane) in planes.iter_mut().enumerate() {
        for (at, cell) in cells.iter().enumerate() {
            plane.0[at / 64] |= u64::from(cell >> colour & 1) << (at % 64);
        }
    }
    let is_possible = LineSolver::default().solve(runs, cells.len(), planes, kept);
    if is_possible {
        for (at, cell) in cells.iter_mut().enumerate() {
            *cell = colours_at(kept, at);
        }
    }
    is_possible
}

/// The colours whose planes have a cell, a bit each.
pub(super) fn colours_at<const N: usize>(planes: &[Bits<N>], at: usize) -> u32 {
    planes
        .iter()
        .rev()
        .fold(0, |colours, plane| colours << 1 | u32::from(plane.has(at)))
}
