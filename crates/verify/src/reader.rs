//! Reads certificates a line at a time. Nothing in them is trusted, their lengths included.
//!
//! ```text
//! tokeru-certificate 1
//! kind KIND
//! lemmas NAME…
//! …the body, which each kind defines…
//! claim CLAIM
//! ```

use crate::{Flaw, Lemmas, Limits, Refusal};
use flate2::read::MultiGzDecoder;
use std::io::{BufRead, BufReader, Read};
use std::str::{FromStr, SplitAsciiWhitespace};

const MAGIC: &str = "tokeru-certificate";
const VERSION: &str = "1";
const LONGEST_LINE: u64 = 1 << 22;
const MOST_LEMMAS: usize = 64;

/// The limits are asked after about this many bytes.
const BYTES_A_POLL: usize = 1 << 14;

/// A stream of certificates.
pub struct Reader<'a> {
    text: Box<dyn BufRead + 'a>,
    line: String,
    /// Whether `line` has been read from the stream, but not yet handed on.
    is_waiting: bool,
    /// Whether a certificate has been begun, and its claim not reached.
    is_within: bool,
    is_damaged: bool,
    number: u64,
    unpolled: usize,
    /// The limits of the work on the present certificate.
    pub limits: Limits,
}

/// What the first lines of a certificate say.
pub(crate) struct Heading {
    pub kind: String,
    pub lemmas: Lemmas,
}

/// The words of a line.
pub struct Line<'a> {
    /// The first word.
    pub keyword: &'a str,
    words: SplitAsciiWhitespace<'a>,
}

impl<'a> Reader<'a> {
    /// Reads a file of certificates, which is compressed with gzip.
    pub fn new(file: impl Read + 'a, limits: Limits) -> Self {
        Self::plain(BufReader::new(MultiGzDecoder::new(file)), limits)
    }

    /// Reads certificates that are not compressed.
    pub fn plain(text: impl BufRead + 'a, limits: Limits) -> Self {
        Self {
            text: Box::new(text),
            line: String::new(),
            is_waiting: false,
            is_within: false,
            is_damaged: false,
            number: 0,
            unpolled: 0,
            limits,
        }
    }

    /// The number of the line that was last read, from 1.
    pub fn line_number(&self) -> u64 {
        self.number
    }

    /// The next line of the body, or `None` at its end.
    pub fn line(&mut self) -> Result<Option<Line<'_>>, Refusal> {
        match self.peek()? {
            "" | MAGIC => Err(Flaw::Damaged.into()),
            "claim" => Ok(None),
            _ => Ok(Some(self.take())),
        }
    }

    /// The next line, which must begin with this keyword.
    pub fn expect(&mut self, keyword: &str) -> Result<Line<'_>, Refusal> {
        Flaw::Malformed.unless(self.peek()? == keyword)?;
        Ok(self.take())
    }

    /// The keyword of the next line, which stays unread. It is empty at the end of the stream.
    pub fn peek(&mut self) -> Result<&str, Refusal> {
        if !self.is_waiting {
            self.fill()?;
        }
        Ok(Line::of(&self.line).keyword)
    }

    /// Whether no further certificate follows.
    pub fn is_at_end(&mut self) -> Result<bool, Refusal> {
        while self.is_within && !matches!(self.peek()?, "" | MAGIC) {
            self.take();
        }
        self.is_within = false;
        Ok(self.peek()?.is_empty())
    }

    /// Begins the next certificate, passing over what is left of the last.
    pub(crate) fn heading(&mut self) -> Result<Heading, Refusal> {
        Flaw::Missing.unless(!self.is_at_end()?)?;
        self.is_within = true;
        let mut first = self.take();
        Flaw::Missing.unless(first.keyword == MAGIC)?;
        Flaw::OtherVersion.unless(first.last_word()? == VERSION)?;
        let kind = self.expect("kind")?.last_word()?.to_owned();
        let names = self.expect("lemmas")?.words.take(MOST_LEMMAS + 1);
        let lemmas = Lemmas(names.map(str::to_owned).collect());
        Flaw::UnknownLemma.unless(lemmas.0.len() <= MOST_LEMMAS)?;
        Ok(Heading { kind, lemmas })
    }

    /// Whether the certificate has no body and claims nothing.
    pub(crate) fn is_blank(&mut self) -> Result<bool, Refusal> {
        self.peek()?;
        Ok(self.line.trim_end() == "claim none")
    }

    /// Ends the certificate, and gives what it says that it has proved.
    pub(crate) fn claim(&mut self) -> Result<String, Refusal> {
        let claim = Vec::from_iter(self.expect("claim")?.words).join(" ");
        self.is_within = false;
        // A checksum is tested only when the bytes after it are asked for.
        self.is_damaged = self.text.fill_buf().is_err();
        Flaw::Damaged.unless(!self.is_damaged)?;
        Ok(claim)
    }

    fn take(&mut self) -> Line<'_> {
        self.is_waiting = false;
        Line::of(&self.line)
    }

    fn fill(&mut self) -> Result<(), Refusal> {
        Flaw::Damaged.unless(!self.is_damaged)?;
        if self.unpolled > BYTES_A_POLL {
            self.unpolled = 0;
            self.limits.hold(0)?;
        }
        self.line.clear();
        let read = (&mut self.text)
            .take(LONGEST_LINE)
            .read_line(&mut self.line);
        let is_whole = self.line.ends_with('\n') && !self.line.trim_ascii().is_empty();
        self.number += u64::from(!matches!(read, Ok(0)));
        self.unpolled += self.line.len();
        self.is_damaged = read.is_err() || !(is_whole || self.line.is_empty());
        self.is_waiting = !self.is_damaged;
        Flaw::Damaged.unless(!self.is_damaged)
    }
}

impl<'a> Line<'a> {
    fn of(text: &'a str) -> Self {
        let mut words = text.split_ascii_whitespace();
        let keyword = words.next().unwrap_or_default();
        Self { keyword, words }
    }

    /// The next word.
    pub fn word(&mut self) -> Result<&'a str, Refusal> {
        self.words.next().ok_or(Flaw::Malformed.into())
    }

    /// The next word, which must be the last.
    pub fn last_word(&mut self) -> Result<&'a str, Refusal> {
        let word = self.word()?;
        self.end()?;
        Ok(word)
    }

    /// The next word as a number.
    pub fn number<T: FromStr>(&mut self) -> Result<T, Refusal> {
        number(self.word()?)
    }

    /// The remaining words.
    pub fn words(&mut self) -> impl Iterator<Item = &'a str> {
        &mut self.words
    }

    /// The remaining words as numbers.
    pub fn numbers<T: FromStr>(&mut self) -> Result<Vec<T>, Refusal> {
        self.words().map(number).collect()
    }

    /// Fails if there are more words.
    pub fn end(&mut self) -> Result<(), Refusal> {
        Flaw::Malformed.unless(self.words.next().is_none())
    }
}

/// A word as a number.
pub fn number<T: FromStr>(word: &str) -> Result<T, Refusal> {
    word.parse().or(Err(Flaw::Malformed.into()))
}
