//! Puyo Puyo's verbs.

use crate::run;
use serde_json::json;

const NAZO: &str = "examples/puyo/nazo.txt";

#[test]
fn a_puzzle_is_solved_checked_and_hinted() {
    let solved = run(&format!("solve {NAZO} --json"), "");
    assert_eq!(solved.column("unique"), json!([true]));
    assert_eq!(run(&format!("check {NAZO} -"), &solved.out).status, 0);
    assert_eq!(
        run(&format!("hint {NAZO} --json"), "").records()[0]["move"],
        solved.records()[0]["solution"][0]
    );
    assert_eq!(
        run(&format!("check {NAZO} 7,0 --json"), "").records()[0]["faults"][0]["rule"],
        "unreachable"
    );
    assert_eq!(
        run(&format!("puyo longest {NAZO} --json"), "").column("chains"),
        json!([5])
    );
}

#[test]
fn a_field_fires_but_cannot_be_solved_without_a_goal() {
    let fired = run("puyo fire examples/puyo/stairs.txt", "").out;
    assert!(
        fired.contains("3 links, 1000 points") && fired.contains("link 3: 640"),
        "{fired}"
    );
    assert!(
        run("solve examples/puyo/stairs.txt", "")
            .err
            .contains("no goal")
    );
}

#[test]
fn a_draft_shows_its_solutions_in_groups_and_is_repaired() {
    let listed = &run("solve examples/puyo/draft.txt --all --json", "").records()[0];
    let grouped: u64 = listed["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| group["count"].as_u64().unwrap())
        .sum();
    assert!(grouped > 1 && grouped as usize == listed["solutions"].as_array().unwrap().len());
    let repair = &run("puyo repair examples/puyo/draft.txt --json", "").records()[0]["repairs"][0];
    assert_eq!(
        run("count - --json", repair["puzzle"].to_string()).column("count"),
        json!([1])
    );
}

#[test]
fn every_kind_generates_what_it_can_solve_draw_and_read_back() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, order) in [
        ("slitherlink", "--size 6x6"),
        ("sliding", "--size 4x3"),
        ("queens", "--size 9"),
        ("cryptarithm", ""),
        ("sokoban", "--size 7x7 --boxes 2"),
        ("klondike", "--size 4x6 --draw 3"),
        ("puyo", "--pairs 2 --goal 'chain=3'"),
    ] {
        let made = run(
            &format!("generate {kind} {order} --count 3 --seed 1 --json"),
            "",
        )
        .out;
        assert_eq!(run("convert - --to jsonl", &made).out, made);
        assert_eq!(
            run("solve - --json", &made).column("status"),
            json!(vec!["solved"; 3])
        );
        assert_eq!(
            run("solve - --json --node-limit 0", &made).column("status"),
            json!(vec!["unknown"; 3])
        );
        assert_eq!(
            run(
                &format!(
                    "render - -o {}",
                    folder.path().join(kind).with_extension("pdf").display()
                ),
                &made
            )
            .status,
            0
        );
    }
}

#[test]
fn three_partition_becomes_a_puzzle_and_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let made = run("puyo reduce 4 5 6 4 5 6", "");
    let file = folder.path().join("chain.jsonl");
    std::fs::write(&file, &made.out).unwrap();
    let checked = run(&format!("check {0} {0} --json", file.display()), "");
    assert_eq!(
        (checked.column("partition"), checked.err.as_str()),
        (json!([[[4, 5, 6], [4, 5, 6]]]), "")
    );
    let drawn = run("solve -", &made.out).out;
    assert!(
        ["bucket", "part 2: 4 + 5 + 6", "141 fire"]
            .iter()
            .all(|words| drawn.contains(words)),
        "{drawn}"
    );
    let wrong = run("puyo reduce 4 5 6 4 5 6 --partition '4 4 6 / 5 5 6'", "");
    assert!(
        wrong.status == 1
            && wrong.err.contains("fall short")
            && wrong.records()[0]["progress"].is_array()
    );
    let none = run("puyo reduce 4 4 4 4 4 6", "");
    assert_eq!(
        (none.column("solution"), run("solve -", &none.out).status),
        (json!([null]), 1)
    );
    assert!(
        run("puyo reduce 4 -5 6", "")
            .err
            .contains("positive whole numbers")
    );
}
