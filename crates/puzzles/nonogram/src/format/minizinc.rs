//! MiniZinc data: the arrays `rows` and `cols`, or `row_rules` and `col_rules`, with a clue in each
//! row, padded with 0 or -1. An array is `[| 1, 2 | 3, 0 |]` or
//! `array2d(1..2, 1..n, [1, 2, 3, 0])`.

use super::{Read, clues};
use crate::{Nonogram, Run};
use tokeru_core::{Entry, InputError, malformed};

const ROWS: [&str; 2] = ["rows", "row_rules"];
const COLUMNS: [&str; 3] = ["cols", "columns", "col_rules"];

/// A text with spaces for its comments, so that every place stays as it is.
struct Data(String);

impl Data {
    fn new(text: &str) -> Self {
        let blanked = |line: &str| {
            let (code, comment) = line.split_at(line.find('%').unwrap_or(line.len()));
            format!("{code}{}\n", " ".repeat(comment.len()))
        };
        Self(
            text.trim_start_matches('\u{feff}')
                .lines()
                .map(blanked)
                .collect(),
        )
    }

    /// Places an error at a slice of the text.
    fn place(&self, part: &str, error: InputError) -> InputError {
        let above = &self.0[..part.as_ptr().addr() - self.0.as_ptr().addr()];
        let before = above.rsplit('\n').next().unwrap_or("");
        error.at(above.matches('\n').count() + 1, before.chars().count() + 1)
    }

    fn values(&self, names: &[&str]) -> impl Iterator<Item = &str> {
        let items = self.0.split(';').filter_map(|item| item.split_once('='));
        items
            .filter(|(name, _)| names.contains(&name.trim()))
            .map(|(_, value)| value.trim())
    }

    fn arrays(&self, names: &[&str]) -> impl Iterator<Item = &str> {
        self.values(names)
            .filter(|value| value.starts_with("[|") || value.starts_with("array2d"))
    }

    /// A number, or the value of a name.
    fn number(&self, word: &str) -> Option<usize> {
        clues::number(word).or_else(|| clues::number(self.values(&[word]).next()?))
    }

    /// The entries of each row of an array.
    fn table<'a>(&self, array: &'a str) -> Option<Vec<Vec<&'a str>>> {
        let entries = |list: &'a str| {
            Vec::from_iter(
                list.split(',')
                    .map(str::trim)
                    .filter(|word| !word.is_empty()),
            )
        };
        if let Some(rows) = array.strip_prefix("[|") {
            return Some(rows.strip_suffix("|]")?.split('|').map(entries).collect());
        }
        let (ranges, list) = array.split_once('[')?;
        let list = entries(list.split_once(']')?.0);
        let count = self.number(ranges.split(',').next()?.split_once("1..")?.1.trim())?;
        let length = list.len().checked_div(count)?;
        let is_whole = length > 0 && length * count == list.len();
        is_whole.then(|| list.chunks(length).map(<[_]>::to_vec).collect())
    }

    fn clue(&self, entries: &[&str]) -> Result<Vec<Run>, InputError> {
        let run = |&word: &&str| match clues::length(if word == "-1" { "0" } else { word }) {
            Ok(length) => Ok(Run { length, colour: 1 }),
            Err(error) => Err(self.place(word, error)),
        };
        let runs = entries.iter().map(run).collect::<Result<_, _>>()?;
        clues::without_zeros(runs).map_err(|error| self.place(entries[0], error))
    }

    /// The clues under one of `names`, whose number `size` may state.
    fn side(&self, names: &[&str], size: &str) -> Result<Vec<Vec<Run>>, InputError> {
        let key = names[0];
        let mut arrays = self.arrays(names);
        let array = arrays
            .next()
            .ok_or_else(|| malformed!("missing-line", key).at(1, 1))?;
        if let Some(second) = arrays.next() {
            return Err(self.place(second, malformed!("second-array", key)));
        }
        let table = self.table(array);
        let table = table.ok_or_else(|| self.place(array, malformed!("not-an-array")))?;
        let found = table.len();
        if let Some(count) = self.number(size).filter(|&count| count != found) {
            return Err(self.place(
                array,
                malformed!("too-few-clues", count, heading = key, found),
            ));
        }
        table.iter().map(|entries| self.clue(entries)).collect()
    }
}

pub(super) fn is_one(head: &str) -> bool {
    if !head.contains("[|") && !head.contains("array2d") {
        return false;
    }
    let data = Data::new(head);
    // The first array of a large puzzle may fill the head.
    let is_cut = head.len() > super::HEAD / 2 && data.number("maxlen").is_some();
    let has = |names: &[&str]| data.arrays(names).next().is_some();
    has(&ROWS) && (is_cut || has(&COLUMNS))
}

pub(super) fn read(text: &str) -> Read {
    let data = Data::new(text);
    let puzzle = Nonogram::new(data.side(&ROWS, "Y")?, data.side(&COLUMNS, "X")?);
    puzzle.map(Entry::new).map_err(|error| error.at(1, 1))
}
