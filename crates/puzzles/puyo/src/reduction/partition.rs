//! A complete search for a 3-partition.

use rustc_hash::FxHashSet;
use tokeru_core::{Limit, Meter};

struct Search<'a> {
    target: usize,
    /// How many numbers of each value are still without a part.
    left: Vec<u16>,
    failed: FxHashSet<Vec<u16>>,
    parts: Vec<[usize; 3]>,
    meter: &'a mut Meter,
}

impl Search<'_> {
    /// The pairs of numbers that are left and complete a part with `first`.
    fn partners(&self, first: usize) -> impl Iterator<Item = [usize; 3]> {
        let rest = self.target - first;
        let parts =
            (self.target / 4 + 1..=rest / 2).map(move |second| [first, second, rest - second]);
        parts.filter(|part| {
            part.iter().all(|&value| {
                usize::from(self.left[value]) >= part.iter().filter(|&&used| used == value).count()
            })
        })
    }

    /// Every number needs a part, so it is enough to branch on the one with the fewest.
    fn run(&mut self) -> Result<bool, Limit> {
        self.meter.node()?;
        let values = (0..self.left.len()).filter(|&value| self.left[value] > 0);
        let Some(first) = values.min_by_key(|&value| self.partners(value).count()) else {
            return Ok(true);
        };
        if self.failed.contains(&self.left) {
            return Ok(false);
        }
        for part in self.partners(first).collect::<Vec<_>>() {
            for value in part {
                self.left[value] -= 1;
            }
            self.parts.push(part);
            if self.run()? {
                return Ok(true);
            }
            self.parts.pop();
            for value in part {
                self.left[value] += 1;
            }
        }
        if self
            .meter
            .hold(self.failed.len() * (80 + 2 * self.left.len()))
            .is_err()
        {
            self.failed.clear();
        }
        self.failed.insert(self.left.clone());
        Ok(false)
    }
}

/// The parts, by value, of numbers that meet the conditions of 3-PARTITION; `None` if there are
/// none.
pub(super) fn find(
    numbers: &[usize],
    target: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<[usize; 3]>>, Limit> {
    meter.poll()?;
    let mut search = Search {
        target,
        left: vec![0; target],
        failed: FxHashSet::default(),
        parts: Vec::new(),
        meter,
    };
    for &number in numbers {
        search.left[number] += 1;
    }
    Ok(search.run()?.then_some(search.parts))
}
