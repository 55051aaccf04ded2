//! LURD: a letter for each step.

use super::runs;
use crate::Step;
use tokeru_core::{InputError, json, message};
use tokeru_text::{lines, narrow};

/// The most steps that a text may stand for.
const MOST_STEPS: usize = 4_000_000;

pub(super) fn is_lurd(line: &str) -> bool {
    !line.trim().is_empty() && line.chars().all(|c| "lurdLURD0123456789()* ".contains(c))
}

/// Reads LURD, which may be run-length encoded and wrapped anywhere. Capitals are not needed:
/// pushes follow from the level. A `*` marks where a saved game stands, and what follows it is left
/// out.
pub fn read_steps(text: &str) -> Result<Vec<Step>, InputError> {
    let mut signs = Vec::new();
    let mut places = Vec::new();
    'reading: for line in lines(text).filter(|line| !json::is_filler(line.text)) {
        for (c, column) in line.text.chars().zip(1..) {
            match narrow(c).to_ascii_lowercase() {
                '*' => break 'reading,
                c if c.is_whitespace() => {}
                c if "lurd0123456789()".contains(c) => {
                    signs.push(c);
                    places.push((line.number, column));
                }
                c => {
                    return Err(line.error(column, message!("not-a-step", sign = format!("{c:?}"))));
                }
            }
        }
    }
    let letters = runs::expand(signs, MOST_STEPS).map_err(|(index, error)| {
        let (line, column) = places[index];
        error.at(line, column)
    })?;
    let step = |c| Step::ALL.into_iter().find(|step| step.letter() == c);
    Ok(letters.into_iter().filter_map(step).collect())
}
