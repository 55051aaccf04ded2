//! The report of `check`.

use crate::format::{answer, record};
use crate::{Fault, Slitherlink, draw};
use serde_json::{Value, json};
use tokeru_core::{Budget, Check, InputError, Report, Status, counted, listed};

fn fault_value(fault: &Fault) -> Value {
    let mut value = match fault {
        Fault::Clue { cell, clue, lines } => {
            json!({"rule": "clue", "cell": record::cell(*cell), "clue": clue, "lines": lines})
        }
        Fault::Branch(dot) => json!({"rule": "branch", "dot": record::dot(*dot)}),
        Fault::LooseEnd(dot) => json!({"rule": "loose-end", "dot": record::dot(*dot)}),
        Fault::ExtraLoop(edges) => {
            json!({"rule": "extra-loop", "edges": Value::from_iter(edges.iter().copied().map(record::edge))})
        }
        Fault::NoLoop => json!({"rule": "no-loop"}),
    };
    value["message"] = fault.to_string().into();
    value
}

impl Check for Slitherlink {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let drawing = answer::read(self, answer)?;
        let faults = self.check(&drawing)?;
        let report = if faults.is_empty() {
            Report::new(
                Status::Done,
                "correct",
                "Correct: one loop that meets every clue.",
            )
        } else {
            Report::new(
                Status::Refuted,
                "wrong",
                format!(
                    "Wrong: {}.{}",
                    counted(faults.len(), "fault"),
                    listed(&faults)
                ),
            )
        };
        let values = Value::from_iter(faults.iter().map(fault_value));
        Ok(report
            .with("faults", values)
            .showing(draw::faults(self, &drawing, &faults)))
    }
}
