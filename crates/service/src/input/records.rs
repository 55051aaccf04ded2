//! JSON records.

use super::source::{BadPuzzle, Item, Passage, ReadOptions};
use crate::present::Names;
use crate::{AnyPuzzle, Kind};
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};

pub(super) fn read(passage: Passage, options: &ReadOptions) -> Vec<Item> {
    let Passage { text, first_line } = passage;
    let item = |found: Result<json::Found, InputError>| {
        let found = found.map_err(|error| BadPuzzle::new(error, text, first_line))?;
        read_record(&found.record, options).map_err(|error| {
            let mut bad = BadPuzzle::new(found.locate(error), found.source, found.line);
            let name = |key: &str| found.record.get(key).cloned().unwrap_or_default();
            bad.names = Names {
                id: name("id"),
                kind: name("kind"),
            };
            bad
        })
    };
    let mut items = Vec::new();
    for found in json::records(text, first_line) {
        if let Err(error) = options.poll() {
            items.push(Err(error.into()));
            break;
        }
        items.push(item(found));
    }
    items
}

fn read_record(record: &Record, options: &ReadOptions) -> Result<AnyPuzzle, InputError> {
    let kind = match json::text(record, "kind")? {
        Some(name) => Kind::named(name).map_err(|error| error.within("\"kind\"", 0))?,
        None => {
            // Other programs have JSON of their own.
            let by_keys = || options.find_kind(|kind| (kind.signs().record)(record));
            options
                .kind
                .or_else(by_keys)
                .ok_or_else(|| json::missing("kind"))?
        }
    };
    kind.read_record(record, &options.values)
}
