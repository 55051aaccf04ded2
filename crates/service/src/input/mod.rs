//! From bytes to puzzles.
//!
//! [`Puzzles`] cuts a stream into passages, in a way that depends only on its bytes. Within a
//! passage, a heading, a link, an id, a header or the file's extension names the kind, item by
//! item. A kind is guessed from its shape only where nothing names it.

mod headed;
mod names;
mod passage;
mod records;
mod shapes;
mod source;
mod stream;

pub use passage::holds_puzzle;
pub use source::{BadPuzzle, Item, ReadOptions};
pub use stream::{MAX_BYTES, Puzzles, whole_text};

use crate::{AnyPuzzle, Kind};
use source::Passage;
use tokeru_core::{Entry, InputError, Puzzle, malformed};

/// The puzzles of a text. There is always at least one item.
pub fn read_text(text: &str, options: &ReadOptions) -> Vec<Item> {
    let passage = Passage {
        text,
        first_line: 1,
    };
    let items = match options.kind_of_plain(text.as_bytes()) {
        Some(kind) => passage.read_as(kind, options),
        None => passage::read(passage, options),
    };
    if items.is_empty() {
        return vec![Err(malformed!("no-puzzle").into())];
    }
    items
}

/// Reads every puzzle in a file's bytes or in a text, of any kinds, formats and encoding. A bad
/// puzzle is an error in its place, and the rest go on.
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Result<AnyPuzzle, InputError>> {
    tokeru_core::part::require_extras();
    let puzzles = Puzzles::new(input.as_ref(), options.clone());
    puzzles.map(|item| item.map_err(|bad| bad.error)).collect()
}

/// Reads a text that holds exactly one puzzle.
impl std::str::FromStr for AnyPuzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let all = read(text, &ReadOptions::default()).into_iter();
        let mut all = all.collect::<Result<Vec<_>, _>>()?;
        match all.len() {
            1 => Ok(all.remove(0)),
            found => Err(malformed!("expected-one", found)),
        }
    }
}

/// Wraps a puzzle of one of Tokeru's own types.
impl<P: Puzzle> TryFrom<Entry<P>> for AnyPuzzle {
    type Error = InputError;

    fn try_from(entry: Entry<P>) -> Result<Self, InputError> {
        Kind::named(P::KIND)?.hold(Box::new(entry))
    }
}
