//! Playing and editing by gestures.

use crate::load;
use serde_json::{Value, json};
use tokeru_service::{Kind, Player, catalog};
use tokeru_core::json::Record;
use tokeru_core::play::{Gesture, Sitting, View};
use tokeru_core::{Budget, Rng};

fn players() -> impl Iterator<Item = (&'static dyn Kind, &'static Player)> {
    catalog::KINDS
        .iter()
        .filter_map(|&kind| Some((kind, kind.player()?)))
}

#[test]
fn the_steps_finish_each_example_and_no_sooner() {
    let budget = Budget::unlimited();
    for (kind, player) in players().filter(|(kind, _)| !kind.engines().is_empty()) {
        let examples = (player.examples)();
        assert!(examples.len() >= 3, "{}", kind.name());
        // A field without a goal has nothing to solve, and one that comes with a solution may be too hard to solve again.
        for (index, record) in examples
            .into_iter()
            .enumerate()
            .filter(|example| !example.1.contains_key("solution"))
        {
            let name = format!("{} {index}", kind.name());
            let steps = match (player.steps)(&*load(kind, &record), &budget) {
                Err(report) if index > 0 && report.fields["status"] == "error" => continue,
                steps => steps.expect(&name),
            };
            assert!(
                index > 0 || steps.concat().len() <= 30,
                "{name} is too long for a first try"
            );
            let mut sitting = Sitting {
                record,
                ..Sitting::default()
            };
            let mut view = (player.act)(&mut sitting, &Gesture::Look, &budget).expect(&name);
            let size = view.scene.size;
            for gesture in steps.concat() {
                assert!(!view.is_finished, "{name}");
                view = (player.act)(&mut sitting, &gesture, &budget).expect(&name);
                assert_eq!(view.scene.size, size, "{name}");
            }
            assert!(view.is_finished, "{name}");
        }
    }
}

fn any_gesture(view: &View, rng: &mut Rng) -> Gesture {
    let targets: usize = view
        .targets
        .iter()
        .map(|targets| targets.count.0 * targets.count.1)
        .sum();
    let (buttons, target) = (
        view.buttons.concat(),
        if rng.chance(0.05) {
            usize::MAX
        } else {
            rng.below(targets + 2)
        },
    );
    match rng.below(4) {
        0 => Gesture::Stroke { target },
        1 => {
            let id = buttons
                .get(rng.below(buttons.len() + 1))
                .map_or("junk", |button| &button.id)
                .to_owned();
            Gesture::Button {
                id,
                cursor: rng.chance(0.9).then_some(target),
            }
        }
        _ => Gesture::Tap {
            target,
            is_alternate: rng.chance(0.3),
        },
    }
}

fn spoil(record: &mut Record, rng: &mut Rng) {
    let junk = json!([null, true, -1, 3, u64::MAX, "é#", "AS", "#x.#x.#x.", [200, 200], [[0, 99]], ["3é", "", 7], [{}], {"of": 1}]);
    let (junk, index) = (junk.as_array().unwrap(), rng.below(record.len().max(1)));
    record
        .values_mut()
        .nth(index)
        .into_iter()
        .for_each(|value: &mut Value| *value = junk[rng.below(junk.len())].clone());
}

#[test]
fn random_gestures_and_junk_do_no_harm() {
    let budget = Budget::unlimited().with_nodes(2000);
    for ((kind, player), unit) in players().flat_map(|each| std::iter::repeat_n(each, 36).zip(0..))
    {
        let (rng, examples, name) = (
            &mut Rng::new(13, unit),
            (player.examples)(),
            format!("{} {unit}", kind.name()),
        );
        let is_editing = unit % 2 == 1 && (player.blank)(None).is_some();
        let record = examples[rng.below(examples.len().min(3))].clone();
        let (mut sitting, is_spoilt) = (
            Sitting {
                record,
                is_editing,
                ..Sitting::default()
            },
            unit % 3 == 0,
        );
        let mut view = (player.act)(&mut sitting, &Gesture::Look, &budget).expect(&name);
        for step in 0..80 {
            if is_spoilt && step == 20 {
                spoil(&mut sitting.record, rng);
            } else if rng.chance(0.1) {
                spoil(&mut sitting.desk, rng);
            }
            match (player.act)(&mut sitting, &any_gesture(&view, rng), &budget) {
                Err(_) if is_spoilt && step >= 20 => break,
                next => view = next.expect(&name),
            }
            if is_editing {
                let scenes = (player.review)(&sitting, &budget)
                    .into_iter()
                    .flat_map(|report| report.scenes);
                scenes.for_each(|scene| assert_eq!(scene.size, view.scene.size, "{name}"));
            } else if !is_spoilt {
                load(kind, &sitting.record);
            }
        }
    }
}

#[test]
fn an_empty_sitting_cannot_be_played() {
    for (kind, player) in players() {
        assert!(
            (player.act)(
                &mut Sitting::default(),
                &Gesture::Look,
                &Budget::unlimited()
            )
            .is_err(),
            "{}",
            kind.name()
        );
    }
}
