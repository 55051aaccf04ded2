//! The route that lists the puzzles of a file and, if asked to, its drafts.

use crate::request::{Answer, Request};
use crate::{AnyPuzzle, Kind};
use serde::Serialize;
use tokeru_core::json::{self, Record};
use tokeru_core::play::Editor;
use tokeru_core::{Budget, InputError, Message};

/// The most puzzles of a collection that are listed.
const LONGEST_LIST: usize = 2000;

#[derive(Serialize)]
#[serde(untagged)]
enum Listed {
    Good {
        record: AnyPuzzle,
        size: Message,
        warnings: Vec<Message>,
    },
    Draft {
        record: Record,
        editing: bool,
        warnings: Vec<Message>,
    },
    Bad {
        error: Message,
    },
}

impl Listed {
    fn of(item: Result<AnyPuzzle, InputError>) -> Self {
        match item {
            Ok(record) => Self::Good {
                size: record.size().0,
                warnings: record.label().warning_messages().to_vec(),
                record,
            },
            Err(error) => Self::Bad {
                error: error.into(),
            },
        }
    }

    fn draft(record: Record, warnings: Vec<Message>) -> Self {
        Self::Draft {
            record,
            editing: true,
            warnings,
        }
    }

    /// As a draft, if it is a puzzle that its setter has not finished, or a `given` record that is
    /// no puzzle but that the editor holds whole.
    fn or_draft(self, given: Option<Record>, budget: &Budget) -> Self {
        let (record, warnings) = match (&self, given) {
            (
                Self::Good {
                    record, warnings, ..
                },
                _,
            ) => (record.to_record(), warnings.clone()),
            // The editor never writes a version, so another program wrote this.
            (Self::Bad { error }, Some(record)) if !record.contains_key("version") => {
                (record, vec![error.clone()])
            }
            _ => return self,
        };
        let kind = record
            .get("kind")
            .and_then(|name| Kind::named(name.as_str()?).ok());
        let is_draft = kind.and_then(editor).is_some_and(|editor| match self {
            Self::Good { .. } => (editor.is_unfinished)(&record, budget),
            _ => (editor.keeps)(&record, budget),
        });
        if is_draft {
            Self::draft(record, warnings)
        } else {
            self
        }
    }
}

fn editor(kind: Kind) -> Option<Editor> {
    kind.player().ok()?.editor
}

/// The drafts of a text that holds no puzzles, such as a layout. The file's extension says so, or
/// else that nothing in it could be read.
fn bare_drafts(request: &Request, text: &str, has_puzzle: bool) -> Result<Vec<Record>, InputError> {
    let options = (request.reading)(&request.keys)?;
    let extension = json::text(&options.values, "extension")?;
    let is_wanted = |kind: &Kind| options.kind.is_none_or(|wanted| wanted == *kind);
    for editor in Kind::all()
        .iter()
        .copied()
        .filter(is_wanted)
        .filter_map(editor)
    {
        if extension.is_some() && extension == editor.extension {
            return (editor.read_all)(text);
        }
        if !has_puzzle
            && let Ok(drafts) = (editor.read_all)(text)
            && !drafts.is_empty()
        {
            return Ok(drafts);
        }
    }
    Ok(Vec::new())
}

fn with_drafts(request: &Request, text: &str, listed: Vec<Listed>) -> Vec<Listed> {
    let has_puzzle = listed
        .iter()
        .any(|item| matches!(item, Listed::Good { .. }));
    match bare_drafts(request, text, has_puzzle) {
        Err(error) => vec![Listed::of(Err(error))],
        Ok(drafts) if !drafts.is_empty() => {
            let list = |record| Listed::draft(record, Vec::new());
            drafts.into_iter().map(list).collect()
        }
        Ok(_) => {
            // A text of records has one item for each, in their order.
            let records = json::holds_records(text).then(|| json::records(text, 1));
            let mut records = records.into_iter().flatten();
            let budget = request.budget();
            let list = |item: Listed| {
                let given = records.next().and_then(Result::ok);
                item.or_draft(given.map(|found| found.record), &budget)
            };
            listed.into_iter().map(list).collect()
        }
    }
}

pub(super) fn open(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Collection {
        puzzles: Vec<Listed>,
        more: usize,
    }
    let text = match request.bytes("file")? {
        Some(bytes) => tokeru_text::decode(&bytes)?,
        None => tokeru_text::decode(request.text("text")?.as_bytes())?,
    };
    let mut items = request.puzzles(&text)?;
    let first = items.by_ref().take(LONGEST_LIST);
    let mut puzzles = Vec::from_iter(first.map(|item| Listed::of(item.map_err(|bad| bad.error))));
    if request.is_true("drafts") {
        puzzles = with_drafts(request, &text, puzzles);
    }
    let more = items.count() + puzzles.len().saturating_sub(LONGEST_LIST);
    puzzles.truncate(LONGEST_LIST);
    request.answer(&Collection { puzzles, more })
}
