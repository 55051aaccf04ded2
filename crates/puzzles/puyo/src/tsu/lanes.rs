//! A set of cells of the Tsu field, as a 128-bit vector or as its portable twin.
//!
//! ```text
//!   lane    0    1    2    3    4    5    6    7
//!   column  1    2    3    4    5    6    -    -
//! ```
//!
//! A lane of 16 bits is a column, and its bit 0 is the bottom row. Bit 12 is the hidden row. Bits
//! 13 to 15 and lanes 6 and 7 are empty.

use std::ops::{BitAnd, BitOr, BitXor};

/// Bit 0 of every lane.
pub const FLOOR: u128 = u128::MAX / 0xffff;

pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Whether its kernel has vectors of more than 128 bits.
    const IS_WIDE: bool = false;

    fn of(bits: u128) -> Self;
    fn bits(self) -> u128;
    /// The cells that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;
    /// Each lane plus 1, and minus 1, modulo 2¹⁶.
    fn plus_one(self) -> Self;
    fn minus_one(self) -> Self;
    /// A bit for each lane that is not empty.
    fn columns(self) -> u32;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.columns() == 0
    }

    /// Each lane moved down by the number of cells in that lane of `of`, if that takes one step.
    #[inline(always)]
    fn down_by_count(self, _of: Self) -> Option<Self> {
        None
    }

    /// The cells next to these.
    #[inline(always)]
    fn around(self) -> Self {
        (self.up() | self.down()) | (self.left() | self.right())
    }
}

const TOP: u128 = FLOOR << 15;

impl Lanes for u128 {
    #[inline(always)]
    fn of(bits: u128) -> Self {
        bits
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        self
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn up(self) -> Self {
        self << 1 & !FLOOR
    }

    #[inline(always)]
    fn down(self) -> Self {
        self >> 1 & !TOP
    }

    #[inline(always)]
    fn left(self) -> Self {
        self >> 16
    }

    #[inline(always)]
    fn right(self) -> Self {
        self << 16
    }

    #[inline(always)]
    fn plus_one(self) -> Self {
        ((self & !TOP) + FLOOR) ^ (self & TOP)
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        ((self | TOP) - FLOOR) ^ (!self & TOP)
    }

    #[inline(always)]
    fn columns(self) -> u32 {
        (0..8)
            .map(|lane| u32::from((self >> (16 * lane)) as u16 != 0) << lane)
            .sum()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }
}

#[cfg(target_arch = "x86_64")]
pub use vector::{Detected, Vector};

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod vector {
    use super::Lanes;
    use std::arch::x86_64::*;
    use std::marker::PhantomData;

    /// The proof that an instruction set has been detected. No public type has it:
    /// [`dispatched!`](crate::dispatched) declares one inside each function that it calls after
    /// detection, where nothing else can name it. So safe code gets vectors only by a `Kernel`:
    ///
    /// ```
    /// use tokeru_puyo::tsu::{Kernel, dispatched, fire_with};
    /// dispatched! { fn fire(planes: &mut [u128; 3]) -> (u32, u64) = fire_with; }
    /// for kernel in Kernel::available() {
    ///     assert_eq!(fire(kernel, &mut [0, 0b1111, 0]), (1, 40));
    /// }
    /// ```
    ///
    /// It cannot ask for AVX-512 by name,
    ///
    /// ```compile_fail,E0747
    /// use tokeru_puyo::tsu::{Vector, fire_with};
    /// fire_with::<Vector<true>>(&mut [0, 0b1111, 0]);
    /// ```
    ///
    /// use a type that proves nothing,
    ///
    /// ```compile_fail,E0277
    /// use tokeru_puyo::tsu::{Kernel, Vector, fire_with};
    /// fire_with::<Vector<Kernel>>(&mut [0, 0b1111, 0]);
    /// ```
    ///
    /// forge a proof,
    ///
    /// ```compile_fail,E0200
    /// #[derive(Clone, Copy)]
    /// struct Forged;
    /// impl tokeru_puyo::tsu::Detected for Forged {
    ///     const AVX512: bool = true;
    /// }
    /// ```
    ///
    /// or make a kernel that the machine lacks.
    ///
    /// ```compile_fail,E0423
    /// use tokeru_puyo::tsu::Kernel;
    /// let kernel = Kernel(2);
    /// ```
    ///
    /// # Safety
    ///
    /// If `AVX512` is true, code may use a `Vector` of this type only once AVX-512 VL, BW and
    /// BITALG have been detected.
    pub unsafe trait Detected: Copy {
        const AVX512: bool;
    }

    /// The same operations in SSE2, which the compiler widens to whatever the calling function has
    /// enabled.
    #[derive(Clone, Copy)]
    pub struct Vector<D: Detected>(__m128i, PhantomData<D>);

    impl<D: Detected> Vector<D> {
        #[inline(always)]
        fn new(cells: __m128i) -> Self {
            Self(cells, PhantomData)
        }
    }

    macro_rules! sse2 {
        ($($name:ident($($argument:tt)*) -> $result:ty = $body:expr;)*) => {$(
            #[inline(always)]
            fn $name($($argument)*) -> $result {
                // SAFETY: SSE2 is part of every x86-64, and any 128 bits are valid both as a vector
                // and as a number.
                unsafe { $body }
            }
        )*};
    }

    impl<D: Detected> std::ops::BitAnd for Vector<D> {
        type Output = Self;
        sse2! {
            bitand(self, other: Self) -> Self = Self::new(_mm_and_si128(self.0, other.0));
        }
    }

    impl<D: Detected> std::ops::BitOr for Vector<D> {
        type Output = Self;
        sse2! {
            bitor(self, other: Self) -> Self = Self::new(_mm_or_si128(self.0, other.0));
        }
    }

    impl<D: Detected> std::ops::BitXor for Vector<D> {
        type Output = Self;
        sse2! {
            bitxor(self, other: Self) -> Self = Self::new(_mm_xor_si128(self.0, other.0));
        }
    }

    impl<D: Detected> Lanes for Vector<D> {
        const IS_WIDE: bool = true;

        #[inline(always)]
        fn down_by_count(self, of: Self) -> Option<Self> {
            if !D::AVX512 {
                return None;
            }
            // SAFETY: `Detected` promises that the machine has these instructions.
            let moved = unsafe { _mm_srlv_epi16(self.0, _mm_popcnt_epi16(of.0)) };
            Some(Self::new(moved))
        }

        sse2! {
            of(bits: u128) -> Self = Self::new(std::mem::transmute::<u128, __m128i>(bits));
            bits(self) -> u128 = std::mem::transmute::<__m128i, u128>(self.0);
            without(self, other: Self) -> Self = Self::new(_mm_andnot_si128(other.0, self.0));
            up(self) -> Self = Self::new(_mm_slli_epi16::<1>(self.0));
            down(self) -> Self = Self::new(_mm_srli_epi16::<1>(self.0));
            left(self) -> Self = Self::new(_mm_srli_si128::<2>(self.0));
            right(self) -> Self = Self::new(_mm_slli_si128::<2>(self.0));
            plus_one(self) -> Self = Self::new(_mm_add_epi16(self.0, _mm_set1_epi16(1)));
            minus_one(self) -> Self = Self::new(_mm_sub_epi16(self.0, _mm_set1_epi16(1)));
            columns(self) -> u32 = {
                let empty = _mm_cmpeq_epi16(self.0, _mm_setzero_si128());
                !_mm_movemask_epi8(_mm_packs_epi16(empty, empty)) as u32 & 0xff
            };
            is_empty(self) -> bool =
                _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xffff;
        }
    }
}

/// The instruction sets for which the kernels are compiled. They give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(u8);

impl Kernel {
    /// Those that this machine has, from the portable one to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        (0..=Self::best().0).map(Self)
    }

    /// 0 for the portable one, 1 for AVX2 and 2 for AVX-512.
    #[inline]
    pub fn number(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
        {
            let has_avx512 = is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512bitalg");
            return Self(if has_avx512 { 2 } else { 1 });
        }
        Self(0)
    }
}

/// Defines a function that takes a [`Kernel`] and runs a generic, always inlined one compiled for
/// that kernel.
#[macro_export]
#[doc(hidden)]
macro_rules! dispatched {
    (fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $generic:ident;) => {
        #[allow(unsafe_code)]
        fn $name(kernel: $crate::tsu::Kernel, $($argument: $type),*) -> $result {
            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,bmi1,popcnt")]
                fn avx2($($argument: $type),*) -> $result {
                    #[derive(Clone, Copy)]
                    struct Avx2;
                    // SAFETY: it claims no AVX-512.
                    unsafe impl $crate::tsu::Detected for Avx2 {
                        const AVX512: bool = false;
                    }
                    $generic::<$crate::tsu::Vector<Avx2>>($($argument),*)
                }
                #[target_feature(enable = "avx2,bmi1,popcnt,avx512vl,avx512bw,avx512bitalg")]
                fn avx512($($argument: $type),*) -> $result {
                    #[derive(Clone, Copy)]
                    struct Avx512;
                    // SAFETY: only this function can name the type, and it has the features.
                    unsafe impl $crate::tsu::Detected for Avx512 {
                        const AVX512: bool = true;
                    }
                    $generic::<$crate::tsu::Vector<Avx512>>($($argument),*)
                }
                match kernel.number() {
                    // SAFETY: a kernel of this number is only made after its features have been
                    // detected.
                    1 => return unsafe { avx2($($argument),*) },
                    // SAFETY: as above.
                    2 => return unsafe { avx512($($argument),*) },
                    _ => {}
                }
            }
            #[inline(never)]
            fn portable($($argument: $type),*) -> $result {
                $generic::<$crate::tsu::Plain>($($argument),*)
            }
            let _ = kernel;
            portable($($argument),*)
        }
    };
}

pub use dispatched;
