//! The rules of Klondike.

pub(super) const RANKS: &[u8; 13] = b"A23456789TJQK";
pub(super) const MOST_SUITS: usize = 8;
pub(super) const MOST_PILES: usize = 32;

/// For each suit, the rank on top of its foundation, or 0.
pub(super) type Heights = [u8; MOST_SUITS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Card {
    /// An index into `Deal::suits`.
    pub suit: usize,
    /// The ace is 1.
    pub rank: u8,
}

pub(super) struct Suit {
    pub letter: char,
    pub is_red: bool,
}

/// Both parts are listed from the bottom up.
#[derive(Clone)]
pub(super) struct Pile {
    pub down: Vec<Card>,
    pub up: Vec<Card>,
}

#[derive(Clone)]
pub(super) struct Position {
    pub piles: Vec<Pile>,
    pub heights: Heights,
    /// The waste from its bottom to its top, then the stock from the card that is drawn first.
    pub talon: Vec<Card>,
    /// How many cards of the talon are in the waste.
    pub waste: usize,
    /// `None` for no limit.
    pub redeals: Option<u8>,
}

pub(super) struct Deal {
    /// In the order of their letters.
    pub suits: Vec<Suit>,
    /// The highest rank.
    pub ranks: u8,
    pub draw: usize,
    pub worry_back: bool,
    pub partial_runs: bool,
    pub start: Position,
}

impl Deal {
    pub fn is_red(&self, card: Card) -> bool {
        self.suits[card.suit].is_red
    }

    /// Whether `card` may lie on `base`.
    pub fn fits(&self, card: Card, base: Card) -> bool {
        card.rank + 1 == base.rank && self.is_red(card) != self.is_red(base)
    }

    pub fn is_won(&self, heights: &Heights) -> bool {
        (0..self.suits.len()).all(|suit| heights[suit] == self.ranks)
    }

    /// Every legal move by its name, with the position after it.
    pub fn moves(&self, position: &Position) -> Vec<(String, Position)> {
        let mut moves = Vec::new();
        let mut drawn = position.clone();
        if position.waste < position.talon.len() {
            drawn.waste = position.talon.len().min(position.waste + self.draw);
            moves.push(("@".to_owned(), drawn));
        } else if position.waste > 0 && position.redeals != Some(0) {
            drawn.waste = 0;
            drawn.redeals = position.redeals.map(|left| left - 1);
            moves.push(("@".to_owned(), drawn));
        }
        for (from, run, rest) in self.lifts(position) {
            let card = run[0];
            let name = |to: &str| format!("{}:{from}>{to}", self.spell(&[card]));
            let is_due = rest.heights[card.suit] + 1 == card.rank;
            if run.len() == 1 && is_due && from != "F" {
                let mut next = rest.clone();
                next.heights[card.suit] = card.rank;
                moves.push((name("F"), next));
            }
            let is_part = |pile: &Pile| pile.up.iter().skip(1).any(|&other| other == card);
            if !self.partial_runs && position.piles.iter().any(is_part) {
                continue;
            }
            // The piles are judged as they were before the lift, so none takes its own cards.
            for (index, pile) in position.piles.iter().enumerate() {
                let top = pile.up.last();
                if top.map_or(card.rank == self.ranks, |&top| self.fits(card, top)) {
                    let mut next = rest.clone();
                    next.piles[index].up.extend(&run);
                    moves.push((name(&(index + 1).to_string()), next));
                }
            }
        }
        moves
    }

    /// Each run that can be picked up: where it is, its cards, and the position without them.
    fn lifts(&self, position: &Position) -> Vec<(String, Vec<Card>, Position)> {
        let mut lifts = Vec::new();
        if position.waste > 0 {
            let mut rest = position.clone();
            rest.waste -= 1;
            let card = rest.talon.remove(rest.waste);
            lifts.push(("W".to_owned(), vec![card], rest));
        }
        for (suit, &rank) in position.heights.iter().enumerate() {
            if self.worry_back && rank > 0 {
                let mut rest = position.clone();
                rest.heights[suit] -= 1;
                lifts.push(("F".to_owned(), vec![Card { suit, rank }], rest));
            }
        }
        for (index, pile) in position.piles.iter().enumerate() {
            for staying in 0..pile.up.len() {
                let mut rest = position.clone();
                let left = &mut rest.piles[index];
                let run = left.up.split_off(staying);
                if left.up.is_empty() {
                    left.up.extend(left.down.pop());
                }
                lifts.push(((index + 1).to_string(), run, rest));
            }
        }
        lifts
    }

    /// The whole position in words. The rules treat all piles alike, so they are sorted.
    pub fn describe(&self, position: &Position) -> String {
        let pair = |one: &[Card], other: &[Card]| self.spell(one) + "/" + &self.spell(other);
        let mut piles = Vec::from_iter(position.piles.iter().map(|it| pair(&it.down, &it.up)));
        piles.sort();
        let (waste, stock) = position.talon.split_at(position.waste);
        let redeals = position.redeals.unwrap_or(0);
        format!("{redeals} {} {}", pair(waste, stock), piles.join(" "))
    }

    fn spell(&self, cards: &[Card]) -> String {
        let signs = |card: &Card| {
            let rank = char::from(RANKS[usize::from(card.rank) - 1]);
            [rank, self.suits[card.suit].letter]
        };
        cards.iter().flat_map(signs).collect()
    }
}
