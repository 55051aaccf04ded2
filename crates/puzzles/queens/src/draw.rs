//! The board as a scene.

use crate::{Queens, Solution, Square};
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};

/// The largest board with a line between all squares, and the largest whose squares are drawn at all.
pub(crate) const RULED: usize = 24;
pub(crate) const CHEQUERED: usize = 100;
/// The most queens in the picture of a larger board.
const MOST_QUEENS: usize = 20_000;

/// The board with more queens, and with some squares marked.
pub(crate) fn board(
    puzzle: &Queens,
    added: impl ExactSizeIterator<Item = Square>,
    marked: &[Square],
    ink: Ink,
) -> Scene {
    let (n, side) = (puzzle.n, puzzle.n.min(CHEQUERED) as f32);
    let mut scene = Scene {
        characters: if n <= RULED { (4.0, 2.0) } else { (2.0, 1.0) },
        ..Scene::new(side, side)
    };
    let point = |(row, column): Square, inset: f64| {
        let scaled = |at: usize| ((at as f64 + inset) * f64::from(side) / n as f64) as f32;
        (scaled(column), scaled(row))
    };
    for square in (0..if n <= CHEQUERED { n * n } else { 0 }).map(|index| (index / n, index % n)) {
        if (square.0 + square.1) % 2 == 1 {
            scene.add(Shape::Tint {
                corner: point(square, 0.0),
                size: (1.0, 1.0),
                ink: Ink::Faint,
            });
        }
        scene.shapes.extend((n > RULED).then(|| Shape::Square {
            at: point(square, 0.5),
            side: 0.0,
            sign: '·',
            ink: Ink::Faint,
        }));
    }
    scene
        .shapes
        .extend(marked.iter().map(|&square| Shape::Tint {
            corner: point(square, 0.0),
            size: (1.0, 1.0),
            ink,
        }));
    let rules = if n <= RULED {
        Vec::from_iter(0..=n)
    } else if n > CHEQUERED {
        vec![0, CHEQUERED]
    } else {
        Vec::new()
    };
    for at in rules.into_iter().map(|at| at as f32) {
        for (from, to) in [((0.0, at), (side, at)), ((at, 0.0), (at, side))] {
            scene.add(Shape::Line {
                from,
                to,
                ink: Ink::Faint,
                stroke: Stroke::Solid,
            });
        }
    }
    let stride = added
        .len()
        .max(puzzle.placed.len())
        .div_ceil(MOST_QUEENS)
        .max(1);
    let own = added
        .step_by(stride)
        .filter(|queen| puzzle.placed.binary_search(queen).is_err());
    let given = puzzle
        .placed
        .iter()
        .step_by(stride)
        .map(|&queen| (queen, '♛'));
    for (queen, sign) in given.chain(own.map(|queen| {
        (
            queen,
            if puzzle.placed.is_empty() {
                '♛'
            } else {
                '♕'
            },
        )
    })) {
        let (at, ink) = (
            point(queen, 0.5),
            if marked.contains(&queen) {
                ink
            } else {
                Ink::Main
            },
        );
        scene.add(match n {
            ..=CHEQUERED => Shape::Text {
                at,
                text: sign.to_string(),
                size: 0.85,
                ink,
            },
            _ => Shape::Square {
                at,
                side: 0.3,
                sign,
                ink,
            },
        });
    }
    if stride > 1 {
        scene.size.1 += 4.0;
        scene.add(Shape::Note {
            at: (0.0, side + 3.0),
            text: format!("one queen in {stride} is drawn"),
            size: 2.0,
        });
    }
    scene
}

/// The board with a solution, marked where `other` differs.
pub(crate) fn solved(puzzle: &Queens, solution: &Solution, other: Option<&Solution>) -> Scene {
    let others = other.into_iter().flat_map(Solution::squares);
    let differing =
        Vec::from_iter(others.filter(|&(row, column)| solution[row] as usize != column));
    board(puzzle, solution.squares(), &differing, Ink::Accent)
}
