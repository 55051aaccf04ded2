//! Boards as publishers draw them.
//!
//! A [`Plan`] says what stands in each place. Pictures and terminals have too little in common to
//! share shapes, so each draws the plan in its own way, into the same scene.

mod picture;
mod plan;
mod terminal;
#[cfg(test)]
mod tests;

use crate::board::Board;
use crate::figure::Figure;
use crate::genre::Declaration;
use crate::grid::Grid;
use crate::layer::{Layer, Place, Solution};
use crate::marks::Marks;
use plan::{Margins, Plan};
use tokeru_core::scene::{Ink, Point, Shape};
use tokeru_core::{Language, Message, Scene};

/// The height of a remark's line, which is at least one row of a terminal.
const REMARK_HEIGHT: f32 = 0.5;

/// The board, with an answer if there is one, and with some places marked in an ink.
pub(crate) fn scene(
    declaration: &Declaration,
    board: &Board,
    solution: Option<&Solution>,
    marked: &[(Place, Ink)],
) -> Scene {
    let marks = solution.map_or_else(|| Marks::empty(board.grid()), Marks::printed);
    work(declaration, board, &marks, marked)
}

/// The board with a player's unfinished work, and with some places marked in an ink.
pub(crate) fn work(
    declaration: &Declaration,
    board: &Board,
    marks: &Marks,
    marked: &[(Place, Ink)],
) -> Scene {
    let figures = (declaration.figures)(board);
    draw(board.grid(), declaration.layer, &figures, marks, marked)
}

/// Where the grid's top left corner lies in the board's scenes. A cell is one unit wide.
#[allow(dead_code, reason = "only play needs it")]
pub(crate) fn origin(declaration: &Declaration, board: &Board) -> Point {
    Margins::of(&(declaration.figures)(board)).origin()
}

fn draw(
    grid: Grid,
    layer: Layer,
    figures: &[Figure],
    marks: &Marks,
    marked: &[(Place, Ink)],
) -> Scene {
    let plan = Plan::new(grid, layer, figures, marks, marked);
    let (width, height) = plan.margins.around(grid);
    let mut scene = Scene::new(width, height);
    picture::draw(&plan, &mut scene);
    terminal::draw(&plan, &mut scene);
    for figure in figures {
        if let Figure::Remark(remark) = figure {
            add_remark(&mut scene, remark);
        }
    }
    scene
}

/// Adds a line below the scene, in letters so small that it fits in either language.
fn add_remark(scene: &mut Scene, remark: &Message) {
    let ems = |language| {
        let em = |sign: char| if sign.is_ascii() { 0.55 } else { 1.0 };
        remark.text(language).chars().map(em).sum::<f32>()
    };
    let widest = ems(Language::English).max(ems(Language::Japanese));
    scene.size.1 += REMARK_HEIGHT;
    scene.add(Shape::Note {
        at: (0.0, scene.size.1 - 0.1),
        text: remark.clone(),
        size: (scene.size.0 / widest).min(0.36),
    });
}
