//! The searches' model of the game, after Vuong Hy's lonelybot and Bjarnason, Tadepalli and Fern.
//!
//! - It forgets which card of a class a face-up card lies on. With partial runs, cards move freely
//!   between the cards of a class, so only the numbers matter: a class has room if it has more
//!   cards face up than cards lying on them.
//! - Drawing is no move. Any card of the stock that drawing can bring to the top is played
//!   directly.
//!
//! A card is *locked* while it is face up where it was dealt, so that moving it turns up a card or
//! empties a pile.

use super::bits::Bits;
use crate::{Card, Klondike, Rules};

/// No card.
pub(crate) const NOTHING: u8 = u8::MAX;

/// The kinds of move, by where the card comes from and where it goes. "Home" is its foundation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    LockedHome,
    LockedPile,
    StockHome,
    StockPile,
    /// These two undo each other when worrying back is allowed.
    FreeHome,
    HomePile,
}

pub(crate) const KINDS: [Kind; 6] = [
    Kind::LockedHome,
    Kind::LockedPile,
    Kind::StockHome,
    Kind::StockPile,
    Kind::FreeHome,
    Kind::HomePile,
];

impl Kind {
    #[inline]
    pub(crate) fn goes_home(self) -> bool {
        (self as u8).is_multiple_of(2)
    }
}

/// For each kind of move, the cards that can make it.
pub(crate) type Moves<B> = [B; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<B> {
    pub locked: B,
    /// The other face-up cards of the tableau.
    pub free: B,
    pub home: B,
    /// The cards of the stock and the waste, and the same cards by their places in `Game::talon`.
    pub stock: B,
    pub places: B,
    /// The cards in the waste.
    pub waste: u8,
    pub redeals: u8,
    /// The empty piles.
    pub spaces: u8,
}

/// The cards of the stock that can be played.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach<B> {
    /// Before the waste is turned over.
    pub now: B,
    /// After that.
    pub later: B,
    /// The last card of the stock.
    pub last: B,
}

#[derive(Clone, Debug)]
pub(crate) struct Game<B> {
    pub rules: Rules,
    pub deck: B,
    pub kings: B,
    /// For each bit, its card.
    pub cards: [Card; 104],
    /// For each card that was dealt to the tableau, the card beneath it.
    pub beneath: [u8; 104],
    /// The talon at the start, and each of its cards' place in it.
    pub talon: [u8; 104],
    pub place: [u8; 104],
    /// The cards of the talon that can be had at any time. They have no place in it.
    pub open: B,
    pub start: State<B>,
}

/// Whether the position's suits fit in a `u64`.
pub(crate) fn is_narrow(position: &Klondike) -> bool {
    position
        .suits
        .chunk_by(|a, b| a.red == b.red)
        .all(|colour| colour.len() <= 2)
}

impl<B: Bits> Game<B> {
    /// The bit of a card.
    pub(crate) fn index(position: &Klondike, card: Card) -> u32 {
        let suit = position
            .suits
            .iter()
            .position(|suit| suit.letter == card.suit)
            .expect("the position has this suit");
        let red = position.suits[suit].red;
        let within = position.suits[..suit]
            .iter()
            .filter(|other| other.red == red)
            .count() as u32;
        let rank = u32::from(card.rank) - 1;
        rank * B::RANK + (u32::from(red) ^ (rank % 2)) * (B::RANK / 2) + within
    }

    pub(crate) fn new(position: &Klondike) -> Self {
        let mut game = Self::drawn(position);
        let is_open = position.rules.has_open_stock();
        game.draw_only(if is_open { 0 } else { u32::MAX });
        game
    }

    /// The game in which draws count: no card is open, and the waste is as it lies.
    pub(crate) fn drawn(position: &Klondike) -> Self {
        let none = B::NONE;
        let rules = position.rules;
        let start = State {
            locked: none,
            free: none,
            home: none,
            stock: none,
            places: none,
            waste: position.waste as u8,
            redeals: rules.redeals.unwrap_or(1),
            spaces: 0,
        };
        let cards = [Card {
            rank: 1,
            suit: b'S',
        }; 104];
        let mut game = Self {
            rules,
            deck: none,
            kings: none,
            cards,
            beneath: [NOTHING; 104],
            talon: [0; 104],
            place: [0; 104],
            open: none,
            start,
        };
        let enter = |game: &mut Self, card: Card| {
            let index = Self::index(position, card);
            game.cards[index as usize] = card;
            game.deck |= B::bit(index);
            if card.rank == position.ranks {
                game.kings |= B::bit(index);
            }
            index
        };
        for suit in &position.suits {
            for rank in 1..=suit.founded {
                let index = enter(&mut game, suit.card(rank));
                game.start.home |= B::bit(index);
            }
        }
        for (place, &card) in (0..).zip(&position.talon) {
            let index = enter(&mut game, card);
            game.talon[usize::from(place)] = index as u8;
            game.place[index as usize] = place;
            game.start.stock |= B::bit(index);
            game.start.places |= B::bit(place.into());
        }
        for pile in &position.piles {
            let mut top = NOTHING;
            for (height, &card) in pile.cards.iter().enumerate() {
                let index = enter(&mut game, card);
                if height <= pile.face_down {
                    game.beneath[index as usize] = std::mem::replace(&mut top, index as u8);
                } else {
                    game.start.free |= B::bit(index);
                }
            }
            let mut start = game.start;
            game.turn_up(&mut start, top);
            game.start = start;
        }
        game
    }

    /// Opens all of the talon but its first `drawn` cards.
    fn draw_only(&mut self, drawn: u32) {
        for place in self.start.places.each().skip(drawn as usize) {
            self.open |= B::bit(self.talon[place as usize].into());
            self.start.places ^= B::bit(place);
        }
        let mut start = self.start;
        self.settle_waste(&mut start, drawn.min(self.start.waste.into()));
        self.start = start;
    }

    /// The game with unlimited redeals in which only the first `drawn` cards of the talon are not
    /// open. Every move of this game is a move of that one.
    pub(crate) fn looser(&self, drawn: u32) -> Self {
        let mut looser = self.clone();
        looser.rules.redeals = None;
        looser.start.redeals = 1;
        looser.draw_only(drawn);
        looser
    }

    /// A position of a game with a stricter stock, as one of this game.
    pub(crate) fn loosened(&self, stricter: &State<B>) -> State<B> {
        let mut state = *stricter;
        state.places &= self.start.places;
        state.redeals = self.start.redeals;
        let waste = state.places.count().min(state.waste.into());
        self.settle_waste(&mut state, waste);
        state
    }

    /// Makes `card` the top of what is left of a dealt pile.
    #[inline]
    fn turn_up(&self, state: &mut State<B>, card: u8) {
        if card == NOTHING {
            state.spaces += 1;
        } else if self.is_anchored(card) {
            state.free |= B::bit(card.into());
        } else {
            state.locked |= B::bit(card.into());
        }
    }

    /// A king at the bottom of a pile is like one that was moved there, and is never locked.
    #[inline]
    pub(crate) fn is_anchored(&self, card: u8) -> bool {
        self.beneath[usize::from(card)] == NOTHING && self.kings.has(card.into())
    }

    /// The cards of a dealt pile that have to move, from the locked `top` down.
    pub(crate) fn pile_under(&self, top: u32) -> impl Iterator<Item = u32> {
        let next = |&card: &u32| {
            Some(self.beneath[card as usize])
                .filter(|&card| card != NOTHING && !self.is_anchored(card))
                .map(u32::from)
        };
        std::iter::successors(Some(top), next)
    }

    /// The cards above one in its suit.
    pub(crate) fn higher_than(&self, card: u32) -> B {
        let next = |cards: &B| Some(cards.successors() & self.deck).filter(|next| next.any());
        std::iter::successors(next(&B::bit(card)), next).fold(B::NONE, |all, next| all | next)
    }

    /// The size of the waste that has this card of the talon on top.
    #[inline]
    pub(crate) fn turn(&self, state: &State<B>, card: u32) -> u8 {
        let place = B::bit(self.place[card as usize].into());
        (state.places & (place - B::from(1))).count() as u8 + 1
    }

    /// With unlimited redeals, a waste of whole draws offers the same cards as an empty one.
    #[inline(always)]
    fn settle_waste(&self, state: &mut State<B>, waste: u32) {
        let is_fresh = match self.rules.draw {
            1 => true,
            2 => waste.is_multiple_of(2),
            _ => waste.is_multiple_of(3),
        };
        let is_fresh = self.rules.redeals.is_none() && (is_fresh || waste == state.places.count());
        state.waste = if is_fresh { 0 } else { waste as u8 };
    }

    #[inline]
    pub(crate) fn reach(&self, state: &State<B>) -> Reach<B> {
        let open = state.stock & self.open;
        let mut left = [0u8; 128];
        let mut length = 0;
        for place in state.places.each() {
            left[length % 128] = self.talon[place as usize];
            length += 1;
        }
        let Some(&last) = left[..length].last() else {
            return Reach {
                now: open,
                later: open,
                last: B::NONE,
            };
        };
        let last = B::bit(last.into());
        let draw = usize::from(self.rules.draw);
        let from = |mut turned: usize| {
            let mut cards = last | open;
            while turned <= length {
                cards |= B::bit(left[(turned - 1) % 128].into());
                turned += draw;
            }
            cards
        };
        let later = from(draw);
        Reach {
            now: if state.waste == 0 {
                later
            } else {
                from(state.waste.into())
            },
            later: if state.redeals > 0 { later } else { B::NONE },
            last,
        }
    }

    /// The cards of the classes that have a face-up card with nothing on it.
    #[inline]
    pub(crate) fn exposed(&self, state: &State<B>) -> B {
        ((state.locked | state.free).counts() - ((state.free & !self.kings).counts() << B::RANK))
            .classes()
    }

    /// The cards that their foundations would take.
    #[inline]
    pub(crate) fn due(&self, state: &State<B>) -> B {
        (state.home.successors() | (B::bit(B::RANK) - B::from(1))) & !state.home & self.deck
    }

    /// The legal moves, given the cards that can be uncovered, the classes with room, and the
    /// stock's playable cards.
    #[inline(always)]
    pub(crate) fn moves(&self, state: &State<B>, uncovered: B, room: B, playable: B) -> Moves<B> {
        let due = self.due(state);
        let kings = if state.spaces > 0 {
            self.kings
        } else {
            B::NONE
        };
        let fitting = room >> B::RANK | kings;
        let tops = if self.rules.worry_back {
            state.home & !state.home.predecessors()
        } else {
            B::NONE
        };
        let going = due & uncovered;
        [
            state.locked & going,
            state.locked & fitting,
            playable & due,
            playable & fitting,
            state.free & going,
            tops & fitting,
        ]
    }

    /// The state after a move. `now` is the cards of the stock that need no redeal.
    #[inline(always)]
    pub(crate) fn after(&self, mut state: State<B>, kind: Kind, card: u32, now: B) -> State<B> {
        let bit = B::bit(card);
        let is_king = u8::from((self.kings & bit).any());
        match kind {
            Kind::LockedHome | Kind::LockedPile => {
                state.locked ^= bit;
                self.turn_up(&mut state, self.beneath[card as usize]);
            }
            Kind::StockHome | Kind::StockPile if self.open.has(card) => state.stock ^= bit,
            Kind::StockHome | Kind::StockPile => {
                state.stock ^= bit;
                state.places ^= B::bit(self.place[card as usize].into());
                state.redeals -= u8::from(self.rules.redeals.is_some() && !now.has(card));
                let waste = self.turn(&state, card) - 1;
                self.settle_waste(&mut state, waste.into());
            }
            Kind::FreeHome => {
                state.free ^= bit;
                state.spaces += is_king;
            }
            Kind::HomePile => state.home ^= bit,
        }
        if kind.goes_home() {
            state.home |= bit;
        } else {
            state.free |= bit;
            state.spaces -= is_king;
        }
        state
    }
}
