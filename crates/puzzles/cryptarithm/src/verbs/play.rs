//! Cryptarithms by hand. The targets are the letters and wildcards as they are read, and the desk holds the chosen one.

use crate::draw::{self, Lines};
use crate::expression::{Piece, Sign};
use crate::puzzle::find;
use crate::{Cryptarithm, Solution, rules};
use tokeru_core::play::{Button, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Point, Scene, Shape};
use tokeru_core::{Budget, Entry, InputError};

const HELP: &str = "Tap a letter or an empty box, then give it a digit. Different letters have different digits, and \
                    no word starts with 0.";
/// The most lines on a screen.
const MOST_LINES: usize = 40;

const EXAMPLES: [(&str, &str); 4] = [
    ("TO + GO = OUT", "TO + GO = OUT"),
    ("Missing digits", "?7 * ? = 4?3"),
    ("SEND + MORE = MONEY", "SEND + MORE = MONEY"),
    ("CROSS + ROADS = DANGER", "CROSS + ROADS = DANGER"),
];

/// The corner of each target, with its unknown.
fn boxes(lines: &Lines) -> Vec<(Point, usize)> {
    let mut boxes = Vec::new();
    for (row, (first, pieces)) in lines
        .iter()
        .enumerate()
        .filter_map(|(row, line)| Some((row, line.as_ref()?)))
    {
        for (cell, piece) in (*first..).zip(pieces) {
            if let Piece::Sign(Sign::Unknown(unknown)) = *piece {
                boxes.push(((cell as f32, row as f32), unknown));
            }
        }
    }
    boxes
}

/// The printed puzzle with a plate over each unknown. A plate with a digit keeps its letter in a corner.
fn scene(
    puzzle: &Cryptarithm,
    boxes: &[(Point, usize)],
    chosen: Option<usize>,
    wrong: &[usize],
) -> Scene {
    let mut scene = draw::scene(puzzle, &[], &[], Ink::Main);
    let is_covered = |at: Point| boxes.iter().any(|&((x, y), _)| at == (x + 0.5, y + 0.5));
    scene
        .shapes
        .retain(|shape| !matches!(*shape, Shape::Text { at, .. } if is_covered(at)));
    for shape in &mut scene.shapes {
        if let Shape::Text { size, .. } = shape {
            *size *= 0.75;
        }
    }
    for &((x, y), unknown) in boxes {
        let (digit, is_wrong) = (puzzle.progress[unknown], wrong.contains(&unknown));
        let ink = if chosen == Some(unknown) {
            Ink::Accent
        } else {
            Ink::Faint
        };
        scene.add(Shape::Panel {
            corner: (x + 0.05, y + 0.03),
            size: (0.9, 0.94),
            ink,
            shaded: digit.is_none(),
        });
        if puzzle.is_letter(unknown) {
            let (at, size) = if digit.is_some() {
                ((x + 0.22, y + 0.22), 0.2)
            } else {
                ((x + 0.5, y + 0.5), 0.6)
            };
            scene.add(Shape::Text {
                at,
                text: puzzle.names[unknown].clone(),
                size,
                ink: Ink::Main,
            });
        }
        if let Some(digit) = digit {
            let (size, ink) = (
                if digit > 9 { 0.45 } else { 0.6 },
                if is_wrong { Ink::Alert } else { Ink::Accent },
            );
            scene.add(Shape::Text {
                at: (x + 0.52, y + 0.56),
                text: digit.to_string(),
                size,
                ink,
            });
        }
        if is_wrong {
            scene.add(Shape::Text {
                at: (x + 0.8, y + 0.24),
                text: "!".to_owned(),
                size: 0.28,
                ink: Ink::Alert,
            });
        }
    }
    scene
}

/// Digits above 9 have the keys `a` to `z`.
fn buttons(base: u32) -> Vec<Vec<Button>> {
    let button = |digit: u32| {
        Button::new(
            digit.to_string(),
            digit.to_string(),
            &String::from_iter(char::from_digit(digit, 36)),
        )
    };
    let digits = Vec::from_iter((0..base).map(button));
    let rows = digits
        .chunks(if base > 10 { 6 } else { 5 })
        .map(<[Button]>::to_vec);
    rows.chain([vec![Button::new("erase", "Erase", "Backspace")]])
        .collect()
}

impl Play for Cryptarithm {
    fn examples() -> Vec<Entry<Self>> {
        let example = |&(title, text): &(&str, &str)| {
            let mut entry = Entry::new(Self::new(text, 10).ok()?);
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.iter().filter_map(example).collect()
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        let mut puzzle: Self = sitting.puzzle()?;
        let (lines, _) = draw::lines(&puzzle);
        if lines.len() > MOST_LINES {
            return Err(InputError::too_large(format!(
                "a puzzle for the hand has at most {MOST_LINES} lines"
            )));
        }
        let boxes = boxes(&lines);
        let pointed = match *gesture {
            Gesture::Tap { target, .. }
            | Gesture::Button {
                cursor: Some(target),
                ..
            } => boxes.get(target),
            _ => None,
        };
        let remembered = || find(&puzzle.names, sitting.desk.get("chosen")?.as_str()?);
        let chosen = pointed.map(|found| found.1).or_else(remembered);
        sitting.desk.extend(
            chosen.map(|unknown| ("chosen".to_owned(), puzzle.names[unknown].as_str().into())),
        );
        let entry = match gesture {
            Gesture::Tap {
                is_alternate: true, ..
            } => pointed.map(|_| None),
            Gesture::Button { id, .. } if id == "erase" => Some(None),
            Gesture::Button { id, .. } => id
                .parse()
                .ok()
                .filter(|&digit| u32::from(digit) < puzzle.base)
                .map(Some::<u8>),
            _ => None,
        };
        if let Some((unknown, digit)) = chosen.zip(entry) {
            puzzle.progress[unknown] = digit;
            sitting.store(&puzzle);
        }
        let is_full = puzzle.progress.iter().all(Option::is_some);
        let faults = if is_full {
            rules::faults
        } else {
            rules::clashes
        }(&puzzle, &puzzle.progress);
        let names = faults.iter().flat_map(|fault| &fault.letters);
        let wrong = Vec::from_iter(names.filter_map(|name| find(&puzzle.names, name)));
        let message = match faults.first() {
            _ if entry.is_some() && chosen.is_none() => {
                "Choose a letter or a box first.".to_owned()
            }
            Some(fault) => format!("Wrong: {fault}."),
            None => String::new(),
        };
        Ok(View {
            targets: boxes
                .iter()
                .map(|&(corner, _)| Targets::cells(corner, 1, 1))
                .collect(),
            buttons: buttons(puzzle.base),
            message,
            is_finished: is_full && faults.is_empty(),
            ..View::new(scene(&puzzle, &boxes, chosen, &wrong), HELP)
        })
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let boxes = boxes(&draw::lines(self).0);
        let step = |(unknown, digit): (usize, &u8)| {
            let target = boxes.iter().position(|found| found.1 == unknown)?;
            Some(vec![
                Gesture::tap(target),
                Gesture::Button {
                    id: digit.to_string(),
                    cursor: Some(target),
                },
            ])
        };
        solution
            .digits
            .iter()
            .enumerate()
            .filter_map(step)
            .collect()
    }
}
