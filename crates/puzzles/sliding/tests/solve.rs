//! The engines against a plain breadth-first search of every position.

use std::collections::{HashMap, VecDeque};
use tokeru_core::{Budget, GenerateError, Goal, Level, Limit, Metric, Rng, Solve, Verdict};
use tokeru_search::Method;
use tokeru_sliding::*;

const WAYS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];
const GOALS: [Layout; 2] = [Layout::BlankLast, Layout::BlankFirst];

fn solved(width: usize, height: usize, goal: Layout) -> Sliding {
    let mut tiles: Vec<usize> = (0..width * height).collect();
    tiles.rotate_left(usize::from(goal == Layout::BlankLast));
    Sliding::new(width, &tiles, goal).unwrap()
}

fn shuffled(width: usize, height: usize, goal: Layout, rng: &mut Rng) -> Sliding {
    let mut tiles: Vec<usize> = (0..width * height).collect();
    rng.shuffle(&mut tiles);
    Sliding::new(width, &tiles, goal).unwrap()
}

fn distances(goal: Sliding) -> HashMap<Sliding, usize> {
    let mut known = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        for next in WAYS.iter().filter_map(|&way| position.after(&[way]).ok()) {
            known.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), moves + 1));
                moves + 1
            });
        }
    }
    known
}

#[test]
fn parity_the_census_and_every_engine_agree_with_breadth_first_search() {
    for (width, height) in [
        (1, 1),
        (1, 3),
        (4, 1),
        (2, 2),
        (3, 2),
        (2, 3),
        (4, 2),
        (2, 4),
        (3, 3),
    ] {
        for goal in GOALS {
            let known = distances(solved(width, height, goal));
            let mut rng = Rng::new(8, 0);
            let counts = (0..)
                .map(|moves| known.values().filter(|&&found| found == moves).count() as u64)
                .take_while(|&count| count > 0);
            assert_eq!(
                census(width, height, &Budget::unlimited()),
                Ok(Ok(counts.collect()))
            );
            for round in 0..200 {
                let puzzle = shuffled(width, height, goal, &mut rng);
                for &(name, engine) in
                    Sliding::ENGINES
                        .iter()
                        .take(if round < 4 { usize::MAX } else { 2 })
                {
                    let outcome = puzzle.solve_with(
                        engine,
                        Goal::Optimal(Metric::Moves),
                        &Budget::unlimited().with_nodes(200_000),
                    );
                    let fewest = known.get(&puzzle).copied();
                    let length = outcome.verdict.solution().map(|moves| moves.len());
                    assert_eq!(
                        outcome.verdict == Verdict::Unsolvable,
                        fewest.is_none(),
                        "{name} {puzzle:?}"
                    );
                    assert!(
                        outcome.lower_bound <= fewest.map(|moves| moves as u64)
                            && (!outcome.optimal || length == fewest),
                        "{name} {puzzle:?}"
                    );
                    assert!(
                        outcome.optimal
                            || fewest.is_none()
                            || !["default", "retrograde", "bfs", "astar"].contains(&name),
                        "{name} {puzzle:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn pattern_databases_agree_with_the_manhattan_distance_on_larger_boards() {
    for (width, height) in [
        (5, 2),
        (3, 4),
        (4, 4),
        (5, 3),
        (2, 8),
        (4, 5),
        (5, 5),
        (8, 4),
        (6, 6),
    ] {
        for unit in 0..12 {
            let mut rng = Rng::new(9, unit);
            let mut puzzle = solved(width, height, GOALS[unit as usize % 2]);
            for _ in 0..120 {
                if let Ok(next) = puzzle.after(&[WAYS[rng.below(4)]]) {
                    puzzle = next;
                }
            }
            let plain = puzzle.solve_with(
                Engine::Search(Method::IdaStar),
                Goal::First,
                &Budget::unlimited().with_nodes(5_000_000),
            );
            let outcome = puzzle.solve_optimally(&Budget::unlimited().with_nodes(5_000_000));
            assert!(
                !plain.optimal || outcome.optimal && outcome.lower_bound == plain.lower_bound,
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn the_constructive_solver_handles_every_shape_and_its_stages_lead_home() {
    let mut rng = Rng::new(10, 0);
    for (width, height) in (0..3000)
        .map(|index| (2 + index % 7, 2 + index / 7 % 7))
        .chain([(100, 100), (2, 200), (200, 2)])
    {
        let puzzle =
            std::iter::repeat_with(|| shuffled(width, height, GOALS[rng.below(2)], &mut rng))
                .find(Sliding::is_solvable)
                .unwrap();
        assert_eq!(
            puzzle.check(
                puzzle
                    .solve_with(Engine::Constructive, Goal::First, &Budget::unlimited())
                    .verdict
                    .solution()
                    .unwrap()
            ),
            None
        );
    }
    let mut puzzle = std::iter::repeat_with(|| shuffled(9, 9, Layout::BlankLast, &mut rng))
        .find(Sliding::is_solvable)
        .unwrap();
    for _ in 0..10 {
        let Ok(Hint::Stage(moves)) = puzzle.hint(&Budget::unlimited()) else {
            panic!("no optimum is in reach")
        };
        puzzle = puzzle.after(&moves).unwrap();
    }
    assert_eq!(puzzle.tiles()[..11], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
}

#[test]
fn a_limit_leaves_the_best_solution_and_a_lower_bound() {
    let puzzle: Sliding = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse().unwrap();
    let outcome = puzzle.solve_optimally(&Budget::unlimited().with_nodes(3_000_000));
    assert_eq!(
        (outcome.limit, outcome.optimal),
        (Some(Limit::Nodes), false)
    );
    assert!(
        (66..80).contains(&outcome.lower_bound.unwrap())
            && (80..100).contains(&outcome.verdict.solution().unwrap().len()),
        "{outcome:?}"
    );
    let easy: Sliding = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    assert!(
        easy.solve_optimally(&Budget::unlimited().with_memory(10_000))
            .optimal
    );
}

#[test]
fn positions_are_made_to_a_length_or_a_level() {
    let budget = Budget::unlimited();
    for (side, length, way) in [
        (3, 0, Way::Walk),
        (3, 31, Way::Walk),
        (3, 20, Way::Draw),
        (4, 45, Way::Walk),
        (7, 25, Way::Walk),
    ] {
        let made = Generator::new(side, side, Layout::BlankLast)
            .unwrap()
            .way(way)
            .length(length)
            .generate(1, 0, &budget)
            .unwrap();
        assert_eq!(
            (
                made.solution.len(),
                made.puzzle.solve_optimally(&budget).lower_bound
            ),
            (length, Some(length as u64))
        );
    }
    for (size, level) in [(3, 3), (4, 3), (4, 4), (9, 8)]
        .into_iter()
        .flat_map(|size| Level::ALL.map(|level| (size, level)))
    {
        let made = Generator::new(size.0, size.1, Layout::BlankFirst)
            .unwrap()
            .level(level)
            .generate(1, 0, &budget)
            .unwrap();
        assert_eq!(
            (
                made.puzzle.grade(&budget).unwrap().unwrap().level,
                made.puzzle.check(&made.solution)
            ),
            (level, None)
        );
    }
    assert!(matches!(
        Generator::new(3, 3, Layout::BlankLast)
            .unwrap()
            .length(32)
            .generate(1, 0, &budget),
        Err(GenerateError::Impossible(_))
    ));
}

#[test]
fn texts_are_read_as_people_write_them() {
    let clean = Sliding::new(3, &[1, 2, 3, 4, 5, 0, 7, 8, 6], Layout::BlankLast).unwrap();
    for text in [
        "1 2 3/4 5 0/7 8 6",
        "1,2,3,4,5,0,7,8,6",
        "17 1 2 3 4 5 0 7 8 6",
        "My puzzle\n\n1 2 3\n4 5 _\n7 8 6\n",
        "1,2,3\n4,5,\n7,8,6",
        "1\t2\t3\t\n4\t5\t0\t\n7\t8\t6\t",
        "１　２　３\n４　５　０\n７　８　６",
        "1 2 3\n\n4 5 0\n\n7 8 6\n",
        "# a note\n1 2 3\n4 5 x\n7 8 6\nGoal: blank last",
        "+--+--+--+\n| 1| 2| 3|\n| 4| 5| 0|\n| 7| 8| 6|",
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text}");
    }
    let wide = solved(9, 2, Layout::BlankFirst);
    assert_eq!(
        tokeru_core::Entry::new(wide.clone())
            .write("text")
            .unwrap()
            .parse(),
        Ok(wide)
    );
    let list = tokeru_core::Entry::<Sliding>::read_all(
        "1 2 3 4 5 0 7 8 6\n1 1 3 4 5 0 7 8 6\n1 2 3 4 5 0 7 8 6\n",
    );
    assert_eq!(
        list.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, false, true]
    );
    for (text, fault) in [
        (
            "1 2 3\n4 5 5\n7 8 0",
            "line 2, column 5: tile 5 in row 2, column 3 comes twice, and tile 6 is missing",
        ),
        (
            "1 2 3\n4 5\n7 8 0",
            "line 2, column 1: this row has 2 cells",
        ),
        (
            "1 2 3\n4 S 6\n7 8 0",
            "line 2, column 3: \"S\" is not a tile",
        ),
        ("1 2 3 4 5 0", "make no square"),
    ] {
        let error = text.parse::<Sliding>().unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
