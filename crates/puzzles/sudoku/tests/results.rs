//! Progress, and results in their common shapes and in both languages.

use serde_json::json;
use tokeru_core::Language::Japanese;
use tokeru_core::{Budget, Check, Hinting};
use tokeru_sudoku::{Progress, Sudoku};

fn puzzle() -> Sudoku {
    "12.4.3.12.4.3.12".parse().unwrap()
}

fn with_digits(digits: &[u8]) -> Progress {
    let mut progress = Progress::default();
    progress.digits = digits.to_vec();
    progress
}

#[test]
fn progress_is_checked_and_replaces_earlier_work() {
    let mut digits = [0; 16];
    digits[2] = 3;
    let played = puzzle().with_progress(with_digits(&digits)).unwrap();
    assert_eq!(played.progress().digits[..4], [1, 2, 3, 4]);
    assert_eq!(played.with_progress(Progress::default()), Ok(puzzle()));

    let error = |progress| puzzle().with_progress(progress).unwrap_err().to_string();
    assert_eq!(error(with_digits(&[1])), "4 × 4 needs 16 cells, not 1");
    assert!(error(with_digits(&[5; 16])).contains("the digits end at 4"));
    assert!(error(with_digits(&[1; 16])).ends_with("changes the given at r1c2"));
    let mut progress = puzzle().progress();
    progress.marks[2] = 1 << 4;
    assert!(error(progress.clone()).starts_with("r1c3 has a mark above 4"));
    progress.marks.pop();
    assert_eq!(error(progress), "4 × 4 needs 16 cells, not 15");
}

#[test]
fn a_fault_counts_its_cells_from_zero_and_its_at_from_one() {
    let judgement = Check::check(&puzzle(), "12.4431221433412", &Budget::unlimited()).unwrap();
    let faults = serde_json::to_value(&judgement.faults).unwrap();
    let empty = faults
        .as_array()
        .unwrap()
        .iter()
        .find(|fault| fault["rule"] == "empty");
    let expected = json!({
        "rule": "empty",
        "cells": [[0, 2]],
        "at": [{"row": 1, "column": 3}],
        "message": "r1c3 is empty",
    });
    assert_eq!(empty, Some(&expected));
}

#[test]
fn hints_faults_and_errors_come_in_japanese() {
    let budget = Budget::unlimited();
    let hint = Hinting::hint(&puzzle(), &budget).unwrap();
    assert_eq!(
        hint.text.to_string(),
        "Look at box 1.\n\
         Last digit: box 1 has one empty cell, which takes the one digit that is missing.\n\
         Write 4 in row 2, column 1."
    );
    assert_eq!(
        hint.text.text(Japanese),
        "ブロック1に注目してください。\n\
         「最後の数字」の手筋です。\
         ブロック1の空きマスは1つだけなので、足りない数字がそこに入ります。\n\
         2行1列に4を書きます。"
    );
    let judgement = Check::check(&puzzle(), "12.4432121433412", &budget).unwrap();
    assert_eq!(judgement.text.text(Japanese), "誤り：r1c3が空いています。");
    let errors = tokeru_sudoku::read("12..\n..1\n.1..\n3..2");
    assert_eq!(
        errors[0].as_ref().unwrap_err().text(Japanese),
        "2行目、1文字目：この行は3マスですが、盤面は4列です"
    );
}
