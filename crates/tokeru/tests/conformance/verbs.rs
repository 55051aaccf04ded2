//! Formats, generators and budgets.

use crate::record_of;
use serde_json::{Value, json};
use std::ops::ControlFlow;
use tokeru::common::{Advice, Answer, Spec, Unanswered};
use tokeru::service::{AnyPuzzle, Kind, SolveOptions};
use tokeru::{Budget, Cancel, Cause, Goal, Level, Verdict};

fn easy() -> Spec {
    Spec::default().with_level(Level::Easy)
}

fn makers() -> impl Iterator<Item = Kind> {
    Kind::all()
        .iter()
        .copied()
        .filter(|kind| kind.generate_options().is_some())
}

/// A few easy puzzles of each kind that has a generator.
pub fn generated() -> Vec<(Kind, AnyPuzzle)> {
    let mut all = Vec::new();
    for kind in makers() {
        let made = kind
            .generate(&easy(), 5, 3)
            .unwrap()
            .collect(&Budget::unlimited());
        all.extend(made.unwrap().into_iter().map(|puzzle| (kind, puzzle)));
    }
    all
}

fn verdict(puzzle: &AnyPuzzle) -> Verdict<Answer> {
    let solved = puzzle.solve(&SolveOptions::default(), &Budget::unlimited());
    solved.unwrap().outcome.verdict
}

/// The result, or `None` if the kind lacks the verb.
fn if_offered<T>(result: Result<T, Unanswered>) -> Option<Result<T, Unanswered>> {
    match result {
        Err(Unanswered::BadInput(error)) if error.cause() == Cause::Unsupported => None,
        result => Some(result),
    }
}

#[test]
fn generated_puzzles_are_solved_checked_graded_and_hinted() {
    let budget = Budget::unlimited();
    for (kind, puzzle) in generated() {
        let verdict = verdict(&puzzle);
        let found = verdict.solution().unwrap();
        for solution in [&json!(found), &record_of(&puzzle)["solution"]] {
            let answer = json!({"kind": kind.name(), "solution": solution}).to_string();
            assert!(
                puzzle.check(&answer, &budget).unwrap().is_correct(),
                "{puzzle:?}"
            );
        }
        assert_eq!(
            puzzle.grade(&budget).unwrap().level,
            Level::Easy,
            "{puzzle:?}"
        );
        assert_eq!(
            puzzle.hint(&budget).unwrap().advice,
            Advice::Step,
            "{puzzle:?}"
        );
        let Some(counted) = if_offered(puzzle.count(&budget).map_err(Into::into)) else {
            continue;
        };
        assert_eq!(counted.unwrap().tally.count, 1u8.into(), "{puzzle:?}");
        assert!(matches!(verdict, Verdict::Unique(_)), "{puzzle:?}");
        let mut listed = Vec::new();
        let visit = |solution| {
            listed.push(solution);
            ControlFlow::Continue(())
        };
        puzzle.for_each_solution(&budget, visit).unwrap();
        assert_eq!(listed, std::slice::from_ref(found), "{puzzle:?}");
    }
}

/// Whether generating with the seed of `generated` would take `puzzle` for a repeat of `original`.
fn is_repeat(kind: Kind, puzzle: &AnyPuzzle, original: &AnyPuzzle) -> bool {
    let mut batch = kind.generate(&easy(), 5, 3).unwrap();
    batch.exclude(puzzle);
    let others = batch.collect(&Budget::unlimited()).unwrap();
    others
        .iter()
        .all(|other| other.label().id() != original.label().id())
}

#[test]
fn every_format_is_read_back_without_being_named() {
    for (kind, puzzle) in generated() {
        let again: AnyPuzzle = puzzle.write("jsonl").unwrap().parse().unwrap();
        assert_eq!(record_of(&again), record_of(&puzzle));
        // A layout says only where the clues are.
        for format in kind.formats().iter().filter(|&&format| format != "layout") {
            let text = match puzzle.write(format) {
                Err(error) if error.cause() == Cause::Unsupported => continue,
                text => text.unwrap(),
            };
            let read: AnyPuzzle = text
                .parse()
                .unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(read.kind(), kind.name(), "{text}");
            // A cell that has one candidate left is read as a given, so only the solution must
            // stay.
            if ["pencilmarks", "sukaku"].contains(format) {
                let verdict = |puzzle: &AnyPuzzle| {
                    let solved = puzzle.solve(&Goal::Uniqueness.into(), &Budget::unlimited());
                    solved.unwrap().outcome.verdict
                };
                assert_eq!(verdict(&read), verdict(&puzzle), "{text}");
                continue;
            }
            // Some links have no place for a goal, but must keep what they do hold.
            assert!(
                read.write(format).unwrap() == text || is_repeat(kind, &read, &puzzle),
                "{text}"
            );
        }
    }
}

#[test]
fn a_batch_is_the_same_on_any_threads_and_leaves_out_what_is_excluded() {
    for (kind, first) in generated().into_iter().step_by(3) {
        let batch = kind.generate(&easy(), 5, 3).unwrap();
        let made = batch.collect(&Budget::unlimited().with_threads(3)).unwrap();
        assert_eq!(record_of(&made[0]), record_of(&first));
        assert!(is_repeat(kind, &first, &first), "{kind:?}");
        assert!(!is_repeat(kind, &made[1], &first), "{kind:?}");
    }
}

#[test]
fn an_option_that_a_kind_does_not_declare_is_refused() {
    for kind in makers() {
        let error = kind
            .generate(&easy().with_option("wings", 2), 0, 1)
            .err()
            .unwrap();
        assert_eq!(error.message(), format!("{kind:?} has no option \"wings\""));
        for option in kind.generate_options().unwrap() {
            let mistyped = easy().with_option(option.key, json!({}));
            assert!(
                kind.generate(&mistyped, 0, 1).is_err(),
                "{kind:?} {}",
                option.key
            );
        }
    }
}

#[test]
fn a_spent_budget_gives_unknown() {
    let cancel = Cancel::new();
    cancel.cancel();
    let budgets = [
        Budget::unlimited().with_time(Default::default()),
        Budget::unlimited().with_cancel(cancel),
    ];
    for (kind, puzzle) in generated() {
        for budget in &budgets {
            let trials = puzzle
                .compare(&[], Goal::Uniqueness, &budget.clone().with_nodes(1 << 40))
                .unwrap()
                .trials;
            assert_eq!(trials.len(), kind.engines().len());
            for trial in trials {
                assert_eq!(
                    trial.solved.outcome.verdict,
                    Verdict::Unknown,
                    "{kind:?} {}",
                    trial.engine
                );
            }
            let count = puzzle.count(budget).map_err(Unanswered::from);
            let results = [
                count.and_then(|counted| {
                    counted
                        .tally
                        .limit
                        .map_or(Ok(()), |limit| Err(limit.into()))
                }),
                puzzle.for_each_solution(budget, |_| ControlFlow::Continue(())),
                puzzle.grade(budget).map(drop),
                puzzle.explain(budget).map(drop),
                puzzle.hint(budget).map(drop),
            ];
            for result in results.into_iter().filter_map(if_offered) {
                assert!(
                    matches!(result, Err(Unanswered::Stopped(_))),
                    "{kind:?} {result:?}"
                );
            }
        }
    }
}

#[test]
fn an_explanation_starts_with_the_hint_and_ends_in_the_solution() {
    let budget = Budget::unlimited();
    for (kind, puzzle) in generated() {
        let Some(steps) = if_offered(puzzle.explain(&budget)) else {
            continue;
        };
        let steps = steps.unwrap();
        let hint = puzzle.hint(&budget).unwrap();
        assert_eq!(json!(hint.reason), json!(steps[0].reason), "{kind:?}");
        assert!(
            steps[0].at.iter().all(|cell| hint.at.contains(cell)),
            "{kind:?}"
        );
        let solution = json!(verdict(&puzzle).solution());
        let steps = Vec::from_iter(steps.iter().map(|step| json!(step)));
        let at = |value: &Value| value.as_u64().unwrap() as usize;
        match kind.name() {
            "cryptarithm" => {
                let digits = steps
                    .iter()
                    .map(|step| (step["letter"].as_str().unwrap(), step["digit"].clone()));
                assert_eq!(Value::from_iter(digits), solution);
            }
            "queens" => {
                for step in &steps {
                    assert_eq!(solution[at(&step["square"][0])], step["square"][1]);
                    assert_eq!(at(&step["at"][0]["row"]), at(&step["square"][0]) + 1);
                }
            }
            "nonogram" => {
                let cells = steps
                    .iter()
                    .flat_map(|step| step["cells"].as_array().unwrap());
                let row = |index: usize| solution[index].as_str().unwrap();
                assert!(
                    cells
                        .clone()
                        .all(|cell| cell[2] == row(at(&cell[0]))[at(&cell[1])..][..1])
                );
                assert_eq!(
                    cells.count(),
                    solution.as_array().unwrap().len() * row(0).len()
                );
            }
            _ => {}
        }
    }
}
