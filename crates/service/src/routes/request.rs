//! What requests and answers share.

use crate::input::{self, Item, ReadOptions};
use crate::{AnyPuzzle, Kind};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, Language, Message, Meter, Report, Scene};
use tokeru_core::{malformed, message, too_large};

/// The largest puzzle, in cells or queens.
const LARGEST: usize = 40_000;

/// The JSON text of an answer.
pub(super) type Answer = Result<String, InputError>;

pub(super) struct Request {
    pub(super) keys: Record,
    pub(super) language: Language,
    /// One deadline holds for all of a request's work.
    pub(super) meter: Meter,
}

pub(super) fn to_json(answer: &impl Serialize, language: Language) -> String {
    let text = language.serialising(|| serde_json::to_string(answer));
    text.expect("an answer's keys are strings")
}

pub(super) fn require_small(cells: usize) -> Result<(), InputError> {
    if cells > LARGEST {
        return Err(too_large!("too-large-for-the-studio"));
    }
    Ok(())
}

/// A result record with what people get.
#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<Scene>,
    text: Message,
}

impl Request {
    /// What is left of its budget.
    pub(super) fn budget(&self) -> Budget {
        self.meter.rest()
    }

    pub(super) fn answer(&self, answer: &impl Serialize) -> Answer {
        Ok(to_json(answer, self.language))
    }

    /// Answers with the result record, the report's `text` and, if `draws`, its last `scene`.
    pub(super) fn report(&self, mut report: Report, draws: bool) -> Answer {
        let scene = report
            .scenes
            .pop()
            .filter(|scene| draws && !scene.shapes.is_empty());
        let text = report.text.text(self.language).trim_end().into();
        self.answer(&Shown {
            report,
            scene,
            text,
        })
    }

    pub(super) fn is_true(&self, key: &str) -> bool {
        self.keys.get(key) == Some(&Value::Bool(true))
    }

    pub(super) fn text(&self, key: &str) -> Result<&str, InputError> {
        json::text(&self.keys, key)?.ok_or_else(|| json::missing(key))
    }

    /// A key that is a text, or JSON that stands for its own text.
    pub(super) fn text_or_json(&self, key: &str) -> Result<String, InputError> {
        let given = self.keys.get(key).ok_or_else(|| json::missing(key))?;
        Ok(given
            .as_str()
            .map_or_else(|| given.to_string(), str::to_owned))
    }

    pub(super) fn parsed<T: std::str::FromStr<Err = InputError>>(
        &self,
        key: &str,
    ) -> Result<Option<T>, InputError> {
        json::text(&self.keys, key)?.map(str::parse).transpose()
    }

    pub(super) fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, InputError> {
        let decode = |value: &Value| BASE64_STANDARD.decode(value.as_str()?).ok();
        json::optional(&self.keys, key, || message!("in-base64"), decode)
    }

    pub(super) fn size(&self) -> Result<Option<(usize, usize)>, InputError> {
        let size = json::size(&self.keys, "size")?;
        if let Some((width, height)) = size {
            require_small(width.saturating_mul(height))?;
        }
        Ok(size)
    }

    /// The puzzles of a text. It is never taken for the name of a file.
    pub(super) fn puzzles(
        &self,
        text: &str,
    ) -> Result<impl Iterator<Item = Item> + use<>, InputError> {
        let options = ReadOptions {
            kind: json::text(&self.keys, "kind")?
                .map(Kind::named)
                .transpose()?,
            ..ReadOptions::default().with_budget(&self.budget())
        };
        let options = match json::text(&self.keys, "name")? {
            Some(name) => options.with_file_name(name),
            None => options,
        };
        let small = |puzzle: AnyPuzzle| {
            require_small(puzzle.size().1)?;
            Ok(puzzle)
        };
        Ok(input::read_text(text, &options)
            .into_iter()
            .map(move |item| item.and_then(small)))
    }

    /// The one puzzle of `puzzle`, which is a record or a text in any format.
    pub(super) fn puzzle(&self) -> Result<AnyPuzzle, InputError> {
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
