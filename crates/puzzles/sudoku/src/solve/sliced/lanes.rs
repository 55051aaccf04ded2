//! 256 bits, and their portable form.

use std::ops::{BitAnd, BitOr, BitXor};

/// Eight words. Shifts keep within a word.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn from_words(words: [u32; 8]) -> Self;
    fn words(self) -> [u32; 8];
    fn without(self, other: Self) -> Self;
    fn up<const BITS: i32>(self) -> Self;
    fn down<const BITS: i32>(self) -> Self;

    #[inline(always)]
    fn all(word: u32) -> Self {
        Self::from_words([word; 8])
    }
}

#[derive(Clone, Copy)]
pub struct Portable([u32; 8]);

macro_rules! wordwise {
    ($trait:ident $name:ident) => {
        impl $trait for Portable {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| {
                    self.0[word].$name(other.0[word])
                }))
            }
        }
    };
}

wordwise!(BitAnd bitand);
wordwise!(BitOr bitor);
wordwise!(BitXor bitxor);

impl Lanes for Portable {
    #[inline(always)]
    fn from_words(words: [u32; 8]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn words(self) -> [u32; 8] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|word| !word))
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word << BITS))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word >> BITS))
    }
}
