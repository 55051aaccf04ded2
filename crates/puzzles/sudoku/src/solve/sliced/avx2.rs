//! The vector kernel in AVX2.
#![allow(unsafe_code)]

use super::frame::{Job, Tally, run};
use super::lanes::Lanes;
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};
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
pub fn settle(job: Job, meter: &Meter) -> Option<Vec<Tally>> {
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
