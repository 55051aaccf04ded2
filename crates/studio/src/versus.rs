//! Puyo Puyo against a bot in real time. Each request carries the whole game, so the server keeps nothing.

use serde_json::Value;
use tokeru_core::{Budget, InputError};
use tokeru_puyo_versus::Live;

/// Runs the game of a `seed`, a `level` and the last answer's `moves` up to a `frame`, and presses the `keys` there.
pub(crate) fn advance(request: &Value, budget: &Budget) -> Result<Value, InputError> {
    let request = request
        .as_object()
        .ok_or_else(|| InputError::malformed("the request must be a JSON object"))?;
    let live = Live::advance(request, budget)?;
    let mut answer = live.state();
    answer["scene"] = crate::scene::to_json(&live.scene());
    Ok(answer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;
    use tokeru_core::Rng;

    fn after(last: &Value, level: &str, frames: u64, keys: &[&str]) -> Value {
        let frame = last["frame"].as_u64().unwrap_or(0) + frames;
        let request = json!({"seed": 1, "level": level, "moves": last["moves"], "frame": frame, "keys": keys});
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
        let (rng, mut was_attacked) = (&mut Rng::new(13, 0), false);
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
}
