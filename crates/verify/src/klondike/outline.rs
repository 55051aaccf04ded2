//! The game of outlines, which can be won whenever the real game can.
//!
//! It forgets which card a moved card lies on. A *class* is the cards of one rank and colour, and a
//! move is allowed if no class then has to carry more cards than it has face up.

use super::rules::{Card, Deal, Heights, MOST_PILES, MOST_SUITS};
use crate::Refusal;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    /// For each pile, how many of its face-down cards and its lowest face-up card have never moved.
    pub depths: [u8; MOST_PILES],
    pub heights: Heights,
}

/// How far the talon has been drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Drawn {
    pub waste: u8,
    /// It is 0 if there is no limit.
    pub redeals: u8,
}

/// A position of this game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub outline: Outline,
    /// Bit `i` is set if card `i` of the talon at the start is still there.
    pub talon: u128,
    /// `None` if the stock is open: any of its cards may be taken at any time.
    pub drawn: Option<Drawn>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Home,
    FaceDown,
    /// The top card of those that have never left this pile.
    Dealt(usize),
    /// In the talon, with this bit.
    Talon(u128),
    /// Elsewhere on the tableau, so on another card or in a space.
    Free,
}

/// For each class, how many more cards it can carry. Two further entries are for the piles that
/// have been dug out, which carry the highest rank, and for aces, which always find room.
type Room = [i8; 28];
const SPACES: usize = 0;
const FOR_ACES: usize = 1;

/// Takes the result of a move.
type Visit<'a> = &'a mut dyn FnMut(Node) -> Result<(), Refusal>;

pub(super) struct Game<'a> {
    pub deal: &'a Deal,
    pub start: Node,
    pub deck: Vec<Card>,
    /// By suit and rank: a card's pile and the cards beneath it there, and its bit in the talon.
    dealt: [[Option<(usize, u8)>; 14]; MOST_SUITS],
    bits: [[u128; 14]; MOST_SUITS],
    /// Is asked in every loop that may be long.
    poll: &'a dyn Fn() -> Result<(), Refusal>,
}

impl<'a> Game<'a> {
    pub fn new(deal: &'a Deal, poll: &'a dyn Fn() -> Result<(), Refusal>) -> Self {
        let position = &deal.start;
        let mut depths = [0; MOST_PILES];
        let mut dealt = [[None; 14]; MOST_SUITS];
        for (index, pile) in position.piles.iter().enumerate() {
            for card in pile.down.iter().chain(pile.up.first()) {
                dealt[card.suit][usize::from(card.rank)] = Some((index, depths[index]));
                depths[index] += 1;
            }
        }
        let mut bits = [[0; 14]; MOST_SUITS];
        for (index, card) in position.talon.iter().enumerate() {
            bits[card.suit][usize::from(card.rank)] = 1 << index;
        }
        let heights = position.heights;
        let whole_suit = |suit| (1..=deal.ranks).map(move |rank| Card { suit, rank });
        Self {
            deal,
            start: Node {
                outline: Outline { depths, heights },
                talon: (1 << position.talon.len()) - 1,
                drawn: Some(Drawn {
                    waste: position.waste as u8,
                    redeals: position.redeals.unwrap_or(0),
                }),
            },
            deck: (0..deal.suits.len()).flat_map(whole_suit).collect(),
            dealt,
            bits,
            poll,
        }
    }

    pub fn place(&self, node: &Node, card: Card) -> Place {
        let bit = self.bits[card.suit][usize::from(card.rank)];
        match self.dealt[card.suit][usize::from(card.rank)] {
            Some((pile, below)) if below + 1 < node.outline.depths[pile] => Place::FaceDown,
            Some((pile, below)) if below + 1 == node.outline.depths[pile] => Place::Dealt(pile),
            _ if node.talon & bit != 0 => Place::Talon(bit),
            _ if card.rank <= node.outline.heights[card.suit] => Place::Home,
            _ => Place::Free,
        }
    }

    fn class(&self, card: Card) -> usize {
        2 * usize::from(card.rank) + usize::from(self.deal.is_red(card))
    }

    /// The entry of `Room` for what a card lies on.
    fn base(&self, card: Card) -> usize {
        match card.rank {
            1 => FOR_ACES,
            rank if rank == self.deal.ranks => SPACES,
            rank => 2 * usize::from(rank + 1) + usize::from(!self.deal.is_red(card)),
        }
    }

    fn room(&self, node: &Node) -> Room {
        let mut room = [0; 28];
        let depths = &node.outline.depths[..self.deal.start.piles.len()];
        room[SPACES] = depths.iter().filter(|&&depth| depth == 0).count() as i8;
        room[FOR_ACES] = MOST_SUITS as i8;
        for &card in &self.deck {
            let place = self.place(node, card);
            room[self.class(card)] += i8::from(matches!(place, Place::Dealt(_) | Place::Free));
            room[self.base(card)] -= i8::from(place == Place::Free);
        }
        room
    }

    /// Visits the result of every move.
    pub fn moves(&self, node: &Node, visit: Visit) -> Result<(), Refusal> {
        (self.poll)()?;
        let room = self.room(node);
        // A move uses up one place: that which the card takes, or that which it offered.
        let mut attempt = |next: Node, used: Option<usize>| {
            let mut room = room;
            if let Some(entry) = used {
                room[entry] -= 1;
            }
            let at_hand = if next.drawn.is_none() { next.talon } else { 0 };
            self.make_room(next, room, at_hand, visit)
        };
        for &card in &self.deck {
            let height = node.outline.heights[card.suit];
            let is_due = card.rank == height + 1;
            let mut next = *node;
            match self.place(node, card) {
                Place::Home if card.rank == height && self.deal.worry_back => {
                    next.outline.heights[card.suit] -= 1;
                    attempt(next, Some(self.base(card)))?;
                }
                Place::Free if is_due => attempt(home(next, card), Some(self.class(card)))?,
                Place::Dealt(pile) => {
                    next.outline.depths[pile] -= 1;
                    attempt(next, Some(self.base(card)))?;
                    if is_due {
                        attempt(home(next, card), Some(self.class(card)))?;
                    }
                }
                Place::Talon(bit) => {
                    let Some(taken) = self.take(node, bit) else {
                        continue;
                    };
                    // From an open stock, cards reach the tableau only in `make_room`.
                    if node.drawn.is_some() {
                        attempt(taken, Some(self.base(card)))?;
                    }
                    if is_due {
                        attempt(home(taken, card), None)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Visits `node` after each least way to leave no class short, by cards `at_hand` in the talon.
    fn make_room(
        &self,
        node: Node,
        room: Room,
        mut at_hand: u128,
        visit: Visit,
    ) -> Result<(), Refusal> {
        let Some(short) = room.iter().position(|&left| left < 0) else {
            return visit(node);
        };
        if at_hand == 0 {
            return Ok(());
        }
        let rank = (short / 2) as u8;
        for suit in 0..self.deal.suits.len() {
            let card = Card { suit, rank };
            let bit = self.bits[suit][usize::from(rank)];
            if at_hand & bit != 0 && self.class(card) == short {
                (self.poll)()?;
                at_hand ^= bit;
                let mut room = room;
                room[short] += 1;
                room[self.base(card)] -= 1;
                let talon = node.talon ^ bit;
                self.make_room(Node { talon, ..node }, room, at_hand, visit)?;
            }
        }
        Ok(())
    }

    /// Takes a card out of the talon, if drawing brings it up in this pass or else in the next.
    fn take(&self, node: &Node, bit: u128) -> Option<Node> {
        let mut next = *node;
        next.talon ^= bit;
        if let Some(drawn) = node.drawn {
            let before = (node.talon & (bit - 1)).count_ones() as u8;
            let waste = before + 1;
            let passes = [drawn.redeals, drawn.redeals.saturating_sub(1)];
            let is_reached =
                |&redeals: &u8| self.leads(node.talon, drawn, Drawn { waste, redeals });
            next.drawn = Some(Drawn {
                waste: before,
                redeals: passes.into_iter().find(is_reached)?,
            });
        }
        Some(next)
    }

    /// Whether drawing leads from one state of a talon to another, or to it with more redeals left.
    pub fn leads(&self, talon: u128, from: Drawn, to: Drawn) -> bool {
        let is_in_step = |waste: u8| {
            let is_last = u32::from(to.waste) == talon.count_ones();
            let is_whole = |cards: u8| usize::from(cards).is_multiple_of(self.deal.draw);
            to.waste >= waste && (is_last || is_whole(to.waste - waste))
        };
        let may_redeal = self.deal.start.redeals.is_none() || to.redeals < from.redeals;
        (to.redeals <= from.redeals && is_in_step(from.waste)) || (may_redeal && is_in_step(0))
    }

    /// Sends safe cards home for as long as there is one that is face up or in an open stock.
    pub fn settle(&self, mut node: Node) -> Node {
        while let Some(next) = (0..self.deal.suits.len()).find_map(|it| self.send_safe(&node, it)) {
            node = next;
        }
        node
    }

    fn send_safe(&self, node: &Node, suit: usize) -> Option<Node> {
        let rank = node.outline.heights[suit] + 1;
        let card = Card { suit, rank };
        let is_high_enough = |other: usize| {
            let is_like = self.deal.suits[other].is_red == self.deal.is_red(card);
            let needed = rank.saturating_sub(if is_like { 2 } else { 1 });
            needed <= 1 || node.outline.heights[other] >= needed
        };
        if rank > self.deal.ranks || !(0..self.deal.suits.len()).all(is_high_enough) {
            return None;
        }
        let mut next = *node;
        match self.place(node, card) {
            Place::Free => {}
            Place::Dealt(pile) => next.outline.depths[pile] -= 1,
            Place::Talon(bit) if node.drawn.is_none() => next.talon ^= bit,
            _ => return None,
        }
        Some(home(next, card))
    }
}

fn home(mut node: Node, card: Card) -> Node {
    node.outline.heights[card.suit] = card.rank;
    node
}
