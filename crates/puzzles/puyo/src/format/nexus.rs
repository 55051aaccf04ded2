//! Puyo Nexus: `/chainsim/?w=6&h=12&chain=CELLS`, a character a cell, ending at the bottom right.

use super::link::{assemble, cells, parameter, stray, unmodelled};
use crate::Puyo;
use tokeru_core::{Entry, InputError, malformed, unsupported};

const CELLS: [(char, char); 7] = [
    ('0', '.'),
    ('4', 'R'),
    ('7', 'G'),
    ('5', 'B'),
    ('6', 'Y'),
    ('8', 'P'),
    ('1', 'O'),
];
/// The parameters of the Tsu field: its width, its height and its hidden rows.
const SIZE: [(&str, &str); 3] = [("w", "6"), ("h", "12"), ("hr", "1")];

fn read_cell(sign: char) -> Result<char, InputError> {
    if let Some(&(_, puyo)) = CELLS.iter().find(|&&(known, _)| known == sign) {
        return Ok(puyo);
    }
    Err(match sign.to_ascii_uppercase() {
        'A' => unmodelled("hard"),
        'B' => unmodelled("point"),
        'C' => unmodelled("sun"),
        '3' => unmodelled("iron"),
        '2' => unmodelled("block"),
        _ => stray(sign, "field"),
    })
}

pub(super) fn read(link: &str) -> Result<Entry<Puyo>, InputError> {
    if link.starts_with("/chain/") {
        return Err(unsupported!("database-link"));
    }
    let differs = |(key, usual)| parameter(link, key).is_some_and(|value| value != usual);
    if link.ends_with("??") || SIZE.into_iter().any(differs) {
        return Err(unmodelled("size"));
    }
    let query = link.split_once('?').map(|(_, query)| query);
    let chain = parameter(link, "chain")
        .or(query.filter(|query| !query.contains('=')))
        .ok_or_else(|| malformed!("link-without-field", site = "Puyo Nexus"))?;
    let cells = chain.trim_end_matches('.').chars().map(read_cell);
    assemble(&cells.collect::<Result<Vec<_>, _>>()?, &[], None)
}

pub(super) fn write(puzzle: &Puyo) -> String {
    let digits = cells(puzzle)
        .into_iter()
        .filter_map(|puyo| Some(CELLS.iter().find(|known| known.1 == puyo)?.0));
    format!(
        "https://puyonexus.com/chainsim/?w=6&h=12&chain={}",
        digits.collect::<String>()
    )
}
