//! Cards that a player has not seen, which are written `??`.

use crate::puzzle::Suit;
use crate::{Card, Klondike, Pile};
use tokeru_core::{Limit, Rng};

impl Klondike {
    fn places(&self) -> impl Iterator<Item = &Card> {
        self.piles
            .iter()
            .flat_map(|pile| &pile.cards)
            .chain(&self.talon)
    }

    pub(crate) fn unknown_cards(&self) -> usize {
        self.places().filter(|&&card| card == Card::UNKNOWN).count()
    }

    /// No search can begin while a card is unknown.
    pub(crate) fn require_known(&self) -> Result<(), Limit> {
        match self.unknown_cards() {
            0 => Ok(()),
            _ => Err(Limit::Unseen),
        }
    }

    /// Whether an unknown card lies face up on a pile, or on top of the waste.
    pub(crate) fn shows_unknown(&self) -> bool {
        let shows = |pile: &Pile| pile.cards[pile.face_down..].contains(&Card::UNKNOWN);
        self.piles.iter().any(shows) || self.waste().last() == Some(&Card::UNKNOWN)
    }

    /// The position with the cards that it lacks in the places of its unknown ones, at random or in
    /// their order.
    pub(crate) fn filled(&self, rng: Option<&mut Rng>) -> Self {
        let mut known = Vec::from_iter(self.places().copied());
        known.sort_unstable();
        let loose = |&suit: &Suit| (suit.founded + 1..=self.ranks).map(move |rank| suit.card(rank));
        let deck = self.suits.iter().flat_map(loose);
        let mut lacking = Vec::from_iter(deck.filter(|card| known.binary_search(card).is_err()));
        if let Some(rng) = rng {
            rng.shuffle(&mut lacking);
        }
        let mut position = self.clone();
        let places = position
            .loose_cards()
            .filter(|card| **card == Card::UNKNOWN);
        for (place, card) in places.zip(lacking) {
            *place = card;
        }
        position
    }

    /// For a file that does not mark its face-down cards, but has unknown ones in its piles. If the
    /// known cards at the top of every pile are a sequence, they are the ones that are face up.
    pub(crate) fn turn_up_known(&mut self) {
        let is_unknown = |card: &Card| *card == Card::UNKNOWN;
        let below = |pile: &Pile| {
            pile.cards
                .iter()
                .rposition(is_unknown)
                .map_or(0, |last| last + 1)
        };
        let mut turned = self.clone();
        for pile in &mut turned.piles {
            pile.face_down = below(pile);
        }
        if turned.piles.iter().any(|pile| pile.face_down > 0) && turned.check_piles().is_ok() {
            *self = turned;
        }
    }
}
