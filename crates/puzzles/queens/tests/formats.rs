//! Boards and ids as people save them.

use tokeru_core::{Budget, Cause, Check, Entry, Fit, Formats};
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

#[test]
fn only_boards_and_ids_are_taken_for_queens() {
    for (text, fit) in [
        ("Mine\n.Q..\n....\n....\n....", Fit::Sure),
        (". ♛ . .\n. . . .\n. . . .\n. . . .", Fit::Sure),
        (".Qx.\n....\n....\n....", Fit::Flawed),
        (".Q..\n....\n....", Fit::Flawed),
        ("....\n....\n....\n....", Fit::No),
        ("Q...", Fit::No),
        ("Questions\n---------\nQ. Why?\nA. Because.", Fit::No),
    ] {
        assert_eq!((Queens::SIGNS.shape)(text), fit, "{text}");
    }
    let commented = "# a note\n".repeat(20_000) + ".Q..\n....\n....\n....";
    assert_eq!((Queens::SIGNS.shape)(&commented), Fit::Sure);
    for id in ["queens:8", " Queens: 1e6", "queens:9-2", "queens:-1"] {
        assert!((Queens::SIGNS.id)(id), "{id}");
    }
    for prose in ["Queens:", "Queens: a history", "Queens: 8 of them"] {
        assert!(!(Queens::SIGNS.id)(prose), "{prose}");
    }
}

#[test]
fn a_solution_may_be_a_list_or_a_string() {
    let puzzle = Queens::new(4).unwrap();
    let check = |answer| Check::check(&puzzle, answer, &Budget::unlimited()).unwrap();
    for answer in [
        r#"{"solution": [1, 3, 0, 2]}"#,
        r#"{"solution": "1 3 0 2"}"#,
        r#"{"solution": ".Q..\n...Q\nQ...\n..Q."}"#,
    ] {
        assert!(check(answer).is_correct(), "{answer}");
    }
    assert_eq!(check("1 3").faults[0].rule, "empty-row");
}

#[test]
fn a_text_says_that_it_leaves_out_the_progress() {
    let puzzle = Queens::new(4).unwrap();
    assert!(puzzle.left_out("text").is_empty());
    let played = puzzle.with_progress([(0, 1)]).unwrap();
    assert_eq!(played.left_out("text").len(), 1);
}
