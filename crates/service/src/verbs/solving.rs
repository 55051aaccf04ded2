//! The verbs that search for a solution, and what is made of their outcome.

use crate::{SolveOptions, Solved};
use std::time::Duration;
use tokeru_core::play::{Gesture, Play};
use tokeru_core::{Budget, Goal, InputError, Message, Metric, Outcome, Solve, Verdict};
use tokeru_core::{Certify, CertifyOptions, Transcript, unsupported};

pub(super) type Receive<'a> = &'a mut dyn FnMut(Solved);

/// The gestures that play a solution, or else what solving found.
pub(crate) type Steps = Result<Vec<Vec<Gesture>>, Box<Solved>>;

pub(super) fn engines<P: Solve>() -> Vec<&'static str> {
    P::ENGINES.iter().map(|(name, _)| *name).collect()
}

pub(crate) fn engine<P: Solve>(name: Option<&str>) -> Result<P::Engine, InputError> {
    let name = name.unwrap_or(P::ENGINES[0].0);
    let found = P::ENGINES.iter().find(|(known, _)| *known == name);
    let unknown = || {
        unsupported!(
            "unknown-engine",
            kind = P::KIND,
            name,
            known = engines::<P>().join(", ")
        )
    };
    found.map(|(_, engine)| *engine).ok_or_else(unknown)
}

pub(super) fn solve<P: Solve>(
    puzzle: &P,
    given: Option<&str>,
    options: &SolveOptions,
    budget: &Budget,
) -> Result<Solved, InputError> {
    if options.only_shortens {
        return optimise(puzzle, given, options, budget);
    }
    let engine = engine::<P>(options.engine.as_deref())?;
    solved_by(puzzle, options, budget, || {
        // A wrong solution is no start, and no reason to fail.
        if let (Goal::Optimal(metric), Some(given), None) = (options.goal, given, &options.engine)
            && !P::METRICS.is_empty()
            && let Ok(outcome) = puzzle.shorten(given, metric, true, budget)
        {
            return Ok(outcome);
        }
        Ok(puzzle.search(engine, options.goal, budget))
    })
}

fn optimise<P: Solve>(
    puzzle: &P,
    given: Option<&str>,
    options: &SolveOptions,
    budget: &Budget,
) -> Result<Solved, InputError> {
    tokeru_core::part::require_extras();
    let metric = match (options.goal, P::METRICS) {
        (_, []) => return Err(unsupported!("nothing-to-shorten", kind = P::KIND)),
        (Goal::Optimal(metric), known) if !known.contains(&metric) => {
            return Err(unsupported!(
                "no-such-measure",
                kind = P::KIND,
                metric = metric.name()
            ));
        }
        (Goal::Optimal(metric), _) | (_, &[metric, ..]) => metric,
    };
    let given = given.ok_or_else(|| unsupported!("no-solution-to-shorten"))?;
    let options = SolveOptions {
        goal: Goal::Optimal(metric),
        ..options.clone()
    };
    let solved = solved_by(puzzle, &options, budget, || {
        puzzle.shorten(given, metric, false, budget)
    })?;
    // No optimum was asked for, so none is left open.
    Ok(Solved {
        goal: Goal::First,
        ..solved
    })
}

pub(super) fn certify<P: Certify>(
    puzzle: &P,
    options: CertifyOptions,
    budget: &Budget,
    transcript: &mut Transcript,
) -> Result<Solved, InputError> {
    let goal = options.optimal.map_or(Goal::Uniqueness, Goal::Optimal);
    solved_by(puzzle, &goal.into(), budget, || {
        puzzle.certify(options, budget, transcript)
    })
}

/// Times a search, if the puzzle has what the options ask for.
fn solved_by<P: Solve>(
    puzzle: &P,
    options: &SolveOptions,
    budget: &Budget,
    search: impl FnOnce() -> Result<Outcome<P::Solution>, InputError>,
) -> Result<Solved, InputError> {
    if let Goal::Optimal(metric) = options.goal
        && !P::METRICS.contains(&metric)
    {
        return Err(unsupported!(
            "no-optimum",
            kind = P::KIND,
            metric = metric.name()
        ));
    }
    let start = budget.now();
    let outcome = search()?;
    let time = budget.now().saturating_sub(start + outcome.table_time);
    Ok(Solved {
        time,
        ..erased(puzzle, outcome, options)
    })
}

pub(super) fn solve_many<P: Solve>(
    puzzles: &[&P],
    goal: Goal,
    budget: &Budget,
    visit: Receive,
) -> bool {
    // The JavaScript package solves one puzzle a call, and leaves the kernels for batches out.
    if cfg!(tokeru_modules) {
        return false;
    }
    let Some(outcomes) = P::search_many(puzzles, goal, budget) else {
        return false;
    };
    let options = goal.into();
    for (outcome, puzzle) in outcomes.into_iter().zip(puzzles) {
        visit(erased(*puzzle, outcome, &options));
    }
    true
}

/// An outcome with all that only the puzzle's own type can say of it.
fn erased<P: Solve>(puzzle: &P, outcome: Outcome<P::Solution>, options: &SolveOptions) -> Solved {
    let metric = match options.goal {
        Goal::Optimal(metric) => Some(metric),
        _ => P::METRICS.first().copied(),
    };
    let solution = outcome.verdict.solution();
    let length =
        solution.and_then(|solution| puzzle.length(solution, metric.unwrap_or(Metric::Moves)));
    let presented = match &outcome.verdict {
        _ if !options.draws => None,
        Verdict::Ambiguous(one, other) => Some(puzzle.present(one, Some(other))),
        _ if options.is_for_print => {
            solution.map(|only| (puzzle.draw(Some(only)), Message::default()))
        }
        _ => solution.map(|only| puzzle.present(only, None)),
    };
    let (scene, caption) = presented.unzip();
    let obstacle = match outcome.verdict {
        Verdict::Unsolvable => puzzle.obstacle(),
        _ => None,
    };
    Solved {
        outcome: outcome.map(|solution| puzzle.answer(&solution)),
        length,
        time: Duration::ZERO,
        scene,
        caption: caption.into(),
        goal: options.goal,
        metric,
        obstacle,
    }
}

pub(super) fn steps<P: Play + Solve>(puzzle: &P, budget: &Budget) -> Steps {
    tokeru_core::part::require_extras();
    let outcome = puzzle.search(P::ENGINES[0].1, Goal::First, budget);
    match outcome.verdict.solution() {
        Some(solution) => Ok(puzzle.steps(solution)),
        None => Err(Box::new(erased(puzzle, outcome, &Goal::First.into()))),
    }
}
