//! The values that records of every kind hold.

use crate::BigUint;
use crate::json::{self, Record};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

/// A solution as records hold it. `Display` writes it as `check` reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// A Sudoku's digits, or a list of moves.
    Text(String),
    /// A grid, row by row.
    Rows(Vec<String>),
    /// The column of each row's queen, from 0.
    Columns(Arc<Vec<u32>>),
    /// The digit of each letter.
    #[serde(serialize_with = "as_map")]
    #[schemars(with = "BTreeMap<String, u8>")]
    Digits(Vec<(String, u8)>),
    /// The column and the rotation of each pair.
    Placements(Vec<(usize, u8)>),
    /// A grid of digits, of sizes or of the numbers of regions, row by row.
    Numbers(Vec<Vec<u32>>),
    /// The row and the column of two islands, from 0, and the number of bridges between them.
    Bridges(Vec<[u32; 5]>),
}

/// Writes pairs as a JSON object, in their order.
pub fn as_map<K: Serialize, V: Serialize, S: Serializer>(
    pairs: &[(K, V)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

impl Answer {
    /// Whether it is too long to be copied into a sentence, and is written after it piece by piece.
    #[doc(hidden)]
    pub fn is_long(&self) -> bool {
        matches!(self, Answer::Columns(columns) if columns.len() > 10_000)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Text(text) => f.write_str(text),
            _ => f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

/// A whole number of any size. Above 2⁵³, where JavaScript would round it, it is a decimal string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Integer {
    /// One that needs no allocation.
    Small(u64),
    /// Any other.
    Large(BigUint),
}

impl From<u64> for Integer {
    fn from(number: u64) -> Self {
        Integer::Small(number)
    }
}

impl From<u128> for Integer {
    fn from(number: u128) -> Self {
        BigUint::from(number).into()
    }
}

impl From<BigUint> for Integer {
    fn from(number: BigUint) -> Self {
        u64::try_from(&number).map_or(Integer::Large(number), Integer::Small)
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Integer::Small(number) => number.fmt(f),
            Integer::Large(number) => {
                crate::part::require_extras();
                number.fmt(f)
            }
        }
    }
}

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            &Integer::Small(number) if number <= 1 << 53 => serializer.serialize_u64(number),
            _ => serializer.collect_str(self),
        }
    }
}

impl JsonSchema for Integer {
    fn schema_name() -> Cow<'static, str> {
        "Integer".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9]+$"})
    }
}

trait Keys: Send + Sync {
    fn to_record(&self) -> Record;
}

impl<T: Serialize + Send + Sync> Keys for T {
    fn to_record(&self) -> Record {
        json::to_record(self)
    }
}

/// The keys that one kind of puzzle adds to a result. Serde writes them, and the schema lists them.
#[derive(Clone, Default)]
pub struct Details(Vec<Arc<dyn Keys>>);

#[doc(hidden)]
impl Details {
    /// The fields of a struct. They become JSON only when the result does.
    pub fn of(keys: impl Serialize + Send + Sync + 'static) -> Self {
        Self(vec![Arc::new(keys)])
    }

    /// Adds the fields of a struct. They replace earlier ones of the same names.
    pub fn add(&mut self, keys: impl Serialize + Send + Sync + 'static) {
        self.0.push(Arc::new(keys));
    }

    pub fn to_record(&self) -> Record {
        let mut records = self.0.iter().map(|keys| Keys::to_record(keys.as_ref()));
        let mut record = records.next().unwrap_or_default();
        record.extend(records.flatten());
        record
    }
}

impl fmt::Debug for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_record().fmt(f)
    }
}

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_record().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_integers_are_strings() {
        let json = |number: u128| serde_json::to_string(&Integer::from(number)).unwrap();
        assert_eq!(json(1 << 53), "9007199254740992");
        assert_eq!(json((1 << 53) + 1), r#""9007199254740993""#);
        assert_eq!(json(1 << 64), r#""18446744073709551616""#);
    }

    #[test]
    fn letters_keep_their_order() {
        let digits = Answer::Digits(vec![("S".into(), 9), ("E".into(), 5)]);
        assert_eq!(digits.to_string(), r#"{"S":9,"E":5}"#);
    }
}
