//! Playing by hand: lines and crosses on the edges, and shading in the cells.
//!
//! The targets are the horizontal edges and then the vertical ones or, with a shading tool, the
//! cells. A cell that is shaded as inside counts as a line, and one outside as a cross.

use crate::draw::Picture;
use crate::{Edge, Mark, Slitherlink, Solution, rules};
use tokeru_core::prelude::*;

/// What the player remembers. Its texts have `#` for a line, `x` for a cross and `.` for neither.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    tool: Tool,
    shades: String,
    /// What a drag replaces, and what it writes.
    stroke: String,
}

/// The marks of a desk's text, or blanks if it is not `count` signs.
fn to_marks(text: &str, count: usize) -> Vec<Option<Mark>> {
    if text.len() != count || text.contains(|sign| !"#x.".contains(sign)) {
        return vec![None; count];
    }
    let mark = |sign| (sign != '.').then(|| Mark::of(sign == '#'));
    text.chars().map(mark).collect()
}

fn to_text(marks: &[Option<Mark>]) -> String {
    let sign = |mark: &Option<Mark>| match mark {
        Some(Mark::Line) => '#',
        Some(Mark::Cross) => 'x',
        None => '.',
    };
    marks.iter().map(sign).collect()
}

fn tools() -> Vec<Button> {
    vec![
        Button::new("line", message!("button-line"), "l"),
        Button::new("cross", message!("button-cross"), "x"),
        Button::new("inside", message!("button-inside"), "i"),
        Button::new("outside", message!("button-outside"), "o"),
    ]
}

impl Play for Slitherlink {
    type Desk = Desk;
    const EDITOR: Option<Editor> = Editor::of::<super::edit::Sheet>();

    fn resume(&mut self) -> Result<(), InputError> {
        require_few_cells(self.width, self.height)
    }

    fn play(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let tools = tools();
        let tool = desk.tool.choose(gesture, &tools);
        if gesture.touched(usize::MAX).is_none() {
            return Ok(());
        }
        let mark = Mark::of(matches!(tool, "line" | "inside") != gesture.is_alternate());
        let stroke = to_marks(&desk.stroke, 2);
        let mut stroke = [stroke[0], stroke[1]];
        if matches!(tool, "inside" | "outside") {
            let mut shades = to_marks(&desk.shades, self.clues.len());
            gesture.paint(&mut shades, None, Some(mark), &mut stroke);
            desk.shades = to_text(&shades);
        } else {
            let mut drawing = self.marks();
            let mut marks = [&drawing.horizontal[..], &drawing.vertical].concat();
            gesture.paint(&mut marks, None, Some(mark), &mut stroke);
            drawing.vertical = marks.split_off(drawing.horizontal.len());
            drawing.horizontal = marks;
            self.progress = drawing.if_marked();
        }
        desk.stroke = to_text(&stroke);
        Ok(())
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        let Self { width, height, .. } = *self;
        let drawing = self.marks();
        let faults = rules::faults(self, &drawing);
        let is_solved = faults.is_empty();
        let mut picture = Picture::of(self);
        if is_solved {
            let inside = self.cells().zip(drawing.enclosed()).filter(|cell| cell.1);
            picture.tints(inside.map(|(cell, _)| cell), Ink::Accent);
        } else {
            picture.shades(&to_marks(&desk.shades, self.clues.len()));
        }
        picture.drawing(&drawing);
        let faults = rules::lasting_faults(&drawing, faults);
        faults.iter().for_each(|fault| picture.ring_fault(fault));
        let last = faults.last().map(|fault| fault.message());
        let view = match desk.tool.index(&tools()) {
            0 | 1 => View::new(picture.finish(), message!("help-lines"))
                .course(Course::Sides)
                .targets([
                    Targets::new((0.2, -0.4), (0.6, 0.8), (width, height + 1)),
                    Targets::new((-0.4, 0.2), (0.8, 0.6), (width + 1, height)),
                ]),
            _ => View::new(picture.finish(), message!("help-shades")).cells(width, height),
        };
        Ok(view
            .drag(Drag::Paint)
            .row(desk.tool.row(tools()))
            .saying(last.map(|fault| message!("against-the-rules", fault)))
            .finished(is_solved))
    }

    /// One line a step, along the loop.
    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let horizontals = (self.height + 1) * self.width;
        let target = |edge| match edge {
            Edge::Horizontal(dot) => dot.row * self.width + dot.column,
            Edge::Vertical(dot) => horizontals + dot.row * (self.width + 1) + dot.column,
        };
        let walk = solution.drawing().into_walk().into_iter();
        walk.map(|edge| vec![Gesture::tap(target(edge))]).collect()
    }
}
