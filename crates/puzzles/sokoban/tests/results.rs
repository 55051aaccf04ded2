//! Checks, hints and errors, as records and in both languages.

use serde_json::json;
use tokeru_core::common::Advice;
use tokeru_core::{Budget, Check, Entry, Hinting, Language, Puzzle};
use tokeru_sokoban::{Sokoban, read_steps};

fn corner() -> Sokoban {
    Sokoban::EXAMPLES()[0].1.parse().unwrap()
}

#[test]
fn every_example_is_a_level() {
    for (_, text) in Sokoban::EXAMPLES() {
        Entry::<Sokoban>::read_one(&text).unwrap();
    }
}

#[test]
fn a_hint_names_the_box_and_where_it_goes() {
    let hint = Hinting::hint(&corner(), &Budget::unlimited()).unwrap();
    let idea = "A box can go to row 4, column 4 now and stay there for good. \
        That starts a solution of 2 pushes, the fewest possible.";
    let expected = json!({
        "move": "RurD",
        "box": [3, 3],
        "to": [4, 4],
        "at": [{"row": 3, "column": 3}, {"row": 4, "column": 4}],
        "reason": idea,
        "stages": {
            "look": "Look at the goal in row 4, column 4.",
            "idea": idea,
            "move": "Push the box in row 3, column 3 to row 4, column 4: 1 right, then 1 down.",
            "uses": [{"row": 4, "column": 4}],
        },
    });
    assert_eq!(json!(hint), expected);
}

#[test]
fn a_hint_a_fault_and_an_error_come_in_japanese() {
    let budget = Budget::unlimited();
    let lost = corner().with_progress(read_steps("RR").unwrap());
    let hint = Hinting::hint(&lost, &budget).unwrap();
    assert_eq!(hint.advice, Advice::Unsolvable);
    assert_eq!(
        hint.text.to_string(),
        "Dead: the box in row 3, column 5 can never reach a goal."
    );
    assert_eq!(
        hint.text.text(Language::Japanese),
        "手詰まり：3行5列の箱はゴールに届きません。"
    );

    let judgement = Check::check(&corner(), "l", &budget).unwrap();
    assert_eq!(
        judgement.faults[0].message.text(Language::Japanese),
        "1手目は壁にぶつかります"
    );

    let error = Sokoban::new(&["####", "#$.#", "####"]).unwrap_err();
    assert_eq!(error.text(Language::Japanese), "プレイヤーがいません");
}
