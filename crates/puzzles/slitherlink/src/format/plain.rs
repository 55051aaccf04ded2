//! Plain grids, and `.slk` files: a grid with a size line, followed by two blocks of edges.

use super::record::{EDGES, to_marks};
use super::{CLUES, Entries};
use crate::{Drawing, Slitherlink};
use tokeru_core::{Confidence, Entry, InputError, message};
use tokeru_text::grid::{Block, Grid, blocks};
use tokeru_text::{Line, lines, narrow};

pub(super) fn recognise(text: &str) -> Confidence {
    let found = blocks(text, &CLUES);
    let signs = found
        .iter()
        .flat_map(|block| &block.rows)
        .take(2000)
        .flat_map(|line| line.text.chars().map(narrow));
    let mut cells = 0;
    let mut strays = 0;
    for sign in signs.filter(|&c| !c.is_whitespace() && !",;\"".contains(c)) {
        if "01234.-_|x#".contains(sign) {
            cells += 1;
        } else {
            strays += 1;
        }
    }
    let has_size = found.iter().any(|block| block.header.is_some());
    if cells > 2 * strays || has_size && strays == 0 {
        Confidence::Likely
    } else {
        Confidence::No
    }
}

/// The first line that looks like a row of clues.
pub(super) fn stray_row(text: &str) -> Option<Line<'_>> {
    let is_row = |line: &Line| {
        line.text.contains(['0', '1', '2', '3'])
            && line.text.chars().all(|c| "01234.-_ ".contains(c))
    };
    lines(text)
        .zip(lines(text).skip(1))
        .find(|(line, next)| is_row(line) && is_row(next))
        .map(|(line, _)| line)
}

/// A row of a layout, such as `#..3`, which would otherwise be skipped as a comment.
fn layout_row(text: &str) -> Option<Line<'_>> {
    let is_row = |line: &Line| {
        line.text.trim().chars().all(|c| "#.01234".contains(c)) && line.text.contains('.')
    };
    lines(text).find(|line| line.text.starts_with('#') && is_row(line))
}

pub(super) fn read(text: &str) -> Entries {
    if let Some(line) = layout_row(text) {
        return vec![Err(line.error(1, message!("layout-is-no-puzzle")))];
    }
    let found = blocks(text, &CLUES);
    let mut entries = Vec::new();
    let mut rest = found.as_slice();
    let mut previous: Option<Grid> = None;
    while let [block, after @ ..] = rest {
        let edges = edge_blocks(block, after);
        rest = if edges.is_some() { &after[2..] } else { after };
        let grid = block.grid(&CLUES);
        entries.push(grid.clone().and_then(|grid| {
            let mut entry = Entry::new(Slitherlink::from_grid(&grid));
            block.label(&mut entry.label);
            if let Some(doubt) = block.doubt(&grid, previous.as_ref(), &CLUES) {
                entry.label.warn(doubt);
            }
            entry.puzzle.progress = edges
                .map(|edges| progress(&grid, edges))
                .transpose()?
                .and_then(Drawing::if_marked);
            Ok(entry)
        }));
        previous = grid.ok();
    }
    entries
}

/// The horizontal and vertical edges that follow the clues in a `.slk` file. Their shapes tell them
/// from puzzles.
fn edge_blocks<'a>(clues: &Block, after: &'a [Block<'a>]) -> Option<[&'a Block<'a>; 2]> {
    let [horizontal, vertical, ..] = after else {
        return None;
    };
    let has_no_clue = |block: &Block| {
        block.header.is_none()
            && !block
                .rows
                .iter()
                .any(|row| row.text.contains(char::is_numeric))
    };
    let (_, height, width) = clues.header?;
    let size = |block: &Block| {
        (
            block.rows.len(),
            block.rows.first().map_or(0, |row| row.text.trim().len()),
        )
    };
    let fits = size(horizontal) == (height + 1, width) && size(vertical) == (height, width + 1);
    (fits && has_no_clue(horizontal) && has_no_clue(vertical)).then_some([horizontal, vertical])
}

fn progress(clues: &Grid, [horizontal, vertical]: [&Block; 2]) -> Result<Drawing, InputError> {
    let marks = |block: &Block, width: usize| {
        let grid = block.grid(&EDGES)?;
        if grid.width != width {
            let problem = message!("edges-of-other-width", found = grid.width, width);
            return Err(block.rows[0].error(1, problem));
        }
        Ok(to_marks(&grid))
    };
    let width = clues.width;
    let height = clues.height;
    Ok(Drawing {
        width,
        height,
        horizontal: marks(horizontal, width)?,
        vertical: marks(vertical, width + 1)?,
    })
}

pub(super) fn write(entry: &Entry<Slitherlink>) -> String {
    let Slitherlink { width, height, .. } = entry.puzzle;
    // Rows of one or two digits, or a lone row, could be read in another way without the size.
    let size = if width <= 2 || height == 1 {
        format!("{width}x{height}\n")
    } else {
        String::new()
    };
    format!(
        "{}{size}{}\n\n",
        tokeru_text::grid::comments(&entry.label),
        entry.puzzle
    )
}
