//! The verbs as JSON in and JSON out, for a server or for another language.

mod allowance;
#[cfg(feature = "certificates")]
pub(crate) mod certificates;
mod guide;
pub(crate) mod moves;
mod open;
#[cfg(feature = "tokeru-nonogram")]
mod picture;
mod play;
#[cfg(feature = "tokeru-klondike")]
mod survey;
pub(crate) mod verbs;

pub use allowance::Allowance;

use crate::keys;
use crate::request::{self, Answer, Request};
use serde_json::Value;
use std::time::Duration;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, Language, Message, Meter, Report, malformed, part};

/// One of the studio's routes. The manual lists their requests and answers.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    name: &'static str,
    searches: bool,
    run: fn(&Request) -> Answer,
}

const fn quick(name: &'static str, run: fn(&Request) -> Answer) -> Route {
    Route {
        name,
        searches: false,
        run,
    }
}

const fn slow(name: &'static str, run: fn(&Request) -> Answer) -> Route {
    Route {
        name,
        searches: true,
        run,
    }
}

static ROUTES: &[Route] = &[
    quick("kinds", verbs::kinds),
    quick("open", open::open),
    slow("solve", verbs::solve),
    slow("optimise", verbs::optimise),
    slow("count", verbs::count),
    slow("check", verbs::check),
    slow("hint", verbs::hint),
    slow("grade", verbs::grade),
    slow("assist", verbs::assist),
    #[cfg(feature = "certificates")]
    slow("certify", certificates::certify),
    #[cfg(feature = "certificates")]
    slow("verify", certificates::verify),
    slow("generate", verbs::generate),
    slow("export", verbs::export),
    quick("moves", moves::list),
    quick("play", moves::play),
    quick("blank", play::blank),
    quick("act", play::act),
    slow("review", guide::review),
    slow("steps", guide::steps),
    slow("guide", guide::guide),
];

part!(pub(crate) OF_KLONDIKE: &[Route] = &[
    #[cfg(feature = "tokeru-klondike")]
    slow("survey", survey::klondike),
]);

part!(pub(crate) OF_NONOGRAM: &[Route] = &[
    #[cfg(feature = "tokeru-nonogram")]
    slow("picture", picture::nonogram),
]);

part!(pub(crate) OF_PUYO: &[Route] = &[
    #[cfg(feature = "puyo-versus")]
    quick("versus", play::versus),
]);

fn read(body: &[u8]) -> Result<Record, InputError> {
    match serde_json::from_slice(body) {
        Ok(Value::Object(keys)) => Ok(keys),
        Ok(_) => Err(malformed!("request-not-an-object")),
        Err(error) => Err(malformed!(
            "request-not-json",
            cause = json::syntax_cause(&error),
            line = error.line(),
            column = error.column()
        )),
    }
}

impl Route {
    /// The route with this name, such as `solve`.
    pub fn named(name: &str) -> Option<Self> {
        part::require_extras();
        let lists = [
            Some(ROUTES),
            OF_KLONDIKE.if_linked(),
            OF_NONOGRAM.if_linked(),
            OF_PUYO.if_linked(),
        ];
        let mut routes = lists.into_iter().flatten().flatten();
        routes.find(|route| route.name == name).copied()
    }

    /// Whether it may search for as long as its budget allows.
    pub fn searches(self) -> bool {
        self.searches
    }

    /// What the studio lets a request spend, which may have `asked` for less time.
    #[doc(hidden)]
    pub fn allowance(self, asked: Option<Duration>) -> Allowance {
        Allowance::new(self.searches, asked)
    }

    /// Answers a request. Bad input is an answer too, with the `status` `error`. Sentences are in
    /// the request's `lang`, or else in `language`.
    pub fn call(self, body: &[u8], language: Language, budget: &Budget) -> String {
        Message::without_flags(|| self.answer(body, language, budget))
    }

    fn answer(self, body: &[u8], mut language: Language, budget: &Budget) -> String {
        let meter = Meter::start(budget);
        let answer = read(body).and_then(|keys| {
            language = keys::language(&keys)?.unwrap_or(language);
            (self.run)(&Request {
                keys,
                language,
                meter,
                given: None,
                reading: keys::kind_and_name,
                admit: request::require_small,
            })
        });
        answer.unwrap_or_else(|error| request::to_json(&Report::error(&error), language))
    }
}
