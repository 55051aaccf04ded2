//! The results that all puzzles share, as records and in both languages.

use serde_json::{json, to_value};
use tokeru_core::{Budget, Check, Hinting, Language};
use tokeru_nonogram::Nonogram;

const CORNER: &str = "3 3\n3\n0\n1\n1 1\n1\n1\n";

fn corner() -> Nonogram {
    CORNER.parse().unwrap()
}

#[test]
fn a_hint_a_fault_and_an_input_error_come_out_in_japanese() {
    let budget = Budget::unlimited();
    let hint = Hinting::hint(&corner(), &budget).unwrap();
    assert_eq!(
        hint.text.text(Language::Japanese),
        "1行目（ヒントは 3）に注目してください。\n\
         ぴったり収まる形です。1行目のかたまりと必要なすき間で、3マスすべてを使います。\n\
         1行目の1–3列目を塗ります。"
    );
    let judgement = Check::check(&corner(), "##.\n...\n#..", &budget).unwrap();
    assert_eq!(
        judgement.faults[0].message.text(Language::Japanese),
        "1行目は 2 になっていますが、ヒントは 3 です"
    );
    let error = tokeru_nonogram::read("1 1\nx\n1").remove(0).unwrap_err();
    assert_eq!(
        error.text(Language::Japanese),
        "2行目、1文字目：\"x\" はかたまりの長さではありません"
    );
}

#[test]
fn a_mistake_names_its_cell_from_0_in_cells_and_from_1_in_at() {
    let puzzle = corner().with_progress("???\n??#\n???").unwrap();
    let hint = to_value(Hinting::hint(&puzzle, &Budget::unlimited()).unwrap()).unwrap();
    assert_eq!(hint["cells"], json!([[1, 2, "#"]]));
    assert_eq!(hint["at"], json!([{"row": 2, "column": 3}]));
}
