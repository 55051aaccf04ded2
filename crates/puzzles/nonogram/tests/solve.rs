//! The engines through the public interface.

use std::ops::ControlFlow;
use std::time::Duration;
use tokeru_constraint::Method;
use tokeru_core::{Budget, Cancel, Goal, Limit, Rng, Verdict};
use tokeru_nonogram::{Engine, Nonogram, Run};

const OWN: [Engine; 3] = [Engine::Default, Engine::Probing, Engine::Learning];

fn plain(rows: &[Vec<u16>], columns: &[Vec<u16>]) -> Nonogram {
    let clue = |lengths: &Vec<u16>| {
        lengths
            .iter()
            .map(|&length| Run { length, colour: 1 })
            .collect()
    };
    Nonogram::new(
        rows.iter().map(clue).collect(),
        columns.iter().map(clue).collect(),
    )
    .unwrap()
}

/// Its solutions are the permutations.
fn rooks(side: usize) -> Nonogram {
    plain(&vec![vec![1]; side], &vec![vec![1]; side])
}

/// Wolter's n-Dom, which has one solution and defeats search without learning.
fn dominoes(count: usize) -> Nonogram {
    let middle = (1..count).flat_map(|_| [vec![3, 1], vec![1]]);
    let rows = Vec::from_iter(
        [vec![3], vec![1]]
            .into_iter()
            .chain(middle)
            .chain([vec![1]]),
    );
    plain(
        &rows,
        &Vec::from_iter(
            rows.iter()
                .rev()
                .map(|clue| clue.iter().rev().copied().collect()),
        ),
    )
}

fn random(side: usize, colours: usize, density: f64, rng: &mut Rng) -> Nonogram {
    let mut cell = |_| {
        if rng.chance(density) {
            1 + rng.below(colours) as u8
        } else {
            0
        }
    };
    let rows = Vec::from_iter((0..side).map(|_| Vec::from_iter((0..side).map(&mut cell))));
    let columns =
        Vec::from_iter((0..side).map(|at| Vec::from_iter(rows.iter().map(|row| row[at]))));
    let clue = |line: &Vec<u8>| {
        let runs = line.chunk_by(|a, b| a == b).filter(|run| run[0] != 0);
        runs.map(|run| Run {
            length: run.len() as u16,
            colour: run[0],
        })
        .collect()
    };
    Nonogram::new(
        rows.iter().map(clue).collect(),
        columns.iter().map(clue).collect(),
    )
    .unwrap()
}

#[test]
fn counts_are_exact() {
    let budget = Budget::unlimited();
    assert_eq!(rooks(7).count(&budget).count, 5040u32.into());
    let mut visits = 0;
    let ended = rooks(7).for_each_solution(&budget, |_| {
        visits += 1;
        if visits < 100 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!((ended, visits), (Ok(()), 100));
}

#[test]
fn a_hard_puzzle_is_proved_unique_the_same_way_each_time() {
    let puzzle = dominoes(9);
    let budget = Budget::unlimited();
    let outcome = puzzle.solve(&budget);
    assert!(matches!(outcome.verdict, Verdict::Unique(_)) && !puzzle.is_line_solvable());
    assert_eq!(outcome, puzzle.solve(&budget));
    assert_eq!(puzzle.count(&budget).count, 1u8.into());
}

#[test]
fn the_general_methods_agree_with_the_default() {
    let budget = Budget::unlimited();
    for unit in 0..20 {
        let puzzle = random(
            2 + unit % 2,
            1 + unit % 4 / 2,
            0.4,
            &mut Rng::new(4, unit as u64),
        );
        let expected = puzzle.solve(&budget).verdict;
        for &(name, method) in Method::NAMED {
            let found = puzzle
                .solve_with(Engine::General(method), Goal::Uniqueness, &budget)
                .verdict;
            let is_alike = std::mem::discriminant(&found) == std::mem::discriminant(&expected);
            assert!(
                if method.is_complete() {
                    is_alike
                } else {
                    matches!(found, Verdict::Solved(_))
                },
                "{name}"
            );
        }
    }
}

#[test]
fn clues_that_do_not_add_up_need_no_search() {
    let mut rows = vec![vec![1]; 40];
    rows[0] = vec![2];
    for puzzle in [
        plain(&rows, &vec![vec![1]; 40]),
        plain(&[vec![1, 1]], &[vec![1], vec![1]]),
        plain(&[vec![900]], &[vec![900]]),
    ] {
        for engine in OWN
            .into_iter()
            .chain([Engine::General(Method::GenerateAndTest)])
        {
            let outcome =
                puzzle.solve_with(engine, Goal::Uniqueness, &Budget::unlimited().with_nodes(1));
            assert_eq!(outcome.verdict, Verdict::Unsolvable);
        }
    }
}

#[test]
fn each_limit_gives_unknown() {
    let puzzle = random(90, 1, 0.35, &mut Rng::new(5, 0));
    let cancel = Cancel::new();
    cancel.cancel();
    for (budget, limit) in [
        (Budget::unlimited().with_nodes(0), Limit::Nodes),
        (Budget::unlimited().with_nodes(50), Limit::Nodes),
        (
            Budget::unlimited().with_time(Duration::from_millis(20)),
            Limit::Time,
        ),
        (Budget::unlimited().with_memory(1000), Limit::Memory),
        (Budget::unlimited().with_cancel(cancel), Limit::Cancelled),
    ] {
        for engine in OWN {
            let outcome = puzzle.solve_with(engine, Goal::First, &budget);
            assert_eq!(
                (outcome.verdict, outcome.limit),
                (Verdict::Unknown, Some(limit)),
                "{engine:?}"
            );
        }
        assert_eq!(puzzle.count(&budget).limit, Some(limit));
    }
    assert_eq!(
        rooks(1).solve(&Budget::unlimited().with_nodes(0)).verdict,
        Verdict::Unknown
    );
}

#[test]
fn the_default_goes_on_without_room_to_learn() {
    let puzzle = dominoes(6);
    let budget = Budget::unlimited().with_memory(20_000);
    assert_eq!(
        puzzle
            .solve_with(Engine::Learning, Goal::First, &budget)
            .limit,
        Some(Limit::Memory)
    );
    assert!(matches!(puzzle.solve(&budget).verdict, Verdict::Unique(_)));
}

#[test]
fn large_boards_are_solved() {
    for (side, colours) in [(200, 1), (200, 5), (300, 1)] {
        let puzzle = random(side, colours, 0.85, &mut Rng::new(6, 0));
        assert!(
            puzzle
                .solve(&Budget::unlimited())
                .verdict
                .solution()
                .is_some()
        );
    }
}
