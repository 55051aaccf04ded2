//! 256 bits, in AVX2 and portably.
#![allow(unsafe_code)]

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

#[cfg(target_arch = "x86_64")]
pub use avx2::settle_with_avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::super::{Job, Tally, run};
    use super::*;
    use std::arch::x86_64::*;
    use tokeru_core::Meter;

    /// The type is private, and only used below, after the features have been detected.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    macro_rules! intrinsic {
        ($call:expr) => {
            // SAFETY: see `Avx2`. Both sides of a transmutation are 32 plain bytes.
            unsafe { $call }
        };
    }

    macro_rules! operator {
        ($trait:ident $name:ident $intrinsic:ident) => {
            impl $trait for Avx2 {
                type Output = Self;

                #[inline(always)]
                fn $name(self, other: Self) -> Self {
                    Self(intrinsic!($intrinsic(self.0, other.0)))
                }
            }
        };
    }

    operator!(BitAnd bitand _mm256_and_si256);
    operator!(BitOr bitor _mm256_or_si256);
    operator!(BitXor bitxor _mm256_xor_si256);

    impl Lanes for Avx2 {
        #[inline(always)]
        fn from_words(words: [u32; 8]) -> Self {
            Self(intrinsic!(std::mem::transmute::<[u32; 8], __m256i>(words)))
        }

        #[inline(always)]
        fn words(self) -> [u32; 8] {
            intrinsic!(std::mem::transmute::<__m256i, [u32; 8]>(self.0))
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            Self(intrinsic!(_mm256_andnot_si256(other.0, self.0)))
        }

        #[inline(always)]
        fn up<const BITS: i32>(self) -> Self {
            Self(intrinsic!(_mm256_slli_epi32::<BITS>(self.0)))
        }

        #[inline(always)]
        fn down<const BITS: i32>(self) -> Self {
            Self(intrinsic!(_mm256_srli_epi32::<BITS>(self.0)))
        }
    }

    /// `None` if the processor lacks the features.
    pub fn settle_with_avx2(job: Job, meter: &Meter) -> Option<Vec<Tally>> {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn compiled(job: Job, meter: &Meter) -> Vec<Tally> {
            run::<Avx2>(job, meter)
        }
        let has_bits = is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        // SAFETY: the features have just been detected.
        (has_bits && is_x86_feature_detected!("avx2")).then(|| unsafe { compiled(job, meter) })
    }
}
