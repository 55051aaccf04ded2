//! The editor for the field, the pairs and the goal. Every edit leaves a valid record.

use super::stage::{SHOWN_PAIRS, Stage};
use crate::goal::{EVERYTHING, MEASURES};
use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::{Board, Goal, Measure, Puyo};
use tokeru_core::play::{Button, Drag, Gesture, Sitting, View};
use tokeru_core::{InputError, Puzzle};

/// Each tool's id, label and key. A puyo's id is its sign.
const TOOLS: [(&str, &str, &str); 7] = [
    ("R", "● Red", "r"),
    ("G", "■ Green", "g"),
    ("B", "◆ Blue", "b"),
    ("Y", "▲ Yellow", "y"),
    ("P", "★ Purple", "p"),
    ("O", "○ Nuisance", "o"),
    ("erase", "Erase", "e"),
];
const HELP: &str = "Choose a colour, then tap the field or a pair; a right click erases.";

pub(super) fn blank() -> Puyo {
    let goal = Goal {
        measure: Some((Measure::Chain, 2)),
        ..Goal::default()
    };
    let (columns, pairs) = (vec![Vec::new(); 6], vec![['R', 'G']]);
    Puyo {
        board: Board::Tsu,
        columns,
        pairs,
        goal: Some(goal),
        progress: Vec::new(),
    }
}

/// The puzzle, without the parts of its record that cannot be read.
fn salvaged(sitting: &Sitting) -> Puyo {
    let without = |keys: &[&str]| {
        let mut record = sitting.record.clone();
        record.retain(|key, _| key != "progress" && !keys.contains(&key.as_str()));
        Puyo::from_record(&record).ok()
    };
    [&[][..], &["goal"], &["pairs"], &["goal", "pairs"]]
        .into_iter()
        .find_map(without)
        .unwrap_or_else(blank)
}

/// Puts a puyo on a target, or erases what is there. A puyo with nothing beneath it falls.
fn paint(
    puzzle: &mut Puyo,
    (columns, rows): (usize, usize),
    target: usize,
    puyo: Option<char>,
) -> Result<(), &'static str> {
    if let Some(half) = target.checked_sub(columns * rows) {
        match puyo {
            _ if half / 2 >= puzzle.pairs.len().min(SHOWN_PAIRS) => {}
            Some(NUISANCE) => return Err("A pair holds no nuisance."),
            Some(colour) => puzzle.pairs[half / 2][1 - half % 2] = colour,
            None => drop(puzzle.pairs.remove(half / 2)),
        }
        return Ok(());
    }
    let (x, y) = (target % columns, rows - 1 - target / columns);
    if puyo.is_some() && puzzle.columns.len() <= x {
        puzzle.columns.resize(x + 1, Vec::new());
    }
    match (puzzle.columns.get_mut(x), puyo) {
        (Some(column), Some(puyo)) if y < column.len() => column[y] = puyo,
        (Some(column), Some(puyo)) => column.push(puyo),
        (Some(column), None) if y < column.len() => drop(column.remove(y)),
        _ => {}
    }
    Ok(())
}

/// The colours with one of them added or taken away.
fn toggled(colours: &str, colour: char) -> String {
    if colours.contains(colour) {
        colours.replace(colour, "")
    } else {
        format!("{colours}{colour}")
    }
}

fn press(puzzle: &mut Puyo, id: &str, puyo: Option<char>) -> Result<(), &'static str> {
    let mut goal = puzzle.goal.clone().unwrap_or_default();
    let (measure, n) = (
        goal.measure.map(|(measure, _)| measure),
        goal.measure.map_or(2, |(_, n)| n),
    );
    match id {
        "add-pair" if puzzle.pairs.len() >= SHOWN_PAIRS => {
            return Err("The editor has no room for more pairs.");
        }
        "add-pair" => puzzle
            .pairs
            .push([puyo.filter(|&puyo| puyo != NUISANCE).unwrap_or('R'); 2]),
        "remove-pair" => drop(puzzle.pairs.pop()),
        "measure" => {
            let next = MEASURES.get(measure.map_or(0, |measure| measure as usize + 1));
            goal.measure = next.map(|&(_, measure)| (measure, n));
            goal.colours = goal
                .colours
                .filter(|_| next.is_some_and(|(_, measure)| measure.takes_colours()));
        }
        "fewer" => {
            goal.measure = Some((
                measure.unwrap_or(Measure::Chain),
                n.saturating_sub(1).max(1),
            ))
        }
        "more" => goal.measure = Some((measure.unwrap_or(Measure::Chain), n.saturating_add(1))),
        "at-least" => goal.at_least ^= true,
        "at-end" => goal.at_end ^= true,
        "clear-all" => {
            goal.clear = if goal.clear == EVERYTHING {
                ""
            } else {
                EVERYTHING
            }
            .to_owned()
        }
        "clear-colour" => goal.clear = toggled(&goal.clear, puyo.ok_or("Choose a colour first.")?),
        "count-colour" if !measure.is_some_and(Measure::takes_colours) => {
            return Err("This goal counts every colour.");
        }
        "count-colour" => {
            let colours = toggled(
                goal.colours.as_deref().unwrap_or(""),
                puyo.ok_or("Choose a colour first.")?,
            );
            goal.colours = Some(colours).filter(|colours| !colours.is_empty());
        }
        _ => {}
    }
    puzzle.goal = goal.validate().ok();
    Ok(())
}

fn buttons(goal: &Goal, tool: &str) -> Vec<Vec<Button>> {
    let holds = |colours: &str| tool.len() == 1 && colours.contains(tool);
    vec![
        TOOLS
            .map(|(id, label, key)| Button::new(id, label, key).on(id == tool))
            .to_vec(),
        vec![
            Button::new("add-pair", "Add a pair", "a"),
            Button::new("remove-pair", "Remove a pair", "d"),
        ],
        vec![
            Button::new("measure", "Next kind of goal", "m"),
            Button::new("fewer", "Goal − 1", "-"),
            Button::new("more", "Goal + 1", "+"),
            Button::new("at-least", "Or more", "").on(goal.at_least),
        ],
        vec![
            Button::new("clear-all", "Clear everything", "").on(goal.clear == EVERYTHING),
            Button::new("clear-colour", "Clear this colour", "").on(holds(&goal.clear)),
            Button::new("count-colour", "Count this colour", "")
                .on(goal.colours.as_deref().is_some_and(holds)),
            Button::new("at-end", "After the last pair", "").on(goal.at_end),
        ],
    ]
}

pub(super) fn act(sitting: &mut Sitting, gesture: &Gesture) -> Result<View, InputError> {
    let (before, tool) = (
        salvaged(sitting),
        sitting.tool(gesture, &TOOLS.map(|tool| tool.0)),
    );
    let (stage, mut puzzle) = (Stage::new(&before)?, before.clone());
    let (size, puyo) = ((stage.columns, stage.rows), tool.parse::<char>().ok());
    let mut done = match *gesture {
        Gesture::Tap {
            target,
            is_alternate,
        } => paint(&mut puzzle, size, target, puyo.filter(|_| !is_alternate)),
        // Erasing shifts what is left under the pointer, so it takes a tap each time.
        Gesture::Stroke { target } if puyo.is_some() => paint(&mut puzzle, size, target, puyo),
        Gesture::Button { ref id, .. } => press(&mut puzzle, id, puyo),
        _ => Ok(()),
    };
    // A reduction is shown in part, which no other board of its height can be.
    if Stage::new(&puzzle).is_err() {
        (puzzle, done) = (
            before.clone(),
            Err("That would make the board too large to show."),
        );
    }
    let stage = Stage::new(&puzzle)?;
    if puzzle != before {
        sitting.store(&puzzle);
    }
    let popping = Table::new(&puzzle).pop();
    let warning = if popping.is_empty() {
        ""
    } else {
        "The ringed puyos pop as soon as the first pair lands."
    };
    Ok(View {
        targets: stage.cell_targets(),
        drag: Drag::Paint,
        buttons: buttons(&puzzle.goal.clone().unwrap_or_default(), tool),
        message: done.err().unwrap_or(warning).to_owned(),
        ..View::new(stage.draw(&puzzle.columns, 0, &popping, ""), HELP)
    })
}
