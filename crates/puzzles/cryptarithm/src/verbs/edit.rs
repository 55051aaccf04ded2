//! Setting a cryptarithm. A front end's fields send their whole text, as the id of a button:
//! `equation:SEND+MORE` or `base:16`.

use crate::format::{checked_base, read_base};
use crate::layout::Layout;
use crate::{Cryptarithm, draw};
use tokeru_core::json::{self, Record};
use tokeru_core::prelude::*;
use tokeru_core::scene::Shape;

/// The most characters that are drawn of a text that is no puzzle yet, and those in a line.
const MOST_SHOWN: usize = 320;
const LINE: usize = 12;

/// The equation as it was typed, which need not be finished.
#[derive(Clone, PartialEq)]
pub(super) struct Sketch {
    equation: String,
    base: u32,
}

impl Sketch {
    fn playable(&self) -> Result<Cryptarithm, InputError> {
        let mut puzzle = Cryptarithm::new(&self.equation, self.base)?;
        puzzle.resume()?;
        Ok(puzzle)
    }

    /// The text, with a mark on the character at fault, which counts from 1.
    fn draw_text(&self, fault: Option<usize>) -> Scene {
        let signs = Vec::from_iter(self.equation.chars().take(MOST_SHOWN));
        let lines = signs.len().div_ceil(LINE).max(1);
        let mut scene = Scene::new(LINE as f32, lines as f32 + 5.0);
        let indent = LINE.saturating_sub(signs.len()) as f32 / 2.0;
        for (index, sign) in signs.into_iter().enumerate() {
            let x = indent + (index % LINE) as f32;
            let y = 2.5 + (index / LINE) as f32;
            if fault == Some(index + 1) {
                scene.add(Shape::Tint {
                    corner: (x, y),
                    size: (1.0, 1.0),
                    ink: Ink::Alert,
                });
            }
            scene.add(Shape::Text {
                at: (x + 0.5, y + 0.5),
                text: sign.into(),
                size: 0.8,
                ink: Ink::Main,
            });
        }
        scene
    }
}

impl Draft for Sketch {
    type Desk = ();

    fn blank(_: Option<(usize, usize)>) -> Result<Self, InputError> {
        Ok(Self {
            equation: String::new(),
            base: 10,
        })
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let equation = json::text(record, "equation")?.ok_or_else(|| json::missing("equation"))?;
        Ok(Self {
            equation: equation.to_owned(),
            base: read_base(record)?,
        })
    }

    fn save(&self, sitting: &mut Sitting) {
        // Storing any puzzle drops the keys that an edit makes stale.
        sitting.store(&Cryptarithm::new("A=A", self.base).expect("the base has been checked"));
        let equation = self.equation.as_str().into();
        sitting.record.insert("equation".into(), equation);
    }

    fn edit(&mut self, _: &mut (), gesture: &Gesture, _: &Budget) -> Reply {
        match gesture.pressed().and_then(|id| id.split_once(':')) {
            Some(("equation", text)) => self.equation = text.to_owned(),
            Some(("base", text)) => self.base = checked_base(text.parse().unwrap_or(0))?,
            _ => {}
        }
        Ok(())
    }

    fn editor_view(&self, _: &()) -> Result<View, InputError> {
        let help = message!("edit-help");
        Ok(match self.playable() {
            Ok(puzzle) => {
                let slots = Layout::of(&puzzle).slots();
                View::new(draw::on_screen(&puzzle, &slots, None, &[]), help)
            }
            Err(_) if self.equation.trim().is_empty() => View::new(self.draw_text(None), help),
            Err(error) => {
                let column = error.place().map(|place| place.column);
                let place = column.map(|column| message!("edit-place", column));
                View::new(self.draw_text(column), help).saying(place.unwrap_or_default())
            }
        })
    }
}
