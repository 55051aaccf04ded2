//! The board as a scene.

use crate::{Queens, Solution, Square};
use tokeru_core::common::{Cell, Hint};
use tokeru_core::message;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};

/// The largest board with a line between all squares.
const RULED: usize = 24;
/// The largest board whose squares are drawn at all.
pub(crate) const CHEQUERED: usize = 100;
/// The most queens in the picture of a larger board.
const MOST_QUEENS: usize = 20_000;

fn squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |index| (index / n, index % n))
}

/// A point of a square: its corner at an inset of 0, and its centre at 0.5. A board past
/// `CHEQUERED` shrinks to that size.
fn point(n: usize, (row, column): Square, inset: f64) -> Point {
    let scaled = |at: usize| ((at as f64 + inset) * n.min(CHEQUERED) as f64 / n as f64) as f32;
    (scaled(column), scaled(row))
}

fn tint(n: usize, square: Square, ink: Ink) -> Shape {
    Shape::Tint {
        corner: point(n, square, 0.0),
        size: (1.0, 1.0),
        ink,
    }
}

fn ring(n: usize, square: Square, ink: Ink) -> Shape {
    Shape::Ring {
        at: point(n, square, 0.5),
        ink,
    }
}

/// The board without its queens, and with some squares marked.
fn empty_board(n: usize, marked: &[Square], ink: Ink) -> Scene {
    let side = n.min(CHEQUERED) as f32;
    let mut scene = Scene::new(side, side);
    scene.characters = if n <= RULED { (4.0, 2.0) } else { (2.0, 1.0) };
    if n <= CHEQUERED {
        for square in squares(n) {
            if (square.0 + square.1) % 2 == 1 {
                scene.add(tint(n, square, Ink::Faint));
            }
            if n > RULED {
                scene.add(Shape::Square {
                    at: point(n, square, 0.5),
                    side: 0.0,
                    sign: '·',
                    ink: Ink::Faint,
                });
            }
        }
    }
    for &square in marked {
        scene.add(tint(n, square, ink));
    }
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
    scene
}

/// The board with more queens, and with some squares marked.
fn board(
    puzzle: &Queens,
    added: impl ExactSizeIterator<Item = Square>,
    marked: &[Square],
    ink: Ink,
) -> Scene {
    let n = puzzle.n;
    let mut scene = empty_board(n, marked, ink);
    let stride = added
        .len()
        .max(puzzle.placed.len())
        .div_ceil(MOST_QUEENS)
        .max(1);
    let given = puzzle
        .placed
        .iter()
        .step_by(stride)
        .map(|&queen| (queen, '♛'));
    let own = added
        .step_by(stride)
        .filter(|&queen| !puzzle.is_given(queen));
    let own_sign = if puzzle.placed.is_empty() {
        '♛'
    } else {
        '♕'
    };
    for (queen, sign) in given.chain(own.map(|queen| (queen, own_sign))) {
        let at = point(n, queen, 0.5);
        let ink = if marked.contains(&queen) {
            ink
        } else {
            Ink::Main
        };
        scene.add(match n {
            ..=CHEQUERED => Shape::Text {
                at,
                text: sign.into(),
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
        scene.add(Shape::Note {
            at: (0.0, scene.size.1 + 3.0),
            text: message!("some-are-drawn", stride),
            size: 2.0,
        });
        scene.size.1 += 4.0;
    }
    scene
}

/// The board with a person's queens.
pub(crate) fn position(puzzle: &Queens) -> Scene {
    board(puzzle, puzzle.progress.iter().copied(), &[], Ink::Accent)
}

/// The board with some squares ringed, if it is small enough to read.
pub(crate) fn marked<'a>(
    puzzle: &Queens,
    queens: &[Square],
    cells: impl IntoIterator<Item = &'a Cell>,
    ink: Ink,
) -> Option<Scene> {
    if puzzle.n > CHEQUERED {
        return None;
    }
    let marked = Vec::from_iter(
        cells
            .into_iter()
            .map(|cell| (cell.row - 1, cell.column - 1)),
    );
    let mut queens = queens.to_vec();
    queens.retain(|&queen| puzzle.is_on_board(queen));
    let mut scene = board(puzzle, queens.into_iter(), &marked, ink);
    if puzzle.n <= RULED {
        for square in marked {
            scene.add(ring(puzzle.n, square, ink));
        }
    }
    Some(scene)
}

/// Gives a hint its pictures. A step's first marks what it uses, and its second rings the move.
pub(crate) fn illustrated(puzzle: &Queens, mut hint: Hint) -> Hint {
    let queens = &puzzle.progress;
    let Some(stages) = &hint.stages else {
        let scene = marked(puzzle, queens, &hint.at, Ink::Alert);
        return hint.showing(scene);
    };
    hint.glimpse = marked(puzzle, queens, &stages.uses, Ink::Accent);
    let scene = marked(puzzle, queens, &hint.at, Ink::Accent);
    hint.showing(scene)
}

/// The board for the hand, with a ring round each queen under attack, and perhaps a cross on each
/// attacked square.
pub(crate) fn in_play(puzzle: &Queens, shows_attacks: bool) -> Scene {
    let n = puzzle.n;
    let all = puzzle.plus(&puzzle.progress);
    let lines =
        |(row, column): Square| [row, n + column, 2 * n + row + column, 5 * n + row - column];
    let mut counts = vec![0; 6 * n];
    for line in all.placed.iter().copied().flat_map(lines) {
        counts[line] += 1;
    }
    let exceeds =
        |square: Square, most: usize| lines(square).iter().any(|&line| counts[line] > most);
    let clashing = Vec::from_iter(
        all.placed
            .iter()
            .copied()
            .filter(|&queen| exceeds(queen, 1)),
    );
    let mut scene = board(
        puzzle,
        puzzle.progress.iter().copied(),
        &clashing,
        Ink::Alert,
    );
    scene
        .shapes
        .retain(|shape| matches!(shape, Shape::Tint { .. } | Shape::Text { .. }));
    let frame = Shape::Panel {
        corner: (-0.05, -0.07),
        size: (n as f32 + 0.1, n as f32 + 0.14),
        ink: Ink::Main,
        shaded: false,
    };
    scene.shapes.insert(0, frame);
    for &queen in &clashing {
        scene.add(ring(n, queen, Ink::Alert));
    }
    if shows_attacks {
        for square in squares(n).filter(|&square| exceeds(square, 0) && !all.is_given(square)) {
            scene.add(Shape::Cross {
                at: point(n, square, 0.5),
                ink: Ink::Faint,
            });
        }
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
