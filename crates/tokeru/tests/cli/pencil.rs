//! A setter and a player with a pencil puzzle.

use crate::run;
use serde_json::{Value, json};

fn only_record(arguments: &str, input: impl ToString) -> Value {
    run(arguments, input.to_string()).records().remove(0)
}

#[test]
fn a_draft_is_repaired_and_its_spare_clues_are_spare() {
    let report = only_record("assist examples/pencil/draft.txt --json", "");
    assert_eq!(report["status"], "ambiguous");
    assert_ne!(report["open_regions"], json!([]));
    let repaired = &report["repair"]["puzzle"];
    assert_eq!(only_record("solve - --json", repaired)["unique"], true);

    let full = "futoshiki\n1 2\n2 .\nless:\nr1c1 < r1c2";
    let spare = only_record("assist - --json", full);
    assert_eq!(spare["redundant"].as_array().unwrap().len(), 4);
    let bare = only_record("assist - --json", "futoshiki\n1 .\n. .");
    assert_eq!(bare["redundant"], json!([]));
}

#[test]
fn a_draft_without_a_solution_has_its_conflict_named() {
    let ran = run("assist - --json", "futoshiki\n. . .\n2 . 2\n. . .");
    let report = ran.records().remove(0);
    assert_eq!((ran.status, &report["status"]), (1, &json!("unsolvable")));
    assert_eq!(report["conflict"].as_array().unwrap().len(), 1);
    assert_eq!(report["conflict"][0]["rule"], "row");
    assert_eq!(report["conflict"][0]["at"][0]["row"], 2);
    assert_eq!(
        only_record("solve - --json", &report["repair"]["puzzle"])["unique"],
        true
    );
}

#[test]
fn the_marks_of_hints_finish_a_generated_puzzle() {
    let mut record = only_record(
        "generate hitori --size 5x5 --level medium --seed 3 --json",
        "",
    );
    let mut cells = vec![vec![".".to_owned(); 5]; 5];
    loop {
        let rows = Vec::from_iter(cells.iter().map(|row| row.join(" ")));
        record["progress"] = json!({ "cells": rows });
        let hint = only_record("hint - --json", &record);
        if hint["status"] != "hint" {
            assert_eq!(hint["status"], "solved");
            break;
        }
        for mark in hint["marks"].as_array().unwrap() {
            let [row, column] =
                ["row", "column"].map(|key| mark["cell"][key].as_u64().unwrap() as usize - 1);
            assert_eq!(cells[row][column], ".");
            cells[row][column] = mark["value"].to_string();
        }
    }
    let shading = |row: &Vec<String>| row.concat().replace('1', "#").replace('0', ".");
    assert_eq!(
        json!(Vec::from_iter(cells.iter().map(shading))),
        record["solution"]
    );
}

#[test]
fn every_kind_gives_its_hints_in_stages_that_do_not_give_the_move_away() {
    for kind in tokeru::service::Kind::all() {
        let Some(example) = kind.examples(Default::default()).into_iter().next() else {
            continue;
        };
        let record = example.write("jsonl").unwrap();
        let whole = only_record("hint - --json", &record);
        if kind.name() == "puyo-replay" {
            continue;
        }
        for stage in ["look", "idea", "move"] {
            let sentence = whole["stages"][stage].as_str().unwrap_or("");
            assert!(sentence.ends_with('.'), "{kind:?}: {whole}");
        }
        let first = only_record("hint - --json --stage 1", &record);
        assert_eq!(first["stages"]["look"], whole["stages"]["look"]);
        assert_eq!(
            (&first["stages"]["move"], &first["at"]),
            (&Value::Null, &json!([]))
        );
    }
}
