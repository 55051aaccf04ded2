//! Sliding tiles, their tables, and `compare`.

use crate::{command, run};
use serde_json::{Value, json};

const EIGHT: &str = "examples/sliding/eight.txt";

#[test]
fn a_position_is_solved_checked_hinted_and_graded() {
    let solved = run(&format!("solve {EIGHT} --optimal moves --json"), "");
    assert_eq!(
        ["length", "optimal", "lower_bound"].map(|key| solved.column(key)),
        [json!([31]), json!([true]), json!([31])]
    );
    assert_eq!(run(&format!("check {EIGHT} -"), &solved.out).status, 0);
    assert!(
        run("check '1 2 3/4 5 6/0 7 8' LL", "")
            .out
            .contains("the blank's are wanted")
    );
    assert_eq!(run("check '1 2 3/4 5 6/0 7 8' '7,8'", "").status, 0);
    assert_eq!(
        run("hint - --json", "1 2 3/4 0 6/7 5 8\nMoves: D").column("tile"),
        json!([8])
    );
    assert_eq!(
        run(&format!("grade {EIGHT} --json"), "").column("level"),
        json!(["expert"])
    );
    assert!(
        run(&format!("solve {EIGHT} --optimal pushes"), "")
            .err
            .contains("no `--optimal pushes`")
    );
}

#[test]
fn the_other_goal_is_named_when_it_would_do() {
    let text = "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15";
    let refused = run("solve -", text);
    assert!(
        refused.status == 1
            && refused
                .out
                .contains("can be solved with the goal blank-first"),
        "{}",
        refused.out
    );
    assert_eq!(
        run("solve - --goal blank-first --json", text).column("solution"),
        json!(["L"])
    );
}

#[test]
fn a_limit_gives_both_bounds_and_exit_status_3() {
    let stopped = run(
        "solve examples/sliding/fifteen.txt --optimal moves --node-limit 1000 --json",
        "",
    );
    let record = &stopped.records()[0];
    assert!(
        stopped.status == 3
            && record["optimal"].is_null()
            && record["lower_bound"].as_u64() < record["length"].as_u64()
    );
}

#[test]
fn tables_are_cached_rebuilt_when_damaged_and_not_missed_when_they_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |cache: &std::path::Path| {
        let output = command(&format!("solve {EIGHT} --optimal moves --json"))
            .env("TOKERU_CACHE", cache)
            .output()
            .unwrap();
        assert_eq!(
            (
                serde_json::from_slice::<Value>(&output.stdout).unwrap()["length"].as_u64(),
                output.stderr.len()
            ),
            (Some(31), 0)
        );
    };
    solve(folder.path());
    let file = std::fs::read_dir(folder.path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let whole = std::fs::read(&file).unwrap();
    let written = file.metadata().unwrap().modified().unwrap();
    solve(folder.path());
    assert_eq!(file.metadata().unwrap().modified().unwrap(), written);
    std::fs::write(&file, [&whole[..100], &vec![0; whole.len() - 100]].concat()).unwrap();
    solve(folder.path());
    assert_eq!(std::fs::read(&file).unwrap(), whole);
    solve(&file.join("under a file"));
}

#[test]
fn compare_runs_every_engine_on_each_kind() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("plot.svg");
    let deal = run("generate klondike --size 3x4 --seed 1 --json", "").out;
    let compared = run(
        &format!(
            "compare '1 2 3/0 4 6/7 5 8' - --node-limit 200000 --json --plot {}",
            plot.display()
        ),
        deal,
    )
    .records();
    assert_eq!(
        compared
            .iter()
            .map(|record| record["engines"].as_array().unwrap().len())
            .collect::<Vec<_>>(),
        [14, 13]
    );
    for engine in compared
        .iter()
        .flat_map(|record| record["engines"].as_array().unwrap())
    {
        assert!(
            engine["status"] == "solved" && engine["length"].is_u64() && engine["memory"].is_u64()
                || engine["limit"] == "nodes",
            "{engine}"
        );
    }
    assert!(
        std::fs::read_to_string(plot)
            .unwrap()
            .contains("Memory and length")
    );
}

#[test]
fn the_census_and_the_survey_show_the_bias_of_both_ways() {
    assert_eq!(
        run("sliding census 3x2 --json", "").column("states"),
        json!([360])
    );
    let means = run(
        "survey sliding --samples 200 --seed 1 --steps 20 --solver-nodes 200,1e6 --json",
        "",
    )
    .column("mean_moves");
    let [exact, walked, weak, strong] = [0, 1, 2, 3].map(|row| means[row].as_f64().unwrap());
    assert!(
        (exact - 21.972).abs() < 1e-3
            && walked < exact - 3.0
            && weak < exact - 3.0
            && (strong - exact).abs() < 1.0,
        "{means}"
    );
}
