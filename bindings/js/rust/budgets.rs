//! The clock, and what a call or a route may spend.

use std::cell::RefCell;
use std::time::Duration;
use tokeru_core::{Budget, Cancel};
use tokeru_service::Route;
use wasm_bindgen::prelude::wasm_bindgen;

/// A module can address 4 GiB, browsers may grant less, and a table that grows needs room to move.
const MEMORY: usize = 1 << 30;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    /// When the route under way is cancelled, and its switch.
    static CUTOFF: RefCell<Option<(Duration, Cancel)>> = const { RefCell::new(None) };
}

/// There is no other thread to throw a switch, so whoever reads the clock does.
fn clock() -> Duration {
    let time = Duration::from_micros((1e3 * now()) as u64);
    CUTOFF.with_borrow(|cutoff| match cutoff {
        Some((end, switch)) if time >= *end => switch.cancel(),
        _ => {}
    });
    time
}

/// The budget of a call, before its own options.
pub fn of_call() -> Budget {
    Budget::unlimited().with_clock(clock).with_memory(MEMORY)
}

/// The budget that the studio's server gives a request which asks for so many `seconds`.
pub fn of_route(route: Route, seconds: Option<f64>) -> Budget {
    let asked = seconds.map(|time| Duration::try_from_secs_f64(time).unwrap_or(Duration::MAX));
    let allowance = route.allowance(asked);
    let switch = Cancel::new();
    CUTOFF.set(Some((clock() + allowance.cutoff, switch.clone())));
    allowance.apply(of_call()).with_cancel(switch)
}
