//! Which puzzles a command gets, and what it does with the answers and solutions in them.

use crate::{command, run};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

fn queens(answer: Value) -> Value {
    json!({"kind": "queens", "n": 4, "answer": answer})
}

/// Sends each line only once the one before has been answered.
fn dialogue(arguments: &str, questions: &[String]) -> Vec<String> {
    let mut command = command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut answers = Vec::new();
    for question in questions {
        input.write_all(format!("{question}\n").as_bytes()).unwrap();
        answers.push(output.next().unwrap().unwrap());
    }
    drop(input);
    child.wait().unwrap();
    answers
}

#[test]
fn a_pipe_of_ids_and_equations_is_a_dialogue() {
    let questions = ["queens:6", "SEND+MORE=MONEY", "2x1t0:33"].map(String::from);
    let answers = dialogue("count - -q", &questions);
    assert_eq!(answers, ["4 counted", "1 counted", "1 counted"]);
}

#[test]
fn a_redirected_file_is_read_whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "queens:6\n#####\n#@$.#\n#####\n").unwrap();
    let mut command = command("solve - -q");
    let output = command.stdin(file.reopen().unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 2);
}

#[test]
fn each_record_is_judged_by_its_own_answer() {
    let input = lines(&[
        queens(json!([1, 3, 0, 2])),
        queens(json!("[2,0,3,1]")),
        queens(json!([0, 1, 2, 3])),
        queens(json!("examples/queens/nauck.txt")),
        queens(Value::Null),
        json!({"kind": "queens", "id": "bare", "n": 4}),
    ])
    .repeat(50);
    let expected = ["correct", "correct", "wrong", "wrong", "wrong", "error"].repeat(50);
    let ran = run("check - --json --jobs 3", &input);
    assert_eq!((ran.status, ran.column("status")), (2, json!(expected)));
    assert_eq!(ran.records()[3]["faults"][0]["rule"], "malformed");
    assert_eq!(ran.records()[5]["id"], "bare");
    assert!(run("check - -q", &input).out.lines().eq(expected));
    assert_eq!(run("check - --select 3", &input).status, 1);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, lines(&[queens(json!([1, 3, 0, 2]))])).unwrap();
    let twice = format!("check -q '{0}' '{0}'", file.path().display());
    assert_eq!(run(&twice, "").out, "correct\ncorrect\n");
}

#[test]
fn answers_are_judged_as_they_arrive() {
    let questions = [json!([1, 3, 0, 2]), json!([])].map(|answer| queens(answer).to_string());
    assert_eq!(dialogue("check - -q", &questions), ["correct", "wrong"]);
    assert!(dialogue("check - --json", &questions)[1].contains("\"wrong\""));
}

#[test]
fn every_kind_takes_its_own_solution_as_an_argument() {
    let small = |kind| format!("crates/tokeru/tests/released/files/{kind}/small.jsonl");
    let kinds = tokeru_service::Kind::all().iter();
    let mut inputs = Vec::from_iter(kinds.map(|kind| small(kind.name())));
    inputs.retain(|input| std::path::Path::new(crate::ROOT).join(input).exists());
    inputs.push(json!({"kind": "sudoku", "grid": ".".repeat(256)}).to_string());
    inputs.push(json!({"kind": "sliding", "tiles": [[1, 2], [3, 0]]}).to_string());
    assert!(inputs.len() >= 11);
    for input in inputs {
        let solved = run(&format!("solve '{input}' --first --json"), "");
        let solution = &solved.records()[0]["solution"];
        let text = solution.as_str().map(str::to_owned);
        for answer in text.into_iter().chain([solution.to_string()]) {
            let ran = run(&format!("check '{input}' '{answer}' -q"), "");
            assert_eq!(ran.out, "correct\n", "{input} {answer}: {}", ran.err);
        }
    }
}

#[test]
fn puzzles_are_selected_by_number_range_and_title() {
    let mut records = Vec::from_iter((1..=8).map(|n| json!({"kind": "queens", "n": n})));
    records[4]["title"] = json!("Five, at last");
    let input = lines(&records);
    let sizes = |flags: &str| run(&format!("convert - --to jsonl {flags}"), &input).column("n");
    assert_eq!(sizes("--select 7-,2-3,3"), json!([2, 3, 7, 8]));
    assert_eq!(sizes("--select '1, 4' --select 6"), json!([1, 4, 6]));
    assert_eq!(sizes("--select 'five, at last,1'"), json!([1, 5]));
    assert_eq!(run("count - -q --select 6", &input).out, "4 counted\n");
    assert!(run("solve - --select 6", &input).out.contains("puzzle 6"));
    assert_eq!(run("check - [1,3,0,2] --select 4", &input).status, 0);
    for nothing in ["9", "0", "5-2", "Six", "4,Six"] {
        let ran = run(&format!("solve - --select {nothing}"), &input);
        assert!(ran.status == 2 && ran.err.contains("selects no puzzle"));
    }
    let missing = run("solve - missing.txt --select 4", &input);
    assert!(missing.status == 2 && missing.err.contains("no such file"));
}

#[test]
fn convert_says_what_a_format_cannot_hold() {
    let ran = run("convert pysolfc:24 --draw 3 --to pysolfc", "");
    assert!(ran.status == 0 && ran.err.contains("cannot hold"));
    assert_eq!(run("convert pysolfc:24 --draw 3 --to jsonl", "").err, "");
}

#[test]
fn a_stored_solution_gives_way_only_to_a_shorter_one() {
    let board = ["#####", "#   #", "#@$ #", "#  .#", "#####"];
    let converted = |stored: &str, flags: &str| {
        let record = json!({"kind": "sokoban", "board": board, "solution": stored});
        let arguments = format!("convert - --to jsonl --solve {flags}");
        run(&arguments, record.to_string()).records()[0]["solution"].clone()
    };
    for flags in ["", "--optimal moves", "--optimal pushes"] {
        for shortest in ["RurD", "urDldR"] {
            let kept = converted(shortest, flags);
            assert!(kept == shortest || kept.as_str().unwrap().len() < shortest.len());
        }
    }
    assert_eq!(converted("udRurD", "--optimal moves"), "RurD");
    assert_eq!(converted("u", "--optimal moves"), "RurD");
    assert_eq!(converted("udRurD", "--time-limit 0"), "udRurD");
    for stored in [[1, 3, 0, 2], [2, 0, 3, 1]] {
        let record = json!({"kind": "queens", "n": 4, "solution": stored});
        let ran = run("convert - --to jsonl --solve", record.to_string());
        assert_eq!(ran.column("solution"), json!([stored]));
    }
}

#[test]
fn records_escape_control_characters_and_keep_their_values() {
    let title = "a\u{1b}\u{7f}\u{9b}\u{202e}解";
    let record = json!({"kind": "queens", "n": 4, "id": title, "title": title}).to_string();
    let is_raw = |text: &str| text.contains(['\u{1b}', '\u{7f}', '\u{9b}', '\u{202e}']);
    for arguments in [
        "solve - --json",
        "solve - --all --json",
        "convert - --to jsonl",
    ] {
        let ran = run(arguments, &record);
        assert!(!is_raw(&ran.out));
        assert_eq!(ran.column("id"), json!([title]));
    }
    let bad = json!({"kind": "slitherlink", "clues": [title]}).to_string();
    for arguments in [
        "solve -".into(),
        format!("solve {title}"),
        format!("solve --{title}"),
    ] {
        let ran = run(&arguments, &bad);
        assert!(ran.status == 2 && !is_raw(&ran.err), "{}", ran.err);
    }
}
