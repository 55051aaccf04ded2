//! Results as records, and in Japanese.

use serde_json::json;
use tokeru_core::{Budget, Check, Hinting, Language};
use tokeru_puyo::Puyo;

const TWO_LINKS: &str = "Pairs: RG\nGoal: chain=2\nG.....\nGG....\nRRR...";

#[test]
fn a_losing_move_is_named_with_the_cells_in_which_it_lands() {
    let puzzle: Puyo = format!("Moves: 6,0\n{TWO_LINKS}").parse().unwrap();
    let hint = Hinting::hint(&puzzle, &Budget::unlimited()).unwrap();
    let expected = json!([{
        "rule": "losing",
        "move": 1,
        "at": [{"row": 13, "column": 6}, {"row": 12, "column": 6}],
        "message": "no solution is left after move 1 (6,0)",
    }]);
    assert_eq!(json!(hint.faults), expected);
}

#[test]
fn a_hint_a_fault_and_an_input_error_come_out_in_japanese() {
    let budget = &Budget::unlimited();
    let puzzle: Puyo = TWO_LINKS.parse().unwrap();
    let hint = Hinting::hint(&puzzle, budget).unwrap();
    assert!(
        hint.text
            .text(Language::Japanese)
            .contains("これで目標を達成できます")
    );
    let judgement = Check::check(&puzzle, "7,0", budget).unwrap();
    let fault = judgement.faults[0].message.text(Language::Japanese);
    assert_eq!(fault, "1手目はそこに置けません");
    let error = "Pairs: RG\nRRX...".parse::<Puyo>().unwrap_err();
    assert!(
        error
            .text(Language::Japanese)
            .contains("この行の3列目に 'X' があります")
    );
}

#[test]
fn firing_a_game_plays_its_moves() {
    let fired = |moves: &str| {
        let text = format!("Pairs: RR RR GG GB BB BG YY\nMoves: {moves}");
        let report = text.parse::<Puyo>().unwrap().fire_report(false);
        report.map(|report| report.details.to_record())
    };
    // The reds pop at once. The greens do only if the sixth pair puts one beside them.
    let keys = fired("1,0 1,0 1,0 1,0 2,0 5,0 6,0").unwrap();
    assert_eq!(
        (&keys["by_move"], &keys["total_score"]),
        (&2.into(), &40.into())
    );
    let keys = fired("1,0 1,0 1,0 1,0 2,0 2,2 6,0").unwrap();
    assert_eq!((&keys["by_move"], &keys["chains"]), (&6.into(), &2.into()));
    assert_eq!(keys["total_score"], 400);
    assert!(fired("6,1").is_err());
}
