//! How large a board must be printed to be read and written in.

use super::Design;
use crate::paper::MM;
use tokeru_core::scene::{Scene, Shape};
use tokeru_core::{Message, message};

/// The side of a cell and the size of a clue, in points.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    cell: f32,
    clue: f32,
}

impl Sizes {
    const fn new(cell_in_mm: f32, clue: f32) -> Self {
        Self {
            cell: cell_in_mm * MM,
            clue,
        }
    }

    fn max(self, other: Self) -> Self {
        Self {
            cell: self.cell.max(other.cell),
            clue: self.clue.max(other.clue),
        }
    }

    /// The scale that gives these sizes to a scene whose clues are `clue` units large.
    pub(super) fn scale(self, clue: Option<f32>) -> f32 {
        self.cell.max(clue.map_or(0.0, |clue| self.clue / clue))
    }

    /// What is too small at a scale, if anything is.
    pub(super) fn shortfall(self, clue: Option<f32>, scale: f32) -> Option<Message> {
        let tenths = |length: f32| format!("{:.1}", (10.0 * length + 1e-3).floor() / 10.0);
        match clue.map(|clue| clue * scale) {
            Some(size) if size < self.clue => {
                let least = tenths(self.clue);
                Some(message!("clues-too-small", size = tenths(size), least))
            }
            _ if scale < self.cell => {
                let least = tenths(self.cell / MM);
                Some(message!(
                    "cells-too-small",
                    size = tenths(scale / MM),
                    least
                ))
            }
            _ => None,
        }
    }
}

pub(super) const LEAST_PUZZLE: Sizes = Sizes::new(3.0, 6.0);
const GOOD_PUZZLE: Sizes = Sizes::new(7.0, 7.5);
const LEAST_LARGE_PUZZLE: Sizes = Sizes::new(6.0, 14.0);
const GOOD_LARGE_PUZZLE: Sizes = Sizes::new(11.0, 18.0);
const LEAST_SOLUTION: Sizes = Sizes::new(1.5, 4.0);
const GOOD_SOLUTION: Sizes = Sizes::new(2.8, 4.8);
const GOOD_LARGE_SOLUTION: Sizes = Sizes::new(5.0, 11.0);
const GOOD_EXAMPLE: Sizes = Sizes::new(3.5, 6.5);

/// What a book asks of its boards.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// Boards share a page or a row only if they keep these sizes.
    pub shared: Sizes,
    /// A board that falls below these sizes even alone cannot be printed.
    pub least: Sizes,
}

impl Demand {
    pub(super) fn of_puzzles(design: &Design, per_page: Option<usize>) -> Self {
        let (usual, good) = if design.large_print {
            (LEAST_LARGE_PUZZLE, GOOD_LARGE_PUZZLE)
        } else {
            (LEAST_PUZZLE, GOOD_PUZZLE)
        };
        let least = Sizes {
            cell: design.least_cell.map_or(usual.cell, |length| length.0),
            clue: design.least_clue.map_or(usual.clue, |length| length.0),
        };
        let shared = per_page.map_or(good.max(least), |_| least);
        Self { shared, least }
    }

    pub(super) fn of_solutions(design: &Design) -> Self {
        let shared = if design.large_print {
            GOOD_LARGE_SOLUTION
        } else {
            GOOD_SOLUTION
        };
        // Whoever allows small puzzles allows their solutions too.
        let puzzles = Self::of_puzzles(design, None).least;
        let least = Sizes {
            cell: LEAST_SOLUTION.cell.min(puzzles.cell),
            clue: LEAST_SOLUTION.clue.min(puzzles.clue),
        };
        Self { shared, least }
    }

    pub(super) fn of_examples(design: &Design) -> Self {
        let solutions = Self::of_solutions(design);
        let shared = solutions.shared.max(GOOD_EXAMPLE);
        Self {
            shared,
            ..solutions
        }
    }
}

/// The sizes of the texts in a scene, in its own units.
pub(super) fn text_sizes(scene: &Scene) -> impl Iterator<Item = f32> {
    scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { size, text, .. } | Shape::Note { size, text, .. } => {
            (!text.is_empty()).then_some(*size)
        }
        Shape::Label { size, .. } => Some(*size),
        _ => None,
    })
}
