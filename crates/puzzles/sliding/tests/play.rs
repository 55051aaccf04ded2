//! Playing by gestures.

use tokeru_core::play::{Gesture, Play, Sitting};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_sliding::Sliding;

fn seated(text: &str) -> Sitting {
    Sitting::playing(Entry::<Sliding>::read_one(text).unwrap().to_record())
}

fn blank() -> Sitting {
    (Sliding::EDITOR.unwrap().blank)(None).unwrap()
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) {
    for gesture in gestures {
        sitting
            .act::<Sliding>(gesture, &Budget::unlimited())
            .unwrap();
    }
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
    let mut sitting = seated(&Sliding::EXAMPLES()[0].1);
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
