//! Sokoban's verbs.

use crate::run;
use serde_json::json;

const LEVELS: &str = "examples/sokoban/levels.sok";
const ROOM: &str = "######\n#    #\n#@$ .#\n#    #\n######\n";

#[test]
fn a_collection_is_solved_and_written_with_its_solutions_and_titles() {
    let written = run(
        &format!("convert {LEVELS} --to sok --solve --optimal pushes"),
        "",
    )
    .out;
    let records = run("convert - --to jsonl", &written);
    assert_eq!(
        records.column("title"),
        run(&format!("convert {LEVELS} --to jsonl"), "").column("title")
    );
    for (record, solved) in records
        .records()
        .iter()
        .zip(run(&format!("solve {LEVELS} --optimal pushes --json"), "").records())
    {
        let checked = run(
            &format!("check - {} --json", record["solution"]),
            record.to_string(),
        );
        assert_eq!(
            (checked.column("pushes"), &solved["optimal"]),
            (json!([solved["length"]]), &json!(true))
        );
    }
}

#[test]
fn a_hint_gives_the_next_box_or_the_one_that_is_dead() {
    assert_eq!(run("hint - --json", ROOM).column("move"), json!(["RR"]));
    let dead = run("hint - --json", format!("{ROOM}\nSavegame\ndrU"));
    assert_eq!(
        (dead.status, dead.column("deadlock"), dead.column("boxes")),
        (1, json!(["dead-square"]), json!([[[2, 3]]]))
    );
    assert_eq!(
        run("check - l --json", ROOM).records()[0]["faults"][0]["rule"],
        "wall"
    );
}

#[test]
fn a_comment_in_a_frame_is_no_level() {
    let frame = "#################\n# puzzle by bob #\n#################\n\n";
    assert_eq!(
        run("solve - --json", format!("{frame}{ROOM}")).column("status"),
        json!(["solved"])
    );
    assert_eq!(
        run("solve - --json", format!("{frame}3 3\n. .\n")).column("kind"),
        json!(["slitherlink"])
    );
}

#[test]
fn a_broken_level_does_not_stop_the_rest_and_every_engine_runs() {
    let solved = run(
        "solve - --json",
        format!("{ROOM}\n####\n#@$#\n####\n\n{ROOM}"),
    );
    assert_eq!(
        (
            solved.status,
            solved.column("status"),
            solved.column("line")
        ),
        (
            2,
            json!(["solved", "error", "solved"]),
            json!([null, 7, null])
        )
    );
    let compared = &run("compare - --json", ROOM).records()[0];
    assert!(
        compared["engines"]
            .as_array()
            .unwrap()
            .iter()
            .all(|engine| engine["status"] == "solved"),
        "{compared}"
    );
}
