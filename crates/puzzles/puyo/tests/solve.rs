//! The simulators and the solver against the naive rules.

mod common;

use common::{enumerate, puzzle, rows};
use tokeru_core::{Budget, Level, Limit, Rng, Verdict};
use tokeru_puyo::{Board, Fault, Field, Generator, Hint, Kernel, Placement, Puyo, sequence};

const ANY_WIDTH: Board = Board::Unbounded { width: None };

fn bare(board: Board, rows: &[String]) -> Puyo {
    Puyo::new(board, rows, &[""; 0], None).unwrap()
}

fn with_goal(puzzle: &Puyo, pairs: &[[char; 2]], goal: &str) -> Puyo {
    Puyo::new(
        puzzle.board(),
        &puzzle.rows(),
        &pairs.iter().map(String::from_iter).collect::<Vec<_>>(),
        Some(goal.parse().unwrap()),
    )
    .unwrap()
}

#[test]
fn every_kernel_and_the_unbounded_board_fire_alike() {
    let mut longest = 0;
    for unit in 0..20_000 {
        let rng = &mut Rng::new(1, unit);
        let field = rows(
            6,
            (0, 12 + unit as usize % 2),
            ["RGB", "RGBYO", "RGBYPO"][rng.below(3)],
            rng,
        );
        let chain = bare(Board::Tsu, &field).fire();
        for kernel in Kernel::available() {
            let mut fast = Field::of(&bare(Board::Tsu, &field)).unwrap();
            assert_eq!(
                (fast.fire_with(kernel), fast.rows()),
                ((chain.links.len() as u32, chain.score), chain.after.clone()),
                "{field:?}"
            );
        }
        if unit % 2 == 0 {
            let wide = bare(ANY_WIDTH, &field).fire();
            assert_eq!(
                (
                    &wide.links,
                    Vec::from_iter(wide.after.iter().map(|row| format!("{row:.<6}")))
                ),
                (&chain.links, chain.after),
                "{field:?}"
            );
        }
        longest = longest.max(chain.links.len());
    }
    assert!(longest >= 7);
}

#[test]
fn both_simulators_equal_the_naive_one() {
    for unit in 0..3000 {
        let rng = &mut Rng::new(2, unit);
        // The naive rules run after a pair, so one of a colour that cannot pop is dropped in the
        // third column.
        let (board, width, height) = [(Board::Tsu, 6, 13), (ANY_WIDTH, 9, 30)][rng.below(2)];
        let mut field = rows(width, (0, height), "RGBYO", rng);
        for row in &mut field[..height - 9] {
            row.replace_range(2..3, ".");
        }
        let start = bare(board, &field);
        let mut landed = vec![format!("{:.<width$}", "..P"); 2];
        landed.extend(start.rows());
        let columns: Vec<String> = (0..width)
            .map(|x| {
                landed
                    .iter()
                    .filter_map(|row| row.chars().nth(x).filter(|&c| c != '.'))
                    .collect()
            })
            .collect();
        let settled: Vec<String> = (0..height)
            .map(|y| {
                columns
                    .iter()
                    .map(|column| format!("{column:.>height$}").remove(y))
                    .collect()
            })
            .collect();
        let chain = bare(board, &settled).fire();
        let puyos: usize = chain
            .links
            .iter()
            .map(|link| link.nuisance + link.groups.iter().map(|group| group.1).sum::<usize>())
            .sum();
        for goal in [
            format!("chain={}", chain.links.len()),
            format!("puyos_total={puyos}"),
        ] {
            assert_eq!(
                with_goal(&start, &[['P', 'P']], &goal).check(&[Placement {
                    column: 3,
                    rotation: 0
                }]),
                Ok(None),
                "{field:?}"
            );
        }
    }
}

#[test]
fn scores_follow_the_published_table() {
    // Each pair of rows closes the one before it: AA, BB, …, then the middle four, …, BB, AA in one
    // column.
    let nested = |links: usize| {
        let half: Vec<String> = (0..links)
            .flat_map(|link| [["R", "G", "B"][link % 3]; 2])
            .map(str::to_owned)
            .collect();
        bare(
            ANY_WIDTH,
            &half
                .iter()
                .chain(half.iter().rev())
                .cloned()
                .collect::<Vec<_>>(),
        )
        .fire()
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 19].map(|links| nested(links).score),
        [40, 360, 1000, 2280, 4840, 175_080]
    );
    let long = nested(100_000);
    assert_eq!((long.links.len(), long.after.len()), (100_000, 0));
    assert_eq!(
        ".....G\n.....G\nRRRRRG\nBBBBOG"
            .parse::<Puyo>()
            .unwrap()
            .fire()
            .score,
        10 * 13 * (6 + 2)
    );
}

#[test]
fn solutions_equal_plain_enumeration() {
    let mut verdicts = [0; 3];
    for unit in 0..1500 {
        let rng = &mut Rng::new(3, unit);
        let (board, width) = [
            (Board::Tsu, 6),
            (Board::Tsu, 6),
            (Board::Unbounded { width: Some(3) }, 3),
        ][rng.below(3)];
        let puzzle = puzzle(board, if unit % 8 == 0 { 3 } else { 1 + rng.below(2) }, rng);
        let expected = enumerate(&puzzle, width);
        verdicts[expected.len().min(2)] += 1;
        for kernel in Kernel::available() {
            assert_eq!(
                puzzle
                    .count_with(kernel, &Budget::unlimited())
                    .unwrap()
                    .count,
                expected.len().into(),
                "{puzzle:?}"
            );
        }
        let (found, limit) = puzzle.all_solutions(&Budget::unlimited()).unwrap();
        assert!(
            limit.is_none()
                && found
                    .iter()
                    .map(|solution| solution.placements())
                    .eq(&expected),
            "{puzzle:?}"
        );
    }
    assert!(
        verdicts[0] > 300 && verdicts[1] > 10 && verdicts[2] > 300,
        "{verdicts:?}"
    );
}

#[test]
fn a_board_without_a_width_loses_no_solution_to_its_bound() {
    for unit in 0..150 {
        let puzzle = puzzle(ANY_WIDTH, 2, &mut Rng::new(4, unit));
        let verdict = puzzle.solve(&Budget::unlimited()).unwrap().verdict;
        assert!(
            matches!(
                (verdict, enumerate(&puzzle, 14).is_empty()),
                (Verdict::Unsolvable, true) | (Verdict::Solved(_), false)
            ),
            "{puzzle:?}"
        );
        assert!(puzzle.count(&Budget::unlimited()).is_err());
    }
}

#[test]
fn threads_and_limits_change_no_count() {
    let puzzle: Puyo = "Pairs: RG BY RB GY RG BG\nGoal: chain>=3\nRYB.GY"
        .parse()
        .unwrap();
    let alone = puzzle.count(&Budget::unlimited()).unwrap();
    assert!(
        alone.nodes > 300_000 && alone.count > 0u8.into(),
        "{alone:?}"
    );
    for budget in [
        Budget::unlimited().with_threads(3),
        Budget::unlimited().with_memory(1 << 18),
    ] {
        assert_eq!(puzzle.count(&budget).unwrap().count, alone.count);
    }
    assert_eq!(
        puzzle
            .count(&Budget::unlimited().with_nodes(100))
            .unwrap()
            .limit,
        Some(Limit::Nodes)
    );
}

#[test]
fn the_longest_chain_and_hints_equal_plain_enumeration() {
    for unit in 0..200 {
        let puzzle = puzzle(Board::Tsu, 2, &mut Rng::new(5, unit));
        let has_chain = |links: usize| {
            !enumerate(
                &with_goal(&puzzle, puzzle.pairs(), &format!("chain>={links}")),
                6,
            )
            .is_empty()
        };
        let longest = puzzle.longest_chain(&Budget::unlimited()).links;
        assert!((longest == 0 || has_chain(longest)) && !has_chain(longest + 1));
        let solutions = enumerate(&puzzle, 6);
        let first = [Placement {
            column: 4,
            rotation: 1,
        }];
        match puzzle.hint(&first, &Budget::unlimited()).unwrap() {
            Hint::Place(next, _) => assert!(solutions.contains(&vec![first[0], next])),
            Hint::Solved => assert!(solutions.contains(&first.to_vec())),
            Hint::Mistake(0) => {
                assert!(
                    !solutions.is_empty()
                        && solutions.iter().all(|solution| solution[0] != first[0])
                )
            }
            Hint::Illegal(fault) => assert_eq!(puzzle.check(&first), Ok(Some(fault))),
            hint => assert_eq!((hint, solutions.len()), (Hint::Unsolvable, 0)),
        }
    }
}

#[test]
fn high_columns_block_the_way() {
    let legal = |heights: [usize; 6], column, rotation| {
        let field: Vec<String> = (0..13)
            .rev()
            .map(|y| {
                heights
                    .iter()
                    .map(|&height| if y < height { 'O' } else { '.' })
                    .collect()
            })
            .collect();
        with_goal(&bare(Board::Tsu, &field), &[['R', 'G']], "chain=9")
            .check(&[Placement { column, rotation }])
            == Ok(Some(Fault::GoalNotMet))
    };
    assert!(
        !legal([0, 12, 0, 0, 0, 0], 1, 0)
            && legal([0, 12, 0, 0, 0, 11], 1, 0)
            && legal([0, 12, 0, 12, 0, 0], 1, 0)
    );
    assert!(
        !legal([0, 13, 11, 0, 0, 0], 1, 0)
            && !legal([0, 12, 11, 0, 0, 0], 2, 2)
            && !legal([0, 0, 12, 0, 0, 0], 5, 0)
    );
}

#[test]
fn generated_puzzles_have_one_solution_that_needs_every_pair() {
    let goals = [
        "chain=4",
        "chain>=3 clear",
        "clear",
        "clear:O",
        "clear:P",
        "colours_at_once=2",
        "puyos_at_once:R=6",
        "groups_at_once=2",
        "group_size>=6",
        "colours_total=3",
        "puyos_total=13",
    ];
    let with_goals = goals.map(|goal| {
        Generator::new(2, 3)
            .unwrap()
            .goal(goal.parse().unwrap())
            .unwrap()
    });
    let on_field = Generator::new(2, 3)
        .unwrap()
        .on_field(&"G.B...\nRGRB..\nRRGGBB".parse().unwrap())
        .unwrap();
    for generator in with_goals
        .into_iter()
        .chain([on_field, Generator::new(3, 4).unwrap().level(Level::Medium)])
    {
        let made = generator
            .generate(6, 0, &Budget::unlimited())
            .unwrap_or_else(|error| panic!("{generator:?}: {error}"));
        let puzzle = &made.puzzle;
        let goal = made.puzzle.goal().unwrap().to_string();
        assert_eq!(enumerate(puzzle, 6), [made.solution.placements()]);
        assert!(
            puzzle.fire().links.is_empty()
                && puzzle
                    .grade(&Budget::unlimited())
                    .unwrap()
                    .unwrap()
                    .unwrap()
                    .level
                    == made.level
        );
        for index in 0..puzzle.pairs().len() {
            assert!(
                enumerate(
                    &with_goal(
                        puzzle,
                        &[&puzzle.pairs()[..index], &puzzle.pairs()[index + 1..]].concat(),
                        &goal
                    ),
                    6
                )
                .is_empty()
            );
        }
    }
}

#[test]
fn a_repair_leaves_only_the_intended_solution() {
    let draft: Puyo = "Pairs: RG RG\nGoal: chain=2\nR.....\nRGG..."
        .parse()
        .unwrap();
    let solutions = enumerate(&draft, 6);
    let repaired = solutions.iter().take(8).filter(|intended| {
        let (repairs, _) = draft.repairs(intended, &Budget::unlimited()).unwrap();
        for repair in &repairs {
            assert_eq!(
                &enumerate(&repair.puzzle, 6),
                std::slice::from_ref(*intended)
            );
        }
        !repairs.is_empty()
    });
    assert!(solutions.len() > 1 && repaired.count() > 0);
    assert!(
        draft
            .repairs(
                &[Placement {
                    column: 6,
                    rotation: 0
                }],
                &Budget::unlimited()
            )
            .is_err()
    );
}

#[test]
fn the_first_real_sequence_starts_as_players_know_it() {
    assert_eq!(String::from_iter(sequence(0)[..6].concat()), "RRPRPYPYRBBB");
}
