//! Playing and setting by hand. The targets are the cells, and the desk holds the `pencil` switch.

use crate::puzzle::{SIGNS, signs};
use crate::{Boxes, Fault, Progress, Solution, Sudoku, draw, format, rules};
use serde_json::Value;
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Shape, Stroke};
use tokeru_core::{Budget, Entry, InputError, Scene};

const EXAMPLES: [(&str, &str); 5] = [
    ("First grid", "12.4.3.12.4.3.12"),
    ("Easy 6 × 6", "1....5.5.6.....5.25.3.....5.2.4....1"),
    (
        "Easy 9 × 9",
        "....45.76...3..2......8.4.3.6....94....9.2....93....5.2.1.3......6..1...38.46....",
    ),
    (
        "Medium 9 × 9",
        ".5..18...4......51..25..98......5..7.6..3..1.7..9......24..37..97......6...87..2.",
    ),
    (
        "Hard 9 × 9",
        "...9.....16..27.4.....4.1.2..5..4.9..9.712.6..2.8..3..4.6.7.....7.48..16.....6...",
    ),
];

/// The width of the lines between cells.
const HAIRLINE: f32 = 0.025;

/// As much of the givens as can be read, whatever else the record holds.
fn salvage(record: &Record) -> Result<Sudoku, InputError> {
    let grid = record
        .get("grid")
        .and_then(Value::as_str)
        .unwrap_or_default();
    let boxes = format::read_boxes(record).ok().flatten();
    let boxes = boxes
        .or_else(|| Boxes::usual(grid.chars().count().isqrt()).ok())
        .unwrap_or(Boxes::CLASSIC);
    let mut cells = Vec::from_iter(
        grid.chars()
            .take(boxes.cells())
            .map(|sign| digit(boxes, sign).unwrap_or(0)),
    );
    cells.resize(boxes.cells(), 0);
    Sudoku::new(boxes, &cells)
}

fn digit(boxes: Boxes, sign: char) -> Option<u8> {
    (1..=boxes.side() as u8)
        .find(|&digit| char::from(SIGNS[usize::from(digit)]) == sign.to_ascii_uppercase())
}

/// Writes a digit or turns its mark over. The digit 0 erases the cell's digit or, if it has none, its marks.
fn write(
    progress: &mut Progress,
    cell: usize,
    digit: u8,
    is_pencil: bool,
) -> Result<(), &'static str> {
    match (digit, progress.digits[cell]) {
        (0, 0) => progress.marks[cell] = 0,
        (1.., 0) if is_pencil => progress.marks[cell] ^= 1 << (digit - 1),
        (1.., _) if is_pencil => return Err("Pencil marks go in empty cells."),
        _ => progress.digits[cell] = digit,
    }
    Ok(())
}

fn enter(
    sitting: &mut Sitting,
    puzzle: &mut Sudoku,
    cursor: Option<usize>,
    digit: u8,
) -> Result<(), &'static str> {
    let cell = cursor
        .filter(|&cell| cell < puzzle.cells.len())
        .ok_or("First choose a cell.")?;
    if sitting.is_editing {
        if std::mem::replace(&mut puzzle.cells[cell], digit) == digit {
            return Ok(());
        }
    } else if puzzle.cells[cell] != 0 {
        return Err("A given cannot be changed.");
    } else {
        let mut progress = puzzle.progress();
        write(&mut progress, cell, digit, is_pencil(sitting))?;
        puzzle.progress = None;
        puzzle.progress = (progress != puzzle.progress()).then(|| Box::new(progress));
    }
    sitting.store(puzzle);
    Ok(())
}

fn is_pencil(sitting: &Sitting) -> bool {
    sitting.desk.get("pencil") == Some(&Value::Bool(true))
}

/// The grid with lines that suit a screen. Givens are shaded and clashes ringed, so that neither is told by colour alone.
fn scene(puzzle: &Sudoku, progress: &Progress, mut clashes: Vec<usize>) -> Scene {
    let side = puzzle.boxes.side();
    let givens = Vec::from_iter((0..puzzle.cells.len()).filter(|&cell| puzzle.cells[cell] != 0));
    let mut scene = draw::board(
        puzzle,
        &progress.digits,
        &progress.marks,
        &givens,
        Ink::Faint,
    );
    for shape in &mut scene.shapes {
        match *shape {
            Shape::Line {
                ref mut stroke,
                ink: Ink::Main,
                ..
            } => *stroke = Stroke::Solid,
            Shape::Line { from, to, .. } => {
                let corner = (from.0 - HAIRLINE / 2.0, from.1 - HAIRLINE / 2.0);
                let size = (to.0 - from.0 + HAIRLINE, to.1 - from.1 + HAIRLINE);
                *shape = Shape::Swatch {
                    corner,
                    size,
                    rgb: [150; 3],
                    sign: None,
                };
            }
            _ => {}
        }
    }
    clashes.sort_unstable();
    clashes.dedup();
    for cell in clashes {
        scene.add(Shape::Ring {
            at: ((cell % side) as f32 + 0.5, (cell / side) as f32 + 0.5),
            ink: Ink::Alert,
        });
    }
    scene
}

fn buttons(sitting: &Sitting, side: usize) -> Vec<Vec<Button>> {
    let digits = (1..=side as u8).map(|digit| signs(&[digit]));
    let digits = digits
        .map(|sign| Button::new(&sign, &sign, &sign.to_lowercase()))
        .collect();
    // P is a digit of the largest grid.
    let pencil = Button::new("pencil", "Pencil marks", if side < 25 { "p" } else { "z" })
        .on(is_pencil(sitting));
    let others = [Button::new("erase", "Erase", "Backspace")].into_iter();
    vec![
        digits,
        others
            .chain((!sitting.is_editing).then_some(pencil))
            .collect(),
    ]
}

impl Play for Sudoku {
    fn examples() -> Vec<Entry<Self>> {
        let example = |(title, grid): (&str, &str)| {
            let mut entry =
                Entry::new(salvage(&Record::from_iter([("grid".into(), grid.into())])).ok()?);
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.into_iter().filter_map(example).collect()
    }

    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        let puzzle = super::generate::fit(size, None)
            .and_then(|boxes| Self::new(boxes, &vec![0; boxes.cells()]));
        Some(puzzle.map(|puzzle| Entry::new(puzzle).to_record()))
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        let mut puzzle = match sitting.is_editing {
            true => Self {
                progress: None,
                ..sitting.puzzle().or_else(|_| salvage(&sitting.record))?
            },
            false => sitting.puzzle()?,
        };
        // Marks are always written with `progress`, so marks without it are what a restart leaves behind.
        if !sitting.record.contains_key("progress")
            && sitting.record.shift_remove("marks").is_some()
        {
            puzzle.progress = None;
        }
        let entered = match *gesture {
            Gesture::Button { ref id, .. } if id == "pencil" => {
                sitting
                    .desk
                    .insert("pencil".into(), (!is_pencil(sitting)).into());
                Ok(())
            }
            Gesture::Button { ref id, cursor } if id == "erase" => {
                enter(sitting, &mut puzzle, cursor, 0)
            }
            Gesture::Button { ref id, cursor } => {
                let digit = id.parse().ok().and_then(|sign| digit(puzzle.boxes, sign));
                digit.map_or(Ok(()), |digit| enter(sitting, &mut puzzle, cursor, digit))
            }
            Gesture::Tap {
                target,
                is_alternate: true,
            } => enter(sitting, &mut puzzle, Some(target), 0),
            _ => Ok(()),
        };
        let (progress, side) = (puzzle.progress(), puzzle.boxes.side());
        let faults = Vec::from_iter(rules::repeats(puzzle.boxes, &progress.digits));
        let clash = faults
            .first()
            .map(|fault| format!("Clash: {}.", fault.describe(&puzzle, &progress.digits)));
        let pairs = faults.iter().filter_map(|fault| {
            if let Fault::Repeat(_, cells) = fault {
                Some(*cells)
            } else {
                None
            }
        });
        let help = match sitting.is_editing {
            true => "Choose a cell and type its given.",
            false => {
                "Choose a cell and type a digit; each row, column and box holds every digit once."
            }
        };
        Ok(View {
            targets: vec![Targets::cells((0.0, 0.0), side, side)],
            buttons: buttons(sitting, side),
            message: entered
                .err()
                .map(str::to_owned)
                .or(clash)
                .unwrap_or_default(),
            is_finished: !sitting.is_editing && faults.is_empty() && !progress.digits.contains(&0),
            ..View::new(scene(&puzzle, &progress, pairs.flatten().collect()), help)
        })
    }

    /// One digit a step, each time in a cell that has the fewest candidates.
    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let (side, width, height) = (self.boxes.side(), self.boxes.width(), self.boxes.height());
        let houses = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            [
                row,
                side + column,
                2 * side + row / height * height + column / width,
            ]
        };
        let (mut empty, givens): (Vec<_>, Vec<_>) =
            (0..self.cells.len()).partition(|&cell| self.cells[cell] == 0);
        let (mut used, mut steps) = (vec![0u32; 3 * side], Vec::new());
        let place = |used: &mut [u32], cell| {
            houses(cell)
                .into_iter()
                .for_each(|at| used[at] |= 1 << solution[cell])
        };
        givens.into_iter().for_each(|cell| place(&mut used, cell));
        let unseen = |used: &[u32], cell| {
            houses(cell)
                .into_iter()
                .fold(0, |seen, at| seen | used[at])
                .count_zeros()
        };
        while let Some(next) = (0..empty.len()).min_by_key(|&at| unseen(&used, empty[at])) {
            let cell = empty.remove(next);
            place(&mut used, cell);
            steps.push(vec![
                Gesture::tap(cell),
                Gesture::Button {
                    id: signs(&[solution[cell]]),
                    cursor: Some(cell),
                },
            ]);
        }
        steps
    }
}
