//! Listing moves, and playing them one at a time.

use crate::{call, called, record_of};
use serde_json::{Value, json};
use tokeru::Budget;
use tokeru::service::AnyPuzzle;

const TILES: &str = r#"{"kind": "sliding", "tiles": [[1, 2], [0, 3]]}"#;
const ROOM: &str = "######\n#@$ .#\n######";

/// The moves of a record's solution.
fn solution_of(record: &Value) -> Vec<String> {
    match &record["solution"] {
        Value::Array(placements) => placements.iter().map(Value::to_string).collect(),
        Value::String(moves) if moves.contains(' ') => moves.split(' ').map(Into::into).collect(),
        letters => letters.as_str().unwrap().chars().map(Into::into).collect(),
    }
}

#[test]
fn a_solution_is_played_from_the_moves_that_are_listed() {
    let orders = [
        json!({"kind": "sliding", "size": 3}),
        json!({"kind": "sokoban", "size": 6, "boxes": 1}),
        json!({"kind": "klondike", "size": "3x4"}),
        json!({"kind": "puyo", "level": "easy"}),
    ];
    for order in orders {
        let record = &called("generate", order)["puzzles"][0];
        let start: AnyPuzzle = record.to_string().parse().unwrap();
        let mut puzzle = start.clone();
        for step in solution_of(record) {
            let legal = puzzle.moves().unwrap();
            assert!(
                !legal.finished && legal.moves.contains(&step),
                "{step}: {legal:?}"
            );
            for other in &legal.moves {
                puzzle.play(other).unwrap();
            }
            puzzle = puzzle
                .play(&step)
                .unwrap()
                .write("jsonl")
                .unwrap()
                .parse()
                .unwrap();
        }
        let end = puzzle.moves().unwrap();
        assert!(end.finished && end.moves.is_empty());
        assert_eq!(record_of(&puzzle)["progress"], record["solution"]);
        assert_eq!(puzzle.label().id(), start.label().id());
    }
}

#[test]
fn a_move_that_cannot_be_played_is_an_error() {
    let deal = r#"{"kind": "klondike", "tableau": ["AS 2S"], "stock": ""}"#;
    let field = r#"{"kind": "puyo", "field": [], "pairs": ["RG"]}"#;
    let cases = [
        (TILES, "L", "off the board"),
        (TILES, "UR", "one move"),
        (TILES, "", "one move"),
        (
            r#"{"kind": "sliding", "tiles": [[1, 2], [3, 0]]}"#,
            "L",
            "solved already",
        ),
        (ROOM, "u", "wall"),
        (ROOM, "x", "'x'"),
        (deal, "2S:1>F", "illegal"),
        (field, "[6,1]", "cannot be placed"),
        ("queens:4", "1", "queens has no `play`"),
    ];
    for (puzzle, step, cause) in cases {
        let error = puzzle.parse::<AnyPuzzle>().unwrap().play(step).unwrap_err();
        assert!(error.message().contains(cause), "{step}: {error}");
    }
}

#[test]
fn routes_list_and_play_moves() {
    let budget = Budget::unlimited();
    let listed = call("moves", &json!({"puzzle": ROOM}), &budget);
    assert_eq!(listed, json!({"moves": ["R"], "finished": false}));
    let played = call("play", &json!({"puzzle": TILES, "move": "R"}), &budget);
    assert_eq!(played["record"]["progress"], "R");
    assert_eq!(played["finished"], true);

    let field = json!({"kind": "puyo", "field": [], "pairs": ["RG"]});
    let listed = called("moves", json!({ "puzzle": field }));
    assert_eq!(listed["moves"].as_array().unwrap().len(), 22);
    let played = called("play", json!({"puzzle": field, "move": [3, 1]}));
    let listed = called("moves", json!({"puzzle": played["record"]}));
    assert_eq!(listed, json!({"moves": [], "finished": false}));
}
