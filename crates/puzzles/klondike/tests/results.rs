//! Options, checks, hints and errors, in both languages.

use tokeru_core::json::Record;
use tokeru_core::{Budget, Check, Formats, Generate, Hinting, Language, Puzzle, Spec};
use tokeru_klondike::{Klondike, Move};

#[test]
fn the_examples_keep_their_draws() {
    let draw = |(_, text): &(_, String)| text.parse::<Klondike>().unwrap().rules().draw;
    assert_eq!(
        Vec::from_iter(Klondike::EXAMPLES().iter().map(draw)),
        [1, 1, 1, 3]
    );
}

#[test]
fn the_rules_are_options_for_reading_and_for_generating() {
    let flags = Vec::from_iter(Klondike::READ_OPTIONS.iter().map(|option| option.flag()));
    assert_eq!(
        flags,
        ["draw", "redeals", "no-worry-back", "no-partial-runs"]
    );
    for option in Klondike::READ_OPTIONS {
        assert!(
            Klondike::OPTIONS
                .iter()
                .any(|other| other.key == option.key)
        );
    }
}

#[test]
fn the_draw_is_from_one_to_three() {
    for draw in [0, 1, 2, 3, 4, 257] {
        let options = Record::from_iter([("draw".to_owned(), draw.into())]);
        let read = Klondike::read_text("pysolfc:24", &options).remove(0);
        let planned = Klondike::plans(&Spec::default().with_option("draw", draw));
        let is_allowed = (1..=3).contains(&draw);
        let expected = (!is_allowed).then(|| format!("the draw must be 1, 2 or 3, not {draw}"));
        assert_eq!(read.err().map(|error| error.to_string()), expected);
        assert_eq!(planned.err().map(|error| error.to_string()), expected);
    }
}

#[test]
fn a_hint_a_fault_and_an_error_come_in_japanese() {
    let budget = Budget::unlimited();
    let deal: Klondike = "pysolfc:24".parse().unwrap();
    let hint = Hinting::hint(&deal, &budget).unwrap();
    assert_eq!(
        hint.text.text(Language::Japanese),
        "場札3に注目してください。\nA♣をどけると、9♠が表になります。\n\
        A♣を場札3から組札へ動かします。"
    );

    let judgement = deal.check("AC:1>F", &budget).unwrap();
    assert_eq!(
        judgement.faults[0].message.text(Language::Japanese),
        "1手目「A♣を場札1から組札へ（AC:1>F）」は反則です。そのカードはそこから取れません"
    );

    let error = r#"{"tableau": []}"#.parse::<Klondike>().unwrap_err();
    assert_eq!(
        error.text(Language::Japanese),
        "1行目、1文字目：場札が1列もありません"
    );
}

#[test]
fn a_hint_starts_from_the_progress() {
    let deal: Klondike = "pysolfc:24".parse().unwrap();
    let illegal: Move = "AC:1>F".parse().unwrap();
    let played = deal.with_progress(vec![Move::Draw, illegal]);
    let hint = Hinting::hint(&played, &Budget::unlimited()).unwrap();
    let record = serde_json::json!(hint);
    assert_eq!(record["faults"][0]["rule"], "illegal");
    assert_eq!(record["faults"][0]["move"], 2);
}
