//! What a player's marks come to, together with the clues.

use crate::board::Board;
use crate::field::{BLANK, Site, Tokens};
use crate::genre::Declaration;
use crate::layer::{Layer, Solution};
use crate::marks::Marks;

/// The most bridges between two islands.
pub(crate) const MOST_BRIDGES: u32 = 2;

/// The number that a clue fixes in each cell: a given, or 0 where nothing can be written.
pub(crate) fn fixed(layer: Layer, board: &Board) -> Vec<Option<u32>> {
    let mut fixed = vec![None; board.grid().cells()];
    let fields = board.fields().iter();
    for field in fields.filter(|field| field.site == Site::Cells && !field.may_be_shaded) {
        let is_numeric = matches!(field.tokens, Tokens::Digits | Tokens::Numbers { .. });
        for (cell, clue) in board.given(field) {
            if !layer.has_numbers() || !is_numeric {
                fixed[cell] = Some(0);
            } else if clue != BLANK {
                fixed[cell] = Some(clue);
            }
        }
    }
    fixed
}

/// The greatest mark in a cell, if the layer has marks there.
pub(crate) fn greatest_in_cell(genre: &Declaration, board: &Board) -> Option<u32> {
    match genre.layer {
        Layer::Shading | Layer::Objects(_) | Layer::LinesAndShading => Some(1),
        Layer::Digits => Some(genre.greatest_digit.unwrap_or(board.side() as u32)),
        Layer::Sizes => Some(board.grid().cells() as u32),
        Layer::Lines | Layer::Regions | Layer::Bridges => None,
    }
}

/// The greatest mark on an edge, if the layer has marks there.
pub(crate) fn greatest_on_edge(layer: Layer) -> Option<u32> {
    match layer {
        Layer::Shading | Layer::Objects(_) | Layer::Digits => None,
        Layer::Sizes | Layer::Lines | Layer::LinesAndShading | Layer::Regions => Some(1),
        Layer::Bridges => Some(MOST_BRIDGES),
    }
}

/// The mark or the given of each cell.
pub(crate) fn numbers(layer: Layer, board: &Board, marks: &Marks) -> Vec<Option<u32>> {
    let cells = marks.cells.iter().zip(fixed(layer, board));
    cells.map(|(mark, given)| mark.or(given)).collect()
}

/// The marks of a board of sizes, with a border between any two different numbers.
pub(crate) fn with_borders(board: &Board, marks: &Marks) -> Marks {
    let numbers = numbers(Layer::Sizes, board, marks);
    let mut marks = marks.clone();
    for (edge, mark) in marks.edges.iter_mut().enumerate() {
        if let [Some(one), Some(other)] = board.grid().ends(edge).map(|cell| numbers[cell])
            && one != other
        {
            *mark = Some(1);
        }
    }
    marks
}

/// The answer that some marks give, if the player writes no more. What goes without saying is
/// added: the givens, the shading beside a loop, and the sizes of regions that borders enclose.
pub(crate) fn answer(layer: Layer, board: &Board, marks: &Marks) -> Solution {
    let grid = board.grid();
    let numbers = numbers(layer, board, marks);
    let mut answer = Solution {
        cells: numbers.iter().map(|number| number.unwrap_or(0)).collect(),
        edges: marks.edges.iter().map(|mark| mark.unwrap_or(0)).collect(),
    };
    if layer == Layer::LinesAndShading {
        for cell in (0..grid.cells()).filter(|&cell| numbers[cell].is_none()) {
            let has_line = grid.sides(cell).any(|(edge, _)| answer.has_edge(edge));
            answer.cells[cell] = u32::from(!has_line);
        }
    } else if layer == Layer::Sizes {
        for region in grid.groups(|edge| !answer.has_edge(edge)) {
            let size = region.len() as u32;
            let agrees = |&cell: &usize| numbers[cell].is_none_or(|number| number == size);
            if region.iter().all(agrees) {
                for cell in region {
                    answer.cells[cell] = size;
                }
            }
        }
        for edge in 0..grid.edges() {
            let [one, other] = grid.ends(edge);
            answer.edges[edge] = u32::from(answer.cells[one] != answer.cells[other]);
        }
    }
    answer
}
