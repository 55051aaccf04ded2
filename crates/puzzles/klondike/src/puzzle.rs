//! A position with its rules, and the check that makes one valid.

use crate::card::spaced;
use crate::{Card, Move};
use std::fmt;
use tokeru_core::{InputError, Message, malformed, message, too_large, unsupported, words};

/// The most piles that a tableau may have.
pub const MAX_PILES: usize = 32;
/// The most suits of one colour.
pub(crate) const MAX_SUITS: usize = 4;

/// The options of the game. The default is the game of Hirakawa and Fukagawa.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The cards that a draw turns up: 1, 2 or 3.
    pub draw: u8,
    /// How often the waste may still be turned over; `None` for no limit.
    pub redeals: Option<u8>,
    /// Whether a foundation's top card may return to the tableau.
    pub worry_back: bool,
    /// Whether the upper part of a sequence may move without the rest.
    pub partial_runs: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            draw: 1,
            redeals: None,
            worry_back: true,
            partial_runs: true,
        }
    }
}

impl Rules {
    /// The default rules with another draw.
    pub fn drawing(draw: u8) -> Self {
        Self {
            draw,
            ..Self::default()
        }
    }

    pub(crate) fn validate(self) -> Result<Self, InputError> {
        check_draw(self.draw.into())?;
        Ok(self)
    }

    /// Whether any card of the stock can be had at any time, so that their order does not matter.
    pub(crate) fn has_open_stock(self) -> bool {
        self.draw == 1 && self.redeals.is_none()
    }
}

pub(crate) fn check_draw(draw: u64) -> Result<(), InputError> {
    if !(1..=3).contains(&draw) {
        return Err(unsupported!("bad-draw", draw).within("\"draw\"", 0));
    }
    Ok(())
}

impl From<Rules> for Message {
    fn from(rules: Rules) -> Self {
        let mut parts = vec![message!("rule-draw", cards = rules.draw)];
        if let Some(redeals) = rules.redeals {
            parts.push(message!("redeals", redeals));
        }
        if !rules.worry_back {
            parts.push(message!("rule-no-worry-back"));
        }
        if !rules.partial_runs {
            parts.push(message!("rule-no-partial-runs"));
        }
        words::commas(parts)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Message::from(*self))
    }
}

/// A pile of the tableau.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pile {
    /// Its cards, bottom first.
    pub cards: Vec<Card>,
    /// How many of them are face down. The rest are its sequence.
    pub face_down: usize,
}

impl Pile {
    /// A pile as it is dealt: only the top card is face up.
    pub(crate) fn dealt(cards: Vec<Card>) -> Self {
        Self {
            face_down: cards.len().saturating_sub(1),
            cards,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Suit {
    pub letter: u8,
    pub red: bool,
    /// The rank on top of its foundation, or 0.
    pub founded: u8,
}

impl Suit {
    pub(crate) fn card(self, rank: u8) -> Card {
        Card {
            rank,
            suit: self.letter,
        }
    }

    /// The card on top of its foundation.
    pub(crate) fn top(self) -> Option<Card> {
        (self.founded > 0).then_some(self.card(self.founded))
    }
}

/// A position of Klondike: a fresh deal or a game in progress. If it was read with unknown cards,
/// `??`, a search of it ends with [`Limit::Unseen`](tokeru_core::Limit::Unseen).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Klondike {
    pub(crate) rules: Rules,
    /// The suits, black first, and by letter within a colour.
    pub(crate) suits: Vec<Suit>,
    /// The highest rank.
    pub(crate) ranks: u8,
    pub(crate) piles: Vec<Pile>,
    /// The waste from its bottom to its top, then the stock from the card that is drawn first.
    pub(crate) talon: Vec<Card>,
    /// How many cards of the talon are in the waste.
    pub(crate) waste: usize,
    /// A person's moves from this position.
    pub(crate) progress: Vec<Move>,
}

/// A position as a file gives it, not yet checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    pub rules: Rules,
    /// Suits beyond the usual four, and whether each is red.
    pub colours: Vec<(u8, bool)>,
    pub piles: Vec<Pile>,
    pub stock: Vec<Card>,
    pub waste: Vec<Card>,
    /// The top card of each foundation.
    pub foundations: Vec<Card>,
    /// Whether the file leaves unsaid which cards are face down.
    pub is_unmarked: bool,
}

impl Setup {
    fn suits(&self, cards: &[Card]) -> Result<Vec<Suit>, InputError> {
        let usual = [(b'S', false), (b'C', false), (b'H', true), (b'D', true)];
        let mut suits: Vec<Suit> = Vec::new();
        for card in cards {
            let unknown = || malformed!("suit-without-colour", card = card.to_string());
            let &(letter, red) = self
                .colours
                .iter()
                .chain(&usual)
                .find(|known| known.0 == card.suit)
                .ok_or_else(unknown)?;
            if suits.iter().all(|suit| suit.letter != letter) {
                let founded = self
                    .foundations
                    .iter()
                    .find(|top| top.suit == letter)
                    .map_or(0, |top| top.rank);
                suits.push(Suit {
                    letter,
                    red,
                    founded,
                });
            }
        }
        suits.sort_by_key(|suit| (suit.red, suit.letter));
        if suits
            .chunk_by(|a, b| a.red == b.red)
            .any(|colour| colour.len() > MAX_SUITS)
        {
            return Err(too_large!("too-many-suits", most = MAX_SUITS));
        }
        Ok(suits)
    }

    /// The cards given are the deck: every suit among them must be whole up to the highest rank
    /// among them.
    pub(crate) fn build(self) -> Result<Klondike, InputError> {
        let piles = self.piles.len();
        if piles == 0 {
            return Err(malformed!("no-pile"));
        } else if piles > MAX_PILES {
            return Err(too_large!("too-many-piles", piles, most = MAX_PILES));
        }
        let founded = self
            .foundations
            .iter()
            .flat_map(|top| (1..=top.rank).map(|rank| Card { rank, ..*top }));
        let loose = self
            .piles
            .iter()
            .flat_map(|pile| &pile.cards)
            .chain(&self.waste)
            .chain(&self.stock);
        let mut cards: Vec<Card> = loose.copied().chain(founded).collect();
        let size = cards.len();
        cards.retain(|&card| card != Card::UNKNOWN);
        let unknown = size - cards.len();
        let highest = cards.iter().map(|card| card.rank).max();
        let mut ranks = highest.ok_or_else(|| malformed!("no-cards"))?;
        let mut suits = self.suits(&cards)?;
        if unknown > 0 {
            let aces = b"SCHD".map(|suit| Card { rank: 1, suit });
            let usual = self.suits(&[&cards[..], &aces].concat())?;
            (suits, ranks) = infer_deck(size, suits, usual, ranks)?;
        }
        check_deck(cards, unknown, &suits, ranks)?;
        let mut position = Klondike {
            rules: self.rules.validate()?,
            suits,
            ranks,
            piles: self.piles,
            waste: self.waste.len(),
            talon: [self.waste, self.stock].concat(),
            progress: Vec::new(),
        };
        if self.is_unmarked && unknown > 0 {
            position.turn_up_known();
        }
        // A single unknown card is the one that is missing.
        let position = if unknown == 1 {
            position.filled(None)
        } else {
            position
        };
        if position.shows_unknown() || self.foundations.contains(&Card::UNKNOWN) {
            return Err(malformed!("unknown-card-face-up").within("??", 0));
        }
        position.check_piles()?;
        Ok(position)
    }
}

/// The suits and the highest rank of a deck of `cards` cards, of which the known ones show these
/// suits and reach this rank. `usual` is those suits with the usual four added.
fn infer_deck(
    cards: usize,
    shown: Vec<Suit>,
    usual: Vec<Suit>,
    rank: u8,
) -> Result<(Vec<Suit>, u8), InputError> {
    let ranks_with = |suits: usize| {
        let ranks = u8::try_from(cards.checked_div(suits)?).ok()?;
        (cards.is_multiple_of(suits) && (rank..=13).contains(&ranks)).then_some(ranks)
    };
    let sizes = (shown.len()..=usual.len()).filter_map(|suits| Some((suits, ranks_with(suits)?)));
    match Vec::from_iter(sizes)[..] {
        [(suits, ranks)] if suits == usual.len() => Ok((usual, ranks)),
        [(suits, ranks)] if suits == shown.len() => Ok((shown, ranks)),
        _ => Err(malformed!("deck-of-unknown-size", cards)),
    }
}

/// Fails unless the cards are each rank of each suit, once. Unknown cards stand for those missing.
fn check_deck(
    mut cards: Vec<Card>,
    unknown: usize,
    suits: &[Suit],
    ranks: u8,
) -> Result<(), InputError> {
    cards.sort_unstable();
    let doubled: Vec<Card> = cards
        .chunk_by(|a, b| a == b)
        .filter(|same| same.len() > 1)
        .map(|same| same[0])
        .collect();
    let missing: Vec<Card> = suits
        .iter()
        .flat_map(|suit| (1..=ranks).map(|rank| suit.card(rank)))
        .filter(|card| cards.binary_search(card).is_err())
        .collect();
    let mut faults = Vec::new();
    if !doubled.is_empty() {
        faults.push(message!("cards-doubled", cards = spaced(&doubled)));
    }
    if !missing.is_empty() && unknown == 0 {
        faults.push(message!("cards-missing", cards = spaced(&missing)));
    }
    if faults.is_empty() {
        return Ok(());
    }
    if suits.len() * usize::from(ranks) == 52 && cards.len() + unknown != 52 {
        faults.push(message!("not-a-full-deck", cards = cards.len()));
    }
    let error = malformed!(
        "not-a-deck",
        faults = Message::join(faults, message!("semicolon"))
    );
    Err(match doubled.first() {
        Some(card) => error.within(&card.to_string(), 0),
        None => error,
    })
}

impl Klondike {
    /// Fails unless each pile that has cards ends in a face-up sequence.
    pub(crate) fn check_piles(&self) -> Result<(), InputError> {
        for (pile, number) in self.piles.iter().zip(1usize..) {
            if pile.face_down >= pile.cards.len().max(1) {
                return Err(malformed!("top-card-face-down", pile = number));
            }
            let mut pairs = pile.cards[pile.face_down..].windows(2);
            if let Some(pair) = pairs.find(|pair| !self.fits(pair[1], pair[0])) {
                let card = pair[1].to_string();
                let base = pair[0].to_string();
                return Err(malformed!("broken-sequence", pile = number, card, base));
            }
        }
        Ok(())
    }

    /// A fresh deal: the piles with their bottom cards first, and the stock with the card drawn
    /// first at its start. The suits are `S` and `C`, which are black, and `H` and `D`.
    pub fn deal(piles: Vec<Vec<Card>>, stock: Vec<Card>, rules: Rules) -> Result<Self, InputError> {
        Setup {
            rules,
            piles: piles.into_iter().map(Pile::dealt).collect(),
            stock,
            ..Setup::default()
        }
        .build()
    }

    /// The same cards under other rules.
    pub fn with_rules(self, rules: Rules) -> Result<Self, InputError> {
        Ok(Self {
            rules: rules.validate()?,
            ..self
        })
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tableau.
    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    /// The stock, from the card that is drawn first.
    pub fn stock(&self) -> &[Card] {
        &self.talon[self.waste..]
    }

    /// The waste, from its bottom to its top.
    pub fn waste(&self) -> &[Card] {
        &self.talon[..self.waste]
    }

    /// The top card of each foundation that has one.
    pub fn foundations(&self) -> Vec<Card> {
        self.suits.iter().filter_map(|suit| suit.top()).collect()
    }

    /// The same position with a person's moves from it. They need not be legal: a hint names the
    /// first that is not.
    #[must_use]
    pub fn with_progress(self, progress: Vec<Move>) -> Self {
        Self { progress, ..self }
    }

    /// A person's moves from this position, if the file held any. Solvers ignore them.
    pub fn progress(&self) -> &[Move] {
        &self.progress
    }

    /// Whether every card is on its foundation.
    pub fn is_won(&self) -> bool {
        self.suits.iter().all(|suit| suit.founded == self.ranks)
    }

    pub(crate) fn is_red(&self, card: Card) -> bool {
        self.suits
            .iter()
            .any(|suit| suit.letter == card.suit && suit.red)
    }

    /// Bytes that are equal for two positions whose cards differ only in the order of the piles.
    pub(crate) fn canonical(&self) -> Vec<u8> {
        let written = |pile: &Pile| (spaced(&pile.cards), pile.face_down);
        let mut piles: Vec<_> = self.piles.iter().map(written).collect();
        piles.sort();
        format!("{piles:?}{}", spaced(&self.talon)).into_bytes()
    }
}

/// The moves that win a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) Vec<Move>);

impl Solution {
    /// Every move, draws included.
    pub fn moves(&self) -> &[Move] {
        &self.0
    }
}

/// The moves with spaces between them.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(&self.0))
    }
}
