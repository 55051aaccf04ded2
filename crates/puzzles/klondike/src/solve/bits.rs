//! Sets of cards as bits.
//!
//! A *class* is the cards of one rank and colour, which take the same cards and go on the same
//! cards. Each rank has two classes side by side, and their order alternates from rank to rank:
//!
//! ```text
//!   rank        3       2       A
//!   u64    … r r b b  b b r r  r r b b
//!   bit      11    8  7     4  3     0
//! ```
//!
//! So a class lies on the class exactly one rank to its left, and a card's successor in its suit is
//! one rank to the left with the halves swapped. A `u128` has four suits to a class.

use std::hash::Hash;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub,
};

pub(crate) trait Bits:
    Copy
    + Default
    + Eq
    + Hash
    + Send
    + Sync
    + std::fmt::Debug
    + From<u8>
    + Not<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The bits of one rank.
    const RANK: u32;
    const NONE: Self;

    /// In each class's bits, the number of its cards in the set.
    fn counts(self) -> Self;

    /// All the bits of each class that has any bit set.
    fn classes(self) -> Self;

    /// The two classes of each rank exchanged.
    fn swapped(self) -> Self;

    fn count(self) -> u32;

    fn lowest(self) -> u32;

    /// Its first 64 bits.
    fn low(self) -> u64;

    /// The set without its lowest bit.
    fn rest(self) -> Self;

    #[inline]
    fn bit(index: u32) -> Self {
        Self::from(1) << index
    }

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    fn has(self, index: u32) -> bool {
        (self & Self::bit(index)).any()
    }

    /// The next card of each card's suit.
    #[inline]
    fn successors(self) -> Self {
        self.swapped() << Self::RANK
    }

    #[inline]
    fn predecessors(self) -> Self {
        self.swapped() >> Self::RANK
    }

    #[inline]
    fn each(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let lowest = self.any().then(|| self.lowest());
            self = self.rest();
            lowest
        })
    }
}

macro_rules! bits {
    ($word:ty, $rank:literal) => {
        impl Bits for $word {
            const RANK: u32 = $rank;
            const NONE: Self = 0;

            #[inline]
            fn counts(self) -> Self {
                let ones = Self::MAX / 3;
                let twos = Self::MAX / 5;
                let pairs = self - (self >> 1 & ones);
                if Self::RANK == 4 {
                    pairs
                } else {
                    (pairs & twos) + (pairs >> 2 & twos)
                }
            }

            #[inline]
            fn classes(self) -> Self {
                let mut any = self | self >> 1;
                if Self::RANK == 8 {
                    any |= any >> 2;
                }
                let class = (1 << (Self::RANK / 2)) - 1;
                (any & Self::MAX / class) * class
            }

            #[inline]
            fn swapped(self) -> Self {
                let half = Self::RANK / 2;
                let low = Self::MAX / ((1 << half) + 1);
                (self & low) << half | self >> half & low
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn low(self) -> u64 {
                self as u64
            }

            #[inline]
            fn rest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

bits!(u64, 4);
bits!(u128, 8);
