//! Cards and moves, with their text forms.

use std::fmt;
use std::str::FromStr;
use tokeru_core::{InputError, malformed};
use tokeru_text::{narrow, quoted};

pub(crate) const RANKS: &[u8; 13] = b"A23456789TJQK";

/// A playing card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub(crate) rank: u8,
    /// A capital letter.
    pub(crate) suit: u8,
}

impl Card {
    /// A card that the player has not seen.
    pub(crate) const UNKNOWN: Self = Self {
        rank: 0,
        suit: b'?',
    };

    /// Its rank, from 1 for the ace to 13 for the king. An unknown card, `??`, has 0.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// The letter of its suit.
    pub fn suit(self) -> char {
        char::from(self.suit)
    }

    /// Reads a card of a deal, where it may be unknown.
    pub(crate) fn dealt(word: &str) -> Result<Self, InputError> {
        if word.chars().map(narrow).eq("??".chars()) {
            return Ok(Self::UNKNOWN);
        }
        word.parse()
    }

    /// The card that a word names. Unlike `parse`, it builds no error.
    pub(crate) fn named(word: &str) -> Option<Self> {
        // Phones add a variation selector to a suit's symbol.
        let word = word.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let mut signs: Vec<char> = word.chars().take(4).map(narrow).collect();
        let suit = suit_letter(signs.pop()?)?;
        let rank = match signs[..] {
            ['1', '0'] => 10,
            ['1'] => 1,
            [sign] => {
                let is_sign = |&rank: &u8| char::from(rank) == sign.to_ascii_uppercase();
                RANKS.iter().position(is_sign)? as u8 + 1
            }
            _ => return None,
        };
        Some(Self { rank, suit })
    }
}

/// The letter of a suit, from a letter in either case or a symbol.
pub(crate) fn suit_letter(c: char) -> Option<u8> {
    match narrow(c) {
        '♠' | '♤' => Some(b'S'),
        '♣' | '♧' => Some(b'C'),
        '♥' | '♡' | '❤' => Some(b'H'),
        '♦' | '♢' | '◇' | '◆' => Some(b'D'),
        c => c
            .is_ascii_alphabetic()
            .then(|| c.to_ascii_uppercase() as u8),
    }
}

/// Reads a rank and a suit: `TH`, `10h` or `T♥`.
impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::named(text).ok_or_else(|| malformed!("not-a-card", text = quoted(text)))
    }
}

/// A rank from `A23456789TJQK` and the letter of the suit.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = self
            .rank
            .checked_sub(1)
            .map_or(b'?', |index| RANKS[usize::from(index)]);
        write!(f, "{}{}", char::from(rank), self.suit())
    }
}

/// Items with spaces between them.
pub(crate) fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Where a card moves from or to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// The top of the waste.
    Waste,
    /// The foundation of the card's suit.
    Foundation,
    /// A pile of the tableau, counted from 0. The text form counts from 1.
    Pile(usize),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spot::Waste => f.write_str("W"),
            Spot::Foundation => f.write_str("F"),
            Spot::Pile(pile) => write!(f, "{}", pile.saturating_add(1)),
        }
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `@`: draws from the stock, or turns the waste over when the stock is empty.
    Draw,
    /// `8C:6>4`: moves a card and all on top of it.
    Play {
        /// The lowest card moved.
        card: Card,
        /// Where it is.
        from: Spot,
        /// Where it goes.
        to: Spot,
    },
}

impl Move {
    /// The lowest card moved, unless it is a draw.
    pub(crate) fn card(self) -> Option<Card> {
        match self {
            Move::Draw => None,
            Move::Play { card, .. } => Some(card),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Draw => f.write_str("@"),
            Move::Play { card, from, to } => write!(f, "{card}:{from}>{to}"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let plain: String = text.chars().take(32).map(narrow).collect();
        if plain == "@" {
            return Ok(Move::Draw);
        }
        let spot = |name: &str| match name {
            "W" | "w" => Some(Spot::Waste),
            "F" | "f" => Some(Spot::Foundation),
            _ => name.parse::<usize>().ok()?.checked_sub(1).map(Spot::Pile),
        };
        let parts = plain.split_once(':').and_then(|(card, route)| {
            let (from, to) = route.split_once(['>', '→'])?;
            Some(Move::Play {
                card: card.parse().ok()?,
                from: spot(from.trim_end_matches('-'))?,
                to: spot(to)?,
            })
        });
        parts.ok_or_else(|| malformed!("not-a-move", text = quoted(text)))
    }
}
