//! What holds for every kind in the catalog, as a user of the library sees it. A new kind is tested
//! here without a change.
#![cfg(feature = "cli")]

mod calls;
mod certificates;
mod data_sets;
mod genres;
mod gestures;
mod moves;
mod play;
mod progress;
mod reading;
mod verbs;

use serde_json::Value;
use tokeru::Budget;
use tokeru::common::Language;
use tokeru::service::{AnyPuzzle, Route};

fn record_of(puzzle: &AnyPuzzle) -> Value {
    serde_json::to_value(puzzle).unwrap()
}

/// The answer of a call, as the bindings make it.
fn called(name: &str, keys: Value) -> Value {
    let keys = keys.as_object().unwrap();
    let answer =
        tokeru::service::calls::call(name, keys, None, Language::English, &Budget::unlimited());
    serde_json::from_str(&answer).unwrap()
}

fn call(route: &str, request: &Value, budget: &Budget) -> Value {
    let route = Route::named(route).unwrap();
    let answer = route.call(request.to_string().as_bytes(), Language::English, budget);
    serde_json::from_str(&answer).unwrap()
}
