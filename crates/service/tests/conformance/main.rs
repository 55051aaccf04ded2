//! What holds for every kind in the catalog. A new kind is tested here without a change.

mod play;
mod verbs;

use serde_json::Value;
use tokeru_service::{Kind, Loaded};
use tokeru_core::json::Record;

fn load(kind: &'static dyn Kind, record: &Record) -> Box<dyn Loaded> {
    kind.read_record(record, &Record::new())
        .unwrap_or_else(|error| panic!("{error}: {}", Value::from(record.clone())))
}
