//! Fields as scenes: one, or a strip of frames for the steps of a solution or a chain.

use crate::puzzle::{Columns, height_of};
use crate::rules::Table;
use crate::stage::goal_lines;
use crate::token::token;
use crate::{Board, Placement, Puyo, Reduction};
use std::collections::BTreeSet;
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};
use tokeru_core::{Message, message};

/// The cells of a strip's row, and the most cells in all its frames. Beyond that only the first and
/// last are drawn.
const STRIP_WIDTH: usize = 40;
const MOST_CELLS: usize = 200_000;
/// The size of the goal and of the frames' captions.
const CAPTION: f32 = 0.6;

/// A field at one moment, with the cells that are about to pop or have just landed.
struct Frame {
    caption: Message,
    columns: Columns,
    marked: BTreeSet<(usize, usize)>,
}

impl Frame {
    fn unmarked(caption: Message, columns: Columns) -> Self {
        Self {
            caption,
            columns,
            marked: BTreeSet::new(),
        }
    }
}

/// Runs the chain, and adds a frame for each link while there is room.
fn links(table: &mut Table, frames: &mut Vec<Frame>, room: usize) {
    for number in 1.. {
        let before = (frames.len() < room).then(|| table.columns.clone());
        let marked = table.pop();
        let Some(link) = table.last_chain().last().filter(|_| !marked.is_empty()) else {
            return;
        };
        if let Some(columns) = before {
            let caption = message!("caption-link", number, score = link.score(number));
            frames.push(Frame {
                caption,
                columns,
                marked,
            });
        }
    }
}

/// The most frames of this field in a strip.
fn room(puzzle: &Puyo) -> usize {
    MOST_CELLS / (puzzle.columns.len().max(6) * height_of(&puzzle.columns).max(13))
}

/// The field as it is.
pub(crate) fn still(puzzle: &Puyo) -> Scene {
    if let Some(reduction) = Reduction::of(puzzle) {
        return reduction.draw(&[]);
    }
    let frame = Frame::unmarked(Message::default(), puzzle.columns.clone());
    strip(puzzle, &[frame])
}

/// The field after the puzzle's progress, with some puyos marked.
pub(crate) fn pointing(puzzle: &Puyo, marked: BTreeSet<(usize, usize)>) -> Scene {
    if let Some(reduction) = Reduction::of(puzzle) {
        return reduction.draw(&puzzle.progress);
    }
    let field = Frame::unmarked(Message::default(), Table::resumed(puzzle).columns);
    strip(puzzle, &[Frame { marked, ..field }])
}

/// The field's own chain, link by link; `None` if the field is too large to draw twice.
pub(crate) fn chain(puzzle: &Puyo) -> Option<Scene> {
    let room = room(puzzle);
    if room < 2 {
        return None;
    }
    let mut table = Table::new(puzzle);
    let mut frames = Vec::new();
    links(&mut table, &mut frames, room);
    frames.push(Frame::unmarked(message!("caption-after"), table.columns));
    Some(strip(puzzle, &frames))
}

/// Each placement, as far as they are legal, and each link.
pub(crate) fn steps(puzzle: &Puyo, placements: &[Placement]) -> Scene {
    if let Some(reduction) = Reduction::of(puzzle) {
        return reduction.draw(placements);
    }
    let mut table = Table::new(puzzle);
    let mut frames = Vec::new();
    let room = room(puzzle);
    for (&placement, pair) in placements.iter().zip(puzzle.pair_names()) {
        let before: Vec<usize> = table.columns.iter().map(Vec::len).collect();
        if placement.column >= puzzle.columns.len() + 1000 || table.drop_pair(placement).is_err() {
            break;
        }
        let landed = table.columns.iter().enumerate().flat_map(|(x, column)| {
            (before.get(x).copied().unwrap_or(0)..column.len()).map(move |y| (x, y))
        });
        if frames.len() < room {
            frames.push(Frame {
                caption: format!("{}. {pair} {placement}", table.played).into(),
                columns: table.columns.clone(),
                marked: landed.collect(),
            });
        }
        links(&mut table, &mut frames, room);
    }
    frames.push(Frame::unmarked(message!("caption-after"), table.columns));
    strip(puzzle, &frames)
}

/// Draws the goal and the pairs, and returns the height that they take.
fn draw_heading(scene: &mut Scene, puzzle: &Puyo) -> f32 {
    let mut top = 0.0;
    for (line, goal) in puzzle.goal.iter().flat_map(goal_lines).enumerate() {
        scene.add(Shape::Note {
            at: (0.0, top + 0.4),
            text: if line == 0 {
                message!("caption-goal", goal)
            } else {
                goal
            },
            size: CAPTION,
        });
        top += 1.0;
    }
    let across = (scene.size.0 as usize).div_ceil(2);
    for pairs in puzzle.pairs.chunks(across).take(20) {
        // A frame keeps the pairs apart from the field, and from the next puzzle's on a sheet.
        let right = 2.0 * pairs.len() as f32 - 0.33;
        let (upper, lower) = (top - 0.15, top + 2.05);
        scene.add(Shape::Polygon {
            points: vec![(0.33, upper), (right, upper), (right, lower), (0.33, lower)],
            ink: Ink::Faint,
            fill: None,
            rim: 0.04,
        });
        for (index, &[pivot, other]) in pairs.iter().enumerate() {
            // As a pair appears in the game: the pivot below.
            let x = 2.0 * index as f32 + 1.0;
            scene.add(token((x, top + 0.45), other));
            scene.add(token((x, top + 1.45), pivot));
        }
        top += 3.0;
    }
    top
}

impl Frame {
    /// Draws it between a left and a right edge, and a top and a floor.
    fn draw(&self, scene: &mut Scene, board: Board, [left, right, top, floor]: [f32; 4]) {
        scene.add(Shape::Note {
            at: (left, top + 0.45),
            text: self.caption.clone(),
            size: CAPTION,
        });
        let wall = |from, to| Shape::Line {
            from,
            to,
            ink: Ink::Faint,
            stroke: Stroke::Solid,
        };
        let bottom_left = (left + 0.33, floor - 0.45);
        let bottom_right = (right - 0.33, floor - 0.45);
        scene.add(wall((left + 0.33, top + 1.0), bottom_left));
        scene.add(wall(bottom_left, bottom_right));
        if board == Board::Tsu {
            scene.add(wall((right - 0.33, top + 1.0), bottom_right));
        }
        for (x, column) in self.columns.iter().enumerate() {
            for (y, &puyo) in column.iter().enumerate() {
                let at = (left + x as f32 + 1.0, floor - 1.0 - y as f32);
                scene.add(token(at, puyo));
                if self.marked.contains(&(x, y)) {
                    scene.add(Shape::Ring { at, ink: Ink::Main });
                }
            }
        }
    }
}

fn strip(puzzle: &Puyo, frames: &[Frame]) -> Scene {
    let fields = frames.iter().map(|frame| &frame.columns[..]);
    let width = fields.clone().map(<[_]>::len).fold(6, usize::max);
    let height = fields.map(height_of).fold(4, usize::max);
    let pitch = width + 2;
    let across = (STRIP_WIDTH / pitch).clamp(1, frames.len());
    let fields_width = across * pitch - 1;
    let pairs_width = 2 * puzzle.pairs.len().min(fields_width.div_ceil(2));
    let mut scene = Scene::new(fields_width.max(pairs_width) as f32, 0.0);
    scene.characters = (3.0, 1.0);
    let mut top = draw_heading(&mut scene, puzzle);
    for row in frames.chunks(across) {
        let floor = top + height as f32 + 1.45;
        for (index, frame) in row.iter().enumerate() {
            let left = (index * pitch) as f32;
            let right = (index * pitch + width + 1) as f32;
            frame.draw(&mut scene, puzzle.board, [left, right, top, floor]);
        }
        top = floor + 0.55;
    }
    scene.size.1 = top;
    scene
}
