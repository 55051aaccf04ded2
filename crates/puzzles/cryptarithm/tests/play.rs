//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Rng};
use tokeru_cryptarithm::Cryptarithm;

fn seated(entry: &Entry<Cryptarithm>) -> Sitting {
    Sitting { record: entry.to_record(), ..Sitting::default() }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views =
        Vec::from_iter(gestures.iter().map(|gesture| Cryptarithm::act(sitting, gesture, &Budget::unlimited())));
    views.pop().unwrap().unwrap()
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    assert_eq!(Cryptarithm::examples().len(), 4);
    for (index, entry) in Cryptarithm::examples().iter().enumerate() {
        let outcome = entry.puzzle.solve(&Budget::unlimited());
        let steps = entry.puzzle.steps(outcome.verdict.solution().unwrap());
        assert!(index > 0 || steps.concat().len() <= 30);
        let mut sitting = seated(entry);
        let first = act(&mut sitting, &[Gesture::Look]);
        assert!(!first.is_finished && !steps.is_empty());
        for (step, number) in steps.iter().zip(1..) {
            let view = act(&mut sitting, step);
            assert_eq!((view.is_finished, view.scene.size), (number == steps.len(), first.scene.size));
        }
    }
}

#[test]
fn random_gestures_and_junk_desks_do_no_harm() {
    let ids = ["0", "1", "9", "10", "erase", "junk"];
    let junk = [json!("O"), json!(null), json!(-1), json!(u64::MAX), json!("é"), json!([{}])];
    for (entry, seed) in Cryptarithm::examples().iter().flat_map(|entry| [entry; 2]).zip(0..) {
        let (mut rng, mut sitting) = (Rng::new(seed, 0), Sitting { is_editing: seed % 2 == 1, ..seated(entry) });
        for _ in 0..500 {
            let target = [rng.below(16), rng.below(70), usize::MAX][rng.below(3)];
            if rng.chance(0.1) {
                sitting.desk.insert("chosen".into(), junk[rng.below(junk.len())].clone());
            }
            let gesture = match rng.below(5) {
                0 => Gesture::Stroke { target },
                1 => {
                    Gesture::Button { id: ids[rng.below(ids.len())].into(), cursor: rng.chance(0.5).then_some(target) }
                }
                _ => Gesture::Tap { target, is_alternate: rng.chance(0.2) },
            };
            act(&mut sitting, &[gesture]);
        }
    }
    assert!(Cryptarithm::act(&mut Sitting::default(), &Gesture::Look, &Budget::unlimited()).is_err());
}

#[test]
fn a_shared_digit_is_named_and_can_be_erased() {
    let mut sitting = seated(&Cryptarithm::examples()[0]);
    let view = act(&mut sitting, &[Gesture::tap(0), Gesture::button("2"), Gesture::tap(1), Gesture::button("2")]);
    assert_eq!(view.message, "Wrong: T and O cannot share the digit 2.");
    act(&mut sitting, &[Gesture::Button { id: "erase".into(), cursor: Some(0) }]);
    assert_eq!(sitting.record["progress"], json!({"O": 2}));
}
