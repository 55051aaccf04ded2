//! Setting by hand: typing clues, filling a layout, and repairing a draft. The targets are the
//! cells.

use super::assist::{repair_text, review};
use crate::assist::sketch::{PLAIN, Sketch};
use crate::draw::Picture;
use crate::format::record;
use crate::{Slitherlink, assist, solve};
use tokeru_core::prelude::*;

/// What the setter remembers.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    tool: Tool,
    /// The signs of the painted layout.
    layout: String,
    /// Whether a drag paints, or erases.
    stroke: Option<bool>,
    /// The number of fills so far, so that each gives other digits.
    fills: u64,
    repair: Option<Proposal>,
    /// What the last gesture came to.
    #[serde(skip)]
    said: Message,
}

/// The clues of a repair, and those of the draft that it is for.
#[derive(Serialize, Deserialize)]
struct Proposal {
    of: Vec<String>,
    clues: Vec<String>,
}

fn tools() -> Vec<Button> {
    vec![
        Button::new("clues", message!("button-clues"), "c"),
        Button::new("layout", message!("button-layout"), "l"),
    ]
}

fn sketch(puzzle: &Slitherlink, desk: &Desk) -> Sketch {
    let is_current = |repair: &&Proposal| repair.of == puzzle.rows();
    let repair = desk.repair.as_ref().filter(is_current);
    let repair = repair.and_then(|repair| Slitherlink::from_rows(&repair.clues).ok());
    Sketch::new(puzzle.clone(), &desk.layout, repair)
}

fn propose(sketch: &mut Sketch, meter: &mut Meter) -> Result<Message, Limit> {
    match solve::solutions(&sketch.puzzle, 2, meter)?.len() {
        0 => return Ok(message!("mend-conflict-first")),
        1 => return Ok(message!("unique-already")),
        _ => {}
    }
    let repair = assist::repair(&sketch.puzzle, sketch.room_for_repair().as_ref(), meter)?;
    if let Some(repair) = &repair {
        sketch.repair = Some(repair.puzzle.clone());
    }
    Ok(repair_text(repair.as_ref()))
}

fn press(sketch: &mut Sketch, desk: &mut Desk, gesture: &Gesture, budget: &Budget) -> Reply {
    match gesture.pressed() {
        Some(id @ ("0" | "1" | "2" | "3" | "4" | "erase")) => {
            sketch.write(gesture.cell(sketch.layout.len())?, id.parse().ok());
        }
        Some("fill") => {
            desk.said = match sketch.fill(desk.fills, budget) {
                Ok(true) => message!("filled"),
                Ok(false) => message!("paint-first"),
                Err(NotGenerated::Stopped(limit)) => message!("fill-stopped", limit),
                Err(why) => message!("not-filled", why),
            };
            desk.fills = desk.fills.wrapping_add(1);
        }
        Some("repair") => {
            let proposed = propose(sketch, &mut Meter::start(budget));
            desk.said = proposed.map_err(|limit| message!("repair-stopped", limit))?;
        }
        Some("apply") => {
            let repair = sketch.repair.take();
            sketch.puzzle = repair.ok_or_else(|| message!("ask-for-repair"))?;
            desk.said = message!("repair-applied");
        }
        _ => {}
    }
    Ok(())
}

impl Draft for Slitherlink {
    type Desk = Desk;
    common::delegate!(save = Sitting::store);

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (width, height) = size.unwrap_or((7, 7));
        require_few_cells(width, height)?;
        Self::empty(width, height)
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let salvaged = |_| record::salvage(record).unwrap_or_else(|| Self::blank(None));
        let mut draft = Self::from_record(record).or_else(salvaged)?;
        require_few_cells(draft.width, draft.height)?;
        draft.progress = None;
        Ok(draft)
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, budget: &Budget) -> Reply {
        let mut sketch = sketch(self, desk);
        let is_painting = desk.tool.choose(gesture, &tools()) == "layout";
        match gesture.touched(self.clues.len()) {
            Some(cell) if is_painting => {
                let is_new = !gesture.is_alternate() && sketch.layout[cell] == PLAIN;
                let is_erasing = gesture.dragging(&mut desk.stroke, is_new) == Some(false);
                sketch.paint(cell, !is_erasing);
            }
            Some(cell) if gesture.is_alternate() => sketch.write(cell, None),
            _ => press(&mut sketch, desk, gesture, budget)?,
        }
        desk.layout = sketch.layout_text();
        let repair = sketch.repair.filter(|_| sketch.puzzle == *self);
        desk.repair = repair.map(|repair| Proposal {
            of: self.rows(),
            clues: repair.rows(),
        });
        *self = sketch.puzzle;
        Ok(())
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        let (help, drag) = match desk.tool.index(&tools()) {
            0 => (message!("help-clues"), Drag::Nothing),
            _ => (message!("help-layout"), Drag::Paint),
        };
        let fill = Button::new("fill", message!("button-fill"), "f").slow();
        let repair = Button::new("repair", message!("button-repair"), "r").slow();
        let scene = Picture::of(self).finish_sketch(&sketch(self, desk));
        Ok(View::new(scene, help)
            .cells(self.width, self.height)
            .drag(drag)
            .row((0..=4).map(Button::sign).chain([Button::erase()]))
            .row(desk.tool.row(tools()).into_iter().chain([fill]))
            .row([repair, Button::new("apply", message!("button-apply"), "a")])
            .saying(&desk.said))
    }

    fn review(&self, desk: &Desk, budget: &Budget) -> Option<Report> {
        Some(review(&sketch(self, desk), budget))
    }
}
