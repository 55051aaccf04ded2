//! The board as a scene.

use crate::puzzle::letters;
use crate::{Direction, Sliding};
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};

/// A longer solution is not printed under its board.
const MOST_LETTERS: usize = 400;

/// The board, with some cells marked and some moves beneath it.
pub(crate) fn board(puzzle: &Sliding, marked: &[usize], ink: Ink, moves: &[Direction]) -> Scene {
    let ((columns, rows), digits) = (
        puzzle.size,
        (puzzle.tiles.len() - 1).max(10).ilog10() as usize + 1,
    );
    let (width, height) = (columns as f32, rows as f32);
    let mut scene = Scene {
        characters: (digits as f32 + 4.0, 2.0),
        ..Scene::new(width, height)
    };
    let corner = |cell: usize| ((cell % columns) as f32, (cell / columns) as f32);
    scene.add(Shape::Tint {
        corner: corner(puzzle.blank()),
        size: (1.0, 1.0),
        ink: Ink::Faint,
    });
    scene.shapes.extend(marked.iter().map(|&cell| Shape::Tint {
        corner: corner(cell),
        size: (1.0, 1.0),
        ink,
    }));
    let line = |from, to| Shape::Line {
        from,
        to,
        ink: Ink::Faint,
        stroke: Stroke::Solid,
    };
    scene
        .shapes
        .extend((0..=rows).map(|row| line((0.0, row as f32), (width, row as f32))));
    scene
        .shapes
        .extend((0..=columns).map(|column| line((column as f32, 0.0), (column as f32, height))));
    for (cell, tile) in puzzle
        .tiles
        .iter()
        .enumerate()
        .filter(|(_, tile)| **tile != 0)
    {
        let at = (corner(cell).0 + 0.5, corner(cell).1 + 0.5);
        scene.add(Shape::Text {
            at,
            text: tile.to_string(),
            size: (1.1 / digits as f32).clamp(0.3, 0.5),
            ink: Ink::Main,
        });
    }
    let goal =
        (puzzle.layout != Default::default()).then(|| format!("goal: {}", puzzle.layout.name()));
    let printed = if moves.len() > MOST_LETTERS {
        vec![format!("{} moves", moves.len())]
    } else {
        moves.chunks(5 * columns).map(letters).collect()
    };
    for text in goal.into_iter().chain(printed) {
        scene.size.1 += 0.5;
        scene.add(Shape::Note {
            at: (0.0, scene.size.1 - 0.1),
            text,
            size: 0.26,
        });
    }
    scene
}
