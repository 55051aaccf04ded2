//! Counting, in units that are the same on every machine.
//!
//! A unit of an empty board fixes the queens of two rows and two columns beside the middle. Those
//! lines map onto each other under all eight symmetries, so one unit stands for each of its images;
//! and queens near the middle attack the most.

mod kernel;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod vector;
mod walk;

use crate::puzzle::{attack, images};
use crate::{Queens, Square, solve};
use std::ops::ControlFlow;

use tokeru_core::{BigUint, Budget, Cancel, Limit, Meter, Parts, Tally};

/// The widest board that fits the kernel's masks.
const WIDEST: usize = 32;
/// A board with placed queens is split until it has this many units, or has only `FEW_ROWS` open
/// rows.
const ENOUGH_UNITS: usize = 2000;
const FEW_ROWS: usize = 10;
/// A unit can take less time than passing it to a thread, so each thread gets about this many
/// shares of many units.
const SHARES_A_THREAD: usize = 64;

/// A count split into independent parts, for threads or machines. Their counts add up to the
/// puzzle's.
#[derive(Clone, Debug)]
pub struct CountUnits {
    puzzle: Queens,
    /// Each unit's queens, the placed ones included, and the number of units that it stands for.
    units: Vec<(Vec<Square>, u8)>,
}

/// Every way to give a row or a column its queen in each of the boards.
fn fill(boards: Vec<Vec<Square>>, n: usize, line: impl Fn(usize) -> Square) -> Vec<Vec<Square>> {
    let ways = |queens: Vec<Square>| {
        if (0..n).any(|at| queens.contains(&line(at))) {
            return vec![queens];
        }
        let safe = (0..n)
            .map(&line)
            .filter(|&square| queens.iter().all(|&queen| !attack(queen, square)));
        safe.map(|square| [queens.as_slice(), &[square]].concat())
            .collect()
    };
    boards.into_iter().flat_map(ways).collect()
}

fn symmetric_units(n: usize) -> Vec<(Vec<Square>, u8)> {
    let mut boards = vec![Vec::new()];
    for line in [(n - 2) / 2, n - 1 - (n - 2) / 2] {
        boards = fill(fill(boards, n, |column| (line, column)), n, |row| {
            (row, line)
        });
    }
    let weighed = |queens: Vec<Square>| {
        let images = images(&queens, n);
        let same = images.iter().filter(|image| **image == images[0]).count() as u8;
        images
            .iter()
            .all(|image| *image >= images[0])
            .then_some((queens, 8 / same))
    };
    boards.into_iter().filter_map(weighed).collect()
}

fn plain_units(puzzle: &Queens) -> Vec<(Vec<Square>, u8)> {
    let n = puzzle.n;
    if n > WIDEST {
        return vec![(puzzle.placed.clone(), 1)];
    }
    let mut boards = vec![puzzle.placed.clone()];
    for row in 0..n {
        if boards.len() < ENOUGH_UNITS
            && boards
                .first()
                .is_some_and(|queens| n - queens.len() > FEW_ROWS)
        {
            boards = fill(boards, n, |column| (row, column));
        }
    }
    boards.into_iter().map(|queens| (queens, 1)).collect()
}

impl CountUnits {
    /// The number of units.
    pub fn len(&self) -> usize {
        self.units.len()
    }

    /// Whether there are none, so that the count is 0.
    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    /// Counts one unit, on one thread.
    ///
    /// # Panics
    ///
    /// If there is no such unit.
    pub fn count(&self, index: usize, budget: &Budget) -> Tally {
        let mut meter = Meter::start(budget);
        let mut found = 0;
        let ended = self.add(index, &mut meter, &mut found);
        Tally::new(found.into(), meter.nodes(), ended.err())
    }

    fn add(&self, index: usize, meter: &mut Meter, found: &mut u128) -> Result<(), Limit> {
        let (queens, weight) = &self.units[index];
        meter.poll()?;
        match walk::passes().next().filter(|_| self.puzzle.n <= WIDEST) {
            Some(pass) => {
                *found += u128::from(*weight)
                    * u128::from(walk::completions(self.puzzle.n, queens, pass, meter)?)
            }
            None => solve::cells::list(&self.puzzle, meter, &mut |_| {
                *found += 1;
                ControlFlow::Continue(())
            })?,
        }
        Ok(())
    }
}

impl Parts for CountUnits {
    fn len(&self) -> usize {
        CountUnits::len(self)
    }

    fn count(&self, index: usize, budget: &Budget) -> Tally {
        CountUnits::count(self, index, budget)
    }
}

impl Queens {
    /// Whether its count takes long enough to be shared out.
    pub(crate) fn is_worth_splitting(&self) -> bool {
        self.open_rows() > FEW_ROWS
    }

    /// Splits the count into units.
    pub fn count_units(&self) -> CountUnits {
        let units = if self.placed.is_empty() && (2..=WIDEST).contains(&self.n) {
            symmetric_units(self.n)
        } else if self.clash().is_some() {
            Vec::new()
        } else {
            plain_units(self)
        };
        CountUnits {
            puzzle: self.clone(),
            units,
        }
    }

    /// Counts the solutions, on as many threads as the budget has.
    pub fn count(&self, budget: &Budget) -> Tally {
        let meter = Meter::start(budget);
        if let Err(limit) = meter.poll() {
            return Tally::new(BigUint::ZERO, 0, Some(limit));
        }
        let units = self.count_units();
        let threads = if self.is_worth_splitting() {
            meter.threads().min(units.len())
        } else {
            1
        };
        // A node limit means one thread, and then one meter pays for all units.
        let shares = if threads > 1 {
            threads.saturating_mul(SHARES_A_THREAD).min(units.len())
        } else {
            1
        };
        let count_share = |share: usize| {
            let mut meter = meter.fork(&Cancel::new());
            let mut found = 0;
            let mut indices = (share..units.len()).step_by(shares);
            let ended = indices.try_for_each(|index| units.add(index, &mut meter, &mut found));
            Tally::new(found.into(), meter.nodes(), ended.err())
        };
        let mut total = Tally::new(BigUint::ZERO, 0, None);
        tokeru_jobs::in_order(threads, 0..shares, count_share, |share| {
            total.count += share.count;
            total.nodes += share.nodes;
            total.limit = total.limit.or(share.limit);
            ControlFlow::Continue(())
        });
        total
    }
}
