//! The board as a scene.

use crate::goal::Target;
use crate::puzzle::letters;
use crate::{Direction, Sliding};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke, centre};
use tokeru_core::{Message, message, words};

/// A longer solution is not printed under its board.
const MOST_LETTERS: usize = 400;

/// The board, with some cells marked and some moves beneath it.
pub(crate) fn board(puzzle: &Sliding, marked: &[usize], ink: Ink, moves: &[Direction]) -> Scene {
    let (columns, rows) = puzzle.size;
    let mut scene = empty(puzzle);
    let tint = |cell: usize, ink| Shape::Tint {
        corner: corner(puzzle, cell),
        size: (1.0, 1.0),
        ink,
    };
    scene.add(tint(puzzle.blank(), Ink::Faint));
    for &cell in marked {
        scene.add(tint(cell, ink));
    }
    let line = |from, to| Shape::Line {
        from,
        to,
        ink: Ink::Faint,
        stroke: Stroke::Solid,
    };
    for y in (0..=rows).map(|row| row as f32) {
        scene.add(line((0.0, y), (columns as f32, y)));
    }
    for x in (0..=columns).map(|column| column as f32) {
        scene.add(line((x, 0.0), (x, rows as f32)));
    }
    label(&mut scene, puzzle);
    state_goal(&mut scene, puzzle);
    if moves.len() > MOST_LETTERS {
        note(&mut scene, words::moves(moves.len()));
    } else {
        for chunk in moves.chunks(5 * columns) {
            note(&mut scene, letters(chunk).into());
        }
    }
    scene
}

/// The board for the hand. Its tiles are plates, which are shaded when they are at home.
pub(crate) fn plates(puzzle: &Sliding, held: Option<usize>) -> Scene {
    let mut scene = empty(puzzle);
    for (cell, &tile) in puzzle.tiles.iter().enumerate() {
        let is_held = held == Some(cell);
        if tile == 0 && !is_held {
            continue;
        }
        let (x, y) = corner(puzzle, cell);
        scene.add(Shape::Panel {
            corner: (x + 0.04, y + 0.02),
            size: (0.92, 0.96),
            ink: if is_held { Ink::Accent } else { Ink::Main },
            shaded: tile != 0 && puzzle.home(tile) == cell,
        });
    }
    label(&mut scene, puzzle);
    scene
}

/// The room for a tile's number.
fn digits(puzzle: &Sliding) -> f32 {
    ((puzzle.tiles.len() - 1).max(10).ilog10() + 1) as f32
}

fn empty(puzzle: &Sliding) -> Scene {
    let mut scene = Scene::new(puzzle.width() as f32, puzzle.height() as f32);
    scene.characters = (digits(puzzle) + 4.0, 2.0);
    scene
}

pub(crate) fn corner(puzzle: &Sliding, cell: usize) -> Point {
    let width = puzzle.width();
    ((cell % width) as f32, (cell / width) as f32)
}

/// Writes the tiles' numbers.
fn label(scene: &mut Scene, puzzle: &Sliding) {
    let size = (1.1 / digits(puzzle)).clamp(0.3, 0.5);
    for (cell, &tile) in puzzle.tiles.iter().enumerate() {
        if tile != 0 {
            scene.add(Shape::Text {
                at: centre(cell / puzzle.width(), cell % puzzle.width()),
                text: tile.to_string().into(),
                size,
                ink: Ink::Main,
            });
        }
    }
}

/// Writes the goal beneath the board, if it is not the usual one.
pub(crate) fn state_goal(scene: &mut Scene, puzzle: &Sliding) {
    if puzzle.target == Target::default() {
        return;
    }
    if let Some(goal) = puzzle.target.phrase() {
        return note(scene, message!("goal-note", goal));
    }
    note(scene, message!("goal-heading"));
    let digits = (puzzle.tiles.len() - 1).to_string().len();
    let number = |&tile: &u16| match tile {
        0 => "_".repeat(digits),
        _ => format!("{tile:digits$}"),
    };
    for row in puzzle.goal_tiles().chunks(puzzle.width()) {
        let numbers = Vec::from_iter(row.iter().map(number));
        note(scene, numbers.join(" ").into());
    }
}

/// Adds a line beneath the scene.
fn note(scene: &mut Scene, text: Message) {
    scene.size.1 += 0.5;
    scene.add(Shape::Note {
        at: (0.0, scene.size.1 - 0.1),
        text,
        size: 0.26,
    });
}
