//! An answer that is badly drawn breaks rules that every genre of its layer has.

use crate::grid::Grid;
use crate::layer::Solution;
use crate::rule::{Faults, Rule, Tier};
use tokeru_core::{Message, message};
use tokeru_text::narrow;

const fn slip(name: &'static str, text: fn() -> Message) -> Rule {
    Rule::new(name, Tier::Glance, text)
}

pub(super) const LINE_LEAVES: Rule = slip("line-leaves-board", || message!("lines-stay"));
pub(super) const LINE_DANGLES: Rule = slip("line-dangles", || message!("lines-meet"));
pub(super) const NO_REGION: Rule = slip("cell-in-no-region", || message!("regions-cover"));
pub(super) const IN_PIECES: Rule = slip("region-in-pieces", || message!("regions-connect"));
pub(super) const BRIDGE_ENDS: Rule = slip("bridge-ends", || message!("bridges-join"));
pub(super) const BRIDGE_BENDS: Rule = slip("bridge-not-straight", || message!("bridges-straight"));
pub(super) const BRIDGE_PASSES: Rule = slip("bridge-over-island", || message!("bridges-stop"));

/// The key under which errors speak of an answer's rows.
pub(super) const KEY: &str = "solution";
/// The greatest number in an answer, which is more than any board has cells.
pub(super) const GREATEST: u32 = 999_999;

/// An answer as far as a [`Solution`] can hold it, and the faults in the rest.
pub(crate) struct Attempt {
    pub solution: Solution,
    pub slips: Faults,
}

impl Attempt {
    pub(super) fn empty(grid: Grid) -> Self {
        Self {
            solution: Solution::empty(grid),
            slips: Faults::default(),
        }
    }
}

/// A number as it is typed.
pub(super) fn number(word: &str) -> Option<u32> {
    let number = String::from_iter(word.chars().map(narrow)).parse().ok();
    number.filter(|&number| number <= GREATEST)
}
