//! The one place where a board becomes a puzzle.

use crate::board::Board;
use crate::field::{Field, Site};
use crate::genre::Declaration;
use tokeru_core::{InputError, malformed};

/// Why a board is no puzzle. A reader turns the field and the index into a place in its text.
pub(crate) struct Defect {
    pub error: InputError,
    /// The key of the field at fault.
    pub key: Option<&'static str>,
    /// The cell of its regions, or the number of its pair or path.
    pub index: Option<usize>,
}

impl From<InputError> for Defect {
    fn from(error: InputError) -> Self {
        Self {
            error,
            key: None,
            index: None,
        }
    }
}

fn defect(field: &Field, index: Option<usize>, error: InputError) -> Result<(), Defect> {
    let key = Some(field.key);
    Err(Defect { error, key, index })
}

/// Holds a board to all that its genre declares.
pub(crate) fn validate(genre: &Declaration, board: &Board) -> Result<(), Defect> {
    let shape = |field: &Field| (field.key, field.site);
    let own = board.fields().iter().map(shape);
    if !own.eq(genre.fields.iter().map(shape)) {
        return Err(malformed!("other-fields", kind = genre.kind).into());
    }
    genre.sizes.grid(board.grid().width, board.grid().height)?;
    for field in genre.fields {
        match field.site {
            Site::Regions => regions(board, field)?,
            Site::Cages => {}
            Site::Pairs | Site::Paths => paths(board, field)?,
            _ => clues(board, field)?,
        }
    }
    Ok((genre.validate)(board)?)
}

fn clues(board: &Board, field: &Field) -> Result<(), Defect> {
    let side = board.side();
    let mut given = board.given(field);
    if let Some((_, clue)) = given.find(|&(_, clue)| !field.allows(clue, side)) {
        return defect(field, None, field.refuse_clue(clue, side));
    }
    let is_stated = field.is_required || !board.is_empty(field);
    if let Site::Whole(count) = field.site
        && is_stated
        && board.clues(field).contains(&None)
    {
        let error = malformed!("needs-values", key = field.key, count);
        return defect(field, None, error);
    }
    Ok(())
}

fn regions(board: &Board, field: &Field) -> Result<(), Defect> {
    if !field.is_required && board.is_empty(field) {
        return Ok(());
    }
    let grid = board.grid();
    let regions = board.regions(field);
    if let Some(cell) = (0..grid.cells()).find(|&cell| regions.of(cell).is_none()) {
        let error = malformed!("in-no-region", cell = grid.name(cell));
        return defect(field, Some(cell), error);
    }
    for piece in grid.groups(|edge| !regions.parts(grid.ends(edge))) {
        let cell = piece[0];
        let first = regions.of(cell).map_or(cell, |own| regions.all()[own][0]);
        if first != cell {
            let first = grid.name(first);
            let error = malformed!("region-in-pieces", cell = grid.name(cell), first);
            return defect(field, Some(cell), error);
        }
    }
    Ok(())
}

pub(crate) fn paths(board: &Board, field: &Field) -> Result<(), Defect> {
    for (index, path) in board.paths(field).iter().enumerate() {
        if let Err(error) = one_path(board, field, path) {
            return defect(field, Some(index), error);
        }
    }
    Ok(())
}

fn one_path(board: &Board, field: &Field, path: &[usize]) -> Result<(), InputError> {
    let grid = board.grid();
    let key = field.key;
    let is_pair = field.site == Site::Pairs;
    if is_pair && path.len() != 2 {
        return Err(malformed!("not-a-pair", key, found = path.len()));
    } else if path.len() < 2 {
        return Err(malformed!("path-too-short", key));
    } else if let Some(&cell) = path.iter().find(|&&cell| cell >= grid.cells()) {
        return Err(malformed!("off-the-board", cell = grid.name(cell)));
    }
    for step in path.windows(2) {
        let one = grid.name(step[0]);
        let other = grid.name(step[1]);
        if is_pair && !grid.neighbours(step[0]).any(|cell| cell == step[1]) {
            return Err(malformed!("pair-apart", key, one, other));
        } else if !grid.around(step[0]).any(|cell| cell == step[1]) {
            return Err(malformed!("path-apart", key, one, other));
        }
    }
    Ok(())
}
