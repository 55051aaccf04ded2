//! Playing and editing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_puyo::Puyo;

fn example(index: usize) -> Entry<Puyo> {
    Entry::read_one(&Puyo::EXAMPLES()[index].1).unwrap()
}

fn seated(entry: &Entry<Puyo>) -> Sitting {
    Sitting::playing(entry.to_record())
}

fn act(sitting: &mut Sitting, gesture: &Gesture) -> View {
    sitting.act::<Puyo>(gesture, &Budget::unlimited()).unwrap()
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    for entry in (0..Puyo::EXAMPLES().len()).map(example) {
        let outcome = entry.puzzle.solve(&Budget::unlimited()).unwrap();
        let solution = outcome.verdict.solution().unwrap();
        let sitting = &mut seated(&entry);
        for gesture in entry.puzzle.steps(solution).concat() {
            assert!(!act(sitting, &Gesture::Look).is_finished);
            act(sitting, &gesture);
        }
        assert!(act(sitting, &Gesture::tap(0)).is_finished && sitting.desk.is_empty());
        assert_eq!(
            sitting.puzzle::<Puyo>().unwrap().progress(),
            solution.placements()
        );
    }
}

#[test]
fn the_desk_holds_the_pair_in_hand_through_a_refusal() {
    let sitting = &mut seated(&example(0));
    act(sitting, &Gesture::button("left"));
    let refused = act(sitting, &Gesture::tap(6));
    assert_eq!(refused.message.to_string(), "The pair cannot get there.");
    assert_eq!(json!(sitting.desk), json!({"column": 2, "rotation": 0}));
    act(sitting, &Gesture::button("drop"));
    assert_eq!(sitting.record["progress"], json!([[2, 0]]));
}

#[test]
fn the_witness_fires_link_by_link() {
    let view = act(&mut seated(&example(4)), &Gesture::button("witness"));
    assert!(
        view.is_finished && view.message.to_string().starts_with("A chain of 77,"),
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
    let sitting = &mut (Puyo::EDITOR.unwrap().blank)(None).unwrap();
    for (tool, targets) in [("R", [0, 1, 2]), ("G", [0, 1, 0])] {
        act(sitting, &Gesture::button(tool));
        for target in targets {
            act(sitting, &Gesture::tap(target));
        }
    }
    assert_eq!(sitting.puzzle::<Puyo>().unwrap(), example(0).puzzle);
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
