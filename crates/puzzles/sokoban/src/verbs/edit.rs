//! The editor of levels.

use crate::format::Keys;
use crate::sketch::{Piece, Sketch};
use crate::{draw, warehouse};
use tokeru_core::prelude::*;

const TOOLS: [(&str, Piece); 5] = [
    ("wall", Piece::Wall),
    ("floor", Piece::Floor),
    ("goal", Piece::Goal),
    ("box", Piece::Box),
    ("player", Piece::Player),
];

/// What a tap did. The strokes after it do the same.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stroke {
    Add,
    Remove,
    Clear,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Desk {
    tool: Tool,
    stroke: Option<Stroke>,
}

fn tools() -> Vec<Button> {
    let button = |(&(id, _), key): (&(&str, Piece), u8)| {
        Button::new(id, message!("button-tool", id), &key.to_string())
    };
    TOOLS.iter().zip(1..).map(button).collect()
}

impl Draft for Sketch {
    type Desk = Desk;

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (width, height) = size.unwrap_or((9, 8));
        Self::empty_room(width, height)
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let rows = json::rows(record, "board").ok().flatten();
        Self::of_rows(&rows.unwrap_or_default())
    }

    fn save(&self, sitting: &mut Sitting) {
        sitting.store(&self.0);
        let keys = Keys {
            board: self.rows(),
            progress: String::new(),
        };
        sitting.record.extend(json::to_record(&keys));
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let tools = tools();
        desk.tool.choose(gesture, &tools);
        let (_, piece) = TOOLS[desk.tool.index(&tools)];
        let touched = gesture.touched(usize::MAX);
        let square = touched.and_then(|target| draw::square(&self.0, target));
        let if_tapped = match square {
            _ if gesture.is_alternate() => Stroke::Clear,
            Some(at) if piece != Piece::Player && piece.is_in(self.0.at(at)) => Stroke::Remove,
            _ => Stroke::Add,
        };
        let stroke = gesture.dragging(&mut desk.stroke, if_tapped);
        if let Some(at) = square {
            match stroke {
                None | Some(Stroke::Add) => self.add(at, piece),
                Some(Stroke::Remove) => self.remove(at, piece),
                Some(Stroke::Clear) => self.add(at, Piece::Floor),
            }
        }
        match gesture.pressed() {
            Some("wider") => self.add_column(),
            Some("narrower") => self.remove_column(),
            Some("taller") => self.add_row(),
            Some("shorter") => self.remove_row(),
            _ => {}
        }
        Ok(())
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        let resize = |id: &str| Button::new(id, message!("button-resize", id), "");
        Ok(View::new(warehouse::plan(&self.0), message!("help-edit"))
            .targets([draw::targets(&self.0)])
            .drag(Drag::Paint)
            .row(desk.tool.row(tools()))
            .row(["wider", "narrower", "taller", "shorter"].map(resize)))
    }
}
