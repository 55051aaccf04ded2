//! Moves as ShootMe's Klondike-Solver writes them: `DR2 W6 76 F7 67-2 NEW 5D`.
//!
//! `DR2` draws twice, `NEW` turns the waste over, and `F7` turns up a card, which is no move here.
//! Any other word names two places: a pile, `W` for the waste, or the suit of a foundation. A
//! number after a hyphen says how many cards move. No card is named, so the words need their
//! position.

use crate::{Klondike, Move, Spot};
use tokeru_core::{InputError, malformed};
use tokeru_text::quoted;

#[derive(Clone, Copy)]
pub(super) enum Place {
    Waste,
    Foundation(u8),
    Pile(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Word {
    Draws(u8),
    Redeal,
    Flip,
    Play {
        from: Place,
        to: Place,
        cards: usize,
    },
}

fn place(sign: u8) -> Option<Place> {
    match sign {
        b'W' => Some(Place::Waste),
        b'C' | b'D' | b'S' | b'H' => Some(Place::Foundation(sign)),
        b'1'..=b'9' => Some(Place::Pile(usize::from(sign - b'1'))),
        _ => None,
    }
}

impl Word {
    pub(super) fn named(text: &str) -> Option<Self> {
        let text = text.trim_matches(['[', ']']).to_ascii_uppercase();
        let (name, cards) = text.split_once('-').unwrap_or((&text, "1"));
        let cards = cards.parse().ok().filter(|&cards| cards > 0)?;
        match *name.as_bytes() {
            [from, to] if from != b'F' => Some(Word::Play {
                from: place(from)?,
                to: place(to)?,
                cards,
            }),
            _ if name != text => None,
            [b'D', b'R', ..] => name[2..].parse().ok().map(Word::Draws),
            [b'N', b'E', b'W'] => Some(Word::Redeal),
            [b'F', b'1'..=b'9'] => Some(Word::Flip),
            _ => None,
        }
    }

    /// Its moves in a position, unless it cannot mean any there.
    fn moves(self, position: &Klondike) -> Option<Vec<Move>> {
        let stock = position.stock().len();
        let spot = |place| match place {
            Place::Waste => Spot::Waste,
            Place::Foundation(_) => Spot::Foundation,
            Place::Pile(index) => Spot::Pile(index),
        };
        match self {
            Word::Draws(draws) => {
                let most = stock.div_ceil(position.rules.draw.into());
                (usize::from(draws) <= most).then(|| vec![Move::Draw; draws.into()])
            }
            Word::Redeal => (stock == 0).then(|| vec![Move::Draw]),
            Word::Flip => Some(Vec::new()),
            Word::Play { from, to, cards } => {
                let foundations = position.foundations();
                let source = match from {
                    Place::Waste => position.waste().rchunks(1).next()?,
                    Place::Foundation(suit) => {
                        foundations.chunks(1).find(|top| top[0].suit == suit)?
                    }
                    Place::Pile(index) => &position.piles.get(index)?.cards,
                };
                let card = source[source.len().checked_sub(cards)?];
                let is_other_suit = matches!(to, Place::Foundation(suit) if suit != card.suit);
                (!is_other_suit).then(|| {
                    vec![Move::Play {
                        card,
                        from: spot(from),
                        to: spot(to),
                    }]
                })
            }
        }
    }
}

/// Makes the moves of a word and adds them to `moves`. Returns false if the last is illegal, since
/// no later word then has a meaning.
pub(super) fn play(
    text: &str,
    position: &mut Klondike,
    moves: &mut Vec<Move>,
) -> Result<bool, InputError> {
    let word =
        Word::named(text).ok_or_else(|| malformed!("not-a-solver-move", text = quoted(text)))?;
    let impossible = || {
        malformed!(
            "impossible-move",
            text = quoted(text),
            rules = position.rules
        )
    };
    let more = word.moves(position).ok_or_else(impossible)?;
    moves.extend(&more);
    Ok(more.into_iter().all(|step| position.play(step).is_ok()))
}

/// The words for moves from a position, or `None` if one is illegal.
pub(super) fn write(start: &Klondike, moves: &[Move]) -> Option<Vec<String>> {
    let mut position = start.clone();
    let mut words = Vec::new();
    let mut draws = 0;
    for &step in moves {
        let before = position.clone();
        position.play(step).ok()?;
        let Move::Play { card, from, to } = step else {
            if before.stock().is_empty() {
                draws = 0;
                words.push("NEW".to_owned());
            } else {
                words.truncate(words.len() - usize::from(draws > 0));
                draws += 1;
                words.push(format!("DR{draws}"));
            }
            continue;
        };
        draws = 0;
        let [source, target] = [from, to].map(|spot| match spot {
            Spot::Foundation => card.suit().to_string(),
            _ => spot.to_string(),
        });
        let Spot::Pile(index) = from else {
            words.push(format!("{source}{target}"));
            continue;
        };
        let [old, new] = [&before, &position].map(|position| &position.piles[index]);
        words.push(match old.cards.len() - new.cards.len() {
            1 => format!("{source}{target}"),
            cards => format!("{source}{target}-{cards}"),
        });
        if new.face_down < old.face_down {
            words.push(format!("F{source}"));
        }
    }
    Some(words)
}
