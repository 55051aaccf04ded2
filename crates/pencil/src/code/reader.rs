//! Reading a code sign by sign, with errors that know their place.

use crate::board::Board;
use crate::field::{Clue, Field};
use crate::sizes::Sizes;
use tokeru_core::{InputError, malformed};
use tokeru_text::pzpr::Flaw;

/// What a few signs of a code stand for: perhaps a clue, and then some places without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    clue: Clue,
    gap: usize,
}

impl Run {
    /// One clue.
    pub fn clue(clue: u32) -> Self {
        Self::clue_and_gap(clue, 0)
    }

    /// So many places without a clue.
    pub fn gap(gap: usize) -> Self {
        Self { clue: None, gap }
    }

    /// A clue, and then so many places without one, which may run past the last place.
    pub fn clue_and_gap(clue: u32, gap: usize) -> Self {
        let clue = Some(clue);
        Self { clue, gap }
    }
}

/// A position in a link's body, or in a part of an id.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    rest: &'a str,
    /// The offsets in the whole link of `rest`, and of what was read last.
    at: usize,
    last_at: usize,
    last_sign: char,
    fields: &'static [Field],
    sizes: Sizes,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str, at: usize, fields: &'static [Field], sizes: Sizes) -> Self {
        Self {
            rest: text,
            at,
            last_at: at,
            last_sign: ' ',
            fields,
            sizes,
        }
    }

    /// What has not been read.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether nothing is left, but for the punctuation of a sentence that holds the link.
    pub fn is_done(&self) -> bool {
        self.rest.chars().all(|sign| ".,;:!?/)]>'\"".contains(sign))
    }

    /// The next sign, which stays unread.
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Reads a sign.
    pub fn sign(&mut self) -> Result<char, Flaw> {
        let cut = || Flaw::Cut(malformed!("code-cut-short"));
        let sign = self.peek().ok_or_else(cut)?;
        self.last_at = self.at;
        self.last_sign = sign;
        self.at += sign.len_utf8();
        self.rest = &self.rest[sign.len_utf8()..];
        Ok(sign)
    }

    /// Reads a sign if it is the next, and says whether it was.
    pub fn take(&mut self, sign: char) -> bool {
        self.peek() == Some(sign) && self.sign().is_ok()
    }

    /// Reads a sign that must be the next.
    pub fn expect(&mut self, sign: char) -> Result<(), Flaw> {
        if self.sign()? == sign {
            Ok(())
        } else {
            Err(self.stray())
        }
    }

    /// Reads a number of just so many digits in a base.
    pub fn digits(&mut self, count: usize, base: u32) -> Result<u32, Flaw> {
        let mut number: u32 = 0;
        for _ in 0..count {
            let digit = self.sign()?.to_digit(base).ok_or_else(|| self.stray())?;
            number = number.saturating_mul(base).saturating_add(digit);
        }
        Ok(number)
    }

    /// Reads a decimal number of one to nine digits.
    pub fn number(&mut self) -> Result<u32, Flaw> {
        let start = self.at;
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let number = self.digits(count.max(1), 10)?;
        self.last_at = start;
        if count > 9 {
            return Err(self.error(malformed!("code-number-too-long")));
        }
        Ok(number)
    }

    /// An error at the sign or the decimal number that was read last.
    pub fn error(&self, error: InputError) -> Flaw {
        Flaw::At(self.last_at, error)
    }

    /// The error for the last sign, which has no meaning where it stands.
    pub fn stray(&self) -> Flaw {
        let sign = format!("{:?}", self.last_sign);
        self.error(malformed!("code-stray-sign", sign))
    }

    /// A board of the genre without clues, if it may have this size.
    pub fn board(&self, width: usize, height: usize) -> Result<Board, Flaw> {
        match self.sizes.grid(width, height) {
            Ok(grid) => Ok(Board::new(self.fields, grid)),
            Err(error) => Err(self.error(error)),
        }
    }

    /// Reads a size such as `7x5`, or `7` for a square, and makes a board of it.
    pub fn sized_board(&mut self) -> Result<Board, Flaw> {
        let start = self.at;
        let width = self.number()?;
        let has_height = self.rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let height = if has_height && self.take('x') {
            self.number()?
        } else {
            width
        };
        self.last_at = start;
        self.board(width as usize, height as usize)
    }

    /// Fills the places of some fields, one field after another, with the runs that `read_run`
    /// reads. It refuses a clue that its field does not allow, and a gap that is too long.
    pub fn fill(
        &mut self,
        board: &mut Board,
        fields: &[Field],
        mut read_run: impl FnMut(&mut Self) -> Result<Run, Flaw>,
    ) -> Result<(), Flaw> {
        let side = board.side();
        let count: usize = fields.iter().map(|field| board.clues(field).len()).sum();
        // The places of all the fields are numbered together.
        let mut read = 0;
        let mut first = 0;
        for field in fields {
            let places = board.clues_mut(field);
            while read < first + places.len() {
                let start = self.at;
                let run = read_run(self).map_err(|flaw| match flaw {
                    Flaw::Cut(_) => Flaw::Cut(malformed!("code-ends-after", read, count)),
                    placed => placed,
                })?;
                if let Some(clue) = run.clue {
                    if !field.allows(clue, side) {
                        return Err(Flaw::At(start, field.refuse_clue(clue, side)));
                    }
                    places[read - first] = Some(clue);
                    read += 1;
                } else if run.gap > count - read {
                    return Err(Flaw::At(start, malformed!("code-too-long")));
                }
                read += run.gap.min(count - read);
            }
            first += places.len();
        }
        Ok(())
    }

    /// Refuses whatever is left.
    pub(crate) fn finish(&self) -> Result<(), Flaw> {
        if self.is_done() {
            Ok(())
        } else {
            Err(Flaw::At(self.at, malformed!("code-too-long")))
        }
    }
}
