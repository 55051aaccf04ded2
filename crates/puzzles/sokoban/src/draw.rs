//! A level as a scene. In a terminal it keeps its usual symbols.

use crate::puzzle::{holds_box, holds_player, is_goal, wrapped};
use crate::{Sokoban, Square};
use tokeru_core::play::Targets;
use tokeru_core::scene::{Ink, Point, Scene, Shape};
use tokeru_core::{Message, words};

/// The most lines of a solution that are printed under its level.
const MOST_LINES: usize = 30;

fn centre((y, x): Square) -> Point {
    (x as f32 + 0.45, y as f32 + 0.45)
}

pub(crate) fn corner((y, x): Square) -> Point {
    (x as f32 - 0.05, y as f32 - 0.05)
}

/// The squares as targets, row by row.
pub(crate) fn targets(level: &Sokoban) -> Targets {
    Targets::cells(corner((0, 0)), level.grid[0].len(), level.grid.len())
}

/// The square that a target stands for.
pub(crate) fn square(level: &Sokoban, target: usize) -> Option<Square> {
    level.squares().nth(target)
}

/// The walls, the boxes, the player and the goals.
pub(crate) fn level(level: &Sokoban) -> Scene {
    let mut scene = Scene::new(level.grid[0].len() as f32, level.grid.len() as f32 - 0.05);
    scene.characters = (2.0, 1.0);
    let holding = |test: fn(u8) -> bool| level.squares().filter(move |&at| test(level.at(at)));
    let square = |at: Square, side: f32, ink: Ink| Shape::Square {
        at: centre(at),
        side,
        sign: level.at(at).into(),
        ink,
    };
    for at in holding(|symbol| symbol == b'#') {
        scene.add(square(at, 1.0, Ink::Faint));
    }
    for at in holding(holds_box) {
        let ink = if is_goal(level.at(at)) {
            Ink::Accent
        } else {
            Ink::Main
        };
        scene.add(square(at, 0.76, ink));
    }
    for at in holding(holds_player) {
        scene.add(Shape::Token {
            at: centre(at),
            sign: level.at(at).into(),
            style: Some(3),
        });
    }
    for at in holding(is_goal) {
        scene.add(square(at, 0.26, Ink::Accent));
    }
    scene
}

/// A level with rings round some squares.
pub(crate) fn marked(position: &Sokoban, squares: &[Square], ink: Ink) -> Scene {
    let mut scene = level(position);
    for &at in squares {
        scene.add(Shape::Ring {
            at: centre(at),
            ink,
        });
    }
    scene
}

/// A level with steps beneath it.
pub(crate) fn with_steps(start: &Sokoban, lurd: &str) -> Scene {
    let mut scene = level(start);
    let lines = wrapped(lurd, 3 * start.grid[0].len());
    let notes = if lines.len() > MOST_LINES {
        vec![words::moves(lurd.len())]
    } else {
        lines.into_iter().map(Message::from).collect()
    };
    for text in notes {
        scene.size.1 += 0.7;
        scene.add(Shape::Note {
            at: (0.0, scene.size.1 - 0.2),
            text,
            size: 0.48,
        });
    }
    scene
}

/// A level on a chequered floor, which shows the editor's empty squares.
pub(crate) fn chequered(sketch: &Sokoban) -> Scene {
    let is_dark = |&(y, x): &Square| (x + y) % 2 == 1 && sketch.at((y, x)) != b'#';
    let tint = |at: Square| Shape::Tint {
        corner: corner(at),
        size: (1.0, 1.0),
        ink: Ink::Faint,
    };
    let mut scene = level(sketch);
    scene
        .shapes
        .splice(..0, sketch.squares().filter(is_dark).map(tint));
    scene
}
