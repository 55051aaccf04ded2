//! Belief propagation: an estimate of how likely each colour is in each cell. It guides guesses and
//! proves nothing.
//!
//! Each line weighs all its arrangements by what the crossing lines believe, and tells each cell
//! the result. Beliefs that are fed back a little each sweep harden into a picture that nearly fits
//! the clues (the "reinforcement" of Braunstein and Zecchina). Only the four basic operations are
//! used, so every machine computes the same.

use super::sums::Sums;
use crate::Nonogram;
use tokeru_core::{Limit, Meter, Rng};

/// The least weight of a possible colour, which keeps products away from zero.
const FLOOR: f64 = 1e-6;

/// How far the weights differ at first, to break symmetries.
const NOISE: f64 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Parameters {
    pub sweeps: u64,
    /// The share of its last message that a line repeats. With none, the last picture is also
    /// forgotten.
    pub damping: f64,
    /// The feedback over all the sweeps.
    pub hardening: f64,
}

pub(super) struct Beliefs<'a> {
    puzzle: &'a Nonogram,
    colours: usize,
    /// For each cell and colour: its own weight, 0 if it is ruled out.
    bias: Vec<f64>,
    /// For each cell and colour: what its row says, and what its column says.
    messages: [Vec<f64>; 2],
    /// For each cell and colour: the sum over the sweeps of the belief that it is wrong.
    doubts: Vec<f64>,
    /// The median start of each run, line by line.
    pub starts: Vec<u16>,
    /// The work done so far, in about the time of a solved line.
    pub ticks: u64,
    sums: Sums,
}

impl<'a> Beliefs<'a> {
    pub fn bytes(puzzle: &Nonogram) -> usize {
        let longest = crate::solve::longest_line(puzzle);
        32 * (puzzle.colours + 1) * puzzle.width() * puzzle.height() + 4 * longest * longest
    }

    pub fn new(puzzle: &'a Nonogram) -> Self {
        let colours = puzzle.colours + 1;
        let ones = vec![1.0; colours * puzzle.width() * puzzle.height()];
        let runs = puzzle.rows.iter().chain(&puzzle.columns).map(Vec::len);
        let starts = vec![0; runs.sum()];
        let messages = [ones.clone(), ones.clone()];
        Self {
            puzzle,
            colours,
            doubts: ones.clone(),
            bias: ones,
            messages,
            starts,
            ticks: 0,
            sums: Sums::default(),
        }
    }

    /// Hardens a fresh picture within a grid of possibilities.
    pub fn settle(
        &mut self,
        grid: impl Iterator<Item = u32>,
        Parameters {
            sweeps,
            damping,
            hardening,
        }: Parameters,
        rng: &mut Rng,
        meter: &Meter,
    ) -> Result<(), Limit> {
        // Old messages save sweeps, but can hold the picture in a dead end.
        if damping == 0.0 {
            self.messages
                .iter_mut()
                .for_each(|messages| messages.fill(1.0));
        }
        self.doubts.fill(0.0);
        for (bias, cell) in self.bias.chunks_mut(self.colours).zip(grid) {
            for (colour, bias) in bias.iter_mut().enumerate() {
                *bias =
                    f64::from(cell >> colour & 1) * (1.0 + NOISE * rng.below(256) as f64 / 256.0);
            }
        }
        let rate = hardening / sweeps as f64;
        for _ in 0..sweeps {
            // With a constant, the loops over the colours of a plain puzzle unroll.
            if self.colours == 2 {
                self.sweep(2, damping, meter)?;
                self.reinforce(2, rate);
            } else {
                self.sweep(self.colours, damping, meter)?;
                self.reinforce(self.colours, rate);
            }
        }
        Ok(())
    }

    /// The weight of a colour in a cell, beside the cell's other colours.
    fn weight(&self, cell: usize, colour: u8) -> f64 {
        let at = cell * self.colours + usize::from(colour);
        self.bias[at] * self.messages[0][at] * self.messages[1][at]
    }

    /// How much the sweeps have doubted that the cell has the colour.
    pub fn doubt(&self, cell: usize, colour: u8) -> f64 {
        self.doubts[cell * self.colours + usize::from(colour)]
    }

    pub fn likeliest(&self, cell: usize) -> u8 {
        (0..self.colours as u8)
            .max_by(|&a, &b| self.weight(cell, a).total_cmp(&self.weight(cell, b)))
            .unwrap_or(0)
    }

    /// Multiplies each colour's own weight by up to `1 + rate`, as far as it is believed.
    #[inline(always)]
    fn reinforce(&mut self, colours: usize, rate: f64) {
        let [rows, columns] = self
            .messages
            .each_ref()
            .map(|messages| messages.chunks_exact(colours));
        let cells = self
            .bias
            .chunks_exact_mut(colours)
            .zip(self.doubts.chunks_exact_mut(colours));
        for ((bias, doubts), (row, column)) in cells.zip(rows.zip(columns)) {
            let total: f64 = (0..bias.len())
                .map(|colour| bias[colour] * row[colour] * column[colour])
                .sum();
            let scale = 1.0 / bias.iter().sum::<f64>();
            for (colour, bias) in bias.iter_mut().enumerate().filter(|(_, bias)| **bias > 0.0) {
                let belief = *bias * row[colour] * column[colour] / total;
                doubts[colour] += 1.0 - belief;
                *bias = (*bias * scale * (1.0 + rate * belief)).max(FLOOR);
            }
        }
    }

    /// Lets every row speak, and then every column.
    #[inline(always)]
    fn sweep(&mut self, colours: usize, damping: f64, meter: &Meter) -> Result<(), Limit> {
        let puzzle = self.puzzle;
        let width = puzzle.width();
        let height = puzzle.height();
        let mut first_run = 0;
        for (side, clues, length, across, along) in [
            (0, &puzzle.rows, width, width, 1),
            (1, &puzzle.columns, height, 1, width),
        ] {
            for (line, runs) in clues.iter().enumerate() {
                if line % 64 == 0 {
                    meter.poll()?;
                }
                let place = |cell: usize| (line * across + cell * along) * colours;
                // The weight past the end is 1.
                self.sums.weights.clear();
                self.sums.weights.resize(colours * (length + 1), 1.0);
                for cell in 0..length {
                    let heard = (place(cell)..place(cell) + colours)
                        .map(|at| self.bias[at] * self.messages[1 - side][at]);
                    let scale = 1.0 / heard.clone().fold(0.0, f64::max);
                    for (colour, weight) in heard.enumerate() {
                        self.sums.weights[colour * (length + 1) + cell] = weight * scale;
                    }
                }
                first_run += runs.len();
                self.ticks += (length * (runs.len() + 2 * colours) / 12) as u64;
                if !self
                    .sums
                    .weigh(runs, length, &mut self.starts[first_run - runs.len()..])
                {
                    continue;
                }
                let mut shares = [0.0; 32];
                let mut said = [0.0; 32];
                for cell in 0..length {
                    (1..colours).for_each(|colour| {
                        shares[colour] += self.sums.changes[colour * (length + 1) + cell]
                    });
                    shares[0] = 1.0 - shares[1..colours].iter().sum::<f64>();
                    // Dividing by the weight takes out what the line was told about this cell.
                    for colour in 0..colours {
                        let weight = self.sums.weights[colour * (length + 1) + cell];
                        said[colour] = if weight > 0.0 {
                            shares[colour].max(0.0) / weight
                        } else {
                            0.0
                        };
                    }
                    let scale =
                        (1.0 - damping) / (said[..colours].iter().sum::<f64>() + f64::MIN_POSITIVE);
                    for (message, said) in self.messages[side][place(cell)..][..colours]
                        .iter_mut()
                        .zip(&said)
                    {
                        *message = (damping * *message + said * scale).max(FLOOR);
                    }
                }
            }
        }
        Ok(())
    }
}
