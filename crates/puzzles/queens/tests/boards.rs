//! The engines against brute force, on seeded boards.

use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::{BigUint, Budget, Goal, Level, Limit, Rng, Verdict};
use tokeru_queens::{Engine, Fault, Generator, Hint, Queens, Square};

fn brute(n: usize, placed: &[Square], columns: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let row = columns.len();
    if row == n {
        return found.push(columns.clone());
    }
    for column in (0..n).filter(|&column| {
        placed
            .iter()
            .all(|queen| queen.0 != row || queen.1 == column)
    }) {
        let earlier = columns
            .iter()
            .copied()
            .enumerate()
            .chain(placed.iter().copied().filter(|queen| queen.0 > row));
        if earlier
            .into_iter()
            .all(|(r, c)| c != column && r.abs_diff(row) != c.abs_diff(column))
        {
            columns.push(column);
            brute(n, placed, columns, found);
            columns.pop();
        }
    }
}

fn solutions(puzzle: &Queens) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    brute(puzzle.n(), puzzle.placed(), &mut Vec::new(), &mut found);
    found
}

#[test]
fn empty_boards_have_the_known_counts_in_any_split() {
    let known = [
        1u32, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596,
    ];
    for (n, count) in (1..).zip(known) {
        let puzzle = Queens::new(n).unwrap();
        let budget = Budget::unlimited();
        let alone = puzzle.count(&budget);
        let units = puzzle.count_units();
        assert_eq!((&alone.count, alone.limit), (&count.into(), None));
        assert_eq!(puzzle.count(&budget.clone().with_threads(3)), alone);
        assert_eq!(
            (0..units.len())
                .map(|index| units.count(index, &budget).count)
                .sum::<BigUint>(),
            alone.count
        );
    }
    let cut = Queens::new(14)
        .unwrap()
        .count(&Budget::unlimited().with_nodes(500_000));
    assert!(
        cut.limit == Some(Limit::Nodes) && cut.count > 0u8.into() && cut.count < 365_596u32.into()
    );
}

#[test]
fn every_engine_agrees_with_brute_force_on_placed_queens() {
    let budget = Budget::unlimited();
    for seed in 0..400 {
        let mut rng = Rng::new(seed, 0);
        let n = 1 + rng.below(if seed % 8 == 0 { 12 } else { 8 });
        let placed = Vec::from_iter((0..=rng.below(3)).map(|_| (rng.below(n), rng.below(n))));
        let puzzle = Queens::new(n)
            .unwrap()
            .with_queens(placed)
            .unwrap()
            .with_seed(seed);
        let expected = solutions(&puzzle);
        assert_eq!(
            puzzle.count(&budget).count,
            expected.len().into(),
            "{puzzle:?}"
        );
        let mut listed = Vec::new();
        let push = |found: tokeru_queens::Solution| {
            listed.push(Vec::from_iter(found.iter().map(|&column| column as usize)));
            ControlFlow::Continue(())
        };
        puzzle.for_each_solution(&budget, push).unwrap();
        listed.sort();
        assert_eq!(listed, expected);
        let general = Method::NAMED[usize::from(n > 4)..4]
            .iter()
            .flat_map(|named| [Engine::Rows(named.1), Engine::Squares(named.1)]);
        for engine in general.filter(|_| n <= 8).chain([Engine::Default]) {
            let found = match puzzle.solve_with(engine, Goal::Uniqueness, &budget).verdict {
                Verdict::Unsolvable => 0,
                Verdict::Unique(_) => 1,
                Verdict::Ambiguous(one, other) if one != other => 2,
                verdict => panic!("{verdict:?}"),
            };
            assert_eq!(found, expected.len().min(2), "{engine:?} on {puzzle:?}");
        }
    }
}

#[test]
fn wide_boards_are_counted_from_their_endgames() {
    for (n, seed) in [31, 32, 33, 70].into_iter().zip(0..) {
        let whole = Queens::new(n)
            .unwrap()
            .solve(&Budget::unlimited())
            .verdict
            .solution()
            .unwrap()
            .clone();
        let mut queens = Vec::from_iter(whole.iter().map(|&column| column as usize).enumerate());
        Rng::new(seed, 0).shuffle(&mut queens);
        let puzzle = Queens::new(n)
            .unwrap()
            .with_queens(queens.split_off(16))
            .unwrap();
        assert_eq!(
            puzzle.count(&Budget::unlimited()).count,
            solutions(&puzzle).len().into()
        );
    }
}

#[test]
fn local_search_follows_its_seed() {
    let solve = |n, seed| {
        Queens::new(n)
            .unwrap()
            .with_seed(seed)
            .solve(&Budget::unlimited())
            .verdict
    };
    assert!((4..200).all(|n| solve(n, 1).solution().is_some()));
    assert!(solve(100_000, 1) == solve(100_000, 1) && solve(100_000, 1) != solve(100_000, 2));
    assert_eq!(
        [solve(2, 0), solve(3, 0)],
        [Verdict::Unsolvable, Verdict::Unsolvable]
    );
}

#[test]
fn hints_lead_to_the_solution_and_name_mistakes() {
    let budget = Budget::unlimited();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let made = Generator::new(14)
            .unwrap()
            .level(level)
            .generate(1, 0, &budget)
            .unwrap();
        assert_eq!(
            (
                solutions(&made.puzzle).len(),
                made.puzzle.grade(&budget).unwrap().unwrap().level
            ),
            (1, level)
        );
        let mut played = Vec::new();
        while let Hint::OnlyInRow(next) | Hint::OnlyInColumn(next) | Hint::Fits(next) =
            made.puzzle.hint(&played, &budget).unwrap()
        {
            played.push(next);
        }
        assert_eq!(
            made.puzzle.check(&[made.puzzle.placed(), &played].concat()),
            []
        );
    }
    let board = Queens::new(6).unwrap();
    assert_eq!(
        board.hint(&[(0, 1), (1, 4), (2, 0)], &budget),
        Ok(Hint::DeadEnd((1, 4)))
    );
    assert_eq!(
        board.hint(&[(0, 1), (1, 2)], &budget),
        Ok(Hint::Breaks(Fault::Attack((0, 1), (1, 2))))
    );
}
