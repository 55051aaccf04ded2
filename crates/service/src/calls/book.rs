//! A book from a plan, whose files come with the call.

use super::options;
use crate::book::{BookKeys, Plan};
use crate::request::{Answer, Request};
use crate::{AnyPuzzle, keys};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use tokeru_core::{Budget, Message, json, message, part};

part!(pub(crate) BOOK: fn(&Request, &Budget) -> Answer = make);

#[derive(Serialize)]
struct Made {
    /// The PDF, in base64.
    file: String,
    puzzles: Vec<AnyPuzzle>,
    warnings: Vec<Message>,
    #[serde(flatten)]
    keys: BookKeys,
}

pub(super) fn run(request: &Request, budget: &Budget) -> Answer {
    BOOK.get()(request, budget)
}

/// `files` has each file that the plan names, in base64. Whatever stops the book is an error.
fn make(request: &Request, budget: &Budget) -> Answer {
    options::require_known("book", &request.keys, &["plan", "files", "seed"], false)?;
    let files = json::object(&request.keys, "files")?;
    let mut open = |name: &str| {
        let bytes = files.map(|files| keys::bytes(files, name)).transpose()?;
        bytes.flatten().ok_or_else(|| message!("book-not-given"))
    };
    let plan = Plan::read(request.text("plan")?, &mut open)?;
    let plan = plan.with_seed(keys::whole(&request.keys, "seed")?);
    let book = plan.make(budget, &mut drop);
    let book = book.map_err(|unmade| unmade.error)?;
    request.answer(&Made {
        file: BASE64_STANDARD.encode(&book.file),
        puzzles: book.puzzles,
        warnings: book.warnings,
        keys: book.keys,
    })
}
