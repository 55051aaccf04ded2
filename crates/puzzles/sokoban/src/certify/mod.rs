//! Certificates. The solver gives the verdict, and a plainer search then lists the positions that
//! prove it. `docs/certificates/sokoban.md` has the format.

mod bounds;
mod game;
mod proof;
mod subsets;

use crate::solve::cost;
use crate::{Engine, Sokoban, Solution};
use bounds::Search;
use game::Game;
use proof::NEVER;
use tokeru_core::{
    Budget, Certify, CertifyOptions, Goal, InputError, Limit, Meter, Metric, Outcome, Transcript,
    Verdict,
};

/// The steps on one `solution` line.
const STEPS_A_LINE: usize = 1000;

impl Certify for Sokoban {
    fn certify(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Outcome<Solution>, InputError> {
        let meter = &mut Meter::start(budget);
        let mut solver_bytes = 0;
        let proved = prove(self, options, meter, transcript, |meter| {
            let goal = options.optimal.map_or(Goal::First, Goal::Optimal);
            let budget = meter.rest().with_nodes(meter.nodes_left());
            let solved = self.solve_with(Engine::Default, goal, &budget);
            meter.absorb(solved.nodes);
            solver_bytes = solved.memory;
            solved
        });
        let outcome = match proved {
            Ok(verdict) => Outcome::new(verdict, meter.nodes(), None),
            Err(limit) => Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit)),
        };
        let outcome = outcome.holding(meter.peak().max(solver_bytes));
        let (Some(metric), Some(solution)) = (options.optimal, outcome.verdict.solution()) else {
            return Ok(outcome);
        };
        let length = cost(solution, metric);
        Ok(outcome.bounded(length, Some(length)))
    }
}

/// Writes the proof of a deadlock at the start, or else of what `solve` finds.
fn prove(
    level: &Sokoban,
    options: CertifyOptions,
    meter: &mut Meter,
    transcript: &mut Transcript,
    solve: impl FnOnce(&mut Meter) -> Outcome<Solution>,
) -> Result<Verdict<Solution>, Limit> {
    meter.poll()?;
    let board = &game::board(level, options.rules_only);
    let search = Search::new(Game::new(board), false, options.rules_only, meter)?;
    if let Some(proof) = search.refute_start(meter)? {
        transcript.lemmas(&proof.lemmas(options.rules_only))?;
        proof.write(board, meter, transcript)?;
        return Ok(Verdict::Unsolvable);
    }
    let solved = solve(meter);
    let optimum = match (&solved.verdict, options.optimal) {
        (Verdict::Unsolvable, _) => None,
        (Verdict::Solved(solution), None) => {
            transcript.lemmas(&[])?;
            write_solution(solution, transcript)?;
            return Ok(solved.verdict);
        }
        (Verdict::Solved(solution), Some(metric)) if solved.optimal => Some((solution, metric)),
        _ => return Err(solved.limit.unwrap_or(Limit::Nodes)),
    };
    let need = optimum.map_or(NEVER, |(solution, metric)| cost(solution, metric) as u32);
    let counts_moves = matches!(optimum, Some((_, Metric::Moves)));
    let search = Search::new(Game::new(board), counts_moves, options.rules_only, meter)?;
    let proof = search.prove(need, meter)?.unwrap_or_else(|| {
        panic!(
            "a bug in Tokeru: its solver missed a solution of {:#?}",
            level.rows()
        )
    });
    transcript.lemmas(&proof.lemmas(options.rules_only))?;
    if let Some((solution, metric)) = optimum {
        write_solution(solution, transcript)?;
        transcript.line(format_args!("fewest {}", metric.name()))?;
    }
    proof.write(board, meter, transcript)?;
    Ok(solved.verdict)
}

fn write_solution(solution: &Solution, transcript: &mut Transcript) -> Result<(), Limit> {
    if solution.lurd.is_empty() {
        transcript.line(format_args!("solution"))?;
    }
    for steps in crate::puzzle::wrapped(&solution.lurd, STEPS_A_LINE) {
        transcript.line(format_args!("solution {steps}"))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_verify::{Flaw, Limits, Reader, verify};

    #[test]
    fn a_square_that_is_wrongly_called_dead_gives_a_certificate_that_is_rejected() {
        let rows = ["########", "#      #", "#@$   .#", "#      #", "########"];
        let level = Sokoban::new(&rows).unwrap();
        let meter = &mut Meter::start(&Budget::unlimited());
        let mut board = game::board(&level, false);
        let sound = Search::new(Game::new(&board), false, false, meter).unwrap();
        assert!(sound.prove(NEVER, meter).unwrap().is_none());

        let broken = board.cells().find(|&cell| board.squares[cell] == (2, 5));
        board.live[broken.unwrap()] = 0;
        let search = Search::new(Game::new(&board), false, false, meter).unwrap();
        let proof = search.prove(NEVER, meter).unwrap().unwrap();
        let mut text = b"tokeru-certificate 1\nkind sokoban\n".to_vec();
        let transcript = &mut Transcript::new(&mut text);
        transcript.lemmas(&proof.lemmas(false)).unwrap();
        proof.write(&board, meter, transcript).unwrap();
        text.extend(b"claim unsolvable\n");
        let record = serde_json::json!({"kind": "sokoban", "board": rows});
        let verdict = verify(&record, &mut Reader::plain(&text[..], Limits::none()));
        assert_eq!(verdict, Err(Flaw::CanBeLeft.into()));
    }
}
