//! Playing by hand. The targets are the cells; the desk holds the `tool`, and the `stroke` that a drag repeats.

use super::edit;
use crate::draw::Board;
use crate::puzzle::check_size;
use crate::{Colour, Nonogram, Picture, Solution, rules};
use serde_json::json;
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Drag, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Shape};
use tokeru_core::{Budget, Entry, InputError, Report};

const MOST_CELLS: usize = 10_000;

const EXAMPLES: [(&str, &str); 4] = [
    ("Heart", ".#.#. ##### ##### .###. ..#.."),
    (
        "Sailing boat",
        "....#..... ....##.... ...####... ..######.. .########. ....#..... ########## .#.#.#.##. .########. ..######..",
    ),
    (
        "Tulip",
        "..d.dd.d.. ..dddddd.. ..ddbbdd.. ..dddddd.. ...dddd... c...cc...c cc..cc..cc .cc.cc.cc. ..cccccc.. bbbbbbbbbb",
    ),
    (
        "Cat",
        "##.......##.... ###.....###.... ###########.... ###########.... ##..###..##.... ##..###..##..## \
         #####.#####..## .###...###....# ..#######.....# ..########...## .##########..## .###########.## \
         .##.###.####### .##.###.######. ###.###.#####..",
    ),
];

pub(super) fn require_small(width: usize, height: usize) -> Result<(), InputError> {
    match width.saturating_mul(height) {
        ..=MOST_CELLS => check_size(width, height),
        _ => Err(InputError::too_large(format!(
            "a board of more than {MOST_CELLS} cells is too large for the studio"
        ))),
    }
}

/// The id of a colour's tool: its letter, or `fill` for the colour of bare numbers.
fn tool_id(sign: char) -> &'static str {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    LETTERS.find(sign).map_or("fill", |at| &LETTERS[at..=at])
}

/// The chosen colour, and a tool for each colour followed by one, given by its id, label and key, for the background.
pub(super) fn tools(
    sitting: &mut Sitting,
    gesture: &Gesture,
    palette: &[Colour],
    [background, label, key]: [&'static str; 3],
) -> (u8, Vec<Button>) {
    let ids = Vec::from_iter(
        palette[1..]
            .iter()
            .map(|colour| tool_id(colour.sign))
            .chain([background]),
    );
    let tool = sitting.tool(gesture, &ids);
    let button = |(&id, number): (&&str, usize)| {
        let digit = if number < 10 {
            number.to_string()
        } else {
            String::new()
        };
        let button = match id {
            _ if id == background => Button::new(id, label, key),
            "fill" => Button::new(id, "Fill", &digit),
            _ => Button::new(id, format!("Colour {id}"), &digit),
        };
        button.on(id == tool)
    };
    let colour = (1 + ids.iter().take_while(|&&id| id != tool).count()) % ids.len();
    (colour as u8, ids.iter().zip(1..).map(button).collect())
}

/// A tap writes the colour, or takes it away; an alternate tap does so with a cross. A stroke makes the same change, and
/// also marks undecided cells. Returns whether a mark changed.
fn paint(
    marks: &mut [Option<u8>],
    colours: usize,
    colour: u8,
    gesture: &Gesture,
    desk: &mut Record,
) -> bool {
    let (target, new) = match *gesture {
        Gesture::Tap {
            target,
            is_alternate,
        } if target < marks.len() => {
            let colour = if is_alternate { 0 } else { colour };
            let new = Some(colour).filter(|_| marks[target] != Some(colour));
            desk.insert("stroke".into(), json!([marks[target], new]));
            (target, new)
        }
        Gesture::Stroke { target } if target < marks.len() => {
            let stroke = desk
                .get("stroke")
                .and_then(|stroke| serde_json::from_value(stroke.clone()).ok());
            let [old, new]: [Option<u8>; 2] = stroke.unwrap_or_default();
            if ![None, old].contains(&marks[target])
                || new.is_some_and(|new| usize::from(new) > colours)
            {
                return false;
            }
            (target, new)
        }
        _ => return false,
    };
    std::mem::replace(&mut marks[target], new) != new
}

impl Play for Nonogram {
    fn examples() -> Vec<Entry<Self>> {
        const SIGNS: &str = ".#bcd";
        let example = |(title, rows): (&str, &str)| {
            let cells = rows
                .chars()
                .filter_map(|sign| Some(SIGNS.find(sign)? as u8))
                .collect();
            let cells = Solution {
                width: rows.find(' ').unwrap_or(rows.len()),
                cells,
            };
            let mut entry = Entry::new(
                Picture {
                    cells,
                    palette: SIGNS.chars().map(Colour::of).collect(),
                }
                .puzzle()
                .0,
            );
            entry.label.set("title", title);
            entry
        };
        EXAMPLES.map(example).to_vec()
    }

    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        let (width, height) = size.unwrap_or(edit::USUAL_SIZE);
        let empty = || {
            Entry::new(Self::of(&Solution {
                width,
                cells: vec![0; width * height],
            }))
            .to_record()
        };
        Some(require_small(width, height).map(|()| empty()))
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
        if sitting.is_editing {
            return edit::act(sitting, gesture, budget);
        }
        let mut puzzle: Self = sitting.puzzle()?;
        let (width, height) = (puzzle.width(), puzzle.height());
        require_small(width, height)?;
        let (colour, buttons) = tools(sitting, gesture, &puzzle.palette, ["cross", "Cross", "x"]);
        let mut marks = puzzle
            .progress
            .take()
            .unwrap_or_else(|| vec![None; width * height]);
        if paint(
            &mut marks,
            puzzle.colours,
            colour,
            gesture,
            &mut sitting.desk,
        ) {
            puzzle.progress = marks.iter().any(Option::is_some).then(|| marks.clone());
            sitting.store(&puzzle);
        }
        let cells = rules::filled(&marks);
        let is_finished = puzzle.faults(&cells).is_empty();
        let board = match is_finished {
            true => Board::solved(&puzzle, &Solution { width, cells }),
            false => Board::marked(&puzzle, Some(&marks)).lettering(&cells),
        };
        let (targets, mut scene) = (
            vec![Targets::cells(board.origin(), width, height)],
            board.finish(),
        );
        // A faint cross is too small to see in a cell on a phone.
        for shape in &mut scene.shapes {
            if let Shape::Cross { ink, .. } = shape {
                *ink = Ink::Main;
            }
        }
        let help = "Tap or drag to fill the runs that the clues give, in their order; a right click crosses a cell out.";
        Ok(View {
            targets,
            drag: Drag::Paint,
            buttons: vec![buttons],
            is_finished,
            ..View::new(scene, help)
        })
    }

    /// One run of a row a step.
    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let (mut steps, mut start, mut tool) = (Vec::new(), 0, 1);
        for run in solution.rows().flat_map(|row| row.chunk_by(|a, b| a == b)) {
            if run[0] != 0 {
                let is_new = std::mem::replace(&mut tool, run[0]) != run[0];
                let choice = is_new.then(|| Gesture::button(tool_id(self.sign(tool))));
                steps.push(
                    choice
                        .into_iter()
                        .chain((start..start + run.len()).map(Gesture::tap))
                        .collect(),
                );
            }
            start += run.len();
        }
        steps
    }

    fn review(sitting: &Sitting, budget: &Budget) -> Option<Report> {
        edit::review(sitting, budget)
    }
}
