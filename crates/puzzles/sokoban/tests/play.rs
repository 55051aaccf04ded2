//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Rng};
use tokeru_sokoban::Sokoban;

fn seated(entry: &Entry<Sokoban>) -> Sitting {
    Sitting { record: entry.to_record(), ..Sitting::default() }
}

fn blank() -> Sitting {
    Sitting { record: <Sokoban as Play>::blank(None).unwrap().unwrap(), is_editing: true, ..Sitting::default() }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views = Vec::from_iter(gestures.iter().map(|gesture| Sokoban::act(sitting, gesture, &Budget::unlimited())));
    views.pop().unwrap().unwrap()
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    assert_eq!(Sokoban::examples().len(), 3);
    for (index, entry) in Sokoban::examples().iter().enumerate() {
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
    let ids = [
        "left", "up", "down", "right", "box", "player", "goal", "wall", "narrower", "shorter", "wider", "taller",
        "junk",
    ];
    let junk = [json!("box"), json!(null), json!(-1), json!(u64::MAX), json!("é"), json!([{}])];
    for (entry, seed) in Sokoban::examples().iter().flat_map(|entry| [entry; 2]).zip(0..) {
        let (mut rng, mut sitting) = (Rng::new(seed, 0), Sitting { is_editing: seed % 2 == 1, ..seated(entry) });
        for _ in 0..500 {
            let target = [rng.below(16), rng.below(70), usize::MAX][rng.below(3)];
            if rng.chance(0.1) {
                sitting.desk.insert(["tool", "stroke"][rng.below(2)].into(), junk[rng.below(junk.len())].clone());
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
    assert!(Sokoban::act(&mut Sitting::default(), &Gesture::Look, &Budget::unlimited()).is_err());
}

#[test]
fn the_editor_paints_a_level_from_an_empty_room() {
    let mut sitting = blank();
    act(&mut sitting, &[Gesture::tap(19), Gesture::Stroke { target: 20 }, Gesture::Stroke { target: 21 }]);
    for (tool, target) in [("wall", 21), ("player", 30), ("player", 10), ("box", 11), ("goal", 12)] {
        assert!(sitting.puzzle::<Sokoban>().is_err());
        act(&mut sitting, &[Gesture::button(tool), Gesture::tap(target)]);
    }
    act(&mut sitting, &[Gesture::button("narrower")]);
    assert_eq!(sitting.puzzle::<Sokoban>().unwrap().rows()[1..3], ["#@$.   #", "###    #"]);
}

#[test]
fn taps_walk_and_push() {
    let mut sitting = seated(&Sokoban::examples()[0]);
    assert!(act(&mut sitting, &[14, 0, 9, 15].map(Gesture::tap)).is_finished);
    assert_eq!(sitting.record["progress"], "RurD");
}
