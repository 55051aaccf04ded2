//! Answers. These genres have no rules, so any fault is in how an answer is drawn.

use crate::{Bridges, Every, Pearls, Rooms, Walls, read};
use tokeru_core::{Budget, Check};
use tokeru_pencil::Genre;

/// Each fault's rule and cells, or the error.
fn judged<G: Genre>(puzzle: &str, answer: &str) -> String {
    let judgement = match read::<G>(puzzle).check(answer, &Budget::unlimited()) {
        Ok(judgement) => judgement,
        Err(error) => return error.to_string(),
    };
    let faults = judgement.faults.iter().map(|fault| {
        let cells = Vec::from_iter(fault.at.iter().map(|cell| cell.pair()));
        format!("{} {cells:?}", fault.rule)
    });
    Vec::from_iter(faults).join("; ")
}

#[test]
fn rows_are_typed_in_many_ways() {
    for answer in [
        "#.\n.#",
        "walls 2x2\n# 1\n\n. #\n",
        "#./.#",
        "#..#",
        "10\n01",
        r##"["#.", ".#"] unique"##,
        r##"{"solution": ["#.", ".#"]}"##,
        "[[1, 0], [0, 1]]",
    ] {
        assert_eq!(judged::<Walls>(".1\n..", answer), "", "{answer}");
    }
    let stray = judged::<Walls>(".1\n..", "#.\n1#");
    assert!(
        stray.starts_with("line 2, column 1: \"1\" at row 2"),
        "{stray}"
    );
    assert!(judged::<Walls>(".1\n..", "#.").contains("2 high"));
    assert!(judged::<Every>("..\n..", "[[12], [2, 1]]").contains("row 1"));
    assert!(judged::<Every>("..\n..", "1 2\n2 4294967295").contains("column 3"));
}

#[test]
fn lines_that_dangle_or_leave_the_board_are_named() {
    let judged = |answer| judged::<Pearls>("..\n..", answer);
    for answer in ["6c\n39", "┌┐\n└┘", "┏ ┓\n╰ ╯", "00\n.."] {
        assert_eq!(judged(answer), "", "{answer}");
    }
    assert_eq!(judged("7c\n39"), "line-leaves-board [[1, 1]]");
    assert_eq!(judged("┌┐\n╵┘"), "line-dangles [[2, 2], [2, 1]]");
    assert!(judged("┌c\n└┘").contains("line 1, column 2"));
}

#[test]
fn only_typed_regions_may_share_a_label() {
    assert_eq!(judged::<Rooms>("aaa", "aba"), "");
    assert_eq!(
        judged::<Rooms>("aaa", "[[0, 1, 0]]"),
        "region-in-pieces [[1, 3]]"
    );
    assert_eq!(judged::<Rooms>("aaa", "ab."), "cell-in-no-region [[1, 3]]");
}

#[test]
fn bridges_that_join_no_islands_are_named() {
    let judged = |answer| judged::<Bridges>("1.11\n...1", answer);
    for answer in ["r1c1 r1c3 2\nr2c4 r1c4", "[[0, 0, 0, 2, 1]]", "[]"] {
        assert_eq!(judged(answer), "", "{answer}");
    }
    assert_eq!(judged("r1c1 r1c2 1"), "bridge-ends [[1, 1], [1, 2]]");
    assert_eq!(
        judged("r1c1 r2c4 1"),
        "bridge-not-straight [[1, 1], [2, 4]]"
    );
    assert_eq!(
        judged("r1c4 r1c1"),
        "bridge-over-island [[1, 1], [1, 3], [1, 4]]"
    );
    assert!(judged("[[0, 0, 0, 9, 1]]").contains("not on the board"));
    assert!(judged("r1c1 r1c3 two").contains("two cells and a count"));
}
