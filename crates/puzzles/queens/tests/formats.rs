//! Boards and ids as people save them.

use tokeru_core::{Cause, Entry};
use tokeru_queens::Queens;

#[test]
fn a_fenced_board_is_read() {
    assert_eq!(
        "```\n.Q..\n....\n....\n....\n```"
            .parse::<Queens>()
            .unwrap()
            .placed(),
        [(0, 1)]
    );
}

#[test]
fn huge_ids_and_ranges_are_refused_for_their_size() {
    for text in [
        "queens:200000001",
        "queens:1e30",
        "queens:99999999999999999999999",
        "queens:1-10001",
    ] {
        assert_eq!(
            text.parse::<Queens>().unwrap_err().cause(),
            Cause::TooLarge,
            "{text}"
        );
    }
    let entries = Entry::<Queens>::read_all(&"queens:1-10000\n".repeat(11));
    assert_eq!(entries.len(), 100_001);
    assert_eq!(
        entries[100_000].as_ref().unwrap_err().cause(),
        Cause::TooLarge
    );
}
