//! Output that is too large to hold.

use crate::{command, run};
use serde_json::json;
use std::io::Read;
use std::process::Stdio;

fn empty_sudoku() -> String {
    json!({"kind": "sudoku", "grid": ".".repeat(81)}).to_string()
}

#[test]
fn an_endless_list_is_printed_as_it_is_found() {
    for flag in ["", "--json"] {
        let arguments = format!("solve '{}' --all --memory-limit 1M {flag}", empty_sudoku());
        let mut child = command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = child.stdout.take().unwrap();
        output.read_exact(&mut vec![0; 2 << 20]).unwrap();
        drop(output);
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_list_is_one_record_however_it_ends() {
    let ran = run("solve queens:8 queens:3 queens:4 --all --json", "");
    let records = ran.records();
    let lengths = records
        .iter()
        .map(|each| each["solutions"].as_array().unwrap().len());
    assert!(lengths.eq([92, 0, 2]));
    assert_eq!(ran.column("complete"), json!([true, true, true]));
    assert_eq!(records[0]["other_solution"], records[0]["solutions"][1]);

    let cut = run("solve - --all --json --node-limit 1000", empty_sudoku());
    let record = &cut.records()[0];
    assert_eq!((cut.status, &record["limit"]), (3, &json!("nodes")));
    assert_eq!(record["solution"], record["solutions"][0]);
    assert!(
        run("solve queens:8 --all", "")
            .out
            .ends_with("92 solutions in all.\n")
    );
}

#[test]
fn a_long_job_lists_within_its_memory() {
    let arguments = "solve - --all --json --shard 1/1 --memory-limit 1M";
    assert_eq!(
        run(arguments, empty_sudoku()).column("limit"),
        json!(["memory"])
    );
}

#[test]
fn a_long_solution_keeps_its_quiet_line() {
    let ran = run("solve queens:4 queens:20000 queens:3 --first -q", "");
    let lines = Vec::from_iter(ran.out.lines());
    let columns = lines[1].strip_suffix(" solved").unwrap();
    assert_eq!(
        serde_json::from_str::<Vec<u32>>(columns).unwrap().len(),
        20_000
    );
    assert_eq!(lines[2..], ["unsolvable"]);
}
