//! Playing and editing by gestures.

use serde_json::{Value, json};
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Rng, Verdict};
use tokeru_nonogram::Nonogram;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    Nonogram::act(sitting, &gesture, &Budget::unlimited()).unwrap()
}

fn playing(example: usize) -> Sitting {
    Sitting { record: Nonogram::examples()[example].to_record(), ..Sitting::default() }
}

fn editing(side: usize) -> Sitting {
    Sitting { record: Nonogram::blank(Some((side, side))).unwrap().unwrap(), is_editing: true, ..Sitting::default() }
}

#[test]
fn the_steps_finish_each_example_and_no_sooner() {
    assert_eq!(Nonogram::examples().len(), 4);
    for (index, entry) in Nonogram::examples().into_iter().enumerate() {
        let Verdict::Unique(solution) = entry.puzzle.solve(&Budget::unlimited()).verdict else {
            panic!("example {index} is not unique")
        };
        let (mut sitting, gestures) = (playing(index), entry.puzzle.steps(&solution).concat());
        assert!(index > 0 || gestures.len() < 30);
        let mut view = act(&mut sitting, Gesture::Look);
        let size = view.scene.size;
        for gesture in gestures {
            assert!(!view.is_finished);
            view = act(&mut sitting, gesture);
            assert_eq!(view.scene.size, size);
        }
        assert!(view.is_finished);
    }
}

#[test]
fn random_gestures_and_junk_do_no_harm() {
    let budget = Budget::unlimited().with_nodes(2000);
    let junk = [
        json!(null),
        json!(u64::MAX),
        json!("é#"),
        json!("#x.#x.#x."),
        json!([200, 200]),
        json!([[0, 99]]),
        json!(["3é", "", 7]),
        json!({"of": 1}),
        json!(true),
    ];
    for unit in 0..60 {
        let rng = &mut Rng::new(13, unit);
        let mut sitting = Sitting { is_editing: rng.chance(0.5), ..playing(rng.below(3)) };
        let mut spoil = |record: &mut serde_json::Map<String, Value>, keys: &[&str]| {
            record.insert(keys[rng.below(keys.len())].into(), junk[rng.below(junk.len())].clone());
        };
        (0..4).for_each(|_| spoil(&mut sitting.desk, &["tool", "stroke", "changed"]));
        if unit % 3 == 0 {
            spoil(&mut sitting.record, &["rows", "columns", "palette", "progress", "solution"]);
        }
        let was_valid = sitting.puzzle::<Nonogram>().is_ok();
        let Ok(first) = Nonogram::act(&mut sitting, &Gesture::Look, &budget) else {
            assert!(!was_valid && !sitting.is_editing);
            continue;
        };
        let buttons = first.buttons.concat();
        for _ in 0..60 {
            let target = if rng.chance(0.05) { usize::MAX } else { rng.below(60) };
            let gesture = match rng.below(3) {
                0 => Gesture::Tap { target, is_alternate: rng.chance(0.3) },
                1 => Gesture::Stroke { target },
                _ => Gesture::Button {
                    id: buttons[rng.below(buttons.len())].id.clone(),
                    cursor: rng.chance(0.9).then_some(target),
                },
            };
            assert_eq!(Nonogram::act(&mut sitting, &gesture, &budget).unwrap().scene.size, first.scene.size);
            assert!(!was_valid || sitting.puzzle::<Nonogram>().is_ok());
            let review = sitting.is_editing.then(|| Nonogram::review(&sitting, &budget)).flatten();
            assert!(review.iter().flat_map(|report| &report.scenes).all(|scene| scene.size == first.scene.size));
        }
    }
    assert!([(0, 0), (usize::MAX, usize::MAX)].iter().all(|&size| Nonogram::blank(Some(size)).unwrap().is_err()));
}

fn review(sitting: &Sitting) -> tokeru_core::json::Record {
    Nonogram::review(sitting, &Budget::unlimited()).unwrap().fields
}

#[test]
fn a_drag_repeats_its_tap() {
    let mut sitting = playing(0);
    act(&mut sitting, Gesture::Tap { target: 2, is_alternate: true });
    act(&mut sitting, Gesture::tap(0));
    (1..4).for_each(|target| _ = act(&mut sitting, Gesture::Stroke { target }));
    assert_eq!(sitting.record["progress"][0], "##.#?");
}

#[test]
fn a_picture_is_painted_reviewed_and_repaired() {
    let mut sitting = editing(5);
    for gesture in [Gesture::tap(1), Gesture::tap(5), Gesture::button("b"), Gesture::tap(24)] {
        act(&mut sitting, gesture);
    }
    assert_eq!(sitting.record["solution"], json!([".#...", "#....", ".....", ".....", "....b"]));
    assert_eq!(review(&sitting)["ambiguous"], json!([[0, 0], [0, 1], [1, 0], [1, 1]]));
    act(&mut sitting, Gesture::button("repair"));
    assert_eq!(review(&sitting)["status"], "unique");
}
