//! Playing and editing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Rng};
use tokeru_puyo::Puyo;

fn seated(entry: &Entry<Puyo>) -> Sitting {
    Sitting { record: entry.to_record(), ..Sitting::default() }
}

fn act(sitting: &mut Sitting, gesture: &Gesture) -> View {
    Puyo::act(sitting, gesture, &Budget::unlimited()).unwrap()
}

#[test]
fn the_steps_of_each_example_finish_it() {
    assert_eq!(Puyo::examples().len(), 5);
    for entry in Puyo::examples() {
        let (outcome, sitting) = (entry.puzzle.solve(&Budget::unlimited()).unwrap(), &mut seated(&entry));
        let mut view = act(sitting, &Gesture::Look);
        let size = view.scene.size;
        for gesture in entry.puzzle.steps(outcome.verdict.solution().unwrap()).concat() {
            assert!(!view.is_finished);
            view = act(sitting, &gesture);
            assert!(view.frames.iter().chain([&view.scene]).all(|scene| scene.size == size));
        }
        assert!(view.is_finished && !view.frames.is_empty(), "{:?}", entry.label.title());
    }
}

#[test]
fn the_witness_fires_link_by_link() {
    let view = act(&mut seated(&Puyo::examples()[4]), &Gesture::button("witness"));
    assert!(view.is_finished && view.message.starts_with("A chain of 77,"), "{}", view.message);
    assert_eq!(view.frames.len(), 8 + 77);
    assert!(view.frames.iter().map(|frame| frame.shapes.len()).sum::<usize>() < 30_000);
}

#[test]
fn the_editor_sets_a_puzzle() {
    let sitting = &mut Sitting { record: Puyo::blank(None).unwrap().unwrap(), is_editing: true, ..Sitting::default() };
    for (tool, targets) in [("R", [0, 1, 2]), ("G", [0, 1, 0])] {
        act(sitting, &Gesture::button(tool));
        targets.into_iter().for_each(|target| drop(act(sitting, &Gesture::tap(target))));
    }
    assert_eq!(sitting.puzzle::<Puyo>().unwrap(), Puyo::examples()[0].puzzle);
    for gesture in [Gesture::button("add-pair"), Gesture::button("B"), Gesture::tap(81), Gesture::button("more")] {
        act(sitting, &gesture);
    }
    assert_eq!((&sitting.record["pairs"], &sitting.record["goal"]["n"]), (&json!(["RG", "BG"]), &json!(3)));
}

#[test]
fn random_gestures_and_junk_desks_keep_the_record_valid() {
    let narrow = ["Board: unbounded\nWidth: 1\nPairs: ab ab\nab", "Board: unbounded\nPairs: ab ab ab\nMoves: 99,1\na"];
    let entries = Puyo::examples().into_iter().chain(narrow.map(|text| Entry::read_one(text).unwrap()));
    let (rng, junk) = (&mut Rng::new(13, 0), [json!(0), json!(255), json!(u64::MAX), json!(-1), json!("O"), json!([])]);
    for (entry, is_editing) in entries.flat_map(|entry| [(entry.clone(), false), (entry, true)]) {
        let (sitting, mut ids) = (&mut Sitting { is_editing, ..seated(&entry) }, vec![String::new()]);
        for _ in 0..200 {
            let mut pick = |count: usize| rng.below(count as _) as usize;
            sitting.desk.insert(["column", "rotation", "tool"][pick(3)].into(), junk[pick(junk.len())].clone());
            let target = [pick(7), pick(120), usize::MAX][pick(3)];
            let gesture = match pick(4) {
                0 => Gesture::Tap { target, is_alternate: pick(4) == 0 },
                1 => Gesture::Stroke { target },
                _ => Gesture::button(&ids[pick(ids.len())]),
            };
            ids = act(sitting, &gesture).buttons.concat().into_iter().map(|button| button.id).collect();
            sitting.puzzle::<Puyo>().unwrap();
        }
    }
}
