//! The editor for the field, the pairs and the goal. Every edit leaves a valid record.

use crate::goal::{EVERYTHING, MEASURES};
use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::stage::{Place, SHOWN_PAIRS, Stage};
use crate::{Goal, Measure, Puyo};
use tokeru_core::prelude::*;

/// The measure of a new puzzle.
const USUAL: (Measure, u64) = (Measure::Chain, 2);

/// The setter's choice of a puyo, or of the eraser.
#[derive(Default, Serialize, Deserialize)]
pub struct Palette {
    tool: Tool,
}

fn button(id: &str, key: &str) -> Button {
    Button::new(id, message!("edit-button", id), key)
}

/// A puyo's id is its sign, and each tool's key is its first letter.
fn tools() -> Vec<Button> {
    let ids = ["R", "G", "B", "Y", "P", "O", "erase"];
    ids.map(|id| button(id, &id[..1].to_lowercase())).into()
}

/// Puts a puyo in a place, or erases what is there. A puyo with nothing beneath it falls.
fn paint(puzzle: &mut Puyo, place: Place, puyo: Option<char>) -> Reply {
    match (place, puyo) {
        (Place::Pair { .. }, Some(NUISANCE)) => return Err(message!("nuisance-in-pair")),
        (Place::Pair { index, half }, Some(colour)) => puzzle.pairs[index][half] = colour,
        (Place::Pair { index, .. }, None) => _ = puzzle.pairs.remove(index),
        (Place::Cell { x, y }, Some(puyo)) => {
            let width = puzzle.columns.len().max(x + 1);
            puzzle.columns.resize(width, Vec::new());
            match puzzle.columns[x].get_mut(y) {
                Some(cell) => *cell = puyo,
                None => puzzle.columns[x].push(puyo),
            }
        }
        (Place::Cell { x, y }, None) => {
            if let Some(column) = puzzle.columns.get_mut(x).filter(|column| y < column.len()) {
                column.remove(y);
            }
        }
    }
    Ok(())
}

/// The colours, with the chosen one added or taken away.
fn toggled(colours: &str, chosen: Option<char>) -> Result<String, Message> {
    let colour = chosen.ok_or_else(|| message!("choose-a-colour"))?;
    if colours.contains(colour) {
        Ok(colours.replace(colour, ""))
    } else {
        Ok(format!("{colours}{colour}"))
    }
}

fn press(puzzle: &mut Puyo, id: &str, puyo: Option<char>) -> Reply {
    let mut goal = puzzle.goal.clone().unwrap_or_default();
    let (measure, n) = goal.measure.unwrap_or(USUAL);
    match id {
        "add-pair" if puzzle.pairs.len() >= SHOWN_PAIRS => {
            return Err(message!("no-room-for-pairs"));
        }
        "add-pair" => {
            let colour = puyo.filter(|&puyo| puyo != NUISANCE).unwrap_or('R');
            puzzle.pairs.push([colour; 2]);
        }
        "remove-pair" => _ = puzzle.pairs.pop(),
        "measure" => {
            let next = goal.measure.map_or(0, |_| measure as usize + 1);
            goal.measure = MEASURES.get(next).map(|&(_, next)| (next, n));
            if !goal.measure.is_some_and(|(next, _)| next.takes_colours()) {
                goal.colours = None;
            }
        }
        "fewer" => goal.measure = Some((measure, n.saturating_sub(1).max(1))),
        "more" => goal.measure = Some((measure, n.saturating_add(1))),
        "at-least" => goal.at_least = !goal.at_least,
        "at-end" => goal.at_end = !goal.at_end,
        "clear-all" if goal.clear == EVERYTHING => goal.clear.clear(),
        "clear-all" => goal.clear = EVERYTHING.to_owned(),
        "clear-colour" => goal.clear = toggled(&goal.clear, puyo)?,
        "count-colour" if !measure.takes_colours() => return Err(message!("counts-every-colour")),
        "count-colour" => {
            let colours = toggled(goal.colours.as_deref().unwrap_or(""), puyo)?;
            goal.colours = Some(colours).filter(|colours| !colours.is_empty());
        }
        _ => {}
    }
    puzzle.goal = goal.validate().ok();
    Ok(())
}

impl Draft for Puyo {
    type Desk = Palette;
    common::delegate!(save = Sitting::store);

    /// The Tsu field has one size.
    fn blank(_: Option<(usize, usize)>) -> Result<Self, InputError> {
        let goal = Goal {
            measure: Some(USUAL),
            ..Goal::default()
        };
        Puyo::new(crate::Board::Tsu, &[""; 0], &["RG"], Some(goal))
    }

    /// Leaves out the goal or the pairs if they cannot be read.
    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let without = |keys: &[&str]| {
            let mut record = record.clone();
            record.retain(|key, _| key != "progress" && !keys.contains(&key.as_str()));
            Puyo::from_record(&record).ok()
        };
        let losses: [&[&str]; 4] = [&[], &["goal"], &["pairs"], &["goal", "pairs"]];
        let readable = losses.into_iter().find_map(without);
        let puzzle = readable.map_or(Self::blank(None), Ok)?;
        Stage::new(&puzzle)?;
        Ok(puzzle)
    }

    fn edit(&mut self, desk: &mut Palette, gesture: &Gesture, _: &Budget) -> Reply {
        let chosen = desk.tool.choose(gesture, &tools()).parse::<char>().ok();
        let puyo = chosen.filter(|_| !gesture.is_alternate());
        // Erasing shifts what is left under the pointer, so it takes a tap each time.
        let target = match puyo {
            Some(_) => gesture.touched(usize::MAX),
            None => gesture.tapped(usize::MAX),
        };
        if let Some(id) = gesture.pressed() {
            press(self, id, puyo)?;
        } else if let Some(target) = target
            && let Some(place) = Stage::new(self)?.place(target)
        {
            paint(self, place, puyo)?;
        }
        // A reduction is shown in part, which no other board of its height can be.
        Stage::new(self).map_err(|_| message!("too-large-to-show"))?;
        Ok(())
    }

    fn editor_view(&self, desk: &Palette) -> Result<View, InputError> {
        let stage = Stage::new(self)?;
        let popping = Table::new(self).pop();
        let goal = self.goal.clone().unwrap_or_default();
        let tools = tools();
        let chosen = tools[desk.tool.index(&tools)].id.parse::<char>();
        let has_chosen = |colours: &str| chosen.as_ref().is_ok_and(|&c| colours.contains(c));
        let scene = stage.draw(&self.columns, 0, &popping, None);
        let view = View::new(scene, message!("edit-help"))
            .targets(stage.cell_targets())
            .drag(Drag::Paint)
            .row(desk.tool.row(tools))
            .row([button("add-pair", "a"), button("remove-pair", "d")])
            .row([
                button("measure", "m"),
                button("fewer", "-"),
                button("more", "+"),
                button("at-least", "").on(goal.at_least),
            ])
            .row([
                button("clear-all", "").on(goal.clear == EVERYTHING),
                button("clear-colour", "").on(has_chosen(&goal.clear)),
                button("count-colour", "").on(goal.colours.as_deref().is_some_and(has_chosen)),
                button("at-end", "").on(goal.at_end),
            ]);
        Ok(view.saying((!popping.is_empty()).then(|| message!("pops-at-once"))))
    }
}
