//! The codes that several of Simon Tatham's games share.

use tokeru_core::malformed;
use tokeru_pencil::code::{Flaw, Reader, Run};
use tokeru_pencil::{Board, Field, Regions};

/// Reads `a` to `z` as 1 to 26.
pub(crate) fn letter(reader: &mut Reader) -> Result<usize, Flaw> {
    match reader.sign()? {
        letter @ 'a'..='z' => Ok(letter as usize - 'a' as usize + 1),
        _ => Err(reader.stray()),
    }
}

/// Reads decimal numbers, with letters for the gaps and `_` between two numbers.
pub(crate) fn read_numbers(
    reader: &mut Reader,
    board: &mut Board,
    field: Field,
) -> Result<(), Flaw> {
    reader.fill(board, &[field], |reader| {
        reader.take('_');
        match reader.peek() {
            Some('0'..='9') => reader.number().map(Run::clue),
            _ => letter(reader).map(Run::gap),
        }
    })
}

/// Reads Keen's cages. The edges run along each row and then down each column, and one more border
/// ends them. A letter is so many open edges before a border, `_` is none, and a number repeats
/// either. `z` is 25 open edges with no border after them.
pub(crate) fn read_blocks(reader: &mut Reader, board: &Board) -> Result<Regions, Flaw> {
    let grid = board.grid();
    let mut is_border = Vec::new();
    while is_border.len() <= grid.edges() {
        let open = if reader.take('_') { 0 } else { letter(reader)? };
        let times = match reader.peek() {
            Some('0'..='9') => reader.number()?,
            _ => 1,
        };
        for _ in 0..times {
            is_border.resize(is_border.len() + open.min(25), false);
            if open < 26 {
                is_border.push(true);
            }
            if is_border.len() > grid.edges() + 1 {
                return Err(reader.error(malformed!("too-many-edges")));
            }
        }
    }
    let across = (grid.width - 1) * grid.height;
    Ok(Regions::of_borders(grid, |edge| {
        match edge.checked_sub(across) {
            None => is_border[edge],
            Some(upper) => {
                let (row, column) = grid.at(upper);
                is_border[across + column * (grid.height - 1) + row]
            }
        }
    }))
}
