use crate::run;
use serde_json::json;

#[test]
fn a_range_of_boards_gives_the_table() {
    let counted = run("count queens:4-9 --json", "");
    assert_eq!(
        (counted.status, counted.column("count")),
        (0, json!([2, 10, 4, 40, 92, 352]))
    );
    assert_eq!(
        run("count queens:20 --node-limit 1e6 --json", "").column("status"),
        json!(["unknown"])
    );
    assert!(
        ["queens:0", "queens:9-8", "queens:1e30"]
            .iter()
            .all(|id| run(&format!("count {id}"), "").status == 2)
    );
}

#[test]
fn a_long_solution_is_written_in_pieces_and_passes_the_check() {
    let one = run("solve queens:30000 --json --seed 1", "");
    let other = run("solve queens:30000 --json --seed 2", "");
    assert_ne!(one.column("solution"), other.column("solution"));
    assert_eq!(run("check queens:30000 -", &one.out).status, 0);
    let for_people = run("solve queens:30000", "").out;
    assert_eq!(
        run("check queens:30000 -", for_people.lines().last().unwrap()).status,
        0
    );
}

#[test]
fn drawn_boards_are_completed_judged_and_hinted() {
    let solved = run("solve examples/queens/nauck.txt --all --json", "");
    assert_eq!(
        solved.records()[0]["solutions"].as_array().unwrap().len(),
        2
    );
    let wrong = run("check queens:4 0,2,1,3 --json", "");
    assert_eq!(
        (wrong.status, &wrong.records()[0]["faults"][0]["squares"]),
        (1, &json!([[1, 2], [2, 1]]))
    );
    assert_eq!(run("check queens:4 '2 4 1 3'", "").status, 0);
    assert_eq!(
        run("hint - --json", ". ♛ . .\n. . . .\n. . . .\n. . . .").column("square"),
        json!([[1, 3]])
    );
    assert!(
        run("solve -", "Q..\n.Q.\n...")
            .out
            .contains("share a diagonal")
    );
}

#[test]
fn integer_programming_finds_a_loop_but_proves_nothing() {
    let solve = |clues: &str| {
        run(
            "solve - --engine integer-programming --json",
            json!({"kind": "slitherlink", "clues": [clues]}).to_string(),
        )
    };
    assert_eq!(
        (solve("33").column("solution"), solve("33").column("unique")),
        (json!([["##"]]), json!([null]))
    );
    // The model's only solution is two loops.
    assert_eq!(solve("4.4").column("status"), json!(["unknown"]));
}

#[test]
fn empty_boards_and_drawn_ones_are_read_back_from_one_file() {
    assert_eq!(
        run("convert - --to jsonl", "queens:5\nqueen:6\n").column("line"),
        json!([null, 2])
    );
    for inputs in [
        "queens:5 examples/queens/nauck.txt queens:6",
        "examples/queens/nauck.txt queens:4",
    ] {
        let text = run(&format!("convert {inputs} --to text"), "");
        let records = run(&format!("convert {inputs} --to jsonl"), "");
        let back = run("convert - --to jsonl", text.out);
        assert_eq!(
            (back.status, back.column("n"), back.column("placed")),
            (0, records.column("n"), records.column("placed"))
        );
    }
}
