//! How a genre is written in other programs' links and ids.
//!
//! A [`Link`] lists the [`Code`]s of a puzz.link address, and so both reads and writes it. A code
//! of a genre's own, and the reader of a [`Tatham`] id, take their text from a [`Reader`], which
//! gives each error its place.

mod common;
mod reader;

pub use common::{read_number16, write_number16, write_runs};
pub use reader::{Reader, Run};
pub use tokeru_text::pzpr::Flaw;

use crate::board::Board;
use crate::field::Field;
use tokeru_core::json::Record;
use tokeru_core::{Entry, InputError};

/// One stretch of a link's body, which holds the fields that it is given.
#[derive(Clone, Copy)]
pub struct Code {
    /// Reads the stretch into the board, and no further.
    pub read: fn(&mut Reader, &mut Board, &[Field]) -> Result<(), Flaw>,
    /// Appends the stretch. It may write anything for a clue that the code cannot hold, since a
    /// link that does not read back as its puzzle is refused.
    pub write: fn(&mut String, &Board, &[Field]),
}

/// A genre's links on puzz.link: `p?NAME/WIDTH/HEIGHT/BODY`.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Link {
    /// Its names there, in lower case. The first is the one that is written.
    pub names: &'static [&'static str],
    /// The codes of the body in their order, each with its fields. The body is all that follows
    /// the height, so a code may read and write a `/`.
    pub parts: &'static [(Code, &'static [Field])],
    /// The letters of the flags that change only how the puzzle looks. All others are refused.
    pub harmless_flags: &'static str,
}

impl Link {
    /// Links without flags.
    pub const fn new(
        names: &'static [&'static str],
        parts: &'static [(Code, &'static [Field])],
    ) -> Self {
        Self {
            names,
            parts,
            harmless_flags: "",
        }
    }

    /// The same links, which may have the flags with these letters.
    #[must_use]
    pub const fn ignoring(mut self, flags: &'static str) -> Self {
        self.harmless_flags = flags;
        self
    }
}

/// A genre's ids in Simon Tatham's collection: `PARAMS:DESCRIPTION`.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Tatham {
    /// The games that have the genre, as his site's addresses name them.
    pub games: &'static [&'static str],
    /// Whether an id with these parameters is this genre's, where a game has several.
    pub claims: fn(&str) -> bool,
    /// Whether no other game has such parameters, so that an id needs no name.
    pub is_distinctive: fn(&str) -> bool,
    /// Reads the parameters and the description. What it leaves of the description is an error,
    /// and what it leaves of the parameters is taken to concern only the generator.
    pub read: fn(&mut Reader, &mut Reader) -> Result<Board, Flaw>,
}

impl Tatham {
    /// All the ids of some games.
    pub const fn new(
        games: &'static [&'static str],
        read: fn(&mut Reader, &mut Reader) -> Result<Board, Flaw>,
    ) -> Self {
        Self {
            games,
            claims: |_| true,
            is_distinctive: |_| false,
            read,
        }
    }

    /// Only the ids whose parameters pass a test.
    #[must_use]
    pub const fn claiming(mut self, claims: fn(&str) -> bool) -> Self {
        self.claims = claims;
        self
    }

    /// The ids whose parameters pass a test are known without a name.
    #[must_use]
    pub const fn known_by(mut self, is_distinctive: fn(&str) -> bool) -> Self {
        self.is_distinctive = is_distinctive;
        self
    }
}

/// Another program's links and JSON. The readers take their grid from
/// [`Sizes::grid`](crate::Sizes::grid), and may give the entry's label a `title` and an `author`.
#[derive(Clone, Copy)]
pub struct Foreign {
    /// Whether a link is one of the program's, good or bad.
    pub is_link: fn(&str) -> bool,
    /// Whether a JSON object is one of the program's, good or bad.
    pub is_record: fn(&Record) -> bool,
    /// Reads a link.
    pub read_link: fn(&str) -> Result<Entry<Board>, Flaw>,
    /// Reads a JSON object.
    pub read_record: fn(&Record) -> Result<Entry<Board>, InputError>,
}
