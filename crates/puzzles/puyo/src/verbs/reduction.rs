//! The report of `puyo reduce`, and the partition that `check` and `solve` read back.

use crate::format::record;
use crate::reduction::sum_text;
use crate::{Placement, Puyo, Reduction};
use tokeru_core::{Budget, Entry, InputError, Report, Status};
use tokeru_text::{narrow, quoted};

fn numbers(text: &str) -> Result<Vec<usize>, InputError> {
    let text: String = text.chars().map(narrow).collect();
    let words = text
        .split(|c: char| c.is_whitespace() || ",+".contains(c))
        .filter(|word| !word.is_empty());
    let number = |word: &str| {
        word.parse().map_err(|_| {
            InputError::malformed(format!(
                "3-PARTITION needs positive whole numbers, but one is {}",
                quoted(word)
            ))
        })
    };
    words.map(number).collect()
}

fn parts_text(parts: &[Vec<usize>]) -> String {
    parts
        .iter()
        .map(|values| sum_text(values))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The parts that the placements spell, and a sentence about them, if they solve a reduction's puzzle.
pub(super) fn read_back(
    puzzle: &Puyo,
    placements: &[Placement],
) -> Option<(Vec<Vec<usize>>, String)> {
    let reduction = Reduction::of(puzzle)?;
    let parts = reduction.values(&reduction.partition_of(placements)?);
    let words = format!("The buckets hold the 3-partition {}.", parts_text(&parts));
    Some((parts, words))
}

#[doc(hidden)]
impl Reduction {
    /// The fields are the puzzle's record. A partition that falls short becomes its `progress`.
    pub fn report(text: &str, parts: Option<&str>, budget: &Budget) -> Result<Report, InputError> {
        let reduction = Self::new(&numbers(text)?)?;
        let partition = match parts {
            Some(parts) => {
                let parts = parts
                    .split(['/', '|', ';'])
                    .map(numbers)
                    .collect::<Result<Vec<_>, _>>()?;
                Ok(Some(reduction.partition_by_values(&parts)?))
            }
            None => reduction.find_partition(budget),
        };
        let (mut entry, wanted) = (Entry::new(reduction.puzzle().clone()), reduction.links());
        let (status, verdict) = match partition {
            Ok(Some(partition)) => {
                let (placements, parts) = (
                    reduction.placements(&partition)?,
                    parts_text(&reduction.values(&partition)),
                );
                let links = reduction.replay(&placements);
                if links == wanted {
                    entry
                        .label
                        .set("solution", record::placements_value(&placements));
                    (
                        Status::Done,
                        format!("The 3-partition {parts} fires all {links}."),
                    )
                } else {
                    entry.puzzle.progress = placements;
                    (
                        Status::Refuted,
                        format!("The parts {parts} fall short: the last pair fires {links}."),
                    )
                }
            }
            Ok(None) => (
                Status::Done,
                "The numbers have no 3-partition, so no placements reach it.".to_owned(),
            ),
            Err(limit) => (
                Status::Undecided,
                format!("Whether there is a 3-partition is unknown: {limit}."),
            ),
        };
        let (pairs, target) = (entry.puzzle.pairs.len(), reduction.target());
        let text = format!("T = {target}: {pairs} pairs, and a goal of {wanted} links. {verdict}");
        Ok(Report {
            status,
            text,
            fields: entry.to_record(),
            ..Report::default()
        })
    }
}
