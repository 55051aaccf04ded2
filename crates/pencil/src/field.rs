//! What a genre's puzzles are made of. Records, the text form and their checks all follow from
//! these declarations.

use tokeru_core::{InputError, Message, malformed, message};
use tokeru_text::{narrow, quoted};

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
        /// Some good words between spaces, for an error to show. The editor has a key for each
        /// digit and for each other sign in them, so they must show every sign.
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
    /// Whether a player may shade a cell that has one of its clues.
    pub may_be_shaded: bool,
}

impl Field {
    /// A field of clues, which a puzzle must state.
    pub const fn new(key: &'static str, site: Site, tokens: Tokens) -> Self {
        Self {
            key,
            site,
            tokens,
            is_required: true,
            may_be_shaded: false,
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

    /// The same field, whose cells a player may shade. Other clues keep marks out of their cells.
    #[must_use]
    pub const fn under_shading(mut self) -> Self {
        self.may_be_shaded = true;
        self
    }

    /// The least of its clues, or the first of its examples.
    pub(crate) fn first_clue(&self) -> Clue {
        match self.tokens {
            Tokens::Digits => Some(1),
            Tokens::Numbers { least, .. } => Some(least),
            Tokens::Signs(_) => Some(0),
            Tokens::Words { read, examples, .. } => examples.split(' ').find_map(read),
        }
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

    /// Whether a clue may stand in this field, on a board whose longer side is `side`.
    pub(crate) fn allows(&self, clue: u32, side: usize) -> bool {
        match self.tokens {
            Tokens::Digits => (1..=side).contains(&(clue as usize)),
            Tokens::Numbers { blank, .. } if clue == BLANK => blank.is_some(),
            Tokens::Numbers { least, most, .. } => (least..=most).contains(&clue),
            Tokens::Signs(signs) => (clue as usize) < signs.len(),
            Tokens::Words { read, write, .. } => read(&write(clue)) == Some(clue),
        }
    }

    /// What a word stands for, on a board whose longer side is `side`.
    pub(crate) fn read(&self, word: &str, side: usize) -> Result<Clue, InputError> {
        let clue = self.read_exactly(word, side).or_else(|| {
            let narrowed = String::from_iter(word.chars().map(narrow));
            self.read_exactly(&narrowed, side)
        });
        clue.ok_or_else(|| self.refuse(word, side))
    }

    fn read_exactly(&self, word: &str, side: usize) -> Option<Clue> {
        let clue = match self.tokens {
            _ if word == "." => return Some(None),
            Tokens::Digits if word == "0" => return Some(None),
            Tokens::Numbers { blank, .. } if blank == Some(word) => BLANK,
            Tokens::Digits | Tokens::Numbers { .. } if word.starts_with('+') => return None,
            Tokens::Digits | Tokens::Numbers { .. } => {
                let number = word.parse().ok();
                number.filter(|&number| number != BLANK && self.allows(number, side))?
            }
            Tokens::Signs(signs) => {
                let exact = signs.iter().position(|&sign| sign == word);
                let in_any_case = || {
                    signs
                        .iter()
                        .position(|sign| sign.eq_ignore_ascii_case(word))
                };
                exact.or_else(in_any_case)? as u32
            }
            Tokens::Words { read, .. } => read(word)?,
        };
        Some(Some(clue))
    }

    /// The error for a word that is no clue of this field.
    pub(crate) fn refuse(&self, word: &str, side: usize) -> InputError {
        let expected = self.expected(side);
        malformed!("not-a-clue", found = quoted(word), key = self.key, expected)
    }

    /// The error for a clue that this field does not allow.
    pub(crate) fn refuse_clue(&self, clue: u32, side: usize) -> InputError {
        match self.tokens {
            _ if clue == BLANK => self.refuse("?", side),
            Tokens::Words { .. } => self.refuse(&self.word(clue), side),
            _ => self.refuse(&clue.to_string(), side),
        }
    }

    /// The clues that it takes, as a phrase.
    pub(crate) fn expected(&self, side: usize) -> Message {
        match self.tokens {
            Tokens::Digits => message!("a-number-between", least = 1, most = side),
            Tokens::Numbers { least, most, blank } => {
                let number = message!("a-number-between", least, most);
                match blank {
                    Some(sign) => message!("a-number-or-sign", number, sign),
                    None => number,
                }
            }
            Tokens::Signs(signs) => message!("one-of-signs", signs = signs.join(" ")),
            Tokens::Words { examples, .. } => message!("a-word-such-as", examples),
        }
    }
}

impl Site {
    /// Whether a record has a grid for it.
    pub(crate) fn is_grid(self) -> bool {
        matches!(self, Site::Cells | Site::Regions | Site::Cages)
    }
}
