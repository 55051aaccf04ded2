//! Brute force for the genres' tests: every answer that a small board could have.

use std::ops::ControlFlow;
use tokeru_core::{Assist, Budget, Count, Formats, Rng, Solve, Verdict};
use tokeru_pencil::{Board, Genre, Grid, Layer, Pencil, Place, Regions, Solution};

/// Every list of so many numbers from 0 to `most`.
fn lists(length: usize, most: u32) -> impl Iterator<Item = Vec<u32>> {
    let base = most + 1;
    let list = move |code: u32| {
        (0..length as u32)
            .map(|at| code / base.pow(at) % base)
            .collect()
    };
    (0..base.pow(length as u32)).map(list)
}

/// Every way to put a number from 0 to `most` in each cell.
pub fn all_cells(grid: Grid, most: u32) -> impl Iterator<Item = Solution> {
    lists(grid.cells(), most).map(move |cells| of_cells(grid, cells))
}

/// Every way to put a number from 0 to `most` on each edge.
pub fn all_edges(grid: Grid, most: u32) -> impl Iterator<Item = Solution> {
    lists(grid.edges(), most).map(move |edges| {
        let mut solution = Solution::empty(grid);
        solution.edges = edges;
        solution
    })
}

/// Every set of lines that meets each cell an even number of times, and so every set of loops.
/// Each is the outline of some of the blocks of 2 × 2 cells.
pub fn all_loops(grid: Grid) -> impl Iterator<Item = Solution> {
    lists(grid.squares().count(), 1).map(move |inside| {
        let mut solution = Solution::empty(grid);
        for (square, is_inside) in grid.squares().zip(inside) {
            for cell in [square[0], square[3]] {
                for (edge, _) in grid.sides(cell).filter(|side| square.contains(&side.1)) {
                    solution.edges[edge] ^= is_inside;
                }
            }
        }
        solution
    })
}

/// The answer with these numbers in its cells.
pub fn of_cells(grid: Grid, cells: Vec<u32>) -> Solution {
    let mut solution = Solution::empty(grid);
    solution.cells = cells;
    solution
}

/// Every Latin square on a square grid.
pub fn latin_squares(grid: Grid) -> Vec<Solution> {
    let mut squares = vec![Vec::new()];
    for cell in 0..grid.cells() {
        let (row, column) = grid.at(cell);
        let sees = |other: usize| grid.at(other).0 == row || grid.at(other).1 == column;
        let mut longer = Vec::new();
        for start in &squares {
            for digit in 1..=grid.width as u32 {
                if !(0..cell).any(|other| sees(other) && start[other] == digit) {
                    longer.push([&start[..], &[digit]].concat());
                }
            }
        }
        squares = longer;
    }
    squares
        .into_iter()
        .map(|cells| of_cells(grid, cells))
        .collect()
}

/// A grid up to a width and a height, or the same turned. It has two cells at least.
pub fn random_grid(most_width: usize, height: usize, rng: &mut Rng) -> Grid {
    let mut sides = [most_width.min(1 + rng.below(most_width + 2)), height];
    rng.shuffle(&mut sides);
    let [width, height] = sides;
    Grid { width, height }
}

/// Checks that a link or an id holds the puzzle of a text.
pub fn assert_reads<G: Genre>(code: &str, text: &str) {
    let puzzle: Pencil<G> = text.parse().unwrap();
    assert_eq!(code.parse(), Ok(puzzle.clone()));
    if code.starts_with("https://puzz.link") {
        assert_eq!(
            tokeru_core::Puzzle::write(&puzzle, "puzzlink")
                .unwrap()
                .trim_end(),
            code
        );
    }
}

/// So many connected regions that cover a grid.
pub fn random_regions(grid: Grid, count: usize, rng: &mut Rng) -> Regions {
    let mut labels = Vec::from_iter((0..grid.cells()).map(|cell| (cell < count).then_some(cell)));
    rng.shuffle(&mut labels);
    while labels.contains(&None) {
        let [one, other] = grid.ends(rng.below(grid.edges()));
        labels[one] = labels[one].or(labels[other]);
        labels[other] = labels[other].or(labels[one]);
    }
    Regions::of_labels(labels)
}

/// Checks a setter's report against the list of all solutions, and that its repair is one.
fn assert_assists<G: Genre>(draft: &Pencil<G>, solutions: usize) {
    let budget = Budget::unlimited();
    let report = draft.assist(&budget.clone().with_nodes(50_000)).unwrap();
    assert_eq!(
        report.word,
        ["unsolvable", "unique", "ambiguous"][solutions]
    );
    let keys = report.details.to_record();
    if let Some(repair) = keys.get("repair") {
        let repaired = Pencil::<G>::from_record(repair["puzzle"].as_object().unwrap()).unwrap();
        assert!(matches!(
            repaired.solve(&budget).unwrap().verdict,
            Verdict::Unique(_)
        ));
    }
    let Some(regions) = keys.get("open_regions") else {
        return;
    };
    let mut all = Vec::new();
    let mut keep = |solution| {
        all.push(solution);
        ControlFlow::Continue(())
    };
    draft.enumerate(&budget, &mut keep).unwrap();
    let mut open = Vec::from_iter(all.iter().flat_map(|other| all[0].differences(other)));
    open.retain(|place| G::LAYER != Layer::Sizes || matches!(place, Place::Edge(_)));
    let reported: usize = regions
        .as_array()
        .unwrap()
        .iter()
        .map(|cells| cells.as_array().unwrap().len())
        .sum();
    assert_eq!(
        reported,
        draft.board().grid().cells_of(&open).len(),
        "{draft:?}"
    );
}

/// Holds a genre against brute force on so many seeded boards, skipping those that it refuses.
/// There must be boards with no solution, with one, and with several among them.
pub fn assert_agrees<G: Genre, C: IntoIterator<Item = Solution>>(
    boards: u64,
    random_board: impl Fn(&mut Rng) -> Board,
    candidates: impl Fn(&Board) -> C,
) {
    let mut seen = [0; 3];
    for seed in 0..boards {
        if let Ok(puzzle) = Pencil::<G>::new(random_board(&mut Rng::new(seed, 0))) {
            let solutions = puzzle.audit(candidates(puzzle.board())).min(2);
            seen[solutions] += 1;
            if let Some(solution) = puzzle
                .solve(&Budget::unlimited())
                .unwrap()
                .verdict
                .solution()
            {
                puzzle.audit_hints(solution, solutions == 1);
            }
            if seed % 10 == 0 {
                assert_assists(&puzzle, solutions);
            }
        }
    }
    assert!(
        !seen.contains(&0),
        "boards with 0, 1 and more solutions: {seen:?}"
    );
}
