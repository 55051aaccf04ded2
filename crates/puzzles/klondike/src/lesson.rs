//! What a move is for: the card that it turns up, frees or sends home.

use crate::draw::{self, face};
use crate::{Card, Klondike, Move, Spot};
use tokeru_core::common::Stages;
use tokeru_core::{Message, message};

/// What the last move of a plan gains.
#[derive(Debug, PartialEq)]
enum Gain {
    /// It turns up this card, in a pile with so many more face down.
    TurnsUp(Card, usize),
    EmptiesPile,
    /// It lets this other card be played, which could not be before.
    Frees(Card),
    GoesHome,
    /// It only brings its card to a pile.
    Builds,
}

/// The cards that can be played now.
fn playable(position: &Klondike) -> Vec<Card> {
    position
        .moves()
        .into_iter()
        .filter_map(Move::card)
        .collect()
}

fn gain(before: &Klondike, after: &Klondike, card: Card, from: Spot, to: Spot) -> Gain {
    if let Spot::Pile(index) = from {
        let pile = &after.piles[index];
        match pile.cards.last() {
            None => return Gain::EmptiesPile,
            Some(&top) if pile.face_down < before.piles[index].face_down => {
                return Gain::TurnsUp(top, pile.face_down);
            }
            Some(_) => {}
        }
    }
    let earlier = playable(before);
    let is_freed = |other: &Card| {
        *other != card && !earlier.contains(other) && !after.foundations().contains(other)
    };
    match playable(after).into_iter().find(is_freed) {
        Some(freed) => Gain::Frees(freed),
        None if to == Spot::Foundation => Gain::GoesHome,
        None => Gain::Builds,
    }
}

/// The moves as sentences, with a run of draws as one.
fn actions(moves: &[Move]) -> Message {
    let runs = moves.chunk_by(|&one, &next| one == Move::Draw && next == Move::Draw);
    let sentence = |(index, run): (usize, &[Move])| match run[0] {
        Move::Draw => message!("do-draw", is_first = index == 0, times = run.len()),
        Move::Play { card, from, to } => {
            message!(
                "do-play",
                is_first = index == 0,
                card = face(card),
                from = draw::spot(from),
                to = draw::spot(to)
            )
        }
    };
    Message::lines(runs.enumerate().map(sentence))
}

/// The lesson for a plan of legal moves. If `is_fair`, it names no card that is face down.
pub(crate) fn lesson(position: &Klondike, moves: &[Move], is_fair: bool) -> Stages {
    let last_play = moves.iter().rposition(|&step| step != Move::Draw);
    let played = last_play.and_then(|index| {
        let before = position.after(&moves[..index]).ok()?;
        Some((index, before.after(&moves[index..=index]).ok()?, before))
    });
    let (Some((index, after, before)), Some(&Move::Play { card, from, to })) =
        (played, last_play.map(|index| &moves[index]))
    else {
        return Stages::new(
            message!("look-at-stock"),
            message!("aim-sees-more"),
            actions(moves),
        );
    };
    let look = match from {
        Spot::Pile(index) => message!("look-at-pile", pile = index + 1),
        Spot::Waste if position.waste().last() == Some(&card) => message!("look-at-waste"),
        Spot::Waste => message!("look-at-stock"),
        Spot::Foundation => message!("look-at-foundations"),
    };
    let own = face(card);
    let aim = match gain(&before, &after, card, from, to) {
        Gain::TurnsUp(_, left) if is_fair => {
            message!("aim-turns-up-unseen", card = own, hidden = left + 1)
        }
        Gain::TurnsUp(hidden, _) => message!("aim-turns-up", card = own, hidden = face(hidden)),
        Gain::EmptiesPile => message!("aim-empties", card = own),
        Gain::Frees(freed) => message!("aim-frees", card = own, freed = face(freed)),
        Gain::GoesHome => message!("aim-home", card = own),
        Gain::Builds => message!("aim-builds", card = own),
    };
    Stages::new(
        look,
        message!("aim-after", aim, moves = index),
        actions(moves),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;
    use tokeru_core::Budget;

    #[test]
    fn a_game_of_hints_names_real_cards_and_does_not_repeat_itself() {
        let mut position: Klondike = "pysolfc:24".parse().unwrap();
        let mut ideas = BTreeMap::<String, usize>::new();
        while !position.is_won() {
            let moves = position.hint(&Budget::unlimited()).unwrap().unwrap();
            let idea = lesson(&position, &moves, false).idea.to_string();
            let fair_idea = lesson(&position, &moves, true).idea.to_string();
            let after = position.after(&moves).unwrap();
            for (old, new) in position.piles.iter().zip(&after.piles) {
                for (height, &card) in old.cards[..old.face_down].iter().enumerate() {
                    assert!(!fair_idea.contains(&face(card)), "{fair_idea}");
                    assert_eq!(
                        idea.contains(&face(card)),
                        height >= new.face_down,
                        "{idea}"
                    );
                }
            }
            *ideas.entry(idea).or_default() += 1;
            position = after;
        }
        assert!(ideas.len() > 50);
        assert!(ideas.values().all(|&uses| uses <= 2), "{ideas:?}");
    }
}
