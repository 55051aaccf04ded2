//! Playing and editing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry};
use tokeru_puyo::Puyo;

fn seated(entry: &Entry<Puyo>) -> Sitting {
    Sitting {
        record: entry.to_record(),
        ..Sitting::default()
    }
}

fn act(sitting: &mut Sitting, gesture: &Gesture) -> View {
    Puyo::act(sitting, gesture, &Budget::unlimited()).unwrap()
}

#[test]
fn the_witness_fires_link_by_link() {
    let view = act(
        &mut seated(&Puyo::examples()[4]),
        &Gesture::button("witness"),
    );
    assert!(
        view.is_finished && view.message.starts_with("A chain of 77,"),
        "{}",
        view.message
    );
    assert_eq!(view.frames.len(), 8 + 77);
    assert!(
        view.frames
            .iter()
            .map(|frame| frame.shapes.len())
            .sum::<usize>()
            < 30_000
    );
}

#[test]
fn the_editor_sets_a_puzzle() {
    let sitting = &mut Sitting {
        record: Puyo::blank(None).unwrap().unwrap(),
        is_editing: true,
        ..Sitting::default()
    };
    for (tool, targets) in [("R", [0, 1, 2]), ("G", [0, 1, 0])] {
        act(sitting, &Gesture::button(tool));
        targets
            .into_iter()
            .for_each(|target| drop(act(sitting, &Gesture::tap(target))));
    }
    assert_eq!(
        sitting.puzzle::<Puyo>().unwrap(),
        Puyo::examples()[0].puzzle
    );
    for gesture in [
        Gesture::button("add-pair"),
        Gesture::button("B"),
        Gesture::tap(81),
        Gesture::button("more"),
    ] {
        act(sitting, &gesture);
    }
    assert_eq!(
        (&sitting.record["pairs"], &sitting.record["goal"]["n"]),
        (&json!(["RG", "BG"]), &json!(3))
    );
}
