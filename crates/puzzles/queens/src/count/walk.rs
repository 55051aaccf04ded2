//! Counts the completions of one board of up to 32 columns, in batches that move down the rows. A
//! node is a queen placed.

use super::kernel::{Ahead, BATCH, Level, Pass, portable};
use crate::Square;
use crate::puzzle::images;
use tokeru_core::{Limit, Meter};

/// The nodes between two looks at the budget.
const STRETCH: u64 = 1 << 18;

/// The passes that this machine can run, the fastest first. The last is portable.
pub fn passes() -> impl Iterator<Item = Pass> {
    let vector: Option<Pass> = cfg_select! {
        target_arch = "x86_64" => super::vector::pass(),
        target_feature = "simd128" => Some(super::simd128::pass),
        _ => None,
    };
    vector.into_iter().chain([portable as Pass])
}

struct Walk<'a> {
    pass: Pass,
    meter: &'a mut Meter,
    /// The rows without a queen, and then a twin of the last.
    rows: Vec<Ahead>,
    /// One for each of those rows.
    levels: Vec<Level>,
    unpaid: u64,
    found: u64,
}

impl Walk<'_> {
    /// Takes steps at a level until it has fewer than `least` boards. The levels below never hold
    /// two batches.
    fn drain(&mut self, depth: usize, least: usize) -> Result<(), Limit> {
        let [from, to, ..] = &mut self.levels[depth..] else {
            // One column is left, and each board here has it open.
            self.found += std::mem::take(&mut self.levels[depth].len) as u64;
            return Ok(());
        };
        while from.len >= least && to.len < BATCH {
            let start = from.len.saturating_sub(BATCH);
            self.unpaid += (from.len - start) as u64;
            (self.pass)(
                from,
                start,
                to,
                [self.rows[depth + 1], self.rows[depth + 2]],
            );
        }
        if self.unpaid >= STRETCH {
            self.meter.spend(std::mem::take(&mut self.unpaid))?;
        }
        Ok(())
    }

    /// Always works on the deepest level with a full batch, or else on the highest with any board.
    fn run(&mut self) -> Result<(), Limit> {
        for top in 0..self.levels.len() {
            let mut depth = top;
            while depth > top || self.levels[top].len > 0 {
                self.drain(depth, if depth == top { 1 } else { BATCH })?;
                if self
                    .levels
                    .get(depth + 1)
                    .is_some_and(|below| below.len >= BATCH)
                {
                    depth += 1;
                } else if depth > top {
                    depth -= 1;
                }
            }
        }
        self.meter.spend(self.unpaid)
    }
}

/// The rows without a queen, from the top.
fn open_rows(n: usize, queens: &[Square]) -> Vec<Ahead> {
    let mut rows = Vec::with_capacity(n);
    let mut above = 0;
    for row in (0..n).filter(|&row| queens.iter().all(|queen| queen.0 != row)) {
        let attacked = |&(other, column): &Square| {
            let bit = 1u64 << column;
            let distance = row.abs_diff(other);
            bit | bit << distance | bit >> distance
        };
        let allowed = queens
            .iter()
            .map(attacked)
            .fold((1 << n) - 1, |open, attacked| open & !attacked);
        rows.push(Ahead {
            gap: (row - above) as u32,
            allowed: allowed as u32,
        });
        above = row;
    }
    rows
}

/// A guess at the size of the tree, which is smaller if the tight rows come first.
fn breadth(rows: &[Ahead]) -> u64 {
    rows.iter()
        .take(rows.len() * 3 / 5)
        .fold(1, |product, row| {
            product.saturating_mul(row.allowed.count_ones().into())
        })
}

/// `queens` must not attack each other. The board is first turned to the side from which it is the
/// easiest.
pub fn completions(
    n: usize,
    queens: &[Square],
    pass: Pass,
    meter: &mut Meter,
) -> Result<u64, Limit> {
    let sides = images(queens, n).map(|image| open_rows(n, &image));
    let mut rows = sides
        .into_iter()
        .min_by_key(|rows| breadth(rows))
        .unwrap_or_default();
    let Some(&last) = rows.last() else {
        return meter.poll().map(|()| 1);
    };
    meter.hold(rows.len() * size_of::<Level>())?;
    let mut levels = vec![Level::EMPTY; rows.len()];
    levels[0].masks[3][0] = rows[0].allowed;
    levels[0].len = usize::from(rows[0].allowed != 0);
    rows.push(Ahead { gap: 0, ..last });
    let mut walk = Walk {
        pass,
        meter,
        rows,
        levels,
        unpaid: 0,
        found: 0,
    };
    walk.run().map(|()| walk.found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Budget;

    #[test]
    fn every_kernel_counts_the_same_in_the_same_nodes() {
        let wide = Vec::from_iter(
            (0..32)
                .map(|row| (row, if row < 16 { 2 * row + 1 } else { 0 }))
                .take(16)
                .chain([(16, 2), (17, 0)]),
        );
        for (n, queens) in [(11, vec![]), (13, vec![(6, 2), (12, 0)]), (32, wide)] {
            let count = |pass| {
                let mut meter = Meter::start(&Budget::unlimited());
                (
                    completions(n, &queens, pass, &mut meter).unwrap(),
                    meter.nodes(),
                )
            };
            let results = Vec::from_iter(passes().map(count));
            assert!(
                results[0].0 > 0 && results.iter().all(|result| *result == results[0]),
                "{n}: {results:?}"
            );
        }
    }
}
