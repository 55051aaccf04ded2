//! The positions that a search has proved lost. Both tables hold whole positions, so no two are
//! ever confused, and threads may share them.

use super::bits::Bits;
use super::dominance::Pruning;
use super::game::{Game, Kind, State};
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::hash::BuildHasher;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a table knows of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    /// It is lost with another waste, so the cards that a fresh stock offers lead to no win.
    OtherWaste,
    Lost,
}

pub(super) trait Losses<B>: Sync + Sized {
    /// A position as the table holds it.
    type Key: Copy + PartialEq + Send;

    /// `None` if the game's positions do not fit.
    fn new(game: &Game<B>, pruning: Pruning) -> Option<Self>;

    /// A number from which a position's key is quickly made.
    fn code(&self, _game: &Game<B>, _state: &State<B>) -> u64 {
        0
    }

    /// The code of the position after a move, given the code before it.
    fn code_after(&self, _code: u64, _kind: Kind, _card: u32) -> u64 {
        0
    }

    /// Announces that a code will soon be looked up.
    fn expect(&self, _code: u64) {}

    fn key(&self, state: &State<B>, code: u64) -> Self::Key;

    fn look_up(&self, key: Self::Key) -> Known;

    /// Returns whether the key took a new place.
    fn add(&self, key: Self::Key) -> bool;

    /// The most bytes that it holds on the way to having room for so many positions.
    fn bytes_for(&self, positions: usize) -> usize;

    /// Makes room for so many positions in all.
    fn reserve(&mut self, _positions: usize) {}
}

/// The table for any game. It is in shards, so that threads seldom wait for each other.
#[derive(Default)]
pub(super) struct General<B>([Mutex<FxHashSet<State<B>>>; 16]);

impl<B: Bits> General<B> {
    fn shard(&self, state: &State<B>) -> MutexGuard<'_, FxHashSet<State<B>>> {
        let shard = FxBuildHasher.hash_one(state.free) as usize % self.0.len();
        self.0[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<B: Bits> Losses<B> for General<B> {
    type Key = State<B>;

    fn new(_: &Game<B>, _: Pruning) -> Option<Self> {
        Some(Self::default())
    }

    fn key(&self, state: &State<B>, _: u64) -> State<B> {
        *state
    }

    fn look_up(&self, state: State<B>) -> Known {
        if self.shard(&state).contains(&state) {
            Known::Lost
        } else {
            Known::Nothing
        }
    }

    fn add(&self, state: State<B>) -> bool {
        self.shard(&state).insert(state)
    }

    /// A shard that has just grown is less than half full.
    fn bytes_for(&self, positions: usize) -> usize {
        positions / 2 * 5 * (size_of::<State<B>>() + 1)
    }
}

/// The table for the standard deck and others as small, with unlimited redeals: eight bytes a
/// position.
///
/// A position's code is a number in mixed radix: which cards have left the stock, how deep each
/// pile is dug, and how high each foundation is. Every move adds a constant to it.
///
/// ```text
///   | code: 55 bits | used: 1 | waste ≡ 2: 4 bits | waste ≡ 1: 4 bits |
/// ```
///
/// **Offsets.** The waste matters only through the cards that it lets one reach: what follows
/// depends on the card taken. A waste of w cards reaches all that one of w + draw does, and all
/// that an empty one does. So each remainder keeps its smallest lost waste, as 15 − w / draw, and a
/// position that offers nothing more is lost too.
///
/// **Fuller stocks.** An open card can be put on the tableau whenever it is wanted there. So a lost
/// position stays lost if more of its open cards lie on the tableau. Their bits are the lowest of
/// the code and do not count in its hash, so all such positions are found in one run of slots.
pub(super) struct Packed {
    slots: Vec<AtomicU64>,
    draw: u8,
    /// For each card, what it adds on leaving its dealt place, and on going home.
    leaving: [u64; 64],
    arriving: [u64; 64],
    /// The bits of a key that stand for open cards.
    open: u64,
}

const USED: u64 = 1 << 8;
const CODE_SHIFT: u32 = 9;
const MARKS: [u64; 2] = [0x0f, 0xf0];

impl Packed {
    #[inline]
    fn home_slot(&self, key: u64) -> usize {
        let mixed = ((key & !self.open) >> CODE_SHIFT).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((u128::from(mixed) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds a key's code, or the empty one where it belongs, with what is in it.
    #[inline]
    fn find(&self, key: u64) -> (usize, u64) {
        let mut slot = self.home_slot(key);
        loop {
            let entry = self.slots[slot].load(Relaxed);
            if entry == 0 || (entry ^ key) >> CODE_SHIFT == 0 {
                return (slot, entry);
            }
            slot += 1;
            if slot == self.slots.len() {
                slot = 0;
            }
        }
    }

    /// The slots that the table should have for so many positions.
    fn slots_for(&self, positions: usize) -> usize {
        let slots = self.slots.len();
        if 10 * positions <= 7 * slots {
            slots
        } else if positions < 1 << 18 {
            (4 * slots).max(2 * positions)
        } else {
            positions / 2 * 5
        }
    }
}

impl Losses<u64> for Packed {
    type Key = u64;

    fn new(game: &Game<u64>, pruning: Pruning) -> Option<Self> {
        let mut leaving = [0; 64];
        let mut arriving = [0; 64];
        let mut unit = 1u64;
        let mut digit = |weights: &mut [u64; 64], cards: &mut dyn Iterator<Item = u32>| {
            let mut values = 1;
            for card in cards {
                weights[card as usize] = unit;
                values += 1;
            }
            unit = unit.saturating_mul(values);
        };
        for card in game
            .open
            .each()
            .chain((game.start.stock & !game.open).each())
        {
            digit(&mut leaving, &mut std::iter::once(card));
        }
        for top in game.start.locked.each() {
            digit(&mut leaving, &mut game.pile_under(top));
        }
        for ace in (game.deck & 0xf).each() {
            let suit = std::iter::successors(Some(1u64 << ace), |card| {
                Some(card.successors() & game.deck).filter(|&card| card != 0)
            });
            digit(&mut arriving, &mut suit.map(u64::trailing_zeros));
        }
        let drawn = game.start.places.count();
        // Where all cards are open, the longer runs of slots cost more than the rule saves.
        let is_worthwhile = pruning.fuller_stocks && drawn > 0;
        let open = if is_worthwhile { game.open.count() } else { 0 };
        let wastes_fit = drawn == 0 || pruning.offsets && drawn <= 14 * u32::from(game.rules.draw);
        let fits = unit <= 1 << (64 - CODE_SHIFT) && wastes_fit && game.rules.redeals.is_none();
        fits.then(|| Self {
            slots: Vec::new(),
            draw: game.rules.draw,
            leaving,
            arriving,
            open: ((1 << open) - 1) << CODE_SHIFT,
        })
    }

    fn code(&self, game: &Game<u64>, state: &State<u64>) -> u64 {
        let left = (state.free | state.home) & game.deck;
        let leaving = left.each().map(|card| self.leaving[card as usize]);
        let arriving = state.home.each().map(|card| self.arriving[card as usize]);
        leaving.chain(arriving).sum()
    }

    #[inline]
    fn code_after(&self, code: u64, kind: Kind, card: u32) -> u64 {
        let leaving = self.leaving[card as usize % 64];
        let arriving = self.arriving[card as usize % 64];
        code.wrapping_add(match kind {
            Kind::LockedHome | Kind::StockHome => leaving + arriving,
            Kind::LockedPile | Kind::StockPile => leaving,
            Kind::FreeHome => arriving,
            Kind::HomePile => arriving.wrapping_neg(),
        })
    }

    #[inline]
    fn expect(&self, code: u64) {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: a prefetch reads nothing that the program can see, and SSE is part of every
        // x86-64.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let slot = self.home_slot(code << CODE_SHIFT);
            _mm_prefetch::<_MM_HINT_T0>(self.slots.as_ptr().wrapping_add(slot).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = code;
    }

    #[inline]
    fn key(&self, state: &State<u64>, code: u64) -> u64 {
        let (draws, remainder) = if self.draw == 3 {
            (state.waste / 3, state.waste % 3)
        } else {
            (state.waste / 2, state.waste % 2)
        };
        let mark = match remainder {
            0 => 0,
            _ => (15 - u64::from(draws)) << (4 * (remainder - 1)),
        };
        code << CODE_SHIFT | USED | mark
    }

    #[inline]
    fn look_up(&self, key: u64) -> Known {
        let mut slot = self.home_slot(key);
        let mut known = Known::Nothing;
        loop {
            let entry = self.slots[slot].load(Relaxed);
            if entry == 0 {
                return known;
            }
            let extra_open_cards = key & !entry & self.open;
            if (entry ^ key ^ extra_open_cards) >> CODE_SHIFT == 0 {
                if MARKS.iter().all(|mark| entry & mark >= key & mark) {
                    return Known::Lost;
                }
                known = Known::OtherWaste;
            }
            slot += 1;
            if slot == self.slots.len() {
                slot = 0;
            }
        }
    }

    #[inline]
    fn add(&self, key: u64) -> bool {
        loop {
            let (slot, entry) = self.find(key);
            let marks = MARKS.map(|mark| (entry & mark).max(key & mark));
            let merged = key & !(USED - 1) | marks[0] | marks[1];
            let exchange = self.slots[slot].compare_exchange(entry, merged, Relaxed, Relaxed);
            if exchange.is_ok() {
                return entry == 0;
            }
        }
    }

    fn bytes_for(&self, positions: usize) -> usize {
        let slots = self.slots_for(positions);
        let old = if slots == self.slots.len() {
            0
        } else {
            self.slots.len()
        };
        8 * (slots + old)
    }

    fn reserve(&mut self, positions: usize) {
        let slots = self.slots_for(positions);
        if slots == self.slots.len() {
            return;
        }
        let empty = (0..slots).map(|_| AtomicU64::new(0)).collect();
        // A slot's place rises with its hash, so this writes the new table from front to back.
        for entry in std::mem::replace(&mut self.slots, empty) {
            let entry = entry.into_inner();
            if entry != 0 {
                let (slot, _) = self.find(entry);
                *self.slots[slot].get_mut() = entry;
            }
        }
    }
}
