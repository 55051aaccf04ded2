//! Weighs all the arrangements of one line, by a forward and a backward pass over its runs.

use crate::Run;

#[derive(Default)]
pub(super) struct Sums {
    /// For each colour and cell, its weight; and 1 past the last cell.
    pub weights: Vec<f64>,
    /// For each colour and cell, its probability less that of the cell before.
    pub changes: Vec<f64>,
    /// For each run and shift from its leftmost start, the weight of the cells before it, and of
    /// its own.
    before: Vec<f64>,
    own: Vec<f64>,
    /// For each shift, the weight of the cells from the current run on.
    after: Vec<f64>,
}

impl Sums {
    /// Fills `changes`, and `starts` with each run's median. Returns false if the total is too
    /// small to divide by.
    pub fn weigh(&mut self, runs: &[Run], length: usize, starts: &mut [u16]) -> bool {
        let span = |index: usize| {
            let needs_gap = runs
                .get(index + 1)
                .is_some_and(|next| next.colour == runs[index].colour);
            usize::from(runs[index].length) + usize::from(needs_gap)
        };
        let shifts = length + 1 - (0..runs.len()).map(span).sum::<usize>();
        let Self {
            weights,
            changes,
            before,
            own,
            after,
        } = self;
        before.resize(runs.len() * shifts, 0.0);
        own.clear();
        own.resize(runs.len() * shifts, 1.0);
        after.clear();
        after.resize(shifts, 0.0);
        after[0] = 1.0;
        let mut base = 0;
        for (index, (before, own)) in before
            .chunks_mut(shifts)
            .zip(own.chunks_mut(shifts))
            .enumerate()
        {
            let Run {
                length: cells,
                colour,
            } = runs[index];
            for cell in 0..span(index) {
                let colour = if cell < cells.into() {
                    usize::from(colour)
                } else {
                    0
                };
                own.iter_mut()
                    .zip(&weights[colour * (length + 1) + base + cell..])
                    .for_each(|(own, w)| *own *= w);
            }
            let mut sum = 0.0;
            for (((before, own), ending), blank) in before
                .iter_mut()
                .zip(own)
                .zip(&mut *after)
                .zip(&weights[base..])
            {
                *before = sum + *ending;
                sum = *before * blank;
                *ending = *before * *own;
            }
            base += span(index);
        }
        let mut total = 0.0;
        let mut rest = 1.0;
        for shift in (0..shifts).rev() {
            rest *= weights[base + shift];
            total += std::mem::replace(&mut after[shift], rest) * rest;
        }
        if total < 1e-290 {
            return false;
        }
        changes.clear();
        changes.resize(weights.len(), 0.0);
        let scale = 1.0 / total;
        for (index, (before, own)) in before
            .chunks(shifts)
            .zip(own.chunks(shifts))
            .enumerate()
            .rev()
        {
            base -= span(index);
            let changes = &mut changes[usize::from(runs[index].colour) * (length + 1) + base..];
            let mut sum = 0.0;
            let mut later = 0.0;
            let mut median = 0;
            for shift in (0..shifts).rev() {
                let placed = own[shift] * after[shift];
                let probability = before[shift] * placed * scale;
                sum = placed + sum * weights[base + shift];
                after[shift] = sum;
                changes[shift] += probability;
                changes[shift + usize::from(runs[index].length)] -= probability;
                median = if later < 0.5 { shift } else { median };
                later += probability;
            }
            starts[index] = (base + median) as u16;
        }
        true
    }
}
