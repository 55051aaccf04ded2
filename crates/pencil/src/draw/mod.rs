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
use crate::work::with_borders;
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
    let layer = declaration.layer;
    let figures = (declaration.figures)(board);
    // A puzzle is printed without the borders between its givens.
    if layer == Layer::Sizes && marks.cells.iter().any(Option::is_some) {
        let marks = with_borders(board, marks);
        return draw(board.grid(), layer, &figures, &marks, marked);
    }
    draw(board.grid(), layer, &figures, marks, marked)
}

/// Where the grid's top left corner lies in the board's scenes. A cell is one unit wide.
pub(crate) fn origin(declaration: &Declaration, board: &Board) -> Point {
    origin_among(&(declaration.figures)(board))
}

/// The same in a scene of these figures.
pub(crate) fn origin_among(figures: &[Figure]) -> Point {
    Margins::of(figures).origin()
}

/// A grid with any figures and marks.
pub(crate) fn draw(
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
