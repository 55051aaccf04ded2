//! Telling when two puzzles are the same to a person.

use crate::Sudoku;

/// One of the eight turns and reflections of a puzzle: the width of its boxes, and then its cells,
/// with the digits numbered in order of appearance.
fn image(puzzle: &Sudoku, turn: u8) -> Vec<u8> {
    let boxes = puzzle.boxes;
    let side = boxes.side();
    let flip = |at: usize, bit: u8| if turn & bit == 0 { at } else { side - 1 - at };
    let is_transposed = turn & 4 != 0;
    let width = if is_transposed {
        boxes.height()
    } else {
        boxes.width()
    };
    let mut image = vec![width as u8];
    let mut labels = [0u8; 26];
    let mut used = 0;
    for cell in 0..side * side {
        let row = flip(cell / side, 1);
        let column = flip(cell % side, 2);
        let source = if is_transposed {
            column * side + row
        } else {
            row * side + column
        };
        let digit = usize::from(puzzle.cells[source]);
        if digit != 0 && labels[digit] == 0 {
            used += 1;
            labels[digit] = used;
        }
        image.push(labels[digit]);
    }
    image
}

/// Bytes that are equal for two puzzles exactly if they differ only by rotation, reflection and
/// relabelling.
pub(super) fn identity(puzzle: &Sudoku) -> Vec<u8> {
    let images = (0..8).map(|turn| image(puzzle, turn));
    images.min().unwrap_or_default()
}
