//! Which cells each variant concerns, and which boards are puzzles at all.

use super::fields::{ARROWS, BLACK_DOTS, BOX, CAGES, DIAGONAL_DOWN, DIAGONAL_UP};
use super::fields::{REGIONS, SUMS, THERMOMETERS, WHITE_DOTS};
use std::collections::HashSet;
use tokeru_core::{InputError, malformed};
use tokeru_pencil::{Board, Clue, Grid, Regions};

/// The moves, as rows down and columns to the right, that lead on in reading order.
pub(super) const KNIGHT_MOVES: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
/// The same for a king. Its other moves stay in a row or a column.
pub(super) const KING_MOVES: &[(isize, isize)] = &[(1, -1), (1, 1)];

/// The rows and the columns of the usual box. For a prime side it is a whole row.
pub(crate) fn usual_box(side: usize) -> [usize; 2] {
    let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows));
    let rows = rows.unwrap_or(1);
    [rows, side / rows]
}

fn stated_box(board: &Board) -> Option<[usize; 2]> {
    let sides = board.clues(&BOX);
    Some([sides[0]? as usize, sides[1]? as usize])
}

/// The number of a cell's box, in reading order.
pub(super) fn box_of(grid: Grid, [rows, columns]: [usize; 2], cell: usize) -> usize {
    let (row, column) = grid.at(cell);
    row / rows * rows + column / columns
}

/// The boxes, or the regions that take their place.
pub(crate) fn boxes(board: &Board) -> Regions {
    if !board.is_empty(&REGIONS) {
        return board.regions(&REGIONS).clone();
    }
    let grid = board.grid();
    let shape = stated_box(board).unwrap_or(usual_box(grid.width));
    Regions::of_labels((0..grid.cells()).map(|cell| Some(box_of(grid, shape, cell))))
}

/// The diagonals that have each digit once, each from the left.
pub(super) fn diagonals(board: &Board) -> Vec<Vec<usize>> {
    let grid = board.grid();
    let last = grid.width - 1;
    let mut diagonals = Vec::new();
    if board.is_on(&DIAGONAL_DOWN) {
        diagonals.push((0..=last).map(|at| grid.cell(at, at)).collect());
    }
    if board.is_on(&DIAGONAL_UP) {
        diagonals.push((0..=last).map(|at| grid.cell(last - at, at)).collect());
    }
    diagonals
}

/// Each cage with its sum.
pub(super) fn cages(board: &Board) -> impl Iterator<Item = (&[usize], Clue)> {
    let cages = board.regions(&CAGES).all().iter().map(Vec::as_slice);
    cages.zip(board.clues(&SUMS).iter().copied())
}

/// The cages that have sums.
pub(super) fn sums(board: &Board) -> impl Iterator<Item = (&[usize], u32)> {
    cages(board).filter_map(|(cells, sum)| Some((cells, sum?)))
}

/// The pairs of cells that are one of some moves apart.
pub(super) fn pairs_apart(grid: Grid, moves: &[(isize, isize)]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for cell in 0..grid.cells() {
        let reach = |&(down, right): &(isize, isize)| grid.offset(cell, down, right);
        pairs.extend(moves.iter().filter_map(reach).map(|other| [cell, other]));
    }
    pairs
}

fn in_order(pair: &[usize]) -> [usize; 2] {
    [pair[0].min(pair[1]), pair[0].max(pair[1])]
}

fn dots(board: &Board) -> impl Iterator<Item = [usize; 2]> {
    let white = board.paths(&WHITE_DOTS).iter();
    let both = white.chain(board.paths(&BLACK_DOTS));
    both.map(|pair| in_order(pair))
}

/// The pairs of neighbours that have no dot of either colour between them.
pub(super) fn undotted(board: &Board) -> Vec<[usize; 2]> {
    let grid = board.grid();
    let dots: HashSet<_> = dots(board).collect();
    let pairs = (0..grid.edges()).map(|edge| in_order(&grid.ends(edge)));
    pairs.filter(|pair| !dots.contains(pair)).collect()
}

fn validate_boxes(board: &Board) -> Result<(), InputError> {
    let side = board.grid().width;
    let regions = board.regions(&REGIONS).all();
    if let Some(region) = regions.iter().find(|region| region.len() != side) {
        let cell = board.grid().name(region[0]);
        let found = region.len();
        return Err(malformed!("variant-region-size", cell, found, side));
    }
    match stated_box(board) {
        Some(_) if !regions.is_empty() => Err(malformed!("variant-box-and-regions")),
        Some([rows, columns]) if rows * columns != side => {
            Err(malformed!("variant-box-size", rows, columns, side))
        }
        None if regions.is_empty() && usual_box(side)[0] == 1 => {
            Err(malformed!("variant-no-usual-box", side))
        }
        _ => Ok(()),
    }
}

/// Refuses boxes and regions that do not fit the grid, and marks that could not be drawn.
pub(crate) fn validate(board: &Board) -> Result<(), InputError> {
    validate_boxes(board)?;
    let grid = board.grid();
    for field in [THERMOMETERS, ARROWS] {
        for path in board.paths(&field) {
            let mut seen = HashSet::new();
            if let Some(&cell) = path.iter().find(|&&cell| !seen.insert(cell)) {
                let cell = grid.name(cell);
                return Err(malformed!("variant-cell-twice", key = field.key, cell));
            }
        }
    }
    let mut seen = HashSet::new();
    if let Some(pair) = dots(board).find(|&pair| !seen.insert(pair)) {
        let [one, other] = pair.map(|cell| grid.name(cell));
        return Err(malformed!("variant-two-dots", one, other));
    }
    Ok(())
}
