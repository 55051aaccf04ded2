//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_klondike::Klondike;

fn first_example() -> Sitting {
    let (_, text) = &Klondike::EXAMPLES()[0];
    Sitting::playing(Entry::<Klondike>::read_one(text).unwrap().to_record())
}

fn blank() -> Sitting {
    (Klondike::EDITOR.unwrap().blank)(None).unwrap()
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(
        gestures
            .iter()
            .map(|gesture| sitting.act::<Klondike>(gesture, &Budget::unlimited())),
    );
    views.pop().unwrap().unwrap()
}

#[test]
fn the_editor_swaps_shuffles_and_sets_the_draw() {
    let mut sitting = blank();
    let first =
        |sitting: &Sitting| sitting.puzzle::<Klondike>().unwrap().piles()[0].cards[0].to_string();
    act(
        &mut sitting,
        &[Gesture::tap(0), Gesture::tap(51), Gesture::button("draw-3")],
    );
    assert_eq!(first(&sitting), "KD");
    assert_eq!(sitting.record["draw"], json!(3));
    let before = sitting.puzzle::<Klondike>().unwrap();
    act(&mut sitting, &[Gesture::button("shuffle")]);
    assert_ne!(sitting.puzzle::<Klondike>().unwrap(), before);
}

#[test]
fn hidden_cards_are_not_drawn_and_an_illegal_move_says_why() {
    let mut sitting = first_example();
    let view = act(&mut sitting, &[Gesture::Drag { from: 6, to: 7 }]);
    assert!(view.is_refused && view.message.to_string().starts_with("Not allowed"));
    assert!(!sitting.record.contains_key("progress"));
    let shapes = format!("{:?}", view.scene);
    assert!(shapes.contains("A♠") && !shapes.contains("2♥") && !shapes.contains("A♦"));
}

#[test]
fn a_drag_ignores_the_card_that_was_picked_up() {
    let mut sitting = first_example();
    let view = act(&mut sitting, &[Gesture::tap(6), Gesture::tap(7)]);
    let held = view
        .scene
        .sprites
        .iter()
        .filter(|sprite| sprite.looks.contains(&"held"));
    assert_eq!(
        Vec::from_iter(held.map(|sprite| sprite.id.as_str())),
        ["AH"]
    );
    let view = act(&mut sitting, &[Gesture::Drag { from: 8, to: 2 }]);
    assert!(!view.is_refused && sitting.desk.is_empty());
    assert!(sitting.record["progress"].to_string().contains("AC"));
}
