//! Searches over all placements on small boards of the same gadgets. They know the rules and that k
//! is a quarter of the coloured puyos, and nothing of the intended solution.

use super::gadgets::Gadgets;
use crate::puzzle::{Columns, NUISANCE, placements};
use crate::unbounded::Unbounded;
use crate::{Placement, Puyo};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// What has been dropped into each column, two bits a puyo under a leading 1.
type Dropped = [u32; 16];
const NOTHING: Dropped = [1; 16];
const COLOURS: [char; 4] = ['R', 'G', 'B', 'Y'];

fn dropped(mut state: Dropped, pair: [char; 2], placement: Placement) -> Dropped {
    for (x, half) in placement.halves().unwrap() {
        state[x] = state[x].checked_mul(4).unwrap()
            + COLOURS
                .iter()
                .position(|&colour| colour == pair[half])
                .unwrap() as u32;
    }
    state
}

fn puyos(word: u32) -> impl Iterator<Item = char> {
    (0..word.ilog2() / 2)
        .rev()
        .map(move |place| COLOURS[(word >> (2 * place) & 3) as usize])
}

/// The counting bound by columns. If there are as many triples as links, each group is one triple
/// and one more puyo, which is at most a column away; so the other puyos of each colour must match
/// the triples one to one.
struct Matching([[u32; 17]; 4], [[u32; 17]; 4]);

impl Matching {
    fn new(columns: &Columns, links: usize) -> Self {
        let mut triples = [[0; 17]; 4];
        let mut singles = [[0; 17]; 4];
        for (x, column) in columns.iter().enumerate() {
            for run in column
                .chunk_by(|a, b| a == b)
                .filter(|run| run[0] != NUISANCE)
            {
                let colour = COLOURS.iter().position(|&colour| colour == run[0]).unwrap();
                if run.len() == 3 {
                    triples[colour][x] += 1
                } else {
                    singles[colour][x] += run.len() as u32
                }
            }
        }
        assert_eq!(triples.iter().flatten().sum::<u32>() as usize, links);
        Self(triples, singles)
    }

    fn allows(&self, state: &Dropped) -> bool {
        (0..4).all(|colour| {
            let mut free = self.0[colour];
            state.iter().enumerate().all(|(x, &word)| {
                let mut left = self.1[colour][x]
                    + puyos(word).filter(|&puyo| puyo == COLOURS[colour]).count() as u32;
                for triples in &mut free[x.saturating_sub(1)..x + 2] {
                    let used = left.min(*triples);
                    left -= used;
                    *triples -= used;
                }
                left == 0
            })
        })
    }
}

/// The boards on which the last pair fires k links, and the number of boards tried.
fn search(
    puzzle: &Puyo,
    links: usize,
    is_open: impl Fn(usize) -> bool,
    matches: bool,
) -> (BTreeSet<Dropped>, usize) {
    let coloured = puzzle
        .columns
        .iter()
        .flatten()
        .filter(|&&puyo| puyo != NUISANCE)
        .count();
    assert_eq!(coloured + 2 * puzzle.pairs.len(), 4 * links);
    let matching = Matching::new(&puzzle.columns, links);
    let mut empty = Unbounded::new(&puzzle.columns);
    assert!(empty.fire().is_empty());
    let board = |state: &Dropped| {
        let mut board = empty.clone();
        for (x, &word) in state.iter().enumerate() {
            for puyo in puyos(word) {
                board.drop_puyo(x, puyo);
            }
        }
        board
    };
    let mut layer = FxHashSet::from_iter([NOTHING]);
    let mut tried = 0;
    for (index, &pair) in puzzle.pairs.iter().enumerate() {
        let width = puzzle.columns.len() + 3;
        let ways: Vec<_> = placements(pair, width)
            .filter(|way| way.halves().unwrap().iter().all(|half| is_open(half.0)))
            .collect();
        let children = layer
            .iter()
            .flat_map(|&state| ways.iter().map(move |&way| dropped(state, pair, way)));
        let children = children
            .filter(|state| !matches || matching.allows(state))
            .inspect(|_| tried += 1);
        layer = if index + 1 < puzzle.pairs.len() {
            // A pop before the last pair leaves too few puyos.
            children
                .collect::<FxHashSet<_>>()
                .into_iter()
                .filter(|state| board(state).pop().is_none())
                .collect()
        } else {
            children
                .filter(|state| board(state).fire().len() >= links)
                .collect()
        };
    }
    (layer.into_iter().collect(), tried)
}

/// Holds the search against the boards of the true partitions, and returns their number.
fn confirm(numbers: &[usize], buckets: usize, uses_roofs: bool, matches: bool) -> usize {
    let target = numbers.iter().sum::<usize>() / buckets;
    let gadgets = Gadgets {
        buckets,
        target,
        numbers_each: numbers.len() / buckets,
    };
    let puzzle = gadgets.puzzle(numbers);
    let is_open = |x: usize| {
        uses_roofs
            || puzzle
                .columns
                .get(x)
                .is_none_or(|column| column.len() < gadgets.height())
    };
    let (found, tried) = search(&puzzle, gadgets.links(), is_open, matches);
    let digits = |code: usize| {
        (0..numbers.len() as u32)
            .map(|place| code / buckets.pow(place) % buckets)
            .collect::<Vec<_>>()
    };
    let is_right = |parts: &Vec<usize>| {
        let held = |bucket: usize| {
            numbers
                .iter()
                .zip(parts)
                .filter(move |(_, part)| **part == bucket)
                .map(|(number, _)| number)
        };
        (0..buckets).all(|bucket| {
            held(bucket).sum::<usize>() == target && held(bucket).count() == gadgets.numbers_each
        })
    };
    let board = |parts: Vec<usize>| {
        puzzle
            .pairs
            .iter()
            .zip(gadgets.placements(numbers, &parts))
            .fold(NOTHING, |state, (&pair, way)| dropped(state, pair, way))
    };
    let intended: BTreeSet<_> = (0..buckets.pow(numbers.len() as u32))
        .map(digits)
        .filter(is_right)
        .map(board)
        .collect();
    println!(
        "{numbers:?} in {buckets}: {tried} boards tried, {} reach k",
        found.len()
    );
    assert_eq!(found, intended);
    found.len()
}

#[test]
fn no_puyo_may_go_on_a_roof_or_beyond_the_board() {
    assert_eq!(confirm(&[1], 1, true, true), 1);
}

#[test]
fn a_number_cannot_be_shared_between_buckets() {
    assert_eq!(confirm(&[1, 1], 2, false, true), 1);
}

#[test]
#[ignore = "takes minutes"]
fn larger_searches() {
    assert_eq!(confirm(&[2, 2], 2, false, true), 1);
    assert_eq!(confirm(&[1, 3], 2, false, true), 0);
    assert_eq!(confirm(&[2], 1, true, true), 1);
    assert_eq!(confirm(&[1], 1, true, false), 1);
}
