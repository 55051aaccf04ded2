//! The picture for playing and editing: the field on the left, and the goal and the pairs beside it.

use crate::draw::token;
use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::{Board, Goal, Placement, Puyo, Reduction};
use std::collections::BTreeSet;
use tokeru_core::InputError;
use tokeru_core::play::Targets;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};

/// The largest board and the most pairs that can be played by hand.
pub(super) const MOST_COLUMNS: usize = 64;
const MOST_ROWS: usize = 64;
const MOST_PAIRS: usize = 1000;
/// The pairs that are shown beside the field.
pub(super) const SHOWN_PAIRS: usize = 16;
/// The field's top left corner. The pair in hand hangs above it.
const CORNER: Point = (0.2, 2.3);
/// What each measure is called on screen, in their order.
const MEASURE_NAMES: [&str; 7] = [
    "Chain",
    "Colours at once",
    "Puyos at once",
    "Groups at once",
    "Group size",
    "Colours in all",
    "Puyos in all",
];

/// The part of a puzzle's board that is shown.
pub(super) struct Stage<'a> {
    puzzle: &'a Puyo,
    pub reduction: Option<Reduction>,
    pub columns: usize,
    pub rows: usize,
    /// The size of what stands beside the field, which grows with the board to stay legible.
    zoom: f32,
}

fn goal_lines(goal: &Goal) -> Vec<String> {
    let measure = goal.measure.map(|(measure, n)| {
        let colours = goal
            .colours
            .as_ref()
            .map_or(String::new(), |colours| format!(" ({colours})"));
        format!(
            "{} {} {n}{colours}",
            MEASURE_NAMES[measure as usize],
            if goal.at_least { '≥' } else { '=' }
        )
    });
    let clear = match goal.clear.as_str() {
        "" => None,
        crate::goal::EVERYTHING => Some("Clear everything".to_owned()),
        colours => Some(format!("Clear every {colours}")),
    };
    [
        measure,
        clear,
        goal.at_end.then(|| "After the last pair".to_owned()),
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl<'a> Stage<'a> {
    pub(super) fn new(puzzle: &'a Puyo) -> Result<Self, InputError> {
        let too_large = || {
            InputError::too_large(format!(
                "a board for playing by hand has at most {MOST_COLUMNS} columns, {MOST_ROWS} rows and {MOST_PAIRS} pairs"
            ))
        };
        let (used, pairs) = (puzzle.columns.len(), puzzle.pairs.len());
        if used > MOST_COLUMNS || pairs > MOST_PAIRS {
            return Err(too_large());
        }
        let (reduction, height) = (
            Reduction::of(puzzle),
            puzzle.columns.iter().map(Vec::len).max().unwrap_or(0),
        );
        let (columns, rows) = match (puzzle.board, &reduction) {
            (Board::Tsu, _) => (6, 13),
            // Nothing pops above the buckets and the relays' triples.
            (_, Some(reduction)) => (used, (4 * reduction.target() + 10).max(36)),
            (Board::Unbounded { width }, None) => (
                width.unwrap_or((used + 3).clamp(6, MOST_COLUMNS)).max(used),
                (height + (2 * pairs).min(12)).max(13),
            ),
        };
        if columns > MOST_COLUMNS || if reduction.is_some() { rows } else { height } > MOST_ROWS {
            return Err(too_large());
        }
        // A pair that lies further out widens the picture.
        let reached = puzzle
            .progress
            .iter()
            .filter(|_| puzzle.board == Board::Unbounded { width: None });
        let reached =
            reached.map(|made| made.column.saturating_add(usize::from(made.rotation == 1)));
        let columns = reached.fold(columns, usize::max).min(MOST_COLUMNS);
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

    pub(super) fn column_targets(&self) -> Vec<Targets> {
        vec![Targets {
            corner: (CORNER.0, 0.0),
            size: (1.0, self.floor()),
            count: (self.columns, 1),
        }]
    }

    /// The cells from the top, and then the upper and the lower puyo of each pair.
    pub(super) fn cell_targets(&self) -> Vec<Targets> {
        let pairs = (0..self.puzzle.pairs.len().min(SHOWN_PAIRS))
            .map(|index| Targets::cells(self.slot(index), 1, 2));
        std::iter::once(Targets::cells(CORNER, self.columns, self.rows))
            .chain(pairs)
            .collect()
    }

    fn draw_well(&self, scene: &mut Scene) {
        let (left, right, floor) = (
            CORNER.0 - 0.08,
            CORNER.0 + self.columns as f32 + 0.08,
            self.floor() + 0.08,
        );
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
            let (at, size) = (
                (self.centre(x, 0).0, floor + 0.55),
                (0.45 * self.zoom).min(0.65),
            );
            scene.add(Shape::Text {
                at,
                text: (x + 1).to_string(),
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
                text: "⋮".to_owned(),
                size: 0.8,
                ink: Ink::Faint,
            });
        }
    }

    /// The field after so many pairs, with rings on some cells and a caption.
    pub(super) fn draw(
        &self,
        columns: &[Vec<char>],
        played: usize,
        marked: &BTreeSet<(usize, usize)>,
        caption: &str,
    ) -> Scene {
        let mut scene = Scene::new(self.aside(5.6, 0.0).0, self.floor() + 1.1);
        self.draw_well(&mut scene);
        columns
            .iter()
            .enumerate()
            .take(self.columns)
            .for_each(|(x, column)| self.draw_column(&mut scene, x, column));
        let rings = marked
            .iter()
            .filter(|&&(x, y)| x < self.columns && y < self.rows);
        scene.shapes.extend(rings.map(|&(x, y)| Shape::Ring {
            at: self.centre(x, y),
            ink: Ink::Main,
        }));
        let note = |y: f32, text: String| Shape::Note {
            at: self.aside(0.0, y),
            text,
            size: 0.52 * self.zoom,
        };
        let goal = self
            .puzzle
            .goal
            .as_ref()
            .map_or(vec!["No goal".to_owned()], goal_lines);
        scene.shapes.extend(
            goal.into_iter()
                .enumerate()
                .map(|(line, text)| note(2.0 + 0.75 * line as f32, text)),
        );
        if !caption.is_empty() {
            let (at, size) = (self.aside(2.6, 0.8), 0.75 * self.zoom);
            scene.add(Shape::Text {
                at,
                text: caption.to_owned(),
                size,
                ink: Ink::Accent,
            });
        }
        let waiting = self.puzzle.pairs.get(played..).unwrap_or_default();
        scene.add(note(4.6, format!("Pairs left: {}", waiting.len())));
        for (index, pair) in waiting.iter().take(SHOWN_PAIRS).enumerate() {
            let (x, y) = self.slot(index);
            scene.shapes.extend([
                token((x + 0.5, y + 0.5), pair[1]),
                token((x + 0.5, y + 1.5), pair[0]),
            ]);
        }
        scene
    }

    /// Adds the pair in hand above the field, and rings where it would land.
    pub(super) fn draw_hand(&self, scene: &mut Scene, table: &Table, hand: Placement) {
        let Some((pair, halves)) = self.puzzle.pairs.get(table.played).zip(hand.halves()) else {
            return;
        };
        scene.shapes.insert(
            0,
            Shape::Tint {
                corner: self.slot(0),
                size: (1.0, 2.0),
                ink: Ink::Accent,
            },
        );
        for (index, (x, half)) in halves.into_iter().enumerate() {
            let lift = usize::from(index == 1 && halves[0].0 == x);
            scene.add(token((self.centre(x, 0).0, 1.6 - lift as f32), pair[half]));
            let y = table.columns.get(x).map_or(0, Vec::len) + lift;
            if y < self.rows && table.allows(hand) {
                let at = self.centre(x, y);
                scene.add(Shape::Ring {
                    at,
                    ink: Ink::Accent,
                });
                scene.add(Shape::Text {
                    at,
                    text: pair[half].to_string(),
                    size: 0.45,
                    ink: Ink::Accent,
                });
            }
        }
    }
}
