//! The route for Puyo Puyo against a bot in real time.
#![cfg(all(feature = "routes", feature = "puyo-versus"))]

use serde_json::{Value, json};
use tokeru_core::{Budget, Language, Rng};
use tokeru_service::Route;

fn advance(request: &Value, budget: &Budget) -> Result<Value, Value> {
    let route = Route::named("versus").unwrap();
    let answer = route.call(request.to_string().as_bytes(), Language::English, budget);
    let answer: Value = serde_json::from_str(&answer).unwrap();
    if answer["status"] == "error" {
        Err(answer)
    } else {
        Ok(answer)
    }
}

fn after(last: &Value, level: &str, frames: u64, keys: &[&str]) -> Value {
    let frame = last["frame"].as_u64().unwrap_or(0) + frames;
    let request =
        json!({"seed": 1, "level": level, "moves": last["moves"], "frame": frame, "keys": keys});
    advance(&request, &Budget::unlimited()).unwrap()
}

#[test]
fn a_person_who_does_nothing_loses() {
    let end = after(&json!({}), "easy", 36_000, &[]);
    assert_eq!(end["result"], "lost");
    assert!(end["placed"][1].as_u64() > end["placed"][0].as_u64());
}

#[test]
fn keys_steer_the_pair_until_it_is_dropped() {
    let dropped = after(
        &json!({}),
        "easy",
        5,
        &["left", "left", "left", "anticlockwise", "drop", "right"],
    );
    let landed = after(&after(&dropped, "easy", 1, &["right"]), "easy", 30, &[]);
    assert_eq!(
        (&landed["moves"][0][0], &landed["placed"][0]),
        (&json!([2, 3, 0, 0]), &json!(1))
    );
}

#[test]
fn whole_games_end_with_a_winner() {
    let rng = &mut Rng::new(13, 0);
    let mut was_attacked = false;
    let keys = [
        "left",
        "right",
        "left",
        "right",
        "clockwise",
        "anticlockwise",
        "down",
    ];
    for level in ["easy", "medium", "hard"] {
        let mut last = json!({});
        while last["result"].is_null() {
            let pressed = [(); 3].map(|()| keys[rng.below(keys.len() as _)]);
            last = after(&last, level, rng.below(40) as _, &pressed);
            // The moves alone give the same game.
            assert_eq!(after(&last, level, 0, &[]), last);
            was_attacked |= last["nuisance"][0] != 0;
        }
        assert_eq!(last["result"], "lost");
    }
    assert!(was_attacked);
}

#[test]
fn a_spent_budget_holds_the_clock() {
    let request = json!({"seed": 1, "level": "best", "frame": 36_000, "keys": ["drop"]});
    assert_eq!(
        advance(&request, &Budget::unlimited().with_nodes(0)).unwrap()["frame"],
        0
    );
}

#[test]
fn bad_requests_are_refused() {
    let bad = [
        ("seed", json!(-1)),
        ("level", json!("baseline")),
        ("frame", json!(0.5)),
        ("keys", json!(["up"])),
        ("keys", json!(vec!["left"; 65])),
        ("moves", json!([[]])),
        ("moves", json!([[[7, 0, 0, 0]], []])),
        ("moves", json!([[[1, 0, 0, 0], [1, 0, 0, 0]], []])),
    ];
    for (key, value) in bad {
        let mut request = json!({"seed": 1, "level": "easy"});
        request[key] = value;
        assert!(
            advance(&request, &Budget::unlimited()).is_err(),
            "{request}"
        );
    }
    assert!(advance(&json!([]), &Budget::unlimited()).is_err());
}
