//! Stepping through a replay by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_puyo_versus::Replay;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    sitting
        .act::<Replay>(&gesture, &Budget::unlimited())
        .unwrap()
}

fn seated() -> Sitting {
    let entry = Entry::<Replay>::read_one(&Replay::EXAMPLES()[0].1).unwrap();
    Sitting::playing(entry.to_record())
}

#[test]
fn the_example_is_stepped_to_its_end() {
    let sitting = &mut seated();
    let first = act(sitting, Gesture::Look);
    let views: Vec<View> = (0..200)
        .map(|_| act(sitting, Gesture::button("next")))
        .collect();
    assert!(views.iter().all(|view| view.scene.size == first.scene.size));
    assert_eq!(
        [first.message.to_string(), views[0].message.to_string()],
        ["The match begins.", "medium places pair 1."]
    );
    assert!(
        views
            .iter()
            .any(|view| view.message.to_string().ends_with("nuisance fall on easy."))
    );
    assert_eq!(views[199].message.to_string(), "medium wins.");
    assert_eq!(act(sitting, Gesture::tap(0)).scene, first.scene);
    assert!(
        act(sitting, Gesture::button("next-chain"))
            .message
            .to_string()
            .ends_with("pops link 1.")
    );
    assert_eq!(
        act(sitting, Gesture::tap(first.targets.len() - 1))
            .message
            .to_string(),
        "medium wins."
    );
}

#[test]
fn junk_desks_and_empty_replays_are_harmless() {
    let mut empty = seated();
    empty.record.insert("moves".into(), json!([[], []]));
    for mut sitting in [seated(), empty] {
        let buttons = act(&mut sitting, Gesture::Look).buttons.concat();
        let taps = [0, 30, 68, 69, usize::MAX].map(Gesture::tap);
        for gesture in buttons
            .into_iter()
            .map(|button| Gesture::button(button.id))
            .chain(taps)
        {
            for junk in [json!(u64::MAX), json!(-1), json!("1"), json!(1)] {
                sitting.desk.insert("step".into(), junk);
                act(&mut sitting, gesture.clone());
            }
        }
    }
}
