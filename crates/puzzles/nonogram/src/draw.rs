//! The puzzle as a scene: row clues to the left, column clues above, and a key to the colours
//! below.

use crate::palette::WHITE;
use crate::{Cell, Line, Nonogram, Run, Solution};
use tokeru_core::play::Targets;
use tokeru_core::scene::{Ink, Point, Scene, Shape};

/// A heavier line follows so many cells.
const BLOCK: usize = 5;
/// The width of an entry in the key.
const KEY_WIDTH: usize = 2;

/// A scene in the making.
pub(crate) struct Board<'a> {
    puzzle: &'a Nonogram,
    scene: Scene,
    /// The grid's top left corner.
    origin: Point,
    /// The distance between two runs of a row's clue, and of a column's.
    pitch: Point,
}

impl<'a> Board<'a> {
    /// The puzzle with a person's marks, if there are any.
    pub(crate) fn marked(puzzle: &'a Nonogram, marks: Option<&[Option<u8>]>) -> Self {
        let mut board = Self::new(puzzle, None, |index| marks.and_then(|marks| marks[index]));
        for (index, _) in marks
            .into_iter()
            .flatten()
            .enumerate()
            .filter(|(_, mark)| **mark == Some(0))
        {
            board.scene.add(Shape::Cross {
                at: board.point(puzzle.cell(index), 0.5),
                ink: Ink::Faint,
            });
        }
        board
    }

    pub(crate) fn solved(puzzle: &'a Nonogram, solution: &Solution) -> Self {
        Self::new(puzzle, None, |index| Some(solution.cells[index]))
    }

    /// A picture in the editor. Its clues are squeezed into a fixed room and it has no key, so that
    /// it keeps its size.
    pub(crate) fn drafted(puzzle: &'a Nonogram, picture: &Solution) -> Self {
        let room = |side: usize| side.div_ceil(2).min(4 + side / 5) as f32;
        Self::new(
            puzzle,
            Some((room(puzzle.width()), room(puzzle.height()))),
            |index| Some(picture.cells[index]),
        )
    }

    fn new(
        puzzle: &'a Nonogram,
        room: Option<Point>,
        colour_at: impl Fn(usize) -> Option<u8>,
    ) -> Self {
        let depth = |clues: &[Vec<Run>]| clues.iter().map(Vec::len).fold(1, usize::max) as f32;
        let depths = (depth(&puzzle.rows), depth(&puzzle.columns));
        let origin = room.unwrap_or(depths);
        let pitch = (
            (origin.0 / depths.0).min(1.0),
            (origin.1 / depths.1).min(1.0),
        );
        let runs = puzzle.rows.iter().chain(&puzzle.columns).flatten();
        let widest = runs
            .map(|&run| puzzle.run_text(run).len())
            .fold(2, usize::max);
        let mut scene = Scene::new(
            origin.0 + puzzle.width() as f32,
            origin.1 + puzzle.height() as f32,
        );
        scene.characters = (widest as f32 + 1.0, 1.0);
        let mut board = Self {
            puzzle,
            scene,
            origin,
            pitch,
        };
        board.terminal_guides();
        board.cells(colour_at);
        board.grid();
        board.clues();
        if puzzle.colours > 1 && room.is_none() {
            board.key();
        }
        board
    }

    fn point(&self, (row, column): Cell, inset: f32) -> Point {
        (
            self.origin.0 + column as f32 + inset,
            self.origin.1 + row as f32 + inset,
        )
    }

    /// A terminal has one line of text for each row and so no room for rules: every fifth row is
    /// underscored.
    fn terminal_guides(&mut self) {
        let width = self.puzzle.width();
        let height = self.puzzle.height();
        for (row, column) in
            (0..height).flat_map(|row| (0..=width).map(move |column| (row, column)))
        {
            let (x, y) = self.point((row, column), 0.5);
            let guide = |x, sign| Shape::Square {
                at: (x, y),
                side: 0.0,
                sign,
                ink: Ink::Faint,
            };
            if column < width {
                let sign = if (row + 1) % BLOCK == 0 { '_' } else { '·' };
                self.scene.add(guide(x, sign));
            }
            if column % BLOCK == 0 || column == width {
                self.scene.add(guide(x - 0.5, '│'));
            }
        }
    }

    fn cells(&mut self, colour_at: impl Fn(usize) -> Option<u8>) {
        let puzzle = self.puzzle;
        let mut strips = Vec::new();
        for row in 0..puzzle.height() {
            let marks = Vec::from_iter(puzzle.indices(Line::Row(row)).map(&colour_at));
            let mut column = 0;
            for strip in marks.chunk_by(|a, b| a == b) {
                if let Some(colour) = strip[0] {
                    strips.push((colour, (row, column), strip.len()));
                }
                column += strip.len();
            }
        }
        // Shapes of one colour that follow one another are painted without seams.
        strips.sort();
        for (index, cell, length) in strips {
            let colour = puzzle.palette[usize::from(index)];
            let sign = (index > 0).then_some(if puzzle.colours == 1 {
                '█'
            } else {
                colour.sign
            });
            let swatch = Shape::Swatch {
                corner: self.point(cell, 0.0),
                size: (length as f32, 1.0),
                rgb: colour.rgb,
                sign,
            };
            if colour != WHITE {
                self.scene.add(swatch);
            }
        }
    }

    fn grid(&mut self) {
        let size = self.scene.size;
        let (left, top) = self.origin;
        for (is_heavy, weight, grey) in [(false, 0.03, 150), (true, 0.08, 40)] {
            let rules = |count: usize| {
                let chosen =
                    (0..=count).filter(move |&at| (at % BLOCK == 0 || at == count) == is_heavy);
                chosen.map(move |at| at as f32 - weight / 2.0)
            };
            let across = rules(self.puzzle.height())
                .map(|y| ((0.0, top + y), (size.0 + weight / 2.0, weight)));
            let down = rules(self.puzzle.width()).map(|x| ((left + x, 0.0), (weight, size.1)));
            let swatch = |(corner, size)| Shape::Swatch {
                corner,
                size,
                rgb: [grey; 3],
                sign: None,
            };
            self.scene.shapes.extend(across.chain(down).map(swatch));
        }
    }

    /// The middle of the place that is `steps` away from the grid, in a line's clue.
    fn slot(&self, line: Line, steps: usize) -> Point {
        let (left, top) = self.origin;
        match line {
            // A little further off, so that in a terminal the last run does not touch the first
            // cell.
            Line::Row(row) => (
                left - self.pitch.0 * steps as f32 - self.pitch.0 * 0.65,
                top + row as f32 + 0.5,
            ),
            Line::Column(column) => (
                left + column as f32 + 0.5,
                top - self.pitch.1 * steps as f32 - self.pitch.1 * 0.5,
            ),
        }
    }

    fn number(&mut self, at: Point, text: String, ink: Ink) {
        self.scaled_number(at, text, ink, 1.0);
    }

    fn scaled_number(&mut self, at: Point, text: String, ink: Ink, scale: f32) {
        let size =
            (1.25 / text.len() as f32).min(if self.puzzle.colours == 1 { 0.6 } else { 0.52 });
        self.scene.add(Shape::Text {
            at,
            text: text.into(),
            size: scale * size.max(0.3),
            ink,
        });
    }

    fn clues(&mut self) {
        let puzzle = self.puzzle;
        for line in puzzle.lines() {
            let scale = if let Line::Row(_) = line {
                self.pitch.0
            } else {
                self.pitch.1
            };
            if puzzle.clue(line).is_empty() {
                self.scaled_number(self.slot(line, 0), "0".to_owned(), Ink::Main, scale);
            }
            for (steps, &run) in puzzle.clue(line).iter().rev().enumerate() {
                let (x, y) = self.slot(line, steps);
                if puzzle.colours > 1 {
                    let rgb = puzzle.palette[usize::from(run.colour)].rgb;
                    let corner = (x - 0.4 * scale, y + 0.25 * scale);
                    let size = (0.8 * scale, 0.17 * scale);
                    self.scene.add(Shape::Swatch {
                        corner,
                        size,
                        rgb,
                        sign: None,
                    });
                }
                self.scaled_number((x, y), puzzle.run_text(run), Ink::Main, scale);
            }
        }
    }

    fn key(&mut self) {
        let across = (self.scene.size.0 as usize / KEY_WIDTH).max(1);
        let top = self.scene.size.1 + 1.0;
        for (index, colour) in self.puzzle.palette[1..].iter().enumerate() {
            let x = (index % across * KEY_WIDTH) as f32;
            let y = top + (index / across) as f32;
            self.number((x + 0.5, y + 0.5), colour.sign.to_string(), Ink::Main);
            self.scene.add(Shape::Swatch {
                corner: (x + 1.0, y + 0.1),
                size: (0.8, 0.8),
                rgb: colour.rgb,
                sign: Some(colour.sign),
            });
            self.scene.size.1 = y + 1.0;
        }
    }

    /// The cells, as places to tap.
    pub(crate) fn targets(&self) -> Targets {
        Targets::cells(self.origin, self.puzzle.width(), self.puzzle.height())
    }

    /// Darkens the crosses, since a faint one is too small to see in a cell on a phone.
    pub(crate) fn with_bold_crosses(mut self) -> Self {
        for shape in &mut self.scene.shapes {
            if let Shape::Cross { ink, .. } = shape {
                *ink = Ink::Main;
            }
        }
        self
    }

    /// Writes its letter on each cell of a colour, if there are several colours to tell apart.
    pub(crate) fn lettering(mut self, cells: &[u8]) -> Self {
        let puzzle = self.puzzle;
        let signs = cells.iter().map(|&colour| puzzle.sign(colour)).enumerate();
        for (index, sign) in signs.filter(|(_, sign)| puzzle.colours > 1 && sign.is_alphabetic()) {
            let corner = self.point(puzzle.cell(index), 0.27);
            let at = self.point(puzzle.cell(index), 0.5);
            self.scene.add(Shape::Panel {
                corner,
                size: (0.46, 0.46),
                ink: Ink::Faint,
                shaded: false,
            });
            self.scene.add(Shape::Text {
                at,
                text: sign.into(),
                size: 0.34,
                ink: Ink::Main,
            });
        }
        self
    }

    /// Rings cells.
    pub(crate) fn ringing(mut self, cells: impl IntoIterator<Item = Cell>, ink: Ink) -> Self {
        for cell in cells {
            self.scene.add(Shape::Ring {
                at: self.point(cell, 0.5),
                ink,
            });
        }
        self
    }

    /// Points at the line that a step turns on, or at the lines of a cell that search decides.
    pub(crate) fn using(self, step: &crate::Step) -> Self {
        let (row, column) = step.cells[0].0;
        match step.technique.line() {
            Some(line) => self.pointing([line], Ink::Accent),
            None => self.pointing([Line::Row(row), Line::Column(column)], Ink::Accent),
        }
    }

    /// Points at lines from their far ends.
    pub(crate) fn pointing(mut self, lines: impl IntoIterator<Item = Line>, ink: Ink) -> Self {
        let width = self.puzzle.width();
        let height = self.puzzle.height();
        for line in lines {
            let (cell, text) = match line {
                Line::Row(row) => ((row, width), "<"),
                Line::Column(column) => ((height, column), "^"),
            };
            let at = self.point(cell, 0.5);
            self.scene.size = (
                self.scene.size.0.max(at.0 + 0.5),
                self.scene.size.1.max(at.1 + 0.5),
            );
            self.number(at, text.to_owned(), ink);
        }
        self
    }

    pub(crate) fn finish(self) -> Scene {
        self.scene
    }
}
