//! The lemmas, alone and together, against a search by the rules.

use super::*;
use crate::klondike::deal;
use std::collections::HashSet;

fn random_deal(mut seed: u64) -> Deal {
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    let (suits, ranks) = [("SCHD", "A234"), ("SCH", "A2345"), ("SH", "A234567")][below(3)];
    let mut deck = Vec::new();
    for suit in suits.chars() {
        for rank in ranks.chars() {
            deck.insert(below(deck.len() + 1), format!("{rank}{suit}"));
        }
    }
    let stock = deck.split_off(9 + below(4)).join(" ");
    let tableau = Vec::from_iter(deck.chunks(3 + below(3)).map(|pile| pile.join(" ")));
    let mut record = serde_json::json!({
        "tableau": tableau,
        "stock": stock,
        "draw": 1 + below(3),
        "worry_back": below(3) > 0,
        "partial_runs": below(4) > 0,
    });
    if below(3) == 0 {
        record["redeals"] = below(3).into();
    }
    let mut deal = deal::read(&record).unwrap();
    for _ in 0..below(2) * below(12) {
        let moves = deal.moves(&deal.start);
        if let Some((_, next)) = moves.get(below(moves.len().max(1))) {
            deal.start = next.clone();
        }
    }
    deal
}

fn wins_by_the_rules(deal: &Deal) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = vec![deal.start.clone()];
    while let Some(position) = waiting.pop() {
        if deal.is_won(&position.heights) {
            return true;
        } else if seen.insert(deal.describe(&position)) {
            waiting.extend(deal.moves(&position).into_iter().map(|(_, next)| next));
        }
    }
    false
}

/// Adds what is not covered to a set, until it holds a win or cannot be left. The stock is opened
/// once the set has had `drawn_members` members.
fn wins_by_outlines(deal: &Deal, has_safe_cards: bool, drawn_members: usize) -> bool {
    let game = Game::new(deal, &|| Ok(()));
    let mut set = Set {
        has_safe_cards,
        ..Set::default()
    };
    let mut members = 0;
    let mut waiting = vec![game.start];
    while let Some(mut node) = waiting.pop() {
        if set.covers(&game, node) {
            continue;
        } else if members >= drawn_members {
            node.drawn = None;
        }
        members += 1;
        if has_safe_cards {
            node = game.settle(node);
        }
        assert!(is_position(&game, &node));
        if deal.is_won(&node.outline.heights) {
            return true;
        } else if let Some(Drawn { waste, redeals }) = node.drawn {
            let talons = set.drawn.entry(node.outline).or_default();
            talons.push(drawn_talon(&format!("{:x},{waste},{redeals}", node.talon)).unwrap());
            talons.sort_unstable();
        } else {
            set.open.entry(node.outline).or_default().push(node.talon);
        }
        let mut visit = |next| {
            waiting.push(next);
            Ok(())
        };
        game.moves(&node, &mut visit).unwrap();
    }
    false
}

#[test]
fn no_choice_of_lemmas_loses_a_game_that_can_be_won() {
    let mut verdicts = [0; 2];
    for seed in 0..1500 {
        let deal = random_deal(seed);
        let wins = wins_by_the_rules(&deal);
        verdicts[usize::from(wins)] += 1;
        let is_open = deal.draw == 1 && deal.start.redeals.is_none();
        for has_safe_cards in [false, true] {
            for drawn_members in [0, 3, usize::MAX] {
                let found = wins_by_outlines(&deal, has_safe_cards, drawn_members);
                let is_exact = deal.partial_runs && (is_open || drawn_members == usize::MAX);
                assert!(found == wins || (found && !is_exact), "seed {seed}");
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
}
