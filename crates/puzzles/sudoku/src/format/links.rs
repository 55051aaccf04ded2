//! puzz.link and pzv.jp links.

use crate::{Boxes, Sudoku};
use tokeru_core::{Entry, InputError};
use tokeru_text::link::Link;
use tokeru_text::pzpr::{self, Flaw, Parts};

const NAMES: [&str; 1] = ["sudoku"];

pub(super) fn find(text: &str) -> Vec<Link> {
    pzpr::find(text, &NAMES, read)
}

pub(super) fn read(link: &str) -> Result<Entry<Sudoku>, Flaw> {
    let parts = Parts::of(link, &NAMES, pzpr::unknown_flags)?;
    let square = (parts.size.0 == parts.size.1).then(|| Boxes::usual(parts.size.0));
    let boxes = square.unwrap_or_else(|| Err(InputError::malformed("a Sudoku is square")));
    let boxes = boxes.map_err(|error| Flaw::At(parts.size_at, error))?;
    let digit = |(at, number): (usize, u32)| {
        let wrong = || {
            Flaw::At(
                at,
                InputError::malformed(format!(
                    "{number} is too high for a grid of side {}",
                    boxes.side()
                )),
            )
        };
        (number as usize <= boxes.side())
            .then_some(number as u8)
            .ok_or_else(wrong)
    };
    let cells = parts
        .numbers(boxes.cells())?
        .into_iter()
        .map(digit)
        .collect::<Result<_, _>>()?;
    let mut entry = Entry::new(Sudoku {
        boxes,
        cells,
        progress: None,
    });
    parts
        .warning
        .into_iter()
        .for_each(|warning| entry.label.warn(warning));
    Ok(entry)
}

pub(super) fn write(puzzle: &Sudoku) -> String {
    let side = puzzle.boxes.side();
    pzpr::write(
        NAMES[0],
        (side, side),
        &Vec::from_iter(puzzle.cells.iter().map(|&digit| digit.into())),
    )
}
