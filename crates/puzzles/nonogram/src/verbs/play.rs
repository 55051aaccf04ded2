//! Playing by hand. The targets are the cells.

use super::edit::Canvas;
use super::tools;
use crate::draw::Board;
use crate::{Nonogram, Solution, rules};
use tokeru_core::prelude::*;

#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    tool: Tool,
    /// The mark before and after the last tap, which a drag repeats.
    stroke: [Option<u8>; 2],
}

fn buttons(puzzle: &Nonogram) -> Vec<Button> {
    let cross = Button::new("cross", message!("button-cross"), "x");
    tools::buttons(&puzzle.palette, cross)
}

impl Play for Nonogram {
    type Desk = Desk;

    const EDITOR: Option<Editor> = Editor::of::<Canvas>();

    fn resume(&mut self) -> Result<(), InputError> {
        require_few_cells(self.width(), self.height())
    }

    fn play(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let colour = tools::colour(&mut desk.tool, gesture, &buttons(self));
        // A stored desk may name a colour that the puzzle lacks.
        if desk.stroke[1] > Some(self.colours as u8) {
            desk.stroke = [None; 2];
        }
        let mut marks = self.marks();
        gesture.paint(&mut marks, None, Some(colour), &mut desk.stroke);
        if marks != self.marks() {
            self.progress = marks.iter().any(Option::is_some).then_some(marks);
        }
        Ok(())
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        let marks = self.marks();
        let cells = rules::filled(&marks);
        let is_finished = self.faults(&cells).is_empty();
        let board = if is_finished {
            let width = self.width();
            Board::solved(self, &Solution { width, cells })
        } else {
            Board::marked(self, Some(&marks)).lettering(&cells)
        };
        let targets = board.targets();
        let view = View::new(board.with_bold_crosses().finish(), message!("help-play"));
        let view = view
            .targets([targets])
            .drag(Drag::Paint)
            .course(Course::Straight);
        Ok(view.row(desk.tool.row(buttons(self))).finished(is_finished))
    }

    /// One run of a row a step.
    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let mut steps = Vec::new();
        let mut start = 0;
        let mut chosen = 1;
        for run in solution.rows().flat_map(|row| row.chunk_by(|a, b| a == b)) {
            if run[0] != 0 {
                let mut step = Vec::from_iter((start..start + run.len()).map(Gesture::tap));
                if run[0] != chosen {
                    chosen = run[0];
                    step.insert(0, Gesture::button(tools::id(self.sign(chosen))));
                }
                steps.push(step);
            }
            start += run.len();
        }
        steps
    }
}
