//! Puzzles to start from.

use tokeru_core::{Message, message};

/// Each one's title and equation, the easiest first.
pub(crate) fn all() -> Vec<(Message, String)> {
    let own_title = |equation: &str| (equation.into(), equation.to_owned());
    vec![
        own_title("TO + GO = OUT"),
        (
            message!("example-missing-digits"),
            "?7 * ? = 4?3".to_owned(),
        ),
        own_title("SEND + MORE = MONEY"),
        own_title("CROSS + ROADS = DANGER"),
    ]
}
