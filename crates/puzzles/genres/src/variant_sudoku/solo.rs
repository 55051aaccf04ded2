//! The ids of Solo, in Simon Tatham's puzzles, that have a variant: `j` for jigsaw, `k` for Killer
//! and `x` for both diagonals.
//!
//! The description has the givens; then the regions of a jigsaw; then the cages of a Killer, and
//! a grid with each sum in one cell of its cage.

use super::fields::{BOX, CAGES, DIAGONAL_DOWN, DIAGONAL_UP, REGIONS, SUMS};
use crate::ids;
use crate::latin::GIVENS;
use tokeru_core::malformed;
use tokeru_pencil::code::{Flaw, Reader, Tatham};
use tokeru_pencil::{Board, Field, Site};

/// The ids of Solo. Each kind claims some of them, by their [`Variants`].
pub(crate) const SOLO: Tatham = Tatham::new(&["solo"], read).known_by(starts_with_a_variant);

/// The sums as an id has them.
const SUMS_IN_CELLS: Field = Field::new(SUMS.key, Site::Cells, SUMS.tokens);

/// The variants that an id's parameters name.
pub(crate) struct Variants {
    pub is_jigsaw: bool,
    pub is_killer: bool,
    pub has_diagonals: bool,
}

/// The parameters without their size. The `x` of a size such as `2x3` is no variant.
fn after_size(params: &str) -> &str {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let letters = params.trim_start_matches(is_digit);
    match letters.strip_prefix('x') {
        Some(rest) if rest.starts_with(is_digit) => rest.trim_start_matches(is_digit),
        _ => letters,
    }
}

/// Other games have these letters only later, as in Unequal's difficulty `dk`.
fn starts_with_a_variant(params: &str) -> bool {
    after_size(params).starts_with(['j', 'k', 'x'])
}

impl Variants {
    pub fn of(params: &str) -> Self {
        let letters = after_size(params);
        Self {
            is_jigsaw: letters.contains('j'),
            is_killer: letters.contains('k'),
            has_diagonals: letters.contains('x'),
        }
    }
}

/// Reads the rows and the columns of a box, and the letters after them.
fn read_box(params: &mut Reader, variants: &Variants) -> Result<[u32; 2], Flaw> {
    let rows = params.number()?;
    let after_x = params.rest().strip_prefix('x').unwrap_or("");
    let columns = if after_x.starts_with(|sign: char| sign.is_ascii_digit()) {
        params.expect('x')?;
        params.number()?
    } else if variants.is_jigsaw {
        1
    } else {
        rows
    };
    // Apart from the variants, they are the generator's symmetry and difficulty.
    let mut letters = params.clone();
    while letters.peek().is_some() {
        if !"jkxarmd248tbieu".contains(letters.sign()?) {
            return Err(letters.stray());
        }
    }
    Ok([rows, columns])
}

fn read_sums(reader: &mut Reader, board: &mut Board) -> Result<(), Flaw> {
    let grid = board.grid();
    let mut sums = Board::new(&[SUMS_IN_CELLS], grid);
    ids::read_numbers(reader, &mut sums, SUMS_IN_CELLS)?;
    for (cell, sum) in sums.given(&SUMS_IN_CELLS) {
        if let Some(cage) = board.regions(&CAGES).of(cell)
            && board.clues_mut(&SUMS)[cage].replace(sum).is_some()
        {
            let cell = grid.name(cell);
            return Err(reader.error(malformed!("variant-second-sum", cell)));
        }
    }
    Ok(())
}

fn read(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let variants = Variants::of(params.rest());
    let [rows, columns] = read_box(params, &variants)?;
    let side = rows.saturating_mul(columns) as usize;
    let mut board = params.board(side, side)?;
    ids::read_numbers(description, &mut board, GIVENS)?;
    // To Solo, boxes of one column mean a jigsaw, with or without the letter.
    if variants.is_jigsaw || columns == 1 {
        description.expect(',')?;
        board.set_regions(&REGIONS, ids::read_blocks(description, &board)?);
    } else {
        let shape = [Some(rows), Some(columns)];
        board.clues_mut(&BOX).copy_from_slice(&shape);
    }
    if variants.is_killer {
        description.expect(',')?;
        board.set_regions(&CAGES, ids::read_blocks(description, &board)?);
        description.expect(',')?;
        read_sums(description, &mut board)?;
    }
    if variants.has_diagonals {
        board.clues_mut(&DIAGONAL_DOWN)[0] = Some(1);
        board.clues_mut(&DIAGONAL_UP)[0] = Some(1);
    }
    Ok(board)
}
