//! The search of the vector kernel, on any lanes.

use super::lanes::Lanes;
use super::planes::{Column, Planes};
use crate::Sudoku;
use crate::solve::words::{self, Words};
use tokeru_core::Meter;

/// The rounds between two looks at the frame.
const ROUNDS: usize = 3;
/// A puzzle that needs more nodes is left to the other kernel, which answers to the budget.
const MOST_NODES: u32 = 20_000;
const FREE: u32 = u32::MAX;

/// What the kernel has found out about a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solution: Option<Words>,
    pub nodes: u32,
    /// Whether the search has not ended with one solution or none.
    pub is_open: bool,
}

pub type Job<'a> = &'a [&'a Sudoku];

#[repr(align(64))]
struct Frame {
    columns: [Column; 33],
    /// The puzzle of each place.
    owners: [u32; 256],
}

impl Frame {
    #[inline(always)]
    fn word(&self, place: usize, word: usize) -> u32 {
        self.columns[word].as_flattened()[place]
    }

    #[inline(always)]
    fn get(&self, place: usize) -> Words {
        std::array::from_fn(|word| self.word(place, word))
    }

    #[inline(always)]
    fn put(&mut self, place: usize, owner: u32, words: &Words) {
        self.owners[place] = owner;
        for (column, &word) in self.columns.iter_mut().zip(words) {
            column.as_flattened_mut()[place] = word;
        }
    }
}

/// The places whose bits are set.
#[inline(always)]
fn places(set: [u32; 8]) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |pair| {
        let mut rest = u64::from(set[2 * pair]) | u64::from(set[2 * pair + 1]) << 32;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(bit % 32 * 8 + 2 * pair + bit / 32)
        })
    })
}

#[inline(always)]
pub fn run<L: Lanes>(job: Job, meter: &Meter) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); job.len()];
    let mut frame = Frame {
        columns: [[[0; 8]; 32]; 33],
        owners: [FREE; 256],
    };
    let mut planes = Planes::<L>::new();
    // The other branches of guesses, each after its puzzle.
    let mut waiting = Vec::<(u32, Words)>::new();
    let mut free = Vec::from_iter(0..256);
    let mut started = 0;
    loop {
        while let Some(&place) = free.last() {
            if let Some((owner, words)) = waiting.last() {
                frame.put(place, *owner, words);
                waiting.pop();
            } else if let Some(puzzle) = job.get(started) {
                frame.put(place, started as u32, &words::from_givens(&puzzle.cells));
                started += 1;
            } else {
                break;
            }
            free.pop();
        }
        if free.len() == 256 {
            return tallies;
        }
        if meter.poll().is_err() {
            let open = Tally {
                is_open: true,
                ..Tally::default()
            };
            return vec![open; job.len()];
        }
        planes.load(&frame.columns);
        for _ in 0..ROUNDS {
            planes.round();
        }
        planes.save(&mut frame.columns);
        for place in places(planes.dead.words()) {
            if std::mem::replace(&mut frame.owners[place], FREE) != FREE {
                free.push(place);
            }
        }
        // The last round of a resting grid began with all its singles, so one without an open cell
        // is a solution.
        for place in places(L::all(!0).without(planes.dead | planes.moving).words()) {
            let owner = frame.owners[place];
            let Some(tally) = tallies.get_mut(owner as usize) else {
                continue;
            };
            let [pairs, open] =
                [27, 30].map(|first| [0, 1, 2].map(|band| frame.word(place, first + band)));
            tally.nodes += 1;
            if open == [0; 3] || tally.is_open || tally.nodes > MOST_NODES {
                tally.is_open |=
                    open != [0; 3] || tally.solution.replace(frame.get(place)).is_some();
                frame.owners[place] = FREE;
                free.push(place);
                continue;
            }
            let mut other = frame.get(place);
            let guess = words::guess(|word| other[word], pairs, open);
            for digit in guess.digit + 1..9 {
                frame.columns[3 * digit + guess.band].as_flattened_mut()[place] &= !guess.cell;
            }
            other[3 * guess.digit + guess.band] &= !guess.cell;
            waiting.push((owner, other));
        }
    }
}
