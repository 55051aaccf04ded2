//! pndsng.com: `/puyo/index.html?CELLS`, a letter for each cell of 13 rows from the top left. A
//! number after a letter is the length of its run.

use super::link::{assemble, stray, unmodelled};
use crate::Puyo;
use tokeru_core::{Entry, InputError, malformed};

pub(super) const MARK: &str = "pndsng.com/puyo";
const CELLS: usize = 6 * 13;

fn read_cell(letter: char) -> Result<char, InputError> {
    match letter {
        'a' => Ok('.'),
        'b' => Ok('R'),
        'c' => Ok('B'),
        'd' => Ok('Y'),
        'e' => Ok('G'),
        'f' => Ok('P'),
        'g' => Ok('O'),
        'h'..='k' => Err(unmodelled("special")),
        _ => Err(stray(letter, "field")),
    }
}

pub(super) fn read(link: &str) -> Result<Entry<Puyo>, InputError> {
    let query = link.split_once('?').map(|(_, query)| query);
    let query = query.ok_or_else(|| malformed!("link-without-field", site = "pndsng"))?;
    let code = query.split(['&', '#']).next().unwrap_or("");
    let mut rest = code.trim_end_matches('.').chars();
    let mut cells = Vec::new();
    while let Some(letter) = rest.next() {
        let after = rest
            .as_str()
            .trim_start_matches(|c: char| c.is_ascii_digit());
        let run = match &rest.as_str()[..rest.as_str().len() - after.len()] {
            "" => 1,
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        let cell = read_cell(letter)?;
        if run > CELLS - cells.len() {
            return Err(malformed!("too-many-cells", cells = CELLS));
        }
        cells.resize(cells.len() + run, cell);
        rest = after.chars();
    }
    if cells.len() < CELLS {
        return Err(malformed!(
            "too-few-cells",
            found = cells.len(),
            cells = CELLS
        ));
    }
    assemble(&cells, &[], None)
}
