//! The standard game as a player sees it: the merged model, without the face-down cards.

use crate::Klondike;
use crate::solve::bits::Bits;
use crate::solve::game::{Game, Kind, NOTHING, State};
use crate::solve::{Pruning, Searchable};
use tokeru_core::{Limit, Meter};

/// A position, with only the number of cards under each locked one.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub state: State<u64>,
    pub unseen: u64,
    pub depths: [u8; 52],
    /// The cards that have lain on a face-down one.
    pub covering: u64,
}

/// The position at the moment when a card is about to be turned up.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    pub state: State<u64>,
    /// The cards that the stock offers.
    pub offered: u64,
    /// The face-down cards in that pile.
    pub depth: u8,
    /// The position before the last move, as the planner numbers it, and that move.
    pub link: Link,
}

pub(super) type Link = (u32, Kind, u8);

impl View {
    /// The view of a position, and a game that knows nothing of its face-down cards.
    pub(super) fn of(position: &Klondike) -> (Game<u64>, Self) {
        let mut game = Game::<u64>::new(position);
        game.beneath.fill(NOTHING);
        let state = game.start;
        let mut view = Self {
            state,
            unseen: game.deck & !(state.locked | state.free | state.home | state.stock),
            depths: [0; 52],
            covering: 0,
        };
        for pile in &position.piles {
            if let Some(&card) = pile.cards.get(pile.face_down) {
                view.place(Game::<u64>::index(position, card), pile.face_down as u8);
            }
        }
        (game, view)
    }

    #[inline]
    fn place(&mut self, card: u32, depth: u8) {
        self.depths[card as usize] = depth;
        self.covering |= u64::from(depth > 0) << card;
    }

    /// The cards whose move turns up another.
    #[inline]
    pub(super) fn diggers(&self, state: &State<u64>) -> u64 {
        state.locked & self.covering
    }

    /// Goes on to `turning`, where this card turns up.
    #[inline]
    pub(super) fn turn_up(&mut self, game: &Game<u64>, turning: &Turning, card: u32) {
        self.state = turning.state;
        self.unseen ^= 1 << card;
        self.place(card, turning.depth - 1);
        if turning.depth == 1 && game.kings.has(card) {
            self.state.free |= 1 << card;
        } else {
            self.state.locked |= 1 << card;
        }
    }

    /// Whether a short search wins, once all cards are seen.
    pub(super) fn is_won(&self, game: &Game<u64>, meter: &mut Meter) -> Result<bool, Limit> {
        // Mostly it is enough to send home whatever can go.
        let mut state = self.state;
        while state.stock != 0 {
            let reach = game.reach(&state);
            let exposed = game.exposed(&state);
            let moves = game.moves(&state, exposed, exposed, reach.now | reach.later);
            let kinds = [Kind::LockedHome, Kind::FreeHome, Kind::StockHome];
            let Some(kind) = kinds.into_iter().find(|&kind| moves[kind as usize] != 0) else {
                let end = Game {
                    start: self.state,
                    ..game.clone()
                };
                let win = meter.capped(2000, |meter| end.search(Pruning::all(true), meter))?;
                return Ok(win.flatten().is_some());
            };
            state = game.after(state, kind, moves[kind as usize].lowest(), reach.now);
        }
        Ok(true)
    }
}
