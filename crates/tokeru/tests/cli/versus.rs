//! Matches, solo games and outside bots.

use crate::run;
use serde_json::json;

#[test]
fn a_match_is_the_same_on_any_threads_and_its_replays_are_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two] = [1, 2].map(|jobs| {
        let file = folder.path().join(format!("{jobs}.jsonl"));
        let flags = format!(
            "--games 6 --seed 1 --slack 500 --json --jobs {jobs} --replays {}",
            file.display()
        );
        let mut record = run(
            &format!("puyo match harasser:2000 baseline:2000 {flags}"),
            "",
        )
        .records()
        .remove(0);
        record["seconds"].take();
        (record, std::fs::read_to_string(file).unwrap())
    });
    assert_eq!(one, two);
    assert_eq!(
        ["wins", "losses", "draws"]
            .iter()
            .map(|key| one.0[key].as_u64().unwrap())
            .sum::<u64>(),
        6
    );
    assert!(
        one.0["short_chains"][0]["fired"].as_u64() > Some(0) && one.0["short_chains"][1].is_null()
    );
    let picture = folder.path().join("games.svg");
    assert_eq!(
        run(&format!("render - -o {}", picture.display()), &one.1).status,
        0
    );
    assert!(
        std::fs::read_to_string(picture)
            .unwrap()
            .contains(" wins on the ")
    );
    assert!(
        run(
            "convert - --to jsonl",
            one.1.replacen("\"moves\":[[[", "\"moves\":[[[9", 1)
        )
        .err
        .contains("move 1 of player 1")
    );
}

#[test]
fn a_stored_replay_keeps_its_course() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("game.svg");
    assert_eq!(
        run(
            &format!("render examples/puyo/replay.jsonl -o {}", picture.display()),
            ""
        )
        .status,
        0
    );
    let drawn = std::fs::read_to_string(picture).unwrap();
    for moment in [
        "29.0 s: hard fires 8 links, 29120 points",
        "274 waiting",
        "41.8 s: hard wins on the left",
    ] {
        assert!(drawn.contains(moment), "{moment}");
    }
}

#[test]
fn solo_reports_each_game_and_a_field_without_a_goal_gets_moves() {
    let solo = &run(
        "puyo solo best:500 --games 3 --seed 1 --moves 20 --json",
        "",
    )
    .records()[0];
    let scores: Vec<f64> = solo["scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|score| score.as_f64().unwrap())
        .collect();
    assert!(
        scores.len() == 3
            && (solo["mean_score"].as_f64().unwrap() - scores.iter().sum::<f64>() / 3.0).abs()
                < 1e-6
    );
    let hint = &run(
        "hint examples/puyo/building.txt --json --node-limit 5000",
        "",
    )
    .records()[0];
    assert!(
        hint["move"] == hint["moves"][0]["move"]
            && hint["moves"][0]["value"].as_u64() >= hint["moves"][4]["value"].as_u64()
    );
    assert!(
        run("hint examples/puyo/stairs.txt", "")
            .err
            .contains("no pair")
    );
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_crashes_or_cheats_loses_and_the_run_goes_on() {
    let own = format!("{} puyo bot hard", env!("CARGO_BIN_EXE_tokeru"));
    let played = run(
        &format!("puyo match 'run:{own}' easy --games 4 --seed 1 --json"),
        "",
    );
    assert_eq!(
        (played.column("wins"), played.column("forfeits")),
        (json!([4]), json!([[0, 0]])),
        "{}",
        played.err
    );
    for (script, why) in [
        ("exec sleep 5", "no answer within"),
        ("exit 1", "it ended"),
        ("printf nonsense; exec sleep 5", "allows 1024"),
        (r"printf '\005\000\000\000ID=99'; exec sleep 5", "frame 99"),
    ] {
        let bot = shlex::try_quote(&format!("run:sh -c {}", shlex::try_quote(script).unwrap()))
            .unwrap()
            .into_owned();
        let timeout = if why == "no answer within" { 0.2 } else { 4.0 };
        let played = run(
            &format!("puyo match {bot} easy --games 3 --seed 1 --bot-timeout {timeout} --json"),
            "",
        );
        assert_eq!(
            (played.status, played.column("forfeits")),
            (0, json!([[3, 0]]))
        );
        assert!(played.err.contains(why), "{}", played.err);
    }
    assert!(
        run("puyo match run:/no/such/bot easy", "")
            .err
            .contains("cannot start")
    );
}
