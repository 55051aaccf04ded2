//! pon2: `?field=RULE_CELLS&steps=…&goal=KIND_COLOUR_N_OP_CLEAR`. A step is two letters and perhaps
//! a placement: `3N` or `3S` has the satellite up or down in column 3, and `34` has the pivot in 3
//! and the satellite in 4.

use super::link::{Step, assemble, cells, colour_set, lacks_goal, parameter, steps};
use super::link::{stray, unmodelled};
use crate::goal::{EVERYTHING, MEASURES};
use crate::{Goal, Placement, Puyo};
use tokeru_core::{Entry, InputError, malformed};

const SETS: [&str; 8] = [EVERYTHING, "O", "RGBYP", "R", "G", "B", "Y", "P"];

fn read_goal(text: &str) -> Option<Option<Goal>> {
    let (main, clear) = text.rsplit_once('_')?;
    let set = |number: &str| {
        SETS.get(number.parse::<usize>().ok()?)
            .map(|&set| set.to_owned())
    };
    let mut goal = Goal {
        clear: if clear.is_empty() {
            String::new()
        } else {
            set(clear)?
        },
        ..Goal::default()
    };
    if let &[kind, colour, n, operator @ ("0" | "1")] =
        main.split('_').collect::<Vec<_>>().as_slice()
    {
        let measure = MEASURES.get(kind.parse::<usize>().ok()?)?.1;
        goal.measure = Some((measure, n.parse().ok()?));
        goal.at_least = operator == "1";
        goal.colours =
            Some(set(colour)?).filter(|set| measure.takes_colours() && set != EVERYTHING);
    } else if !main.is_empty() {
        return None;
    }
    Some(goal.validate().ok())
}

/// What follows the pivot's column, for each rotation.
fn rotation_marks(column_digit: u8) -> [u8; 4] {
    [b'N', column_digit + 1, b'S', column_digit - 1]
}

/// The placement with which a text starts, if it does.
fn read_placement(text: &[u8]) -> Option<Placement> {
    let [digit @ b'1'..=b'6', mark, ..] = *text else {
        return None;
    };
    let rotation = rotation_marks(digit)
        .iter()
        .position(|&known| known == mark)?;
    Some(Placement {
        column: (digit - b'0').into(),
        rotation: rotation as u8,
    })
}

fn read_steps(text: &str) -> Result<Vec<Step>, InputError> {
    let is_colour = |letter: &u8| b"rgbyp".contains(letter);
    let mut rest = text.as_bytes();
    let mut steps = Vec::new();
    loop {
        match rest {
            [] => return Ok(steps),
            [pivot, other, after @ ..] if is_colour(pivot) && is_colour(other) => {
                let pair = [pivot, other].map(|letter| char::from(letter.to_ascii_uppercase()));
                let placement = read_placement(after);
                steps.push((pair, placement));
                rest = if placement.is_some() {
                    &after[2..]
                } else {
                    after
                };
            }
            [b'o' | b'h', ..] => return Err(unmodelled("nuisance")),
            [sign] | [_, sign, ..] => return Err(stray(char::from(*sign), "steps")),
        }
    }
}

fn read_cell(sign: char) -> Result<char, InputError> {
    match sign {
        'r' | 'g' | 'b' | 'y' | 'p' | 'o' | '.' => Ok(sign.to_ascii_uppercase()),
        'h' => Err(unmodelled("hard")),
        _ => Err(stray(sign, "field")),
    }
}

pub(super) fn read(link: &str) -> Result<Entry<Puyo>, InputError> {
    let field =
        parameter(link, "field").ok_or_else(|| malformed!("link-without-field", site = "pon2"))?;
    let Some(("0" | "t", cells)) = field.split_once('_') else {
        return Err(unmodelled("rule"));
    };
    let steps = read_steps(parameter(link, "steps").unwrap_or(""))?;
    let goal = match parameter(link, "goal").unwrap_or("").trim_end_matches('.') {
        "" => None,
        text => read_goal(text).ok_or_else(|| malformed!("not-a-pon2-goal"))?,
    };
    let cells: Vec<char> = cells.chars().map(read_cell).collect::<Result<_, _>>()?;
    assemble(&cells, &steps, goal)
}

fn write_goal(goal: &Goal) -> Option<String> {
    let colour = colour_set(&SETS, goal.colours.as_deref().unwrap_or(EVERYTHING))?;
    let main = goal.measure.map_or(String::new(), |(measure, n)| {
        format!(
            "{}_{colour}_{n}_{}",
            measure as usize,
            u8::from(goal.at_least)
        )
    });
    let clear = if goal.clear.is_empty() {
        String::new()
    } else {
        colour_set(&SETS, &goal.clear)?.to_string()
    };
    (!goal.at_end).then(|| format!("&goal={main}_{clear}"))
}

pub(super) fn write(puzzle: &Puyo) -> Result<String, InputError> {
    let mut moves = String::new();
    for (pair, placement) in steps(puzzle) {
        moves.extend(pair.map(|colour| colour.to_ascii_lowercase()));
        if let Some(Placement { column, rotation }) = placement {
            let digit = b'0' + column as u8;
            moves.push(digit.into());
            moves.push(rotation_marks(digit)[usize::from(rotation)].into());
        }
    }
    let goal = match &puzzle.goal {
        Some(goal) => write_goal(goal).ok_or_else(|| lacks_goal("pon2", goal))?,
        None => String::new(),
    };
    let field = String::from_iter(cells(puzzle)).to_lowercase();
    Ok(format!(
        "https://24ik.github.io/pon2/stable/studio/?field=0_{field}&steps={moves}{goal}"
    ))
}
