//! What makes generated records fit for a data set.

use crate::called;
use serde_json::{Value, json};
use std::collections::HashSet;
use tokeru::service::Kind;

fn generated(order: Value) -> Vec<Value> {
    let answer = called("generate", order);
    answer["puzzles"].as_array().cloned().unwrap_or_default()
}

/// A small order of a kind, so that the tests are quick.
fn order(kind: &str, level: &str) -> Value {
    let size = match kind {
        "klondike" => json!("4x6"),
        "sliding" => json!(3),
        "cryptarithm" | "puyo" | "queens" | "sokoban" | "sudoku" => Value::Null,
        _ => json!(6),
    };
    json!({"kind": kind, "size": size, "level": level, "seed": 1})
}

#[test]
fn records_have_the_score_of_grading_and_levels_share_no_solution() {
    let generating = Kind::all()
        .iter()
        .filter(|kind| kind.generate_options().is_some());
    for kind in generating.map(|kind| kind.name()) {
        let records = ["easy", "medium"].map(|level| generated(order(kind, level)).pop());
        let [Some(easy), Some(medium)] = &records else {
            panic!("{kind} made {records:?}");
        };
        assert_ne!(easy["solution"], medium["solution"], "{kind}");
        for record in [easy, medium] {
            let grade = called("grade", json!({ "puzzle": record }));
            assert!(record["score"].is_f64(), "{record}");
            assert_eq!(record["score"], grade["score"], "{record}");
            assert_eq!(record["level"], grade["level"], "{record}");
        }
    }
}

#[test]
fn ids_tell_all_orders_apart() {
    let orders = [
        json!({"kind": "sudoku"}),
        json!({"kind": "sudoku", "seed": 1}),
        json!({"kind": "sudoku", "level": "easy"}),
        json!({"kind": "sudoku", "level": "medium"}),
        json!({"kind": "sudoku", "size": 6}),
        json!({"kind": "sudoku", "size": 6, "symmetry": "none"}),
        json!({"kind": "sudoku", "size": 6, "symmetry": "mirror"}),
        json!({"kind": "sudoku", "size": 6, "clues": 20}),
        json!({"kind": "sudoku", "size": 6, "box": "2x3"}),
        json!({"kind": "slitherlink", "size": 6}),
    ];
    let mut ids = HashSet::new();
    for mut order in orders {
        order["count"] = 2.into();
        for record in generated(order) {
            let id = record["id"].as_str().unwrap();
            assert!(id.starts_with(record["kind"].as_str().unwrap()));
            ids.insert(id.to_owned());
        }
    }
    assert_eq!(ids.len(), 20, "{ids:?}");
    assert!(ids.contains("sudoku-easy-0-1"));
}
