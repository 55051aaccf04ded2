//! Playing and editing by gestures.

use serde_json::json;
use tokeru_core::Budget;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_nonogram::Nonogram;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    Nonogram::act(sitting, &gesture, &Budget::unlimited()).unwrap()
}

fn playing(example: usize) -> Sitting {
    Sitting {
        record: Nonogram::examples()[example].to_record(),
        ..Sitting::default()
    }
}

fn editing(side: usize) -> Sitting {
    Sitting {
        record: Nonogram::blank(Some((side, side))).unwrap().unwrap(),
        is_editing: true,
        ..Sitting::default()
    }
}

fn review(sitting: &Sitting) -> tokeru_core::json::Record {
    Nonogram::review(sitting, &Budget::unlimited())
        .unwrap()
        .fields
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
    (1..4).for_each(|target| _ = act(&mut sitting, Gesture::Stroke { target }));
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
