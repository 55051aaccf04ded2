//! Playing by gestures.

use serde_json::json;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Rng};
use tokeru_klondike::Klondike;

fn seated(entry: &Entry<Klondike>) -> Sitting {
    Sitting { record: entry.to_record(), ..Sitting::default() }
}

fn blank() -> Sitting {
    Sitting { record: <Klondike as Play>::blank(None).unwrap().unwrap(), is_editing: true, ..Sitting::default() }
}

fn act(sitting: &mut Sitting, gestures: &[Gesture]) -> View {
    let mut views =
        Vec::from_iter(gestures.iter().map(|gesture| Klondike::act(sitting, gesture, &Budget::unlimited())));
    views.pop().unwrap().unwrap()
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    assert_eq!(Klondike::examples().len(), 4);
    for (index, entry) in Klondike::examples().iter().enumerate() {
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
    let ids = ["draw", "home", "shuffle", "draw-3", "junk"];
    let junk = [json!("AS"), json!(null), json!(-1), json!(u64::MAX), json!("é"), json!([{}])];
    for (entry, seed) in Klondike::examples().iter().flat_map(|entry| [entry; 2]).zip(0..) {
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
    assert!(Klondike::act(&mut Sitting::default(), &Gesture::Look, &Budget::unlimited()).is_err());
}

#[test]
fn the_editor_swaps_shuffles_and_sets_the_draw() {
    let mut sitting = blank();
    let first = |sitting: &Sitting| sitting.puzzle::<Klondike>().unwrap().piles()[0].cards[0].to_string();
    act(&mut sitting, &[Gesture::tap(0), Gesture::tap(51), Gesture::button("draw-3")]);
    assert_eq!((first(&sitting).as_str(), &sitting.record["draw"]), ("KD", &json!(3)));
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
