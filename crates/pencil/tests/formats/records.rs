//! Records.

use crate::{Bridges, Every, NUMBERS, Rooms, Walls, assert_refused, read};
use serde_json::{Value, json};
use tokeru_core::{Formats, Puzzle};
use tokeru_pencil::{Board, Genre, Grid, Pencil};

#[test]
fn every_field_has_its_shape() {
    let written = read::<Every>(crate::text::EVERY).write("jsonl").unwrap();
    let expected = json!({
        "kind": "every-field",
        "size": 3,
        "givens": [[1, 0, 0], [0, 0, 0], [0, 0, 3]],
        "box": [1, 3],
        "stars": 12,
        "rooms": [[0, 0, 1], [0, 2, 1], [2, 2, 1]],
        "cages": [[0, 0, null], [1, null, 1], [null, null, null]],
        "products": ["12*", "3*"],
        "top": [null, 10, 0],
        "left": [1, null, null],
        "less": [[0, 0, 0, 1], [2, 0, 1, 0]],
        "paths": [[0, 0, 1, 1, 1, 2]],
        "fill_all": true,
    });
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected);
    let written = read::<Bridges>("2 . ?\n. 11 .").write("jsonl").unwrap();
    let expected = r#"{"kind":"bridges","size":[3,2],"numbers":["2 . ?",". 11 ."]}"#;
    assert_eq!(written.trim_end(), expected);
    assert_eq!(
        Pencil::<Bridges>::KEYS,
        ["size", "numbers", "fill_all", "url", "progress"]
    );
}

#[test]
fn the_clues_of_rooms_follow_the_users_numbers() {
    let record = r#"{"rooms": [[3, 3], [1, 0]], "counts": [5, null, null, 7]}"#;
    assert_eq!(read::<Rooms>(record), read("aa\nbc\ncounts:\n.7\n.5"));
}

#[test]
fn keys_beside_a_url_agree_with_it_or_add_what_it_cannot_hold() {
    let record = r#"{"url": "https://puzz.link/p?n/2/1/1g", "numbers": ["1 ."], "fill_all": true}"#;
    assert_eq!(read::<Bridges>(record), read("1 .\nfill_all: yes"));
    assert_refused::<Bridges>(&[
        (
            r#"{"numbers": [". 1"], "url": "p?n/2/1/1g"}"#,
            (1, 2),
            "does not agree",
        ),
        (
            r#"{"size": 2, "url": "p?n/2/1/1g"}"#,
            (1, 2),
            "does not agree",
        ),
        (r#"{"url": "p?n/2/1/1~"}"#, (1, 19), "'~'"),
        (r#"{"url": "p?w/2/1/1g"}"#, (1, 12), "\"w\""),
        (r#"{"url": "https://example.org/"}"#, (1, 10), "no link"),
    ]);
}

#[test]
fn errors_name_the_key_and_the_cause() {
    assert_refused::<Rooms>(&[
        (r#"{"top": [1]}"#, (1, 1), "no \"rooms\""),
        (r#"{"rooms": [[0, 1, 0]]}"#, (1, 2), "not connected"),
        (r#"{"rooms": [[0, -1]]}"#, (1, 2), "column 2, \"-1\""),
        (r#"{"rooms": [[0, 0], [0]]}"#, (1, 2), "row 2"),
        (
            r#"{"counts": [4, 5], "rooms": [[1, 2]]}"#,
            (1, 2),
            "count from 0",
        ),
        (
            r#"{"counts": [4, 5], "rooms": [[0, 0]]}"#,
            (1, 2),
            "region 1",
        ),
        (r#"{"top": [1.5], "rooms": [[0]]}"#, (1, 2), "\"1.5\""),
        (r#"{"size": "big", "rooms": [[0]]}"#, (1, 2), "must be"),
    ]);
    assert_refused::<Every>(&[
        (r#"{"size": 10}"#, (1, 2), "limit is 9"),
        (r#"{"givens": [[2]]}"#, (1, 2), "from 1 to 1"),
        (r#"{"less": [[0, 0, 0]], "size": 2}"#, (1, 2), "must be"),
        (
            r#"{"less": [[0, 1, 0, 2]], "size": 2}"#,
            (1, 2),
            "not on the board",
        ),
        (
            r#"{"products": ["2*"], "size": 2}"#,
            (1, 2),
            "not in \"cages\"",
        ),
        (r#"{"fill_all": 1, "size": 2}"#, (1, 2), "true or false"),
    ]);
}

#[test]
fn a_board_is_held_to_its_genre() {
    let grid = Grid {
        width: 2,
        height: 1,
    };
    let mut board = Board::new(Bridges::FIELDS, grid);
    assert!(Pencil::<Bridges>::new(board.clone()).is_ok());
    assert!(Pencil::<Walls>::new(board.clone()).is_err());
    board.clues_mut(&NUMBERS)[0] = Some(0);
    assert!(Pencil::<Bridges>::new(board).is_err());
}
