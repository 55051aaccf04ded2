//! Solutions as records hold them.

use crate::board::Board;
use crate::grid::{Direction, Grid};
use crate::layer::{Layer, Solution};
use crate::regions::Regions;
use tokeru_core::Answer;

/// The answer of a solution, in the shape that its layer has.
pub(crate) fn write(layer: Layer, board: &Board, solution: &Solution) -> Answer {
    let grid = board.grid();
    let marked = |sign: char| signs(grid, |cell| if solution.has(cell) { sign } else { '.' });
    let numbers =
        |cells: &[u32]| Answer::Numbers(cells.chunks(grid.width).map(Vec::from).collect());
    match layer {
        Layer::Shading => marked('#'),
        Layer::Objects(_) => marked('*'),
        Layer::Digits | Layer::Sizes => numbers(&solution.cells),
        Layer::Lines | Layer::LinesAndShading => signs(grid, |cell| piece(grid, solution, cell)),
        Layer::Regions => {
            let regions = Regions::of_borders(grid, |edge| solution.has_edge(edge));
            let number = |cell| regions.of(cell).unwrap_or(0) as u32;
            numbers(&Vec::from_iter((0..grid.cells()).map(number)))
        }
        Layer::Bridges => Answer::Bridges(bridges(board, solution)),
    }
}

fn signs(grid: Grid, sign: impl Fn(usize) -> char) -> Answer {
    let row = |cells: Vec<usize>| cells.into_iter().map(&sign).collect();
    Answer::Rows(grid.rows().map(row).collect())
}

/// A digit in base 16 that adds north 1, east 2, south 4 and west 8.
fn piece(grid: Grid, solution: &Solution, cell: usize) -> char {
    let has_line = |&way: &Direction| {
        grid.edge(cell, way)
            .is_some_and(|edge| solution.has_edge(edge))
    };
    let ways = Direction::ALL.into_iter().filter(has_line);
    char::from_digit(ways.map(|way| 1 << way as u32).sum(), 16).unwrap_or('0')
}

fn bridges(board: &Board, solution: &Solution) -> Vec<[u32; 5]> {
    let grid = board.grid();
    let field = &board.fields()[0];
    let islands = board.clues(field);
    let mut bridges = Vec::new();
    for (island, _) in board.given(field) {
        for way in [Direction::Right, Direction::Down] {
            let count = grid
                .edge(island, way)
                .map_or(0, |edge| solution.edges[edge]);
            if count > 0
                && let Some(other) = grid.ray(island, way).find(|&cell| islands[cell].is_some())
            {
                let (top, left) = grid.at(island);
                let (bottom, right) = grid.at(other);
                bridges.push([top as u32, left as u32, bottom as u32, right as u32, count]);
            }
        }
    }
    bridges
}
