//! Every verb by its name and with its options as keys, for the bindings to other languages.
//!
//! The keys are the names of the command line's flags in snake_case, and one that is null counts as
//! absent. Unlike a route, a call refuses a key that it does not know, and takes a puzzle of any
//! size.

#[cfg(feature = "pictures")]
pub(crate) mod book;
mod options;
#[cfg(feature = "tokeru-puyo")]
mod puyo;
#[cfg(feature = "tokeru-sliding")]
mod sliding;
#[cfg(any(feature = "tokeru-klondike", feature = "tokeru-sliding"))]
pub(crate) mod survey;
mod verbs;

pub use crate::kind_options::lift_common_options;
pub use options::{batch, budget, read_options, require_known, verb};
#[cfg(feature = "tokeru-puyo")]
pub use puyo::{SequenceRecord, as_puyo};
#[cfg(feature = "tokeru-sliding")]
pub use sliding::{BoardKeys, CensusKeys};

use crate::request::{self, Answer, Request};
use crate::{AnyPuzzle, keys, routes};
use tokeru_core::json::Record;
use tokeru_core::{Budget, Language, Meter, Report, part, unsupported};

/// How a call is answered.
#[derive(Clone, Copy)]
pub(crate) enum Run {
    /// From one puzzle, with these options of its own.
    OnPuzzle(&'static [&'static str], fn(&Request) -> Answer),
    /// From these options alone.
    Plain(&'static [&'static str], fn(&Request) -> Answer),
    /// By a function that checks the options itself, and is given the budget of each unit of work.
    Free(fn(&Request, &Budget) -> Answer),
}

/// The calls beside those of [`verb`].
static CALLS: &[(&str, Run)] = &[
    ("kinds", Run::Plain(&[], routes::verbs::kinds)),
    ("read", Run::Free(verbs::read)),
    ("generate", Run::Free(verbs::generate)),
    (
        "convert",
        Run::OnPuzzle(&["to", "solve", "optimal"], verbs::convert),
    ),
    #[cfg(feature = "pictures")]
    (
        "render",
        Run::OnPuzzle(&["format", "solution"], verbs::render),
    ),
    #[cfg(feature = "pictures")]
    ("book", Run::Free(book::run)),
    ("compare", Run::Free(verbs::compare)),
    #[cfg(feature = "certificates")]
    (
        "certify",
        Run::OnPuzzle(&["optimal", "lemmas"], routes::certificates::certify),
    ),
    #[cfg(feature = "certificates")]
    (
        "verify",
        Run::OnPuzzle(&["certificate"], routes::certificates::verify),
    ),
    #[cfg(any(feature = "tokeru-klondike", feature = "tokeru-sliding"))]
    ("survey", Run::Free(survey::run)),
    ("moves", Run::OnPuzzle(&[], routes::moves::list)),
    ("play", Run::OnPuzzle(&["move"], routes::moves::play)),
];

part!(pub(crate) OF_PUYO: &[(&str, Run)] = &[
    #[cfg(feature = "tokeru-puyo")]
    ("puyo fire", Run::OnPuzzle(&[], puyo::fire)),
    #[cfg(feature = "tokeru-puyo")]
    ("puyo longest", Run::OnPuzzle(&[], puyo::longest)),
    #[cfg(feature = "tokeru-puyo")]
    ("puyo repair", Run::OnPuzzle(&["intended"], puyo::repair)),
    #[cfg(feature = "tokeru-puyo")]
    (
        "puyo reduce",
        Run::Plain(&["numbers", "partition"], puyo::reduce),
    ),
    #[cfg(feature = "tokeru-puyo")]
    ("puyo sequence", Run::Plain(&["seed"], puyo::sequence)),
]);

part!(pub(crate) OF_SLIDING: &[(&str, Run)] = &[
    #[cfg(feature = "tokeru-sliding")]
    ("sliding census", Run::Plain(&["size"], sliding::census)),
]);

fn calls() -> impl Iterator<Item = &'static (&'static str, Run)> {
    let lists = [Some(CALLS), OF_PUYO.if_linked(), OF_SLIDING.if_linked()];
    lists.into_iter().flatten().flatten()
}

fn answer(name: &str, mut request: Request, budget: &Budget) -> Answer {
    if options::VERBS.iter().any(|(known, _)| *known == name) {
        let verb = verb(name, &request.keys)?;
        request.given = Some(request.puzzle()?);
        return routes::verbs::apply(&request, verb);
    }
    match calls().find(|(known, _)| *known == name) {
        Some(&(_, Run::OnPuzzle(own, run))) => {
            require_known(name, &request.keys, own, true)?;
            request.given = Some(request.puzzle()?);
            run(&request)
        }
        Some(&(_, Run::Plain(own, run))) => {
            require_known(name, &request.keys, own, false)?;
            run(&request)
        }
        Some((_, Run::Free(run))) => run(&request, budget),
        None => {
            let verbs = options::VERBS.iter().map(|(name, _)| *name);
            let known = Vec::from_iter(verbs.chain(calls().map(|(name, _)| *name)));
            Err(unsupported!("unknown-call", name, known = known.join(", ")))
        }
    }
}

/// Answers a call in JSON, for the puzzle that is given or else the one under the key `puzzle`.
///
/// A result is its record on the command line, with the sentence for people as `text`. Bad input is
/// an answer too, with the `status` `error`. The limits among the keys override the budget's.
pub fn call(
    name: &str,
    keys: &Record,
    puzzle: Option<&AnyPuzzle>,
    mut language: Language,
    budget: &Budget,
) -> String {
    let answered = keys::language(keys).and_then(|asked| {
        language = asked.unwrap_or(language);
        let budget = options::budget(keys, budget.clone())?;
        let request = Request {
            keys: keys.clone(),
            language,
            meter: Meter::start(&budget),
            given: puzzle.cloned(),
            reading: read_options,
            admit: |_| Ok(()),
        };
        answer(name, request, &budget)
    });
    answered.unwrap_or_else(|error| request::to_json(&Report::error(&error), language))
}
