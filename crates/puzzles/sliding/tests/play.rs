//! Playing by gestures.

use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry};
use tokeru_sliding::Sliding;

fn seated(entry: &Entry<Sliding>) -> Sitting {
    Sitting {
        record: entry.to_record(),
        ..Sitting::default()
    }
}

fn blank() -> Sitting {
    Sitting {
        record: <Sliding as Play>::blank(None).unwrap().unwrap(),
        is_editing: true,
        ..Sitting::default()
    }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(
        gestures
            .iter()
            .map(|gesture| Sliding::act(sitting, gesture, &Budget::unlimited())),
    );
    views.pop().unwrap().unwrap()
}

#[test]
fn the_editor_swaps_and_shuffles() {
    let mut sitting = blank();
    act(&mut sitting, &[0, 1].map(Gesture::tap));
    assert!(!sitting.puzzle::<Sliding>().unwrap().is_solvable());
    act(&mut sitting, &[Gesture::button("shuffle")]);
    assert!(sitting.puzzle::<Sliding>().unwrap().is_solvable());
}

#[test]
fn a_tap_slides_a_line_and_an_arrow_names_the_way_of_the_tile() {
    let mut sitting = seated(&Sliding::examples()[0]);
    act(
        &mut sitting,
        &[
            Gesture::tap(4),
            Gesture::tap(0),
            Gesture::button("right"),
            Gesture::button("left"),
        ],
    );
    assert_eq!(sitting.record["progress"], "UUR");
}
