//! Playing by hand. The tools and their gestures follow from a genre's layer.

mod bridges;
mod desk;
mod numbers;
mod steps;
mod tools;

pub use desk::Desk;
pub(crate) use steps::steps;

use crate::board::Board;
use crate::genre::Declaration;
use crate::grid::{Direction, Grid};
use crate::layer::{Layer, Place};
use crate::marks::Marks;
use crate::{draw, work};
use desk::Drag;
use tokeru_core::play::{Button, Gesture, Reply, View, require_few_cells};
use tokeru_core::scene::Ink;
use tokeru_core::{InputError, message};
use tools::Tool;

fn buttons(layer: Layer) -> Vec<Button> {
    Tool::of(layer).into_iter().map(Tool::button).collect()
}

fn tool(layer: Layer, desk: &Desk) -> Tool {
    Tool::of(layer)[desk.tool.index(&buttons(layer))]
}

/// Drops the marks that contradict the clue in their own cell, which no gesture could rub out.
pub(crate) fn resume(layer: Layer, board: &mut Board) -> Result<(), InputError> {
    require_few_cells(board.grid().width, board.grid().height)?;
    let mut marks = board.progress();
    for (mark, fixed) in marks.cells.iter_mut().zip(work::fixed(layer, board)) {
        if fixed.is_some() && *mark != fixed {
            *mark = None;
        }
    }
    board.set_progress(marks);
    Ok(())
}

/// Each edge on the straight way between two cells, with the cell before it.
fn way_between(grid: Grid, from: usize, to: usize) -> Vec<(usize, usize)> {
    let mut ways = Direction::ALL.into_iter();
    let Some(way) = ways.find(|&way| grid.ray(from, way).any(|cell| cell == to)) else {
        return Vec::new();
    };
    let cells = [from].into_iter().chain(grid.ray(from, way));
    let cells = cells.take_while(|&cell| cell != to);
    cells
        .filter_map(|cell| Some((cell, grid.edge(cell, way)?)))
        .collect()
}

/// Draws lines or bridges through the edge that is tapped, or those that a drag passes through.
fn draw_through(
    layer: Layer,
    board: &Board,
    marks: &mut Marks,
    drag: &mut Drag,
    place: Place,
    is_tap: bool,
) -> Reply {
    let grid = board.grid();
    let mut passed = Vec::new();
    if let Place::Cell(cell) = place
        && let Some(last) = drag.cell.replace(cell).filter(|&last| last < grid.cells())
    {
        passed = way_between(grid, last, cell);
    }
    if layer == Layer::Bridges {
        if is_tap && let Some(edge) = bridges::tapped(board, marks, place) {
            bridges::change(board, marks, drag, edge)?;
        }
        for (cell, edge) in passed {
            if bridges::may_start(board, drag, cell) {
                bridges::change(board, marks, drag, edge)?;
            }
        }
        return Ok(());
    }
    let edges = match place {
        Place::Edge(edge) if is_tap || drag.sign == 0 => vec![edge],
        _ => passed.into_iter().map(|(_, edge)| edge).collect(),
    };
    let fixed = work::fixed(layer, board);
    let is_wall = |cell: usize| layer == Layer::LinesAndShading && fixed[cell].is_some();
    for edge in edges {
        if marks.edges[edge].is_some() || !grid.ends(edge).into_iter().any(is_wall) {
            drag.paint(&mut marks.edges[edge]);
        }
    }
    Ok(())
}

/// Draws the outline of a rectangle, and clears its inside.
fn enclose(grid: Grid, marks: &mut Marks, corners: [usize; 2]) {
    let cells = grid.rectangle(corners);
    for (edge, next) in cells.iter().flat_map(|&cell| grid.sides(cell)) {
        marks.edges[edge] = cells.binary_search(&next).is_err().then_some(1);
    }
}

/// Applies a tap or a stroke with any tool but the keypad.
fn touch(
    layer: Layer,
    board: &Board,
    marks: &mut Marks,
    desk: &mut Desk,
    gesture: &Gesture,
) -> Reply {
    let grid = board.grid();
    let tool = tool(layer, desk);
    let Some(place) = tool.reach().touched(grid, gesture) else {
        return Ok(());
    };
    if gesture.is_tap() {
        desk.drag = Drag::of(tool.sign() ^ u32::from(gesture.is_alternate()));
    }
    let drag = &mut desk.drag;
    drag.sign = drag.sign.min(1);
    match (tool, place) {
        (Tool::Line | Tool::Bridge | Tool::Cross, _) => {
            draw_through(layer, board, marks, drag, place, gesture.is_tap())?;
        }
        (Tool::Rectangle, _) => {
            let tapped = gesture.tapped(grid.cells());
            let tapped = tapped.filter(|_| !gesture.is_alternate());
            desk.corner = desk.corner.filter(|&corner| corner < grid.cells());
            if let Some(corners) = Gesture::swap(&mut desk.corner, tapped) {
                enclose(grid, marks, corners.into());
            }
        }
        (_, Place::Cell(cell)) if work::fixed(layer, board)[cell].is_some() => {
            // A drag of dots may well start on a clue.
            if gesture.is_tap() && drag.sign != 0 {
                return Err(message!("clue-is-fixed"));
            }
        }
        _ => drag.paint(marks.at_mut(place)),
    }
    Ok(())
}

pub(crate) fn play(
    genre: &Declaration,
    board: &mut Board,
    desk: &mut Desk,
    gesture: &Gesture,
) -> Reply {
    let layer = genre.layer;
    desk.tool.choose(gesture, &buttons(layer));
    if gesture.pressed().is_some() {
        desk.corner = None;
    }
    let mut marks = board.progress();
    match (tool(layer, desk), gesture.dragged(board.grid().cells())) {
        (Tool::Number, _) => numbers::play(genre, board, &mut marks, desk, gesture)?,
        (Tool::Rectangle, Some(corners)) => {
            desk.corner = None;
            enclose(board.grid(), &mut marks, corners.into());
        }
        _ => touch(layer, board, &mut marks, desk, gesture)?,
    }
    board.set_progress(marks);
    Ok(())
}

pub(crate) fn view(genre: &Declaration, board: &Board, desk: &Desk) -> View {
    let layer = genre.layer;
    let grid = board.grid();
    let tool = tool(layer, desk);
    let marks = board.progress();
    let mut faults = genre.faults(board, &work::answer(layer, board, &marks));
    let is_finished = faults.is_empty();
    let numbers = work::numbers(layer, board, &marks);
    let is_full = layer.has_numbers() && !numbers.contains(&None);
    // Among digits, a fault whose cells are all filled is a clash that no further digit mends.
    let shows_clashes = layer == Layer::Digits;
    if !is_full {
        faults = faults.among(|cell| shows_clashes && numbers[cell].is_some());
    }
    let corner = desk.corner.filter(|&corner| corner < grid.cells());
    let mut marked = Vec::from_iter(corner.map(|cell| (Place::Cell(cell), Ink::Accent)));
    if shows_clashes {
        marked.extend(
            faults
                .cells()
                .into_iter()
                .map(|cell| (Place::Cell(cell), Ink::Alert)),
        );
    }
    let help = tool.help(layer);
    let mut view = View::new(draw::work(genre, board, &marks, &marked), help)
        .targets(tool.reach().targets(grid, draw::origin(genre, board)))
        .drag(tool.drag(layer))
        .course(tool.course())
        .finished(is_finished);
    let mut last_row = Vec::new();
    if tool == Tool::Number {
        let [digits, others] = numbers::buttons(genre, board, desk);
        view = view.row(digits);
        last_row = others;
    }
    if Tool::of(layer).len() > 1 {
        last_row.extend(desk.tool.row(buttons(layer)));
    }
    view = view.row(last_row);
    match faults.told(grid).first() {
        // A board that is full of numbers looks finished, so the player is told why it is not.
        Some(fault) if is_full => view.saying(message!("full-but-wrong", fault = &fault.message)),
        Some(fault) => view.saying(message!("clash", fault = &fault.message)),
        None => view,
    }
}
