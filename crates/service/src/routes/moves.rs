//! The routes that list and play the moves of a puzzle whose solution is made of moves.

use crate::AnyPuzzle;
use crate::request::{Answer, Request};
use serde::Serialize;

pub(crate) fn list(request: &Request) -> Answer {
    tokeru_core::part::require_extras();
    request.answer(&request.puzzle()?.moves()?)
}

pub(crate) fn play(request: &Request) -> Answer {
    tokeru_core::part::require_extras();
    #[derive(Serialize)]
    struct Played {
        record: AnyPuzzle,
        finished: bool,
    }
    let record = request.puzzle()?.play(&request.text_or_json("move")?)?;
    let finished = record.moves()?.finished;
    request.answer(&Played { record, finished })
}
