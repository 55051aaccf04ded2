//! TOML tables whose errors know their line.

use serde_json::Value;
use tokeru_core::json::Record;
use tokeru_core::{InputError, Message, malformed};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A position in a plan.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    text: &'a str,
    offset: usize,
}

impl Spot<'_> {
    pub(super) fn mark(self, error: InputError) -> InputError {
        let before = &self.text[..self.text.floor_char_boundary(self.offset)];
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        error.unplaced().at(line, line_so_far.chars().count() + 1)
    }

    pub(super) fn refuse(self, problem: impl Into<Message>) -> InputError {
        self.mark(InputError::malformed(problem.into()))
    }
}

/// A value as JSON, which is what the readers of options take. Numbers that JSON cannot hold stay
/// as they are written.
fn to_json(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(is_on) => (*is_on).into(),
        DeValue::Integer(number) => u64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string().into(), Value::from),
        DeValue::Float(number) => {
            serde_json::from_str(number.as_str()).unwrap_or_else(|_| number.as_str().into())
        }
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| to_json(item.get_ref())).collect(),
        DeValue::Table(_) => Record::new().into(),
    }
}

pub(super) fn parse(text: &str) -> Result<DeTable<'_>, InputError> {
    DeTable::parse(text)
        .map(Spanned::into_inner)
        .map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            Spot { text, offset }.mark(malformed!("book-not-toml", cause = error.message()))
        })
}

#[derive(Clone, Copy)]
pub(super) struct Table<'a, 't> {
    entries: &'t DeTable<'a>,
    /// Its header.
    pub(super) spot: Spot<'a>,
}

impl<'a, 't> Table<'a, 't> {
    pub(super) fn root(entries: &'t DeTable<'a>, text: &'a str) -> Self {
        let spot = Spot { text, offset: 0 };
        Self { entries, spot }
    }

    fn spot_at<T>(self, found: &Spanned<T>) -> Spot<'a> {
        let offset = found.span().start;
        Spot {
            offset,
            ..self.spot
        }
    }

    /// Its keys, in the order in which they are written.
    pub(super) fn keys(self) -> Vec<(&'t str, Spot<'a>)> {
        let keys = self.entries.keys();
        let mut keys = Vec::from_iter(keys.map(|key| (key.get_ref().as_ref(), self.spot_at(key))));
        keys.sort_by_key(|(_, spot)| spot.offset);
        keys
    }

    pub(super) fn has(self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// Where a key's value is, or else the header.
    pub(super) fn spot_of(self, key: &str) -> Spot<'a> {
        let value = self.entries.get(key);
        value.map_or(self.spot, |value| self.spot_at(value))
    }

    pub(super) fn require_known(self, known: &[&str]) -> Result<(), InputError> {
        match self.keys().iter().find(|(key, _)| !known.contains(key)) {
            Some(&(key, spot)) => Err(spot.mark(malformed!(
                "book-unknown-key",
                key,
                known = known.join(", ")
            ))),
            None => Ok(()),
        }
    }

    /// Reads one key as a request's would be.
    pub(super) fn read<T>(
        self,
        key: &str,
        read: impl FnOnce(&Record, &str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let value = self.entries.get(key).map(|value| to_json(value.get_ref()));
        let record = Record::from_iter(value.map(|value| (key.to_owned(), value)));
        read(&record, key).map_err(|error| self.spot_of(key).mark(error))
    }

    pub(super) fn text(self, key: &str) -> Result<Option<String>, InputError> {
        let value = self.entries.get(key);
        let text = value.map(|value| self.as_text(key, value)).transpose()?;
        Ok(text.map(str::to_owned))
    }

    fn as_text(self, key: &str, value: &'t Spanned<DeValue>) -> Result<&'t str, InputError> {
        let refused = || self.spot_at(value).mark(malformed!("book-not-text", key));
        value.get_ref().as_str().ok_or_else(refused)
    }

    /// The items of a list. Any other value is a list of one.
    fn items(self, key: &str) -> &'t [Spanned<DeValue<'a>>] {
        match self.entries.get(key) {
            Some(value) => match value.get_ref() {
                DeValue::Array(items) => items,
                _ => std::slice::from_ref(value),
            },
            None => &[],
        }
    }

    pub(super) fn texts(self, key: &str) -> Result<Vec<(&'t str, Spot<'a>)>, InputError> {
        let placed = |item| Ok((self.as_text(key, item)?, self.spot_at(item)));
        self.items(key).iter().map(placed).collect()
    }

    fn as_table(self, value: &'t Spanned<DeValue<'a>>) -> Option<Self> {
        let entries = value.get_ref().as_table()?;
        let spot = self.spot_at(value);
        Some(Self { entries, spot })
    }

    /// A key's value, if that is a table.
    pub(super) fn table(self, key: &str) -> Option<Self> {
        self.as_table(self.entries.get(key)?)
    }

    pub(super) fn tables(self, key: &str) -> Result<Vec<Self>, InputError> {
        let table = |item| {
            let refused = || self.spot_at(item).mark(malformed!("book-not-tables", key));
            self.as_table(item).ok_or_else(refused)
        };
        self.items(key).iter().map(table).collect()
    }
}
