//! The picture for playing and editing: the field on the left, and the goal and the pairs beside
//! it.

use crate::goal::EVERYTHING;
use crate::puzzle::{NUISANCE, height_of};
use crate::rules::Table;
use crate::sprites::{self, Falls};
use crate::token::token;
use crate::{Board, Goal, Placement, Puyo, Reduction};
use std::collections::BTreeSet;
use tokeru_core::play::Targets;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Sprite, Stroke};
use tokeru_core::{InputError, Message, message, too_large};

/// The largest board and the most pairs that can be played by hand.
pub(crate) const MOST_COLUMNS: usize = 64;
const MOST_ROWS: usize = 64;
const MOST_PAIRS: usize = 1000;
/// The pairs that are shown beside the field.
pub(crate) const SHOWN_PAIRS: usize = 16;
/// The field's top left corner. The pair in hand hangs above it.
const CORNER: Point = (0.2, 2.3);
/// The most shapes in all the frames of one view. Each is about 60 bytes of JSON.
const MOST_SHAPES: usize = 40_000;

/// What an editor's target shows. Rows count upwards, and half 0 is the pivot.
pub(crate) enum Place {
    Cell { x: usize, y: usize },
    Pair { index: usize, half: usize },
}

/// The part of a puzzle's board that is shown.
pub(crate) struct Stage<'a> {
    puzzle: &'a Puyo,
    pub reduction: Option<Reduction>,
    pub columns: usize,
    pub rows: usize,
    /// The size of what stands beside the field, which grows with the board to stay legible.
    zoom: f32,
}

pub(crate) fn goal_lines(goal: &Goal) -> Vec<Message> {
    let mut lines = Vec::new();
    if let Some((measure, n)) = goal.measure {
        let relation = if goal.at_least { '≥' } else { '=' };
        let bound = match &goal.colours {
            Some(colours) => format!("{relation} {n} ({colours})"),
            None => format!("{relation} {n}"),
        };
        lines.push(message!("stage-measure", measure = measure.name(), bound));
    }
    match goal.clear.as_str() {
        "" => {}
        EVERYTHING => lines.push(message!("clear-everything")),
        colours => lines.push(message!("clear-every", colours)),
    }
    if goal.at_end {
        lines.push(message!("after-last-pair"));
    }
    lines
}

impl<'a> Stage<'a> {
    pub(crate) fn new(puzzle: &'a Puyo) -> Result<Self, InputError> {
        let too_large = || {
            too_large!(
                "too-large-for-the-hand",
                columns = MOST_COLUMNS,
                rows = MOST_ROWS,
                pairs = MOST_PAIRS
            )
        };
        let used = puzzle.columns.len();
        let pairs = puzzle.pairs.len();
        if used > MOST_COLUMNS || pairs > MOST_PAIRS {
            return Err(too_large());
        }
        let reduction = Reduction::of(puzzle);
        let height = height_of(&puzzle.columns);
        let (mut columns, rows) = match (puzzle.board, &reduction) {
            (Board::Tsu, _) => (6, 13),
            // Nothing pops above the buckets and the relays' triples.
            (_, Some(reduction)) => (used, (4 * reduction.target() + 10).max(36)),
            (Board::Unbounded { width }, None) => (
                width.unwrap_or((used + 3).clamp(6, MOST_COLUMNS)).max(used),
                (height + (2 * pairs).min(12)).max(13),
            ),
        };
        let needed_rows = if reduction.is_some() { rows } else { height };
        if columns > MOST_COLUMNS || needed_rows > MOST_ROWS {
            return Err(too_large());
        }
        // A pair that lies further out widens the picture.
        if puzzle.board == (Board::Unbounded { width: None }) {
            for made in &puzzle.progress {
                let reached = made.column.saturating_add(usize::from(made.rotation == 1));
                columns = columns.max(reached).min(MOST_COLUMNS);
            }
        }
        Ok(Self {
            puzzle,
            reduction,
            columns,
            rows,
            zoom: (rows as f32 / 18.0).max(1.0),
        })
    }

    fn floor(&self) -> f32 {
        CORNER.1 + self.rows as f32
    }

    fn centre(&self, x: usize, y: usize) -> Point {
        (CORNER.0 + x as f32 + 0.5, self.floor() - y as f32 - 0.5)
    }

    /// A point beside the field.
    fn aside(&self, x: f32, y: f32) -> Point {
        (
            CORNER.0 + self.columns as f32 + self.zoom * (0.7 + x),
            self.zoom * y,
        )
    }

    /// The top left corner of a pair in the queue.
    fn slot(&self, index: usize) -> Point {
        self.aside(1.4 * (index % 4) as f32, 5.2 + 2.7 * (index / 4) as f32)
    }

    pub(crate) fn column_targets(&self) -> Vec<Targets> {
        let size = (1.0, self.floor());
        vec![Targets::new((CORNER.0, 0.0), size, (self.columns, 1))]
    }

    /// The cells from the top, and then the upper and the lower puyo of each pair.
    pub(crate) fn cell_targets(&self) -> Vec<Targets> {
        let pairs = (0..self.puzzle.pairs.len().min(SHOWN_PAIRS))
            .map(|index| Targets::cells(self.slot(index), 1, 2));
        std::iter::once(Targets::cells(CORNER, self.columns, self.rows))
            .chain(pairs)
            .collect()
    }

    /// What one of `cell_targets` shows.
    pub(crate) fn place(&self, target: usize) -> Option<Place> {
        let Some(beyond) = target.checked_sub(self.columns * self.rows) else {
            let x = target % self.columns;
            let y = self.rows - 1 - target / self.columns;
            return Some(Place::Cell { x, y });
        };
        let index = beyond / 2;
        let half = 1 - beyond % 2;
        (index < self.puzzle.pairs.len().min(SHOWN_PAIRS)).then_some(Place::Pair { index, half })
    }

    fn draw_well(&self, scene: &mut Scene) {
        let left = CORNER.0 - 0.08;
        let right = CORNER.0 + self.columns as f32 + 0.08;
        let floor = self.floor() + 0.08;
        let line = |from, to, stroke| Shape::Line {
            from,
            to,
            ink: Ink::Faint,
            stroke,
        };
        scene.add(line((left, CORNER.1), (left, floor), Stroke::Solid));
        scene.add(line((left, floor), (right, floor), Stroke::Solid));
        if self.puzzle.board != (Board::Unbounded { width: None }) {
            scene.add(line((right, CORNER.1), (right, floor), Stroke::Solid));
        }
        if self.puzzle.board == Board::Tsu {
            scene.add(line(
                (left, CORNER.1 + 1.0),
                (right, CORNER.1 + 1.0),
                Stroke::Dashed,
            ));
            scene.add(Shape::Cross {
                at: self.centre(2, 11),
                ink: Ink::Alert,
            });
        }
        for x in 0..self.columns {
            let at = (self.centre(x, 0).0, floor + 0.55);
            let size = (0.45 * self.zoom).min(0.65);
            scene.add(Shape::Text {
                at,
                text: (x + 1).into(),
                size,
                ink: Ink::Faint,
            });
        }
    }

    fn draw_column(&self, scene: &mut Scene, x: usize, column: &[char]) {
        let mut y = 0;
        for run in column[..column.len().min(self.rows)].chunk_by(|a, b| a == b) {
            // On a reduction's board, nuisance is masonry.
            if run[0] == NUISANCE && self.reduction.is_some() {
                let (middle, top) = self.centre(x, y + run.len() - 1);
                let size = (0.9, run.len() as f32);
                scene.add(Shape::Tint {
                    corner: (middle - 0.45, top - 0.5),
                    size,
                    ink: Ink::Faint,
                });
            } else {
                scene
                    .shapes
                    .extend((y..y + run.len()).map(|y| token(self.centre(x, y), run[0])));
            }
            y += run.len();
        }
        if column.len() > self.rows {
            scene.add(Shape::Text {
                at: self.centre(x, self.rows),
                text: "⋮".into(),
                size: 0.8,
                ink: Ink::Faint,
            });
        }
    }

    /// The well and its puyos, of which the marked ones pop.
    fn field_sprites(
        &self,
        columns: &[Vec<char>],
        marked: &BTreeSet<(usize, usize)>,
    ) -> Vec<Sprite> {
        let size = (self.columns as f32, self.rows as f32);
        let mut field = vec![Sprite::new("well", CORNER, size)];
        for (x, column) in columns.iter().enumerate().take(self.columns) {
            for y in 0..column.len().min(self.rows) {
                let puyo = sprites::settled(columns, (x, y), self.centre(x, y));
                field.push(puyo.looking("popping", marked.contains(&(x, y))));
            }
        }
        field
    }

    /// The field after so many pairs, with rings on some cells and a caption.
    pub(crate) fn draw(
        &self,
        columns: &[Vec<char>],
        played: usize,
        marked: &BTreeSet<(usize, usize)>,
        caption: Option<Message>,
    ) -> Scene {
        let mut scene = Scene::new(self.aside(5.6, 0.0).0, self.floor() + 1.1);
        self.draw_well(&mut scene);
        let first = scene.shapes.len();
        for (x, column) in columns.iter().enumerate().take(self.columns) {
            self.draw_column(&mut scene, x, column);
        }
        for &(x, y) in marked {
            if x < self.columns && y < self.rows {
                scene.add(Shape::Ring {
                    at: self.centre(x, y),
                    ink: Ink::Main,
                });
            }
        }
        if self.reduction.is_none() {
            scene.dress(first, self.field_sprites(columns, marked));
        }
        let note = |y: f32, text: Message| Shape::Note {
            at: self.aside(0.0, y),
            text,
            size: 0.52 * self.zoom,
        };
        let goal = match &self.puzzle.goal {
            Some(goal) => goal_lines(goal),
            None => vec![message!("stage-no-goal")],
        };
        for (line, text) in goal.into_iter().enumerate() {
            scene.add(note(2.0 + 0.75 * line as f32, text));
        }
        if let Some(text) = caption {
            scene.add(Shape::Text {
                at: self.aside(2.6, 0.8),
                text,
                size: 0.75 * self.zoom,
                ink: Ink::Accent,
            });
        }
        let waiting = self.puzzle.pairs.get(played..).unwrap_or_default();
        scene.add(note(
            4.6,
            message!("stage-pairs-left", pairs = waiting.len()),
        ));
        for (index, pair) in waiting.iter().take(SHOWN_PAIRS).enumerate() {
            let (x, y) = self.slot(index);
            scene.shapes.extend([
                token((x + 0.5, y + 0.5), pair[1]),
                token((x + 0.5, y + 1.5), pair[0]),
            ]);
        }
        if let Some(reduction) = &self.reduction {
            let made = self.puzzle.progress.get(..played).unwrap_or_default();
            let corner = (CORNER.0, self.floor());
            reduction.filling(made).label(&mut scene, corner, columns);
        }
        scene
    }

    fn draw_table(&self, table: &Table) -> Scene {
        self.draw(&table.columns, table.played, &BTreeSet::new(), None)
    }

    /// The field, with the pair in hand above it and rings where that would land.
    pub(crate) fn draw_game(&self, table: &Table, hand: Placement) -> Scene {
        let mut scene = self.draw_table(table);
        let Some(landing) = table.landing(hand).filter(|_| !table.is_over()) else {
            return scene;
        };
        scene.dress(
            scene.shapes.len(),
            [Sprite::new("next", self.slot(0), (1.0, 2.0))],
        );
        let is_upright = hand.rotation.is_multiple_of(2);
        for (index, (x, y, puyo)) in landing.into_iter().enumerate() {
            let lift = if is_upright { index as f32 } else { 0.0 };
            let first = scene.shapes.len();
            let above = (self.centre(x, 0).0, 1.6 - lift);
            scene.add(token(above, puyo));
            // A turn by 2 or 3 puts the pivot last.
            let half = index ^ usize::from(hand.rotation % 4 >= 2);
            let id = format!("pair {} {half}", table.played);
            let held = sprites::puyo("puyo", above, puyo).named(id);
            let mut pair = vec![held.looking("hand", true)];
            if y < self.rows && table.allows(hand) {
                let at = self.centre(x, y);
                scene.add(Shape::Ring {
                    at,
                    ink: Ink::Accent,
                });
                scene.add(Shape::Text {
                    at,
                    text: puyo.into(),
                    size: 0.45,
                    ink: Ink::Accent,
                });
                pair.push(sprites::puyo("ghost", at, puyo));
            }
            scene.dress(first, pair);
        }
        scene
    }

    /// Drops a pair, and adds a frame for each link while there is room. Returns the last falls.
    fn film_move(&self, table: &mut Table, placement: Placement, frames: &mut Vec<Scene>) -> Falls {
        let landing = table.landing(placement);
        let Some(landing) = landing.filter(|_| table.drop_pair(placement).is_ok()) else {
            return Falls::default();
        };
        let mut falls = Falls::of_pair(landing, self.rows);
        let weight = |frame: &Scene| frame.shapes.len() + frame.sprites.len();
        let mut shapes: usize = frames.iter().map(weight).sum();
        while shapes < MOST_SHAPES {
            let before = table.columns.clone();
            let gone = table.pop();
            if gone.is_empty() {
                return falls;
            }
            let caption = message!("stage-link", number = table.last_chain().len());
            let mut frame = self.draw(&before, table.played, &gone, Some(caption));
            falls.show(&mut frame);
            falls = Falls::of_link(&before, &gone);
            shapes += weight(&frame);
            frames.push(frame);
        }
        while !table.pop().is_empty() {}
        Falls::default()
    }

    /// The links that the last placement of the puzzle's progress fires, and the falls after them.
    pub(crate) fn film_last_move(&self) -> (Vec<Scene>, Falls) {
        let mut frames = Vec::new();
        let mut falls = Falls::default();
        if let [earlier @ .., last] = &self.puzzle.progress[..] {
            falls = self.film_move(&mut Table::after(self.puzzle, earlier), *last, &mut frames);
        }
        (frames, falls)
    }

    /// The puzzle's whole progress: the field fills in about eight frames, and each link has one.
    pub(crate) fn film_game(&self) -> Vec<Scene> {
        let placements = &self.puzzle.progress;
        let mut table = Table::new(self.puzzle);
        let mut frames = Vec::new();
        for (index, &placement) in placements.iter().enumerate() {
            if index % placements.len().div_ceil(8) == 0 {
                frames.push(self.draw_table(&table));
            }
            self.film_move(&mut table, placement, &mut frames);
        }
        frames
    }
}
