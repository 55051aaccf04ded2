//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_cryptarithm::Cryptarithm;

fn seated(text: &str) -> Sitting {
    Sitting::playing(Entry::<Cryptarithm>::read_one(text).unwrap().to_record())
}

/// The view after the last of some gestures.
fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let apply = |gesture| {
        sitting
            .act::<Cryptarithm>(gesture, &Budget::unlimited())
            .unwrap()
    };
    Vec::from_iter(gestures.iter().map(apply)).pop().unwrap()
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    for (_, text) in Cryptarithm::EXAMPLES() {
        let puzzle: Cryptarithm = text.parse().unwrap();
        let outcome = puzzle.solve(&Budget::unlimited());
        let gestures = puzzle.steps(outcome.verdict.solution().unwrap()).concat();
        assert!(act(&mut seated(&text), &gestures).is_finished, "{text}");
    }
}

#[test]
fn a_shared_digit_is_named_and_can_be_erased() {
    let mut sitting = seated("TO + GO = OUT");
    let view = act(
        &mut sitting,
        &[
            Gesture::tap(0),
            Gesture::button("2"),
            Gesture::tap(1),
            Gesture::button("2"),
        ],
    );
    assert_eq!(
        view.message.to_string(),
        "Wrong: T and O cannot share the digit 2."
    );
    act(&mut sitting, &[Gesture::button_at("erase", 0)]);
    assert_eq!(sitting.record["progress"], json!({"O": 2}));
}
