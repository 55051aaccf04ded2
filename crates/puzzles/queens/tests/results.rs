//! The results that have one shape for every puzzle.

use serde_json::json;
use tokeru_core::{Budget, Check, Entry, Hinting, Language, Puzzle, Solve};
use tokeru_queens::Queens;

#[test]
fn a_hint_a_fault_and_an_error_come_in_japanese() {
    let budget = Budget::unlimited();
    let puzzle = Queens::new(4).unwrap().with_progress([(0, 1)]).unwrap();
    let hint = Hinting::hint(&puzzle, &budget).unwrap();
    assert!(
        hint.text
            .text(Language::Japanese)
            .ends_with("2行4列にクイーンを置きます。")
    );
    let judgement = Check::check(&puzzle, "0 1 2 3", &budget).unwrap();
    assert_eq!(
        judgement.faults[0].message.text(Language::Japanese),
        "1行1列と2行2列のクイーンが同じ斜めの線上にあります"
    );
    let error = "queens:0".parse::<Queens>().unwrap_err();
    assert_eq!(
        error.text(Language::Japanese),
        "1行目、1文字目：盤には1行以上必要です"
    );
}

#[test]
fn a_hint_has_its_square_from_zero_and_its_cell_from_one() {
    let puzzle = Queens::new(4).unwrap().with_progress([(0, 1)]).unwrap();
    let hint = Hinting::hint(&puzzle, &Budget::unlimited()).unwrap();
    let idea = "One safe square is left: row 2 needs a queen, and the queen at row 1, column 2 \
                attacks all its other squares.";
    let expected = json!({
        "square": [1, 3],
        "at": [{"row": 2, "column": 4}],
        "reason": idea,
        "stages": {
            "look": "Look at row 2.",
            "idea": idea,
            "move": "Place a queen at row 2, column 4.",
            "uses": [{"row": 1, "column": 2}],
        },
    });
    assert_eq!(serde_json::to_value(hint).unwrap(), expected);
}

#[test]
fn a_long_solution_is_left_for_the_shell_to_print() {
    let puzzle = Queens::new(10_001).unwrap();
    let verdict = puzzle.solve(&Budget::unlimited()).verdict;
    let solution = verdict.solution().unwrap();
    let (_, text) = puzzle.present(solution, Some(solution));
    assert_eq!(text.to_string(), "Each row's column, from 0:");
}

#[test]
fn the_examples_can_be_read_and_solved() {
    for (title, text) in Queens::EXAMPLES() {
        let puzzle = Entry::<Queens>::read_one(&text).unwrap().puzzle;
        let verdict = puzzle.solve(&Budget::unlimited()).verdict;
        assert!(verdict.solution().is_some(), "{title}");
    }
}
