//! A position as rows of numbers, with `Key: value` lines.

use super::blocks::{Block, Cell, Content};
use super::moves;
use crate::puzzle::letters;
use crate::{Layout, Sliding};
use std::collections::HashSet;
use tokeru_core::{Entry, InputError, malformed, words};
use tokeru_text::quoted;

/// Grids of other puzzles repeat their numbers; tiles do not.
pub(super) fn is_position(block: &Block) -> bool {
    let cells = || block.rows.iter().flatten();
    let count = cells().filter(|cell| !cell.is_empty()).count();
    let tiles = cells().filter_map(Cell::tile);
    let tiles: HashSet<usize> = tiles.filter(|&tile| tile < 2 * count).collect();
    let is_slashed = block.rows.len() > 1 && block.rows[0][0].line == block.rows[1][0].line;
    let has_high_tile = tiles.iter().any(|&tile| tile > 4);
    4 * tiles.len() >= 3 * count && (has_high_tile && count > 4 || is_slashed && count > 3)
}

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

fn position(mut rows: Vec<Vec<Cell>>, layout: Layout) -> Result<Sliding, InputError> {
    remove_padding(&mut rows);
    let cells = rows.concat();
    let Some(first) = cells.first() else {
        return Err(malformed!("no-tiles").at(1, 1));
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
    if rows.len() == 1 {
        width = tiles.len().isqrt();
        if width * width != tiles.len() {
            return Err(first.place(malformed!("not-a-square", tiles = tiles.len())));
        }
    }
    let locate = |index: usize, error| cells[index].place(error);
    Sliding::located(width, &tiles, layout, locate).map_err(|error| first.place(error))
}

/// Reads a block. `usual_goal` is asked only if the block states no goal.
pub(super) fn read(
    block: Block,
    usual_goal: impl FnOnce() -> Result<Layout, InputError>,
) -> Result<Entry<Sliding>, InputError> {
    let field = |key: &str| block.fields.iter().rfind(|field| field.key == key);
    let goal = match field("goal") {
        Some(goal) => goal
            .value
            .parse()
            .map_err(|error: InputError| error.at(goal.line, 1))?,
        None => usual_goal()?,
    };
    let mut entry = Entry::new(position(block.rows, goal)?);
    if let Some(played) = field("moves") {
        entry.puzzle.progress = moves::read(&entry.puzzle, played.value)
            .map_err(|error| error.unplaced().at(played.line, 1))?;
    }
    for key in ["title", "author"] {
        if let Some(field) = field(key) {
            entry.label.set(key, field.value);
        }
    }
    Ok(entry)
}

/// The rows, with each number padded to so many digits.
pub(super) fn rows(puzzle: &Sliding, digits: usize) -> Vec<String> {
    let number = |tile: &u16| format!("{tile:digits$}");
    let row = |tiles: &[u16]| Vec::from_iter(tiles.iter().map(number)).join(" ");
    puzzle.tiles.chunks(puzzle.width()).map(row).collect()
}

pub(super) fn write(entry: &Entry<Sliding>) -> String {
    let Entry { puzzle, label, .. } = entry;
    let moves = letters(&puzzle.progress);
    let fields = [
        ("Title", label.title()),
        ("Author", label.author()),
        ("Goal", Some(puzzle.layout.name())),
        ("Moves", (!moves.is_empty()).then_some(moves.as_str())),
    ];
    let mut text = String::new();
    for (key, value) in fields {
        if let Some(value) = value {
            text += &format!("{key}: {}\n", value.replace(['\n', '\r'], " "));
        }
    }
    let digits = (puzzle.tiles.len() - 1).to_string().len();
    text + &rows(puzzle, digits).join("\n") + "\n\n"
}
