//! Playing by gestures.

use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_sokoban::Sokoban;

fn first_example() -> Sitting {
    let (_, text) = &Sokoban::EXAMPLES()[0];
    Sitting::playing(Entry::<Sokoban>::read_one(text).unwrap().to_record())
}

fn blank() -> Sitting {
    (Sokoban::EDITOR.unwrap().blank)(None).unwrap()
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(
        gestures
            .iter()
            .map(|gesture| sitting.act::<Sokoban>(gesture, &Budget::unlimited())),
    );
    views.pop().unwrap().unwrap()
}

#[test]
fn the_editor_paints_a_level_from_an_empty_room() {
    let mut sitting = blank();
    act(
        &mut sitting,
        &[
            Gesture::tap(19),
            Gesture::Stroke { target: 20 },
            Gesture::Stroke { target: 21 },
        ],
    );
    for (tool, target) in [
        ("wall", 21),
        ("player", 30),
        ("player", 10),
        ("box", 11),
        ("goal", 12),
    ] {
        assert!(sitting.puzzle::<Sokoban>().is_err());
        act(&mut sitting, &[Gesture::button(tool), Gesture::tap(target)]);
    }
    act(&mut sitting, &[Gesture::button("narrower")]);
    assert_eq!(
        sitting.puzzle::<Sokoban>().unwrap().rows()[1..3],
        ["#@$.   #", "###    #"]
    );
}

#[test]
fn taps_walk_and_push() {
    let mut sitting = first_example();
    assert!(act(&mut sitting, &[14, 0, 9, 15].map(Gesture::tap)).is_finished);
    assert_eq!(sitting.record["progress"], "RurD");
}

#[test]
fn a_dragged_box_takes_the_fewest_pushes_and_moves_no_other() {
    let level = "#######\n#@    #\n#  $$ #\n#     #\n#   ..#\n#######";
    let dragged = |from, to| {
        let mut sitting = Sitting::playing(Entry::<Sokoban>::read_one(level).unwrap().to_record());
        let view = act(&mut sitting, &[Gesture::Drag { from, to }]);
        (!view.is_refused).then(|| sitting.record["progress"].as_str().unwrap().to_owned())
    };
    assert_eq!(dragged(17, 32).unwrap(), "rrDDldR");
    assert_eq!(dragged(17, 18), None);
    assert_eq!(dragged(17, 14), None);
    assert_eq!(dragged(8, 11).unwrap(), "rrr");
}
