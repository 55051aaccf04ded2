//! The fewest moves that a position can still need.
//!
//! Every card that is not at home has to go there, and every card of the stock has to be drawn. Any
//! other move is a *detour*. Those of the dealt cards and those of the talon are different moves,
//! so their bounds add up.

use crate::solve::bits::Bits;
use crate::solve::game::{Game, NOTHING, State};
use crate::solve::relaxed::Relaxed;
use crate::solve::spread::Spread;
use tokeru_core::{Limit, Meter};

/// The cards of one suit that start in the talon.
struct Suit {
    /// In the talon's order.
    cards: Vec<u32>,
    /// For each number of places at the start of the talon, how many hold a card of the suit.
    among: Vec<u8>,
    /// The detours, by the cards that have been drawn and the set of those that are left.
    known: Vec<u8>,
}

const UNKNOWN: u8 = u8::MAX;

impl Suit {
    /// A card that lies in the waste on a lower card of its suit cannot go straight home, unless
    /// the lower one has made a detour. Two cards of the stock will lie so if a still lower card
    /// comes after both. The detours are the fewest cards that break up all such pairs.
    fn count_detours(&self, left: usize, drawn: usize) -> u8 {
        let places = || (0..self.cards.len()).filter(move |place| left >> place & 1 == 1);
        let mut pairs = Vec::new();
        for lower in places() {
            let is_lower = |&place: &usize| self.cards[place] < self.cards[lower];
            let waits_until = places().rfind(is_lower).unwrap_or(0).max(drawn);
            let covers = places().filter(|&place| lower < place && place < waits_until);
            let higher = covers.filter(|place| !is_lower(place));
            pairs.extend(higher.map(|higher| [1u16 << lower, 1 << higher]));
        }
        least_cover(&pairs, 0)
    }
}

/// The fewest further cards that leave no pair whole.
fn least_cover(pairs: &[[u16; 2]], taken: u16) -> u8 {
    let Some(&[one, _]) = pairs.iter().find(|[one, other]| (one | other) & taken == 0) else {
        return 0;
    };
    let partners = pairs.iter().filter(|pair| pair.contains(&one));
    let partners = partners.fold(0, |all, pair| all | pair[0] | pair[1]) & !one & !taken;
    let with_it = 1 + least_cover(pairs, taken | one);
    with_it.min(partners.count_ones() as u8 + least_cover(pairs, taken | partners))
}

pub(super) struct Bound<'a, B> {
    game: &'a Game<B>,
    suits: Vec<Suit>,
    /// For each dealt card, the cards that are higher in their suit than it or one beneath it.
    blockers: [B; 104],
    /// The dealt cards that lie above a lower card of their suit, and for each dealt card, how many
    /// of them there are from it down.
    blocking: B,
    blocking_from: [u8; 104],
    relaxed: Option<Relaxed<'a, B>>,
}

/// The part of a position's bound that changes only when a pile is dug.
#[derive(Clone, Copy, Default)]
pub(super) struct Detours {
    /// Of the dealt cards, by their order alone, and in the relaxed game.
    blocking: u8,
    relaxed: u8,
}

impl<'a, B: Bits> Bound<'a, B> {
    pub(super) fn new(game: &'a Game<B>) -> Self {
        let mut bound = Self {
            game,
            suits: Vec::new(),
            blockers: [B::NONE; 104],
            blocking: B::NONE,
            blocking_from: [0; 104],
            relaxed: None,
        };
        for top in game.start.locked.each() {
            let pile = std::iter::successors(Some(top as u8), |&card| {
                Some(game.beneath[usize::from(card)]).filter(|&card| card != NOTHING)
            });
            let mut blockers = B::NONE;
            let mut blocking = 0;
            for card in Vec::from_iter(pile.map(u32::from)).into_iter().rev() {
                if blockers.has(card) {
                    bound.blocking |= B::bit(card);
                    blocking += 1;
                }
                blockers |= game.higher_than(card);
                bound.blockers[card as usize] = blockers;
                bound.blocking_from[card as usize] = blocking;
            }
        }
        let talon = &game.talon[..game.start.stock.count() as usize];
        for ace in (game.deck & (B::bit(B::RANK) - B::from(1))).each() {
            let set = (B::bit(ace) | game.higher_than(ace)) & game.start.stock;
            let mut among = vec![0];
            let mut cards = Vec::new();
            for &card in talon {
                cards.extend(set.has(card.into()).then_some(u32::from(card)));
                among.push(cards.len() as u8);
            }
            let known = vec![UNKNOWN; (cards.len() + 1) << cards.len()];
            bound.suits.push(Suit {
                cards,
                among,
                known,
            });
        }
        bound
    }

    /// From now on it asks the relaxed game, which costs about as much as a narrow sweep.
    pub(super) fn relax(&mut self) {
        if self.relaxed.is_none() {
            self.relaxed = Relaxed::new(self.game);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.relaxed.as_ref().map_or(0, Relaxed::bytes)
    }

    /// `None` if the piles cannot be dug out.
    #[inline]
    pub(super) fn of_dealt(
        &mut self,
        locked: B,
        meter: &mut Meter,
    ) -> Result<Option<Detours>, Limit> {
        let blocking = locked
            .each()
            .map(|card| self.blocking_from[card as usize])
            .sum();
        let relaxed = match &mut self.relaxed {
            Some(relaxed) => relaxed.least_detours(locked, meter)?,
            None => Some(0),
        };
        Ok(relaxed.map(|relaxed| Detours { blocking, relaxed }))
    }

    /// The piles in which a free card is in the way, and the locked one under it is not counted.
    #[inline]
    fn runs_in_the_way(&self, spread: &Spread<B>) -> u8 {
        let carriers = spread.state.locked & !self.blocking & !spread.uncovered();
        let is_in_the_way = |&root: &u32| {
            let mut card = root;
            while !spread.uncovered().has(card) {
                card = spread.cover_of(card);
                if self.blockers[root as usize].has(card) {
                    return true;
                }
            }
            false
        };
        carriers.each().filter(is_in_the_way).count() as u8
    }

    /// Its draws and detours. A card of the talon that does not go straight home goes to the
    /// tableau or is drawn again.
    #[inline]
    pub(super) fn of_talon(&mut self, state: &State<B>) -> u8 {
        let game = self.game;
        let top = state.places.each().take(state.waste.into()).last();
        let turned = top.map_or(0, |top| top as usize + 1);
        let mut detours = 0;
        for suit in &mut self.suits {
            let mut left = 0;
            for (place, &card) in suit.cards.iter().enumerate() {
                left |= usize::from(state.stock.has(card)) << place;
            }
            let drawn = usize::from(suit.among[turned]);
            let index = drawn << suit.cards.len() | left;
            if suit.known[index] == UNKNOWN {
                suit.known[index] = suit.count_detours(left, drawn);
            }
            detours += suit.known[index];
        }
        let at_once = if state.redeals == 0 {
            1
        } else {
            game.rules.draw
        };
        let stock = state.places.count() as u8 - state.waste;
        stock.div_ceil(game.rules.draw) + detours.div_ceil(at_once)
    }

    #[inline]
    pub(super) fn of(&self, spread: &Spread<B>, dealt: Detours, talon: u8) -> u16 {
        let state = &spread.state;
        let in_piles = dealt
            .relaxed
            .max(dealt.blocking + self.runs_in_the_way(spread));
        (self.game.deck & !state.home).count() as u16 + u16::from(in_piles) + u16::from(talon)
    }
}
