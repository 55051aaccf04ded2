//! Clearing an empty unbounded board of two colours by the last pair, in linear time.
//!
//! It can be done exactly if no colour has one, two or three puyos, and no colour with seven fills
//! the first three pairs. The pairs are split into batches of at most eight that meet the same
//! criterion, and each batch is cleared by itself in a zone of its own. A test solves every batch
//! in every order; `docs/puyo-complexity.md` has the proof.

use super::task::Task;
use crate::puzzle::NUISANCE;
use crate::{Board, Goal, Placement, Puyo, Solution, rules};
use rustc_hash::FxHashMap;
use tokeru_core::{Limit, Meter};

/// A batch is solved on the Tsu field, and an empty column keeps it from the next zone.
const ZONE: usize = 7;
/// The pairs of each kind in a plain batch. A pair's kind is its number of puyos of the second
/// colour.
const PLAIN: [usize; 3] = [2, 4, 2];

/// For each pair, whether each half has the second colour; `None` if the puzzle is not of this
/// kind.
pub(super) fn halves(puzzle: &Puyo, goal: &Goal) -> Option<Vec<[bool; 2]>> {
    let first = puzzle.pairs.first()?[0];
    let second = puzzle
        .pairs
        .iter()
        .flatten()
        .copied()
        .find(|&colour| colour != first)
        .unwrap_or(first);
    let is_this_kind = puzzle.board == Board::Unbounded { width: None }
        && puzzle.columns.iter().all(Vec::is_empty)
        && (goal.at_end
            && goal.measure.is_none()
            && goal.clear.contains(first)
            && goal.clear.contains(second))
        && puzzle
            .pairs
            .iter()
            .flatten()
            .all(|&colour| colour != NUISANCE && [first, second].contains(&colour));
    is_this_kind.then(|| {
        puzzle
            .pairs
            .iter()
            .map(|pair| pair.map(|colour| colour != first))
            .collect()
    })
}

fn kind(pair: [bool; 2]) -> usize {
    usize::from(pair[0]) + usize::from(pair[1])
}

fn counts(kinds: &[usize]) -> [usize; 3] {
    [0, 1, 2].map(|kind| kinds.iter().filter(|&&found| found == kind).count())
}

fn has_enough([first, mixed, second]: [usize; 3]) -> bool {
    [first, second]
        .iter()
        .all(|plain| !(1..4).contains(&(2 * plain + mixed)))
}

/// The criterion.
fn is_clearable(kinds: &[usize]) -> bool {
    let counts = counts(kinds);
    has_enough(counts)
        && [0, 2]
            .iter()
            .all(|&kind| 2 * counts[kind] + counts[1] != 7 || !kinds.starts_with(&[kind; 3]))
}

/// The pairs of each kind that are left for the odd batch, and the sizes of each kind's plain
/// batches.
fn split(mut counts: [usize; 3]) -> ([usize; 3], [Vec<usize>; 3]) {
    let mut sizes = [const { Vec::new() }; 3];
    for kind in [0, 2, 1] {
        loop {
            // Beside one mixed pair, five pairs of a colour leave two and not three, which would
            // make seven puyos.
            let size = if kind != 1 && counts[1] == 1 && counts[kind] == 5 {
                3
            } else {
                PLAIN[kind]
            };
            let mut fewer = counts;
            fewer[kind] = counts[kind].saturating_sub(size);
            if counts[kind] < size || !has_enough(fewer) {
                break;
            }
            counts = fewer;
            sizes[kind].push(size);
        }
    }
    (counts, sizes)
}

fn clear_batch(batch: &[[bool; 2]], meter: &mut Meter) -> Result<Vec<Placement>, Limit> {
    let pairs = batch
        .iter()
        .map(|pair| pair.map(|is_second| if is_second { 'G' } else { 'R' }))
        .collect();
    let goal = Goal {
        clear: "RG".to_owned(),
        at_end: true,
        ..Goal::default()
    };
    let puzzle = Puyo {
        board: Board::Tsu,
        columns: vec![Vec::new(); 6],
        pairs,
        goal: None,
        progress: Vec::new(),
    };
    let found = meter.alone(|meter| Task::new(&puzzle, &goal).first_solution(meter))?;
    Ok(found.expect("every batch can be cleared").0)
}

pub(super) fn solve(
    puzzle: &Puyo,
    goal: &Goal,
    pairs: &[[bool; 2]],
    meter: &mut Meter,
) -> Result<Option<Solution>, Limit> {
    meter.poll()?;
    let kinds: Vec<usize> = pairs.iter().copied().map(kind).collect();
    if !is_clearable(&kinds) {
        return Ok(None);
    }
    let (left, sizes) = split(counts(&kinds));
    let mut odd = Vec::new();
    let mut batches = Vec::new();
    for kind in 0..3 {
        let mut indices = (0..pairs.len()).filter(|&index| kinds[index] == kind);
        odd.extend(indices.by_ref().take(left[kind]));
        // The plain batches of one kind follow one another, so they can share a zone.
        batches.extend(
            sizes[kind]
                .iter()
                .map(|&size| (kind + 1, indices.by_ref().take(size).collect::<Vec<_>>())),
        );
    }
    odd.sort_unstable();
    let mut placements = vec![
        Placement {
            column: 1,
            rotation: 0
        };
        pairs.len()
    ];
    let mut known = FxHashMap::default();
    for (zone, batch) in batches
        .into_iter()
        .chain([(0, odd)])
        .filter(|(_, batch)| !batch.is_empty())
    {
        let word: Vec<[bool; 2]> = batch.iter().map(|&index| pairs[index]).collect();
        if !known.contains_key(&word) {
            known.insert(word.clone(), clear_batch(&word, meter)?);
        }
        for (&index, placement) in batch.iter().zip(&known[&word]) {
            placements[index] = Placement {
                column: placement.column + ZONE * zone,
                ..*placement
            };
        }
    }
    Ok(Some(rules::verified(puzzle, goal, placements)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;
    use tokeru_core::{Budget, Rng};

    fn puzzle(kinds: &[usize]) -> Puyo {
        let pairs: Vec<&str> = kinds
            .iter()
            .map(|&kind| ["RR", "RG", "GG", "GR"][kind])
            .collect();
        Puyo::new(
            Board::Unbounded { width: None },
            &[""; 0],
            &pairs,
            Some("clear at_end".parse().unwrap()),
        )
        .unwrap()
    }

    fn words(length: u32) -> impl Iterator<Item = Vec<usize>> {
        (0..3usize.pow(length)).map(move |code| {
            (0..length)
                .map(|place| code / 3usize.pow(place) % 3)
                .collect()
        })
    }

    /// The finite part of the proof. `solve` replays each solution by the naive rules of the
    /// unbounded board.
    #[test]
    fn every_batch_is_cleared_in_every_order() {
        let all = (0..1728).map(|code| [code % 12, code / 12 % 12, code / 144]);
        let mut batches: BTreeSet<_> = all
            .filter(|&counts| has_enough(counts))
            .map(|counts| split(counts).0)
            .collect();
        batches.extend([[2, 0, 0], [0, 4, 0], [0, 0, 2]]);
        assert!(batches.iter().all(|batch| batch.iter().sum::<usize>() <= 8));
        let orders: Vec<_> = (1..=8)
            .flat_map(words)
            .filter(|word| batches.contains(&counts(word)) && is_clearable(word))
            .collect();
        for word in &orders {
            assert!(
                puzzle(word)
                    .solve(&Budget::unlimited())
                    .unwrap()
                    .verdict
                    .solution()
                    .is_some(),
                "{word:?}"
            );
        }
        assert_eq!(orders.len(), 940);
    }

    #[test]
    fn the_criterion_agrees_with_exhaustive_search_on_six_columns() {
        for word in (1..=7).flat_map(words) {
            let narrow = Puyo {
                board: Board::Tsu,
                columns: vec![Vec::new(); 6],
                ..puzzle(&word)
            };
            let found = narrow
                .solve_with(tokeru_core::Goal::First, &Budget::unlimited())
                .unwrap();
            assert_eq!(
                found.verdict.solution().is_some(),
                is_clearable(&word),
                "{word:?}"
            );
        }
    }

    #[test]
    fn long_sequences_are_cleared() {
        for unit in 0..300 {
            let mut rng = Rng::new(6, unit);
            let most = if unit == 0 { 20_000 } else { 10 };
            let mut word: Vec<usize> = [0, 2, 1 + 2 * rng.below(2)]
                .iter()
                .flat_map(|&kind| vec![kind; rng.below(most)])
                .collect();
            if rng.chance(0.5) {
                rng.shuffle(&mut word);
            }
            let kinds: Vec<usize> = word
                .iter()
                .map(|&kind| if kind == 3 { 1 } else { kind })
                .collect();
            let is_solved = puzzle(&word)
                .solve(&Budget::unlimited())
                .unwrap()
                .verdict
                .solution()
                .is_some();
            assert_eq!(is_solved, is_clearable(&kinds) && !word.is_empty());
        }
    }
}
