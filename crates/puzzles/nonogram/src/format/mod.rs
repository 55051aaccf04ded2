//! The formats, and telling them apart.

mod bitmap;
mod bundle;
mod clues;
mod inks;
mod keys;
pub(crate) mod marks;
mod minizinc;
mod non;
mod nonogrid;
mod numbers;
mod olsak;
mod pattern;
mod puzzlink;
mod pzprv3;
pub(crate) mod record;
mod tournament;
mod xml;

pub(crate) use nonogrid::link_toml;

use crate::Nonogram;
use tokeru_core::json::{self, Record};
use tokeru_core::{
    Details, Entry, Fit, Formats, InputError, Message, PuzzleOption, Signs, message,
};
use tokeru_text::link::{self, Link, pzpr_query};
use tokeru_text::pzpr::{self, Flaw};

type Read = Result<Entry<Nonogram>, InputError>;

/// Reads every puzzle in a text of any format. A bad one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Nonogram>, InputError>> {
    Entry::read_all(text)
}

/// So many bytes are enough to recognise a text.
const HEAD: usize = 1 << 16;

/// The first whole lines of a text.
fn start(text: &str) -> &str {
    if text.len() <= HEAD {
        return text;
    }
    let start = &text[..text.floor_char_boundary(HEAD)];
    start.rsplit_once('\n').map_or(start, |(lines, _)| lines)
}

/// The first whole lines below a text's opening comments.
fn head(text: &str) -> &str {
    let is_comment = |line: &&str| json::is_filler(line) || line.starts_with('%');
    let comments = text.split_inclusive('\n').take_while(is_comment);
    start(&text[comments.map(str::len).sum()..])
}

fn has_header(text: &str) -> bool {
    let tests = [
        xml::is_one,
        olsak::is_one,
        nonogrid::is_one,
        minizinc::is_one,
        non::is_one,
        tournament::is_one,
    ];
    let head = head(text);
    tests.iter().any(|is_one| is_one(head))
}

fn shape(text: &str) -> Fit {
    let head = head(text);
    // An ID that is cut short is nothing else.
    if pattern::is_one(head.trim()) {
        return Fit::Flawed;
    }
    match numbers::shape(text) {
        Fit::No | Fit::Flawed if bitmap::is_one(head, &bitmap::DIGITS) => Fit::Possible,
        fit => fit,
    }
}

fn read_link(link: &str) -> Result<Entry<Nonogram>, Flaw> {
    if let Some(file) = pzpr::file_in_link(link) {
        let read = pzprv3::read(&file).swap_remove(0);
        read.map_err(|error| Flaw::At(0, error.unplaced()))
    } else if pattern::is_one(link) {
        pattern::read(link)
    } else {
        puzzlink::read(link)
    }
}

/// The puzzles of a text's links and IDs.
fn read_links(text: &str) -> Vec<Read> {
    if !text.contains(['/', '%']) {
        return Vec::new();
    }
    let is_link = |word: &str| pzpr_query(word).is_some() || pattern::is_one(word);
    let is_whole = |link: &str| !matches!(read_link(link), Err(Flaw::Cut(_)));
    let links = link::links(&link::without_citations(text), is_link, is_whole);
    let lines = Vec::from_iter(text.lines());
    let read = |link: &Link| {
        let line = lines
            .get(link.lines().start)
            .filter(|_| pattern::is_one(&link.text));
        let whole = line.and_then(|line| pattern::with_givens(&link.text, line));
        link.finish(read_link(whole.unwrap_or(&link.text)))
    };
    links.iter().map(read).collect()
}

/// The puzzles of a text that has no header and no link.
fn read_by_shape(text: &str, options: &Record) -> Vec<Read> {
    if numbers::is_named(options) || numbers::shape(text) >= Fit::Usual {
        return numbers::read(text, options);
    }
    if let Some(syntax) = bitmap::syntax(text) {
        return bitmap::read(text, syntax);
    }
    let first = clues::content(text).find_map(|line| line.text.trim().chars().next());
    match first {
        Some('<') => xml::read(text),
        Some('$') => tournament::read(text),
        Some(sign) if sign.is_numeric() => numbers::read(text, options),
        _ => non::read(text),
    }
}

impl Formats for Nonogram {
    const KIND: &'static str = "nonogram";
    const KEYS: &'static [&'static str] =
        &["rows", "columns", "cols", "palette", "progress", "lost"];
    const FORMATS: &'static [&'static str] = &["non", "xml", "puzzlink"];
    const READ_OPTIONS: &'static [PuzzleOption] = &[numbers::CLUE_ORDER];
    const SIGNS: Signs = Signs {
        extensions: &["non", "nonpack", "nin", "mk", "cwd", "g"],
        pzpr_names: &puzzlink::NAMES,
        link: pattern::is_one,
        id: pattern::is_id,
        header: has_header,
        record: record::is_one,
        shape,
        ..Signs::NONE
    };

    fn read_text(text: &str, options: &Record) -> Vec<Read> {
        let head = head(text);
        let is_g = options.get("extension").is_some_and(|name| name == "g");
        if xml::is_one(head) {
            xml::read(text)
        } else if pzprv3::is_one(head) {
            pzprv3::read(text)
        } else if olsak::is_one(head) || is_g && head.lines().any(|line| line.starts_with(':')) {
            vec![olsak::read(text)]
        } else if nonogrid::is_one(head) {
            vec![nonogrid::read(text)]
        } else if minizinc::is_one(head) {
            vec![minizinc::read(text)]
        } else if non::is_one(head) {
            non::read(text)
        } else {
            let linked = read_links(text);
            if linked.is_empty() {
                read_by_shape(text, options)
            } else {
                linked
            }
        }
    }

    fn write_as(entry: &Entry<Nonogram>, format: &str) -> Result<String, InputError> {
        match format {
            "non" => Ok(non::write(entry)),
            "xml" => Ok(xml::write(entry)),
            _ => puzzlink::write(&entry.puzzle),
        }
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        let has_marks = self.progress.iter().flatten().any(Option::is_some);
        Vec::from_iter((has_marks && format != "jsonl").then(|| message!("the-progress")))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn keys(&self) -> Details {
        Details::of(record::Keys::of(self))
    }
}

impl std::str::FromStr for Nonogram {
    type Err = InputError;

    /// Reads one puzzle in any format.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
