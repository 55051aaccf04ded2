//! The switches and the numbers that hold for a whole puzzle.

use super::tools::label;
use crate::board::Board;
use crate::field::{Field, Site};
use tokeru_core::message;
use tokeru_core::play::{Button, Gesture};

fn switches(board: &Board) -> impl Iterator<Item = &'static Field> + use<> {
    let fields = board.fields().iter();
    fields.filter(|field| field.site == Site::Switch)
}

pub(super) fn switch_buttons(board: &Board) -> Vec<Button> {
    let button = |field: &Field| Button::new(field.key, label(field), "").on(board.is_on(field));
    switches(board).map(button).collect()
}

pub(super) fn flip(board: &mut Board, gesture: &Gesture) {
    if let Some(field) = switches(board).find(|field| gesture.presses(field.key)) {
        board.clues_mut(field)[0] = (!board.is_on(field)).then_some(1);
    }
}

/// For each of a field's values, buttons that lower it, show or reset it, and raise it.
pub(super) fn value_buttons(board: &Board, field: &Field) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (place, clue) in board.clues(field).iter().enumerate() {
        let value = match *clue {
            Some(clue) => field.word(clue).into(),
            None => message!("button-unset"),
        };
        buttons.push(Button::new(format!("lower-{place}"), "−".into(), ""));
        buttons.push(Button::new(format!("reset-{place}"), value, ""));
        buttons.push(Button::new(format!("raise-{place}"), "+".into(), ""));
    }
    buttons
}

/// Below its least value, an optional field has none.
pub(super) fn adjust(board: &mut Board, field: &Field, gesture: &Gesture) {
    let side = board.side();
    let allowed = |clue: Option<u32>| clue.filter(|&clue| field.allows(clue, side));
    for (place, clue) in board.clues_mut(field).iter_mut().enumerate() {
        if gesture.presses(&format!("raise-{place}")) {
            let higher = clue.map_or(field.first_clue(), |clue| clue.checked_add(1));
            *clue = allowed(higher).or(*clue);
        } else if gesture.presses(&format!("lower-{place}")) {
            let lower = allowed(clue.and_then(|clue| clue.checked_sub(1)));
            *clue = lower.or(clue.filter(|_| field.is_required));
        } else if gesture.presses(&format!("reset-{place}")) {
            *clue = field.first_clue().filter(|_| field.is_required);
        }
    }
}
