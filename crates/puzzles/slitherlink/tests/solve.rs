//! The engines against brute force.

mod common;

use common::{AllLoops, Shading};
use std::ops::ControlFlow;
use std::time::Duration;
use tokeru_core::{BigUint, Budget, Goal, Limit, Rng, Solve, Verdict};
use tokeru_slitherlink::{
    Cell, Dot, Drawing, Edge, Engine, Fault, Mark, Neighbourhood, Slitherlink,
};

fn listed(puzzle: &Slitherlink) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    let visit = |solution: tokeru_slitherlink::Solution| {
        found.push(solution.rows());
        ControlFlow::Continue(())
    };
    puzzle
        .for_each_solution(&Budget::unlimited(), visit)
        .unwrap();
    found.sort();
    found
}

fn solutions_up_to_two(puzzle: &Slitherlink, engine: Engine) -> usize {
    match puzzle
        .solve_with(engine, Goal::Uniqueness, &Budget::unlimited())
        .verdict
    {
        Verdict::Unsolvable => 0,
        Verdict::Unique(_) => 1,
        Verdict::Ambiguous(one, other) if one != other => 2,
        verdict => panic!("{verdict:?}"),
    }
}

#[test]
fn every_engine_and_the_count_equal_brute_force() {
    let mut verdicts = [0; 3];
    for (width, height) in [
        (1, 1),
        (2, 1),
        (1, 6),
        (2, 2),
        (3, 3),
        (8, 2),
        (4, 4),
        (3, 6),
        (5, 4),
    ] {
        let all = AllLoops::on(width, height);
        for puzzle in all.puzzles(300) {
            let expected = all.solutions(&puzzle);
            verdicts[expected.len().min(2)] += 1;
            for &(name, engine) in Slitherlink::ENGINES
                .iter()
                .filter(|named| named.1 != Engine::IntegerProgramming)
            {
                assert_eq!(
                    solutions_up_to_two(&puzzle, engine),
                    expected.len().min(2),
                    "{name} on\n{puzzle}"
                );
            }
            assert_eq!(
                puzzle.count(&Budget::unlimited()).count,
                expected.len().into(),
                "\n{puzzle}"
            );
            if expected.len() < 3000 {
                assert_eq!(listed(&puzzle), expected, "\n{puzzle}");
            }
        }
    }
    assert!(verdicts.iter().all(|&seen| seen > 100), "{verdicts:?}");
}

#[test]
fn learning_loses_no_solution_on_larger_boards() {
    // Listing relies on every learnt clause; counting sweeps the board with none.
    let mut compared = 0;
    for unit in 0..150 {
        let rng = &mut Rng::new(2, unit);
        let shading = Shading::random(7 + rng.below(6), 7 + rng.below(6), rng);
        let puzzle = shading.puzzle(0.52, 0.0, rng);
        let count = puzzle.count(&Budget::unlimited()).count;
        if count < 3000u32.into() {
            let found = listed(&puzzle);
            assert_eq!(BigUint::from(found.len()), count, "\n{puzzle}");
            assert!(
                found.contains(&shading.rows()) && found.windows(2).all(|pair| pair[0] != pair[1]),
                "\n{puzzle}"
            );
            compared += usize::from(found.len() > 16);
        }
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn empty_boards_have_the_known_numbers_of_loops() {
    // OEIS A140517.
    for (side, loops) in [
        (1, "1"),
        (2, "13"),
        (3, "213"),
        (4, "9349"),
        (7, "603841648931"),
        (9, "27359264067916806101"),
    ] {
        assert_eq!(
            Slitherlink::empty(side, side)
                .unwrap()
                .count(&Budget::unlimited())
                .count
                .to_string(),
            loops
        );
    }
    let without_rules = Engine::Learning(Neighbourhood::None);
    assert_eq!(
        solutions_up_to_two(&Slitherlink::empty(60, 60).unwrap(), without_rules),
        2
    );
}

#[test]
fn a_limit_gives_unknown_and_never_a_proof() {
    let rng = &mut Rng::new(3, 0);
    let puzzle = Shading::random(12, 12, rng).puzzle(0.3, 0.0, rng);
    let budgets = [
        (Budget::unlimited().with_time(Duration::ZERO), Limit::Time),
        (Budget::unlimited().with_nodes(0), Limit::Nodes),
        (Budget::unlimited().with_memory(1000), Limit::Memory),
    ];
    for (budget, limit) in budgets {
        let outcome = puzzle.solve(&budget);
        assert_eq!(
            (outcome.verdict, outcome.limit),
            (Verdict::Unknown, Some(limit))
        );
        assert_eq!(puzzle.count(&budget).limit, Some(limit));
    }
    for nodes in 0..puzzle.solve(&Budget::unlimited()).nodes {
        let outcome = puzzle.solve(&Budget::unlimited().with_nodes(nodes));
        assert!(
            matches!(outcome.verdict, Verdict::Unknown | Verdict::Solved(_))
                && outcome.limit.is_some()
        );
    }
    let wide = Slitherlink::empty(30, 30)
        .unwrap()
        .count(&Budget::unlimited().with_memory(2 << 20));
    assert_eq!(wide.limit, Some(Limit::Memory));
}

#[test]
fn check_names_each_fault() {
    let puzzle = Slitherlink::from_rows(&["3...", "...."]).unwrap();
    let around = |cells: &[(usize, usize)]| {
        let mut drawing = Drawing::new(&puzzle);
        for edge in cells
            .iter()
            .flat_map(|&(row, column)| Edge::around(Cell { row, column }))
        {
            drawing.set(edge, drawing.get(edge).xor(Some(Mark::Line)));
        }
        drawing
    };
    let faults = |drawing: &Drawing| puzzle.check(drawing).unwrap();
    assert_eq!(faults(&around(&[(0, 0), (0, 1)])), []);
    assert_eq!(
        faults(&around(&[(0, 0)])),
        [Fault::Clue {
            cell: Cell { row: 0, column: 0 },
            clue: 3,
            lines: 4
        }]
    );
    assert_eq!(
        faults(&around(&[(0, 0), (0, 1), (1, 2)])),
        [Fault::Branch(Dot { row: 1, column: 2 })]
    );
    let two_loops = faults(&around(&[(0, 0), (0, 1), (1, 3)]));
    assert!(matches!(&two_loops[..], [Fault::ExtraLoop(edges)] if edges.len() == 4));
    assert!(faults(&around(&[])).contains(&Fault::NoLoop));
    let mut open = around(&[(0, 0), (0, 1)]);
    open.set(Edge::Vertical(Dot { row: 0, column: 2 }), Some(Mark::Cross));
    assert_eq!(
        faults(&open),
        [0, 1].map(|row| Fault::LooseEnd(Dot { row, column: 2 }))
    );
    assert!(Slitherlink::empty(2, 2).unwrap().check(&open).is_err());
}
