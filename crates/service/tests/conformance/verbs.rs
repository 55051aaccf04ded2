//! Formats, generators and budgets.

use crate::load;
use serde_json::{Value, json};
use tokeru_service::input::{Options, read_text};
use tokeru_service::{Kind, Loaded, Request, SolveOptions, Verb, catalog};
use tokeru_core::json::Record;
use tokeru_core::{Budget, Cancel, Cause, Goal, Level, Order};

/// A few easy puzzles of each kind that has a generator.
fn generated() -> Vec<(&'static dyn Kind, Box<dyn Loaded>)> {
    let made = |kind: &'static dyn Kind| {
        let plans = kind
            .plans(&Order {
                level: Some(Level::Easy),
                ..Order::default()
            })
            .unwrap();
        (0..3).map(move |unit| (kind, plans[0].make(5, unit, &Budget::unlimited()).unwrap()))
    };
    catalog::KINDS
        .iter()
        .copied()
        .filter(|kind| kind.generates())
        .flat_map(made)
        .collect()
}

/// The result record, or `None` if the kind lacks the verb.
fn apply(puzzle: &dyn Loaded, verb: Verb, budget: Budget) -> Option<Value> {
    match puzzle.run(&Request {
        verb,
        budget,
        pictures: true,
    }) {
        Err(error) if error.cause() == Cause::Unsupported => None,
        report => Some(report.unwrap().fields.into()),
    }
}

fn solving(engine: Option<&str>) -> Verb {
    Verb::Solve(SolveOptions {
        goal: Goal::Uniqueness,
        engine: engine.map(str::to_owned),
        for_print: false,
    })
}

fn record_of(puzzle: &dyn Loaded) -> Record {
    serde_json::from_str(&puzzle.write("jsonl").unwrap()).unwrap()
}

#[test]
fn generated_puzzles_are_solved_checked_graded_and_hinted() {
    for (kind, puzzle) in generated() {
        let (record, ask) = (record_of(&*puzzle), |verb| {
            apply(&*puzzle, verb, Budget::unlimited())
        });
        let solved = ask(solving(None)).unwrap();
        for solution in [&solved["solution"], &record["solution"]] {
            let answer = json!({"kind": kind.name(), "solution": solution}).to_string();
            assert_eq!(
                ask(Verb::Check(answer)).unwrap()["status"],
                "correct",
                "{record:?}"
            );
        }
        assert_eq!(ask(Verb::Grade).unwrap()["level"], "easy", "{record:?}");
        assert_eq!(
            ask(Verb::Hint { is_fair: false }).unwrap()["status"],
            "hint",
            "{record:?}"
        );
        if let Some(counted) = ask(Verb::Count) {
            assert_eq!(
                (&counted["count"], &solved["unique"]),
                (&json!(1), &json!(true)),
                "{record:?}"
            );
            assert_eq!(
                ask(Verb::List).unwrap()["solutions"],
                json!([solved["solution"]]),
                "{record:?}"
            );
        }
    }
}

#[test]
fn every_format_is_read_back_without_being_named() {
    for (kind, puzzle) in generated() {
        assert_eq!(
            record_of(&*load(kind, &record_of(&*puzzle))),
            record_of(&*puzzle)
        );
        // A layout says only where the clues are.
        for format in kind.formats().iter().filter(|&&format| format != "layout") {
            let text = match puzzle.write(format) {
                Err(error) if error.cause() == Cause::Unsupported => continue,
                text => text.unwrap(),
            };
            let read = read_text(&text, &Options::default()).pop().unwrap();
            let read = read.unwrap_or_else(|bad| panic!("{}\n{text}", bad.error));
            assert_eq!(read.kind(), kind.name(), "{text}");
            // Some links have no place for a goal, but must keep what they do hold.
            assert!(
                read.identity() == puzzle.identity() || read.write(format).unwrap() == text,
                "{text}"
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
        let engines = kind.engines().into_iter().map(Some).map(solving);
        for verb in engines.chain([
            Verb::Count,
            Verb::List,
            Verb::Grade,
            Verb::Explain,
            Verb::Hint { is_fair: false },
        ]) {
            for result in budgets
                .iter()
                .filter_map(|budget| apply(&*puzzle, verb.clone(), budget.clone()))
            {
                assert_eq!(result["status"], "unknown", "{} {verb:?}", kind.name());
            }
        }
    }
}

#[test]
fn an_explanation_starts_with_the_hint_and_ends_in_the_solution() {
    for (kind, puzzle) in generated() {
        let Some(told) = apply(&*puzzle, Verb::Explain, Budget::unlimited()) else {
            continue;
        };
        let (steps, hint) = (
            told["steps"].as_array().unwrap(),
            apply(&*puzzle, Verb::Hint { is_fair: false }, Budget::unlimited()),
        );
        assert!(
            hint.unwrap()
                .to_string()
                .contains(&steps[0]["reason"].to_string()),
            "{}",
            kind.name()
        );
        let (solution, cells) = (
            &told["solution"],
            steps
                .iter()
                .filter_map(|step| step["cells"].as_array())
                .flatten(),
        );
        let at = |value: &Value| value.as_u64().unwrap() as usize;
        match kind.name() {
            "cryptarithm" => assert_eq!(
                Value::from_iter(
                    steps
                        .iter()
                        .map(|step| (step["letter"].as_str().unwrap(), step["digit"].clone()))
                ),
                *solution
            ),
            "queens" => assert!(
                steps
                    .iter()
                    .all(|step| solution[at(&step["square"][0])] == step["square"][1])
            ),
            "nonogram" => {
                let sign = |cell: &Value| {
                    solution[at(&cell[0])].as_str().unwrap()[at(&cell[1])..][..1].to_owned()
                };
                assert!(cells.clone().all(|cell| cell[2] == sign(cell)));
                assert_eq!(
                    cells.count(),
                    solution.as_array().unwrap().len() * solution[0].as_str().unwrap().len()
                );
            }
            _ => {}
        }
    }
}
