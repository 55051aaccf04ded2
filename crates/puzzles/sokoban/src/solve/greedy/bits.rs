//! Sets of squares, a bit for each.

use std::ops::{BitAnd, BitOr, Sub};

/// A square's bit. Rows follow each other, with one wall between them.
pub(super) type Bit = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub(super) const NONE: Self = Self([0; W]);

    #[inline(always)]
    fn each(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; W];
        for (index, place) in words.iter_mut().enumerate() {
            *place = word(index);
        }
        Self(words)
    }

    #[inline(always)]
    pub(super) fn only(bit: Bit) -> Self {
        Self::each(|index| u64::from(index == usize::from(bit / 64)) << (bit % 64))
    }

    pub(super) fn of(bits: impl IntoIterator<Item = Bit>) -> Self {
        let add = |set, bit| set | Self::only(bit);
        bits.into_iter().fold(Self::NONE, add)
    }

    #[inline(always)]
    pub(super) fn has(&self, bit: Bit) -> bool {
        self.0[usize::from(bit / 64) % W] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn first(self) -> Option<Bit> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index as Bit + self.0[index].trailing_zeros() as Bit)
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = Bit> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = 64 * index as Bit + word.trailing_zeros() as Bit;
            word &= word - 1;
            Some(bit)
        })
    }

    /// Each square moved on by 1 to 63 bits.
    #[inline(always)]
    pub(super) fn later(self, by: u32) -> Self {
        let carry = |index: usize| index.checked_sub(1).map_or(0, |at| self.0[at] >> (64 - by));
        Self::each(|index| self.0[index] << by | carry(index))
    }

    /// Each square moved back by 1 to 63 bits.
    #[inline(always)]
    pub(super) fn earlier(self, by: u32) -> Self {
        let carry = |index: usize| self.0.get(index + 1).map_or(0, |word| word << (64 - by));
        Self::each(|index| self.0[index] >> by | carry(index))
    }

    /// These squares, which are among `open`, and the open ones that follow them without a gap in
    /// their word. The carry of an addition runs along them all at once.
    #[inline(always)]
    pub(super) fn run_on(self, open: Self) -> Self {
        Self::each(|index| {
            let (seeds, open) = (self.0[index], open.0[index]);
            seeds | open & !open.wrapping_add(seeds)
        })
    }

    #[inline(always)]
    pub(super) fn hash(self) -> u64 {
        self.0.iter().fold(0, |hash, &word| {
            let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::each(|index| self.0[index] & other.0[index])
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::each(|index| self.0[index] | other.0[index])
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::each(|index| self.0[index] & !other.0[index])
    }
}
