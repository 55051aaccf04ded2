//! A relaxed game whose losses are losses of the real one. It holds under all options.
//!
//! Suppose that cards from the stock may be taken at will and put back, and that the cards that
//! have moved may be rearranged at once in any way that the rules allow them to lie. Then a
//! position is only how deep each dealt pile has been dug: 40,320 positions for the standard deal,
//! where the real game has billions. Every real move is a move of this game or no move at all. So a
//! real position whose piles cannot be dug out here is lost.

use super::bits::Bits;
use super::game::{Game, NOTHING};
use rustc_hash::FxHashMap;
use tokeru_core::{Limit, Meter};

pub(crate) struct Relaxed<'a, B> {
    game: &'a Game<B>,
    /// By the locked cards, whether the piles can be dug out, and with how few detours.
    hopes: FxHashMap<B, bool>,
    detours: FxHashMap<B, Option<u8>>,
}

/// The cards of one arrangement problem.
struct Cards<B> {
    /// Face down or locked.
    dealt: B,
    locked: B,
    /// Must lie on the tableau or at home.
    moved: B,
    /// Must lie at home.
    homed: B,
    spaces: u32,
    /// For each rank and set of suits at home, the numbers of cards to carry that are known to
    /// fail.
    failed: [[u16; 16]; 14],
}

impl<'a, B: Bits> Relaxed<'a, B> {
    /// `None` if a colour may have more than two suits.
    pub(crate) fn new(game: &'a Game<B>) -> Option<Self> {
        (B::RANK == 4).then(|| Self {
            game,
            hopes: FxHashMap::default(),
            detours: FxHashMap::default(),
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        32 * (self.hopes.capacity() + self.detours.capacity())
    }

    /// False only if a position with these locked cards is lost.
    pub(super) fn has_hope(&mut self, locked: B, meter: &mut Meter) -> Result<bool, Limit> {
        if !locked.any() {
            return Ok(true);
        } else if let Some(&hope) = self.hopes.get(&locked) {
            return Ok(hope);
        }
        meter.node()?;
        meter.hold(self.bytes())?;
        let dealt = self.dealt(locked);
        let mut hope = false;
        for card in locked.each() {
            let next = self.without(locked, card);
            if self.hopes.get(&next) != Some(&false)
                && self.can_leave(card, locked, dealt, B::NONE)
                && self.has_hope(next, meter)?
            {
                hope = true;
                break;
            }
        }
        self.hopes.insert(locked, hope);
        Ok(hope)
    }

    /// The fewest dealt cards that must go to the tableau before they go home. `None` if the
    /// position is lost.
    pub(crate) fn least_detours(
        &mut self,
        locked: B,
        meter: &mut Meter,
    ) -> Result<Option<u8>, Limit> {
        if !locked.any() {
            return Ok(Some(0));
        } else if let Some(&detours) = self.detours.get(&locked) {
            return Ok(detours);
        }
        meter.node()?;
        meter.hold(self.bytes())?;
        let dealt = self.dealt(locked);
        let mut least: Option<u8> = None;
        for card in locked.each() {
            let next = self.without(locked, card);
            let is_better = |detours: u8| least.is_none_or(|least| detours < least);
            let may_help = self
                .detours
                .get(&next)
                .is_none_or(|later| later.is_some_and(is_better));
            if may_help
                && self.can_leave(card, locked, dealt, B::NONE)
                && let Some(later) = self.least_detours(next, meter)?
                && is_better(later)
            {
                let goes_home = self.can_leave(card, locked, dealt, B::bit(card));
                least = Some(later + u8::from(!goes_home));
            }
        }
        self.detours.insert(locked, least);
        Ok(least)
    }

    /// The locked cards and all beneath them. A king at the bottom of a pile is among them, since
    /// it is face down until the last card above it has moved.
    fn dealt(&self, locked: B) -> B {
        let mut dealt = B::NONE;
        for top in locked.each() {
            let mut card = top as u8;
            while card != NOTHING {
                dealt |= B::bit(card.into());
                card = self.game.beneath[usize::from(card)];
            }
        }
        dealt
    }

    /// The locked cards once one of them has left.
    fn without(&self, locked: B, card: u32) -> B {
        let next = self.game.pile_under(card).nth(1);
        locked ^ B::bit(card) | next.map_or(B::NONE, B::bit)
    }

    /// Whether the cards can lie when a locked one has left its pile, and the one beneath it is
    /// about to be turned up.
    fn can_leave(&self, card: u32, locked: B, dealt: B, homed: B) -> bool {
        let game = self.game;
        let start = &game.start;
        let piles = (start.locked | start.free & game.kings).count() + u32::from(start.spaces);
        let dealt = dealt ^ B::bit(card);
        let mut cards = Cards {
            dealt,
            locked: locked ^ B::bit(card),
            moved: game.deck & !dealt & !start.stock,
            homed,
            spaces: piles - locked.count(),
            failed: [[0; 16]; 14],
        };
        self.can_lie(&mut cards, 0, 0xf, [0, 0])
    }

    /// Whether the cards from `rank` up can lie, if only those in `may_be_home` can be at home and
    /// each class of this rank must carry so many cards.
    fn can_lie(
        &self,
        cards: &mut Cards<B>,
        rank: u32,
        may_be_home: u64,
        carried: [u32; 2],
    ) -> bool {
        let row = |cards: B| (cards >> (4 * rank)).low() & 0xf;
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
            if row(cards.homed) & !home == 0
                && lying[0] <= most[0]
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
