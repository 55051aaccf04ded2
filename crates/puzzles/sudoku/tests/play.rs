//! Playing and editing by gestures.

use serde_json::{Value, json};
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Rng, Verdict};
use tokeru_sudoku::Sudoku;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    Sudoku::act(sitting, &gesture, &Budget::unlimited()).unwrap()
}

fn playing(example: usize) -> Sitting {
    Sitting { record: Sudoku::examples()[example].to_record(), ..Sitting::default() }
}

fn editing(side: usize) -> Sitting {
    Sitting { record: Sudoku::blank(Some((side, side))).unwrap().unwrap(), is_editing: true, ..Sitting::default() }
}

#[test]
fn the_steps_finish_each_example_and_no_sooner() {
    assert_eq!(Sudoku::examples().len(), 5);
    for (index, entry) in Sudoku::examples().into_iter().enumerate() {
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
        (0..4).for_each(|_| spoil(&mut sitting.desk, &["pencil"]));
        if unit % 3 == 0 {
            spoil(&mut sitting.record, &["grid", "box", "progress", "marks"]);
        }
        let was_valid = sitting.puzzle::<Sudoku>().is_ok();
        let Ok(first) = Sudoku::act(&mut sitting, &Gesture::Look, &budget) else {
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
            assert_eq!(Sudoku::act(&mut sitting, &gesture, &budget).unwrap().scene.size, first.scene.size);
            assert!(!was_valid || sitting.puzzle::<Sudoku>().is_ok());
            let review = sitting.is_editing.then(|| Sudoku::review(&sitting, &budget)).flatten();
            assert!(review.iter().flat_map(|report| &report.scenes).all(|scene| scene.size == first.scene.size));
        }
    }
    assert!([(0, 0), (usize::MAX, usize::MAX)].iter().all(|&size| Sudoku::blank(Some(size)).unwrap().is_err()));
}

fn press(sitting: &mut Sitting, id: impl ToString, cell: usize) -> View {
    act(sitting, Gesture::Button { id: id.to_string(), cursor: Some(cell) })
}

#[test]
fn marks_clashes_and_givens() {
    let mut sitting = playing(0);
    assert_eq!(press(&mut sitting, 3, 0).message, "A given cannot be changed.");
    assert!(press(&mut sitting, 1, 2).message.starts_with("Clash: r1c1 and r1c3"));
    press(&mut sitting, "erase", 2);
    assert_eq!(sitting.record, playing(0).record);
    for id in ["pencil", "1", "3", "4", "1"] {
        press(&mut sitting, id, 2);
    }
    assert_eq!(sitting.record["marks"][2], "34");
    sitting.record.remove("progress");
    act(&mut sitting, Gesture::Look);
    assert_eq!(sitting.record, playing(0).record, "a restart drops the marks");
}

#[test]
fn givens_are_typed_at_any_size() {
    let (mut sitting, puzzle) = (editing(6), Sudoku::examples().remove(1).puzzle);
    puzzle.cells().iter().enumerate().for_each(|(cell, digit)| _ = press(&mut sitting, digit, cell));
    assert_eq!(sitting.puzzle::<Sudoku>().unwrap(), puzzle);
    let mut sitting = editing(25);
    press(&mut sitting, "P", 624);
    assert_eq!(sitting.puzzle::<Sudoku>().unwrap().cells()[624], 25);
}
