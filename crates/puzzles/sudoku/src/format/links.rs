//! puzz.link and pzv.jp links.

use crate::puzzle::{Boxes, Cells, Sudoku};
use tokeru_core::{Entry, malformed};
use tokeru_text::link::Link;
use tokeru_text::pzpr::{self, Flaw, Parts};

const NAMES: [&str; 1] = ["sudoku"];

pub(super) fn find(text: &str) -> Vec<Link> {
    pzpr::find(text, &NAMES, read)
}

pub(super) fn read(link: &str) -> Result<Entry<Sudoku>, Flaw> {
    let parts = Parts::of(link, &NAMES, pzpr::unknown_flags)?;
    let (side, height) = parts.size;
    if side != height {
        return Err(Flaw::At(parts.size_at, malformed!("link-not-square")));
    }
    let boxes = Boxes::usual(side).map_err(|error| Flaw::At(parts.size_at, error))?;
    let mut cells = Cells::new();
    for (at, number) in parts.numbers(boxes.cells())? {
        if number as usize > side {
            return Err(Flaw::At(
                at,
                malformed!("link-number-too-high", number, side),
            ));
        }
        cells.push(number as u8);
    }
    let mut entry = Entry::new(Sudoku {
        boxes,
        cells,
        progress: None,
    });
    if let Some(warning) = parts.warning {
        entry.label.warn(warning);
    }
    Ok(entry)
}

pub(super) fn write(puzzle: &Sudoku) -> String {
    let side = puzzle.boxes.side();
    let numbers = Vec::from_iter(puzzle.cells.iter().map(|&digit| digit.into()));
    pzpr::write(NAMES[0], (side, side), &numbers)
}
