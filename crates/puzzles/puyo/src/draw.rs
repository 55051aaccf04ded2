//! Fields as scenes: one, or a strip of frames for the steps of a solution or a chain.

use crate::puzzle::{Columns, NUISANCE};
use crate::rules::Table;
use crate::tsu::CODES;
use crate::{Board, Placement, Puyo, Reduction};
use std::collections::BTreeSet;
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};

/// The cells of a strip's row, and the most cells in all its frames. Beyond that only the first and last are drawn.
const STRIP_WIDTH: usize = 40;
const MOST_CELLS: usize = 200_000;

/// A field at one moment, with the cells that are about to pop or have just landed.
pub(crate) struct Frame {
    caption: String,
    columns: Columns,
    marked: BTreeSet<(usize, usize)>,
}

/// The frames in which each link pops.
fn links(table: &mut Table, frames: &mut Vec<Frame>, room: usize) {
    for number in 1.. {
        let columns = (frames.len() < room).then(|| table.columns.clone());
        let marked = table.pop();
        let Some(link) = table.last_chain().last().filter(|_| !marked.is_empty()) else {
            return;
        };
        frames.extend(columns.map(|columns| Frame {
            caption: format!("link {number}: {}", link.score(number)),
            columns,
            marked,
        }));
    }
}

fn room(puzzle: &Puyo) -> usize {
    MOST_CELLS
        / (puzzle.columns.len().max(6) * puzzle.columns.iter().map(Vec::len).fold(13, usize::max))
}

/// The field as it is.
pub(crate) fn still(puzzle: &Puyo) -> Scene {
    if let Some(reduction) = Reduction::of(puzzle) {
        return reduction.draw(&[]);
    }
    strip(
        puzzle,
        &[Frame {
            caption: String::new(),
            columns: puzzle.columns.clone(),
            marked: BTreeSet::new(),
        }],
    )
}

/// The field's own chain, link by link; `None` if the field is too large to draw twice.
pub(crate) fn chain(puzzle: &Puyo) -> Option<Scene> {
    let (mut table, mut frames, room) = (
        Table::new(puzzle),
        Vec::new(),
        Some(room(puzzle)).filter(|&room| room >= 2)?,
    );
    links(&mut table, &mut frames, room);
    frames.push(Frame {
        caption: "after".to_owned(),
        columns: table.columns,
        marked: BTreeSet::new(),
    });
    Some(strip(puzzle, &frames))
}

/// Each placement, as far as they are legal, and each link.
pub(crate) fn steps(puzzle: &Puyo, placements: &[Placement]) -> Scene {
    if let Some(reduction) = Reduction::of(puzzle) {
        return reduction.draw(placements);
    }
    let (mut table, mut frames, room) = (Table::new(puzzle), Vec::new(), room(puzzle));
    for (&placement, pair) in placements.iter().zip(puzzle.pair_names()) {
        let before: Vec<usize> = table.columns.iter().map(Vec::len).collect();
        if table.drop_pair(placement).is_err() || table.columns.len() > puzzle.columns.len() + 1000
        {
            break;
        }
        let landed = table.columns.iter().enumerate().flat_map(|(x, column)| {
            (before.get(x).copied().unwrap_or(0)..column.len()).map(move |y| (x, y))
        });
        if frames.len() < room {
            frames.push(Frame {
                caption: format!("{}. {pair} {placement}", table.played),
                columns: table.columns.clone(),
                marked: landed.collect(),
            });
        }
        links(&mut table, &mut frames, room);
    }
    table.columns.truncate(puzzle.columns.len() + 1000);
    frames.push(Frame {
        caption: "after".to_owned(),
        columns: table.columns,
        marked: BTreeSet::new(),
    });
    strip(puzzle, &frames)
}

/// A puyo as a shape.
pub fn token(at: (f32, f32), puyo: char) -> Shape {
    let known = CODES
        .iter()
        .position(|&known| known == puyo)
        .filter(|_| puyo != NUISANCE);
    let style =
        (puyo != NUISANCE).then(|| known.map_or(5 + puyo as usize % 30, |code| code - 2) as u8);
    Shape::Token {
        at,
        sign: puyo,
        style,
    }
}

fn strip(puzzle: &Puyo, frames: &[Frame]) -> Scene {
    let width = frames
        .iter()
        .map(|frame| frame.columns.len())
        .fold(6, usize::max);
    let height = frames
        .iter()
        .flat_map(|frame| &frame.columns)
        .map(Vec::len)
        .fold(4, usize::max);
    let across = (STRIP_WIDTH / (width + 2)).clamp(1, frames.len());
    let mut scene = Scene {
        characters: (3.0, 1.0),
        ..Scene::new((across * (width + 2) - 1) as f32, 0.0)
    };
    let mut top = 0.0;
    if let Some(goal) = &puzzle.goal {
        scene.add(Shape::Note {
            at: (0.0, top + 0.4),
            text: format!("goal: {goal}"),
            size: 0.55,
        });
        top += 1.0;
    }
    for pairs in puzzle
        .pairs
        .chunks((scene.size.0 as usize).div_ceil(2))
        .take(20)
    {
        for (index, pair) in pairs.iter().enumerate() {
            // As a pair appears in the game: the pivot below.
            scene.shapes.extend([
                token((2.0 * index as f32 + 1.0, top + 0.45), pair[1]),
                token((2.0 * index as f32 + 1.0, top + 1.45), pair[0]),
            ]);
        }
        top += 3.0;
    }
    for row in frames.chunks(across) {
        let floor = top + height as f32 + 1.45;
        for (index, frame) in row.iter().enumerate() {
            let (left, right) = (
                (index * (width + 2)) as f32,
                (index * (width + 2) + width + 1) as f32,
            );
            let wall = |from, to| Shape::Line {
                from,
                to,
                ink: Ink::Faint,
                stroke: Stroke::Solid,
            };
            scene.add(Shape::Note {
                at: (left, top + 0.45),
                text: frame.caption.clone(),
                size: 0.55,
            });
            scene.shapes.extend([
                wall((left + 0.33, top + 1.0), (left + 0.33, floor - 0.45)),
                wall((left + 0.33, floor - 0.45), (right - 0.33, floor - 0.45)),
            ]);
            if puzzle.board == Board::Tsu {
                scene.add(wall(
                    (right - 0.33, top + 1.0),
                    (right - 0.33, floor - 0.45),
                ));
            }
            for (x, y, puyo) in frame.columns.iter().enumerate().flat_map(|(x, column)| {
                column
                    .iter()
                    .enumerate()
                    .map(move |(y, &puyo)| (x, y, puyo))
            }) {
                let at = (left + x as f32 + 1.0, floor - 1.0 - y as f32);
                scene.add(token(at, puyo));
                scene.shapes.extend(
                    frame
                        .marked
                        .contains(&(x, y))
                        .then_some(Shape::Ring { at, ink: Ink::Main }),
                );
            }
        }
        top = floor + 0.55;
    }
    Scene {
        size: (scene.size.0, top),
        ..scene
    }
}
