//! The positions that a search has been to. Both tables hold whole positions, so no two are ever
//! confused.

use super::bits::Bits;
use super::game::{Game, Kind, State};
use rustc_hash::FxHashSet;
use tokeru_core::{Limit, Meter};

/// Whether a position is new.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visit {
    First,
    /// It was seen with another waste, so the cards that a fresh stock offers have been tried.
    OtherWaste,
    Seen,
}

pub(super) trait Seen<B> {
    /// What takes back a visit.
    type Receipt: Copy;

    /// The code of the position after a move, given the code before it. Codes start at 0.
    fn code_after(&self, _code: u64, _kind: Kind, _card: u32) -> u64 {
        0
    }

    /// Announces that a code will soon be visited.
    fn expect(&self, _code: u64) {}

    fn visit(
        &mut self,
        state: &State<B>,
        code: u64,
        meter: &Meter,
    ) -> Result<(Visit, Self::Receipt), Limit>;

    fn forget(&mut self, receipt: Self::Receipt);
}

/// The table for any game.
#[derive(Default)]
pub(super) struct General<B>(FxHashSet<State<B>>);

/// Fails unless a hash set with entries of this size may take one more.
pub(super) fn hold_set(
    length: usize,
    capacity: usize,
    entry: usize,
    meter: &Meter,
) -> Result<(), Limit> {
    // It has 8 slots for each 7 entries. While it grows, the old slots and twice as many new ones
    // are held together.
    if length < capacity {
        Ok(())
    } else {
        meter.hold(capacity / 7 * 8 * 3 * (entry + 1))
    }
}

impl<B: Bits> Seen<B> for General<B> {
    type Receipt = State<B>;

    fn visit(
        &mut self,
        state: &State<B>,
        _: u64,
        meter: &Meter,
    ) -> Result<(Visit, State<B>), Limit> {
        hold_set(
            self.0.len(),
            self.0.capacity(),
            size_of::<State<B>>(),
            meter,
        )?;
        let visit = if self.0.insert(*state) {
            Visit::First
        } else {
            Visit::Seen
        };
        Ok((visit, *state))
    }

    fn forget(&mut self, state: State<B>) {
        self.0.remove(&state);
    }
}

/// The table for the standard deck and others as small, with unlimited redeals: eight bytes a
/// position.
///
/// A position's code is a number in mixed radix: how deep each pile is dug, how high each
/// foundation is, and which cards have left the stock. Every move adds a constant to it.
///
/// ```text
///   | code: 55 bits | used: 1 | waste ≡ 2: 4 bits | waste ≡ 1: 4 bits |
/// ```
///
/// **Offsets.** The waste matters only through the cards that it lets one reach: what follows
/// depends on the card taken. A waste of w cards reaches all that one of w + draw does, and all
/// that an empty one does. So each remainder keeps its smallest waste seen, as 15 − w / draw, and a
/// position that offers nothing more counts as seen.
pub(super) struct Packed {
    slots: Vec<u64>,
    used: usize,
    draw: u8,
    /// For each card, what it adds on leaving its dealt place, and on going home.
    leaving: [u64; 64],
    arriving: [u64; 64],
}

const USED: u64 = 1 << 8;
const CODE_SHIFT: u32 = 9;

impl Packed {
    /// `None` if the game's positions do not fit.
    pub(super) fn new(game: &Game<u64>, merge_offsets: bool) -> Option<Self> {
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
        for ace in (game.deck & 0xf).each() {
            let suit = std::iter::successors(Some(1u64 << ace), |card| {
                Some(card.successors() & game.deck).filter(|&card| card != 0)
            });
            digit(&mut arriving, &mut suit.map(u64::trailing_zeros));
        }
        for top in game.start.locked.each() {
            digit(&mut leaving, &mut game.pile_under(top));
        }
        for card in game.start.stock.each() {
            digit(&mut leaving, &mut std::iter::once(card));
        }
        // Codes are relative to the start and may wrap below it, which keeps them distinct as long
        // as they span less.
        let most_waste = 14 * u32::from(game.rules.draw);
        let fits = unit <= 1 << (64 - CODE_SHIFT)
            && (game.rules.draw == 1 || merge_offsets && game.start.stock.count() <= most_waste);
        (fits && game.rules.redeals.is_none()).then(|| Self {
            slots: vec![0; 64],
            used: 0,
            draw: game.rules.draw,
            leaving,
            arriving,
        })
    }

    #[inline]
    fn home_slot(&self, key: u64) -> usize {
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93))
            * self.slots.len() as u128)
            >> 64) as usize
    }

    /// The slot that holds a code, or the empty one where it belongs.
    #[inline]
    fn find(&self, code: u64) -> usize {
        let key = code << CODE_SHIFT;
        let mut slot = self.home_slot(key);
        while self.slots[slot] != 0 && (self.slots[slot] ^ key) >> CODE_SHIFT != 0 {
            slot = if slot + 1 == self.slots.len() {
                0
            } else {
                slot + 1
            };
        }
        slot
    }

    #[cold]
    fn grow(&mut self, meter: &Meter) -> Result<(), Limit> {
        let length = self.slots.len();
        let fits = |&wanted: &usize| meter.hold(8 * (length + wanted)).is_ok();
        let growth = if length < 1 << 20 {
            4 * length
        } else {
            2 * length
        };
        let wanted = [growth, 3 * length / 2, 5 * length / 4]
            .into_iter()
            .find(fits)
            .ok_or(Limit::Memory)?;
        // A slot's place rises with its hash, so this writes the new table from front to back.
        for entry in std::mem::replace(&mut self.slots, vec![0; wanted])
            .into_iter()
            .filter(|&entry| entry != 0)
        {
            let slot = self.find(entry >> CODE_SHIFT);
            self.slots[slot] = entry;
        }
        Ok(())
    }
}

impl Seen<u64> for Packed {
    /// The code, and the low bits of its slot as they were.
    type Receipt = (u64, u16);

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
            _mm_prefetch::<_MM_HINT_T0>(
                self.slots
                    .as_ptr()
                    .wrapping_add(self.home_slot(code << CODE_SHIFT))
                    .cast(),
            );
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = code;
    }

    #[inline]
    fn visit(
        &mut self,
        state: &State<u64>,
        code: u64,
        meter: &Meter,
    ) -> Result<(Visit, (u64, u16)), Limit> {
        if 10 * self.used >= 7 * self.slots.len() {
            self.grow(meter)?;
        }
        let slot = self.find(code);
        let before = self.slots[slot];
        let marks = if before & USED == 0 { 0 } else { before & 0xff };
        let (draws, remainder) = if self.draw == 3 {
            (state.waste / 3, state.waste % 3)
        } else {
            (state.waste / 2, state.waste % 2)
        };
        let (shift, mark) = if remainder == 0 {
            (0, 0)
        } else {
            (4 * (remainder - 1), 15 - u64::from(draws))
        };
        let receipt = (code, (before & (2 * USED - 1)) as u16);
        if before & USED != 0 && before >> shift & 15 >= mark {
            return Ok((Visit::Seen, receipt));
        }
        self.used += usize::from(before == 0);
        self.slots[slot] = code << CODE_SHIFT | USED | (marks & !(15 << shift)) | mark << shift;
        let visit = if before & USED == 0 {
            Visit::First
        } else {
            Visit::OtherWaste
        };
        Ok((visit, receipt))
    }

    fn forget(&mut self, (code, before): (u64, u16)) {
        // The slot must stay taken, or the entries after it could not be found. Without `USED`, its
        // lowest bit does that.
        let slot = self.find(code);
        self.slots[slot] = code << CODE_SHIFT | u64::from(before).max(1);
    }
}
