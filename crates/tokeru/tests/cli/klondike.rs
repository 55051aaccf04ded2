//! Klondike's verbs and surveys.

use crate::run;
use serde_json::json;

const DEAL: &str = "examples/klondike/deal.txt";

#[test]
fn a_win_is_checked_and_a_lost_game_is_traced_to_its_move() {
    let solved = run(&format!("solve {DEAL} --json"), "");
    assert_eq!(
        run(&format!("check {DEAL} - --json"), solved.out).column("status"),
        json!(["correct"])
    );
    let ran = run(
        &format!("check {DEAL} examples/klondike/played.txt --json"),
        "",
    );
    assert_eq!(
        (ran.status, &ran.records()[0]["faults"][0]["rule"]),
        (1, &json!("losing"))
    );
    assert!(
        run(&format!("check {DEAL} '@ AS:F>1'"), "")
            .out
            .contains("move 2, A♠ from its foundation to pile 1 (AS:F>1), is illegal")
    );
    assert!(
        run(&format!("check {DEAL} -"), "@\n@ oops")
            .err
            .contains("line 2, column 3")
    );
}

#[test]
fn flags_give_the_rules_that_an_input_does_not_state() {
    assert_eq!(
        run(&format!("convert pysolfc:7 {DEAL} --draw 2 --to jsonl"), "").column("draw"),
        json!([2, 3])
    );
    let solvitaire = run("convert pysolfc:7 --to solvitaire", "").out;
    assert_eq!(
        run("convert - --redeals 2 --to jsonl", solvitaire).column("redeals"),
        json!([2])
    );
}

#[test]
fn a_fair_hint_shows_no_face_down_card() {
    let deal = "Stock: AS 2S\n(2H AH) 3H\n3S\n-";
    assert!(run("hint -", deal).out.contains("(2♥ )"));
    let fair = run("hint - --fair", deal).out;
    assert!(
        fair.contains("move 3♥ from pile 1 to pile 3") && !fair.contains("2♥"),
        "{fair}"
    );
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads_and_exports_its_deals() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let survey = "survey klondike --draw 1,3 --piles 3-4 --ranks 5 --deals 100 --seed 1 \
                  --node-limit 40 --json";
    let files = format!(
        "--csv {} --verdicts {} --plot-piles {} --plot-states {}",
        path("t.csv"),
        path("v.jsonl"),
        path("p.svg"),
        path("s.png")
    );
    let one = run(&format!("{survey} --jobs 1"), "");
    let many = run(&format!("{survey} --jobs 3 {files}"), "");
    for key in ["won", "lost", "undecided", "interval", "effort"] {
        assert_eq!(one.column(key), many.column(key));
    }
    let sum = |key: &str| {
        one.records()
            .iter()
            .map(|record| record[key].as_u64().unwrap())
            .sum::<u64>()
    };
    assert!(one.status == 3 && sum("undecided") > 0 && sum("deals") == 400);
    for record in one.records() {
        let share = |key: &str| record[key].as_f64().unwrap() / 100.0;
        assert!(
            record["interval"][0].as_f64().unwrap() < share("won")
                && 1.0 - share("lost") <= record["interval"][1].as_f64().unwrap()
        );
    }
    let table = std::fs::read_to_string(path("t.csv")).unwrap();
    assert!(
        table.lines().count() == 5
            && table
                .lines()
                .all(|line| line.matches(',').count() == table.matches(',').count() / 5)
    );
    let bench = run(&format!("bench {} --runs 1 --json", path("v.jsonl")), "");
    assert_eq!(
        (bench.column("results"), bench.column("wrong")),
        (json!([400]), json!([0]))
    );
}

#[test]
fn an_exact_survey_counts_every_ordering() {
    let ran = run(
        "survey klondike --exact --black 1 --red 1 --flat --piles 2 --ranks 3 --json",
        "",
    );
    assert_eq!(
        (ran.column("deals"), ran.column("pile_sizes")),
        (json!([720]), json!([[3, 3]]))
    );
    assert!(
        run("survey klondike --exact", "")
            .err
            .contains("too many deals")
    );
    assert!(
        run("survey klondike --ranks 2", "")
            .err
            .contains("the piles need 28 cards")
    );
}
