//! LURD: a letter for each step.

use super::runs::{self, Allowance};
use crate::Step;
use tokeru_core::{InputError, json, message};
use tokeru_text::{lines, narrow};

/// The most steps that a text may stand for.
const MOST_STEPS: usize = 4_000_000;

/// Steps as a file or an answer gives them.
pub(crate) struct Game {
    /// All of them, on both sides of a `*`.
    pub steps: Vec<Step>,
    /// How many come before the `*`, which marks where a saved game stands.
    pub mark: Option<usize>,
}

impl Game {
    /// Reads a game. `approve` gets the number of its steps before they are expanded.
    pub(super) fn read(
        text: &str,
        approve: impl FnOnce(usize) -> Result<(), InputError>,
    ) -> Result<Self, InputError> {
        let mut signs = Vec::new();
        let mut places = Vec::new();
        for line in lines(text).filter(|line| !json::is_filler(line.text)) {
            for (c, column) in line.text.chars().zip(1..) {
                let sign = narrow(c).to_ascii_lowercase();
                if "lurd0123456789()*".contains(sign) {
                    signs.push(sign);
                    places.push((line.number, column));
                } else if !sign.is_whitespace() {
                    let sign = format!("{sign:?}");
                    return Err(line.error(column, message!("not-a-step", sign)));
                }
            }
        }
        let length =
            runs::measure(signs.iter().copied(), MOST_STEPS).map_err(|(index, error)| {
                let (line, column) = places[index];
                error.at(line, column)
            })?;
        approve(length)?;
        let letters = runs::expand(signs, length);
        let step = |&c: &char| Step::ALL.into_iter().find(|step| step.letter() == c);
        Ok(Self {
            steps: letters.iter().filter_map(step).collect(),
            mark: letters.iter().position(|&c| c == '*'),
        })
    }

    /// Reads an answer, or a value of a record.
    pub(crate) fn alone(text: &str) -> Result<Self, InputError> {
        let mut allowance = Allowance::VALUE;
        Self::read(text, |length| allowance.spend(length, text.len()))
    }

    /// The steps up to where the game stands.
    pub(super) fn played(&self) -> &[Step] {
        &self.steps[..self.mark.unwrap_or(self.steps.len())]
    }
}

/// Reads LURD, which may be run-length encoded and wrapped anywhere. Capitals are not needed:
/// pushes follow from the level. A `*` marks where a saved game stands, and what follows it is left
/// out.
pub fn read_steps(text: &str) -> Result<Vec<Step>, InputError> {
    Ok(Game::read(text, |_| Ok(()))?.played().to_vec())
}
