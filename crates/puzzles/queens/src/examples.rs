//! Boards to start from.

use tokeru_core::{Message, message};

const SIX: &str = r#"{"n": 6, "placed": [[0, 1]]}"#;
const TWELVE: &str = r#"{"n": 12, "placed": [[1, 2], [5, 11], [9, 6]]}"#;

pub(crate) fn all() -> Vec<(Message, String)> {
    vec![
        (message!("example-four"), r#"{"n": 4}"#.to_owned()),
        (message!("example-six"), SIX.to_owned()),
        (message!("example-eight"), r#"{"n": 8}"#.to_owned()),
        (message!("example-twelve"), TWELVE.to_owned()),
    ]
}
