//! Slitherlink boards as scenes.

use crate::assist::sketch::{FILLED, PLAIN, Sketch};
use crate::{Analysis, Cell, Dot, Drawing, Edge, Fault, Mark, Slitherlink, Solution, Step};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};

fn point(dot: Dot) -> Point {
    (dot.column as f32, dot.row as f32)
}

fn centre(cell: Cell) -> Point {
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

    fn tint(&mut self, cell: Cell, ink: Ink) {
        self.scene.add(Shape::Tint {
            corner: (cell.column as f32, cell.row as f32),
            size: (1.0, 1.0),
            ink,
        });
    }

    fn line(&mut self, edge: Edge, ink: Ink, stroke: Stroke) {
        let [from, to] = edge.ends().map(point);
        self.marks.push(Shape::Line {
            from,
            to,
            ink,
            stroke,
        });
    }

    /// Draws a mark. In any ink but the main one it also stands out by its shape.
    fn mark(&mut self, edge: Edge, mark: Mark, ink: Ink) {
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
        for (edge, mark) in drawing.marks() {
            self.mark(edge, mark, Ink::Main);
        }
    }

    pub(crate) fn tints(&mut self, cells: impl IntoIterator<Item = Cell>, ink: Ink) {
        for cell in cells {
            self.tint(cell, ink);
        }
    }

    pub(crate) fn solution(&mut self, solution: &Solution) {
        self.tints(
            self.puzzle.cells().filter(|&cell| solution.is_inside(cell)),
            Ink::Faint,
        );
        self.drawing(&solution.drawing());
    }

    /// The forced marks, and the open regions shaded.
    pub(crate) fn analysis(&mut self, analysis: &Analysis) {
        self.tints(analysis.open_regions.concat(), Ink::Accent);
        self.drawing(&analysis.forced);
    }

    /// A step's marks and cells, with the lines of its look-ahead dashed.
    pub(crate) fn step(&mut self, step: &Step) {
        self.tints(step.cells.iter().copied(), Ink::Accent);
        for &(edge, mark) in step.chain.iter().skip(1) {
            if mark == Mark::Line {
                self.line(edge, Ink::Alert, Stroke::Dashed);
            }
        }
        self.highlight(&step.marks, Ink::Accent);
    }

    pub(crate) fn highlight(&mut self, marks: &[(Edge, Mark)], ink: Ink) {
        for &(edge, mark) in marks {
            self.mark(edge, mark, ink);
        }
    }

    /// The digits that fit an empty cell, in small writing. A terminal's cell holds three
    /// characters, so more become a star.
    pub(crate) fn candidates(&mut self, cell: Cell, digits: &str) {
        let text = if digits.len() <= 3 { digits } else { "*" };
        self.marks.push(Shape::Text {
            at: centre(cell),
            text: text.into(),
            size: 0.26,
            ink: Ink::Accent,
        });
    }

    /// Rings clues that conflict.
    pub(crate) fn conflict(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.ring(centre(cell), Ink::Alert);
        }
    }

    /// Shades the cells that a player has marked: as inside with a line, and as outside with a
    /// cross.
    pub(crate) fn shades(&mut self, shades: &[Option<Mark>]) {
        for (mark, ink) in [(Mark::Line, Ink::Accent), (Mark::Cross, Ink::Faint)] {
            let cells = self.puzzle.cells().zip(shades);
            let cells = cells.filter_map(|(cell, &shade)| (shade == Some(mark)).then_some(cell));
            self.tints(cells.clone(), ink);
            // A square or a dash, clear of the clue, tells the two tints apart.
            for (x, y) in cells.map(centre).map(|(x, y)| (x - 0.3, y - 0.3)) {
                self.scene.add(match mark {
                    Mark::Line => Shape::Square {
                        at: (x, y),
                        side: 0.16,
                        sign: '#',
                        ink,
                    },
                    Mark::Cross => Shape::Line {
                        from: (x - 0.05, y),
                        to: (x + 0.07, y),
                        ink,
                        stroke: Stroke::Solid,
                    },
                });
            }
        }
    }

    /// Rings the clue or the dot of a fault, if it has one.
    pub(crate) fn ring_fault(&mut self, fault: &Fault) {
        match *fault {
            Fault::Clue { cell, .. } => self.ring(centre(cell), Ink::Alert),
            Fault::Branch(dot) | Fault::LooseEnd(dot) => self.ring(point(dot), Ink::Alert),
            Fault::ExtraLoop(_) | Fault::NoLoop => {}
        }
    }

    fn ring(&mut self, at: Point, ink: Ink) {
        self.marks.push(Shape::Ring { at, ink });
    }

    /// Finishes a picture of a draft with the boxes of its layout and the proposed changes.
    pub(crate) fn finish_sketch(mut self, sketch: &Sketch) -> Scene {
        for (index, cell) in self.puzzle.cells().enumerate() {
            let at = centre(cell);
            let panel = |ink, shaded| Shape::Panel {
                corner: (at.0 - 0.35, at.1 - 0.37),
                size: (0.7, 0.74),
                ink,
                shaded,
            };
            if sketch.layout[index] != PLAIN {
                self.scene
                    .add(panel(Ink::Faint, sketch.layout[index] == FILLED));
            }
            let proposed = sketch
                .repair
                .as_ref()
                .and_then(|repair| repair.clues[index]);
            let (text, size) = match (self.puzzle.clues[index], proposed) {
                (None, Some(new)) => (format!("+{new}"), 0.36),
                (Some(old), Some(new)) if old != new => (format!("{old}→{new}"), 0.26),
                _ => continue,
            };
            self.marks.push(panel(Ink::Accent, false));
            self.marks.push(Shape::Text {
                at,
                text: text.into(),
                size,
                ink: Ink::Accent,
            });
        }
        self.finish()
    }

    pub(crate) fn finish(mut self) -> Scene {
        for row in 0..=self.puzzle.height {
            for column in 0..=self.puzzle.width {
                self.scene.add(Shape::Dot {
                    at: point(Dot { row, column }),
                });
            }
        }
        for (cell, clue) in self.puzzle.clue_cells() {
            self.scene.add(Shape::Text {
                at: centre(cell),
                text: clue.to_string().into(),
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
        picture.solution(solution);
    } else if let Some(progress) = &puzzle.progress {
        picture.drawing(progress);
    }
    picture.finish()
}

/// A person's work with the cells that a step uses, but not its marks.
pub(crate) fn glimpse(puzzle: &Slitherlink, drawing: &Drawing, step: &Step) -> Scene {
    let mut picture = Picture::of(puzzle);
    picture.drawing(drawing);
    picture.tints(step.cells.iter().copied(), Ink::Accent);
    picture.finish()
}

/// Two solutions at once: shared lines solid, the first's own heavy, the second's own dashed.
pub(crate) fn difference(puzzle: &Slitherlink, first: &Solution, second: &Solution) -> Scene {
    let mut picture = Picture::of(puzzle);
    picture.tints(first.differences(second), Ink::Accent);
    let first = first.drawing();
    let second = second.drawing();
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
        picture.ring_fault(fault);
        if let Fault::ExtraLoop(edges) = fault {
            for &edge in edges {
                picture.mark(edge, Mark::Line, Ink::Alert);
            }
        }
    }
    picture.finish()
}
