//! The node-count signature. A change that leaves `nodes.txt` alone has not altered any search.

use crate::program::{Program, data, is_recording};
use serde_json::Value;
use std::fs;

/// A row of the table: an engine or `count`, and then each puzzle's nodes and status.
fn row(program: &Program, heading: &str, name: &str) -> String {
    let mut arguments = match name {
        "count" => vec!["count"],
        engine => vec!["solve", "--engine", engine],
    };
    let words = shlex::split(heading).unwrap();
    arguments.extend(words.iter().map(String::as_str));
    arguments.extend(["--jobs", "1", "--json"]);
    let mut row = format!("  {name:<26}");
    for line in program.run(&arguments, "").lines {
        let record: Value = serde_json::from_str(&line).unwrap();
        let nodes = record["nodes"].to_string();
        let status = record["status"].as_str().unwrap();
        row += &format!("{nodes:>7} {status:<10}");
    }
    row.trim_end().to_owned()
}

#[test]
fn every_engine_searches_the_released_number_of_nodes() {
    let released = fs::read_to_string(data("nodes.txt")).unwrap();
    let program = Program::new();
    let mut heading = "";
    let mut table = String::new();
    let mut report = String::new();
    for line in released.lines() {
        let now = if line.starts_with(' ') {
            row(&program, heading, line.split_whitespace().next().unwrap())
        } else {
            heading = line;
            line.to_owned()
        };
        if now != line {
            report += &format!("{heading}\n-{line}\n+{now}\n");
        }
        table += &format!("{now}\n");
    }
    if is_recording() {
        fs::write(data("nodes.txt"), table).unwrap();
    } else {
        assert!(report.is_empty(), "node counts have changed:\n{report}");
    }
}
