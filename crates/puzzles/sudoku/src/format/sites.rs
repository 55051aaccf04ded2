//! Links that hold the cells, as SudokuWiki's and many other sites' do, and links to Solo.

use super::sukaku::read_entry;
use super::word::Read;
use super::{Choices, solo};
use crate::puzzle::{Boxes, Cells, Progress, Sudoku};
use crate::rules;
use tokeru_core::{Entry, InputError, malformed, unsupported};
use tokeru_text::quoted;

/// The words by which a page's address shows other rules, and the names of those.
const VARIANTS: [(&str, &str); 9] = [
    ("killer", "Killer"),
    ("jigsaw", "Jigsaw"),
    ("sudokux.", "X"),
    ("sudoku-x", "X"),
    ("diagonal", "X"),
    ("windoku", "Windoku"),
    ("hyper", "Windoku"),
    ("colour", "Colour"),
    ("samurai", "Samurai"),
];
/// The start of SudokuWiki's packed board.
const PACKED: &str = "S9B";

/// The text after a mark, which is in lower case, and its offset.
fn after<'a>(link: &'a str, mark: &str) -> Option<(usize, &'a str)> {
    let at = link.to_ascii_lowercase().find(mark)? + mark.len();
    Some((at, &link[at..]))
}

/// The part of a link that holds the board, and its offset.
fn board(link: &str) -> Option<(usize, &str)> {
    let is_named = after(link, "sudoku").is_some();
    if is_named && let Some((at, rest)) = after(link, "?bd=").or(after(link, "&bd=")) {
        return Some((at, rest.split(['&', '#']).next()?));
    }
    let is_board = |part: &str| {
        let is_cell = |byte: u8| byte.is_ascii_digit() || b"._-".contains(&byte);
        // Any link may hold a long number, but not one that keeps the rules.
        let keeps_rules = |grid: Sudoku| {
            grid.cells.iter().filter(|&&digit| digit != 0).count() >= 17
                && rules::repeats(grid.boxes, &grid.cells).next().is_none()
        };
        let read = || super::word::read_word(part, None);
        part.len() == 81 && part.bytes().all(is_cell) && (is_named || read().is_ok_and(keeps_rules))
    };
    let mut at = 0;
    for part in link.split(['/', '?', '&', '=', '#']) {
        if is_board(part) {
            return Some((at, part));
        }
        at += part.len() + 1;
    }
    None
}

pub(super) fn is_link(word: &str) -> bool {
    let host = word.split(['/', '?']).next().unwrap_or("");
    let has_host = word.contains("://") || host.contains('.') && host.contains(char::is_alphabetic);
    let has_puzzle = || after(word, "solo.html#").is_some() || board(word).is_some();
    has_host && word.contains(['/', '?']) && has_puzzle()
}

/// Whether a word is such a link, and not one to a variant of Solo.
pub(super) fn is_own_link(word: &str) -> bool {
    tokeru_core::part::require_extras();
    is_link(word) && !after(word, "solo.html#").is_some_and(|(_, id)| solo::is_variant(id))
}

/// Whether a line is SudokuWiki's packed board by itself.
pub(super) fn is_packed(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(PACKED) && line.len() > 81 && line.bytes().all(|b| b.is_ascii_alphanumeric())
}

/// Reads a packed board. Each cell is two signs in base 36: a given, 9 more than a placed digit, or
/// 18 more than the bits of its marks. Errors are placed on line 1.
pub(super) fn read_packed(board: &str) -> Read {
    let signs = Vec::from_iter(board.chars().skip(PACKED.len()));
    let counted = Boxes::CLASSIC.require_cells(signs.len().div_ceil(2));
    counted.map_err(|error| error.at(1, 1))?;
    let mut cells = Cells::from_elem(0, 81);
    let mut digits = vec![0; 81];
    let mut marks = vec![0; 81];
    for (cell, pair) in signs.chunks(2).enumerate() {
        let code = String::from_iter(pair);
        match u32::from_str_radix(&code, 36)
            .ok()
            .filter(|_| pair.len() == 2)
        {
            Some(given @ 0..=9) => cells[cell] = given as u8,
            Some(placed @ 10..=18) => digits[cell] = placed as u8 - 9,
            Some(bits @ 19..=529) => marks[cell] = bits - 18,
            _ => {
                let error = malformed!("packed-cell", code = quoted(&code));
                return Err(error.at(1, PACKED.len() + 2 * cell + 1));
            }
        }
    }
    let puzzle = Sudoku::of_cells(Boxes::CLASSIC, cells);
    Ok(Entry::new(
        puzzle.with_progress(Progress { digits, marks })?,
    ))
}

/// Moves an error on line 1 to a part of a line that starts at `column`.
pub(super) fn moved(error: InputError, line: usize, column: usize) -> InputError {
    let offset = error.place().map_or(0, |place| place.column - 1);
    error.unplaced().at(line, column + offset)
}

/// Reads a link. Errors are placed on line 1.
pub(super) fn read(link: &str, choices: Choices) -> Read {
    if let Some((at, id)) = after(link, "solo.html#") {
        let id = id.replace("%3A", ":").replace("%3a", ":");
        let id = id.replace("%2C", ",").replace("%23", "#");
        return solo::read(&id).map_err(|error| moved(error, 1, at + 1));
    }
    let (at, board) = board(link).unwrap_or_default();
    let others = link.replacen(board, "", 1).to_ascii_lowercase();
    if let Some(&(_, name)) = VARIANTS.iter().find(|(word, _)| others.contains(word)) {
        return Err(unsupported!("variant", name).at(1, 1));
    }
    let read = if board.starts_with(PACKED) {
        read_packed(board)
    } else if board.len() == 162 || board.get(1..3) == Some("9B") {
        Err(unsupported!("packed-otherwise"))
    } else {
        read_entry(board, choices).map_err(|misread| misread.on_line(1, 1))
    };
    read.map_err(|error| moved(error, 1, at + 1))
}
