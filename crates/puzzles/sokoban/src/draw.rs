//! A level as a scene. In a terminal it keeps its usual symbols.

use crate::puzzle::{holds_box, is_goal};
use crate::{Sokoban, Square};
use tokeru_core::scene::{Ink, Scene, Shape};

/// The most lines of a solution that are printed under its level.
const MOST_LINES: usize = 30;

/// The level, with rings round some squares and some steps beneath it.
pub(crate) fn level(level: &Sokoban, marked: &[Square], ring: Ink, lurd: &str) -> Scene {
    let (width, centre) = (level.grid[0].len(), |(y, x): Square| {
        (x as f32 + 0.45, y as f32 + 0.45)
    });
    let mut scene = Scene {
        characters: (2.0, 1.0),
        ..Scene::new(width as f32, level.grid.len() as f32 - 0.05)
    };
    let holding = |test: fn(u8) -> bool| {
        level
            .squares()
            .map(|at| (centre(at), level.at(at)))
            .filter(move |&(_, symbol)| test(symbol))
    };
    let square = |side: f32, ink: Ink| {
        move |(at, symbol): (_, u8)| Shape::Square {
            at,
            side,
            sign: symbol.into(),
            ink,
        }
    };
    scene
        .shapes
        .extend(holding(|symbol| symbol == b'#').map(square(1.0, Ink::Faint)));
    scene.shapes.extend(holding(holds_box).map(|(at, symbol)| {
        square(
            0.76,
            if is_goal(symbol) {
                Ink::Accent
            } else {
                Ink::Main
            },
        )((at, symbol))
    }));
    scene.shapes.extend(
        holding(|symbol| b"@+".contains(&symbol)).map(|(at, symbol)| Shape::Token {
            at,
            sign: symbol.into(),
            style: Some(3),
        }),
    );
    scene
        .shapes
        .extend(holding(is_goal).map(square(0.26, Ink::Accent)));
    scene.shapes.extend(marked.iter().map(|&at| Shape::Ring {
        at: centre(at),
        ink: ring,
    }));
    let lines: Vec<String> = lurd
        .as_bytes()
        .chunks(3 * width)
        .map(|line| String::from_utf8_lossy(line).into_owned())
        .collect();
    for text in if lines.len() > MOST_LINES {
        vec![format!("{} moves", lurd.len())]
    } else {
        lines
    } {
        scene.size.1 += 0.7;
        scene.add(Shape::Note {
            at: (0.0, scene.size.1 - 0.2),
            text,
            size: 0.48,
        });
    }
    scene
}
