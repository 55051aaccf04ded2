//! The rows of a block as a board: a position, or a goal.

use super::blocks::{self, Block};
use super::cells::{Cell, Content};
use crate::goal::Target;
use crate::puzzle::{check_size, check_tiles};
use crate::{Layout, MAX_SIDE, Sliding};
use tokeru_core::{InputError, malformed, too_large, words};
use tokeru_text::quoted;

/// Empty cells at the ends of rows are padding. So are the others, unless one must be the blank.
fn remove_padding(rows: &mut [Vec<Cell>]) {
    let has_blank = rows.iter().flatten().any(|cell| cell.tile() == Some(0));
    let last_filled = |row: &Vec<Cell>| row.iter().rposition(|cell| !cell.is_empty());
    let last = rows.iter().filter_map(last_filled).max();
    for row in rows {
        row.truncate(last.map_or(0, |last| last + 1));
        row.retain(|cell| !has_blank || !cell.is_empty());
    }
}

/// Rows of one length, all of numbers.
struct Numbers {
    width: usize,
    cells: Vec<Cell>,
    tiles: Vec<usize>,
}

fn numbers(block: &Block) -> Result<Numbers, InputError> {
    let mut rows = block.rows.clone();
    remove_padding(&mut rows);
    let cells = rows.concat();
    let Some(first) = cells.first() else {
        return Err(malformed!("no-tiles").at(block.goal_line.unwrap_or(1), 1));
    };
    let mut width = rows[0].len();
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let error = malformed!("ragged-row", cells = words::cells(row.len()), width);
        return Err(row[0].place(error));
    }
    let tile = |cell: &Cell| match &cell.content {
        Content::Tile(tile) => Ok(*tile),
        Content::Empty => Ok(0),
        Content::Word(word) => Err(cell.place(malformed!("not-a-tile", found = quoted(word)))),
    };
    let tiles = cells.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
    if let Some(size) = block.size {
        check_size(size).map_err(|error| first.place(error))?;
        width = size.0;
        if tiles.len() != size.0 * size.1 {
            let size = words::size(size.0, size.1);
            return Err(first.place(malformed!("not-of-stated-size", size, tiles = tiles.len())));
        }
    }
    Ok(Numbers {
        width,
        cells,
        tiles,
    })
}

/// The position in a block, with the default goal.
pub(super) fn position(block: &Block) -> Result<Sliding, InputError> {
    let Numbers {
        mut width,
        cells,
        tiles,
    } = numbers(block)?;
    if block.rows.len() == 1 && block.size.is_none() {
        width = tiles.len().isqrt();
        if width * width != tiles.len() {
            return Err(cells[0].place(malformed!("not-a-square", tiles = tiles.len())));
        }
    }
    let locate = |index: usize, error| cells[index].place(error);
    Sliding::located(width, &tiles, locate).map_err(|error| cells[0].place(error))
}

/// A goal as a user states it, before it is known to fit a board.
#[derive(Clone)]
pub(crate) enum Stated {
    Usual(Layout),
    Spiral,
    /// One row fits any board of as many cells.
    Board {
        size: (usize, usize),
        target: Target,
    },
}

impl Default for Stated {
    fn default() -> Self {
        Stated::Usual(Layout::default())
    }
}

impl Stated {
    /// Reads a goal's name, or its board.
    pub(crate) fn parse(text: &str) -> Result<Self, InputError> {
        let is_named = |name: &str| text.trim().eq_ignore_ascii_case(name);
        if let Ok(layout) = text.parse() {
            return Ok(Stated::Usual(layout));
        } else if is_named("spiral") || is_named("snail") {
            return Ok(Stated::Spiral);
        }
        match blocks::of(text).as_slice() {
            [block] if !block.rows.is_empty() => {
                Self::of_block(block).map_err(InputError::unplaced)
            }
            _ => Err(malformed!("unknown-goal", found = quoted(text))),
        }
        .map_err(|error| error.within(text, 0))
    }

    pub(super) fn of_block(block: &Block) -> Result<Self, InputError> {
        let Numbers {
            width,
            cells,
            tiles,
        } = numbers(block)?;
        let locate = |index: usize, error| cells[index].place(error);
        Self::of_tiles(width, &tiles, locate).map_err(|error| cells[0].place(error))
    }

    /// `locate` gives an error the place of the cell at fault.
    pub(super) fn of_tiles(
        width: usize,
        tiles: &[usize],
        locate: impl Fn(usize, InputError) -> InputError,
    ) -> Result<Self, InputError> {
        if tiles.is_empty() {
            return Err(malformed!("no-tiles"));
        }
        let size = (width, tiles.len() / width);
        if tiles.len() > MAX_SIDE * MAX_SIDE {
            let size = words::size(size.0, size.1);
            return Err(too_large!("board-too-large", size, most = MAX_SIDE));
        }
        let in_goal = |index, error: InputError| {
            locate(index, malformed!("in-goal", problem = error.problem()))
        };
        check_tiles(width, tiles, in_goal)?;
        Ok(Stated::Board {
            size,
            target: Target::of(tiles),
        })
    }

    /// The size of board that it implies, if any.
    pub(crate) fn size(&self) -> Option<(usize, usize)> {
        match *self {
            Stated::Board {
                size: (cells, 1), ..
            } => {
                let side = cells.isqrt();
                (side * side == cells).then_some((side, side))
            }
            Stated::Board { size, .. } => Some(size),
            _ => None,
        }
    }

    /// The goal on a board of this size.
    pub(crate) fn target(&self, (width, height): (usize, usize)) -> Result<Target, InputError> {
        match self {
            Stated::Usual(layout) => Ok(Target::Usual(*layout)),
            Stated::Spiral => Ok(Target::spiral((width, height))),
            Stated::Board { size, target } => {
                if *size == (width, height) || *size == (width * height, 1) {
                    return Ok(target.clone());
                }
                let goal = words::size(size.0, size.1);
                let board = words::size(width, height);
                Err(malformed!("goal-of-other-size", goal, board))
            }
        }
    }
}
