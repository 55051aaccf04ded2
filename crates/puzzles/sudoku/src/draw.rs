//! The grid as a scene.

use crate::grade::Step;
use crate::grade::board::bits;
use crate::puzzle::{Boxes, Progress, Sudoku, in_order, sign};
use tokeru_core::Scene;
use tokeru_core::scene::{Ink, Point, Shape, Stroke, centre};

/// The width of the lines between cells on a screen.
const HAIRLINE: f32 = 0.025;

fn corner(boxes: Boxes, cell: usize) -> Point {
    ((cell % boxes.side()) as f32, (cell / boxes.side()) as f32)
}

fn add_lines(scene: &mut Scene, boxes: Boxes) {
    let end = boxes.side() as f32;
    // Heavy lines come last, so that they cover the light ones.
    for (stroke, ink) in [(Stroke::Solid, Ink::Faint), (Stroke::Heavy, Ink::Main)] {
        let is_heavy = stroke == Stroke::Heavy;
        let mut add = |from, to| {
            scene.add(Shape::Line {
                from,
                to,
                ink,
                stroke,
            })
        };
        for line in 0..=boxes.side() {
            let at = line as f32;
            if line.is_multiple_of(boxes.height()) == is_heavy {
                add((0.0, at), (end, at));
            }
            if line.is_multiple_of(boxes.width()) == is_heavy {
                add((at, 0.0), (at, end));
            }
        }
    }
}

/// A cell's pencil marks stand as the cells of a box do.
fn add_marks(scene: &mut Scene, boxes: Boxes, cell: usize, marks: u32) {
    let (x, y) = corner(boxes, cell);
    let columns = (boxes.width() + 1) as f32;
    let rows = (boxes.height() + 1) as f32;
    for mark in bits(marks) {
        let column = (mark % boxes.width() + 1) as f32;
        let row = (mark / boxes.width() + 1) as f32;
        scene.add(Shape::Text {
            at: (x + column / columns, y + row / rows),
            text: sign(mark as u8 + 1).into(),
            size: 0.98 / columns.max(rows).max(4.0),
            ink: Ink::Main,
        });
        scene.characters = (2.0 * columns, rows);
    }
}

fn add_ring(scene: &mut Scene, boxes: Boxes, cell: usize, ink: Ink) {
    let at = centre(cell / boxes.side(), cell % boxes.side());
    scene.add(Shape::Ring { at, ink });
}

/// Draws `digits`, and in empty cells the pencil `marks`, which may be an empty list, or else the
/// puzzle's own candidates. The `marked` cells are tinted in `ink`.
pub(crate) fn board(
    puzzle: &Sudoku,
    digits: &[u8],
    marks: &[u32],
    marked: &[usize],
    ink: Ink,
) -> Scene {
    let boxes = puzzle.boxes;
    let mut scene = Scene::new(boxes.side() as f32, boxes.side() as f32);
    for &cell in marked {
        scene.add(Shape::Tint {
            corner: corner(boxes, cell),
            size: (1.0, 1.0),
            ink,
        });
    }
    add_lines(&mut scene, boxes);
    for (cell, &digit) in digits.iter().enumerate() {
        if digit != 0 {
            let is_given = puzzle.cells[cell] == digit;
            scene.add(Shape::Text {
                at: centre(cell / boxes.side(), cell % boxes.side()),
                text: sign(digit).into(),
                size: 0.62,
                ink: if is_given { Ink::Main } else { Ink::Accent },
            });
        } else if let Some(&marks) = marks.get(cell).filter(|&&marks| marks != 0) {
            add_marks(&mut scene, boxes, cell, marks);
        } else if puzzle.allowed(cell) != boxes.all_digits() {
            add_marks(&mut scene, boxes, cell, puzzle.allowed(cell));
        }
    }
    scene
}

/// A person's work, with the `marked` cells tinted in `ink`.
pub(crate) fn progress(puzzle: &Sudoku, marked: &[usize], ink: Ink) -> Scene {
    let Progress { digits, marks } = puzzle.progress();
    board(puzzle, &digits, &marks, marked, ink)
}

/// A person's work, with the candidates of the cells in which some steps reason about them. Those
/// cannot be followed without seeing them, and partial marks would mislead.
fn with_candidates(puzzle: &Sudoku, steps: &[Step], shows_losers: bool) -> Progress {
    let mut progress = puzzle.progress();
    let candidates = puzzle.hint_board(steps[0].rests_on_marks).marks;
    for step in steps.iter().filter(|step| !step.eliminations.is_empty()) {
        let losers = step.eliminations.iter().map(|gone| &gone.cell);
        for &cell in step.cells.iter().chain(losers.filter(|_| shows_losers)) {
            progress.marks[cell] = candidates[cell];
        }
    }
    progress
}

/// A person's work, with what a step uses tinted.
pub(crate) fn before_step(puzzle: &Sudoku, step: &Step) -> Scene {
    let Progress { digits, marks } = with_candidates(puzzle, std::slice::from_ref(step), false);
    board(puzzle, &digits, &marks, &step.uses(), Ink::Accent)
}

/// A person's work after some steps. What the first step uses is tinted, new digits are ringed, and
/// the cells that lose candidates have a tint of their own.
pub(crate) fn after_steps(puzzle: &Sudoku, steps: &[Step]) -> Scene {
    let Progress { mut digits, marks } = with_candidates(puzzle, steps, true);
    let mut placed = Vec::new();
    for new in steps.iter().flat_map(|step| &step.placements) {
        digits[new.cell] = new.digit;
        placed.push(new.cell);
    }
    let gone = steps.iter().flat_map(|step| &step.eliminations);
    let losers = in_order(gone.map(|gone| gone.cell));
    let mut tinted = in_order([steps[0].uses(), placed.clone()].concat());
    tinted.retain(|cell| !losers.contains(cell));
    let mut scene = board(puzzle, &digits, &marks, &tinted, Ink::Accent);
    let tints = losers.into_iter().map(|cell| Shape::Tint {
        corner: corner(puzzle.boxes, cell),
        size: (1.0, 1.0),
        ink: Ink::Alert,
    });
    scene.shapes.splice(..0, tints);
    for cell in placed {
        add_ring(&mut scene, puzzle.boxes, cell, Ink::Accent);
    }
    scene
}

/// A person's work with lines that suit a screen. Givens are shaded and clashes ringed, so that
/// neither is told by colour alone.
pub(crate) fn on_screen(puzzle: &Sudoku, mut clashes: Vec<usize>) -> Scene {
    let givens = Vec::from_iter((0..puzzle.cells.len()).filter(|&cell| puzzle.cells[cell] != 0));
    let mut scene = progress(puzzle, &givens, Ink::Faint);
    for shape in &mut scene.shapes {
        let Shape::Line {
            from,
            to,
            ink,
            stroke,
        } = shape
        else {
            continue;
        };
        if *ink == Ink::Main {
            *stroke = Stroke::Solid;
        } else {
            *shape = Shape::Swatch {
                corner: (from.0 - HAIRLINE / 2.0, from.1 - HAIRLINE / 2.0),
                size: (to.0 - from.0 + HAIRLINE, to.1 - from.1 + HAIRLINE),
                rgb: [150; 3],
                sign: None,
            };
        }
    }
    clashes.sort_unstable();
    clashes.dedup();
    for cell in clashes {
        add_ring(&mut scene, puzzle.boxes, cell, Ink::Alert);
    }
    scene
}
