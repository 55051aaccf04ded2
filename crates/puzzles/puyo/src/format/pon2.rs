//! pon2: `?field=RULE_CELLS&steps=…&goal=KIND_COLOUR_N_OP_CLEAR`. A step is two letters and perhaps a placement: `3N`
//! or `3S` has the satellite up or down in column 3, and `34` has the pivot in 3 and the satellite in 4.

use super::{assemble, cells, colour_set, parameter, steps, stray, unmodelled};
use crate::goal::{EVERYTHING, MEASURES};
use crate::{Goal, Placement, Puyo};
use tokeru_core::InputError;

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
        (goal.measure, goal.at_least) = (Some((measure, n.parse().ok()?)), operator == "1");
        goal.colours =
            Some(set(colour)?).filter(|set| measure.takes_colours() && set != EVERYTHING);
    } else if !main.is_empty() {
        return None;
    }
    Some(goal.validate().ok())
}

pub(super) fn read(link: &str) -> Result<Puyo, InputError> {
    let field = parameter(link, "field")
        .ok_or_else(|| InputError::malformed("this pon2 link has no field"))?;
    let cells = match field.split_once('_') {
        Some(("0" | "t", cells)) => cells,
        _ => return Err(unmodelled("the spinner or the water rule")),
    };
    let cell = |c: char| match c {
        'r' | 'g' | 'b' | 'y' | 'p' | 'o' | '.' => Ok(c.to_ascii_uppercase()),
        'h' => Err(unmodelled("a hard puyo")),
        _ => Err(stray(c, "field")),
    };
    let (mut rest, mut steps) = (
        parameter(link, "steps").unwrap_or("").as_bytes(),
        Vec::new(),
    );
    while let [first, more @ ..] = rest {
        let [
            pivot @ (b'r' | b'g' | b'b' | b'y' | b'p'),
            other @ (b'r' | b'g' | b'b' | b'y' | b'p'),
            after @ ..,
        ] = rest
        else {
            return Err(if b"oh".contains(first) {
                unmodelled("a drop of nuisance")
            } else {
                stray(char::from(*more.first().unwrap_or(first)), "steps")
            });
        };
        let placement = match *after {
            [column @ b'1'..=b'6', mark, ..] => [b'N', column + 1, b'S', column - 1]
                .iter()
                .position(|&known| known == mark)
                .map(|rotation| (column - b'0', rotation)),
            _ => None,
        };
        let placement = placement.map(|(column, rotation)| Placement {
            column: column.into(),
            rotation: rotation as u8,
        });
        steps.push((
            [pivot, other].map(|letter| char::from(letter.to_ascii_uppercase())),
            placement,
        ));
        rest = &after[if placement.is_some() { 2 } else { 0 }..];
    }
    let goal = parameter(link, "goal")
        .map(|goal| goal.trim_end_matches('.'))
        .filter(|goal| !goal.is_empty());
    let goal = goal
        .map(|goal| {
            read_goal(goal).ok_or_else(|| {
                InputError::malformed("this link's goal is not KIND_COLOUR_N_OP_CLEAR")
            })
        })
        .transpose()?;
    assemble(
        &cells.chars().map(cell).collect::<Result<Vec<_>, _>>()?,
        &steps,
        goal.flatten(),
    )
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
    let step = |(pair, at): ([char; 2], Option<Placement>)| {
        let mark = |at: Placement| {
            [
                "N".to_owned(),
                (at.column + 1).to_string(),
                "S".to_owned(),
                (at.column - 1).to_string(),
            ][usize::from(at.rotation)]
            .clone()
        };
        String::from_iter(pair).to_lowercase()
            + &at.map_or(String::new(), |at| format!("{}{}", at.column, mark(at)))
    };
    let goal = puzzle
        .goal
        .as_ref()
        .map(|goal| {
            write_goal(goal)
                .ok_or_else(|| InputError::unsupported(format!("pon2 has no goal {goal}")))
        })
        .transpose()?;
    let (field, steps) = (
        String::from_iter(cells(puzzle)).to_lowercase(),
        steps(puzzle).map(step).collect::<String>(),
    );
    Ok(format!(
        "https://24ik.github.io/pon2/stable/studio/?field=0_{field}&steps={steps}{}",
        goal.unwrap_or_default()
    ))
}
