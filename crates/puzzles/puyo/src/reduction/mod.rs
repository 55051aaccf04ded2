//! 3-PARTITION as a question about a chain, on Matsukane and Takenaga's plan with gadgets of our
//! own.

mod draw;
mod filling;
#[cfg(test)]
mod forcing;
mod gadgets;
mod labels;
mod partition;

use crate::unbounded::Unbounded;
use crate::{Placement, Puyo, Solution};
use gadgets::{FILLERS, Gadgets, INITIATOR, KEY, TERMINATOR, bucket_column};
use tokeru_core::{Budget, InputError, Limit, Meter, malformed, too_large};

/// The largest s, T and s·T. A replay costs about s·T² steps.
const MOST_PARTS: usize = 1000;
const MOST_TARGET: u128 = 1000;
const MOST_SUM: u128 = 20_000;

/// An instance of 3-PARTITION, with the Puyo puzzle that has a solution exactly if it has one.
///
/// A partition is written as the part of each number, counted from 0.
///
/// ```
/// # use tokeru_core::Budget;
/// # use tokeru_puyo::Reduction;
/// let reduction = Reduction::new(&[4, 5, 6, 4, 5, 6])?;
/// let partition = reduction.find_partition(&Budget::unlimited())?.expect("there is one");
/// let placements = reduction.placements(&partition)?;
/// assert_eq!(reduction.replay(&placements), reduction.links());
/// assert_eq!(reduction.partition_of(&placements), Some(partition));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    numbers: Vec<usize>,
    gadgets: Gadgets,
    puzzle: Puyo,
}

fn conditions(numbers: &[usize]) -> Result<Gadgets, InputError> {
    let parts = numbers.len() / 3;
    let sum: u128 = numbers.iter().map(|&number| number as u128).sum();
    if parts == 0 || !numbers.len().is_multiple_of(3) {
        return Err(malformed!("needs-triples", count = numbers.len()));
    }
    if let Some(index) = numbers.iter().position(|&number| number == 0) {
        return Err(malformed!("needs-positive", place = index + 1));
    }
    if !sum.is_multiple_of(parts as u128) {
        return Err(malformed!("needs-multiple", sum, parts));
    }
    let target = sum / parts as u128;
    for (&number, place) in numbers.iter().zip(1usize..) {
        if 4 * number as u128 <= target {
            return Err(malformed!("number-too-small", place, number, target));
        }
        if 2 * number as u128 >= target {
            return Err(malformed!("number-too-large", place, number, target));
        }
    }
    if parts > MOST_PARTS || target > MOST_TARGET || sum > MOST_SUM {
        return Err(too_large!(
            "instance-too-large",
            parts,
            target,
            most_parts = MOST_PARTS,
            most_target = MOST_TARGET,
            most_sum = MOST_SUM
        ));
    }
    Ok(Gadgets {
        buckets: parts,
        target: target as usize,
        numbers_each: 3,
    })
}

impl Reduction {
    /// Checks the conditions of 3-PARTITION: 3s numbers with a sum of s·T, each between T/4 and
    /// T/2.
    pub fn new(numbers: &[usize]) -> Result<Self, InputError> {
        let gadgets = conditions(numbers)?;
        Ok(Self {
            numbers: numbers.to_vec(),
            gadgets,
            puzzle: gadgets.puzzle(numbers),
        })
    }

    /// The reduction whose board, pairs and goal are exactly this puzzle's, if there is one.
    pub fn of(puzzle: &Puyo) -> Option<Self> {
        let items = &puzzle.pairs[..puzzle.pairs.iter().position(|&pair| pair == KEY)?];
        let number = |item: &[[char; 2]]| item.iter().filter(|&&pair| pair == FILLERS[0]).count();
        let numbers: Vec<usize> = items
            .split_inclusive(|&pair| pair == TERMINATOR)
            .map(number)
            .collect();
        let found = (puzzle.columns.len() == 3 + numbers.len() / 3 * 5)
            .then(|| Self::new(&numbers).ok())??;
        let own = &found.puzzle;
        (own.board == puzzle.board
            && own.columns == puzzle.columns
            && own.pairs == puzzle.pairs
            && own.goal == puzzle.goal)
            .then_some(found)
    }

    /// The numbers.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    /// T, the sum of each part.
    pub fn target(&self) -> usize {
        self.gadgets.target
    }

    /// k, the links that the puzzle asks for.
    pub fn links(&self) -> usize {
        self.gadgets.links()
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puyo {
        &self.puzzle
    }

    /// A 3-partition, or `None` if it is proved that there is none.
    pub fn find_partition(&self, budget: &Budget) -> Result<Option<Vec<usize>>, Limit> {
        self.search(&mut Meter::start(budget))
    }

    fn search(&self, meter: &mut Meter) -> Result<Option<Vec<usize>>, Limit> {
        let parts = partition::find(&self.numbers, self.target(), meter)?;
        Ok(parts.map(|parts| {
            self.partition_by_values(&parts)
                .expect("the parts hold these numbers")
        }))
    }

    /// The solution that a 3-partition gives.
    pub(crate) fn solve(&self, meter: &mut Meter) -> Result<Option<Solution>, Limit> {
        Ok(self.search(meter)?.map(|partition| {
            let placements = self.gadgets.placements(&self.numbers, &partition);
            assert_eq!(
                self.replay(&placements),
                self.links(),
                "a bug in Tokeru: {partition:?} of {:?}",
                self.numbers
            );
            Solution(placements)
        }))
    }

    /// The partition whose parts hold these values. Equal numbers go to the parts in order.
    pub fn partition_by_values(
        &self,
        parts: &[impl AsRef<[usize]>],
    ) -> Result<Vec<usize>, InputError> {
        let mut partition = vec![None; self.numbers.len()];
        for (part, values) in parts.iter().enumerate() {
            for &value in values.as_ref() {
                let is_free = |&i: &usize| partition[i].is_none() && self.numbers[i] == value;
                let index = (0..self.numbers.len())
                    .find(is_free)
                    .ok_or_else(|| malformed!("spare-number", part = part + 1, value))?;
                partition[index] = Some(part);
            }
        }
        let placed = |(part, &number): (&Option<usize>, &usize)| {
            part.ok_or_else(|| malformed!("number-in-no-part", number))
        };
        partition.iter().zip(&self.numbers).map(placed).collect()
    }

    /// The values in each part of a partition.
    pub(crate) fn values(&self, partition: &[usize]) -> Vec<Vec<usize>> {
        let held = |bucket: usize| {
            self.numbers
                .iter()
                .zip(partition)
                .filter(|(_, part)| **part == bucket)
                .map(|(&number, _)| number)
                .collect()
        };
        (0..self.gadgets.buckets).map(held).collect()
    }

    /// The placements that fill the buckets by a partition. If its sums are not all T, they fall
    /// short of k links.
    pub fn placements(&self, partition: &[usize]) -> Result<Vec<Placement>, InputError> {
        let numbers = self.numbers.len();
        let parts = self.gadgets.buckets;
        if partition.len() != numbers || partition.iter().any(|&part| part >= parts) {
            return Err(malformed!("not-a-partition", numbers, parts));
        }
        Ok(self.gadgets.placements(&self.numbers, partition))
    }

    /// The links that the last of the placements fires in the simulator of the unbounded board; 0
    /// if one is illegal.
    pub fn replay(&self, placements: &[Placement]) -> usize {
        let mut board = Unbounded::new(&self.puzzle.columns);
        let mut links = 0;
        for (index, placement) in placements.iter().enumerate() {
            let halves = placement
                .halves()
                .filter(|halves| halves[0].0.max(halves[1].0) < crate::MAX_COLUMN);
            let Some((halves, pair)) = halves.zip(self.puzzle.pairs.get(index)) else {
                return 0;
            };
            for (x, half) in halves {
                board.drop_puyo(x, pair[half]);
            }
            links = board.fire().len();
        }
        links
    }

    /// The bucket of each initiator, as far as they are in buckets.
    fn buckets_of(&self, placements: &[Placement]) -> Vec<usize> {
        let initiators = self
            .puzzle
            .pairs
            .iter()
            .zip(placements)
            .filter(|(pair, _)| **pair == INITIATOR);
        initiators
            .map_while(|(_, placement)| {
                (0..self.gadgets.buckets)
                    .find(|&bucket| bucket_column(bucket) + 1 == placement.column)
            })
            .collect()
    }

    /// The 3-partition that placements spell; `None` unless they reach k links.
    pub fn partition_of(&self, placements: &[Placement]) -> Option<Vec<usize>> {
        (self.replay(placements) == self.links()).then(|| self.buckets_of(placements))
    }
}

/// `4 + 5 + 6`.
pub(crate) fn sum_text(values: &[usize]) -> String {
    values
        .iter()
        .map(usize::to_string)
        .collect::<Vec<_>>()
        .join(" + ")
}
