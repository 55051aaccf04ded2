//! Generating, grading, hinting and assisting.

mod common;

use common::AllLoops;
use std::collections::HashSet;
use tokeru_core::{Budget, GenerateError, Goal, Level, Limit, Rng, Symmetry, Verdict};
use tokeru_slitherlink::{
    Cell, Drawing, Edge, Engine, Generator, Hint, Layout, Mark, Slitherlink, Solution, Technique,
};

fn unlimited() -> Budget {
    Budget::unlimited()
}

fn is_unique_by_sat(puzzle: &Slitherlink, solution: &Solution) -> bool {
    puzzle
        .solve_with(Engine::Sat, Goal::Uniqueness, &unlimited())
        .verdict
        == Verdict::Unique(solution.clone())
}

fn cells(puzzle: &Slitherlink) -> Vec<Cell> {
    (0..puzzle.height())
        .flat_map(|row| (0..puzzle.width()).map(move |column| Cell { row, column }))
        .collect()
}

fn with_clue(puzzle: &Slitherlink, cell: Cell, clue: Option<u8>) -> Slitherlink {
    let mut puzzle = puzzle.clone();
    puzzle.set_clue(cell, clue).unwrap();
    puzzle
}

/// A hundred puzzles have their level and one solution, and hints lead to it without a wrong step.
fn a_book_holds(level: Level) {
    let generator = Generator::free(10, 10, Symmetry::Rotate180, None)
        .unwrap()
        .level(level);
    for made in generator.batch(1, &[], &unlimited()).take(100) {
        let made = made.unwrap();
        let puzzle = &made.puzzle;
        let lines = made.solution.drawing();
        assert!(is_unique_by_sat(puzzle, &made.solution), "\n{puzzle}");
        assert!(2 * lines.marks().count() >= 11 * 11, "\n{puzzle}");
        let layout = Layout::of(puzzle).to_string();
        assert_eq!(layout, String::from_iter(layout.chars().rev()));
        let grade = puzzle.grade(&unlimited()).unwrap();
        assert_eq!(
            (made.level, grade.level, grade.score as u8),
            (level, level, level as u8 + 1),
            "\n{puzzle}"
        );

        let mut drawing = Drawing::new(puzzle);
        let mut hardest = Technique::Clue;
        while let Hint::Step(step) = puzzle.hint(&drawing, &unlimited()).unwrap() {
            hardest = hardest.max(step.technique);
            assert!(!step.marks.is_empty() && !step.cells.is_empty() && !step.reason.is_empty());
            for (edge, mark) in step.marks {
                assert_eq!(
                    (drawing.get(edge), mark),
                    (None, lines.get(edge).unwrap_or(Mark::Cross)),
                    "\n{puzzle}"
                );
                drawing.set(edge, Some(mark));
            }
        }
        assert_eq!(
            (
                puzzle.hint(&drawing, &unlimited()).unwrap(),
                hardest.level()
            ),
            (Hint::Solved, level),
            "\n{puzzle}"
        );
    }
}

#[test]
fn easy_and_medium_books_hold() {
    a_book_holds(Level::Easy);
    a_book_holds(Level::Medium);
}

#[test]
fn a_hard_book_holds() {
    a_book_holds(Level::Hard);
}

#[test]
fn an_expert_book_holds() {
    a_book_holds(Level::Expert);
}

#[test]
fn layouts_keep_their_cells_and_their_fixed_digits() {
    let layout: Layout = "#.##.#\n.3..##\n##.0.#\n#..#..\n.##.2#\n#.#.##"
        .parse()
        .unwrap();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for made in Generator::for_layout(&layout)
            .level(level)
            .batch(2, &[], &unlimited())
            .take(5)
        {
            let made = made.unwrap();
            assert!(is_unique_by_sat(&made.puzzle, &made.solution));
            assert_eq!(made.puzzle.grade(&unlimited()).unwrap().level, level);
            for cell in cells(&made.puzzle) {
                assert_eq!(made.puzzle.clue(cell).is_some(), layout.has_clue(cell));
                assert!(
                    layout
                        .fixed()
                        .clue(cell)
                        .is_none_or(|clue| made.puzzle.clue(cell) == Some(clue))
                );
            }
        }
    }
}

#[test]
fn the_number_of_clues_is_exact_under_every_symmetry() {
    for name in [
        "none",
        "rotate180",
        "rotate90",
        "mirror",
        "mirror-both",
        "diagonal",
        "full",
    ] {
        let symmetry: Symmetry = name.parse().unwrap();
        let made = Generator::free(7, 7, symmetry, Some(21))
            .unwrap()
            .generate(3, 0, &unlimited())
            .unwrap();
        let shown: Vec<bool> = made
            .puzzle
            .rows()
            .concat()
            .chars()
            .map(|c| c != '.')
            .collect();
        assert_eq!(shown.iter().filter(|&&shown| shown).count(), 21);
        assert!(
            symmetry
                .orbits(7, 7)
                .unwrap()
                .iter()
                .all(|orbit| orbit.iter().all(|&cell| shown[cell] == shown[orbit[0]]))
        );
        assert!(is_unique_by_sat(&made.puzzle, &made.solution));
    }
    assert!(Generator::free(10, 10, Symmetry::Rotate180, Some(21)).is_err());
    assert!(Generator::free(3, 3, Symmetry::None, Some(10)).is_err());
}

#[test]
fn orders_that_cannot_be_met_say_why() {
    let attempt = |layout: &str, budget: Budget| {
        Generator::for_layout(&layout.parse().unwrap())
            .generate(0, 0, &budget)
            .unwrap_err()
    };
    assert!(
        attempt("03#\n###\n###", unlimited())
            .to_string()
            .contains("no loop meets the fixed digits at r1c1, r1c2")
    );
    assert!(matches!(
        attempt("...\n...", unlimited()),
        GenerateError::Impossible(_)
    ));
    assert!(
        attempt("#.....\n......\n......\n.....#", unlimited())
            .to_string()
            .contains("second solution")
    );
    assert_eq!(
        attempt("###\n###", unlimited().with_nodes(0)),
        GenerateError::Stopped(Limit::Nodes)
    );
}

#[test]
fn a_batch_ends_when_only_repeats_are_left() {
    let generator = Generator::for_layout(&"# # #\n# # #".parse().unwrap());
    let all: Vec<_> = generator.batch(4, &[], &unlimited()).collect();
    let made: Vec<Slitherlink> = all
        .iter()
        .flatten()
        .map(|made| made.puzzle.clone())
        .collect();
    assert!(made.len() > 3 && matches!(all.last(), Some(Err(GenerateError::NotFound(_)))));
    let mut seen = HashSet::new();
    for rows in made.iter().map(Slitherlink::rows) {
        let mirrored: Vec<String> = rows.iter().map(|row| row.chars().rev().collect()).collect();
        let images = [&rows, &mirrored].map(|rows| [rows.concat(), rows[1].clone() + &rows[0]]);
        assert!(seen.insert(images.concat().into_iter().min()));
    }
    assert_eq!(
        generator
            .batch(4, &made[1..], &unlimited())
            .flatten()
            .count(),
        1
    );
}

#[test]
fn assistance_and_hints_equal_brute_force() {
    let all = AllLoops::on(5, 3);
    for (unit, puzzle) in (0..).zip(all.puzzles(300)) {
        let solutions = all.solutions(&puzzle);
        let count = |puzzle: &Slitherlink| all.solutions(puzzle).len();
        let Some(analysis) = puzzle.analyse(&unlimited()).unwrap() else {
            let conflict = puzzle.conflicting_clues(&unlimited()).unwrap();
            let core = cells(&puzzle)
                .into_iter()
                .filter(|cell| !conflict.contains(cell))
                .fold(puzzle, |core, cell| with_clue(&core, cell, None));
            assert!(solutions.is_empty() && count(&core) == 0);
            assert!(
                conflict
                    .iter()
                    .all(|&cell| count(&with_clue(&core, cell, None)) > 0)
            );
            continue;
        };
        let has_line = |rows: &Vec<String>, edge: Edge| {
            let inside = |row: usize, column: usize| {
                rows.get(row).and_then(|row| row.as_bytes().get(column)) == Some(&b'#')
            };
            let [dot, _] = edge.ends();
            let vertical = usize::from(matches!(edge, Edge::Vertical(_)));
            inside(dot.row, dot.column)
                != inside(
                    dot.row.wrapping_sub(1 - vertical),
                    dot.column.wrapping_sub(vertical),
                )
        };
        let fits = |rows: &Vec<String>, &(edge, mark): &(Edge, Mark)| {
            has_line(rows, edge) == (mark == Mark::Line)
        };
        for edge in analysis.forced.edges() {
            let forced = [Mark::Line, Mark::Cross]
                .into_iter()
                .find(|&mark| solutions.iter().all(|rows| fits(rows, &(edge, mark))));
            assert_eq!(analysis.forced.get(edge), forced, "\n{puzzle}");
        }
        assert_eq!(analysis.open_regions.is_empty(), solutions.len() == 1);
        for (cell, digits) in puzzle.candidates(&unlimited()).unwrap() {
            assert!(
                digits
                    .into_iter()
                    .eq((0..5).filter(|&digit| count(&with_clue(&puzzle, cell, Some(digit))) > 0)),
                "\n{puzzle}"
            );
        }
        let is_redundant = |&cell: &Cell| {
            puzzle.clue(cell).is_some() && count(&with_clue(&puzzle, cell, None)) == solutions.len()
        };
        assert!(
            puzzle
                .redundant_clues(&unlimited())
                .unwrap()
                .into_iter()
                .eq(cells(&puzzle).into_iter().filter(is_redundant))
        );

        let repair = puzzle.repair(None, &unlimited()).unwrap().unwrap().unwrap();
        let one_is_enough = cells(&puzzle)
            .iter()
            .any(|&cell| (0..5).any(|digit| count(&with_clue(&puzzle, cell, Some(digit))) == 1));
        assert_eq!(
            (count(&repair.puzzle), repair.changes.len() <= 1),
            (1, one_is_enough),
            "\n{puzzle}"
        );

        // Explanations reach exactly the forced lines, and hints respect a person's marks, right or
        // wrong.
        let told: Vec<_> = puzzle
            .explain(&unlimited())
            .unwrap()
            .into_iter()
            .flat_map(|step| step.marks)
            .collect();
        assert!(
            told.iter()
                .all(|&(edge, mark)| analysis.forced.get(edge) == Some(mark)),
            "\n{puzzle}"
        );
        assert!(
            analysis
                .forced
                .marks()
                .all(|mark| mark.1 == Mark::Cross || told.contains(&mark)),
            "\n{puzzle}"
        );
        let rng = &mut Rng::new(6, unit);
        let mut drawing = Drawing::new(&puzzle);
        for edge in analysis.forced.edges() {
            drawing.set(
                edge,
                rng.chance(0.08)
                    .then(|| [Mark::Line, Mark::Cross][rng.below(2)]),
            );
        }
        let left: Vec<_> = solutions
            .iter()
            .filter(|rows| drawing.marks().all(|mark| fits(rows, &mark)))
            .collect();
        match puzzle.hint(&drawing, &unlimited()).unwrap() {
            Hint::Step(step) => {
                assert!(
                    !left.is_empty()
                        && left
                            .iter()
                            .all(|rows| step.marks.iter().all(|mark| fits(rows, mark)))
                )
            }
            Hint::Mistakes(marks) => assert!(
                !solutions
                    .iter()
                    .any(|rows| marks.iter().all(|mark| fits(rows, mark)))
            ),
            hint => assert_eq!(
                (hint, left.len() > 1),
                (Hint::Ambiguous, true),
                "\n{puzzle}"
            ),
        }
    }
}

#[test]
fn a_repair_stays_within_the_layout() {
    let layout: Layout = "#.##.#\n.3..##\n##.0.#\n#..#..\n.##.2#\n#.#.##"
        .parse()
        .unwrap();
    let repair = layout
        .fixed()
        .repair(Some(&layout), &unlimited())
        .unwrap()
        .unwrap()
        .unwrap();
    assert!(
        repair
            .changes
            .iter()
            .all(|change| layout.has_clue(change.cell))
    );
    assert_eq!(repair.puzzle.count(&unlimited()).count, 1u8.into());
}
