//! Reads a record of Klondike.

use super::rules::{Card, Deal, MOST_PILES, MOST_SUITS, Pile, Position, RANKS, Suit};
use crate::Refusal;
use crate::record::{self, require};
use serde_json::Value;

/// `progress` holds a person's moves from the position. As in solving, they are no part of it.
const KEYS: &[&str] = &[
    "tableau",
    "face_down",
    "stock",
    "waste",
    "foundations",
    "suits",
    "draw",
    "redeals",
    "worry_back",
    "partial_runs",
    "progress",
];

pub(super) fn read(puzzle: &Value) -> Result<Deal, Refusal> {
    record::limit_to(puzzle, KEYS)?;
    let text = |key| {
        puzzle
            .get(key)
            .map_or(Ok(""), |_| record::text(puzzle, key))
    };
    let tableau = record::texts(puzzle, "tableau")?;
    require((1..=MOST_PILES).contains(&tableau.len()), "tableau")?;
    let others = [text("waste")?, text("stock")?, text("foundations")?];
    let suits = suits(puzzle, &[&tableau[..], &others].concat().join(" "))?;

    let mut piles = Vec::new();
    for pile in tableau {
        piles.push(cards(pile, &suits, "tableau")?);
    }
    let waste = cards(text("waste")?, &suits, "waste")?;
    let stock = cards(text("stock")?, &suits, "stock")?;
    let talon = [&waste[..], &stock].concat();
    let mut deck = [&piles.concat()[..], &talon].concat();
    let mut heights = [0; MOST_SUITS];
    for top in cards(text("foundations")?, &suits, "foundations")? {
        require(heights[top.suit] == 0, "foundations")?;
        heights[top.suit] = top.rank;
        deck.extend((1..=top.rank).map(|rank| Card { rank, ..top }));
    }
    let ranks = deck.iter().map(|card| card.rank).max().unwrap_or(0);
    let is_whole = |suit| (1..=ranks).all(|rank| deck.contains(&Card { suit, rank }));
    require(deck.len() == suits.len() * usize::from(ranks), "tableau")?;
    require(ranks > 0 && (0..suits.len()).all(is_whole), "tableau")?;

    let draw = record::number(puzzle, "draw")?.unwrap_or(1);
    require((1..=3).contains(&draw), "draw")?;
    let redeals = record::number(puzzle, "redeals")?.map(u8::try_from);
    let deal = Deal {
        suits,
        ranks,
        draw,
        worry_back: record::flag(puzzle, "worry_back")?.unwrap_or(true),
        partial_runs: record::flag(puzzle, "partial_runs")?.unwrap_or(true),
        start: Position {
            piles: turn_up(puzzle, piles)?,
            heights,
            talon,
            waste: waste.len(),
            redeals: redeals.transpose().or(Err(Refusal::Puzzle("redeals")))?,
        },
    };
    let mut pairs = deal.start.piles.iter().flat_map(|pile| pile.up.windows(2));
    require(pairs.all(|pair| deal.fits(pair[1], pair[0])), "face_down")?;
    Ok(deal)
}

/// The suits of the cards in a text.
fn suits(puzzle: &Value, text: &str) -> Result<Vec<Suit>, Refusal> {
    let mut suits = Vec::new();
    for letter in 'A'..='Z' {
        if text.split(' ').any(|word| word.ends_with(letter)) {
            let stated = puzzle["suits"].get(letter.to_string());
            let is_red = match (stated.map(Value::as_str), letter) {
                (Some(Some("red")), _) | (None, 'H' | 'D') => true,
                (Some(Some("black")), _) | (None, 'S' | 'C') => false,
                _ => return Err(Refusal::Puzzle("suits")),
            };
            suits.push(Suit { letter, is_red });
        }
    }
    require(suits.len() <= MOST_SUITS, "suits")?;
    if let Some(stated) = puzzle.get("suits") {
        let mut letters = stated.as_object().ok_or(Refusal::Puzzle("suits"))?.keys();
        let is_letter = |key: &String| matches!(key.as_bytes(), [b'A'..=b'Z']);
        require(letters.all(is_letter), "suits")?;
    }
    Ok(suits)
}

fn cards(text: &str, suits: &[Suit], key: &'static str) -> Result<Vec<Card>, Refusal> {
    let card = |word: &str| {
        let &[rank, letter] = word.as_bytes() else {
            return None;
        };
        let rank = RANKS.iter().position(|&sign| sign == rank)? as u8 + 1;
        let suit = suits.iter().position(|it| it.letter == letter.into())?;
        Some(Card { suit, rank })
    };
    let cards: Option<Vec<Card>> = text.split_terminator(' ').map(card).collect();
    cards.ok_or(Refusal::Puzzle(key))
}

/// Divides each pile into its face-down and its face-up cards.
fn turn_up(puzzle: &Value, piles: Vec<Vec<Card>>) -> Result<Vec<Pile>, Refusal> {
    let counts = match puzzle.get("face_down") {
        Some(_) => record::numbers(puzzle, "face_down")?,
        None => piles.iter().map(|it| it.len().saturating_sub(1)).collect(),
    };
    require(counts.len() == piles.len(), "face_down")?;
    let divide = |(mut down, count): (Vec<Card>, usize)| {
        require(count < down.len().max(1), "face_down")?;
        let up = down.split_off(count);
        Ok(Pile { down, up })
    };
    piles.into_iter().zip(counts).map(divide).collect()
}
