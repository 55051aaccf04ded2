//! What requests and answers share.

use crate::AnyPuzzle;
use crate::input::{self, Item, ReadOptions};
use crate::keys;
use crate::present::Names;
use serde::Serialize;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, Language, Message, Meter, Report, Scene};
use tokeru_core::{malformed, too_large};

/// The largest puzzle, in cells or queens.
const LARGEST: usize = 40_000;

/// The JSON text of an answer.
pub(crate) type Answer = Result<String, InputError>;

pub(crate) struct Request {
    pub(crate) keys: Record,
    pub(crate) language: Language,
    /// One deadline holds for all of a request's work.
    pub(crate) meter: Meter,
    /// The puzzle, if it is read already and so is not among the keys.
    pub(crate) given: Option<AnyPuzzle>,
    /// The keys that say how its puzzles are read.
    pub(crate) reading: fn(&Record) -> Result<ReadOptions, InputError>,
    /// Refuses a puzzle of so many cells, or not.
    pub(crate) admit: fn(usize) -> Result<(), InputError>,
}

pub(crate) fn to_json(answer: &impl Serialize, language: Language) -> String {
    let text = language.serialising(|| serde_json::to_string(answer));
    text.expect("an answer's keys are strings")
}

pub(crate) fn require_small(cells: usize) -> Result<(), InputError> {
    if cells > LARGEST {
        return Err(too_large!("too-large-for-the-studio"));
    }
    Ok(())
}

/// A result record with what people get.
#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    names: Option<Names>,
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<Scene>,
    text: Message,
}

impl Request {
    /// What is left of its budget.
    pub(crate) fn budget(&self) -> Budget {
        self.meter.rest()
    }

    pub(crate) fn answer(&self, answer: &impl Serialize) -> Answer {
        Ok(to_json(answer, self.language))
    }

    /// Answers with the result record, the report's `text` and, if `draws`, its last `scene`.
    pub(crate) fn report(&self, report: Report, draws: bool) -> Answer {
        self.report_of(self.given.as_ref().map(Names::of), report, draws)
    }

    /// The same, after a puzzle's names.
    pub(crate) fn report_of(
        &self,
        names: Option<Names>,
        mut report: Report,
        draws: bool,
    ) -> Answer {
        let scene = report
            .scenes
            .pop()
            .filter(|scene| draws && !scene.shapes.is_empty());
        let text = report.text.text(self.language).trim_end().into();
        self.answer(&Shown {
            names,
            report,
            scene,
            text,
        })
    }

    pub(crate) fn is_true(&self, key: &str) -> bool {
        self.keys.get(key) == Some(&Value::Bool(true))
    }

    pub(crate) fn text(&self, key: &str) -> Result<&str, InputError> {
        json::text(&self.keys, key)?.ok_or_else(|| json::missing(key))
    }

    /// A key that is a text, or JSON that stands for its own text.
    pub(crate) fn text_or_json(&self, key: &str) -> Result<String, InputError> {
        keys::text_or_json(&self.keys, key)
    }

    pub(crate) fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, InputError> {
        keys::bytes(&self.keys, key)
    }

    pub(crate) fn size(&self) -> Result<Option<(usize, usize)>, InputError> {
        let size = json::size(&self.keys, "size")?;
        if let Some((width, height)) = size {
            require_small(width.saturating_mul(height))?;
        }
        Ok(size)
    }

    /// The puzzles of a text. It is never taken for the name of a file.
    pub(crate) fn puzzles(
        &self,
        text: &str,
    ) -> Result<impl Iterator<Item = Item> + use<>, InputError> {
        let options = (self.reading)(&self.keys)?.with_budget(&self.budget());
        let admit = self.admit;
        let small = move |puzzle: AnyPuzzle| {
            admit(puzzle.size().1)?;
            Ok(puzzle)
        };
        Ok(input::read_text(text, &options)
            .into_iter()
            .map(move |item| item.and_then(small)))
    }

    /// The one puzzle of `puzzle`, which is a record or a text in any format.
    pub(crate) fn puzzle(&self) -> Result<AnyPuzzle, InputError> {
        if let Some(given) = &self.given {
            return Ok(given.clone());
        }
        let mut all = self.puzzles(&self.text_or_json("puzzle")?)?;
        match (all.next(), all.next()) {
            (Some(Ok(only)), None) => Ok(only),
            (Some(Err(bad)), None) if self.keys["puzzle"].is_string() => Err(bad.error),
            // A place in a record that the client never saw as text would only mislead.
            (Some(Err(bad)), None) => Err(bad.error.unplaced()),
            _ => Err(malformed!("request-has-several")),
        }
    }
}
