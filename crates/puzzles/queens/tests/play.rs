//! Playing by gestures.

use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry};
use tokeru_queens::Queens;

fn seated(entry: &Entry<Queens>) -> Sitting {
    Sitting::playing(entry.to_record())
}

fn blank() -> Sitting {
    (Queens::EDITOR.unwrap().blank)(None).unwrap()
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(
        gestures
            .iter()
            .map(|gesture| sitting.act::<Queens>(gesture, &Budget::unlimited())),
    );
    views.pop().unwrap().unwrap()
}

#[test]
fn the_editor_places_queens_that_a_player_cannot_lift() {
    let mut sitting = blank();
    act(&mut sitting, &[9, 3, 20, 20].map(Gesture::tap));
    sitting.is_editing = false;
    assert!(
        act(&mut sitting, &[9, 0].map(Gesture::tap))
            .message
            .to_string()
            .contains("share a")
    );
    assert_eq!(
        sitting.puzzle::<Queens>().unwrap().placed(),
        [(0, 3), (1, 1)]
    );
}

#[test]
fn boards_go_up_to_a_hundred() {
    for (n, fits) in [(100, true), (101, false)] {
        let mut sitting = seated(&Entry::new(Queens::new(n).unwrap()));
        assert_eq!(
            sitting
                .act::<Queens>(&Gesture::tap(9999), &Budget::unlimited())
                .is_ok(),
            fits
        );
    }
}
