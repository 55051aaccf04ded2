//! The reports of `check`, `hint` and `grade`.

use crate::format::{read_placements, record};
use crate::{Fault, Hint, Placement, Puyo, Solution, draw};
use serde_json::json;
use tokeru_core::{Budget, Check, InputError, Report, Status, counted, json as records};

pub(super) fn read_answer(answer: &str) -> Result<Vec<Placement>, InputError> {
    if !records::holds_records(answer) {
        return read_placements(answer);
    }
    let found = records::only_record(answer)?;
    let placements =
        |key| record::placements(&found.record, key).map_err(|error| found.locate(error));
    placements("progress")?
        .or(placements("solution")?)
        .ok_or_else(|| found.locate(records::missing("solution\" or \"progress")))
}

fn fault_report(word: &str, rule: &str, index: Option<usize>, message: String) -> Report {
    let fault = json!({"rule": rule, "move": index.map(|index| index + 1), "message": message});
    Report::new(Status::Refuted, word, format!("Wrong: {message}.")).with("faults", vec![fault])
}

fn broken(word: &str, fault: Fault) -> Report {
    match fault {
        Fault::Unreachable(index) => {
            fault_report(word, "unreachable", Some(index), fault.to_string())
        }
        Fault::TooMany => fault_report(word, "too-many", None, fault.to_string()),
        Fault::GoalNotMet => fault_report(word, "goal", None, fault.to_string()),
    }
}

impl Check for Puyo {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let placements = read_answer(answer)?;
        let report = match self.check(&placements)? {
            None => Report::new(Status::Done, "correct", "Correct: the goal is met.")
                .with("faults", json!([])),
            Some(fault) => broken("wrong", fault),
        };
        let report = match super::reduction::read_back(self, &placements) {
            Some((parts, words)) => Report {
                text: format!("{}\n{words}", report.text),
                ..report
            }
            .with("partition", parts),
            None => report,
        };
        Ok(report.showing(draw::steps(self, &placements)))
    }
}

impl tokeru_core::Hint for Puyo {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        match self.hint(&self.progress, budget) {
            Ok(Hint::Place(placement, rest)) => {
                let reason = match rest.len() - 1 {
                    0 => "that meets the goal".to_owned(),
                    more => format!(
                        "the goal can then be met with {}",
                        counted(more, "more pair")
                    ),
                };
                let side = ["above", "to the right", "below", "to the left"]
                    [usize::from(placement.rotation)];
                let pair = self.pairs[self.progress.len()];
                let text = format!(
                    "Next: {} in column {} with {} {side} ({placement}); {reason}.",
                    pair[0], placement.column, pair[1]
                );
                let report = Report::new(Status::Done, "hint", text)
                    .with("move", json!([placement.column, placement.rotation]))
                    .with("reason", reason);
                report.showing(draw::steps(
                    self,
                    &[&self.progress[..], &[placement]].concat(),
                ))
            }
            Ok(Hint::Mistake(index)) => {
                let message = format!(
                    "no solution is left after move {} ({})",
                    index + 1,
                    Solution(self.progress[index..=index].to_vec())
                );
                fault_report("mistake", "losing", Some(index), message)
                    .showing(draw::steps(self, &self.progress[..=index]))
            }
            Ok(Hint::Illegal(fault)) => broken("mistake", fault),
            Ok(Hint::Solved) => Report::new(Status::Done, "solved", "Solved: the goal is met."),
            Ok(Hint::Unsolvable) => Report::unsolvable(),
            Ok(Hint::Unknown(limit)) => Report::unknown(limit),
            Err(error) => Report::error(&error),
        }
    }
}

impl tokeru_core::Grade for Puyo {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(Ok(Some(grade))) => {
                let (quiet, early) = (
                    counted(grade.quiet_moves, "quiet move"),
                    counted(grade.early_pops, "early pop"),
                );
                let grounds = format!(
                    "one way in 10^{:.1} solves it, with {quiet} and {early}",
                    grade.rarity
                );
                let report = Report::graded(grade.level, grade.score, &grounds);
                let report = report
                    .with("count", records::integer(grade.solutions))
                    .with("rarity", grade.rarity);
                report
                    .with("quiet_moves", grade.quiet_moves)
                    .with("early_pops", grade.early_pops)
            }
            Ok(Ok(None)) => Report::unsolvable(),
            Ok(Err(limit)) => Report::unknown(limit),
            Err(error) => Report::error(&error),
        }
    }
}
