//! Levels and steps as people have them.

mod boards;
mod games;
mod runs;
mod slc;
mod sok;
pub(crate) mod steps;

use crate::Sokoban;
use schemars::JsonSchema;
use serde::Serialize;
use std::str::FromStr;
use steps::Game;
use tokeru_core::json::{self, Record};
use tokeru_core::{
    Details, Entry, Formats, InputError, Label, Message, Signs, message, unknown_format,
};

/// Reads every level of a collection in any format. A broken one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    Entry::read_all(text)
}

/// A level of Sokoban.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The rows, in the symbols `# .$*@+`.
    pub board: Vec<String>,
    /// A person's steps so far, as LURD.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub progress: String,
}

/// The progress as LURD. Steps that cannot all be played have no capitals.
fn progress_text(level: &Sokoban) -> String {
    if level.progress.is_empty() {
        return String::new();
    }
    match level.play(&level.progress) {
        Ok((_, played)) => played.lurd,
        Err(_) => level.progress.iter().map(|step| step.letter()).collect(),
    }
}

impl Formats for Sokoban {
    const KIND: &'static str = "sokoban";
    const KEYS: &'static [&'static str] = &["board", "progress"];
    const FORMATS: &'static [&'static str] = &["sok", "xsb"];
    const SIGNS: Signs = Signs {
        extensions: &["sok", "xsb", "slc"],
        header: slc::is_slc,
        shape: boards::shape,
        ..Signs::NONE
    };

    fn read_text(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        if slc::is_slc(text) {
            slc::read(text)
        } else {
            sok::read(text)
        }
    }

    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        match format {
            "sok" => sok::write_sok(entry),
            "xsb" => Ok(sok::write_xsb(entry)),
            _ => Err(unknown_format::<Self>(format)),
        }
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        let loses_progress = format == "xsb" && !self.progress.is_empty();
        Vec::from_iter(loses_progress.then(|| message!("the-saved-game")))
    }

    fn notes_left_out(label: &Label, format: &str) -> Option<Message> {
        let has_notes = label.get("notes").is_some();
        match format {
            "xsb" if has_notes || label.get("solution").is_some() => {
                Some(message!("xsb-lacks-games"))
            }
            "jsonl" if has_notes => Some(message!("record-lacks-notes")),
            _ => None,
        }
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let rows = json::rows(record, "board")?.ok_or_else(|| json::missing("board"))?;
        let level = Sokoban::new(&rows)?;
        let placed = |error: InputError| {
            InputError::malformed(error.problem().clone()).within("\"progress\"", 0)
        };
        let lurd = json::text(record, "progress")?.unwrap_or("");
        let game = Game::alone(lurd).map_err(placed)?;
        Ok(level.with_progress(game.played().to_vec()))
    }

    fn keys(&self) -> Details {
        Details::of(Keys {
            board: self.rows(),
            progress: progress_text(self),
        })
    }
}

/// Reads one level in any format.
impl FromStr for Sokoban {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
