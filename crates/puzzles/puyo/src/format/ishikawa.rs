//! ishikawapuyo.net and ips.karou.jp: `/simu/pn.html?FIELD_STEPS__GOAL` in base 64.
//!
//! The field is as on puyop.com, or after `~` a digit a cell with `.` ending a short row. A step is
//! 2 × (pivot + 6 × satellite), then 1 if unplaced or 2 × (column − 1 + 6 × rotation). A goal is a
//! kind, a colour and a number.

use super::link::{Step, assemble, colour_set, lacks_goal, steps, stray, unmodelled};
use super::puyop::{CELLS, number, read_field, values, write_field};
use crate::goal::EVERYTHING;
use crate::{Goal, Measure, Placement, Puyo};
use tokeru_core::{Entry, InputError, malformed};

const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
const SETS: [&str; 8] = [EVERYTHING, "R", "G", "B", "Y", "P", "O", "RGBYP"];
/// The digit of "clear the colour".
const CLEAR: usize = 2;
/// The digit of each measure and whether the colour is to be cleared. "At least" is the next digit.
const KINDS: [(usize, Measure, bool); 8] = [
    (30, Measure::Chain, false),
    (32, Measure::Chain, true),
    (10, Measure::ColoursTotal, false),
    (12, Measure::PuyosTotal, false),
    (40, Measure::ColoursAtOnce, false),
    (42, Measure::PuyosAtOnce, false),
    (44, Measure::GroupsAtOnce, false),
    (52, Measure::GroupSize, false),
];

fn read_goal(text: &str) -> Result<Goal, InputError> {
    let &[kind, colour, n] = values(text, DIGITS, "goal")?.as_slice() else {
        return Err(malformed!("goal-cut-short"));
    };
    let set = SETS
        .get(colour)
        .ok_or_else(|| unmodelled("goal-colour"))?
        .to_string();
    if kind == CLEAR {
        return Ok(Goal {
            clear: set,
            ..Goal::default()
        });
    }
    let &(_, measure, clears) = KINDS
        .iter()
        .find(|known| known.0 == kind & !1)
        .ok_or_else(|| unmodelled("goal"))?;
    let colours = (measure.takes_colours() && colour != 0).then(|| set.clone());
    Ok(Goal {
        clear: if clears { set } else { String::new() },
        measure: Some((measure, n as u64)),
        at_least: kind % 2 == 1,
        colours,
        at_end: false,
    })
}

fn spelt_field(rows: &str) -> Result<Vec<char>, InputError> {
    let cell = |c: char| match c.to_digit(10) {
        Some(7..) => Err(unmodelled("hard-iron-or-block")),
        digit => digit
            .map(|digit| CELLS[digit as usize])
            .ok_or_else(|| stray(c, "field")),
    };
    let mut cells = Vec::new();
    for part in rows.split_inclusive('.') {
        let digits = part
            .trim_end_matches('.')
            .chars()
            .map(cell)
            .collect::<Result<Vec<_>, _>>()?;
        let length = if part.ends_with('.') {
            digits.len() / 6 * 6 + 6
        } else {
            digits.len().next_multiple_of(6)
        };
        cells.extend(
            digits
                .into_iter()
                .chain(std::iter::repeat('.'))
                .take(length),
        );
    }
    Ok(cells)
}

fn read_step(digits: &[usize]) -> Result<Step, InputError> {
    match *digits {
        [pair, place] if pair % 2 == 0 && pair / 2 % 6 < 5 && pair / 12 < 5 && place < 48 => {
            let placement = (place % 2 == 0).then_some(Placement {
                column: place / 2 % 6 + 1,
                rotation: (place / 12) as u8,
            });
            Ok(([CELLS[1 + pair / 2 % 6], CELLS[1 + pair / 12]], placement))
        }
        [_, _] => Err(unmodelled("nuisance-or-piece")),
        _ => Err(malformed!("pair-cut-short")),
    }
}

pub(super) fn read(link: &str) -> Result<Entry<Puyo>, InputError> {
    let query = link.split_once('?').map_or("", |(_, query)| {
        query.split(['&', '#']).next().unwrap_or("")
    });
    let (rest, goal) = query.rsplit_once("__").unwrap_or((query, ""));
    let (field, pairs) = rest.split_once('_').unwrap_or((rest, ""));
    let cells = match field.strip_prefix('~') {
        Some(rows) => spelt_field(rows)?,
        None => read_field(field, DIGITS)?,
    };
    let digits = values(pairs, DIGITS, "pairs")?;
    let steps: Vec<Step> = digits.chunks(2).map(read_step).collect::<Result<_, _>>()?;
    let goal = match goal.strip_suffix('.') {
        // A full stop is a digit too, unless it comes after the third.
        Some(digits) if digits.len() == 3 => Some(read_goal(digits)?),
        _ if goal.is_empty() => None,
        _ => Some(read_goal(goal)?),
    };
    assemble(&cells, &steps, goal)
}

fn goal_digits(goal: &Goal) -> Option<[usize; 3]> {
    let Some((measure, n)) = goal.measure else {
        return Some([CLEAR, colour_set(&SETS, &goal.clear)?, 0]);
    };
    let kind = KINDS
        .iter()
        .find(|kind| (kind.1, kind.2) == (measure, !goal.clear.is_empty()))?
        .0;
    let colours = match &goal.colours {
        _ if !goal.clear.is_empty() => &goal.clear,
        Some(colours) if measure.takes_colours() => colours,
        _ => EVERYTHING,
    };
    let colour = colour_set(&SETS, colours)?;
    (n < 64).then_some([kind + usize::from(goal.at_least), colour, n as usize])
}

pub(super) fn write(puzzle: &Puyo) -> Result<String, InputError> {
    let digit = |value: usize| char::from(DIGITS.as_bytes()[value]);
    let step = |(pair, at): Step| {
        [
            2 * (number(pair[0]) - 1) + 12 * (number(pair[1]) - 1),
            at.map_or(1, |at| 2 * (at.column - 1) + 12 * usize::from(at.rotation)),
        ]
    };
    let field = write_field(puzzle, DIGITS);
    let pairs = steps(puzzle).flat_map(step).map(digit).collect::<String>();
    let Some(goal) = &puzzle.goal else {
        return Ok(format!(
            "https://ishikawapuyo.net/simu/pe.html?{field}_{pairs}"
        ));
    };
    let digits = goal_digits(goal)
        .filter(|_| !goal.at_end)
        .ok_or_else(|| lacks_goal("ishikawapuyo", goal))?;
    Ok(format!(
        "https://ishikawapuyo.net/simu/pn.html?{field}_{pairs}__{}",
        String::from_iter(digits.map(digit))
    ))
}
