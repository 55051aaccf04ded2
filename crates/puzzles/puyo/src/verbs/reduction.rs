//! The report of `puyo reduce`, and the partition that `check` and `solve` read back.

use crate::format::read_numbers;
use crate::reduction::sum_text;
use crate::{Placement, Puyo, Reduction, Solution};
use tokeru_core::prelude::*;

fn sums(parts: &[Vec<usize>]) -> Message {
    words::commas(parts.iter().map(|values| sum_text(values)))
}

/// The parts that the placements spell, if they solve a reduction's puzzle.
pub(super) fn parts_of(puzzle: &Puyo, placements: &[Placement]) -> Option<Vec<Vec<usize>>> {
    let reduction = Reduction::of(puzzle)?;
    Some(reduction.values(&reduction.partition_of(placements)?))
}

pub(super) fn buckets_hold(parts: &[Vec<usize>]) -> Message {
    message!("buckets-hold", parts = sums(parts))
}

#[doc(hidden)]
impl Reduction {
    /// The keys are the puzzle's record. A partition that falls short becomes its `progress`.
    pub fn report(text: &str, parts: Option<&str>, budget: &Budget) -> Result<Report, InputError> {
        let reduction = Self::new(&read_numbers(text)?)?;
        let partition = match parts {
            Some(parts) => {
                let parts = parts.split(['/', '|', ';']).map(read_numbers);
                let parts = parts.collect::<Result<Vec<_>, _>>()?;
                Ok(Some(reduction.partition_by_values(&parts)?))
            }
            None => reduction.find_partition(budget),
        };
        let mut entry = Entry::new(reduction.puzzle().clone());
        let (status, verdict) = match partition {
            Ok(Some(partition)) => {
                let placements = reduction.placements(&partition)?;
                let parts = sums(&reduction.values(&partition));
                let links = reduction.replay(&placements);
                if links == reduction.links() {
                    let answer = entry.puzzle.answer(&Solution(placements));
                    entry.label.set_solution(&answer);
                    (Status::Done, message!("partition-fires", parts, links))
                } else {
                    entry.puzzle.progress = placements;
                    (Status::Refuted, message!("parts-fall-short", parts, links))
                }
            }
            Ok(None) => (Status::Done, message!("goal-out-of-reach")),
            Err(limit) => (Status::Undecided, message!("partition-unknown", limit)),
        };
        let target = reduction.target();
        let pairs = entry.puzzle.pairs.len();
        let text = message!("reduced", target, pairs, links = reduction.links(), verdict);
        Ok(Report::new(status, "", text).with(entry.to_record()))
    }
}
