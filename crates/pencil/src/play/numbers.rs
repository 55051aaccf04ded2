//! Typing digits and sizes, and their pencil marks.

use super::desk::Desk;
use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::Layer;
use crate::marks::{GREATEST_NOTE, Marks};
use crate::{keypad, work};
use tokeru_core::play::{Button, Gesture, Reply};
use tokeru_core::{Message, message};

fn greatest(genre: &Declaration, board: &Board) -> u32 {
    work::greatest_in_cell(genre, board).unwrap_or(0)
}

/// The signs on the keypad. Each pencil mark has its own, since several stand in one cell.
fn signs(genre: &Declaration, board: &Board, desk: &Desk) -> Vec<String> {
    let most = greatest(genre, board);
    if !desk.pencil {
        return keypad::digits(1, most);
    }
    let most = most.min(match genre.layer {
        Layer::Sizes => 9,
        _ => GREATEST_NOTE,
    });
    (1..=most).map(|digit| digit.to_string()).collect()
}

pub(super) fn buttons(genre: &Declaration, board: &Board, desk: &Desk) -> [Vec<Button>; 2] {
    let signs = signs(genre, board, desk);
    let pencil = Button::new("pencil", message!("button-pencil"), "p").on(desk.pencil);
    [
        signs.iter().map(|sign| keypad::button(sign)).collect(),
        vec![Button::erase(), pencil],
    ]
}

/// The cell that a gesture writes in, if it has no clue.
fn free_cell(layer: Layer, board: &Board, gesture: &Gesture) -> Result<usize, Message> {
    let cell = gesture.cell(board.grid().cells())?;
    match work::fixed(layer, board)[cell] {
        Some(_) => Err(message!("clue-is-fixed")),
        None => Ok(cell),
    }
}

/// Copies the size in the cell where a drag began to each cell on its way.
fn spread(board: &Board, marks: &mut Marks, desk: &mut Desk, gesture: &Gesture, cell: usize) {
    let numbers = work::numbers(Layer::Sizes, board, marks);
    if gesture.is_tap() {
        desk.drag.cell = Some(cell);
    } else if let Some(&Some(size)) = desk.drag.cell.and_then(|first| numbers.get(first))
        && size as usize <= numbers.len()
        && work::fixed(Layer::Sizes, board)[cell].is_none()
    {
        marks.cells[cell] = Some(size);
    }
}

pub(super) fn play(
    genre: &Declaration,
    board: &Board,
    marks: &mut Marks,
    desk: &mut Desk,
    gesture: &Gesture,
) -> Reply {
    let is_key = |id: &&str| signs(genre, board, desk).iter().any(|sign| sign == id);
    if let Some(sign) = gesture.pressed().filter(is_key) {
        let cell = free_cell(genre.layer, board, gesture)?;
        let most = greatest(genre, board);
        let number = |text: &str| text.parse().ok().filter(|own| (1..=most).contains(own));
        let longer = number(&format!("{}{sign}", desk.typing.at(cell))).filter(|_| !desk.pencil);
        let Some(number) = longer.or(number(sign)) else {
            return Err(message!("number-out-of-range", most));
        };
        if desk.pencil {
            marks.cells[cell] = None;
            marks.candidates[cell] ^= 1 << number;
        } else {
            marks.cells[cell] = Some(number);
            if number * 10 <= most {
                desk.typing.keep(cell, number.to_string());
                return Ok(());
            }
        }
    } else if gesture.presses("pencil") {
        desk.pencil = !desk.pencil;
    } else if gesture.erases() {
        let cell = free_cell(genre.layer, board, gesture)?;
        // The pencil marks come back from under a digit, and go with a second press.
        if marks.cells[cell].take().is_none() {
            marks.candidates[cell] = 0;
        }
    } else if let Some(cell) = gesture.touched(board.grid().cells())
        && genre.layer == Layer::Sizes
    {
        spread(board, marks, desk, gesture, cell);
    }
    if *gesture != Gesture::Look {
        desk.typing.end();
    }
    Ok(())
}
