//! The gestures of each layer and of each sort of field, on small pencil puzzles.

use crate::call;
use crate::genres::examples;
use serde_json::{Value, json};
use tokeru::Budget;
use tokeru::common::Language;
use tokeru::service::{Gesture, Kind, Session};

/// Plays words: `3` taps a target, `!3` with the other button, `~3` strokes it, and `:x` presses a
/// button where the last tap was. Returns what the last view says.
fn perform(session: &mut Session, script: &str) -> String {
    let mut cursor = None;
    let mut said = String::new();
    for word in script.split(' ') {
        let gesture = if let Some(id) = word.strip_prefix(':') {
            json!({"button": id, "cursor": cursor})
        } else if let Some(target) = word.strip_prefix('~') {
            json!({"stroke": target.parse::<usize>().unwrap()})
        } else {
            cursor = word.trim_start_matches('!').parse::<usize>().ok();
            json!({"tap": cursor, "alternate": word.starts_with('!')})
        };
        let gesture: Gesture = serde_json::from_value(gesture).unwrap();
        let view = session.act(&gesture, &Budget::unlimited()).expect(script);
        said = view.message.text(Language::English).to_string();
    }
    said
}

fn progress(puzzle: &str, script: &str) -> Value {
    let mut session = Session::play(&puzzle.parse().unwrap());
    perform(&mut session, script);
    json!(session)["record"]["progress"].clone()
}

fn drafted(kind: &str, side: usize, script: &str) -> Session {
    let mut session = Session::blank(Kind::named(kind).unwrap(), Some((side, side))).unwrap();
    perform(&mut session, script);
    session
}

fn field(kind: &str, side: usize, script: &str, key: &str) -> Value {
    json!(drafted(kind, side, script))["record"][key].clone()
}

fn review(session: &Session) -> Value {
    call("review", &json!({"sitting": session}), &Budget::unlimited())
}

#[test]
fn shading_is_painted_round_the_clues_that_keep_it_out() {
    let nurikabe = "nurikabe 3x2\n.2.\n...";
    let painted = progress(nurikabe, "0 ~1 ~2 1 4 !3 ~4 ~5");
    assert_eq!(painted, json!({"cells": ["1 . 1", "0 1 0"]}));
    assert!(progress(nurikabe, "0 ~3 3 ~0").is_null());
    let hitori = progress("hitori 2x2\n1 1\n2 1", "1 :dot 0");
    assert_eq!(hitori, json!({"cells": ["0 1", ". ."]}));
}

#[test]
fn lines_follow_a_drag_from_cell_to_cell() {
    let masyu = "masyu 3x2\n...\n...";
    let drawn = progress(masyu, "0 ~6 ~2 ~5 !8");
    assert_eq!(drawn, json!({"across": ["1 1", "0 ."], "down": [". . 1"]}));
    assert_eq!(
        progress(masyu, "0 ~2 2 ~1"),
        json!({"across": ["1 .", ". ."]})
    );
    let yajilin = progress("yajilin 3x2\n. . 0<\n. . .", "0 ~1 ~2 :shade 5 2");
    assert_eq!(
        yajilin,
        json!({"cells": [". . .", ". . 1"], "across": ["1 .", ". ."]})
    );
}

#[test]
fn a_bridge_fills_its_span_and_crosses_no_other() {
    let hashi = "hashi 3x3\n.1.\n2.2\n.1.";
    let across = |script| progress(hashi, script)["across"][1].clone();
    assert_eq!(across("3 ~4 ~5"), "1 1");
    assert_eq!(across("3 ~4 ~5 12"), "2 2");
    assert_eq!(across("11 4 4"), Value::Null);
    assert_eq!(across("!11"), "0 0");
    assert_eq!(across("1 ~4 ~7 11"), Value::Null);
}

#[test]
fn a_rectangle_replaces_the_borders_inside_it() {
    let drawn = progress("shikaku 3x2\n4.2\n...", "0 0 4 0");
    assert_eq!(drawn, json!({"across": [". 1", ". 1"]}));
}

#[test]
fn a_dragged_rectangle_forgets_the_corner_that_was_tapped() {
    let mut session = Session::play(&"shikaku 3x2\n4.2\n...".parse().unwrap());
    perform(&mut session, "5");
    let drag = Gesture::Drag { from: 4, to: 0 };
    session.act(&drag, &Budget::unlimited()).unwrap();
    let stored = json!(session);
    assert_eq!(
        stored["record"]["progress"],
        json!({"across": [". 1", ". 1"]})
    );
    assert_eq!(stored["desk"]["corner"], Value::Null);
}

#[test]
fn digits_clash_only_among_filled_cells() {
    let mut session = Session::play(&"futoshiki 3x3\n1 . .\n. . .\n. . .".parse().unwrap());
    assert_eq!(perform(&mut session, "2 :2"), "");
    assert!(perform(&mut session, "2 :1").contains("row"));
    assert_eq!(perform(&mut session, "2 :erase"), "");
}

#[test]
fn numbers_take_several_digits_and_pencil_marks() {
    let fillomino = "fillomino 6x2\n3 . . . . .\n. . . . . .";
    let typed = progress(fillomino, "1 :1 :2 2 :1 :9 0 :5 0 ~6 3 :pencil :1 :2 :4 :2");
    assert_eq!(typed["cells"], json!([". 12 9 . . .", "3 . . . . ."]));
    assert_eq!(typed["notes"][0], ". . . 1,4 . .");
    let kakuro = progress("kakuro 2x2\n. #\n. .", "0 :9 1 :9");
    assert_eq!(kakuro, json!({"cells": ["9 .", ". ."]}));
    let mut full = Session::play(&"futoshiki 2x2\n1 2\n2 .".parse().unwrap());
    assert!(perform(&mut full, "3 :2").starts_with("Every cell is filled, but"));
}

#[test]
fn clues_are_typed_and_cycled() {
    let first_row = |kind, script, key| field(kind, 3, script, key)[0].clone();
    assert_eq!(first_row("masyu", "0 1 1 2 2 2", "pearls"), "w b .");
    assert_eq!(first_row("akari", "0 :# 1 :1 :2 2 :0 !2", "walls"), "# 2 .");
    assert_eq!(
        first_row("yajilin", "0 :2 :> 1 :1 :v 1 :< 2 :?", "arrows"),
        "2> 1< ?"
    );
    assert_eq!(
        first_row("kakuro", r"0 :1 :6 :\ :7 2 :#", "blocks"),
        r"16\7 . #"
    );
    assert_eq!(
        field("kakuro", 3, "13 :1 :2", "left"),
        json!([null, 12, null])
    );
    assert_eq!(field("skyscrapers", 3, "12 :2", "bottom"), json!([2, 0, 0]));
}

#[test]
fn rooms_keep_their_clues_while_they_change() {
    let cages = "0 ~1 :clues 1 :1 :2 :* 3 :3 :+ :cages";
    assert_eq!(field("kenken", 2, cages, "clues"), json!(["12*", "3+"]));
    let split = format!("{cages} 0");
    assert_eq!(
        field("kenken", 2, &split, "clues"),
        json!([null, "12*", "3+"])
    );
    let borders = |script| field("lits", 2, script, "regions");
    assert_eq!(borders(":regions-borders 0"), json!([[0, 0], [0, 0]]));
    assert_eq!(borders(":regions-borders 0 1"), json!([[0, 1], [0, 1]]));
    let killer = field("killer-sudoku", 4, "0 ~1 1 ~2 3 !0", "cages");
    assert_eq!(killer[0], json!([null, 0, 0, 1]));
}

#[test]
fn pairs_paths_switches_and_values_are_set() {
    let less = field("futoshiki", 2, ":less 0 1 1 2 2 2", "less");
    assert_eq!(less, json!([[0, 0, 0, 1], [1, 1, 1, 0]]));
    let variant = |script, key| field("variant-sudoku", 4, script, key);
    assert_eq!(
        variant(":white_dots 0 0 1", "white_dots"),
        json!([[0, 1, 0, 2]])
    );
    let thermometers = variant(":thermometers 0 ~5 ~6 ~5 8 ~9 !9 3", "thermometers");
    assert_eq!(thermometers, json!([[0, 0, 1, 1]]));
    assert_eq!(variant(":anti_king", "anti_king"), true);
    let stars = ":stars :lower-0 :raise-0";
    assert_eq!(field("star-battle", 4, stars, "stars"), 2);
}

#[test]
fn an_invalid_draft_is_kept_and_told_why() {
    let mut draft = drafted("star-battle", 4, "0 ~1 ~2 ~3");
    assert_eq!(review(&draft)["status"], "error");
    draft = serde_json::from_value(json!(draft)).unwrap();
    perform(&mut draft, "4 ~5 ~6 ~7 8 ~9 ~10 ~11");
    let verdict = review(&draft);
    assert_eq!(verdict["status"], "ambiguous");
    assert!(verdict["text"].as_str().unwrap().contains("8 cells"));
    assert_eq!(
        review(&drafted("futoshiki", 2, "0 :1 1 :1"))["status"],
        "unsolvable"
    );
}

#[test]
fn every_genre_has_an_empty_board_and_a_name_for_each_tool() {
    let budget = Budget::unlimited();
    for (kind, example) in examples() {
        assert_eq!(review(&Session::edit(&example))["status"], "unique");
        let mut blank = Session::blank(kind, None).unwrap();
        let view = blank.act(&Gesture::Look, &budget).unwrap();
        for button in view.buttons.concat() {
            let is_named = !button.label.text(Language::Japanese).is_ascii();
            assert!(is_named || button.is_on.is_none(), "{kind:?} {}", button.id);
        }
    }
}
