//! What a genre's puzzles are made of. Records, the text form and their checks all follow from
//! these declarations.

/// What stands in one place of a field. `None` is a place without a clue.
pub type Clue = Option<u32>;

/// A clue that is there but shows no number, such as Nurikabe's `?` or Akari's plain wall.
pub const BLANK: u32 = u32::MAX;

/// Where a field's clues stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Site {
    /// One place for each cell.
    Cells,
    /// One place for each row.
    Rows,
    /// One place for each column.
    Columns,
    /// Connected regions that cover the board.
    Regions,
    /// Regions that need not be connected, nor cover the board.
    Cages,
    /// One place for each region of the field with this key, which must come earlier.
    Rooms(&'static str),
    /// Any number of pairs of cells that share a side, each in its order.
    Pairs,
    /// Any number of paths of two cells or more, each step to a cell that touches the last.
    Paths,
    /// So many places for the whole puzzle, such as the number of stars.
    Whole(usize),
    /// A rule that is on or off.
    Switch,
}

/// How a field's clues are written. A place without one is `.` in every field.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Tokens {
    /// Digits from 1 to the side of the board. Records have them as numbers, with 0 for none.
    Digits,
    /// Numbers in a range.
    Numbers {
        /// The least.
        least: u32,
        /// The greatest.
        most: u32,
        /// The sign for [`BLANK`], if the genre has such clues.
        blank: Option<&'static str>,
    },
    /// These signs. A clue is the index of its sign.
    Signs(&'static [&'static str]),
    /// Words of the genre's own, such as KenKen's `12*`.
    Words {
        /// The clue that a word stands for, if it is a good one.
        read: fn(&str) -> Option<u32>,
        /// The word for a clue, without spaces.
        write: fn(u32) -> String,
        /// Some good words, for an error to show.
        examples: &'static str,
    },
}

/// One part of a puzzle, such as its numbers or its regions.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Field {
    /// Its key in records, and its label in the text form.
    pub key: &'static str,
    /// Where its clues stand.
    pub site: Site,
    /// How they are written.
    pub tokens: Tokens,
    /// Whether a puzzle must state it. Otherwise a missing field is empty.
    pub is_required: bool,
}

impl Field {
    /// A field of clues, which a puzzle must state.
    pub const fn new(key: &'static str, site: Site, tokens: Tokens) -> Self {
        Self {
            key,
            site,
            tokens,
            is_required: true,
        }
    }

    /// A field of numbers from `least` to `most`.
    pub const fn numbers(key: &'static str, site: Site, least: u32, most: u32) -> Self {
        let blank = None;
        Self::new(key, site, Tokens::Numbers { least, most, blank })
    }

    /// A field that has no tokens: regions, cages, pairs, paths or a switch.
    pub const fn plain(key: &'static str, site: Site) -> Self {
        Self::numbers(key, site, 1, 1)
    }

    /// The same field of numbers, with a sign for [`BLANK`].
    #[must_use]
    pub const fn or_blank(mut self, sign: &'static str) -> Self {
        if let Tokens::Numbers { blank, .. } = &mut self.tokens {
            *blank = Some(sign);
        }
        self
    }

    /// The same field, which a puzzle may leave out.
    #[must_use]
    pub const fn optional(mut self) -> Self {
        self.is_required = false;
        self
    }

    /// A clue as it is written.
    pub fn word(&self, clue: u32) -> String {
        match self.tokens {
            Tokens::Numbers {
                blank: Some(sign), ..
            } if clue == BLANK => sign.to_owned(),
            Tokens::Digits | Tokens::Numbers { .. } => clue.to_string(),
            Tokens::Signs(signs) => (*signs.get(clue as usize).unwrap_or(&"?")).to_owned(),
            Tokens::Words { write, .. } => write(clue),
        }
    }
}
