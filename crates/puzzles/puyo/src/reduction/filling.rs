//! A game on the reduction's board, read as numbers that go into buckets.

use super::Reduction;
use crate::Placement;
use tokeru_core::{Message, message};

/// How far some placements have filled the buckets.
pub(crate) struct Filling<'a> {
    pub(super) reduction: &'a Reduction,
    placements: &'a [Placement],
    /// The bucket of each number that has been begun as the proof requires.
    pub(super) buckets: Vec<usize>,
    /// The numbers whose pairs all lie in their places.
    pub(super) finished: usize,
    /// The first of the numbers' pairs that is out of place. No chain reaches the goal after it.
    stray: Option<usize>,
}

impl Reduction {
    /// s, the number of buckets.
    pub(crate) fn bucket_count(&self) -> usize {
        self.gadgets.buckets
    }

    /// The pairs of the first `count` numbers.
    fn pairs_of(&self, count: usize) -> usize {
        self.numbers[..count].iter().map(|a| 2 * a + 1).sum()
    }

    /// The placements that put the first numbers into these buckets.
    fn plan(&self, buckets: &[usize]) -> Vec<Placement> {
        let mut plan = self.gadgets.placements(&self.numbers, buckets);
        plan.truncate(self.pairs_of(buckets.len()));
        plan
    }

    pub(crate) fn filling<'a>(&'a self, placements: &'a [Placement]) -> Filling<'a> {
        let count = self.numbers.len();
        let mut buckets = self.buckets_of(placements);
        let plan = self.plan(&buckets);
        let made = placements.len().min(self.pairs_of(count));
        let stray = (0..made).find(|&index| plan.get(index) != Some(&placements[index]));
        let in_place = stray.unwrap_or(made);
        let begun = (0..count).filter(|&before| self.pairs_of(before) < in_place);
        buckets.truncate(begun.count());
        let finished = (1..=count).filter(|&first| self.pairs_of(first) <= in_place);
        Filling {
            reduction: self,
            placements,
            buckets,
            finished: finished.count(),
            stray,
        }
    }
}

impl Filling<'_> {
    /// The finished numbers of each bucket, from the bottom.
    pub(super) fn held(&self) -> Vec<Vec<usize>> {
        self.reduction.values(&self.buckets[..self.finished])
    }

    fn require_no_stray(&self) -> Result<(), Message> {
        match self.stray {
            Some(index) => Err(message!("pair-astray", pair = index + 1)),
            None => Ok(()),
        }
    }

    /// All the placements, once the number in hand is in a bucket.
    pub(crate) fn pour(&self, bucket: usize) -> Result<Vec<Placement>, Message> {
        self.require_no_stray()?;
        if self.finished == self.reduction.numbers.len() {
            return Err(message!("numbers-all-in"));
        }
        let mut buckets = self.buckets.clone();
        match buckets.get(self.finished) {
            None => buckets.push(bucket),
            Some(&begun) if begun == bucket => {}
            Some(begun) => return Err(message!("number-begun", bucket = begun + 1)),
        }
        Ok(self.reduction.plan(&buckets))
    }

    /// All the placements, with the keys and the last pair.
    pub(crate) fn fire(&self) -> Result<Vec<Placement>, Message> {
        self.require_no_stray()?;
        if self.finished < self.reduction.numbers.len() {
            return Err(message!("numbers-left"));
        }
        Ok(self.reduction.placements(&self.buckets)?)
    }

    /// What to do next, or why the goal is out of reach.
    pub(crate) fn advice(&self) -> Option<Message> {
        let target = self.reduction.target();
        let sums = Vec::from_iter(self.held().iter().map(|held| held.iter().sum::<usize>()));
        if let Err(stray) = self.require_no_stray() {
            Some(stray)
        } else if let Some(index) = sums.iter().position(|&sum| sum > target) {
            let sum = sums[index];
            Some(message!("bucket-overfull", bucket = index + 1, sum, target))
        } else if let Some(&number) = self.reduction.numbers.get(self.finished) {
            Some(message!("number-in-hand", number))
        } else {
            let is_unfired = self.placements.len() < self.reduction.puzzle.pairs.len();
            is_unfired.then(|| message!("numbers-all-in"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn poured(reduction: &Reduction, buckets: &[usize]) -> Vec<Placement> {
        let mut placements = Vec::new();
        for &bucket in buckets {
            placements = reduction.filling(&placements).pour(bucket).unwrap();
        }
        placements
    }

    #[test]
    fn pouring_reaches_the_goal_exactly_for_a_partition() {
        let reduction = Reduction::new(&[2, 3, 2, 2, 3, 2]).unwrap();
        for choice in 0..64 {
            let buckets = Vec::from_iter((0..6).map(|place| choice >> place & 1));
            let placements = poured(&reduction, &buckets);
            let filling = reduction.filling(&placements);
            let is_partition = filling.held()[0].iter().sum::<usize>() == 7;
            let links = reduction.replay(&filling.fire().unwrap());
            assert_eq!(links == reduction.links(), is_partition, "{buckets:?}");
            let is_ready = filling.advice() == Some(message!("numbers-all-in"));
            assert_eq!(is_ready, is_partition, "{buckets:?}");
        }
    }

    #[test]
    fn a_number_begun_by_hand_stays_in_its_bucket() {
        let reduction = Reduction::new(&[2, 3, 2, 2, 3, 2]).unwrap();
        let whole = poured(&reduction, &[0, 1]);
        let filling = reduction.filling(&whole[..7]);
        assert_eq!(filling.held(), [vec![2], vec![]]);
        assert_eq!(filling.pour(1), Ok(whole.clone()));
        assert!(filling.pour(0).is_err() && filling.fire().is_err());
    }

    #[test]
    fn any_pair_out_of_place_is_named() {
        let reduction = Reduction::new(&[2, 3, 2, 2, 3, 2]).unwrap();
        let whole = poured(&reduction, &[0, 0, 0, 1, 1, 1]);
        for index in 0..whole.len() {
            let mut placements = whole.clone();
            placements[index].column = 1;
            assert_eq!(reduction.filling(&placements).stray, Some(index));
        }
    }
}
