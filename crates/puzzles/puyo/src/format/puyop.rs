//! puyop.com: `/s/FIELD_MOVES` in base 64. A digit of the field is two cells, 8 × left + right. Two digits are a move:
//! seven bits for 5 × pivot + satellite, two for the rotation, and the rest for the column, which is 0 if unplaced.

use super::{assemble, cells, steps, stray, unmodelled};
use crate::{Placement, Puyo};
use tokeru_core::InputError;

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
            .ok_or_else(|| unmodelled("a hard puyo or a block"))
    };
    values(text, digits, "field")?
        .into_iter()
        .flat_map(|value| [cell(value / 8), cell(value % 8)])
        .collect()
}

pub(super) fn write_field(puzzle: &Puyo, digits: &str) -> String {
    let digit = |two: &[char]| {
        char::from(digits.as_bytes()[two.iter().fold(0, |value, &puyo| 8 * value + number(puyo))])
    };
    cells(puzzle).rchunks(2).rev().map(digit).collect()
}

pub(super) fn read(link: &str) -> Result<Puyo, InputError> {
    let link = link
        .split(['?', '&', '#'])
        .next()
        .unwrap_or("")
        .trim_end_matches(['.', '/']);
    let (field, moves) = link.split_once('_').unwrap_or((link, ""));
    let step = |digits: &[usize]| match *digits {
        [low, high] if (low + 64 * high) % 128 < 25 => {
            let (value, pair) = (low + 64 * high, (low + 64 * high) % 128);
            Ok((
                [CELLS[1 + pair / 5], CELLS[1 + pair % 5]],
                (value >> 9 > 0).then_some(Placement {
                    column: value >> 9,
                    rotation: (value >> 7 & 3) as u8,
                }),
            ))
        }
        [_, _] => Err(unmodelled("a drop of nuisance or a piece that is no pair")),
        _ => Err(InputError::malformed(
            "the link ends in the middle of a pair; was it cut short?",
        )),
    };
    assemble(
        &read_field(field, DIGITS)?,
        &values(moves, DIGITS, "pairs")?
            .chunks(2)
            .map(step)
            .collect::<Result<Vec<_>, _>>()?,
        None,
    )
}

pub(super) fn write(puzzle: &Puyo) -> String {
    let step = |(pair, placement): ([char; 2], Option<Placement>)| {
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
