//! The lanes as one of WebAssembly's vectors, which a build either has or lacks.

use super::lanes::Lanes;
use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor};

/// A set of cells.
#[derive(Clone, Copy)]
pub struct Simd128(v128);

macro_rules! bitwise {
    ($trait:ident $name:ident $operation:ident) => {
        impl $trait for Simd128 {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self($operation(self.0, other.0))
            }
        }
    };
}

bitwise!(BitAnd bitand v128_and);
bitwise!(BitOr bitor v128_or);
bitwise!(BitXor bitxor v128_xor);

macro_rules! inlined {
    ($($name:ident($($argument:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $result {
            $body
        }
    )*};
}

const ZERO: v128 = u64x2(0, 0);

impl Lanes for Simd128 {
    inlined! {
        of(bits: u128) -> Self = Self(u64x2(bits as u64, (bits >> 64) as u64));
        bits(self) -> u128 = u128::from(u64x2_extract_lane::<0>(self.0))
            | u128::from(u64x2_extract_lane::<1>(self.0)) << 64;
        without(self, other: Self) -> Self = Self(v128_andnot(self.0, other.0));
        up(self) -> Self = Self(u16x8_shl(self.0, 1));
        down(self) -> Self = Self(u16x8_shr(self.0, 1));
        left(self) -> Self = Self(u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(self.0, ZERO));
        right(self) -> Self = Self(u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(ZERO, self.0));
        plus_one(self) -> Self = Self(u16x8_add(self.0, u16x8_splat(1)));
        minus_one(self) -> Self = Self(u16x8_sub(self.0, u16x8_splat(1)));
        columns(self) -> u32 = u16x8_bitmask(u16x8_ne(self.0, ZERO)).into();
        is_empty(self) -> bool = !v128_any_true(self.0);
    }
}
