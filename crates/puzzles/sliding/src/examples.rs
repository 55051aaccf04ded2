//! Puzzles to start from.

use tokeru_core::{Message, message};

/// Each example's title and text, the easiest first.
pub(crate) fn all() -> Vec<(Message, String)> {
    let examples = [
        (message!("example-six-moves"), "4 1 3/7 2 5/0 8 6"),
        (message!("example-hardest"), "8 6 7/2 5 4/3 0 1"),
        (
            message!("example-stirred"),
            "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12",
        ),
        (
            message!("example-shuffled"),
            "6 5 2 7/1 10 4 3/14 0 8 15/9 13 11 12",
        ),
    ];
    examples.map(|(title, text)| (title, text.into())).into()
}
