//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry};
use tokeru_klondike::Klondike;

fn seated(entry: &Entry<Klondike>) -> Sitting {
    Sitting {
        record: entry.to_record(),
        ..Sitting::default()
    }
}

fn blank() -> Sitting {
    Sitting {
        record: <Klondike as Play>::blank(None).unwrap().unwrap(),
        is_editing: true,
        ..Sitting::default()
    }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(
        gestures
            .iter()
            .map(|gesture| Klondike::act(sitting, gesture, &Budget::unlimited())),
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
    assert_eq!(
        (first(&sitting).as_str(), &sitting.record["draw"]),
        ("KD", &json!(3))
    );
    let before = sitting.puzzle::<Klondike>().unwrap();
    act(&mut sitting, &[Gesture::button("shuffle")]);
    assert_ne!(sitting.puzzle::<Klondike>().unwrap(), before);
}

#[test]
fn hidden_cards_are_not_drawn_and_an_illegal_move_says_why() {
    let mut sitting = seated(&Klondike::examples()[0]);
    let view = act(&mut sitting, &[Gesture::tap(6), Gesture::tap(7)]);
    assert!(view.message.starts_with("Not allowed") && !sitting.record.contains_key("progress"));
    let shapes = format!("{:?}", view.scene);
    assert!(shapes.contains("A♠") && !shapes.contains("2♥") && !shapes.contains("A♦"));
}
