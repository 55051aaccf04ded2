//! The board and the pairs of the reduction. `docs/puyo-complexity.md` has the proof, in the same
//! names.
//!
//! ```text
//!   shaft relay wall | reader bucket tray relay wall | reader bucket tray relay wall | …
//! ```

use crate::puzzle::{Columns, NUISANCE};
use crate::{Board, Goal, Placement, Puyo};
use std::iter::repeat_n;

pub(super) const INITIATOR: [char; 2] = ['R', 'B'];
pub(super) const FILLERS: [[char; 2]; 2] = [['G', 'B'], ['Y', 'R']];
pub(super) const TERMINATOR: [char; 2] = ['Y', 'G'];
pub(super) const KEY: [char; 2] = ['R', 'G'];
const LAST: [char; 2] = ['Y', 'B'];

/// The nuisance under a bucket.
pub(super) const PEDESTAL: usize = 3;

/// The sizes of a board. An instance of 3-PARTITION has three numbers in each part; the searches in
/// the tests use fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gadgets {
    pub buckets: usize,
    pub target: usize,
    pub numbers_each: usize,
}

/// The column of a bucket, both from 0.
pub(super) fn bucket_column(bucket: usize) -> usize {
    4 + 5 * bucket
}

/// What a column, from 0, is called.
pub(super) fn part(column: usize) -> &'static str {
    if column == 0 {
        "shaft"
    } else {
        ["tray", "relay", "wall", "reader", "bucket"][column % 5]
    }
}

fn nuisance(count: usize) -> Vec<char> {
    vec![NUISANCE; count]
}

/// Triples from the bottom up, each under one nuisance puyo.
fn triples(colours: impl IntoIterator<Item = char>) -> Vec<char> {
    colours
        .into_iter()
        .flat_map(|colour| [colour, colour, colour, NUISANCE])
        .collect()
}

impl Gadgets {
    /// The puyos in a full bucket.
    pub(super) fn capacity(self) -> usize {
        4 * self.target + 2
    }

    /// The number of triples, which is a quarter of all coloured puyos.
    pub(super) fn links(self) -> usize {
        3 + self.buckets * (self.capacity() + 2 * self.numbers_each + 1)
    }

    /// The row above the highest triple.
    pub(super) fn eaves(self) -> usize {
        PEDESTAL + 5 * self.capacity()
    }

    /// The height of readers, relays and walls: more above the eaves than the groups within reach
    /// can wear away.
    pub(super) fn height(self) -> usize {
        self.eaves() + 3 * (self.capacity() + 2 * self.numbers_each + 1) + 2
    }

    fn columns(self) -> Columns {
        let roofed = |parts: &[Vec<char>]| {
            let mut column = parts.concat();
            column.resize(self.height(), NUISANCE);
            column
        };
        let wall = roofed(&[vec!['B']]);
        // A bucket holds RGBY RGBY … RG from the bottom, and is read from the top.
        let word = ['G', 'R', 'Y', 'B']
            .into_iter()
            .cycle()
            .take(self.capacity());
        let reader = roofed(&[nuisance(PEDESTAL + self.capacity()), triples(word)]);
        let sides = 2 * self.numbers_each;
        let tray_word = ['G', 'B'].into_iter().cycle().take(sides);
        let relay = roofed(&[
            nuisance(1),
            triples(['B']),
            nuisance(sides - 1),
            triples(tray_word),
        ]);
        let start = [
            nuisance(1),
            roofed(&[nuisance(2), triples(['B', 'Y', 'B'])]),
            wall.clone(),
        ];
        let repeated = [
            reader,
            nuisance(PEDESTAL),
            nuisance(PEDESTAL + 1),
            relay,
            wall,
        ];
        start
            .into_iter()
            .chain(repeat_n(repeated, self.buckets).flatten())
            .collect()
    }

    pub(super) fn puzzle(self, numbers: &[usize]) -> Puyo {
        let item = |&number: &usize| {
            [INITIATOR]
                .into_iter()
                .chain(FILLERS.into_iter().cycle().take(2 * number - 1))
                .chain([TERMINATOR])
        };
        Puyo {
            board: Board::Unbounded { width: None },
            columns: self.columns(),
            pairs: numbers
                .iter()
                .flat_map(item)
                .chain(repeat_n(KEY, self.buckets))
                .chain([LAST])
                .collect(),
            goal: Some(Goal::chain_of_at_least(self.links() as u64)),
            progress: Vec::new(),
        }
    }

    /// The placements that put each number into the bucket given for it.
    pub(super) fn placements(self, numbers: &[usize], buckets: &[usize]) -> Vec<Placement> {
        let at = |bucket: usize, rotation: u8| Placement {
            column: bucket_column(bucket) + 1,
            rotation,
        };
        let item = |(&number, &bucket): (&usize, &usize)| {
            let fillers = repeat_n(0, 2 * number - 1);
            [1].into_iter()
                .chain(fillers)
                .chain([1])
                .map(move |rotation| at(bucket, rotation))
        };
        let keys = (0..self.buckets).map(|bucket| at(bucket, 0));
        numbers
            .iter()
            .zip(buckets)
            .flat_map(item)
            .chain(keys)
            .chain([Placement {
                column: 1,
                rotation: 0,
            }])
            .collect()
    }
}
