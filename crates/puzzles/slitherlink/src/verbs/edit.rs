//! Setting by hand: typing clues, filling a layout, and repairing a draft.
//!
//! The targets are the cells. The desk holds the `tool`, the `layout`, the `stroke`, the number of `fills`, and the
//! proposed `repair` with the draft that it is for.

use super::play::{keep_layer, layer, require_small};
use crate::draw::{Picture, centre};
use crate::{Generator, Layout, Slitherlink, assist, solve};
use serde_json::{Value, json};
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Drag, Gesture, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Shape};
use tokeru_core::{Budget, GenerateError, InputError, Limit, Meter, Scene, counted, listed};

pub(super) const USUAL_SIZE: (usize, usize) = (7, 7);

/// A cell of the layout is unpainted, painted, or painted and given its digit by a fill. The next fill may change only
/// digits of the last sort.
const PLAIN: u8 = b'.';
const SLOT: u8 = b'#';
const FILLED: u8 = b'?';

/// The clues, with what the desk adds to them.
pub(super) struct Draft {
    pub(super) puzzle: Slitherlink,
    layout: Vec<u8>,
    repair: Option<Slitherlink>,
}

/// As much of the clues as can be read, whatever else the record holds.
fn salvage(record: &Record) -> Result<Slitherlink, InputError> {
    let rows = record
        .get("clues")
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    let rows = Vec::from_iter(rows.map(|row| row.as_str().unwrap_or_default()));
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    let (width, height) = if width == 0 {
        USUAL_SIZE
    } else {
        (width, rows.len())
    };
    require_small(width, height)?;
    let mut puzzle = Slitherlink::empty(width, height)?;
    for (clues, row) in puzzle.clues.chunks_mut(width).zip(rows) {
        clues
            .iter_mut()
            .zip(row.chars())
            .for_each(|(clue, sign)| *clue = sign.to_digit(5).map(|digit| digit as u8));
    }
    Ok(puzzle)
}

impl Draft {
    pub(super) fn of(sitting: &Sitting) -> Result<Self, InputError> {
        let puzzle = Slitherlink {
            progress: None,
            ..sitting.puzzle().or_else(|_| salvage(&sitting.record))?
        };
        require_small(puzzle.width, puzzle.height)?;
        let layout = layer(
            &sitting.desk,
            "layout",
            &[PLAIN, SLOT, FILLED],
            puzzle.clues.len(),
        );
        let repair = sitting
            .desk
            .get("repair")
            .filter(|repair| repair["of"] == json!(puzzle.rows()));
        let repair = repair.and_then(|repair| salvage(repair.as_object()?).ok());
        let repair =
            repair.filter(|repair| puzzle.require_size(repair.width, repair.height).is_ok());
        Ok(Self {
            puzzle,
            layout,
            repair,
        })
    }

    /// Finishes a picture of the clues with the layout's boxes and the proposed changes.
    pub(super) fn scene(&self, mut picture: Picture) -> Scene {
        for (index, cell) in self.puzzle.cells().enumerate() {
            let (at, old) = (centre(cell), self.puzzle.clues[index]);
            let panel = |ink, shaded| Shape::Panel {
                corner: (at.0 - 0.35, at.1 - 0.37),
                size: (0.7, 0.74),
                ink,
                shaded,
            };
            if self.layout[index] != PLAIN {
                picture.below(panel(Ink::Faint, self.layout[index] == FILLED));
            }
            if let Some(new) = self
                .repair
                .as_ref()
                .and_then(|repair| repair.clues[index])
                .filter(|&new| Some(new) != old)
            {
                let (text, size) = old.map_or((format!("+{new}"), 0.36), |old| {
                    (format!("{old}→{new}"), 0.26)
                });
                picture.above(panel(Ink::Accent, false));
                picture.above(Shape::Text {
                    at,
                    text,
                    size,
                    ink: Ink::Accent,
                });
            }
        }
        picture.finish()
    }

    fn paint(&mut self, index: usize, is_slot: bool) {
        if !is_slot && self.layout[index] == FILLED {
            self.puzzle.clues[index] = None;
        }
        if is_slot == (self.layout[index] == PLAIN) {
            self.layout[index] = if is_slot { SLOT } else { PLAIN };
        }
    }

    /// Writes a clue that no fill may change.
    fn write(&mut self, index: usize, clue: Option<u8>) {
        self.puzzle.clues[index] = clue;
        if self.layout[index] == FILLED {
            self.layout[index] = SLOT;
        }
    }

    fn as_layout(&self) -> Layout {
        let mut layout = Layout::of(&self.puzzle);
        for (index, &sign) in self.layout.iter().enumerate() {
            layout.slots[index] |= sign != PLAIN;
            layout.fixed.clues[index] = self.puzzle.clues[index].filter(|_| sign != FILLED);
        }
        layout
    }

    fn fill(&mut self, unit: u64, budget: &Budget) -> String {
        let layout = self.as_layout();
        let is_free = |&index: &usize| layout.slots[index] && layout.fixed.clues[index].is_none();
        let free = Vec::from_iter((0..self.layout.len()).filter(is_free));
        if free.is_empty() {
            return "First paint where the clues go, with the Layout tool.".into();
        }
        match Generator::for_layout(&layout).generate(0, unit, budget) {
            Ok(made) => {
                self.puzzle = made.puzzle;
                free.into_iter()
                    .for_each(|index| self.layout[index] = FILLED);
                "The layout is filled. Fill it again for other digits.".into()
            }
            Err(GenerateError::Stopped(limit)) => {
                format!("Not filled: {limit}. More clues would help.")
            }
            Err(error) => format!("Not filled: {error}."),
        }
    }

    /// While the layout has empty boxes, new clues go only there.
    fn propose(&mut self, meter: &mut Meter) -> Result<String, Limit> {
        let has_room = self
            .layout
            .iter()
            .zip(&self.puzzle.clues)
            .any(|(&sign, clue)| sign != PLAIN && clue.is_none());
        match solve::solutions(&self.puzzle, 2, meter)?.len() {
            0 => {
                return Ok(
                    "The clues conflict. First change or erase one of those that are ringed."
                        .into(),
                );
            }
            1 => return Ok("The draft is unique as it is.".into()),
            _ => {}
        }
        let Some(repair) = assist::repair(
            &self.puzzle,
            has_room.then(|| self.as_layout()).as_ref(),
            meter,
        )?
        else {
            return Ok("No repair was found; the layout may need more cells.".into());
        };
        self.repair = Some(repair.puzzle);
        let claim = if repair.fewest {
            "the fewest possible"
        } else {
            "the fewest found"
        };
        Ok(format!(
            "Unique after {}, {claim}:{}",
            counted(repair.changes.len(), "change"),
            listed(&repair.changes)
        ))
    }

    /// Presses a button, and says what came of it.
    fn press(
        &mut self,
        id: &str,
        cursor: Option<usize>,
        desk: &mut Record,
        budget: &Budget,
    ) -> String {
        match (id, cursor.filter(|&cursor| cursor < self.layout.len())) {
            ("0" | "1" | "2" | "3" | "4" | "erase", None) => "First choose a cell.".into(),
            ("0" | "1" | "2" | "3" | "4" | "erase", Some(index)) => {
                self.write(index, id.parse().ok());
                String::new()
            }
            ("fill", _) => {
                let fills = desk.get("fills").and_then(Value::as_u64).unwrap_or(0);
                desk.insert("fills".into(), fills.wrapping_add(1).into());
                self.fill(fills, budget)
            }
            ("repair", _) => self
                .propose(&mut Meter::start(budget))
                .unwrap_or_else(|limit| format!("No repair was found: {limit}.")),
            ("apply", _) => match self.repair.take() {
                Some(repair) => {
                    self.puzzle = repair;
                    "The repair is applied.".into()
                }
                None => "First ask for a repair.".into(),
            },
            _ => String::new(),
        }
    }
}

pub(super) fn act(
    sitting: &mut Sitting,
    gesture: &Gesture,
    budget: &Budget,
) -> Result<View, InputError> {
    let mut draft = Draft::of(sitting)?;
    let (before, cells) = (draft.puzzle.clone(), draft.layout.len());
    let is_painting = sitting.tool(gesture, &["clues", "layout"]) == "layout";
    let (desk, mut message) = (&mut sitting.desk, String::new());
    match *gesture {
        Gesture::Tap {
            target,
            is_alternate,
        } if is_painting && target < cells => {
            let is_slot = !is_alternate && draft.layout[target] == PLAIN;
            desk.insert("stroke".into(), is_slot.into());
            draft.paint(target, is_slot);
        }
        Gesture::Stroke { target } if is_painting && target < cells => {
            draft.paint(
                target,
                desk.get("stroke").and_then(Value::as_bool).unwrap_or(true),
            );
        }
        Gesture::Tap {
            target,
            is_alternate: true,
        } if target < cells => draft.write(target, None),
        Gesture::Button { ref id, cursor } => message = draft.press(id, cursor, desk, budget),
        _ => {}
    }
    let is_changed = draft.puzzle != before;
    draft.repair.take_if(|_| is_changed);
    desk.remove("repair");
    if let Some(repair) = &draft.repair {
        desk.insert(
            "repair".into(),
            json!({"of": draft.puzzle.rows(), "clues": repair.rows()}),
        );
    }
    desk.remove("layout");
    if draft.layout.iter().any(|&sign| sign != PLAIN) {
        keep_layer(desk, "layout", &draft.layout);
    }
    if is_changed {
        sitting.store(&draft.puzzle);
    }

    let digits = ["0", "1", "2", "3", "4"].map(|digit| Button::new(digit, digit, digit));
    let buttons = vec![
        digits
            .into_iter()
            .chain([Button::new("erase", "Erase", "Backspace")])
            .collect(),
        vec![
            Button::new("clues", "Clues", "c").on(!is_painting),
            Button::new("layout", "Layout", "l").on(is_painting),
            Button::new("fill", "Fill the layout", "f").slow(),
        ],
        vec![
            Button::new("repair", "Propose a repair", "r").slow(),
            Button::new("apply", "Apply the repair", "a"),
        ],
    ];
    let (help, drag) = match is_painting {
        true => (
            "Tap or drag to paint where the clues go, then fill the layout; digits that you typed stay.",
            Drag::Paint,
        ),
        false => ("Choose a cell and type a clue from 0 to 4.", Drag::Nothing),
    };
    let targets = vec![Targets::cells((0.0, 0.0), before.width, before.height)];
    Ok(View {
        targets,
        drag,
        buttons,
        message,
        ..View::new(draft.scene(Picture::of(&draft.puzzle)), help)
    })
}
