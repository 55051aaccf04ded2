//! The results that have one shape for every kind of puzzle.

mod check;
mod delegate;
mod grade;
mod hint;
mod stages;

pub use crate::delegate;
pub use check::{Fault, Judgement, MoveKey};
pub use grade::{Grade, TechniquesKey};
pub use hint::{Advice, Hint, Step};
pub use stages::{ChainLink, Stages};

use crate::{InputError, Limit, Message, Ungraded, message};
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::Value;
use std::fmt;

/// A cell of a board. Both numbers count from 1 at the top left, as they do in sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct Cell {
    /// The row, from 1 at the top.
    pub row: usize,
    /// The column, from 1 at the left.
    pub column: usize,
}

#[doc(hidden)]
impl Cell {
    /// The cell with a row and a column that count from 0.
    pub fn from_zero((row, column): (usize, usize)) -> Self {
        Self {
            row: row.saturating_add(1),
            column: column.saturating_add(1),
        }
    }

    /// The cell with an index that counts from 0, row by row.
    pub fn of_index(index: usize, width: usize) -> Self {
        Self::from_zero((index / width, index % width))
    }

    /// `[row, column]`, from 1.
    pub fn pair(self) -> [usize; 2] {
        [self.row, self.column]
    }
}

impl From<Cell> for Message {
    fn from(Cell { row, column }: Cell) -> Self {
        message!("cell", row, column)
    }
}

/// Why a question about a puzzle has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unanswered {
    /// It is proved that the puzzle has no solution.
    Unsolvable,
    /// It has more than one solution.
    Ambiguous,
    /// A limit ran out.
    Stopped(Limit),
    /// The question does not fit the puzzle.
    BadInput(InputError),
}

impl From<Limit> for Unanswered {
    fn from(limit: Limit) -> Self {
        Unanswered::Stopped(limit)
    }
}

impl From<InputError> for Unanswered {
    fn from(error: InputError) -> Self {
        Unanswered::BadInput(error)
    }
}

impl From<Ungraded> for Unanswered {
    fn from(why: Ungraded) -> Self {
        match why {
            Ungraded::Unsolvable => Unanswered::Unsolvable,
            Ungraded::Ambiguous => Unanswered::Ambiguous,
            Ungraded::Stopped(limit) => Unanswered::Stopped(limit),
        }
    }
}

impl From<Unanswered> for Message {
    fn from(why: Unanswered) -> Self {
        match why {
            Unanswered::Unsolvable => Ungraded::Unsolvable.into(),
            Unanswered::Ambiguous => Ungraded::Ambiguous.into(),
            Unanswered::Stopped(limit) => limit.into(),
            Unanswered::BadInput(error) => error.into(),
        }
    }
}

impl fmt::Display for Unanswered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for Unanswered {}

/// For the schema of an enum whose variants are keys of a record: each key gets the description of
/// its variant.
#[doc(hidden)]
pub fn describe_keys(schema: &mut Schema) {
    let variants = schema.get_mut("oneOf").and_then(Value::as_array_mut);
    for variant in variants.into_iter().flatten() {
        let description = variant["description"].clone();
        let keys = variant["properties"].as_object_mut().into_iter().flatten();
        keys.for_each(|(_, key)| key["description"] = description.clone());
    }
}

/// Gives a result the methods with which a puzzle adds its own keys, cells and picture.
macro_rules! builders {
    ($result:ty: $($builder:ident),*) => {
        #[doc(hidden)]
        impl $result {
            $($crate::common::builders!(@$builder);)*
        }
    };
    (@with) => {
        /// Adds the fields of a struct to the record.
        #[must_use]
        pub fn with(mut self, keys: impl serde::Serialize + Send + Sync + 'static) -> Self {
            self.details.add(keys);
            self
        }
    };
    (@at) => {
        /// Names the cells that it is about.
        #[must_use]
        pub fn at(mut self, cells: impl IntoIterator<Item = $crate::common::Cell>) -> Self {
            self.at.extend(cells);
            self
        }
    };
    (@showing) => {
        /// Gives it a picture.
        #[must_use]
        pub fn showing(mut self, scene: impl Into<Option<$crate::Scene>>) -> Self {
            self.scene = scene.into();
            self
        }
    };
    (@adding) => {
        /// Adds lines to what it says.
        #[must_use]
        pub fn adding(mut self, more: impl Into<$crate::Message>) -> Self {
            self.text = self.text.and_line(more);
            self
        }
    };
}

pub(crate) use builders;
