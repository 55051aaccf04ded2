//! The games KLOND(b, r, m, n) of Hirakawa and Fukagawa, and their deals.

use crate::puzzle::{MAX_SUITS, Setup};
use crate::{Card, Klondike, MAX_PILES, Pile, Rules};
use tokeru_core::{InputError, Rng, malformed, unsupported};

/// The letters of the black and the red suits.
const LETTERS: [&[u8; MAX_SUITS]; 2] = [b"SCBL", b"HDRM"];

/// A deck, the sizes of the piles dealt from it, and the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    /// The numbers of black and red suits.
    pub(crate) suits: [usize; 2],
    pub(crate) ranks: usize,
    pub(crate) pile_sizes: Vec<usize>,
    pub(crate) rules: Rules,
}

impl Family {
    /// KLOND(2, 2, 7, 13), the game that everybody knows.
    pub fn standard(rules: Rules) -> Result<Self, InputError> {
        Self::new(2, 2, 7, 13, rules)
    }

    /// KLOND(`black`, `red`, `piles`, `ranks`): piles of 1, 2, 3, … cards, and the rest in the
    /// stock.
    pub fn new(
        black: usize,
        red: usize,
        piles: usize,
        ranks: usize,
        rules: Rules,
    ) -> Result<Self, InputError> {
        Self::with_pile_sizes(
            black,
            red,
            &Vec::from_iter(1..=piles.min(MAX_PILES + 1)),
            ranks,
            rules,
        )
    }

    /// The paper's FLAT game: the whole deck in piles that are as even as can be, and no stock.
    pub fn flat(
        black: usize,
        red: usize,
        piles: usize,
        ranks: usize,
        rules: Rules,
    ) -> Result<Self, InputError> {
        let cards = black.saturating_add(red).saturating_mul(ranks);
        let sizes: Vec<usize> = (0..piles.min(MAX_PILES + 1))
            .map(|pile| cards / piles + usize::from(pile < cards % piles))
            .collect();
        Self::with_pile_sizes(black, red, &sizes, ranks, rules)
    }

    /// Piles of any sizes, and the rest in the stock.
    pub fn with_pile_sizes(
        black: usize,
        red: usize,
        pile_sizes: &[usize],
        ranks: usize,
        rules: Rules,
    ) -> Result<Self, InputError> {
        let ranges = [
            (black, 1, MAX_SUITS, "black"),
            (red, 0, MAX_SUITS, "red"),
            (ranks, 1, 13, "ranks"),
            (pile_sizes.len(), 1, MAX_PILES, "piles"),
        ];
        for (number, least, most, what) in ranges {
            if !(least..=most).contains(&number) {
                return Err(unsupported!("out-of-range", least, most, what));
            }
        }
        let dealt = pile_sizes.iter().copied().fold(0, usize::saturating_add);
        let cards = (black + red) * ranks;
        if dealt > cards {
            return Err(malformed!("deck-too-small", dealt, cards));
        }
        Ok(Self {
            suits: [black, red],
            ranks,
            pile_sizes: pile_sizes.to_vec(),
            rules: rules.validate()?,
        })
    }

    /// The sizes of the piles.
    pub fn pile_sizes(&self) -> &[usize] {
        &self.pile_sizes
    }

    pub(crate) fn card(colour: usize, suit: usize, rank: usize) -> Card {
        Card {
            rank: rank as u8 + 1,
            suit: LETTERS[colour][suit],
        }
    }

    /// The deck, suit by suit.
    pub(crate) fn deck(&self) -> Vec<Card> {
        let suits =
            (0..2).flat_map(|colour| (0..self.suits[colour]).map(move |suit| (colour, suit)));
        suits
            .flat_map(|(colour, suit)| {
                (0..self.ranks).map(move |rank| Self::card(colour, suit, rank))
            })
            .collect()
    }

    /// Deals an ordering of the deck: pile by pile, and then the stock.
    pub(crate) fn lay_out(&self, mut cards: &[Card]) -> Klondike {
        let piles = self
            .pile_sizes
            .iter()
            .map(|&size| Pile::dealt(cards.split_off(..size).unwrap_or_default().to_vec()))
            .collect();
        let colours = LETTERS
            .iter()
            .zip([false, true])
            .flat_map(|(letters, red)| letters[2..].iter().map(move |&letter| (letter, red)))
            .collect();
        Setup {
            rules: self.rules,
            colours,
            piles,
            stock: cards.to_vec(),
            ..Setup::default()
        }
        .build()
        .expect("a whole deck is valid")
    }

    pub(crate) fn shuffled(&self, rng: &mut Rng) -> Klondike {
        let mut deck = self.deck();
        rng.shuffle(&mut deck);
        self.lay_out(&deck)
    }

    /// A random deal. A seed and an index give the same cards in every version of Tokeru, under any
    /// rules.
    pub fn deal(&self, seed: u64, index: u64) -> Klondike {
        self.shuffled(&mut Rng::new(seed, index))
    }
}

impl Klondike {
    /// The cards that are not on a foundation: pile by pile, then the waste and the stock.
    pub(crate) fn loose_cards(&mut self) -> impl Iterator<Item = &mut Card> {
        let in_piles = self.piles.iter_mut().flat_map(|pile| &mut pile.cards);
        in_piles.chain(&mut self.talon)
    }

    /// Lets two cards change places, which may break a sequence.
    pub(crate) fn swap(&mut self, one: Card, other: Card) {
        for card in self.loose_cards() {
            if *card == one {
                *card = other;
            } else if *card == other {
                *card = one;
            }
        }
    }

    /// Deals the loose cards again, with their present order as the seed.
    pub(crate) fn reshuffle(&mut self) {
        let mut order: Vec<Card> = self.loose_cards().map(|card| *card).collect();
        let mix = |seed: u64, card: &Card| {
            let number = u64::from(card.suit) * 13 + u64::from(card.rank);
            seed.wrapping_mul(1009).wrapping_add(number)
        };
        Rng::new(order.iter().fold(0, mix), 0).shuffle(&mut order);
        for (place, card) in self.loose_cards().zip(order) {
            *place = card;
        }
        for pile in &mut self.piles {
            *pile = Pile::dealt(std::mem::take(&mut pile.cards));
        }
    }
}
