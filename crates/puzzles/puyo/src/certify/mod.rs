//! Certificates. The solver finds the verdict, and the dead positions are listed afterwards.
//! `docs/certificates/puyo.md` has the format.

mod dead;
mod hope;

use crate::rules::Table;
use crate::{Board, Placement, Puyo, Solution};
use tokeru_core::{Budget, Certify, CertifyOptions, InputError, Limit, Meter};
use tokeru_core::{Outcome, Transcript, Verdict, unsupported};

impl Certify for Puyo {
    fn certify(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Outcome<Solution>, InputError> {
        let goal = self.required_goal()?;
        let mut meter = Meter::start(budget);
        let mut outcome = self.solve(budget)?.map(|found| canonical(self, &found));
        meter.absorb(outcome.nodes);

        let mut listing = None;
        if matches!(outcome.verdict, Verdict::Unique(_) | Verdict::Unsolvable) {
            let is_endless = self.board == Board::Unbounded { width: None };
            if options.rules_only && is_endless && !self.pairs.is_empty() {
                return Err(unsupported!("no-width-without-lemmas"));
            }
            let has_hope = |table: &Table| options.rules_only || hope::has_hope(self, goal, table);
            let solution = outcome.verdict.solution();
            match dead::list(self, goal, solution, &has_hope, &mut meter) {
                Ok(lines) => listing = Some(lines),
                Err(limit) => {
                    outcome.verdict = solution.cloned().map_or(Verdict::Unknown, Verdict::Solved);
                    outcome.limit = Some(limit);
                }
            }
        }

        let lemmas: &[&str] = match self.board {
            _ if options.rules_only || listing.is_none() => &[],
            Board::Tsu => &["counting", "columns"],
            Board::Unbounded { width: Some(_) } => &["counting"],
            Board::Unbounded { width: None } => &["counting", "far-columns"],
        };
        if let Err(limit) = write(lemmas, &outcome.verdict, listing.as_deref(), transcript) {
            outcome.verdict = Verdict::Unknown;
            outcome.limit = Some(limit);
        }
        outcome.nodes = meter.nodes();
        outcome.memory = outcome.memory.max(meter.peak());
        Ok(outcome)
    }
}

/// A solution as it is counted: it ends at its first win, and a pair of one colour has two
/// rotations.
fn canonical(puzzle: &Puyo, solution: &Solution) -> Solution {
    let played = Table::after(puzzle, solution.placements()).played;
    let mut placements = solution.placements()[..played].to_vec();
    for (placement, [pivot, other]) in placements.iter_mut().zip(&puzzle.pairs) {
        if pivot == other {
            *placement = Placement {
                column: placement.column - usize::from(placement.rotation == 3),
                rotation: placement.rotation % 2,
            };
        }
    }
    Solution(placements)
}

fn write(
    lemmas: &[&str],
    verdict: &Verdict<Solution>,
    listing: Option<&str>,
    transcript: &mut Transcript,
) -> Result<(), Limit> {
    transcript.lemmas(lemmas)?;
    if let Some(solution) = verdict.solution() {
        transcript.line(format_args!("solution {solution}"))?;
    }
    if let Verdict::Ambiguous(_, other) = verdict {
        transcript.line(format_args!("solution {other}"))?;
    }
    if let Some(lines) = listing {
        transcript.lines(lines.as_bytes())?;
        transcript.line(format_args!("closed"))?;
    }
    Ok(())
}
