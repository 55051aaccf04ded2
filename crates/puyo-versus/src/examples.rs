//! A replay to start from.

use tokeru_core::{Message, message};

pub(crate) fn all() -> Vec<(Message, String)> {
    vec![(
        message!("example"),
        include_str!("example.jsonl").to_owned(),
    )]
}
