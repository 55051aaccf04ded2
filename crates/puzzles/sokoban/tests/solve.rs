//! Every engine and every proof against a plain breadth-first search, on seeded small levels.

use std::collections::{BTreeSet, HashSet, VecDeque};
use tokeru_core::{Budget, Goal, Level, Limit, Metric, Rng, Solve, Verdict};
use tokeru_sokoban::*;

fn level(rng: &mut Rng) -> Option<Sokoban> {
    let width = 5 + rng.below(4);
    let height = 5 + rng.below(3);
    let boxes = 1 + rng.below(4);
    room(rng, (width, height), boxes, 150)
}

/// A walled room with boxes anywhere, or with most of them pulled some steps from their goals.
fn room(
    rng: &mut Rng,
    (width, height): (usize, usize),
    boxes: usize,
    steps: usize,
) -> Option<Sokoban> {
    let mut grid = vec![vec![b'#'; width]; height];
    let mut floor: Vec<Square> = (1..height - 1)
        .flat_map(|y| (1..width - 1).map(move |x| (y, x)))
        .filter(|_| !rng.chance(0.17))
        .collect();
    rng.shuffle(&mut floor);
    let goals = floor.get(..boxes)?.to_vec();
    let mut player = *floor.get(boxes)?;
    let mut crates = goals.clone();
    for _ in 0..rng.below(steps) {
        let (dy, dx) = [(0, 1), (0, -1), (1, 0), (-1, 0)][rng.below(4)];
        let beyond = |sign: isize| {
            (
                player.0.wrapping_add_signed(sign * dy),
                player.1.wrapping_add_signed(sign * dx),
            )
        };
        if floor.contains(&beyond(1)) && !crates.contains(&beyond(1)) {
            if let Some(pulled) = crates.iter_mut().find(|at| **at == beyond(-1)) {
                *pulled = player;
            }
            player = beyond(1);
        }
    }
    let free: Vec<Square> = floor
        .iter()
        .copied()
        .filter(|at| !crates.contains(at) && *at != player)
        .collect();
    match rng.below(3) {
        0 => crates[0] = *free.first()?,
        1 => player = *free.first()?,
        _ => {}
    }
    for at in floor {
        let [plain, on_goal] = if at == player {
            *b"@+"
        } else if crates.contains(&at) {
            *b"$*"
        } else {
            *b" ."
        };
        grid[at.0][at.1] = if goals.contains(&at) { on_goal } else { plain };
    }
    Sokoban::new(
        &grid
            .into_iter()
            .map(|row| String::from_utf8(row).unwrap())
            .collect::<Vec<_>>(),
    )
    .ok()
}

/// The least cost with these of the boxes, step by step and with no pruning.
fn fewest(level: &Sokoban, boxes: &[Square], metric: Metric) -> Option<u64> {
    let rows = level.rows();
    let fixed = |at: Square| {
        rows[at.0].as_bytes()[at.1] == b'#'
            || rows[at.0].as_bytes()[at.1] == b'*' && !level.boxes().contains(&at)
    };
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(
        0,
        level.player(),
        BTreeSet::from_iter(boxes.iter().copied()),
    )]);
    while let Some((cost, player, boxes)) = queue.pop_front() {
        if boxes
            .iter()
            .all(|at| b".*+".contains(&rows[at.0].as_bytes()[at.1]))
        {
            return Some(cost);
        } else if !seen.insert((player, boxes.clone())) {
            continue;
        }
        for (dy, dx) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            let [next, beyond] = [1, 2].map(|steps| {
                (
                    player.0.wrapping_add_signed(steps * dy),
                    player.1.wrapping_add_signed(steps * dx),
                )
            });
            let mut boxes = boxes.clone();
            let pushes = boxes.remove(&next);
            if fixed(next) || pushes && (fixed(beyond) || !boxes.insert(beyond)) {
                continue;
            }
            if pushes || metric == Metric::Moves {
                queue.push_back((cost + 1, next, boxes))
            } else {
                queue.push_front((cost, next, boxes))
            }
        }
    }
    None
}

fn levels(seed: u64, count: usize) -> impl Iterator<Item = Sokoban> {
    (0..)
        .filter_map(move |unit| level(&mut Rng::new(seed, unit)))
        .take(count)
}

#[test]
fn verdicts_optima_and_deadlocks_agree_with_plain_search() {
    let budget = Budget::unlimited();
    let mut reasons = Vec::new();
    for level in levels(9, 2500) {
        let [pushes, moves] =
            [Metric::Pushes, Metric::Moves].map(|metric| fewest(&level, &level.boxes(), metric));
        let any = level.solve(&budget);
        assert!(
            (any.verdict == Verdict::Unsolvable) == pushes.is_none() && any.lower_bound <= pushes,
            "{:#?}",
            level.rows()
        );
        let [by_pushes, by_moves] =
            [Metric::Pushes, Metric::Moves].map(|metric| level.solve_optimally(metric, &budget));
        assert_eq!(
            by_pushes
                .verdict
                .solution()
                .map(|found| (found.pushes() as u64, by_pushes.optimal)),
            pushes.zip(Some(true)),
            "{:#?}",
            level.rows()
        );
        assert_eq!(
            by_moves
                .verdict
                .solution()
                .map(|found| (found.moves() as u64, by_moves.optimal)),
            moves.zip(Some(true)),
            "{:#?}",
            level.rows()
        );
        match level.hint(&budget).unwrap() {
            Hint::Dead(why, boxes) => {
                let is_alone = matches!(
                    why,
                    Deadlock::DeadSquare | Deadlock::Corral | Deadlock::Searched
                );
                assert!(
                    pushes.is_none()
                        && (!is_alone || fewest(&level, &boxes, Metric::Pushes).is_none()),
                    "{why:?} {:#?}",
                    level.rows()
                );
                reasons.push(why);
            }
            _ => assert!(pushes.is_some()),
        }
    }
    for why in [
        Deadlock::DeadSquare,
        Deadlock::Frozen,
        Deadlock::NoGoalLeft,
        Deadlock::Corral,
        Deadlock::Searched,
    ] {
        assert!(reasons.contains(&why), "{why:?} was never tested");
    }
}

#[test]
fn every_engine_is_right_or_says_unknown() {
    for (level, metric) in levels(10, 200).zip([Metric::Pushes, Metric::Moves].into_iter().cycle())
    {
        let best = fewest(&level, &level.boxes(), metric);
        for &(name, engine) in Sokoban::ENGINES {
            let outcome = level.solve_with(
                engine,
                Goal::Optimal(metric),
                &Budget::unlimited().with_nodes(5000),
            );
            let length = outcome
                .verdict
                .solution()
                .and_then(|solution| level.length(solution, metric));
            assert!(
                outcome.verdict != Verdict::Unsolvable || best.is_none(),
                "{name} {:#?}",
                level.rows()
            );
            assert!(
                best.is_none()
                    || outcome.lower_bound <= best && (!outcome.optimal || length == best),
                "{name} {:#?}",
                level.rows()
            );
        }
    }
}

/// Rows of boxes that each have three pushes to go, on 64 × 64.
fn depot() -> Sokoban {
    let lanes = (0..60).map(|row| {
        format!(
            "#{:62}#",
            if row % 2 == 1 {
                "  $  .".repeat(10)
            } else {
                String::new()
            }
        )
    });
    Sokoban::new(
        &["#".repeat(64), format!("#{:62}#", "@")]
            .into_iter()
            .chain(lanes)
            .chain([format!("#{:62}#", ""), "#".repeat(64)])
            .collect::<Vec<_>>(),
    )
    .unwrap()
}

#[test]
fn the_largest_level_is_solved_and_limits_are_kept() {
    assert_eq!(depot().boxes().len(), 300);
    let solved = depot().solve(
        &Budget::unlimited()
            .with_memory(200 << 20)
            .with_nodes(20_000),
    );
    assert!(
        solved.verdict.solution().is_some() && solved.lower_bound == Some(900),
        "{:?}",
        solved.limit
    );
    assert_eq!(
        depot()
            .solve(&Budget::unlimited().with_memory(100_000))
            .limit,
        Some(Limit::Memory)
    );
}

#[test]
fn levels_are_made_to_order_in_both_ways() {
    for (way, wanted) in [Way::Walk, Way::Draw]
        .into_iter()
        .flat_map(|way| Level::ALL[..3].iter().map(move |&level| (way, level)))
    {
        let made = Generator::new(8, 8, 3)
            .unwrap()
            .way(way)
            .level(wanted)
            .generate(1, 0, &Budget::unlimited())
            .unwrap_or_else(|error| panic!("{way:?} {wanted}: {error}"));
        assert_eq!(
            (
                made.puzzle
                    .grade(&Budget::unlimited())
                    .unwrap()
                    .unwrap()
                    .level,
                made.puzzle.rows().concat().matches('$').count()
            ),
            (wanted, 3)
        );
        assert_eq!(
            fewest(&made.puzzle, &made.puzzle.boxes(), Metric::Pushes),
            Some(made.solution.pushes() as u64)
        );
    }
}

/// Only a search of some size builds the table of three boxes' deadlocks.
#[test]
fn the_fewest_moves_of_longer_searches_agree_with_plain_search() {
    let rooms =
        (0..).filter_map(|unit| room(&mut Rng::new(11, unit), (7, 7), 4 + unit as usize % 2, 2000));
    let solved = rooms.map(|level| {
        (
            level.solve_optimally(Metric::Moves, &Budget::unlimited()),
            level,
        )
    });
    for (outcome, level) in solved.filter(|(outcome, _)| outcome.nodes > 1500).take(12) {
        let found = outcome
            .verdict
            .solution()
            .map(|found| (found.moves() as u64, outcome.optimal));
        assert_eq!(
            found,
            fewest(&level, &level.boxes(), Metric::Moves).zip(Some(true)),
            "{:#?}",
            level.rows()
        );
    }
}
