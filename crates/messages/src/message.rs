//! A sentence that has no language yet.

use crate::{Catalogue, Language, flagless};
use fluent_bundle::{FluentArgs, FluentValue};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

/// Fluent holds numbers as `f64`, which is exact up to here.
const LARGEST_EXACT: u128 = 1 << 53;

/// The argument that every sentence has without being given it: `mouse` or `touch`.
const DEVICE: &str = "device";

/// Something to tell a person. [`Message::text`] gives it in a language, and `Display` in English.
#[derive(Clone, PartialEq, Eq)]
pub struct Message(Content);

#[derive(Clone, PartialEq, Eq)]
enum Content {
    /// The same in every language: a user's title, a sign, notation.
    Verbatim(String),
    Number(i64),
    Phrase(Arc<Phrase>),
    Sequence(Arc<[Message]>),
}

struct Phrase {
    catalogue: &'static Catalogue,
    id: &'static str,
    arguments: Vec<(&'static str, Message)>,
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.catalogue, other.catalogue)
            && self.id == other.id
            && self.arguments == other.arguments
    }
}

impl Eq for Phrase {}

impl Message {
    /// The message in a language.
    pub fn text(&self, language: Language) -> String {
        let mut text = String::new();
        self.write(&mut text, language);
        text
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Content::Verbatim(text) => text.is_empty(),
            Content::Sequence(parts) => parts.iter().all(Message::is_empty),
            Content::Number(_) | Content::Phrase(_) => false,
        }
    }

    fn write(&self, text: &mut String, language: Language) {
        match &self.0 {
            Content::Verbatim(verbatim) => text.push_str(verbatim),
            Content::Number(number) => text.push_str(&number.to_string()),
            Content::Sequence(parts) => parts.iter().for_each(|part| part.write(text, language)),
            Content::Phrase(phrase) => {
                let mut arguments = FluentArgs::with_capacity(phrase.arguments.len() + 1);
                arguments.set(DEVICE, "mouse");
                for (name, value) in &phrase.arguments {
                    arguments.set(*name, value.as_argument(language));
                }
                phrase
                    .catalogue
                    .write(text, language, phrase.id, &arguments);
            }
        }
    }

    fn as_argument(&self, language: Language) -> FluentValue<'_> {
        match &self.0 {
            Content::Verbatim(text) => text.as_str().into(),
            Content::Number(number) => number.into(),
            _ => self.text(language).into(),
        }
    }
}

/// Building messages is for Tokeru's own crates.
#[doc(hidden)]
impl Message {
    /// What [`message!`](crate::message) expands to.
    pub fn new(
        catalogue: &'static Catalogue,
        id: &'static str,
        arguments: Vec<(&'static str, Message)>,
    ) -> Self {
        Self(Content::Phrase(Arc::new(Phrase {
            catalogue,
            id,
            arguments,
        })))
    }

    /// The parts, with a separator between each two.
    pub fn join<T: Into<Message>>(
        parts: impl IntoIterator<Item = T>,
        separator: impl Into<Message>,
    ) -> Self {
        let separator = separator.into();
        let mut sequence = Vec::new();
        for part in parts {
            if !sequence.is_empty() {
                sequence.push(separator.clone());
            }
            sequence.push(part.into());
        }
        Self(Content::Sequence(sequence.into()))
    }

    /// The parts that are not empty, each on a line of its own.
    pub fn lines<T: Into<Message>>(parts: impl IntoIterator<Item = T>) -> Self {
        let parts = parts.into_iter().map(Into::into);
        Self::join(parts.filter(|part| !part.is_empty()), "\n")
    }

    /// This message, and then another on the next line.
    #[must_use]
    pub fn and_line(self, next: impl Into<Message>) -> Self {
        Self::lines([self, next.into()])
    }

    /// This message, and another right after it.
    #[must_use]
    pub fn and(self, next: impl Into<Message>) -> Self {
        Self(Content::Sequence(Arc::new([self, next.into()])))
    }

    /// The message as it is said to someone at a touch screen.
    #[must_use]
    pub fn for_touch(&self) -> Self {
        match &self.0 {
            Content::Verbatim(_) | Content::Number(_) => self.clone(),
            Content::Sequence(parts) => Self(Content::Sequence(
                parts.iter().map(Self::for_touch).collect(),
            )),
            Content::Phrase(phrase) => {
                let own = phrase.arguments.iter();
                let own = own.map(|(name, value)| (*name, value.for_touch()));
                let arguments = own.chain([(DEVICE, "touch".into())]).collect();
                Self::new(phrase.catalogue, phrase.id, arguments)
            }
        }
    }

    /// Runs `work`, in which no message is worded with a flag or a command.
    pub fn without_flags<T>(work: impl FnOnce() -> T) -> T {
        flagless::during(work)
    }

    /// Fixes the language, for whatever shows the message later.
    pub fn translate(&mut self, language: Language) {
        if !matches!(self.0, Content::Verbatim(_)) {
            *self = self.text(language).into();
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        String::new().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Verbatim(text) => f.pad(text),
            _ => f.pad(&self.text(Language::English)),
        }
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text(Language::English).fmt(f)
    }
}

/// A message is written as a string; see [`Language::serialising`].
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text(Language::being_serialised()))
    }
}

impl JsonSchema for Message {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Message".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Content::Verbatim(text))
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

/// `None` says nothing.
impl From<Option<Message>> for Message {
    fn from(message: Option<Message>) -> Self {
        message.unwrap_or_default()
    }
}

macro_rules! verbatim {
    ($($text:ty),*) => {$(
        impl From<$text> for Message {
            fn from(text: $text) -> Self {
                text.to_string().into()
            }
        }
    )*};
}

// A switch becomes `true` or `false`, on which a sentence can select.
verbatim!(&str, &String, char, bool);

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                match i128::try_from(number) {
                    Ok(wide) if wide.unsigned_abs() <= LARGEST_EXACT => {
                        Self(Content::Number(wide as i64))
                    }
                    _ => number.to_string().into(),
                }
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, u128, usize, i32, i64);

#[cfg(test)]
mod tests {
    use super::*;

    static WORDS: Catalogue = Catalogue::new(
        "boxes = { $n ->\n [one] 1 box\n *[other] { $n } boxes\n }\nleft = { $what } left",
        "boxes = 箱{ $n }個\nleft = 残りは{ $what }",
    );

    fn boxes(number: u64) -> Message {
        Message::new(&WORDS, "boxes", vec![("n", number.into())])
    }

    #[test]
    fn an_argument_is_said_in_the_language_of_its_sentence() {
        let left = Message::new(&WORDS, "left", vec![("what", boxes(1))]);
        assert_eq!(left.to_string(), "1 box left");
        assert_eq!(left.text(Language::Japanese), "残りは箱1個");
    }

    #[test]
    fn a_flag_is_named_only_where_there_is_a_command_line() {
        static ADVICE: Catalogue =
            Catalogue::new("big = too big; see --size\n .flagless = too big", "");
        let advice = Message::new(&ADVICE, "big", Vec::new());
        let left = Message::new(&WORDS, "left", vec![("what", advice)]);
        assert_eq!(Message::without_flags(|| left.to_string()), "too big left");
        assert_eq!(left.to_string(), "too big; see --size left");
    }

    #[test]
    fn numbers_are_exact() {
        assert_eq!(boxes(1 << 53).to_string(), "9007199254740992 boxes");
        assert_eq!(boxes(u64::MAX).to_string(), "18446744073709551615 boxes");
    }

    #[test]
    fn a_users_text_is_never_read_as_a_pattern() {
        let left = Message::new(&WORDS, "left", vec![("what", "{ boxes }".into())]);
        assert_eq!(left.text(Language::Japanese), "残りは{ boxes }");
    }

    #[test]
    fn empty_lines_are_left_out() {
        let lines = Message::lines([boxes(2), Message::default(), boxes(3)]);
        assert_eq!(lines.to_string(), "2 boxes\n3 boxes");
    }
}
