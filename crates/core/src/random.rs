//! Seeded randomness that is the same on every machine.

use crate::Level;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// A stream of random numbers, fixed by a seed and the index of a work unit.
///
/// The mapping from ChaCha8's words to ranges and shuffles is written here, not taken from a
/// library, because seeds must keep their meaning across releases.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream of one unit. Different units of one seed are independent.
    pub fn new(seed: u64, unit: u64) -> Self {
        Self::of_level(seed, unit, None)
    }

    /// The stream of a generator's unit. Each level that can be ordered has its own, or the puzzles
    /// of one seed would be made from the same solutions.
    pub fn of_level(seed: u64, unit: u64, level: Option<Level>) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&unit.to_le_bytes());
        key[16] = level.map_or(0, |level| level as u8 + 1);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, with a bias below `bound / 2⁶⁴`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.bits() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_chacha8() {
        // The published first block of ChaCha8 under the all-zero key begins 3e 00 ef 2f 89 5f 40
        // d6.
        assert_eq!(
            Rng::new(0, 0).bits().to_le_bytes(),
            [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]
        );
        assert_ne!(Rng::new(1, 0).bits(), Rng::new(0, 1).bits());
    }
}
