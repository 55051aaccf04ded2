//! The reduction from 3-PARTITION.

use tokeru_core::{Budget, Rng, Verdict};
use tokeru_puyo::{Placement, Reduction};

/// Shuffled numbers that have a 3-partition.
fn planted(parts: usize, target: usize, rng: &mut Rng) -> Vec<usize> {
    let mut numbers = Vec::new();
    while numbers.len() < 3 * parts {
        let [a, b] = [rng.below(target / 2), rng.below(target / 2)];
        let part = [a, b, target - a - b];
        if part
            .iter()
            .all(|&number| target < 4 * number && 2 * number < target)
        {
            numbers.extend(part);
        }
    }
    rng.shuffle(&mut numbers);
    numbers
}

fn is_right(reduction: &Reduction, partition: &[usize]) -> bool {
    let mut sums = vec![0; partition.len() / 3];
    for (number, &part) in reduction.numbers().iter().zip(partition) {
        sums[part] += number;
    }
    sums.iter().all(|&sum| sum == reduction.target())
}

#[test]
fn a_partition_fires_exactly_k_links_and_is_read_back() {
    for unit in 0..200 {
        let mut rng = Rng::new(6, unit);
        let (parts, target) = if unit == 0 {
            (10, 100)
        } else {
            (1 + rng.below(10), 9 + rng.below(92))
        };
        let reduction = Reduction::new(&planted(parts, target, &mut rng)).unwrap();
        let partition = reduction
            .find_partition(&Budget::unlimited())
            .unwrap()
            .unwrap();
        let placements = reduction.placements(&partition).unwrap();
        assert!(is_right(&reduction, &partition));
        assert_eq!(reduction.partition_of(&placements), Some(partition));
        let puzzle = reduction.puzzle();
        let coloured =
            puzzle.rows().concat().matches(['R', 'G', 'B', 'Y']).count() + 2 * puzzle.pairs().len();
        assert_eq!(coloured, 4 * reduction.links());
        if parts * target < 100 {
            assert_eq!(puzzle.check(&placements), Ok(None));
            assert_eq!(Reduction::of(puzzle).as_ref(), Some(&reduction));
        }
    }
}

#[test]
fn every_wrong_partition_into_two_falls_short_and_the_search_for_a_right_one_is_complete() {
    let mut rng = Rng::new(7, 0);
    let mut answers = [0; 2];
    while answers.iter().any(|&count| count < 10) {
        let Ok(reduction) = Reduction::new(&[(); 6].map(|()| 5 + rng.below(5))) else {
            continue;
        };
        let mut is_solvable = false;
        for partition in (0..64).map(|code| [0, 1, 2, 3, 4, 5].map(|place| code >> place & 1)) {
            let links = reduction.replay(&reduction.placements(&partition).unwrap());
            assert_eq!(
                links >= reduction.links(),
                is_right(&reduction, &partition),
                "{partition:?}"
            );
            is_solvable |= is_right(&reduction, &partition);
        }
        assert_eq!(
            reduction
                .puzzle()
                .solve(&Budget::unlimited())
                .unwrap()
                .verdict
                != Verdict::Unsolvable,
            is_solvable
        );
        answers[usize::from(is_solvable)] += 1;
    }
}

#[test]
fn sampled_wrong_partitions_into_more_fall_short() {
    for parts in 3..=10 {
        let mut rng = Rng::new(8, parts as u64);
        let reduction = Reduction::new(&planted(parts, 25, &mut rng)).unwrap();
        let right = reduction
            .find_partition(&Budget::unlimited())
            .unwrap()
            .unwrap();
        // A few swaps make near misses, in which most buckets are full and the chain runs far.
        let sample = || {
            let mut partition = right.clone();
            for _ in 0..=rng.below(4) {
                partition.swap(rng.below(3 * parts), rng.below(3 * parts));
            }
            partition
        };
        for partition in std::iter::repeat_with(sample)
            .filter(|sample| !is_right(&reduction, sample))
            .take(100)
        {
            assert!(
                reduction.replay(&reduction.placements(&partition).unwrap()) < reduction.links()
            );
        }
    }
}

#[test]
fn any_one_pair_placed_otherwise_falls_short() {
    let reduction = Reduction::new(&[2, 2, 3, 3, 2, 2]).unwrap();
    let right = reduction.placements(&[0, 1, 0, 1, 0, 1]).unwrap();
    for index in 0..right.len() {
        for (column, rotation) in
            (1..=16).flat_map(|column| (0..4).map(move |rotation| (column, rotation)))
        {
            let mut placements = right.clone();
            placements[index] = Placement { column, rotation };
            assert_eq!(
                reduction.partition_of(&placements).is_some(),
                placements == right
            );
        }
    }
}

#[test]
fn a_broken_condition_is_named() {
    for (numbers, condition) in [
        (&[][..], "3s numbers"),
        (&[4, 5, 6, 4], "but there are 4"),
        (&[4, 0, 6], "positive"),
        (&[4, 5, 6, 4, 5, 7], "not a multiple of s = 2"),
        (&[3, 6, 6, 5, 5, 5], "number 1, 3, is not above T/4"),
        (&[5, 5, 6, 5, 8, 3], "number 5, 8, is not below T/2"),
        (&[usize::MAX; 3], "the limits are"),
    ] {
        let error = Reduction::new(numbers).unwrap_err();
        assert!(error.message().contains(condition), "{error}");
    }
}
