//! One process that stays open and answers a line at a time.

use crate::{command, run};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

/// Sends each line only when the one before has been answered.
fn converse(verb: &str, lines: &[&str]) -> Vec<Value> {
    let mut command = command(&format!("{verb} - --json"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = child.stdout.take().unwrap();
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    let ask = |line: &&str| {
        input.write_all(format!("{line}\n").as_bytes()).unwrap();
        serde_json::from_str(&answers.recv_timeout(Duration::from_secs(60)).expect(line)).unwrap()
    };
    let records = lines.iter().map(ask).collect();
    drop(input);
    child.wait().unwrap();
    assert!(answers.recv().is_err());
    records
}

#[test]
fn records_links_and_ids_are_answered_as_they_arrive() {
    let sudoku = run("generate sudoku --level easy --seed 1 --json", "");
    let record = sudoku.records().remove(0);
    let lines = [
        sudoku.out.trim(),
        record["grid"].as_str().unwrap(),
        "https://puzz.link/p?slither/2/1/33",
        "SEND+MORE=MONEY",
        "queens:6",
        "1 2 3/4 0 6/7 5 8",
        "pysolfc:24",
    ];
    let kinds = [
        "sudoku",
        "sudoku",
        "slitherlink",
        "cryptarithm",
        "queens",
        "sliding",
        "klondike",
    ];
    for (verb, status) in [("solve", "solved"), ("hint", "hint"), ("grade", "graded")] {
        for first in 0..lines.len() {
            let second = (first + 1) % lines.len();
            let answers = converse(verb, &[lines[first], "no puzzle", "{\"torn", lines[second]]);
            let column =
                |key: &str| Value::from_iter(answers.iter().map(|answer| answer[key].clone()));
            assert_eq!(
                column("status"),
                json!([status, "error", "error", status]),
                "{verb} {}",
                lines[first]
            );
            assert_eq!(
                column("kind"),
                json!([kinds[first], null, null, kinds[second]])
            );
            assert_eq!(column("line"), json!([null, 2, 3, null]));
        }
    }
}

#[test]
fn the_bot_moves_for_a_field_without_a_goal() {
    let field =
        json!({"kind": "puyo", "field": ["RG....", "RRG..B"], "pairs": ["RY", "BB"]}).to_string();
    for answer in converse("hint", &[&field, &field]) {
        assert_eq!(
            (answer["move"].as_array().unwrap().len(), &answer["move"]),
            (2, &answer["moves"][0]["move"])
        );
    }
}

#[test]
fn a_board_that_comes_row_by_row_is_read_whole() {
    let boards = [
        ("1 2 3 0\n5 6 7 4\n", json!("D")),
        ("Pairs: RR\nGoal: chain=1\nRROOOO\n", json!([[1, 0]])),
        ("Goal: chain=1\nPairs: RR\nRROOOO\n", json!([[1, 0]])),
    ];
    for (board, solution) in boards {
        let mut child = command("solve - --json")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        for row in board.split_inclusive('\n') {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(row.as_bytes())
                .unwrap();
            std::thread::sleep(Duration::from_millis(200));
        }
        let answer: Value =
            serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(answer["solution"], solution, "{board}");
    }
}

#[test]
fn a_part_of_a_board_is_refused_in_a_dialogue() {
    let answers = converse("solve", &["queens:6", "Goal: chain=1", "3.3", "1 2 3 0"]);
    assert_eq!(
        Value::from_iter(answers.iter().map(|answer| answer["status"].clone())),
        json!(["solved", "error", "error", "error"])
    );
}
