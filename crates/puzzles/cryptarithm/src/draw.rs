//! The puzzle as a scene.

use crate::expression::{Piece, Sign};
use crate::layout::{LINE, Layout, Slot};
use crate::rules::Breach;
use crate::{Cryptarithm, Fault, Step};
use tokeru_core::Scene;
use tokeru_core::scene::{Ink, Point, Shape, Stroke};

/// A piece as it is printed. Digits above 9 are written in decimal, where they cannot be taken for
/// letters.
fn printed(puzzle: &Cryptarithm, piece: Piece, digits: &[Option<u8>]) -> String {
    match piece {
        Piece::Operator('*') => "×".to_owned(),
        Piece::Operator('/') => "÷".to_owned(),
        Piece::Operator('-') => "−".to_owned(),
        Piece::Operator(sign) => sign.to_string(),
        Piece::Sign(Sign::Digit(digit)) => digit.to_string(),
        Piece::Sign(Sign::Unknown(unknown)) => match digits[unknown] {
            Some(digit) => digit.to_string(),
            None if puzzle.is_letter(unknown) => puzzle.names[unknown].clone(),
            None => "□".to_owned(),
        },
    }
}

fn add_text(scene: &mut Scene, at: Point, text: &str, size: f32, ink: Ink) {
    let text = text.into();
    scene.add(Shape::Text {
        at,
        text,
        size,
        ink,
    });
}

/// Draws the letters, and beside or below them a copy for each of `fillings` that has a digit. The
/// `marked` unknowns have the `ink`.
pub(crate) fn scene(
    puzzle: &Cryptarithm,
    fillings: &[&[Option<u8>]],
    marked: &[usize],
    ink: Ink,
) -> Scene {
    let layout = Layout::of(puzzle);
    let width = layout.width() as f32;
    let height = layout.lines.len() as f32;
    let blank = vec![None; puzzle.names.len()];
    let mut copies = vec![blank.as_slice()];
    copies.extend(fillings.iter().filter(|&&digits| digits != blank));
    let is_beside = layout.is_stack && (layout.width() + 2) * copies.len() <= LINE + 2;
    let corner = |copy: usize| {
        if is_beside {
            (copy as f32 * (width + 2.0), 0.0)
        } else {
            (0.0, copy as f32 * (height + 1.0))
        }
    };
    let (last_x, last_y) = corner(copies.len() - 1);
    let mut scene = Scene::new(last_x + width, last_y + height);
    scene.characters = (if puzzle.base > 10 { 4.0 } else { 2.0 }, 1.0);
    for (copy, digits) in copies.into_iter().enumerate() {
        let (x, top) = corner(copy);
        for (row, line) in layout.lines.iter().enumerate() {
            let y = top + row as f32 + 0.5;
            let Some(line) = line else {
                scene.add(Shape::Line {
                    from: (x, y),
                    to: (x + width, y),
                    ink: Ink::Main,
                    stroke: Stroke::Solid,
                });
                continue;
            };
            for (cell, piece) in line.cells() {
                let ink = match piece {
                    Piece::Operator(' ') => continue,
                    Piece::Sign(Sign::Unknown(unknown)) if marked.contains(&unknown) => ink,
                    _ => Ink::Main,
                };
                let text = printed(puzzle, piece, digits);
                let is_wide = text.len() == 2 && text.is_ascii();
                let size = if is_wide { 0.6 } else { 0.8 };
                add_text(&mut scene, (x + cell as f32 + 0.5, y), &text, size, ink);
            }
        }
    }
    scene
}

/// An answer, with the unknowns of its faults marked.
pub(crate) fn faults(puzzle: &Cryptarithm, digits: &[Option<u8>], faults: &[Fault]) -> Scene {
    let marked = faults.iter().flat_map(|fault| &fault.breach.unknowns);
    scene(
        puzzle,
        &[digits],
        &Vec::from_iter(marked.copied()),
        Ink::Alert,
    )
}

/// A person's work, with the unknowns that a step uses marked.
pub(crate) fn before_step(puzzle: &Cryptarithm, step: &Step) -> Scene {
    scene(puzzle, &[&puzzle.progress], &step.lesson.uses, Ink::Accent)
}

/// A person's work, with the digit of a step added and marked.
pub(crate) fn after_step(puzzle: &Cryptarithm, step: &Step) -> Scene {
    let mut digits = puzzle.progress.clone();
    digits[step.unknown] = Some(step.digit);
    scene(puzzle, &[&digits], &[step.unknown], Ink::Accent)
}

/// The printed puzzle with a plate over each unknown. A plate with a digit keeps its letter in a
/// corner.
pub(crate) fn on_screen(
    puzzle: &Cryptarithm,
    slots: &[Slot],
    chosen: Option<usize>,
    breaches: &[Breach],
) -> Scene {
    let mut scene = scene(puzzle, &[], &[], Ink::Main);
    let is_covered = |(x, y): Point| slots.iter().any(|slot| slot.corner == (x - 0.5, y - 0.5));
    scene
        .shapes
        .retain(|shape| !matches!(*shape, Shape::Text { at, .. } if is_covered(at)));
    for shape in &mut scene.shapes {
        if let Shape::Text { size, .. } = shape {
            *size *= 0.75;
        }
    }
    for &Slot { corner, unknown } in slots {
        let (x, y) = corner;
        let digit = puzzle.progress[unknown];
        let is_chosen = chosen == Some(unknown);
        let is_wrong = breaches.iter().any(|each| each.unknowns.contains(&unknown));
        scene.add(Shape::Panel {
            corner: (x + 0.05, y + 0.03),
            size: (0.9, 0.94),
            ink: if is_chosen { Ink::Accent } else { Ink::Faint },
            shaded: digit.is_none(),
        });
        if puzzle.is_letter(unknown) {
            let name = &puzzle.names[unknown];
            match digit {
                Some(_) => add_text(&mut scene, (x + 0.22, y + 0.22), name, 0.2, Ink::Main),
                None => add_text(&mut scene, (x + 0.5, y + 0.5), name, 0.6, Ink::Main),
            }
        }
        if let Some(digit) = digit {
            let size = if digit > 9 { 0.45 } else { 0.6 };
            let ink = if is_wrong { Ink::Alert } else { Ink::Accent };
            add_text(
                &mut scene,
                (x + 0.52, y + 0.56),
                &digit.to_string(),
                size,
                ink,
            );
        }
        if is_wrong {
            add_text(&mut scene, (x + 0.8, y + 0.24), "!", 0.28, Ink::Alert);
        }
    }
    scene
}
