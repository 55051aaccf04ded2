//! Setting by hand: typing clues, filling a layout, and repairing a draft. The targets are the
//! cells.

use super::assist::{repair_text, review};
use crate::assist::sketch::{PLAIN, Sketch};
use crate::draw::Picture;
use crate::format::record;
use crate::{Layout, Slitherlink, assist, solve};
use tokeru_core::prelude::*;

/// What a draft's record holds.
#[derive(Clone, PartialEq)]
pub(super) struct Sheet {
    puzzle: Slitherlink,
    /// The signs of the painted layout, or no text if nothing is painted.
    layout: String,
}

/// What the setter remembers.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    tool: Tool,
    /// The painted layout of a sitting from version 0.1.0. A gesture moves it into the record.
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

fn sketch(Sheet { puzzle, layout }: &Sheet, desk: &Desk) -> Sketch {
    let layout = if layout.is_empty() {
        &desk.layout
    } else {
        layout
    };
    let is_current = |repair: &&Proposal| repair.of == puzzle.rows();
    let repair = desk.repair.as_ref().filter(is_current);
    let repair = repair.and_then(|repair| Slitherlink::from_rows(&repair.clues).ok());
    Sketch::new(puzzle.clone(), layout, repair)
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

impl Draft for Sheet {
    type Desk = Desk;

    const EXTENSION: Option<&'static str> = Some("layout");

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (width, height) = size.unwrap_or((7, 7));
        require_few_cells(width, height)?;
        Ok(Self {
            puzzle: Slitherlink::empty(width, height)?,
            layout: String::new(),
        })
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let blank = || Ok(Self::blank(None)?.puzzle);
        let salvaged = |_| record::salvage(record).unwrap_or_else(blank);
        let mut puzzle = Slitherlink::from_record(record).or_else(salvaged)?;
        require_few_cells(puzzle.width, puzzle.height)?;
        puzzle.progress = None;
        let layout = record::read_layout(record.get("layout"), &puzzle)?;
        Ok(Self { puzzle, layout })
    }

    fn read_all(text: &str) -> Result<Vec<Self>, InputError> {
        let sheet = |layout| {
            let sketch = Sketch::of_layout(layout);
            require_few_cells(sketch.puzzle.width, sketch.puzzle.height)?;
            Ok(Self {
                layout: sketch.layout_text(),
                puzzle: sketch.puzzle,
            })
        };
        Layout::read_all(text)?.into_iter().map(sheet).collect()
    }

    fn is_unfinished(&self) -> bool {
        sketch(self, &Desk::default()).room_for_repair().is_some()
    }

    fn save(&self, sitting: &mut Sitting) {
        sitting.store(&self.puzzle);
        sitting.record.shift_remove("layout");
        if !self.layout.is_empty() {
            let rows = self.layout.as_bytes().chunks(self.puzzle.width);
            sitting
                .record
                .insert("layout".into(), rows.map(String::from_utf8_lossy).collect());
        }
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, budget: &Budget) -> Reply {
        let mut sketch = sketch(self, desk);
        let is_painting = desk.tool.choose(gesture, &tools()) == "layout";
        match gesture.touched(self.puzzle.clues.len()) {
            Some(cell) if is_painting => {
                let is_new = !gesture.is_alternate() && sketch.layout[cell] == PLAIN;
                let is_erasing = gesture.dragging(&mut desk.stroke, is_new) == Some(false);
                sketch.paint(cell, !is_erasing);
            }
            Some(cell) if gesture.is_alternate() => sketch.write(cell, None),
            _ => press(&mut sketch, desk, gesture, budget)?,
        }
        desk.layout.clear();
        self.layout = sketch.layout_text();
        let repair = sketch.repair.filter(|_| sketch.puzzle == self.puzzle);
        desk.repair = repair.map(|repair| Proposal {
            of: self.puzzle.rows(),
            clues: repair.rows(),
        });
        self.puzzle = sketch.puzzle;
        Ok(())
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        let (help, drag) = match desk.tool.index(&tools()) {
            0 => (message!("help-clues"), Drag::Nothing),
            _ => (message!("help-layout"), Drag::Paint),
        };
        let fill = Button::new("fill", message!("button-fill"), "f").slow();
        let repair = Button::new("repair", message!("button-repair"), "r").slow();
        let scene = Picture::of(&self.puzzle).finish_sketch(&sketch(self, desk));
        Ok(View::new(scene, help)
            .cells(self.puzzle.width, self.puzzle.height)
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
