//! Levels and steps as people have them.

mod runs;
mod slc;
mod sok;

use crate::{Sokoban, Step};
use tokeru_core::json::{self, Record};
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::{lines, narrow};

/// The most steps that a text may stand for.
const MOST_STEPS: usize = 4_000_000;

/// Reads every level of a collection in any format. A broken one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    Entry::read_all(text)
}

pub(crate) fn read_text(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    if slc::is_slc(text) {
        slc::read(text)
    } else {
        sok::read(text)
    }
}

pub(crate) fn recognise(text: &str) -> Confidence {
    let head = &text[..text.floor_char_boundary(1 << 17)];
    if slc::is_slc(head) || head.contains(['#', '＃']) && sok::has_level(head) {
        Confidence::Certain
    } else {
        Confidence::No
    }
}

pub(crate) fn write(entry: &Entry<Sokoban>, format: &str) -> Result<String, InputError> {
    sok::write(entry, format == "sok")
}

fn credit(entry: &mut Entry<Sokoban>, title: Option<&str>, author: Option<&str>) {
    [("title", title), ("author", author)]
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .for_each(|(key, value)| entry.label.set(key, value));
}

fn is_lurd(line: &str) -> bool {
    !line.trim().is_empty() && line.chars().all(|c| "lurdLURD0123456789()* ".contains(c))
}

/// Reads LURD, which may be run-length encoded and wrapped anywhere. Capitals are not needed: pushes follow from the
/// level. A `*` marks where a saved game stands, and what follows it is left out.
pub fn read_steps(text: &str) -> Result<Vec<Step>, InputError> {
    let placed = lines(text)
        .filter(|line| !json::is_filler(line.text))
        .flat_map(|line| {
            line.text
                .chars()
                .map(narrow)
                .zip(1..)
                .map(move |(c, column)| (c.to_ascii_lowercase(), line, column))
        });
    let chars: Vec<_> = placed
        .filter(|(c, ..)| !c.is_whitespace())
        .take_while(|(c, ..)| *c != '*')
        .collect();
    if let Some((c, line, column)) = chars
        .iter()
        .find(|(c, ..)| !"lurd0123456789()".contains(*c))
    {
        return Err(line.error(*column, format!("{c:?} is not one of l, u, r and d")));
    }
    let letters = runs::expand(chars.iter().map(|(c, ..)| *c), MOST_STEPS)
        .map_err(|(index, error)| error.at(chars[index].1.number, chars[index].2))?;
    Ok(letters
        .into_iter()
        .filter_map(|c| Step::ALL.into_iter().find(|step| step.letter() == c))
        .collect())
}

pub(crate) fn read_record(record: &Record) -> Result<Sokoban, InputError> {
    let level = Sokoban::new(&json::rows(record, "board")?.ok_or_else(|| json::missing("board"))?)?;
    let progress = read_steps(json::text(record, "progress")?.unwrap_or(""));
    Ok(Sokoban {
        progress: progress
            .map_err(|error| InputError::malformed(error.message()).within("\"progress\"", 0))?,
        ..level
    })
}

pub(crate) fn write_record(level: &Sokoban, record: &mut Record) {
    let lurd = || {
        level.play(&level.progress).map_or_else(
            |_| level.progress.iter().map(|step| step.letter()).collect(),
            |played| played.1.lurd,
        )
    };
    record.insert("board".to_owned(), level.rows().into());
    record.extend((!level.progress.is_empty()).then(|| ("progress".to_owned(), lurd().into())));
}
