//! puyop.com: `/s/FIELD_MOVES` in base 64. A digit of the field is two cells, 8 × left + right. Two
//! digits are a move: seven bits for 5 × pivot + satellite, two for the rotation, and the rest for
//! the column, which is 0 if unplaced.

use super::link::{Step, assemble, cells, steps, stray, unmodelled};
use crate::{Placement, Puyo};
use tokeru_core::{Entry, InputError, malformed};

const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
/// The cells by their numbers. ishikawapuyo shares them.
pub(super) const CELLS: [char; 7] = ['.', 'R', 'G', 'B', 'Y', 'P', 'O'];

pub(super) fn number(puyo: char) -> usize {
    CELLS.iter().position(|&known| known == puyo).unwrap_or(0)
}

pub(super) fn values(text: &str, digits: &str, part: &str) -> Result<Vec<usize>, InputError> {
    text.chars()
        .map(|c| digits.find(c).ok_or_else(|| stray(c, part)))
        .collect()
}

pub(super) fn read_field(text: &str, digits: &str) -> Result<Vec<char>, InputError> {
    let cell = |number: usize| {
        CELLS
            .get(number)
            .copied()
            .ok_or_else(|| unmodelled("hard-or-block"))
    };
    values(text, digits, "field")?
        .into_iter()
        .flat_map(|value| [cell(value / 8), cell(value % 8)])
        .collect()
}

pub(super) fn write_field(puzzle: &Puyo, digits: &str) -> String {
    let digit = |two: &[char]| {
        let value = two.iter().fold(0, |value, &puyo| 8 * value + number(puyo));
        char::from(digits.as_bytes()[value])
    };
    cells(puzzle).rchunks(2).rev().map(digit).collect()
}

fn read_step(digits: &[usize]) -> Result<Step, InputError> {
    let &[low, high] = digits else {
        return Err(malformed!("pair-cut-short"));
    };
    let value = low + 64 * high;
    let pair = value % 128;
    if pair >= 25 {
        return Err(unmodelled("nuisance-or-piece"));
    }
    let column = value >> 9;
    let rotation = (value >> 7 & 3) as u8;
    let placement = (column > 0).then_some(Placement { column, rotation });
    Ok(([CELLS[1 + pair / 5], CELLS[1 + pair % 5]], placement))
}

pub(super) fn read(link: &str) -> Result<Entry<Puyo>, InputError> {
    let link = link
        .split(['?', '&', '#'])
        .next()
        .unwrap_or("")
        .trim_end_matches(['.', '/']);
    let (field, moves) = link.split_once('_').unwrap_or((link, ""));
    let cells = read_field(field, DIGITS)?;
    let digits = values(moves, DIGITS, "pairs")?;
    let steps: Vec<Step> = digits.chunks(2).map(read_step).collect::<Result<_, _>>()?;
    assemble(&cells, &steps, None)
}

pub(super) fn write(puzzle: &Puyo) -> String {
    let step = |(pair, placement): Step| {
        let value = 5 * (number(pair[0]) - 1) + number(pair[1]) - 1
            + placement.map_or(0, |at| at.column << 9 | usize::from(at.rotation) << 7);
        [value % 64, value / 64].map(|digit| char::from(DIGITS.as_bytes()[digit]))
    };
    let moves: String = steps(puzzle).flat_map(step).collect();
    format!(
        "https://www.puyop.com/s/{}{}{moves}",
        write_field(puzzle, DIGITS),
        if moves.is_empty() { "" } else { "_" }
    )
}
