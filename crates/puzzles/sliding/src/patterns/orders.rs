//! The orders of a pattern's tiles, read row by row, numbered by their Lehmer codes.
//!
//! A move sideways keeps the order. A move up or down takes one tile past fewer tiles than a row is
//! long, which changes only that stretch of the code.

pub(super) fn factorial(count: usize) -> usize {
    (1..=count).product()
}

/// The number of the first digits of an order of `0..count`.
pub(super) fn rank(order: &[usize], count: usize) -> usize {
    let digit = |place: usize| {
        order[place]
            - order[..place]
                .iter()
                .filter(|&&earlier| earlier < order[place])
                .count()
    };
    (0..order.len()).fold(0, |rank, place| rank * (count - place) + digit(place))
}

fn unrank(rank: usize, length: usize, count: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..count).collect();
    let digit = |place: usize| {
        rank / (factorial(count - place - 1) / factorial(count - length)) % (count - place)
    };
    (0..length).map(|place| left.remove(digit(place))).collect()
}

/// What taking a tile from one place in the order to another does to the order's number.
pub(super) struct Shift {
    /// The numbers that share the stretch and all before it.
    block: u32,
    changes: Vec<i32>,
}

impl Shift {
    pub(super) fn new(tiles: usize, from: usize, to: usize) -> Self {
        let count = tiles - from.min(to);
        let length = from.abs_diff(to) + 1;
        let block = factorial(count - length);
        let change = |digits: usize| {
            let mut stretch = unrank(digits, length, count);
            if from < to {
                stretch.rotate_left(1)
            } else {
                stretch.rotate_right(1)
            }
            (rank(&stretch, count) as i32 - digits as i32) * block as i32
        };
        Self {
            block: block as u32,
            changes: (0..factorial(count) / block).map(change).collect(),
        }
    }

    #[inline]
    pub(super) fn apply(&self, order: u32) -> u32 {
        order.wrapping_add_signed(
            self.changes[(order / self.block % self.changes.len() as u32) as usize],
        )
    }
}
