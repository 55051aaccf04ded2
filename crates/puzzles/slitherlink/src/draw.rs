//! Slitherlink boards as scenes.

use crate::{Cell, Dot, Drawing, Edge, Fault, Mark, Slitherlink, Solution};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};

fn point(dot: Dot) -> Point {
    (dot.column as f32, dot.row as f32)
}

pub(crate) fn centre(cell: Cell) -> Point {
    (cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

/// A picture of a board under construction. Tints go below, and marks above the dots and clues.
pub(crate) struct Picture<'a> {
    puzzle: &'a Slitherlink,
    scene: Scene,
    marks: Vec<Shape>,
}

impl<'a> Picture<'a> {
    pub(crate) fn of(puzzle: &'a Slitherlink) -> Self {
        Self {
            puzzle,
            scene: Scene::new(puzzle.width as f32, puzzle.height as f32),
            marks: Vec::new(),
        }
    }

    pub(crate) fn tint(&mut self, cell: Cell, ink: Ink) {
        self.scene.add(Shape::Tint {
            corner: (cell.column as f32, cell.row as f32),
            size: (1.0, 1.0),
            ink,
        });
    }

    pub(crate) fn line(&mut self, edge: Edge, ink: Ink, stroke: Stroke) {
        let [from, to] = edge.ends().map(point);
        self.marks.push(Shape::Line {
            from,
            to,
            ink,
            stroke,
        });
    }

    /// Draws a mark. In any ink but the main one it also stands out by its shape.
    pub(crate) fn mark(&mut self, edge: Edge, mark: Mark, ink: Ink) {
        let [from, to] = edge.ends().map(point);
        let at = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        match (mark, ink) {
            (Mark::Line, Ink::Main) => self.line(edge, ink, Stroke::Solid),
            (Mark::Line, _) => self.line(edge, ink, Stroke::Heavy),
            (Mark::Cross, Ink::Main) => self.marks.push(Shape::Cross {
                at,
                ink: Ink::Faint,
            }),
            (Mark::Cross, _) => self.marks.push(Shape::Cross { at, ink }),
        }
    }

    pub(crate) fn drawing(&mut self, drawing: &Drawing) {
        drawing
            .marks()
            .for_each(|(edge, mark)| self.mark(edge, mark, Ink::Main));
    }

    /// Small writing in an empty cell.
    pub(crate) fn note(&mut self, cell: Cell, text: String) {
        self.marks.push(Shape::Text {
            at: centre(cell),
            text,
            size: 0.26,
            ink: Ink::Accent,
        });
    }

    pub(crate) fn ring(&mut self, at: Point, ink: Ink) {
        self.marks.push(Shape::Ring { at, ink });
    }

    /// Adds a shape under the dots and clues.
    pub(crate) fn below(&mut self, shape: Shape) {
        self.scene.add(shape);
    }

    /// Adds a shape over them.
    pub(crate) fn above(&mut self, shape: Shape) {
        self.marks.push(shape);
    }

    pub(crate) fn finish(mut self) -> Scene {
        for row in 0..=self.puzzle.height {
            (0..=self.puzzle.width).for_each(|column| {
                self.scene.add(Shape::Dot {
                    at: point(Dot { row, column }),
                })
            });
        }
        for (cell, clue) in self.puzzle.clue_cells() {
            self.scene.add(Shape::Text {
                at: centre(cell),
                text: clue.to_string(),
                size: 0.62,
                ink: Ink::Main,
            });
        }
        self.scene.shapes.append(&mut self.marks);
        self.scene
    }
}

/// The puzzle with its solution, or else with a person's work so far.
pub(crate) fn board(puzzle: &Slitherlink, solution: Option<&Solution>) -> Scene {
    let mut picture = Picture::of(puzzle);
    if let Some(solution) = solution {
        puzzle
            .cells()
            .filter(|&cell| solution.is_inside(cell))
            .for_each(|cell| picture.tint(cell, Ink::Faint));
        picture.drawing(&solution.drawing());
    } else if let Some(progress) = &puzzle.progress {
        picture.drawing(progress);
    }
    picture.finish()
}

/// Two solutions at once: shared lines solid, the first's own heavy, the second's own dashed.
pub(crate) fn difference(puzzle: &Slitherlink, first: &Solution, second: &Solution) -> Scene {
    let mut picture = Picture::of(puzzle);
    let differing = puzzle
        .cells()
        .filter(|&cell| first.is_inside(cell) != second.is_inside(cell));
    differing.for_each(|cell| picture.tint(cell, Ink::Accent));
    let (first, second) = (first.drawing(), second.drawing());
    for edge in first.edges() {
        match (first.is_line(edge), second.is_line(edge)) {
            (true, true) => picture.line(edge, Ink::Main, Stroke::Solid),
            (true, false) => picture.line(edge, Ink::Accent, Stroke::Heavy),
            (false, true) => picture.line(edge, Ink::Alert, Stroke::Dashed),
            (false, false) => {}
        }
    }
    picture.finish()
}

/// An answer with its faults marked.
pub(crate) fn faults(puzzle: &Slitherlink, answer: &Drawing, faults: &[Fault]) -> Scene {
    let mut picture = Picture::of(puzzle);
    picture.drawing(answer);
    for fault in faults {
        match fault {
            Fault::Clue { cell, .. } => picture.ring(centre(*cell), Ink::Alert),
            Fault::Branch(dot) | Fault::LooseEnd(dot) => picture.ring(point(*dot), Ink::Alert),
            Fault::ExtraLoop(edges) => edges
                .iter()
                .for_each(|&edge| picture.mark(edge, Mark::Line, Ink::Alert)),
            Fault::NoLoop => {}
        }
    }
    picture.finish()
}
