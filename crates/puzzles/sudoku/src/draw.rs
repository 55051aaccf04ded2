//! The grid as a scene.

use crate::Sudoku;
use crate::puzzle::SIGNS;
use tokeru_core::Scene;
use tokeru_core::scene::{Ink, Shape, Stroke};

/// Draws `digits`, and in empty cells the pencil `marks`, which may be an empty list. `marked` cells are tinted in `ink`.
pub(crate) fn board(
    puzzle: &Sudoku,
    digits: &[u8],
    marks: &[u32],
    marked: &[usize],
    ink: Ink,
) -> Scene {
    let (side, width, height) = (
        puzzle.boxes.side(),
        puzzle.boxes.width(),
        puzzle.boxes.height(),
    );
    let corner = |cell: usize| ((cell % side) as f32, (cell / side) as f32);
    let sign = |digit: usize| char::from(SIGNS[digit]).to_string();
    let mut scene = Scene::new(side as f32, side as f32);
    for &cell in marked {
        scene.add(Shape::Tint {
            corner: corner(cell),
            size: (1.0, 1.0),
            ink,
        });
    }
    // Heavy lines come last, so that they cover the light ones.
    for stroke in [Stroke::Solid, Stroke::Heavy] {
        let is_heavy = stroke == Stroke::Heavy;
        let ink = if is_heavy { Ink::Main } else { Ink::Faint };
        for line in 0..=side {
            let (at, end) = (line as f32, side as f32);
            if line.is_multiple_of(height) == is_heavy {
                scene.add(Shape::Line {
                    from: (0.0, at),
                    to: (end, at),
                    ink,
                    stroke,
                });
            }
            if line.is_multiple_of(width) == is_heavy {
                scene.add(Shape::Line {
                    from: (at, 0.0),
                    to: (at, end),
                    ink,
                    stroke,
                });
            }
        }
    }
    let (columns, rows) = ((width + 1) as f32, (height + 1) as f32);
    for (cell, &digit) in digits.iter().enumerate() {
        let (x, y) = corner(cell);
        if digit != 0 {
            let ink = if puzzle.cells[cell] == digit {
                Ink::Main
            } else {
                Ink::Accent
            };
            scene.add(Shape::Text {
                at: (x + 0.5, y + 0.5),
                text: sign(digit.into()),
                size: 0.62,
                ink,
            });
            continue;
        }
        for mark in
            (0..side).filter(|mark| marks.get(cell).is_some_and(|marks| marks >> mark & 1 == 1))
        {
            let at = (
                x + (mark % width + 1) as f32 / columns,
                y + (mark / width + 1) as f32 / rows,
            );
            scene.add(Shape::Text {
                at,
                text: sign(mark + 1),
                size: 0.98 / columns.max(rows).max(4.0),
                ink: Ink::Main,
            });
            scene.characters = (2.0 * columns, rows);
        }
    }
    scene
}
