//! Sets of places along a line, in `N` words. Bit `x` stands for cell `x`, or for the boundary just
//! before it.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

/// Evaluates `$body` with the constant `$words` large enough for the boundaries of a line of
/// `$length` cells.
macro_rules! with_words {
    ($length:expr, $words:ident => $body:expr) => {
        with_words!($length, $words, $body, 1 2 4 16)
    };
    ($length:expr, $words:ident, $body:expr, $($size:literal)*) => {
        match $length {
            $(length if length < 64 * $size => {
                const $words: usize = $size;
                $body
            })*
            _ => unreachable!("a line has at most 1,000 cells"),
        }
    };
}
pub(super) use with_words;

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn only(at: usize) -> Self {
        let mut bits = Self::EMPTY;
        bits.flip(at);
        bits
    }

    /// The places before `end`.
    pub fn below(end: usize) -> Self {
        Self(from_fn(|word| {
            ((1u128 << end.saturating_sub(64 * word).min(64)) - 1) as u64
        }))
    }

    pub fn has(&self, at: usize) -> bool {
        self.0[at / 64 % N] >> (at % 64) & 1 != 0
    }

    pub fn flip(&mut self, at: usize) {
        self.0[at / 64 % N] ^= 1 << (at % 64);
    }

    /// Removes the first place.
    pub fn pop(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[index];
        self.0[index] = word & (word - 1);
        Some(64 * index + word.trailing_zeros() as usize)
    }

    pub fn last(&self) -> Option<usize> {
        self.0
            .iter()
            .rposition(|&word| word != 0)
            .map(|index| 64 * index + self.0[index].ilog2() as usize)
    }

    /// The boundaries reached from these by crossing any number of `cells` forwards. A carry does
    /// the walking.
    #[inline(always)]
    pub fn walk_forwards(mut self, cells: Self) -> Self {
        let mut carry = false;
        for (word, cells) in self.0.iter_mut().zip(cells.0) {
            let sum;
            (sum, carry) = (*word & cells).carrying_add(cells, carry);
            *word |= sum ^ cells;
        }
        self
    }

    /// The same backwards, in steps that double (Kogge and Stone).
    #[inline(always)]
    pub fn walk_backwards(mut self, cells: Self) -> Self {
        let mut carry = 0;
        for (word, mut cells) in self.0.iter_mut().zip(cells.0).rev() {
            *word |= carry << 63 & cells;
            if N == 1 || *word != 0 {
                for step in [1, 2, 4, 8, 16, 32] {
                    *word |= *word >> step & cells;
                    cells &= cells >> step;
                }
            }
            carry = *word & 1;
        }
        self
    }

    /// The places where `length` of these cells in a row begin.
    #[inline(always)]
    pub fn starts(self, length: usize) -> Self {
        self.doubling(length, |bits, step| bits & bits >> step)
    }

    /// The cells under runs of `length` that begin at these places.
    #[inline(always)]
    pub fn covered(self, length: usize) -> Self {
        self.doubling(length, |bits, step| bits | bits << step)
    }

    #[inline(always)]
    fn doubling(mut self, length: usize, widen: impl Fn(Self, usize) -> Self) -> Self {
        let mut done = 1;
        if N == 1 {
            // Most runs are short, and two steps that may be empty cost less than a mispredicted
            // branch.
            self = widen(self, usize::from(length > 1));
            done = length.min(4);
            self = widen(self, done.saturating_sub(2));
        }
        while done < length {
            let step = done.min(length - done);
            self = widen(self, step);
            done += step;
        }
        self
    }

    fn word(&self, index: usize) -> u128 {
        self.0.get(index).map_or(0, |&word| word.into())
    }
}

macro_rules! by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}
by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

/// By less than `64 * N`.
impl<const N: usize> Shl<usize> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        Self(from_fn(|index| {
            let from = index.wrapping_sub(by / 64 % N);
            ((self.word(from) << 64 | self.word(from.wrapping_sub(1))) << (by % 64) >> 64) as u64
        }))
    }
}

/// By less than `64 * N`.
impl<const N: usize> Shr<usize> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        Self(from_fn(|index| {
            let from = index + by / 64 % N;
            ((self.word(from + 1) << 64 | self.word(from)) >> (by % 64)) as u64
        }))
    }
}
