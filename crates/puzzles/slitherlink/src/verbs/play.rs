//! Playing by hand: lines and crosses on the edges, and shading in the cells.
//!
//! The targets are the horizontal edges and then the vertical ones or, with a shading tool, the cells. The desk holds the
//! `tool`, the `shades`, and the `stroke` that a drag repeats.

use super::{edit, review};
use crate::draw::{Picture, centre};
use crate::{Drawing, Edge, Fault, Mark, Slitherlink, Solution, rules};
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Drag, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Shape, Stroke};
use tokeru_core::{Budget, Entry, InputError, Puzzle, Report};

const MOST_CELLS: usize = 10_000;

/// Each tool's id, label and key.
const TOOLS: [(&str, &str, &str); 4] = [
    ("line", "Line", "l"),
    ("cross", "Cross", "x"),
    ("inside", "Inside", "i"),
    ("outside", "Outside", "o"),
];

/// What an edge or a cell holds: nothing, a line or "inside", and a cross or "outside".
const BLANK: u8 = b'.';
const YES: u8 = b'#';
const NO: u8 = b'x';

const EXAMPLES: [(&str, &str); 4] = [
    ("First loop", "0.0 2.1 3.1"),
    (
        "Easy 7 × 7",
        ".32..3. 213...3 1.1.32. .0...2. .33.3.2 1...222 .2..32.",
    ),
    (
        "Medium 10 × 10",
        ".32.23.... .3..2.3111 12.2222.3. 23........ .1.23..1.. ..2..13.2. ........01 .1.0222.12 1011.2..2. ....23.12.",
    ),
    (
        "Hard 15 × 15",
        "3...22.1..23.2. 2.2.222..0...2. 2.0..33..13.21. 23..1.....1.22. ....2.2.1.321.. 3231.31.2.112.2 \
         .......1......1 .1..23...33..3. 3......3....... 3.222.2.32.2232 ..131.2.2.2.... .20.1.....3..11 \
         .21.32..12..1.3 .2...2..321.1.1 .1.11..1.22...3",
    ),
];

pub(super) fn require_small(width: usize, height: usize) -> Result<(), InputError> {
    match width.saturating_mul(height) {
        ..=MOST_CELLS => Ok(()),
        _ => Err(InputError::too_large(format!(
            "a board of more than {MOST_CELLS} cells is too large for the studio"
        ))),
    }
}

/// A sign for each cell from a key of the desk, or dots if the key holds anything else.
pub(super) fn layer(desk: &Record, key: &str, signs: &[u8], cells: usize) -> Vec<u8> {
    let text = desk
        .get(key)
        .and_then(|text| text.as_str())
        .map(str::as_bytes);
    let fits = |text: &&[u8]| text.len() == cells && text.iter().all(|sign| signs.contains(sign));
    text.filter(fits)
        .map_or_else(|| vec![BLANK; cells], <[u8]>::to_vec)
}

pub(super) fn keep_layer(desk: &mut Record, key: &str, signs: &[u8]) {
    desk.insert(key.into(), String::from_utf8_lossy(signs).into());
}

/// A tap writes the tool's sign, or erases it. A stroke makes the same change, and also writes on blank places.
fn paint(places: &mut [u8], is_yes: bool, gesture: &Gesture, desk: &mut Record) {
    match *gesture {
        Gesture::Tap {
            target,
            is_alternate,
        } if target < places.len() => {
            let (old, sign) = (
                places[target],
                if is_yes != is_alternate { YES } else { NO },
            );
            places[target] = if old == sign { BLANK } else { sign };
            keep_layer(desk, "stroke", &[old, places[target]]);
        }
        Gesture::Stroke { target } if target < places.len() => {
            let stroke = layer(desk, "stroke", &[BLANK, YES, NO], 2);
            if [BLANK, stroke[0]].contains(&places[target]) {
                places[target] = stroke[1];
            }
        }
        _ => {}
    }
}

fn paint_edges(drawing: &mut Drawing, is_line: bool, gesture: &Gesture, desk: &mut Record) {
    let sign = |edge| {
        drawing
            .get(edge)
            .map_or(BLANK, |mark| if mark == Mark::Line { YES } else { NO })
    };
    let mut signs = Vec::from_iter(drawing.edges().map(sign));
    paint(&mut signs, is_line, gesture, desk);
    for (edge, sign) in drawing.edges().zip(signs) {
        drawing.set(edge, (sign != BLANK).then(|| Mark::of(sign == YES)));
    }
}

/// The board, with the faults ringed that more marks cannot mend.
fn view(puzzle: &Slitherlink, drawing: &Drawing, shades: &[u8]) -> View {
    let (faults, mut picture) = (rules::faults(puzzle, drawing), Picture::of(puzzle));
    if faults.is_empty() {
        let inside = puzzle.cells().zip(drawing.enclosed()).filter(|cell| cell.1);
        inside.for_each(|(cell, _)| picture.tint(cell, Ink::Accent));
    } else {
        for (sign, ink) in [(YES, Ink::Accent), (NO, Ink::Faint)] {
            let cells = || {
                puzzle
                    .cells()
                    .zip(shades)
                    .filter(|cell| *cell.1 == sign)
                    .map(|cell| cell.0)
            };
            cells().for_each(|cell| picture.tint(cell, ink));
            // A square or a dash, clear of the clue, tells the two tints apart.
            for (x, y) in cells().map(centre).map(|(x, y)| (x - 0.3, y - 0.3)) {
                picture.below(match sign {
                    YES => Shape::Square {
                        at: (x, y),
                        side: 0.16,
                        sign: '#',
                        ink,
                    },
                    _ => Shape::Line {
                        from: (x - 0.05, y),
                        to: (x + 0.07, y),
                        ink,
                        stroke: Stroke::Solid,
                    },
                });
            }
        }
    }
    picture.drawing(drawing);
    let is_closed = !faults
        .iter()
        .any(|fault| matches!(fault, Fault::LooseEnd(_) | Fault::NoLoop));
    let open = |cell| {
        Edge::around(cell)
            .iter()
            .filter(|&&edge| drawing.get(edge).is_none())
            .count() as u8
    };
    let mut message = String::new();
    for fault in &faults {
        match *fault {
            Fault::Clue { cell, clue, lines }
                if is_closed || lines > clue || lines + open(cell) < clue =>
            {
                picture.ring(centre(cell), Ink::Alert);
            }
            Fault::Branch(dot) => picture.ring((dot.column as f32, dot.row as f32), Ink::Alert),
            Fault::ExtraLoop(_) => {}
            _ => continue,
        }
        message = format!("Against the rules: {fault}.");
    }
    let help = "Tap or drag between the dots to draw one loop; a clue counts its cell's lines, and a right click crosses.";
    View {
        message,
        is_finished: faults.is_empty(),
        drag: Drag::Paint,
        ..View::new(picture.finish(), help)
    }
}

impl Play for Slitherlink {
    fn examples() -> Vec<Entry<Self>> {
        let example = |(title, rows): (&str, &str)| {
            let mut entry = Entry::new(Self::from_rows(&Vec::from_iter(rows.split(' '))).ok()?);
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.into_iter().filter_map(example).collect()
    }

    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        let (width, height) = size.unwrap_or(edit::USUAL_SIZE);
        Some(
            require_small(width, height)
                .and_then(|()| Self::empty(width, height))
                .map(|puzzle| {
                    let mut record = Record::from_iter([("kind".into(), Self::KIND.into())]);
                    puzzle.to_record(&mut record);
                    record
                }),
        )
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
        if sitting.is_editing {
            return edit::act(sitting, gesture, budget);
        }
        let mut puzzle: Self = sitting.puzzle()?;
        let (width, height) = (puzzle.width, puzzle.height);
        require_small(width, height)?;
        let tool = sitting.tool(gesture, &TOOLS.map(|tool| tool.0));
        let is_shading = matches!(tool, "inside" | "outside");
        let mut drawing = puzzle
            .progress
            .clone()
            .unwrap_or_else(|| Drawing::new(&puzzle));
        let mut shades = layer(&sitting.desk, "shades", &[BLANK, YES, NO], width * height);
        match gesture {
            Gesture::Look | Gesture::Button { .. } => {}
            _ if is_shading => {
                paint(&mut shades, tool == "inside", gesture, &mut sitting.desk);
                keep_layer(&mut sitting.desk, "shades", &shades);
            }
            _ => {
                paint_edges(&mut drawing, tool == "line", gesture, &mut sitting.desk);
                puzzle.progress = drawing.clone().if_marked();
                sitting.store(&puzzle);
            }
        }
        let mut view = view(&puzzle, &drawing, &shades);
        view.buttons = vec![
            TOOLS
                .map(|(id, label, key)| Button::new(id, label, key).on(id == tool))
                .to_vec(),
        ];
        if is_shading {
            view.help =
                "Tap or drag to shade cells: a square marks the inside of the loop, and a dash the outside.".into();
            view.targets = vec![Targets::cells((0.0, 0.0), width, height)];
        } else {
            // They keep clear of the dots, so that a drag through a dot does not touch the edges across it.
            view.targets = vec![
                Targets {
                    corner: (0.2, -0.4),
                    size: (0.6, 0.8),
                    count: (width, height + 1),
                },
                Targets {
                    corner: (-0.4, 0.2),
                    size: (0.8, 0.6),
                    count: (width + 1, height),
                },
            ];
        }
        Ok(view)
    }

    /// One line a step, along the loop.
    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let (mut left, mut steps) = (solution.drawing(), Vec::new());
        let target = |edge| match edge {
            Edge::Horizontal(dot) => dot.row * self.width + dot.column,
            Edge::Vertical(dot) => {
                (self.height + 1) * self.width + dot.row * (self.width + 1) + dot.column
            }
        };
        let Some(mut dot) = left.marks().next().map(|(edge, _)| edge.ends()[0]) else {
            return steps;
        };
        while let Some(edge) = rules::edges_at(dot)
            .into_iter()
            .find(|&edge| left.is_line(edge))
        {
            left.set(edge, None);
            steps.push(vec![Gesture::tap(target(edge))]);
            dot = edge.ends()[usize::from(edge.ends()[0] == dot)];
        }
        steps
    }

    fn review(sitting: &Sitting, budget: &Budget) -> Option<Report> {
        review::review(sitting, budget)
    }
}
