//! Puzzles to start from.

use tokeru_core::{Message, message};

/// Each one's title and grid, the easiest first.
pub(crate) fn all() -> Vec<(Message, String)> {
    let examples = [
        (message!("example-first"), "12.4.3.12.4.3.12"),
        (
            message!("example-easy", side = 6),
            "1....5.5.6.....5.25.3.....5.2.4....1",
        ),
        (
            message!("example-easy", side = 9),
            "....45.76...3..2......8.4.3.6....94....9.2....93....5.2.1.3......6..1...38.46....",
        ),
        (
            message!("example-medium"),
            ".5..18...4......51..25..98......5..7.6..3..1.7..9......24..37..97......6...87..2.",
        ),
        (
            message!("example-hard"),
            "...9.....16..27.4.....4.1.2..5..4.9..9.712.6..2.8..3..4.6.7.....7.48..16.....6...",
        ),
    ];
    examples
        .map(|(title, grid)| (title, grid.to_owned()))
        .into()
}
