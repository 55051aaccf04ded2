//! Plain grids, and `.slk` files: a grid with a size line, followed by two blocks of edges.

use super::Entries;
use super::record::{EDGES, to_marks};
use crate::puzzle::CLUES;
use crate::{Drawing, Slitherlink};
use tokeru_core::json::is_filler;
use tokeru_core::{Entry, Fit, InputError, message};
use tokeru_text::grid::{Block, Grid, blocks};
use tokeru_text::{Line, lines, narrow};

/// The signs of a row that are not padding.
fn signs<'a>(row: &Line<'a>) -> impl Iterator<Item = char> + use<'a> {
    let signs = row.text.chars().map(narrow);
    signs.filter(|&c| !c.is_whitespace() && !",;\"".contains(c))
}

fn is_clue(sign: &char) -> bool {
    CLUES.symbols.contains(*sign)
}

fn has_clue(block: &&Block) -> bool {
    block.rows.iter().flat_map(signs).any(|sign| is_clue(&sign))
}

/// Whether a grid that cannot be read is only a few slips from one that can.
fn is_nearly_good(block: &Block) -> bool {
    let all = || block.rows.iter().flat_map(signs);
    let clues = all().filter(is_clue).count();
    let strays = all()
        .filter(|sign| !is_clue(sign) && !CLUES.blanks.contains(*sign))
        .count();
    let uneven_by = |length: fn(&Line) -> usize| {
        let mut lengths = Vec::from_iter(block.rows.iter().map(length));
        lengths.sort_unstable();
        let runs = lengths.chunk_by(|a, b| a == b);
        lengths.len() - runs.map(<[_]>::len).max().unwrap_or(0)
    };
    let uneven = uneven_by(|row| signs(row).count()).min(uneven_by(|row| row.text.chars().count()));
    // A spreadsheet's bad cell may be a word, which makes one row long.
    let has_one_bad_row = {
        let is_bad =
            |row: &&Line| signs(row).any(|sign| !is_clue(&sign) && !CLUES.blanks.contains(sign));
        block.rows.len() > 2
            && block.rows.iter().filter(is_bad).count() == 1
            && strays <= 8.min(clues)
    };
    block.rows.len() > 1
        && all().count() >= 2 * block.rows.len()
        && (strays <= 1 + clues / 8 || has_one_bad_row)
        && uneven <= 1 + block.rows.len() / 4
}

pub(super) fn shape(head: &str) -> Fit {
    let written = || lines(head).filter(|line| !line.is_blank());
    let is_of_layout = |line: Line| line.text.trim().chars().all(|c| "#.01234".contains(c));
    if layout_row(head).is_some() && written().all(is_of_layout) {
        return if head.contains(char::is_numeric) {
            Fit::Flawed
        } else {
            Fit::No
        };
    }
    let found = blocks(head, &CLUES);
    let rows: usize = found.iter().map(|block| block.rows.len()).sum();
    let others = written()
        .filter(|line| !is_filler(line.text))
        .count()
        .saturating_sub(rows);
    let fit = |block: &Block| match block.grid(&CLUES) {
        // A number in a text is no puzzle, and neither is a rule under a heading.
        Ok(grid) if block.header.is_none() && grid.height.min(grid.width) == 1 => {
            let is_alone = others == 0 && block.rows.iter().flat_map(signs).count() > 1;
            if is_alone { Fit::Usual } else { Fit::No }
        }
        Ok(_) => Fit::Usual,
        Err(_) if is_nearly_good(block) => Fit::Flawed,
        Err(_) => Fit::No,
    };
    let mut fits = Vec::from_iter(found.iter().filter(has_clue).map(fit));
    if fits.is_empty() {
        let is_board = |block: &Block| {
            (block.header.is_some() || block.rows.len() > 1) && fit(block) == Fit::Usual
        };
        let is_empty_board = others <= 2 * found.len() && found.first().is_some_and(is_board);
        return if is_empty_board {
            Fit::Possible
        } else {
            Fit::No
        };
    }
    // At least half of the grids fit so well.
    fits.sort_unstable();
    fits[fits.len() / 2]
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

/// Whether a line is a row of a layout, such as `#..3`, which would otherwise pass for a comment.
pub(super) fn is_layout_row(line: &str) -> bool {
    line.starts_with('#')
        && line.contains('.')
        && line.trim().chars().all(|c| "#.01234".contains(c))
}

fn layout_row(text: &str) -> Option<Line<'_>> {
    lines(text).find(|line| is_layout_row(line.text))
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
