//! Playing and editing by gestures.

use serde_json::json;
use tokeru_core::json::{self, Record};
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_nonogram::Nonogram;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    sitting
        .act::<Nonogram>(&gesture, &Budget::unlimited())
        .unwrap()
}

fn playing(example: usize) -> Sitting {
    let (_, text) = &Nonogram::EXAMPLES()[example];
    Sitting::playing(Entry::<Nonogram>::read_one(text).unwrap().to_record())
}

fn editing(side: usize) -> Sitting {
    (Nonogram::EDITOR.unwrap().blank)(Some((side, side))).unwrap()
}

fn review(sitting: &Sitting) -> Record {
    json::to_record(&sitting.review::<Nonogram>(&Budget::unlimited()).unwrap())
}

#[test]
fn the_steps_of_each_example_finish_it() {
    for example in 0..Nonogram::EXAMPLES().len() {
        let mut sitting = playing(example);
        let puzzle: Nonogram = sitting.puzzle().unwrap();
        let outcome = puzzle.solve(&Budget::unlimited());
        for gesture in puzzle.steps(outcome.verdict.solution().unwrap()).concat() {
            act(&mut sitting, gesture);
        }
        assert!(act(&mut sitting, Gesture::Look).is_finished);
    }
}

#[test]
fn a_stored_stroke_cannot_paint_a_colour_that_the_puzzle_lacks() {
    let mut sitting = playing(0);
    sitting.desk.insert("stroke".into(), json!([null, 9]));
    act(&mut sitting, Gesture::Stroke { target: 0 });
    assert_eq!(sitting.record.get("progress"), None);
}

#[test]
fn the_editor_keeps_the_picture_that_it_finds_and_the_rest_of_the_record() {
    let mut sitting = Sitting::editing(playing(0).record);
    sitting.record.insert("id".into(), json!(7));
    act(&mut sitting, Gesture::Look);
    assert_eq!(sitting.record["solution"][0], ".#.#.");
    assert_eq!(sitting.record["id"], 7);
}

#[test]
fn a_drag_repeats_its_tap() {
    let mut sitting = playing(0);
    act(
        &mut sitting,
        Gesture::Tap {
            target: 2,
            is_alternate: true,
        },
    );
    act(&mut sitting, Gesture::tap(0));
    for target in 1..4 {
        act(&mut sitting, Gesture::Stroke { target });
    }
    assert_eq!(sitting.record["progress"][0], "##.#?");
}

#[test]
fn a_picture_is_painted_reviewed_and_repaired() {
    let mut sitting = editing(5);
    for gesture in [
        Gesture::tap(1),
        Gesture::tap(5),
        Gesture::button("b"),
        Gesture::tap(24),
    ] {
        act(&mut sitting, gesture);
    }
    assert_eq!(
        sitting.record["solution"],
        json!([".#...", "#....", ".....", ".....", "....b"])
    );
    assert_eq!(
        review(&sitting)["ambiguous"],
        json!([[0, 0], [0, 1], [1, 0], [1, 1]])
    );
    act(&mut sitting, Gesture::button("repair"));
    assert_eq!(review(&sitting)["status"], "unique");
}
