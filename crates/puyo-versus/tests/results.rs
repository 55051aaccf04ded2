//! The stored formats byte for byte, and results as records and in Japanese.

use serde_json::json;
use tokeru_core::{Budget, Language, Puzzle};
use tokeru_puyo_versus::{Live, Profile, Replay, hint};

#[test]
fn a_replay_and_weights_are_written_as_version_1_has_them() {
    let (_, stored) = &Replay::EXAMPLES()[0];
    let replay: Replay = stored.parse().unwrap();
    assert_eq!(replay.to_string(), stored.trim_end());
    assert_eq!(replay.write("jsonl").unwrap(), *stored);
    let weights = Profile::named("best").unwrap().weights.to_string();
    let start = r#"{"kind":"puyo-weights","version":1,"weights":{"links":1000,"draws":-61,"#;
    assert!(weights.starts_with(start) && weights.ends_with(r#","strike":6}}"#));
}

#[test]
fn weights_that_are_not_named_are_those_of_the_levels() {
    let read = r#"{"kind":"puyo-weights","version":1,"weights":{"haste":6}}"#.parse();
    assert_eq!(read, Ok(Profile::named("hard").unwrap().weights));
}

#[test]
fn a_live_game_gives_its_state() {
    let request = json!({"seed": 1, "level": "easy"});
    let live = Live::advance(request.as_object().unwrap(), &Budget::unlimited()).unwrap();
    let state = json!(live.state());
    let keys = Vec::from_iter(state.as_object().unwrap().keys());
    assert_eq!(
        keys,
        ["frame", "moves", "placed", "scores", "nuisance", "result"]
    );
    assert!(state["result"].is_null());
}

#[test]
fn a_hint_and_an_input_error_come_out_in_japanese() {
    let field = "Pairs: RG BB\nRR....".parse().unwrap();
    let hint = hint(&field, &Budget::unlimited().with_nodes(3000)).unwrap();
    assert!(
        hint.text
            .text(Language::Japanese)
            .contains("点の連鎖につながります")
    );
    assert_eq!(json!(hint)["move"], json!(hint)["moves"][0]["move"]);
    let error = Profile::named("worst").unwrap_err();
    assert!(error.text(Language::Japanese).contains("はありません"));
}
