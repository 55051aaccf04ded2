//! Slitherlink's verbs.

use crate::run;
use serde_json::json;

const FIRST: &str = "examples/slitherlink/first.txt";

#[test]
fn the_examples_are_what_they_say() {
    assert!(
        run("solve examples/slitherlink/lantern.txt", "")
            .out
            .ends_with("Solved. The solution is unique.\n")
    );
    assert_eq!(
        run("solve examples/slitherlink/book.jsonl --json", "").column("unique"),
        json!(vec![true; 6])
    );
    assert_eq!(
        run(
            &format!("check {FIRST} examples/slitherlink/first-answer.txt"),
            ""
        )
        .status,
        0
    );
    assert_eq!(
        run("solve examples/slitherlink/draft.txt --json", "").column("unique"),
        json!([false])
    );
}

#[test]
fn an_ambiguous_puzzle_shows_where_its_solutions_differ() {
    let ran = run("solve 3x1t0:3b", "");
    assert!(
        ran.out.contains("░░░") && ran.out.contains("differ in 1 cell (shaded), first at r1c3"),
        "{}",
        ran.out
    );
    assert_eq!(
        run("solve 3x1t0:3b --all --json", "").records()[0]["solutions"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(
        run("solve 3x1t0:3b --first --json", "").column("unique"),
        json!([null])
    );
}

#[test]
fn check_takes_our_own_result_and_names_faults() {
    assert_eq!(
        run(
            &format!("check {FIRST} -"),
            run(&format!("solve {FIRST} --json"), "").out
        )
        .status,
        0
    );
    let ran = run("check 4x1t0:3c - --json", "##.#");
    assert_eq!(
        (ran.status, &ran.records()[0]["faults"][0]["rule"]),
        (1, &json!("extra-loop"))
    );
    assert!(
        run("check 4x1t0:3c -", "#...")
            .out
            .contains("the 3 at r1c1 has 4 lines")
    );
    assert!(
        run("check 4x1t0:3c -", "##")
            .err
            .contains("the answer is 2 × 1, but the puzzle is 4 × 1")
    );
}

#[test]
fn rules_are_listed_as_pictures() {
    let rules = run("slitherlink rules --size 1x2 --json", "").records();
    let is_two_threes = |rule: &serde_json::Value| {
        rule["before"][2] == "    3   3    " && rule["after"][2] == "  │ 3 │ 3 │  "
    };
    assert!(rules.iter().any(is_two_threes));
    assert!(run("slitherlink rules", "").out.contains('⇒'));
}

#[test]
fn a_long_link_is_not_taken_for_a_faulty_sudoku() {
    let puzzles = run(
        "generate slitherlink --size 15x15 --level easy --count 3 --seed 1 --json",
        "",
    );
    for format in ["loopy", "puzzlink"] {
        let links = run(&format!("convert - --to {format}"), &puzzles.out).out;
        assert_eq!(
            run("convert - --to jsonl", links).column("clues"),
            puzzles.column("clues")
        );
    }
}
