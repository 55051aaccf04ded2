//! The game of outlines that `docs/certificates/klondike.md` defines, on sets of bits. Its moves
//! must be just the verifier's, so it has none of the search's other pruning.

use crate::solve::bits::Bits;
use crate::solve::game::Game;
use crate::{Card, Klondike, Rules};
use std::fmt::Write;

/// How cards leave the talon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stock {
    /// As the rules have it.
    Drawn,
    /// Any card at any time, and to the tableau only when a move needs it there.
    Open,
    /// As from an open stock, and they go back after each move unless they are at home.
    Lent,
}

/// The cards that have never left their piles, and the top ones among them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piles<B> {
    pub dealt: B,
    pub tops: B,
}

/// All of a position but its piles. The last two are 0 unless the stock is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rest<B> {
    pub home: B,
    pub talon: B,
    pub waste: u8,
    pub redeals: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub piles: Piles<B>,
    pub rest: Rest<B>,
}

/// The cards of the tableau during a move.
#[derive(Clone, Copy)]
struct Weights<B> {
    /// Those that need a card or a space to lie on.
    loads: B,
    carriers: B,
    spaces: u32,
}

pub(super) struct Outlines<B> {
    pub deck: B,
    start: Node<B>,
    rules: Rules,
    aces: B,
    kings: B,
    /// The lower class of each rank.
    lower: B,
    /// The cards of each pile, and of each suit in the order of their letters.
    piles: Vec<B>,
    suits: Vec<B>,
    talon: Vec<u32>,
    /// For each card, the card that was dealt beneath it.
    beneath: [B; 104],
    /// For each card, those that must be at home for it to be safe.
    pub guards: [B; 104],
}

impl<B: Bits> Outlines<B> {
    pub(super) fn new(position: &Klondike) -> Self {
        let game = Game::<B>::new(position);
        let index = |card: Card| Game::<B>::index(position, card);
        let set = |holds: &dyn Fn(Card) -> bool| {
            let cards = game
                .deck
                .each()
                .filter(|&it| holds(game.cards[it as usize]));
            cards.fold(B::NONE, |set, card| set | B::bit(card))
        };
        let mut beneath = [B::NONE; 104];
        let mut piles = Vec::new();
        let mut tops = B::NONE;
        for pile in &position.piles {
            let mut top = B::NONE;
            let mut cards = B::NONE;
            for &card in pile.cards.iter().take(pile.face_down + 1) {
                beneath[index(card) as usize] = top;
                top = B::bit(index(card));
                cards |= top;
            }
            tops |= top;
            piles.push(cards);
        }
        let mut guards = [B::NONE; 104];
        for bit in game.deck.each() {
            let card = game.cards[bit as usize];
            guards[bit as usize] = set(&|other| {
                let is_like = position.is_red(other) == position.is_red(card);
                other.rank > 1 && other.rank + u8::from(is_like) < card.rank
            });
        }
        let mut letters: Vec<u8> = position.suits.iter().map(|suit| suit.letter).collect();
        letters.sort_unstable();
        let suit = |&letter: &u8| set(&|card| card.suit == letter);
        let dealt = piles.iter().fold(B::NONE, |all, &pile| all | pile);
        Self {
            deck: game.deck,
            start: Node {
                piles: Piles { dealt, tops },
                rest: Rest {
                    home: game.start.home,
                    talon: game.start.stock,
                    waste: position.waste as u8,
                    redeals: position.rules.redeals.unwrap_or(0),
                },
            },
            rules: position.rules,
            aces: set(&|card| card.rank == 1),
            kings: game.kings,
            lower: (0..14).fold(B::NONE, |all, rank| all | B::bit(rank * B::RANK).classes()),
            piles,
            suits: letters.iter().map(suit).collect(),
            talon: position.talon.iter().map(|&card| index(card)).collect(),
            beneath,
            guards,
        }
    }

    pub(super) fn start(&self, stock: Stock) -> Node<B> {
        self.settle(self.start, stock)
    }

    fn due(&self, home: B) -> B {
        (home.successors() | self.aces) & !home & self.deck
    }

    /// Takes a card from wherever it is.
    fn lift(&self, mut node: Node<B>, card: u32) -> Node<B> {
        let bit = B::bit(card);
        if node.piles.tops.has(card) {
            node.piles.dealt ^= bit;
            node.piles.tops ^= bit | self.beneath[card as usize];
        }
        node.rest.talon &= !bit;
        node.rest.home &= !bit;
        node
    }

    /// The position that stands for `node`: its safe cards are at home, and it keeps only what
    /// matters with this stock.
    pub(super) fn settle(&self, mut node: Node<B>, stock: Stock) -> Node<B> {
        let held = match stock {
            Stock::Drawn => node.rest.talon,
            Stock::Open | Stock::Lent => B::NONE,
        };
        loop {
            let home = node.rest.home;
            let face_down = node.piles.dealt ^ node.piles.tops;
            let mut due = (self.due(home) & !face_down & !held).each();
            let Some(card) = due.find(|&card| !(self.guards[card as usize] & !home).any()) else {
                break;
            };
            node = self.lift(node, card);
            node.rest.home |= B::bit(card);
        }
        let rest = &mut node.rest;
        if stock == Stock::Lent {
            rest.talon = self.start.rest.talon & !rest.home;
        }
        if stock != Stock::Drawn {
            rest.waste = 0;
            rest.redeals = 0;
        } else if self.rules.redeals.is_none() && self.is_in_step(rest.talon, 0, rest.waste) {
            rest.waste = 0;
        }
        node
    }

    fn is_in_step(&self, talon: B, from: u8, to: u8) -> bool {
        to >= from
            && ((to - from).is_multiple_of(self.rules.draw) || talon.count() == u32::from(to))
    }

    /// Whether drawing leads from `from` to this waste, with at least so many redeals left.
    pub(super) fn leads(&self, from: &Rest<B>, waste: u8, redeals: u8) -> bool {
        let may_redeal = self.rules.redeals.is_none() || redeals < from.redeals;
        (redeals <= from.redeals && self.is_in_step(from.talon, from.waste, waste))
            || (may_redeal && self.is_in_step(from.talon, 0, waste))
    }

    /// Adds the settled result of each move to `out`, the most promising last.
    pub(super) fn moves(&self, node: &Node<B>, stock: Stock, out: &mut Vec<Node<B>>) {
        let Node { piles, rest } = *node;
        let free = self.deck & !(piles.dealt | rest.home | rest.talon);
        let due = self.due(rest.home);
        let weights = Weights {
            loads: free,
            carriers: free | piles.tops,
            spaces: self.piles.len() as u32 - piles.tops.count(),
        };
        let mut attempt = |from: Node<B>, card: u32, goes_home: bool| {
            let mut next = self.lift(from, card);
            let mut weights = weights;
            if goes_home {
                next.rest.home |= B::bit(card);
                weights.carriers &= !B::bit(card);
            } else {
                weights.loads |= B::bit(card);
            }
            let at_hand = match stock {
                Stock::Drawn => B::NONE,
                Stock::Open | Stock::Lent => next.rest.talon,
            };
            self.make_room(next, weights, at_hand, stock, out);
        };
        if self.rules.worry_back {
            for card in (rest.home & !rest.home.predecessors()).each() {
                attempt(*node, card, false);
            }
        }
        let mut going = free | piles.tops;
        if stock == Stock::Drawn {
            let cards = self.talon.iter().filter(|&&card| rest.talon.has(card));
            for (waste, &card) in (0..).zip(cards) {
                let mut passes = [rest.redeals, rest.redeals.saturating_sub(1)].into_iter();
                if let Some(redeals) = passes.find(|&left| self.leads(&rest, waste + 1, left)) {
                    let mut drawn = *node;
                    drawn.rest.waste = waste;
                    drawn.rest.redeals = redeals;
                    attempt(drawn, card, false);
                    if due.has(card) {
                        attempt(drawn, card, true);
                    }
                }
            }
        } else {
            going |= rest.talon;
        }
        for card in (going & due).each() {
            attempt(*node, card, true);
        }
        for card in piles.tops.each() {
            attempt(*node, card, false);
        }
    }

    /// A bit in each class that has too few cards for what it must carry.
    fn short_classes(&self, weights: &Weights<B>) -> B {
        let half = B::RANK / 2;
        let loads = (weights.loads & !self.kings & !self.aces).counts() << B::RANK;
        let carriers = weights.carriers.counts();
        // Each subtraction borrows from the bit above the class just if the class is short.
        let above = self.lower << 1 & !self.lower;
        let short = |shift: u32| {
            let left = (carriers >> shift & self.lower | above) - (loads >> shift & self.lower);
            (!left & above) >> half << shift
        };
        short(0) | short(half)
    }

    /// Adds `node` after each least way to leave no class short by cards `at_hand`, and says
    /// whether there is one. With a lent stock they all come to the same.
    fn make_room(
        &self,
        node: Node<B>,
        weights: Weights<B>,
        mut at_hand: B,
        stock: Stock,
        out: &mut Vec<Node<B>>,
    ) -> bool {
        let short = self.short_classes(&weights);
        let kings = weights.loads & self.kings & !self.aces;
        if (short & !at_hand.classes()).any() || kings.count() > weights.spaces {
            return false;
        } else if !short.any() {
            out.push(self.settle(node, stock));
            return true;
        }
        let mut has_way = false;
        for card in (B::bit(short.lowest()).classes() & at_hand).each() {
            let mut weights = weights;
            weights.loads |= B::bit(card);
            weights.carriers |= B::bit(card);
            at_hand ^= B::bit(card);
            has_way |= self.make_room(self.lift(node, card), weights, at_hand, stock, out);
            // Cards of one class need the same room, so one that fails shows that all do.
            if !has_way || stock == Stock::Lent {
                break;
            }
        }
        has_way
    }

    /// The line for positions that differ only in their talons.
    pub(super) fn line(&self, dealt: B, rests: &[Rest<B>], stock: Stock) -> String {
        let counts = |groups: &[B], cards: B| {
            let counts = groups.iter().map(|&it| (it & cards).count().to_string());
            counts.collect::<Vec<_>>().join(",")
        };
        let is_drawn = stock == Stock::Drawn;
        let keyword = if is_drawn { "drawn" } else { "open" };
        let depths = counts(&self.piles, dealt);
        let heights = counts(&self.suits, rests[0].home);
        let mut line = format!("{keyword} {depths} {heights}");
        for rest in rests {
            let add = |bits: u128, &card: &u32| bits << 1 | u128::from(rest.talon.has(card));
            let talon = self.talon.iter().rev().fold(0, add);
            let _ = write!(line, " {talon:x}");
            if is_drawn {
                let _ = write!(line, ",{},{}", rest.waste, rest.redeals);
            }
        }
        line
    }
}
