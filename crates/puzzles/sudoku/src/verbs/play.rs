//! Playing and setting by hand. The targets are the cells.

use crate::puzzle::sign;
use crate::{Boxes, Solution, Sudoku, draw, format, rules};
use tokeru_core::prelude::*;

/// What is remembered between two gestures.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    /// Whether a digit turns a pencil mark over.
    pencil: bool,
}

/// The digit that a gesture types, with 0 for erasing.
fn typed(gesture: &Gesture, boxes: Boxes) -> Option<u8> {
    if gesture.erases() {
        return Some(0);
    }
    boxes.digit(gesture.pressed()?.parse().ok()?)
}

/// The grid with its clashes, and a button for each digit.
fn grid_view(puzzle: &Sudoku, help: Message) -> View {
    let side = puzzle.boxes.side();
    let digits = puzzle.progress().digits;
    let repeats = Vec::from_iter(rules::repeats(puzzle.boxes, &digits));
    let clashes = repeats.iter().flat_map(|fault| fault.cells()).copied();
    let repeat = repeats.first().map(|fault| fault.describe(puzzle, &digits));
    View::new(draw::on_screen(puzzle, clashes.collect()), help)
        .cells(side, side)
        .row((1..=side as u8).map(sign).map(Button::sign))
        .saying(repeat.map(|repeat| message!("clash", repeat)))
}

impl Play for Sudoku {
    type Desk = Desk;
    const EDITOR: Option<Editor> = Editor::of::<Self>();

    fn play(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        if gesture.presses("pencil") {
            desk.pencil = !desk.pencil;
        } else if let Some(digit) = typed(gesture, self.boxes) {
            self.enter(gesture.cell(self.cells.len())?, digit, desk.pencil)?;
        }
        Ok(())
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        // P is a digit of the largest grid.
        let key = if self.boxes.side() < 25 { "p" } else { "z" };
        let pencil = Button::new("pencil", message!("button-pencil"), key).on(desk.pencil);
        Ok(grid_view(self, message!("help-play"))
            .row([Button::erase(), pencil])
            .finished(self.check(&self.progress().digits).is_empty()))
    }

    /// One digit a step, each time in a cell that has the fewest candidates.
    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let mut board = self.board(&self.cells);
        let mut steps = Vec::new();
        while let Some(cell) = board.tightest() {
            board.place(cell, usize::from(solution[cell]) - 1);
            steps.push(Gesture::typing(sign(solution[cell]), cell));
        }
        steps
    }
}

impl Draft for Sudoku {
    type Desk = ();
    common::delegate!(save = Sitting::store);

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let boxes = Boxes::fitting(size, None)?;
        Self::new(boxes, &vec![0; boxes.cells()])
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        format::read_givens(record)
    }

    fn edit(&mut self, (): &mut (), gesture: &Gesture, _: &Budget) -> Reply {
        if let Some(digit) = typed(gesture, self.boxes) {
            let cell = gesture.cell(self.boxes.cells())?;
            self.cells[cell] = digit;
            self.free(cell);
        }
        Ok(())
    }

    fn editor_view(&self, (): &()) -> Result<View, InputError> {
        Ok(grid_view(self, message!("help-edit")).row([Button::erase()]))
    }
}
