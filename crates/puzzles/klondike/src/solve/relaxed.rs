//! A relaxed game whose losses are losses of the real one. It holds under all options.
//!
//! Suppose that cards from the stock may be taken at will and put back, and that the cards that
//! have moved may be rearranged at once in any way that the rules allow them to lie. Then a
//! position is only how deep each dealt pile has been dug: 40,320 positions for the standard deal,
//! where the real game has billions. Every real move is a move of this game or no move at all. So a
//! real position whose piles cannot be dug out here is lost.

use super::bits::Bits;
use super::game::{Game, NOTHING, State};
use rustc_hash::FxHashMap;
use tokeru_core::{Limit, Meter};

pub(super) struct Relaxed<'a, B> {
    game: &'a Game<B>,
    /// By the locked cards, whether the piles can be dug out.
    known: FxHashMap<B, bool>,
}

/// The cards of one arrangement problem.
struct Cards<B> {
    /// Face down or locked.
    dealt: B,
    locked: B,
    /// Must lie on the tableau or at home.
    moved: B,
    spaces: u32,
    /// For each rank and set of suits at home, the numbers of cards to carry that are known to
    /// fail.
    failed: [[u32; 16]; 14],
}

impl<'a> Relaxed<'a, u64> {
    pub(super) fn new(game: &'a Game<u64>) -> Self {
        Self {
            game,
            known: FxHashMap::default(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        32 * self.known.capacity()
    }

    /// False only if `state` is lost.
    #[inline]
    pub(super) fn has_hope(
        &mut self,
        state: &State<u64>,
        meter: &mut Meter,
    ) -> Result<bool, Limit> {
        match self.known.get(&state.locked) {
            Some(&hope) => Ok(hope),
            None => self.dig(state.locked, meter),
        }
    }

    fn dig(&mut self, locked: u64, meter: &mut Meter) -> Result<bool, Limit> {
        if locked == 0 {
            return Ok(true);
        } else if let Some(&hope) = self.known.get(&locked) {
            return Ok(hope);
        }
        meter.node()?;
        meter.hold(self.bytes())?;
        let game = self.game;
        // A king at the bottom of a pile is face down until the last card above it has moved.
        let whole_pile = |top: u32| {
            std::iter::successors(Some(top as u8), |&card| {
                Some(game.beneath[usize::from(card)]).filter(|&card| card != NOTHING)
            })
        };
        let dealt = locked
            .each()
            .flat_map(whole_pile)
            .fold(0, |dealt, card| dealt | 1 << card);
        let piles = game.start.locked.count()
            + (game.start.free & game.kings).count()
            + u32::from(game.start.spaces);
        let mut hope = false;
        for card in locked.each() {
            // The card has left its pile, and the one beneath is about to be turned up.
            let dealt = dealt & !(1 << card);
            let others = locked & !(1 << card);
            let moved = game.deck & !dealt & !game.start.stock;
            let mut cards = Cards {
                dealt,
                locked: others,
                moved,
                spaces: piles - locked.count(),
                failed: [[0; 16]; 14],
            };
            let next = game
                .pile_under(card)
                .nth(1)
                .map_or(others, |next| others | 1 << next);
            if self.known.get(&next) != Some(&false)
                && self.can_lie(&mut cards, 0, 0xf, [0, 0])
                && self.dig(next, meter)?
            {
                hope = true;
                break;
            }
        }
        self.known.insert(locked, hope);
        Ok(hope)
    }

    /// Whether the cards from `rank` up can lie, if only those in `may_be_home` can be at home and
    /// each class of this rank must carry so many cards.
    fn can_lie(
        &self,
        cards: &mut Cards<u64>,
        rank: u32,
        may_be_home: u64,
        carried: [u32; 2],
    ) -> bool {
        let row = |cards: u64| cards >> (4 * rank) & 0xf;
        let loose = row(self.game.deck & !cards.dealt);
        if row(self.game.deck) == 0 {
            return carried[0] + carried[1] <= cards.spaces;
        }
        let options = may_be_home & loose;
        let code = 1 << (3 * carried[0] + carried[1]);
        if cards.failed[rank as usize][options as usize] & code != 0 {
            return false;
        }
        let halves = |cards: u64| [(cards.counts() & 3) as u32, (cards.counts() >> 2) as u32];
        let locked = halves(row(cards.locked));
        let mut home = options;
        loop {
            // A class needs on the tableau its moved cards that are not at home, and as many from
            // the stock as it takes to carry the class below.
            let least = halves(row(cards.moved) & !home);
            let most = halves(loose & !home);
            let lying =
                [0, 1].map(|half| least[half].max(carried[half].saturating_sub(locked[half])));
            if lying[0] <= most[0]
                && lying[1] <= most[1]
                && self.can_lie(cards, rank + 1, home.swapped(), lying)
            {
                return true;
            } else if home == 0 {
                cards.failed[rank as usize][options as usize] |= code;
                return false;
            }
            home = (home - 1) & options;
        }
    }
}
