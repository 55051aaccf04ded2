//! The service for a JavaScript worker: JSON in and JSON out.

use crate::budgets;
use tokeru_core::json::{self, Record};
use tokeru_core::part::{self, Missing};
use tokeru_core::{InputError, Language, Report};
use tokeru_service::{Route, calls, modules};
use wasm_bindgen::prelude::wasm_bindgen;

/// Readies the module for one of the package's entries, which is a puzzle's name or `all`.
///
/// The full module stands in for any other, and must then know only that one's kinds, or it might
/// take a text for another kind.
#[wasm_bindgen]
pub fn start(entry: &str) {
    std::panic::set_hook(Box::new(|panic| {
        if panic.payload().is::<Missing>() {
            wasm_bindgen::throw_str("missing part");
        }
        wasm_bindgen::throw_str(&panic.to_string());
    }));
    macro_rules! link {
        ($($feature:literal => $puzzle:ident,)*) => {$(
            #[cfg(feature = $feature)]
            if [$feature, "all"].contains(&entry) {
                modules::$puzzle();
            }
        )*};
    }
    link! {
        "cryptarithm" => cryptarithm,
        "klondike" => klondike,
        "nonogram" => nonogram,
        "pencil" => pencil,
        "puyo" => puyo,
        "queens" => queens,
        "sliding" => sliding,
        "slitherlink" => slitherlink,
        "sokoban" => sokoban,
        "sudoku" => sudoku,
    }
    if !cfg!(feature = "sudoku-lean") {
        part::link_extras();
    }
    if cfg!(feature = "full") {
        tokeru_constraint::link_integer_programming();
        modules::heavy_parts();
    }
}

/// Answers a call, whose options are a JSON object.
#[wasm_bindgen]
pub fn call(name: &str, keys: &str) -> String {
    match serde_json::from_str::<Record>(keys) {
        Ok(keys) => calls::call(name, &keys, None, Language::English, &budgets::of_call()),
        // JavaScript can write what JSON does not read, such as half of a surrogate pair.
        Err(error) => {
            let error = InputError::malformed(json::syntax_cause(&error));
            serde_json::to_string(&Report::error(&error)).expect("a record's keys are strings")
        }
    }
}

/// Answers a request as the studio's server does, if there is such a route.
#[wasm_bindgen]
pub fn route(name: &str, body: &str, seconds: Option<f64>) -> Option<String> {
    let route = Route::named(name)?;
    let budget = budgets::of_route(route, seconds);
    Some(route.call(body.as_bytes(), Language::English, &budget))
}
