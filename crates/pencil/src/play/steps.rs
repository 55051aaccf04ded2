//! The gestures that play a solution.

use super::bridges;
use super::tools::Tool;
use crate::board::Board;
use crate::grid::Grid;
use crate::layer::{Layer, Solution};
use crate::marks::Marks;
use crate::work;
use tokeru_core::play::Gesture;

type Steps = Vec<Vec<Gesture>>;

fn taps(targets: impl Iterator<Item = usize>) -> Steps {
    targets.map(|target| vec![Gesture::tap(target)]).collect()
}

/// Makes the first of some steps take a tool.
fn with_tool(tool: Tool, mut steps: Steps) -> Steps {
    if let Some(first) = steps.first_mut() {
        first.insert(0, Gesture::button(tool.button().id));
    }
    steps
}

fn numbers(layer: Layer, board: &Board, solution: &Solution) -> Steps {
    let fixed = work::fixed(layer, board);
    let step = |cell: usize| {
        let number = solution.cells[cell].to_string();
        let keys = number.chars().map(|key| Gesture::button_at(key, cell));
        [Gesture::tap(cell)].into_iter().chain(keys).collect()
    };
    let open = (0..fixed.len()).filter(|&cell| fixed[cell].is_none() && solution.has(cell));
    open.map(step).collect()
}

/// One edge a step, along each line from one of its ends.
fn lines(grid: Grid, solution: &Solution) -> Steps {
    let mut is_left = Vec::from_iter((0..grid.edges()).map(|edge| solution.has_edge(edge)));
    let is_end = |&cell: &usize| grid.sides(cell).filter(|side| is_left[side.0]).count() == 1;
    let ends = Vec::from_iter((0..grid.cells()).filter(is_end));
    let mut edges = Vec::new();
    for mut cell in ends.into_iter().chain(0..grid.cells()) {
        while let Some((edge, next)) = grid.sides(cell).find(|side| is_left[side.0]) {
            is_left[edge] = false;
            edges.push(edge);
            cell = next;
        }
    }
    edges.extend((0..grid.edges()).filter(|&edge| is_left[edge]));
    taps(edges.into_iter().map(|edge| grid.cells() + edge))
}

fn spans(board: &Board, solution: &Solution) -> Steps {
    let grid = board.grid();
    let starts_span = |&edge: &usize| bridges::span(board, edge).is_some_and(|all| all[0] == edge);
    let built = (0..grid.edges()).filter(|&edge| solution.has_edge(edge));
    let step = |edge| vec![Gesture::tap(grid.cells() + edge); solution.edges[edge] as usize];
    built.filter(starts_span).map(step).collect()
}

/// A rectangle a step, or a border a step if the regions have other shapes.
fn regions(grid: Grid, solution: &Solution, left: &Solution) -> Steps {
    let mut is_drawn = Vec::from_iter((0..grid.edges()).map(|edge| !left.has_edge(edge)));
    let mut steps = Vec::new();
    for region in grid.groups(|edge| !solution.has_edge(edge)) {
        let corners = [region[0], region[region.len() - 1]];
        if region != grid.rectangle(corners) {
            let borders = (0..grid.edges()).filter(|&edge| left.has_edge(edge));
            return with_tool(Tool::Border, taps(borders));
        }
        let sides = region.iter().flat_map(|&cell| grid.sides(cell));
        let is_new = |&edge: &usize| !is_drawn[edge];
        let new = Vec::from_iter(sides.map(|(edge, _)| edge).filter(is_new));
        if !new.is_empty() {
            steps.push(corners.map(Gesture::tap).into());
        }
        for edge in new {
            is_drawn[edge] = true;
        }
    }
    steps
}

/// What a solution has beyond some marks that agree with it.
fn left(solution: &Solution, marks: &Marks) -> Solution {
    let rest = |(number, mark): (&u32, &Option<u32>)| number.saturating_sub(mark.unwrap_or(0));
    Solution {
        cells: solution.cells.iter().zip(&marks.cells).map(rest).collect(),
        edges: solution.edges.iter().zip(&marks.edges).map(rest).collect(),
    }
}

/// The steps from some marks to the `whole` solution, which agrees with them.
pub(crate) fn steps(layer: Layer, board: &Board, whole: &Solution, marks: &Marks) -> Steps {
    let solution = &left(whole, marks);
    let grid = board.grid();
    let cells = || taps((0..grid.cells()).filter(|&cell| solution.has(cell)));
    match layer {
        Layer::Shading | Layer::Objects(_) => cells(),
        Layer::Digits | Layer::Sizes => numbers(layer, board, solution),
        Layer::Lines => lines(grid, solution),
        // The loop comes last, since it finishes the puzzle with or without the shading.
        Layer::LinesAndShading => {
            let mut steps = with_tool(Tool::Shade, cells());
            steps.extend(with_tool(Tool::Line, lines(grid, solution)));
            steps
        }
        Layer::Regions => regions(grid, whole, solution),
        Layer::Bridges => spans(board, solution),
    }
}
