//! The results that all puzzles share, as records and in both languages.

use serde_json::{json, to_value};
use tokeru_core::{Budget, Cause, Check, Generate, Hinting, Language, Spec};
use tokeru_sliding::Sliding;

fn two_moves() -> Sliding {
    "1 2 3/4 5 6/0 7 8".parse().unwrap()
}

#[test]
fn a_hint_a_fault_and_an_input_error_come_out_in_japanese() {
    let budget = Budget::unlimited();
    let hint = Hinting::hint(&two_moves(), &budget).unwrap();
    let stages = hint.stages.unwrap();
    let sentences = [stages.look, stages.action].map(|stage| stage.text(Language::Japanese));
    assert_eq!(
        sentences,
        [
            "3行1列に入るタイル7に注目してください。",
            "タイル7を左へ動かします。"
        ]
    );
    let judgement = Check::check(&two_moves(), "D", &budget).unwrap();
    assert_eq!(
        judgement.faults[0].message.text(Language::Japanese),
        "1手目で空きが盤の外に出ます"
    );
    let error = tokeru_sliding::read("1 2\n3 3").remove(0).unwrap_err();
    assert_eq!(
        error.text(Language::Japanese),
        "2行目、3文字目：2行2列のタイル3が重複しており、空き（0）がありません"
    );
}

#[test]
fn a_hint_goes_on_from_the_progress() {
    let puzzle = two_moves().with_progress("R").unwrap();
    let hint = to_value(Hinting::hint(&puzzle, &Budget::unlimited()).unwrap()).unwrap();
    assert_eq!(hint["move"], "R");
    assert_eq!(hint["tile"], 8);
    assert_eq!(hint["at"], json!([{"row": 3, "column": 3}]));
}

#[test]
fn a_length_has_a_limit() {
    let spec = Spec::default().with_option("length", u64::MAX);
    assert_eq!(Sliding::plans(&spec).unwrap_err().cause(), Cause::TooLarge);
}
