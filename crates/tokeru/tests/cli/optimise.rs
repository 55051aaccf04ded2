//! `tokeru optimise`, and the other uses of a solution or a result that is stored.

use crate::run;
use serde_json::json;

const LEVEL: &str = "#######\n#     #\n#     #\n#@$   #\n#   . #\n#######";

fn record(solution: &str) -> String {
    let board = Vec::from_iter(LEVEL.lines());
    json!({"kind": "sokoban", "board": board, "solution": solution}).to_string()
}

#[test]
fn a_solution_is_shortened_and_never_made_longer() {
    let given = record("udRRurDuu");
    let ran = run("optimise - --by moves --json", &given);
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert_eq!(ran.column("length"), json!([5]));
    assert_eq!(ran.column("optimal"), json!([true]));
    assert_eq!(
        run("optimise - --json", &given).column("length"),
        json!([3])
    );
    for command in ["optimise - --json", "solve - --optimal pushes --json"] {
        let ran = run(&format!("{command} --node-limit 0"), &given);
        assert_eq!(ran.column("length"), json!([3]), "{command}");
    }

    let tiles = json!({"kind": "sliding", "tiles": [[1, 2], [0, 3]], "solution": "UDR"});
    assert_eq!(run("optimise - -q", tiles.to_string()).out, "R optimal\n");
}

#[test]
fn what_cannot_be_shortened_is_told_why() {
    for (command, input, words) in [
        ("optimise -", LEVEL, "no solution to shorten"),
        ("optimise -", &record("RR"), "solution is wrong"),
        ("optimise -", "SEND+MORE=MONEY", "cannot be shortened"),
        ("optimise - --by pushes", "1 2/0 3", "not measured in"),
    ] {
        let ran = run(command, input);
        assert_eq!(ran.status, 2, "{input}");
        assert!(ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
fn a_collection_is_written_back_with_its_notes() {
    let notes = "Title: One\nA note of the author's.\n\nSolution\nudRRurD";
    let collection = format!("{LEVEL}\n{notes}\n\n{LEVEL}\nTitle: Unsolved\n");
    let ran = run("optimise - --to sok", collection);
    assert_eq!(ran.status, 0, "{}", ran.err);
    for kept in [
        "A note of the author's.",
        "udRRurD",
        "Solution 5/3",
        "Unsolved",
    ] {
        assert!(ran.out.contains(kept), "{}", ran.out);
    }
}

#[test]
fn a_batch_that_is_resumed_with_a_larger_limit_returns_to_its_unknown_levels() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.ckpt");
    let solve = |nodes: u64| {
        let flags = format!(
            "--json --node-limit {nodes} --checkpoint '{}'",
            path.display()
        );
        run(&format!("solve examples/sokoban/levels.sok {flags}"), "")
    };
    let first = solve(4);
    assert_eq!(first.status, 3);
    assert_eq!(solve(3).out, first.out);
    let second = solve(1_000_000);
    assert_eq!(second.status, 0, "{}", second.err);
    assert_eq!(solve(2_000_000).out, second.out);
}
