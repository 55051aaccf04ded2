//! How a kind of puzzle is told from the others. Each kind speaks only of its own formats.

use crate::json::Record;

/// How well a text that nothing names has the shape of a kind's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It has not. Prose, comments and other kinds' boards are all this.
    No,
    /// It is plainly meant as one, but has a fault that reading will name.
    Flawed,
    /// It reads as one, though people seldom write one so.
    Possible,
    /// It reads as one in a usual form, but nothing in it rules out chance.
    Usual,
    /// It reads as one, and keeps a rule that chance would break: its tiles are a permutation, its
    /// two sets of clues have one total, its cards are a deck.
    Sure,
}

/// What marks a text as one kind's. Names come first, and shapes count only where there is none.
#[derive(Clone, Copy, Debug)]
pub struct Signs {
    /// The extensions of files that hold no other kind, in lower case.
    pub extensions: &'static [&'static str],
    /// Its names in puzz.link's links and in pzprv3 files.
    pub pzpr_names: &'static [&'static str],
    /// Whether any other link is to one of its puzzles, good or bad.
    pub link: fn(&str) -> bool,
    /// Whether a link that reads well could yet be only the start of one.
    pub may_go_on: fn(&str) -> bool,
    /// Whether a line is one of its ids, good or bad, such as `queens:8`.
    pub id: fn(&str) -> bool,
    /// Whether a line is an id that names no kind. Only a kind that the user named is asked.
    pub bare_id: fn(&str) -> bool,
    /// Whether a text has rows that could be any of many kinds'. Only a kind that the user named
    /// is asked.
    pub bare_rows: fn(&str) -> bool,
    /// Whether a line is its name as a heading, or else as a mere title.
    pub heading: fn(&str) -> bool,
    /// For some lines that start with its heading: how many of them are that puzzle's, and how
    /// plainly they are meant as one.
    pub headed: fn(&[&str]) -> (usize, Fit),
    /// Whether a text has a header or a keyword that only its formats have. The whole text is then
    /// its own, with any links in it.
    pub header: fn(&str) -> bool,
    /// Whether a JSON object without a `kind` has keys that only it has.
    pub record: fn(&Record) -> bool,
    /// How well a text has its shape.
    pub shape: fn(&str) -> Fit,
    /// Whether a line has the shape of a whole puzzle, good or bad, and cannot be a row of one.
    pub line: fn(&str) -> bool,
    /// A very quick test for the commonest sort of good `line`, which is then never decoded.
    pub plain_line: fn(&[u8]) -> bool,
}

impl Signs {
    /// A kind that is known only by the `kind` of its records.
    pub const NONE: Self = Self {
        extensions: &[],
        pzpr_names: &[],
        link: |_| false,
        may_go_on: |_| false,
        id: |_| false,
        bare_id: |_| false,
        bare_rows: |_| false,
        heading: |_| false,
        headed: |_| (0, Fit::No),
        header: |_| false,
        record: |_| false,
        shape: |_| Fit::No,
        line: |_| false,
        plain_line: |_| false,
    };
}
