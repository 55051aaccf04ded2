//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Rng};
use tokeru_sliding::Sliding;

fn seated(entry: &Entry<Sliding>) -> Sitting {
    Sitting { record: entry.to_record(), ..Sitting::default() }
}

fn blank() -> Sitting {
    Sitting { record: <Sliding as Play>::blank(None).unwrap().unwrap(), is_editing: true, ..Sitting::default() }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(gestures.iter().map(|gesture| Sliding::act(sitting, gesture, &Budget::unlimited())));
    views.pop().unwrap().unwrap()
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    assert_eq!(Sliding::examples().len(), 4);
    for (index, entry) in Sliding::examples().iter().enumerate() {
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
    let ids = ["left", "up", "down", "right", "shuffle", "junk"];
    let junk = [json!(3), json!(null), json!(-1), json!(u64::MAX), json!("é"), json!([{}])];
    for (entry, seed) in Sliding::examples().iter().flat_map(|entry| [entry; 2]).zip(0..) {
        let (mut rng, mut sitting) = (Rng::new(seed, 0), Sitting { is_editing: seed % 2 == 1, ..seated(entry) });
        for _ in 0..500 {
            let target = [rng.below(16), rng.below(70), usize::MAX][rng.below(3)];
            if rng.chance(0.1) {
                sitting.desk.insert("held".into(), junk[rng.below(junk.len())].clone());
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
    assert!(Sliding::act(&mut Sitting::default(), &Gesture::Look, &Budget::unlimited()).is_err());
}

#[test]
fn the_editor_swaps_and_shuffles() {
    let mut sitting = blank();
    act(&mut sitting, &[0, 1].map(Gesture::tap));
    assert!(!sitting.puzzle::<Sliding>().unwrap().is_solvable());
    act(&mut sitting, &[Gesture::button("shuffle")]);
    assert!(sitting.puzzle::<Sliding>().unwrap().is_solvable());
}

#[test]
fn a_tap_slides_a_line_and_an_arrow_names_the_way_of_the_tile() {
    let mut sitting = seated(&Sliding::examples()[0]);
    act(&mut sitting, &[Gesture::tap(4), Gesture::tap(0), Gesture::button("right"), Gesture::button("left")]);
    assert_eq!(sitting.record["progress"], "UUR");
}
