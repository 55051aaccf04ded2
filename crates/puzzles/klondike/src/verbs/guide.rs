//! Help at the table.

use super::coach::{Remedy, hint};
use crate::draw::suit_sign;
use crate::felt::{self, Felt, Place};
use crate::{Card, Klondike, Move, Spot};
use tokeru_core::play::guide::{Guidance, Guide, Steps, steps_from};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;

/// Where a card lies, if it can be picked up.
fn lying(table: &Felt<Place>, card: Card) -> Option<Targets> {
    let holds = |place: &Place| matches!(*place, Place::At(_, Some(own)) if own == card);
    Some(table.targets[table.places.iter().position(holds)?])
}

/// Where a card is put down on a spot.
fn landing(position: &Klondike, table: &Felt<Place>, card: Card, to: Spot) -> Option<Targets> {
    let places = table.places.iter().zip(&table.targets);
    let mut places = places.filter(|(place, _)| matches!(place, Place::At(own, _) if *own == to));
    let found = if to == Spot::Foundation {
        let mut suits = position.suits.iter();
        places.nth(suits.position(|suit| suit_sign(suit.card(1)) == suit_sign(card))?)
    } else {
        places.next_back()
    };
    found.map(|(_, &target)| target)
}

impl Guide for Klondike {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let (hint, remedy) = hint(self, false, budget)?;
        let (position, _) = self.replay();
        let table = felt::table(self, &position, None);
        // A card that is not in sight is reached through the stock.
        let source = |card: Option<Card>| {
            let found = card.and_then(|card| lying(&table, card));
            found.unwrap_or(table.targets[0])
        };
        let mut guidance = Guidance::of(hint);
        let mut after = self.clone();
        let moves = match remedy {
            Remedy::Play(moves) if moves.is_empty() => return Ok(guidance),
            Remedy::Play(moves) => moves,
            Remedy::TakeBack(index) => {
                after.progress.truncate(index);
                let card = self.progress[index].card();
                let place = card.and_then(|card| lying(&table, card));
                let mark = place.map(|place| overlay::patch(place, Ink::Alert));
                return Ok(guidance.marking(mark).leading_to(after));
            }
        };
        let aim = moves.iter().rev().find_map(|step| step.card());
        guidance = guidance.looking([overlay::patch(source(aim), Ink::Accent)]);
        for step in &moves {
            let from = source(step.card());
            let patch = overlay::patch(from, Ink::Accent);
            if !guidance.marks.contains(&patch) {
                guidance.marks.push(patch);
            }
            if let Move::Play { card, to, .. } = *step
                && let Some(to) = landing(&position, &table, card, to)
            {
                guidance = guidance.marking(overlay::arrow(&[from, to].map(overlay::middle)));
            }
        }
        after.progress.extend(moves);
        Ok(guidance.leading_to(after))
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        steps_from(&self.replay().0, budget)
    }
}
