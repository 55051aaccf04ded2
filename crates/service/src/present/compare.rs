//! The report of `compare`.

use super::solve::{SolveKeys, seconds};
use crate::{Comparison, Trial};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::{Language, Message, Report, Status, message};
use tokeru_render::terminal;

/// The keys of `compare`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Engines {
    /// The result of each engine, without its solution.
    engines: Vec<EngineKeys>,
}

#[derive(Serialize, JsonSchema)]
struct EngineKeys {
    /// The engine's name.
    engine: String,
    /// `solved`, `unsolvable` or `unknown`.
    status: &'static str,
    #[serde(flatten)]
    keys: SolveKeys,
}

fn engine_keys(Trial { engine, solved }: &Trial) -> EngineKeys {
    let mut keys = solved.keys();
    keys.other_solution = None;
    EngineKeys {
        engine: engine.clone(),
        status: solved.word(),
        keys,
    }
}

fn row(Trial { engine, solved }: &Trial) -> [Message; 6] {
    let outcome = &solved.outcome;
    let result = match (solved.word(), outcome.limit) {
        _ if solved.is_optimal() => message!("engine-result", result = "optimal"),
        ("unknown", Some(limit)) => message!("engine-stopped", limit = limit.name()),
        (result, _) => message!("engine-result", result),
    };
    let or_dash = |figure: Option<u64>| figure.map_or_else(|| "-".into(), Message::from);
    let memory = (outcome.memory > 0).then_some(outcome.memory as u64);
    [
        engine.into(),
        result,
        outcome.nodes.into(),
        format!("{:.6}", seconds(solved.time)).into(),
        or_dash(memory),
        or_dash(solved.length),
    ]
}

impl Comparison {
    /// The report. Its table is laid out in a language.
    #[doc(hidden)]
    pub fn report(&self, language: Language) -> Report {
        let header = ["engine", "result", "nodes", "seconds", "bytes", "length"]
            .map(|column| message!("engine-column", column));
        let rows = [header].into_iter().chain(self.trials.iter().map(row));
        let rows = rows.map(|row| Vec::from(row.map(|cell| cell.text(language))));
        let table = terminal::table(&Vec::from_iter(rows));
        // An engine that runs out is a result of the comparison. Only a puzzle that none decides is
        // undecided.
        let has = |word| self.trials.iter().any(|trial| trial.solved.word() == word);
        let (status, word) = if has("solved") {
            (Status::Done, "solved")
        } else if has("unsolvable") {
            (Status::Refuted, "unsolvable")
        } else {
            (Status::Undecided, "unknown")
        };
        let engines = self.trials.iter().map(engine_keys).collect();
        Report::new(status, word, table.into()).with(Engines { engines })
    }
}
