//! The reports of `puyo fire`, `puyo longest` and `puyo repair`.

use super::coach::read_answer;
use crate::format::record;
use crate::{Link, Puyo, Repair, draw};
use serde_json::{Value, json};
use tokeru_core::json::integer;
use tokeru_core::{Budget, Entry, InputError, Report, Status, counted, listed};

#[doc(hidden)]
impl Puyo {
    pub fn fire_report(&self, pictures: bool) -> Report {
        let chain = self.fire();
        let numbered = || chain.links.iter().zip(1..);
        let words = |(link, number): (&Link, usize)| {
            let groups: Vec<String> = link
                .groups
                .iter()
                .map(|(colour, size)| format!("{size} {colour}"))
                .collect();
            let nuisance = if link.nuisance > 0 {
                format!(" and {} nuisance", link.nuisance)
            } else {
                String::new()
            };
            format!(
                "link {number}: {}{nuisance}, {} points",
                groups.join(", "),
                link.score(number)
            )
        };
        let text = format!(
            "{}, {} points.{}",
            counted(chain.links.len(), "link"),
            chain.score,
            listed(&numbered().map(words).collect::<Vec<_>>())
        );
        let links: Value = numbered()
            .map(
                |(link, number)| json!({"groups": link.groups, "nuisance": link.nuisance, "score": link.score(number)}),
            )
            .collect();
        let report = Report::new(Status::Done, "fired", text)
            .with("chains", chain.links.len())
            .with("score", integer(chain.score));
        Report {
            scenes: pictures
                .then(|| draw::chain(self))
                .flatten()
                .into_iter()
                .collect(),
            ..report
        }
        .with("after", chain.after)
        .with("links", links)
    }

    pub fn longest_report(&self, budget: &Budget) -> Report {
        let longest = self.longest_chain(budget);
        let (links, how) = (
            counted(longest.links, "link"),
            longest
                .solution
                .as_ref()
                .map_or(String::new(), |solution| format!(": {solution}")),
        );
        let mut report = match longest.limit {
            None => Report::new(
                Status::Done,
                "solved",
                format!("The longest chain has {links}{how}"),
            ),
            Some(limit) => Report {
                text: format!("{links} before {limit}{how}"),
                ..Report::unknown(limit)
            },
        };
        report.scenes.extend(
            longest
                .solution
                .iter()
                .map(|solution| draw::steps(self, &solution.0)),
        );
        let report = report
            .with("chains", longest.links)
            .with("optimal", longest.limit.is_none());
        report.with(
            "solution",
            longest
                .solution
                .map(|solution| record::placements_value(&solution.0)),
        )
    }

    /// The intended solution is `answer`, or else the puzzle's progress.
    pub fn repair_report(
        &self,
        answer: Option<&str>,
        budget: &Budget,
    ) -> Result<Report, InputError> {
        let intended = answer.map_or(Ok(self.progress.clone()), read_answer)?;
        if intended.is_empty() {
            return Err(InputError::malformed(
                "give the intended solution with --intended, or as the puzzle's moves",
            ));
        }
        let (repairs, limit) = self.repairs(&intended, budget)?;
        let words: Vec<String> = repairs
            .iter()
            .map(|repair| repair.changes.join(", then "))
            .collect();
        let report = match (repairs.first(), limit) {
            (Some(repair), _) if repair.changes.is_empty() => Report::new(
                Status::Done,
                "unique",
                "The intended solution is already the only one.",
            ),
            (Some(repair), _) => {
                let text = format!(
                    "Each of these leaves only the intended solution (the first is drawn):{}",
                    listed(&words)
                );
                Report::new(Status::Done, "repaired", text).showing(draw::still(&repair.puzzle))
            }
            (None, Some(limit)) => Report::unknown(limit),
            (None, None) => Report::new(
                Status::Undecided,
                "unknown",
                "No repair of up to three changes was found.",
            ),
        };
        let value = |repair: &Repair| json!({"changes": repair.changes, "puzzle": Entry::new(repair.puzzle.clone()).to_record()});
        Ok(report.with("repairs", repairs.iter().map(value).collect::<Value>()))
    }
}
