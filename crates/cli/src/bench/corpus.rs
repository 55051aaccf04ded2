//! The puzzles of a benchmark, with the answers on record.

use crate::failure::Failure;
use crate::sources;
use serde::Deserialize;
use serde_json::Value;
use std::fs::File;
use std::path::{Path, PathBuf};
use tokeru_core::{Limit, json, message};
use tokeru_service::AnyPuzzle;
use tokeru_service::input::{self, ReadOptions};

/// What a benchmark needs of a record that the measured process printed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Printed {
    status: String,
    unique: Option<bool>,
    /// A number, or a string if it is large. So are the nodes.
    count: Value,
    pub nodes: Value,
    pub limit: Option<Limit>,
    pub seconds: Option<f64>,
}

pub struct Case {
    pub puzzle: AnyPuzzle,
    /// The `expect` of its record, in which a user may have put any JSON.
    expect: Value,
}

impl Case {
    fn is_contradicted_by(&self, result: &Printed) -> bool {
        let solutions = self.expect["solutions"].as_u64();
        let solvable = self.expect["solvable"]
            .as_bool()
            .or(solutions.map(|count| count > 0));
        match result.status.as_str() {
            "solved" if solvable == Some(false) => true,
            "solved" => match (result.unique, solutions) {
                (Some(is_unique), Some(solutions)) => is_unique != (solutions == 1),
                _ => false,
            },
            "unsolvable" => solvable == Some(true),
            "counted" => self
                .expect
                .get("count")
                .is_some_and(|count| *count != result.count),
            _ => false,
        }
    }
}

fn read_cases(path: &Path) -> Result<Vec<Case>, Failure> {
    let file = File::open(path).map_err(|error| Failure::io(path, error))?;
    let text = input::whole_text(file).map_err(|error| Failure::of(path, error))?;
    let records = if json::holds_records(&text) {
        &text
    } else {
        ""
    };
    let mut records = json::records(records, 1).flatten();
    let mut cases = Vec::new();
    let options = sources::options_for(path, &ReadOptions::default());
    for item in input::read_text(&text, &options) {
        let expect = records
            .next()
            .and_then(|mut found| found.record.remove("expect"));
        cases.push(Case {
            puzzle: item.map_err(|bad| Failure::of(path, bad.error))?,
            expect: expect.unwrap_or_default(),
        });
    }
    Ok(cases)
}

pub struct Corpus {
    pub cases: Vec<Case>,
}

impl Corpus {
    pub fn read(paths: &[PathBuf], skip: &[String]) -> Result<Self, Failure> {
        let mut cases = Vec::new();
        for path in paths {
            cases.extend(read_cases(path)?);
        }
        for id in skip {
            let before = cases.len();
            cases.retain(|case| case.puzzle.label().id().as_ref() != Some(id));
            if cases.len() == before {
                return Err(message!("no-such-id", id = format!("{id:?}")).into());
            }
        }
        Ok(Self { cases })
    }

    /// The number of results that contradict what their case expects.
    pub fn contradictions(&self, results: &[Printed]) -> usize {
        let pairs = self.cases.iter().zip(results);
        pairs
            .filter(|(case, result)| case.is_contradicted_by(result))
            .count()
    }
}
