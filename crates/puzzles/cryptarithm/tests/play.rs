//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry};
use tokeru_cryptarithm::Cryptarithm;

fn seated(entry: &Entry<Cryptarithm>) -> Sitting {
    Sitting {
        record: entry.to_record(),
        ..Sitting::default()
    }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(
        gestures
            .iter()
            .map(|gesture| Cryptarithm::act(sitting, gesture, &Budget::unlimited())),
    );
    views.pop().unwrap().unwrap()
}

#[test]
fn a_shared_digit_is_named_and_can_be_erased() {
    let mut sitting = seated(&Cryptarithm::examples()[0]);
    let view = act(
        &mut sitting,
        &[
            Gesture::tap(0),
            Gesture::button("2"),
            Gesture::tap(1),
            Gesture::button("2"),
        ],
    );
    assert_eq!(view.message, "Wrong: T and O cannot share the digit 2.");
    act(
        &mut sitting,
        &[Gesture::Button {
            id: "erase".into(),
            cursor: Some(0),
        }],
    );
    assert_eq!(sitting.record["progress"], json!({"O": 2}));
}
