//! What every verb shares: order, errors, limits and exit statuses.

use crate::{command, run};
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn record(id: usize, clues: &[&str]) -> String {
    format!(
        "{}\n",
        json!({"kind": "slitherlink", "id": id, "clues": clues})
    )
}

/// A puzzle whose solutions cannot be counted in any reasonable time.
fn endless(id: usize) -> String {
    record(id, &[".".repeat(30).as_str(); 30])
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_after_a_bad_puzzle() {
    let boards = [["33"], [".."], ["00"], ["3x"]];
    let input: String = (0..400).map(|id| record(id, &boards[id % 4])).collect();
    let ran = run("solve - --json --jobs 4", input + "{torn\n");
    assert_eq!(ran.status, 2);
    let records = ran.records();
    for (id, record) in records[..400].iter().enumerate() {
        assert_eq!(
            (&record["id"], &record["status"]),
            (
                &json!(id),
                &json!(["solved", "solved", "unsolvable", "error"][id % 4])
            )
        );
        assert_eq!(record["unique"], json!([true, false, null, null])[id % 4]);
    }
    assert_eq!(records[400]["line"], 401);
    assert!(ran.err.contains("standard input: line 4, column"));
}

#[test]
fn exit_statuses_follow_the_contract() {
    assert_eq!(run("solve 2x1t0:33", "").status, 0);
    assert_eq!(run("solve 2x1t0:33 2x1t0:00", "").status, 1);
    assert_eq!(run("solve 2x1t0:00 --time-limit 0", "").status, 3);
    assert_eq!(
        run("solve 2x1t0:00 missing.txt --time-limit 0", "").status,
        2
    );
    assert_eq!(run("solve 2x1t0:33 --engine none", "").status, 2);
    assert_eq!(run("solve -", "").status, 2);
}

#[test]
fn limits_keep_the_other_results() {
    let input = record(0, &["33"]) + &endless(1) + &record(2, &[".."]);
    for (flag, limit) in [
        ("--time-limit 0.2", "time"),
        ("--memory-limit 2M", "memory"),
        ("--node-limit 1e4", "nodes"),
    ] {
        let ran = run(&format!("count - --json --jobs 2 {flag}"), &input);
        assert_eq!(
            (ran.status, ran.column("count"), ran.column("limit")),
            (3, json!([1, null, 3]), json!([null, limit, null]))
        );
    }
}

#[test]
fn threads_do_not_change_what_fits_in_memory() {
    let ran = run("count 6x6t0:zj --json --jobs 64 --memory-limit 1M", "");
    assert_eq!(ran.column("count"), json!([487_150_371]));
}

#[test]
fn an_unknown_key_gets_one_warning() {
    let ran = run(
        "solve - --json",
        "{\"kind\":\"slitherlink\",\"clues\":[\"33\"],\"klue\":1,\"expect\":{}}\n".repeat(3),
    );
    assert_eq!((ran.status, ran.err.lines().count()), (0, 1));
    assert!(ran.err.contains("\"klue\""));
}

#[test]
fn a_title_cannot_command_the_terminal() {
    let ran = run(
        "solve -",
        json!({"kind": "slitherlink", "title": "a\u{1b}[2J\nb", "clues": ["33"]}).to_string(),
    );
    assert!(
        ran.out.starts_with("a\u{fffd}[2J b (slitherlink"),
        "{}",
        ran.out
    );
}

#[test]
fn records_may_be_utf16_or_an_array() {
    let text = "\u{feff}[\r\n {\"kind\": \"slitherlink\",\r\n  \"clues\": [\"３３\"]}\r\n]";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("convert - --to loopy", bytes).out, "2x1t0:33\n");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("solve - --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    input.write_all(record(0, &["33"]).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn lines_are_answered_as_they_arrive_and_ctrl_c_keeps_them() {
    let mut child = command("count - --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    input
        .write_all((record(0, &["33"]) + &endless(1)).as_bytes())
        .unwrap();
    assert!(lines.next().unwrap().unwrap().contains("\"count\":1"));
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert!(lines.all(|line| line.unwrap().contains("\"limit\":\"cancelled\"")));
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[cfg(unix)]
#[test]
fn bench_gives_a_ratio_checks_answers_and_plots() {
    let folder = tempfile::tempdir().unwrap();
    let corpus = folder.path().join("corpus.jsonl");
    let plot = folder.path().join("plot.svg");
    let case = |id: &str, solutions: u8| {
        let expect = json!({"solutions": solutions});
        json!({"kind": "slitherlink", "id": id, "clues": ["33"], "expect": expect})
    };
    std::fs::write(
        &corpus,
        format!("{}\n{}\n", case("right", 1), case("wrong", 2)),
    )
    .unwrap();
    let bench = format!(
        "bench {} --runs 1 --json --peer 'cat {{each}}' --peer-format grid",
        corpus.display()
    );
    let ran = run(&bench, "");
    assert_eq!((ran.status, ran.column("wrong")), (1, json!([1, null])));
    assert!(ran.records()[1]["ratio"].as_f64().unwrap() > 0.0);
    let plotted = format!("{bench} --skip wrong --plot {}", plot.display());
    assert_eq!(run(&plotted, "").status, 0);
    assert!(
        std::fs::read_to_string(&plot)
            .unwrap()
            .contains("milliseconds")
    );
    assert!(run(&plotted, "").err.contains("--force"));
}
