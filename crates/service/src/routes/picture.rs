//! The route `picture`: a PNG or JPEG file as a nonogram, without the repair of `generate`.

use crate::keys;
use crate::request::{self, Answer, Request};
use serde::Serialize;
use tokeru_core::json::{self, Record};
use tokeru_core::{Entry, Message};
use tokeru_nonogram::Picture;

pub(super) fn nonogram(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Drawn {
        record: Record,
        warnings: Vec<Message>,
    }
    let file = keys::bytes(&request.keys, "picture")?.ok_or_else(|| json::missing("picture"))?;
    let colours = json::number(&request.keys, "colours")?.unwrap_or(1);
    let colours = colours.try_into().unwrap_or(usize::MAX);
    let (puzzle, solution) = Picture::fitted(&file, request.size()?, colours)?.puzzle();
    request::require_small(puzzle.width() * puzzle.height())?;
    let rows = puzzle.signs(&solution);
    let mut entry = Entry::new(puzzle);
    entry.label.set("solution", rows);
    request.answer(&Drawn {
        record: entry.to_record(),
        warnings: entry.puzzle.warnings(),
    })
}
