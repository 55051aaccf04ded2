//! The results that have one shape for every puzzle.

use serde_json::json;
use tokeru_core::common::{Advice, Cell};
use tokeru_core::json::to_record;
use tokeru_core::{Budget, Check, Entry, Explain, Hinting, Language, Puzzle};
use tokeru_slitherlink::{Dot, Drawing, Edge, Mark, Slitherlink};

fn first_loop() -> Slitherlink {
    Slitherlink::from_rows(&["0.0", "2.1", "3.1"]).unwrap()
}

#[test]
fn a_hint_a_fault_and_an_error_come_in_japanese() {
    let budget = Budget::unlimited();
    let hint = Hinting::hint(&first_loop(), &budget).unwrap();
    assert_eq!(
        hint.reason.unwrap().text(Language::Japanese),
        "0の周りには線を引けません。"
    );
    let judgement = Check::check(&first_loop(), "#..\n...\n...", &budget).unwrap();
    assert_eq!(
        judgement.faults[0].message.text(Language::Japanese),
        "r1c1の0の周りに線が4本あります"
    );
    let error = "pzprv3\nslither\n2\n2\n3 .\n"
        .parse::<Slitherlink>()
        .unwrap_err();
    assert!(
        error
            .text(Language::Japanese)
            .ends_with("ファイルが数字の前で終わっています")
    );
}

#[test]
fn a_hint_holds_the_step_that_an_explanation_starts_with() {
    let budget = Budget::unlimited();
    let hint = to_record(&Hinting::hint(&first_loop(), &budget).unwrap());
    let mut step = to_record(&Explain::explain(&first_loop(), &budget).unwrap()[0]);
    assert_eq!(step.remove("at").unwrap(), hint["at"]);
    assert_eq!(step.remove("stages").unwrap(), hint["stages"]);
    assert_eq!(hint["step"], json!(step));
    assert_eq!(step["reason"], "A 0 has no line on any of its sides.");
}

#[test]
fn a_hint_starts_from_the_progress() {
    let mut drawing = Drawing::new(&first_loop());
    drawing.set(
        Edge::Horizontal(Dot { row: 0, column: 0 }),
        Some(Mark::Line),
    );
    let puzzle = first_loop().with_progress(drawing.clone()).unwrap();
    let hint = Hinting::hint(&puzzle, &Budget::unlimited()).unwrap();
    assert_eq!(hint.advice, Advice::Mistake);
    assert_eq!(hint.at, [Cell { row: 1, column: 1 }]);
    assert_eq!(
        to_record(&hint)["marks"],
        json!([{"edge": [[1, 1], [1, 2]], "mark": "line"}])
    );
    assert!(
        Slitherlink::empty(2, 2)
            .unwrap()
            .with_progress(drawing)
            .is_err()
    );
}

#[test]
fn the_examples_have_one_solution() {
    for (title, text) in Slitherlink::EXAMPLES() {
        let puzzle = Entry::<Slitherlink>::read_one(&text).unwrap().puzzle;
        assert_eq!(
            puzzle.count(&Budget::unlimited()).count,
            1u8.into(),
            "{title}"
        );
    }
}
