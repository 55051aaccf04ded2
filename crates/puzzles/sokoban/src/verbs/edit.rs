//! The editor of levels. It works on the record's rows, so the level need not be valid.

use super::play::{square, squares};
use crate::puzzle::{holds_box, is_goal, symbol};
use crate::{MAX_SIDE, Sokoban, Square, draw};
use serde_json::Value;
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};
use tokeru_core::play::{Button, Drag, Gesture, Sitting, View};
use tokeru_core::scene::{Ink, Shape};

const HELP: &str = "Choose a tool, then tap or drag to paint. Painting over the same thing removes it, and a right \
                    click clears a square.";
const TOOLS: [(&str, &str); 5] = [
    ("wall", "Wall"),
    ("floor", "Floor"),
    ("goal", "Goal"),
    ("box", "Box"),
    ("player", "Player"),
];
const SIZES: [(&str, &str); 4] = [
    ("wider", "Wider"),
    ("narrower", "Narrower"),
    ("taller", "Taller"),
    ("shorter", "Shorter"),
];
const LEAST_SIDE: usize = 3;

/// Rows that are drawn and stored, but never played or solved.
fn draft(grid: Vec<Vec<u8>>) -> Sokoban {
    Sokoban {
        grid,
        floor: Vec::new(),
        progress: Vec::new(),
    }
}

/// The rows keep their last spaces, which hold the board's width.
fn store(sitting: &mut Sitting, level: &Sokoban) {
    sitting.store(level);
    let rows = level
        .grid
        .iter()
        .map(|row| String::from_utf8_lossy(row).into_owned());
    sitting.record.insert("board".to_owned(), rows.collect());
}

fn bad_size() -> InputError {
    InputError::unsupported(format!(
        "a level has {LEAST_SIDE} to {MAX_SIDE} rows and columns"
    ))
}

/// An empty room.
pub(super) fn blank((width, height): (usize, usize)) -> Result<Record, InputError> {
    if width.min(height) < LEAST_SIDE || width.max(height) > MAX_SIDE {
        return Err(bad_size());
    }
    let at = |y: usize, x: usize| {
        if y.is_multiple_of(height - 1) || x.is_multiple_of(width - 1) {
            b'#'
        } else {
            b' '
        }
    };
    let mut sitting = Sitting::default();
    store(
        &mut sitting,
        &draft(
            (0..height)
                .map(|y| (0..width).map(|x| at(y, x)).collect())
                .collect(),
        ),
    );
    Ok(sitting.record)
}

/// An unknown symbol is floor.
fn read(record: &Record) -> Result<Sokoban, InputError> {
    let rows = json::rows(record, "board")
        .ok()
        .flatten()
        .unwrap_or_default();
    let widest = |width: fn(&&str) -> usize| rows.iter().map(width).max().unwrap_or(0);
    if rows.len().max(widest(|row| {
        row.trim_end_matches([' ', '-', '_']).chars().count()
    })) > MAX_SIDE
    {
        return Err(bad_size());
    }
    let width = widest(|row| row.chars().count()).clamp(LEAST_SIDE, MAX_SIDE);
    let mut grid = vec![vec![b' '; width]; rows.len().max(LEAST_SIDE)];
    for (cells, row) in grid.iter_mut().zip(rows) {
        cells
            .iter_mut()
            .zip(row.chars())
            .for_each(|(cell, c)| *cell = symbol(c).unwrap_or(b' '));
    }
    Ok(draft(grid))
}

fn has(cell: u8, tool: &str) -> bool {
    match tool {
        "wall" => cell == b'#',
        "goal" => is_goal(cell),
        "box" => holds_box(cell),
        "player" => matches!(cell, b'@' | b'+'),
        _ => false,
    }
}

/// A square with the tool's thing added or taken away. A goal can lie under a box or the player.
fn painted(cell: u8, tool: &str, adds: bool) -> u8 {
    let on = |symbols: &[u8; 2], is_goal: bool| symbols[usize::from(is_goal)];
    match tool {
        _ if !adds && !has(cell, tool) => cell,
        "goal" if holds_box(cell) => on(b"$*", adds),
        "goal" if has(cell, "player") => on(b"@+", adds),
        "goal" => on(b" .", adds),
        _ if !adds => on(b" .", is_goal(cell)),
        "wall" => b'#',
        "box" => on(b"$*", is_goal(cell)),
        "player" => on(b"@+", is_goal(cell)),
        _ => b' ',
    }
}

fn paint(level: &mut Sokoban, (y, x): Square, tool: &str, adds: bool) {
    if tool == "player" && adds {
        level
            .grid
            .iter_mut()
            .flatten()
            .for_each(|cell| *cell = painted(*cell, tool, false));
    }
    level.grid[y][x] = painted(level.grid[y][x], tool, adds);
}

/// Lines come and go before the last one, so a closed room stays closed.
fn resize(grid: &mut Vec<Vec<u8>>, id: &str) {
    let (width, height, bare) = (grid[0].len(), grid.len(), |cell: u8| {
        if cell == b'#' { cell } else { b' ' }
    });
    match id {
        "wider" if width < MAX_SIDE => grid
            .iter_mut()
            .for_each(|row| row.insert(width - 1, bare(row[width - 2]))),
        "narrower" if width > LEAST_SIDE => {
            grid.iter_mut().for_each(|row| _ = row.remove(width - 2))
        }
        "taller" if height < MAX_SIDE => grid.insert(
            height - 1,
            grid[height - 2].iter().copied().map(bare).collect(),
        ),
        "shorter" if height > LEAST_SIDE => _ = grid.remove(height - 2),
        _ => {}
    }
}

pub(super) fn act(sitting: &mut Sitting, gesture: &Gesture) -> Result<View, InputError> {
    let (before, tool) = (
        read(&sitting.record)?,
        sitting.tool(gesture, &TOOLS.map(|tool| tool.0)),
    );
    let mut level = before.clone();
    // A stroke goes on doing what its tap did.
    if let &Gesture::Tap {
        target,
        is_alternate,
    } = gesture
    {
        let is_there =
            square(&level, target).is_some_and(|at| tool != "player" && has(level.at(at), tool));
        let stroke = if is_alternate {
            "clear"
        } else {
            ["add", "remove"][usize::from(is_there)]
        };
        sitting.desk.insert("stroke".to_owned(), stroke.into());
    }
    match gesture {
        &Gesture::Tap { target, .. } | &Gesture::Stroke { target } => {
            let stroke = sitting.desk.get("stroke").and_then(Value::as_str);
            if let Some(at) = square(&level, target) {
                paint(
                    &mut level,
                    at,
                    if stroke == Some("clear") {
                        "floor"
                    } else {
                        tool
                    },
                    stroke != Some("remove"),
                );
            }
        }
        Gesture::Button { id, .. } => resize(&mut level.grid, id),
        Gesture::Look => {}
    }
    if level != before {
        store(sitting, &level);
    }
    let mut scene = draw::level(&level, &[], Ink::Accent, "");
    let tint = |(y, x): Square| Shape::Tint {
        corner: (x as f32 - 0.05, y as f32 - 0.05),
        size: (1.0, 1.0),
        ink: Ink::Faint,
    };
    scene.shapes.splice(
        ..0,
        level
            .squares()
            .filter(|&(y, x)| (x + y) % 2 == 1 && level.at((y, x)) != b'#')
            .map(tint),
    );
    let tools = TOOLS
        .iter()
        .zip(1..)
        .map(|(&(id, label), key)| Button::new(id, label, &format!("{key}")).on(id == tool));
    let buttons = vec![
        tools.collect(),
        SIZES.map(|(id, label)| Button::new(id, label, "")).into(),
    ];
    Ok(View {
        targets: squares(&level),
        drag: Drag::Paint,
        buttons,
        ..View::new(scene, HELP)
    })
}
