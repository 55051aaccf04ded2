//! Playing and editing by gestures.

use crate::genres::KINDS as GENRES;
use crate::{call, record_of};
use serde_json::{Value, json};
use tokeru::common::Language;
use tokeru::service::{Gesture, Kind, Session, View};
use tokeru::{Budget, Rng};

/// The kinds that the studio offers.
fn playable() -> impl Iterator<Item = Kind> {
    let mut offered = call("kinds", &json!({}), &Budget::unlimited());
    let offered: Vec<Value> = serde_json::from_value(offered["kinds"].take()).unwrap();
    assert!(offered.len() >= 10 + GENRES.len());
    let kind = |keys: Value| Kind::named(keys["kind"].as_str().unwrap()).unwrap();
    offered.into_iter().map(kind)
}

#[test]
fn the_steps_finish_each_example_and_no_sooner() {
    let budget = Budget::unlimited();
    for kind in playable().filter(|kind| !kind.engines().is_empty()) {
        let examples = kind.examples(Language::English);
        let is_genre = GENRES.contains(&kind.name());
        assert!(is_genre || examples.len() >= 3, "{kind:?}");
        for (index, example) in examples.iter().enumerate() {
            let name = format!("{kind:?} {index}");
            // One that comes with a solution may be too hard to solve again.
            if record_of(example).get("solution").is_some() {
                continue;
            }
            let mut answer = call("steps", &json!({"puzzle": example}), &budget);
            // A field without a goal has nothing to solve.
            if index > 0 && answer["status"] == "error" {
                continue;
            }
            let steps: Vec<Vec<Gesture>> =
                serde_json::from_value(answer["steps"].take()).expect(&name);
            assert!(
                index > 0 || steps.concat().len() <= if is_genre { 80 } else { 30 },
                "{name} is too long for a first try"
            );
            let mut session = Session::play(example);
            let mut view = session.act(&Gesture::Look, &budget).expect(&name);
            let size = view.scene.size;
            for gesture in steps.concat() {
                assert!(!view.is_finished, "{name}");
                view = session.act(&gesture, &budget).expect(&name);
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
    let buttons = view.buttons.concat();
    let target = if rng.chance(0.05) {
        usize::MAX
    } else {
        rng.below(targets + 2)
    };
    match rng.below(5) {
        0 => Gesture::Stroke { target },
        4 => Gesture::Drag {
            from: rng.below(targets + 2),
            to: target,
        },
        1 => {
            let button = buttons.get(rng.below(buttons.len() + 1));
            let id = button.map_or("junk", |button| &button.id).to_owned();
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

/// Puts junk under one key of the stored session's `record` or `desk`.
fn spoil(session: &mut Session, part: &str, rng: &mut Rng) {
    let scalars = json!([null, true, -1, 3, u64::MAX, "é#", "AS", "#x.#x.#x."]);
    let nested = json!([[200, 200], [[0, 99]], ["3é", "", 7], [{}], {"of": 1}]);
    let junk = [scalars, nested]
        .map(|list| list.as_array().unwrap().clone())
        .concat();
    let mut stored = serde_json::to_value(&*session).unwrap();
    let keys = stored[part].as_object_mut().unwrap();
    let index = rng.below(keys.len().max(1));
    if let Some(value) = keys.values_mut().nth(index) {
        *value = junk[rng.below(junk.len())].clone();
    }
    *session = serde_json::from_value(stored).unwrap();
}

#[test]
fn random_gestures_and_junk_do_no_harm() {
    let budget = Budget::unlimited().with_nodes(2000);
    for kind in playable() {
        let examples = kind.examples(Language::English);
        // The genres share their gestures.
        let units = if GENRES.contains(&kind.name()) { 8 } else { 36 };
        for unit in 0..units {
            let rng = &mut Rng::new(13, unit);
            let name = format!("{kind:?} {unit}");
            let is_editing = unit % 2 == 1 && Session::blank(kind, None).is_ok();
            let is_spoilt = unit % 3 == 0;
            let example = &examples[rng.below(examples.len().min(3))];
            let mut session = if is_editing {
                Session::edit(example)
            } else {
                Session::play(example)
            };
            let mut view = session.act(&Gesture::Look, &budget).expect(&name);
            for step in 0..80 {
                if is_spoilt && step == 20 {
                    spoil(&mut session, "record", rng);
                } else if rng.chance(0.1) {
                    spoil(&mut session, "desk", rng);
                }
                match session.act(&any_gesture(&view, rng), &budget) {
                    Err(_) if is_spoilt && step >= 20 => break,
                    next => view = next.expect(&name),
                }
                if is_editing {
                    let review = call("review", &json!({"sitting": session}), &budget);
                    if let Some(scene) = review.get("scene") {
                        assert_eq!(scene["size"], json!(view.scene)["size"], "{name}");
                    }
                } else if !is_spoilt {
                    session.puzzle().expect(&name);
                }
            }
        }
    }
}

#[test]
fn an_empty_record_cannot_be_played() {
    for kind in Kind::all() {
        let request = json!({"sitting": {"record": {"kind": kind.name()}}});
        assert_eq!(
            call("act", &request, &Budget::unlimited())["status"],
            "error",
            "{kind:?}"
        );
    }
}

/// Each sentence of an answer, which is a string under one of the keys that hold them.
fn sentences<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| sentences(item, found)),
        Value::Object(keys) => {
            for (key, value) in keys {
                let is_prose =
                    ["text", "help", "label", "message", "reason", "title"].contains(&key.as_str());
                match value.as_str() {
                    Some(text) if is_prose => found.push(text),
                    _ => sentences(value, found),
                }
            }
        }
        _ => {}
    }
}

#[test]
fn japanese_answers_have_no_english_and_the_same_verdicts() {
    let budget = Budget::unlimited();
    let is_word = |word: &str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    for kind in playable().filter(|kind| !kind.engines().is_empty()) {
        let title = kind.title().text(Language::Japanese).to_string();
        assert!(
            !title.contains(|sign: char| sign.is_ascii_lowercase()),
            "{kind:?}"
        );
        let example = &kind.examples(Language::Japanese)[0];
        for route in ["solve", "hint", "grade", "act"] {
            let ask = |lang| {
                let sitting = Session::play(example);
                let request =
                    json!({"puzzle": example, "sitting": sitting, "scene": true, "lang": lang});
                call(route, &request, &budget)
            };
            let [english, japanese] = ["en", "ja"].map(ask);
            for key in ["status", "solution", "level", "score", "at", "sitting"] {
                assert_eq!(english[key], japanese[key], "{kind:?} {route} {key}");
            }
            let mut found = Vec::new();
            sentences(&japanese, &mut found);
            assert!(
                found.iter().any(|text| !text.is_ascii()),
                "{kind:?} {route}"
            );
            for text in found {
                let words = Vec::from_iter(text.split(' '));
                let has_english = words
                    .windows(2)
                    .any(|two| two.iter().all(|word| is_word(word)));
                assert!(!has_english, "{kind:?} {route}: {text}");
            }
        }
    }
}
