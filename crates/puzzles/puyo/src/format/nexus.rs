//! Puyo Nexus: `/chainsim/?w=6&h=12&chain=CELLS`, a character a cell, ending at the bottom right.

use super::{assemble, cells, parameter, stray, unmodelled};
use crate::Puyo;
use tokeru_core::InputError;

const CELLS: [(char, char); 7] = [
    ('0', '.'),
    ('4', 'R'),
    ('7', 'G'),
    ('5', 'B'),
    ('6', 'Y'),
    ('8', 'P'),
    ('1', 'O'),
];
const OTHERS: [(char, &str); 5] = [
    ('A', "a hard puyo"),
    ('B', "a point puyo"),
    ('C', "a sun puyo"),
    ('3', "an iron puyo"),
    ('2', "a block"),
];

pub(super) fn read(link: &str) -> Result<Puyo, InputError> {
    if link.starts_with("/chain/") {
        return Err(InputError::unsupported(
            "this is a database link, which holds no field; use the site's long link",
        ));
    } else if link.ends_with("??")
        || [("w", "6"), ("h", "12"), ("hr", "1")]
            .iter()
            .any(|(key, usual)| parameter(link, key).is_some_and(|value| value != *usual))
    {
        return Err(unmodelled(
            "a field of another size than 6 × 12 with one hidden row",
        ));
    }
    let cell = |c: char| {
        let other = || {
            OTHERS
                .iter()
                .find(|other| other.0 == c.to_ascii_uppercase())
                .map_or_else(|| stray(c, "field"), |other| unmodelled(other.1))
        };
        CELLS
            .iter()
            .find(|known| known.0 == c)
            .map(|known| known.1)
            .ok_or_else(other)
    };
    let chain = parameter(link, "chain").or(link
        .split_once('?')
        .map(|(_, cells)| cells)
        .filter(|cells| !cells.contains('=')));
    let chain = chain.ok_or_else(|| InputError::malformed("this Puyo Nexus link has no field"))?;
    assemble(
        &chain
            .trim_end_matches('.')
            .chars()
            .map(cell)
            .collect::<Result<Vec<_>, _>>()?,
        &[],
        None,
    )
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
