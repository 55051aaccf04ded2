//! A small network that reads the forecast of an exchange and gives the odds of winning the game.
//!
//! It has one hidden layer. It only adds and multiplies, in a fixed order, so it judges alike on
//! every machine. `training` finds its weights by self-play.

use super::exchange::{Forecast, INPUTS};
use std::sync::LazyLock;

pub(crate) const UNITS: usize = 48;

/// A weight for each hidden unit.
pub(crate) type Row = [f32; UNITS];

/// A row for each input, then one for the units' biases, and one for the output.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judge(pub Vec<Row>);

pub(crate) const BIASES: usize = INPUTS;
pub(crate) const OUTPUT: usize = INPUTS + 1;

/// The judge of `best`.
pub(crate) static LEARNT: LazyLock<Judge> =
    LazyLock::new(|| Judge::read(include_str!("judge.txt")));

impl Judge {
    /// Reads a row from each line, in thousandths.
    pub(crate) fn read(text: &str) -> Self {
        let row = |line: &str| {
            let mut numbers = line.split(' ').filter_map(|word| word.parse::<i16>().ok());
            std::array::from_fn(|_| f32::from(numbers.next().unwrap_or(0)) / 1000.0)
        };
        Self(text.lines().map(row).collect())
    }

    pub(crate) fn hidden(&self, forecast: &Forecast) -> Row {
        let mut sums = self.0[BIASES];
        for (input, row) in forecast.iter().zip(&self.0) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub(crate) fn output(&self, hidden: &Row) -> f32 {
        let terms = hidden.iter().zip(&self.0[OUTPUT]);
        terms.map(|(unit, weight)| unit * weight).sum()
    }

    /// The logarithm of the odds of winning.
    pub(crate) fn odds(&self, forecast: &Forecast) -> f32 {
        self.output(&self.hidden(forecast))
    }
}
