//! When two puzzles are the same.

use crate::board::Board;
use crate::field::{Clue, Field, Site, Tokens};
use crate::format::record;
use crate::genre::Declaration;
use crate::regions::Regions;
use serde_json::Value;

/// Bytes that are equal for equal puzzles. Where all clues lie in the grid and point nowhere, they
/// are also equal for its turns and reflections.
pub(super) fn of(genre: &Declaration, board: &Board) -> Vec<u8> {
    let images: Option<Vec<_>> = (0..8).map(|turn| image(board, turn)).collect();
    match images.and_then(|images| images.into_iter().min()) {
        Some(least) => format!("{least:?}").into_bytes(),
        None => Value::from(record::write(genre, board))
            .to_string()
            .into_bytes(),
    }
}

/// The fields under one of the eight turns, after the width that the grid then has.
fn image(board: &Board, turn: usize) -> Option<Vec<Clue>> {
    let grid = board.grid();
    let mut lines = if turn & 4 == 0 {
        Vec::from_iter(grid.rows())
    } else {
        Vec::from_iter(grid.columns())
    };
    if turn & 2 != 0 {
        lines.reverse();
    }
    if turn & 1 != 0 {
        lines.iter_mut().for_each(|line| line.reverse());
    }
    let mut image = vec![Some(lines[0].len() as u32)];
    for field in board.fields() {
        image.extend(turned(board, field, &lines.concat())?);
    }
    Some(image)
}

fn turned(board: &Board, field: &Field, cells: &[usize]) -> Option<Vec<Clue>> {
    let by_cell =
        |clue: &dyn Fn(usize) -> Clue| Some(cells.iter().map(|&cell| clue(cell)).collect());
    match field.site {
        _ if board.is_empty(field) => Some(vec![None]),
        Site::Whole(1) => Some(board.clues(field).to_vec()),
        Site::Cells if !matches!(field.tokens, Tokens::Words { .. }) => {
            by_cell(&|cell| board.clues(field)[cell])
        }
        Site::Rooms(key) => by_cell(&|cell| board.clues(field)[board.rooms(key).of(cell)?]),
        Site::Regions | Site::Cages => {
            let regions =
                Regions::of_labels(cells.iter().map(|&cell| board.regions(field).of(cell)));
            Some(
                (0..cells.len())
                    .map(|cell| Some(regions.of(cell)? as u32))
                    .collect(),
            )
        }
        _ => None,
    }
}
