//! Writing the text form, in aligned columns.

use super::blocks::NAMES;
use super::{progress, rows};
use crate::board::Board;
use crate::field::{Field, Site};
use crate::genre::Declaration;
use crate::grid::Grid;
use tokeru_core::Label;
use tokeru_core::common::Cell;

/// `A` to `Z`, then `AA` and so on.
fn region_name(region: usize) -> String {
    let mut name = (region / 26)
        .checked_sub(1)
        .map_or_else(String::new, region_name);
    name.push(char::from(b'A' + (region % 26) as u8));
    name
}

fn aligned(words: &[String], width: usize) -> Vec<String> {
    let longest = words.iter().map(|word| word.chars().count()).max();
    let longest = longest.unwrap_or(0);
    let row = |row: &[String]| Vec::from_iter(row.iter().map(|word| format!("{word:>longest$}")));
    words
        .chunks(width)
        .map(|words| row(words).join(" "))
        .collect()
}

fn field_rows(board: &Board, field: &Field) -> Vec<String> {
    let grid = board.grid();
    match field.site {
        Site::Cells => aligned(&rows::words(board, field), grid.width),
        Site::Regions | Site::Cages => {
            let regions = board.regions(field);
            let label = |cell| regions.of(cell).map_or_else(|| ".".to_owned(), region_name);
            aligned(&Vec::from_iter((0..grid.cells()).map(label)), grid.width)
        }
        Site::Rooms(rooms) => {
            let mut words = vec![".".to_owned(); grid.cells()];
            for (room, clue) in board.given(field) {
                words[board.rooms(rooms).all()[room][0]] = field.word(clue);
            }
            aligned(&words, grid.width)
        }
        Site::Rows | Site::Columns | Site::Whole(_) => vec![rows::words(board, field).join(" ")],
        Site::Pairs | Site::Paths => {
            let name = |&cell: &usize| {
                let Cell { row, column } = grid.name(cell);
                format!("r{row}c{column}")
            };
            let path = |path: &Vec<usize>| Vec::from_iter(path.iter().map(name)).join(" ");
            board.paths(field).iter().map(path).collect()
        }
        Site::Switch => vec![if board.is_on(field) { "yes" } else { "no" }.to_owned()],
    }
}

/// A puzzle, and the blank line that parts it from the next.
pub(super) fn write(genre: &Declaration, board: &Board, label: &Label) -> String {
    let Grid { width, height } = board.grid();
    let mut lines = vec![format!("{} {width}x{height}", genre.kind)];
    for (key, name) in NAMES.into_iter().zip([label.title(), label.author()]) {
        if let Some(name) = name {
            lines.push(format!("{key}: {}", name.replace(char::is_control, " ")));
        }
    }
    for (index, field) in genre.fields.iter().enumerate() {
        // A heading alone would be taken for a title.
        if index > 0 && !field.is_required && board.is_empty(field) {
            continue;
        }
        let key = field.key;
        let rows = field_rows(board, field);
        if let Site::Rows | Site::Columns | Site::Whole(_) | Site::Switch = field.site {
            lines.push(format!("{key}: {}", rows.concat()));
            continue;
        } else if index > 0 || !field.site.is_grid() {
            lines.push(format!("{key}:"));
        }
        lines.extend(rows);
    }
    lines.extend(progress::lines(board));
    lines.join("\n") + "\n\n"
}
