//! A player's unfinished work on a pencil puzzle, in records and in hints.

use crate::genres::examples;
use crate::{call, record_of};
use serde_json::{Value, json};
use tokeru::Budget;
use tokeru::service::{AnyPuzzle, Gesture, Session};

fn ask(route: &str, request: &Value) -> Value {
    call(route, request, &Budget::unlimited())
}

/// Writes a word in a part of a record's progress, at a row and a column that count from 1.
fn write(record: &mut Value, part: &str, cell: &Value, word: String) {
    let side = |index: usize| record["size"].get(index).unwrap_or(&record["size"]);
    let width = side(0).as_u64().unwrap() as usize - usize::from(part == "across");
    let height = side(1).as_u64().unwrap() as usize - usize::from(part == "down");
    let rows = &mut record["progress"][part];
    if rows.is_null() {
        *rows = json!(vec![vec!["."; width].join(" "); height]);
    }
    let [row, column] = ["row", "column"].map(|key| cell[key].as_u64().unwrap() as usize - 1);
    let mut words = Vec::from_iter(rows[row].as_str().unwrap().split(' '));
    words[column] = &word;
    rows[row] = words.join(" ").into();
}

fn apply(record: &mut Value, mark: &Value) {
    let value = mark["value"].to_string();
    if let Some([one, other]) = mark["between"].as_array().map(Vec::as_slice) {
        let is_across = one["row"] == other["row"];
        write(
            record,
            if is_across { "across" } else { "down" },
            one,
            value,
        );
    } else if let Some(notes) = mark["notes"].as_array() {
        let notes = Vec::from_iter(notes.iter().map(Value::to_string));
        write(record, "notes", &mark["cell"], notes.join(","));
    } else {
        write(record, "cells", &mark["cell"], value);
    }
}

#[test]
fn the_marks_of_hints_finish_each_example_and_survive_each_format() {
    let budget = Budget::unlimited();
    for (kind, example) in examples() {
        let mut record = record_of(&example);
        for step in 0.. {
            let hint = ask("hint", &json!({"puzzle": record}));
            if hint["status"] == "solved" {
                break;
            }
            assert!(hint["status"] == "hint" && step < 500, "{record}: {hint}");
            for mark in hint["marks"].as_array().unwrap() {
                apply(&mut record, mark);
            }
            let puzzle: AnyPuzzle = record.to_string().parse().unwrap();
            assert_eq!(record_of(&puzzle)["progress"], record["progress"]);
            let text: AnyPuzzle = puzzle.write("text").unwrap().parse().unwrap();
            assert_eq!(record_of(&text), record_of(&puzzle));
        }
        let puzzle: AnyPuzzle = record.to_string().parse().unwrap();
        let judgement = example.check(&record.to_string(), &budget).unwrap();
        assert!(judgement.is_correct(), "{record}");
        let view = Session::play(&puzzle).act(&Gesture::Look, &budget).unwrap();
        assert!(view.is_finished, "{record}");
        assert_ne!(json!(puzzle.draw()), json!(example.draw()), "{record}");
        assert!(puzzle.left_out("text").is_empty());
        if kind.formats().contains(&"puzzlink") {
            let lost = |puzzle: &AnyPuzzle| puzzle.left_out("puzzlink").len();
            assert_eq!(lost(&puzzle), lost(&example) + 1, "{record}");
        }
    }
}

#[test]
fn progress_may_have_the_shape_of_a_solution() {
    for (_, example) in examples() {
        let mut record = record_of(&example);
        record["progress"] = ask("solve", &json!({"puzzle": record}))["solution"].take();
        let puzzle: AnyPuzzle = record.to_string().parse().unwrap();
        let stored = record_of(&puzzle);
        assert!(stored["progress"].is_object(), "{stored}");
        let verdict = ask("check", &json!({"puzzle": example, "answer": stored}));
        assert_eq!(verdict["status"], "correct", "{stored}");
    }
    let half = r#"{"kind": "futoshiki", "size": 2, "progress": [[1, 0], [0, 0]]}"#;
    let stored = record_of(&half.parse().unwrap());
    assert_eq!(stored["progress"], json!({"cells": ["1 .", ". ."]}));
}

#[test]
fn bad_progress_is_refused_at_its_place() {
    let error = |text: &str| text.parse::<AnyPuzzle>().unwrap_err().to_string();
    for (kind, progress, expected) in [
        (
            "futoshiki",
            json!({"cells": [". .", ". 3"]}),
            "row 2, column 2",
        ),
        (
            "futoshiki",
            json!({"notes": [". 1,0", ". ."]}),
            "row 1, column 2",
        ),
        ("futoshiki", json!([[1, 7], [0, 0]]), "from 0 to 2"),
        ("futoshiki", json!({"cells": [". ."]}), "2 wide and 2 high"),
        (
            "futoshiki",
            json!({"across": ["1", "."]}),
            "has cells, notes",
        ),
        ("futoshiki", json!({"cells": 1}), "a list of strings"),
        ("futoshiki", json!(5), "\"progress\""),
        ("masyu", json!({"down": [". 2"]}), "and row 2, column 2"),
        ("masyu", json!(["20", "00"]), "goes on in the next"),
    ] {
        let pearls = ["..", ".."];
        let record = json!({"kind": kind, "size": 2, "pearls": pearls, "progress": progress});
        let error = error(&record.to_string());
        assert!(error.contains(expected), "{record}: {error}");
    }
    let error = error("futoshiki 2x2\n. .\n. .\nprogress:\n. .\n. x\n");
    assert!(error.contains("line 6, column 3"), "{error}");
}

#[test]
fn each_stage_of_a_hint_tells_more() {
    for (kind, example) in examples() {
        let hint = |stage: Value| ask("hint", &json!({"puzzle": example, "stage": stage}));
        let [look, idea, whole] = [1, 2, 3].map(|stage| hint(json!(stage)));
        assert!(look["stages"]["idea"].is_null(), "{kind:?}");
        assert_eq!(idea["stages"]["idea"], whole["stages"]["idea"]);
        assert!(idea["marks"].is_null() && idea["stages"]["move"].is_null());
        assert!(whole["stages"]["move"].is_string(), "{kind:?}");
        assert_eq!(hint(Value::Null)["text"], whole["text"]);
        assert_eq!(hint(json!(4))["status"], "error");
    }
}
