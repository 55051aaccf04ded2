//! The vector kernel, for many 9 × 9 puzzles. A frame holds 256 nodes from the search trees of any
//! of them. It is turned into bit planes for a few rounds of deduction, and back; then each grid
//! that has come to rest is split by a guess, and the places of the dead are filled again.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod frame;
mod lanes;
mod planes;

use frame::{Job, Tally, run};
use lanes::Portable;
use tokeru_core::Meter;

/// Searches every puzzle's whole tree, until a second solution.
pub fn settle(job: Job, meter: &Meter) -> Vec<Tally> {
    #[cfg(target_arch = "x86_64")]
    if let Some(tallies) = avx2::settle(job, meter) {
        return tallies;
    }
    settle_portably(job, meter)
}

#[inline(never)]
fn settle_portably(job: Job, meter: &Meter) -> Vec<Tally> {
    run::<Portable>(job, meter)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Boxes, Sudoku};
    use tokeru_core::{Budget, Rng};

    #[test]
    fn the_vector_kernel_equals_its_portable_twin() {
        let mut rng = Rng::new(1, 0);
        let meter = Meter::start(&Budget::unlimited());
        let puzzles = Vec::from_iter((0..600).map(|_| {
            let digit = |cell: usize| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8;
            let cells = Vec::from_iter((0..81).map(|cell| {
                if rng.chance(0.45) {
                    digit(cell + usize::from(rng.chance(0.005)))
                } else {
                    0
                }
            }));
            Sudoku::new(Boxes::CLASSIC, &cells).unwrap()
        }));
        let job = Vec::from_iter(&puzzles);
        let tallies = settle(&job, &meter);
        assert_eq!(tallies, settle_portably(&job, &meter));
        for sort in [(false, false), (true, false), (true, true)] {
            let is_of_sort = |tally: &Tally| (tally.solution.is_some(), tally.is_open) == sort;
            assert!(tallies.iter().any(is_of_sort));
        }
    }
}
