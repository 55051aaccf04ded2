//! Lists every position that the rules can reach, with no lemma.

use crate::card::RANKS;
use crate::{Card, Klondike, Pile};
use rustc_hash::FxHashSet;
use tokeru_core::{Limit, Meter, Transcript};

/// Writes the positions. It gives up with `false` if one is a win.
pub(super) fn write(
    start: &Klondike,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<bool, Limit> {
    transcript.lemmas(&[])?;
    let name = describe(start);
    let name_bytes = 2 * name.len() + 100;
    let position_bytes = name_bytes + 100 * start.piles.len() + 400;
    transcript.line(format_args!("position {name}"))?;
    let mut seen = FxHashSet::from_iter([name]);
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.is_won() {
            return Ok(false);
        }
        meter.node()?;
        meter.hold(seen.len() * name_bytes + waiting.len() * position_bytes)?;
        for step in position.moves() {
            let mut next = position.clone();
            next.play(step).expect("the move is legal");
            let name = describe(&next);
            if !seen.contains(&name) {
                transcript.line(format_args!("position {name}"))?;
                seen.insert(name);
                waiting.push(next);
            }
        }
    }
    Ok(true)
}

fn describe(position: &Klondike) -> String {
    let pile = |pile: &Pile| divided(&pile.cards, pile.face_down);
    let mut piles: Vec<String> = position.piles.iter().map(pile).collect();
    piles.sort();
    let redeals = position.rules.redeals.unwrap_or(0);
    let talon = divided(&position.talon, position.waste);
    format!("{redeals} {talon} {}", piles.join(" "))
}

/// The cards, with a stroke after so many of them.
fn divided(cards: &[Card], first: usize) -> String {
    let mut text = String::with_capacity(2 * cards.len() + 1);
    for card in cards {
        text.push(char::from(RANKS[usize::from(card.rank) - 1]));
        text.push(card.suit());
    }
    text.insert(2 * first, '/');
    text
}
