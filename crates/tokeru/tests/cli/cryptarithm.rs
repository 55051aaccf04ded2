//! Cryptarithms.

use crate::run;
use serde_json::json;

#[test]
fn an_equation_is_solved_counted_checked_and_graded() {
    let solved = run("solve TO+GO=OUT --json", "");
    assert_eq!(
        solved.column("solution"),
        json!([{"T": 2, "O": 1, "G": 8, "U": 0}])
    );
    assert_eq!(run("check TO+GO=OUT -", &solved.out).status, 0);
    assert_eq!(run("check TO+GO=OUT 21+81=102", "").status, 0);
    assert_eq!(run("check TO+GO=OUT 'T=2 O=1 G=7 U=0'", "").status, 1);
    assert_eq!(
        run("count TWO+TWO=FOUR 'TWO+TWO=FOUR base 8' --json", "").column("count"),
        json!([7, 5])
    );
    assert_eq!(
        run("grade TO+GO=OUT --json", "").column("level"),
        json!(["easy"])
    );
}

#[test]
fn the_examples_are_unique_and_drawn_as_stacks() {
    let solved = run(
        "solve examples/cryptarithm/classics.txt examples/cryptarithm/skeleton.txt --json",
        "",
    );
    assert_eq!(solved.column("unique"), json!(vec![true; 7]));
    assert!(
        run("solve examples/cryptarithm/skeleton.txt", "")
            .out
            .contains("1 0 6 8")
    );
    assert_eq!(
        run("hint examples/cryptarithm/money.txt --json", "").column("status"),
        json!(["hint"])
    );
}

#[test]
fn too_many_letters_are_unsolvable_and_a_slip_is_pointed_at() {
    let crowded = run("solve ABCDEF+GHIJK=LMNOPQ", "");
    assert!(
        crowded.status == 1 && crowded.out.contains("17 different letters"),
        "{}",
        crowded.out
    );
    let slip = run("solve SEND++MORE=MONEY --json", "");
    assert_eq!((slip.status, slip.column("column")), (2, json!([6])));
}

#[test]
fn generated_sums_have_their_solution() {
    let made = run("generate cryptarithm --count 3 --seed 1 --json", "");
    let solved = run("solve - --json", &made.out);
    assert_eq!(
        (solved.column("unique"), solved.column("solution")),
        (json!(vec![true; 3]), made.column("solution"))
    );
}
