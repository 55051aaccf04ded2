//! Playing by hand. The puzzle's progress holds the placements, and the desk the pair in hand.

use super::buckets;
use super::reduction::{buckets_hold, parts_of};
use crate::chain::total_score;
use crate::rules::Table;
use crate::sprites::Falls;
use crate::stage::{MOST_COLUMNS, Stage};
use crate::{Placement, Puyo, Reduction, Solution};
use tokeru_core::play::Sweep;
use tokeru_core::prelude::*;

/// Where a pair appears.
const START: Placement = Placement {
    column: 3,
    rotation: 0,
};

/// The pair in hand, once it has been moved.
#[derive(Default, Serialize, Deserialize)]
pub struct Hand {
    column: Option<u8>,
    rotation: Option<u8>,
    /// The links that the last gesture fired.
    #[serde(skip)]
    frames: Vec<Scene>,
    /// What fell after them.
    #[serde(skip)]
    falls: Falls,
}

impl Hand {
    fn placement(&self, columns: usize) -> Placement {
        let column = self.column.map_or(START.column, usize::from);
        let rotation = self.rotation.unwrap_or(START.rotation) % 4;
        Placement { column, rotation }.within(columns)
    }

    fn hold(&mut self, placement: Placement, columns: usize) {
        let placement = placement.within(columns);
        let has_moved = placement != START.within(columns);
        self.column = has_moved.then_some(placement.column as u8);
        self.rotation = has_moved.then_some(placement.rotation);
    }
}

/// The placements that a reduction's 3-partition gives, or why there are none.
fn witness(reduction: &Reduction, budget: &Budget) -> Result<Vec<Placement>, Message> {
    let found = reduction
        .find_partition(budget)
        .map_err(|limit| Report::unknown(limit).text)?;
    let partition = found.ok_or_else(|| message!("no-partition"))?;
    Ok(reduction.placements(&partition)?)
}

/// How the game stands.
fn standing(puzzle: &Puyo, table: &Table) -> Message {
    let links = table.last_chain();
    let mut lines = Vec::new();
    if !links.is_empty() {
        let points = total_score(links);
        lines.push(message!("chain-made", links = links.len(), points));
    }
    if table.is_solved() {
        let parts = parts_of(puzzle, &puzzle.progress);
        lines.push(message!("goal-met").and_line(parts.as_deref().map(buckets_hold)));
    } else if table.is_over() && puzzle.goal.is_some() {
        lines.push(message!("goal-missed"));
    } else if table.is_over() {
        lines.push(message!("no-pair-left"));
    } else if table.is_choked() {
        lines.push(message!("game-over"));
    }
    Message::lines(lines)
}

fn button(id: &str, key: &str) -> Button {
    Button::new(id, message!("play-button", id), key)
}

impl Play for Puyo {
    type Desk = Hand;

    const EDITOR: Option<Editor> = Editor::of::<Self>();

    fn resume(&mut self) -> Result<(), InputError> {
        Stage::new(self)?;
        let is_shown = |made: &&Placement| made.column <= MOST_COLUMNS;
        let shown = self.progress.iter().take_while(is_shown).count();
        self.progress.truncate(shown);
        self.progress.truncate(Table::resumed(self).played);
        Ok(())
    }

    fn play(&mut self, desk: &mut Hand, gesture: &Gesture, budget: &Budget) -> Reply {
        let stage = Stage::new(self)?;
        let columns = stage.columns;
        if let Some(reduction) = &stage.reduction
            && let Some(progress) = buckets::press(reduction, &self.progress, gesture)
        {
            self.progress = progress?;
            (desk.frames, desk.falls) = Stage::new(self)?.film_last_move();
            desk.hold(START, columns);
            return Ok(());
        }
        let table = Table::resumed(self);
        let mut hand = desk.placement(columns);
        let mut dropped = None;
        match (gesture.pressed(), stage.reduction) {
            (Some("left"), _) => hand.column -= 1,
            (Some("right"), _) => hand.column += 1,
            (Some("clockwise"), _) => hand.rotation = (hand.rotation + 1) % 4,
            (Some("anticlockwise"), _) => hand.rotation = (hand.rotation + 3) % 4,
            (Some("drop"), _) => dropped = Some(hand),
            (Some("witness"), Some(reduction)) => {
                self.progress = witness(&reduction, budget)?;
                desk.frames = Stage::new(self)?.film_game();
                desk.hold(START, columns);
                return Ok(());
            }
            _ if gesture.is_alternate() => hand.rotation = (hand.rotation + 1) % 4,
            _ => {
                if let Some(x) = gesture.touched(MOST_COLUMNS) {
                    let mut aimed = hand;
                    aimed.column = x + 1;
                    if x < columns && !table.allows(aimed) {
                        aimed = aimed.within(columns);
                    }
                    if gesture.is_tap() {
                        dropped = Some(aimed);
                    } else {
                        hand = aimed;
                    }
                }
            }
        }
        match dropped {
            _ if table.is_over() => hand = START,
            Some(placement) if table.allows(placement) => {
                self.progress.push(placement);
                (desk.frames, desk.falls) = Stage::new(self)?.film_last_move();
                hand = START;
            }
            Some(_) => return Err(message!("cannot-get-there")),
            None => {}
        }
        desk.hold(hand, columns);
        Ok(())
    }

    fn view(&self, desk: &Hand) -> Result<View, InputError> {
        let stage = Stage::new(self)?;
        let table = Table::resumed(self);
        let mut scene = stage.draw_game(&table, desk.placement(stage.columns));
        desk.falls.show(&mut scene);
        let mut view = View::new(scene, message!("play-help"));
        let mut message = standing(self, &table);
        if let Some(reduction) = &stage.reduction {
            let witness = button("witness", "w").slow();
            view = view.row(buckets::buttons(reduction).into_iter().chain([witness]));
            view.help = buckets::help(reduction);
            message = message.and_line(reduction.filling(&self.progress).advice());
        }
        Ok(view
            .row([
                button("left", "ArrowLeft"),
                button("drop", "ArrowDown"),
                button("right", "ArrowRight"),
            ])
            .row([button("anticlockwise", "z"), button("clockwise", "x")])
            .targets(stage.column_targets())
            .sweep(Sweep::Aim)
            .after(desk.frames.clone())
            .saying(message)
            .finished(table.is_solved())
            .staying())
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let step = |placement: &Placement| {
            let mut gestures = match placement.rotation {
                3 => vec![Gesture::button("anticlockwise")],
                turns => vec![Gesture::button("clockwise"); turns.into()],
            };
            gestures.push(Gesture::tap(placement.column - 1));
            gestures
        };
        solution.placements().iter().map(step).collect()
    }
}
