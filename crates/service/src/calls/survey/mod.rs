//! The call `survey`, for the `kind` `klondike`, which is the default, or `sliding`.

#[cfg(feature = "tokeru-klondike")]
mod klondike;
#[cfg(feature = "tokeru-sliding")]
mod sliding;
mod units;

use crate::Kind;
use crate::request::{Answer, Request};
use tokeru_core::{Budget, json, part, unsupported};

#[cfg(feature = "tokeru-klondike")]
part!(pub(crate) KLONDIKE: fn(&Request, &Budget) -> Answer = klondike::run);
#[cfg(feature = "tokeru-sliding")]
part!(pub(crate) SLIDING: fn(&Request, &Budget) -> Answer = sliding::run);

/// The answer has the command's lines as `records`, and its `warnings`.
pub(super) fn run(request: &Request, budget: &Budget) -> Answer {
    let kind = json::text(&request.keys, "kind")?.unwrap_or("klondike");
    match Kind::named(kind)?.name() {
        #[cfg(feature = "tokeru-klondike")]
        "klondike" => KLONDIKE.get()(request, budget),
        #[cfg(feature = "tokeru-sliding")]
        "sliding" => SLIDING.get()(request, budget),
        kind => Err(unsupported!("no-survey", kind)),
    }
}
