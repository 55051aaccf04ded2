//! The puzzles of a benchmark, with the answers on record.

use crate::console::Failure;
use serde_json::Value;
use std::fs::File;
use std::path::PathBuf;
use tokeru_service::{Loaded, input};
use tokeru_core::json::{self, Record};

pub struct Case {
    pub puzzle: Box<dyn Loaded>,
    expect: Value,
}

pub struct Corpus {
    pub cases: Vec<Case>,
}

impl Corpus {
    pub fn read(paths: &[PathBuf], skip: &[String]) -> Result<Self, Failure> {
        let mut cases = Vec::new();
        for path in paths {
            let file = File::open(path).map_err(|error| Failure::of(path, error))?;
            let text = input::whole_text(file).map_err(|error| Failure::of(path, error))?;
            let mut records = json::records(
                if json::holds_records(&text) {
                    &text
                } else {
                    ""
                },
                1,
            )
            .flatten();
            for item in input::read_text(&text, &input::Options::default()) {
                let expect = records
                    .next()
                    .and_then(|mut found| found.record.remove("expect"))
                    .unwrap_or_default();
                cases.push(Case {
                    puzzle: item.map_err(|bad| Failure::of(path, bad.error))?,
                    expect,
                });
            }
        }
        for id in skip {
            if cases
                .extract_if(.., |case| case.puzzle.label().id().as_ref() == Some(id))
                .count()
                == 0
            {
                return Err(Failure::new(format!(
                    "the corpus has no puzzle with the id {id:?}"
                )));
            }
        }
        Ok(Self { cases })
    }

    /// The number of results that contradict what their case expects.
    pub fn contradictions(&self, results: &[Record]) -> usize {
        let contradicts = |(case, result): &(&Case, &Record)| {
            let field = |key: &str| result.get(key).unwrap_or(&Value::Null);
            let solutions = case.expect["solutions"].as_u64();
            let solvable = case.expect["solvable"]
                .as_bool()
                .or(solutions.map(|solutions| solutions > 0));
            match field("status").as_str() {
                Some("solved") => {
                    let unique = field("unique").as_bool().zip(solutions);
                    solvable == Some(false)
                        || unique.is_some_and(|(unique, solutions)| unique != (solutions == 1))
                }
                Some("unsolvable") => solvable == Some(true),
                Some("counted") => case
                    .expect
                    .get("count")
                    .is_some_and(|count| count != field("count")),
                _ => false,
            }
        };
        self.cases.iter().zip(results).filter(contradicts).count()
    }
}
