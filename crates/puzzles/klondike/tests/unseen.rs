//! Real games, in which some cards are unknown, and Klondike-Solver's notation.

use serde_json::{Value, json};
use tokeru_core::{Budget, Check, Entry, Hinting, Limit, Puzzle, Verdict};
use tokeru_klondike::{Family, Format, Klondike, Move, Rules};

/// A position as its player would write it.
fn as_seen(position: &Klondike, hides_stock: bool) -> Klondike {
    let mut record: Value = serde_json::from_str(&position.write("jsonl").unwrap()).unwrap();
    let piles = position.piles().iter().map(|pile| {
        let up = pile.cards[pile.face_down..]
            .iter()
            .map(|card| format!("{card} "));
        "?? ".repeat(pile.face_down) + &String::from_iter(up)
    });
    record["tableau"] = piles.collect();
    record["face_down"] = position.piles().iter().map(|pile| pile.face_down).collect();
    if hides_stock {
        record["stock"] = "?? ".repeat(position.stock().len()).into();
    }
    record.to_string().parse().unwrap()
}

fn hint(position: &Klondike) -> Value {
    json!(Hinting::hint(position, &Budget::unlimited()).unwrap())
}

fn moves(text: &Value) -> Vec<Move> {
    let words = text.as_str().unwrap().split(' ');
    words.map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_hint_for_unknown_cards_is_the_fair_hint_for_the_real_ones() {
    let mut position = Family::standard(Rules::drawing(3)).unwrap().deal(1, 0);
    for _ in 0..3 {
        let seen = as_seen(&position, false);
        let advice = hint(&seen);
        let fair = json!(position.fair_hint(&Budget::unlimited()).unwrap());
        assert_eq!(
            (&advice["moves"], &advice["chance"]),
            (&fair["moves"], &fair["chance"])
        );
        assert!((0.01..0.99).contains(&advice["chance"].as_f64().unwrap()));
        for format in ["jsonl", "text"] {
            assert_eq!(
                seen.write(format).unwrap().parse::<Klondike>().unwrap(),
                seen
            );
        }
        for step in moves(&advice["moves"]) {
            position.play(step).unwrap();
        }
    }
}

#[test]
fn the_chance_is_the_share_of_the_deals_that_can_be_won() {
    // The two hidden cards are 2S and 3S. The game is won if the two is the upper one.
    let seen: Klondike = "Foundations: 2H AS\n?? ?? 3H".parse().unwrap();
    let advice = hint(&seen);
    assert_eq!(advice["move"], "3H:1>F");
    assert!(
        (advice["chance"].as_f64().unwrap() - 0.5).abs() < 0.15,
        "{advice}"
    );
    let turned_up = seen.with_progress(moves(&advice["moves"]));
    let next = Hinting::hint(&turned_up, &Budget::unlimited()).unwrap();
    assert!(next.text.to_string().contains("Write which it is"));
}

#[test]
fn hints_play_a_game_whose_stock_is_unknown_too() {
    let mut wins = [0; 2];
    for unit in 0..6 {
        let draw = unit as usize % 2;
        let family = Family::new(2, 2, 4, 7, Rules::drawing([1, 3][draw])).unwrap();
        let mut position = family.deal(2, unit);
        let mut has_redealt = false;
        for _ in 0..60 {
            let advice = Hinting::hint(&as_seen(&position, !has_redealt), &Budget::unlimited());
            let advice = json!(advice.ok());
            for step in advice.get("moves").map(moves).unwrap_or_default() {
                position.play(step).unwrap();
                has_redealt |= position.stock().is_empty();
            }
        }
        wins[draw] += usize::from(position.is_won());
    }
    assert!(wins.iter().all(|&wins| wins > 0), "{wins:?}");
}

#[test]
fn nothing_is_claimed_of_unknown_cards() {
    let budget = Budget::unlimited();
    let seen = as_seen(&"pysolfc:24".parse().unwrap(), false);
    for outcome in [seen.solve(&budget), seen.solve_optimally(&budget)] {
        assert_eq!(
            (outcome.verdict, outcome.limit),
            (Verdict::Unknown, Some(Limit::Unseen))
        );
    }
    assert_eq!(seen.grade(&budget), Err(Limit::Unseen));
    assert_eq!(seen.play_fairly(0, &budget), Err(Limit::Unseen));
    assert_eq!(seen.check("@", &budget).unwrap().limit, Some(Limit::Unseen));
    assert!(seen.write("pysolfc").is_err());
}

#[test]
fn unknown_cards_must_be_face_down_and_make_up_a_deck() {
    for (text, expected) in [
        ("Stock: AS 2S AH\n(??) ??\n3S", "face up"),
        ("Stock: AS 2S AH 2H 3H\n?? ?? 3S\nAS", "9 cards"),
        ("Stock: AS AS AH\n?? ?? 3S", "doubled: AS"),
    ] {
        let error = text.parse::<Klondike>().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let last: Klondike = "Stock: AS AH\n?? 2S".parse().unwrap();
    assert_eq!(last.piles()[0].cards[0].to_string(), "2H");
    let unmarked: Klondike = "Stock: AS AH\n?? ?? 3S 2H".parse().unwrap();
    assert_eq!(unmarked.piles()[0].face_down, 2);
}

#[test]
fn wins_survive_klondike_solvers_notation() {
    let budget = Budget::unlimited();
    let mut written = String::new();
    for unit in 0..30 {
        let deal = Family::standard(Rules::default()).unwrap().deal(3, unit);
        let Verdict::Solved(win) = deal.solve(&budget).verdict else {
            continue;
        };
        let mut entry = Entry::new(deal.clone().with_progress(win.moves()[..9].to_vec()));
        entry.label.set("solution", win.to_string());
        let text = tokeru_klondike::write(&entry, Format::KlondikeSolver).unwrap();
        assert_eq!(tokeru_klondike::read(&text).remove(0).unwrap(), entry);
        let words = text.trim_end().lines().last().unwrap();
        assert!(deal.check(words, &budget).unwrap().is_correct());
        assert_eq!(words.matches('F').count(), 21);
        written += words;
    }
    assert!(
        ["NEW", "DR2", "-2"]
            .iter()
            .all(|word| written.contains(word))
    );
}

#[test]
fn a_word_of_that_notation_needs_its_position() {
    let budget = Budget::unlimited();
    let deal: Klondike = "pysolfc:24".parse().unwrap();
    let fault = json!(deal.check("3C F3 12 W4", &budget).unwrap().faults[0]);
    assert_eq!(
        (&fault["rule"], &fault["move"]),
        (&json!("illegal"), &json!(2))
    );
    for words in [
        "3C W4",
        "3C NEW",
        "3C DR25",
        "3C 12-5",
        "3C 3H",
        "3C 8C:6>4",
    ] {
        let error = deal.check(words, &budget).unwrap_err();
        assert_eq!(error.place().unwrap().column, 4, "{error}");
    }
}
