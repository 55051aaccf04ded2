//! The reports of `puyo fire`, `puyo longest` and `puyo repair`.

use crate::chain::total_score;
use crate::format::read_answer;
use crate::puzzle::rows_of;
use crate::rules::Table;
use crate::{Chain, Link, Puyo, Repair, draw};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct FireKeys {
    /// The number of links.
    chains: usize,
    /// The points of the whole chain.
    score: Integer,
    /// The field that remains, from the top.
    after: Vec<String>,
    /// The links in order.
    links: Vec<LinkKeys>,
    /// If there are moves: the number of the one whose chain this is, unless none pops anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    by_move: Option<usize>,
    /// If there are moves: the points of all their chains.
    #[serde(skip_serializing_if = "Option::is_none")]
    total_score: Option<Integer>,
}

/// One link of a chain.
#[derive(Serialize, JsonSchema)]
struct LinkKeys {
    #[serde(flatten)]
    link: Link,
    /// Its points.
    score: u64,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct LongestKeys {
    /// The links of the longest chain that was found.
    chains: usize,
    /// Whether it is proved that there is no longer one.
    optimal: bool,
    /// The placements that fire it, or null if nothing can pop.
    // The report itself writes a solution that there is.
    #[serde(skip_serializing_if = "Option::is_some")]
    solution: Option<Answer>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct RepairKeys {
    /// The repairs, each of which leaves only the intended solution.
    repairs: Vec<Repaired>,
}

/// A draft with only its intended solution left.
#[derive(Serialize, JsonSchema)]
struct Repaired {
    /// The changes, to be made in this order.
    changes: Vec<Message>,
    /// The record of the changed puzzle.
    puzzle: Record,
}

fn describe_link((&LinkKeys { ref link, score }, number): (&LinkKeys, usize)) -> Message {
    let group = |&(colour, size): &(char, usize)| message!("group", size, colour);
    let groups = words::commas(link.groups.iter().map(group));
    match link.nuisance {
        0 => message!("link", number, groups, score),
        nuisance => message!("link-with-nuisance", number, groups, nuisance, score),
    }
}

/// Plays a puzzle's moves. Returns the chain with the most points, with the field after the last
/// move; the number of that chain's move; and the points of all chains.
fn play_out(puzzle: &Puyo) -> Result<(Chain, Option<usize>, u64), InputError> {
    let mut table = Table::new(puzzle);
    let mut best = (Vec::new(), 0, None);
    let mut total = 0u64;
    for (&placement, number) in puzzle.progress.iter().zip(1..) {
        let played = table.play(placement);
        played.map_err(|fault| InputError::malformed(fault.message()))?;
        let score = total_score(table.last_chain());
        total = total.saturating_add(score);
        if score > 0 && score >= best.1 {
            best = (table.last_chain().to_vec(), score, Some(number));
        }
    }
    let (links, score, number) = best;
    let after = rows_of(&table.columns, puzzle.board.least_width());
    Ok((
        Chain {
            links,
            score,
            after,
        },
        number,
        total,
    ))
}

#[doc(hidden)]
impl Puyo {
    pub fn fire_report(&self, pictures: bool) -> Result<Report, InputError> {
        let moves = self.progress.len();
        let (chain, by_move, total) = match moves {
            0 => (self.fire(), None, 0),
            _ => play_out(self)?,
        };
        let link_keys = |(link, number): (Link, usize)| LinkKeys {
            score: link.score(number),
            link,
        };
        let links = Vec::from_iter(chain.links.into_iter().zip(1..).map(link_keys));
        let lines = links.iter().zip(1..).map(describe_link);
        let fired = message!("fired", links = links.len(), score = chain.score);
        let text = match by_move {
            Some(number) => message!("fired-by-move", number, moves, fired),
            None => fired,
        };
        let picture = || match moves {
            0 => draw::chain(self),
            _ => Some(draw::steps(self, &self.progress)),
        };
        Ok(Report::done("fired", text)
            .adding(words::indented(lines))
            .showing(pictures.then(picture).flatten())
            .with(FireKeys {
                chains: links.len(),
                score: chain.score.into(),
                after: chain.after,
                links,
                by_move,
                total_score: (moves > 0).then(|| total.into()),
            }))
    }

    pub fn longest_report(&self, budget: &Budget) -> Report {
        let longest = self.longest_chain(budget);
        let links = longest.links;
        let mut report = Report::done("solved", message!("longest", links));
        if let Some(limit) = longest.limit {
            report = Report::unknown(limit);
            report.text = message!("longest-so-far", links, limit);
        }
        if let Some(solution) = &longest.solution {
            report.text = report.text.and(format!(": {solution}"));
            report.solution = Some(self.answer(solution));
            report.scenes.push(draw::steps(self, &solution.0));
        }
        let keys = LongestKeys {
            chains: links,
            optimal: longest.limit.is_none(),
            solution: report.solution.clone(),
        };
        report.with(keys)
    }

    /// The intended solution is `answer`, or else the puzzle's progress.
    pub fn repair_report(
        &self,
        answer: Option<&str>,
        budget: &Budget,
    ) -> Result<Report, InputError> {
        let intended = answer.map_or(Ok(self.progress.clone()), read_answer)?;
        if intended.is_empty() {
            return Err(malformed!("no-intended"));
        }
        let (repairs, limit) = self.repairs(&intended, budget)?;
        let in_words = |repair: &Repair| Message::join(repair.messages(), message!("then"));
        let report = match (repairs.first(), limit) {
            (Some(first), _) if first.changes.is_empty() => {
                Report::done("unique", message!("already-unique"))
            }
            (Some(first), _) => Report::done("repaired", message!("repaired"))
                .adding(words::indented(repairs.iter().map(in_words)))
                .showing(draw::still(&first.puzzle)),
            (None, Some(limit)) => Report::unknown(limit),
            (None, None) => Report::undecided(message!("no-repair")),
        };
        let repaired = |repair: Repair| Repaired {
            changes: repair.messages(),
            puzzle: Entry::new(repair.puzzle).to_record(),
        };
        let repairs = repairs.into_iter().map(repaired).collect();
        Ok(report.with(RepairKeys { repairs }))
    }
}
