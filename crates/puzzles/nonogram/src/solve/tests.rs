//! Each stage on its own, against brute force.

use super::learning::Learning;
use super::probe::{Probed, Prober};
use super::*;
use rules::runs_of;
use tokeru_core::Rng;

fn meter() -> Meter {
    Meter::start(&Budget::unlimited())
}

fn random_cells(rng: &mut Rng, count: usize, colours: usize) -> Vec<u8> {
    let density = [0.2, 0.35, 0.5][rng.below(3)];
    (0..count)
        .map(|_| {
            if rng.chance(density) {
                1 + rng.below(colours) as u8
            } else {
                0
            }
        })
        .collect()
}

/// Every line that has the runs and that the possibilities allow.
fn arrangements(runs: &[Run], cells: &[u32]) -> Vec<Vec<u8>> {
    fn extend(line: &mut Vec<u8>, runs: &[Run], cells: &[u32], found: &mut Vec<Vec<u8>>) {
        let done = line.len();
        if done > cells.len()
            || line
                .iter()
                .zip(cells)
                .any(|(colour, cell)| cell >> colour & 1 == 0)
        {
            return;
        } else if done == cells.len() {
            if runs.is_empty() {
                found.push(line.clone());
            }
            return;
        }
        if let Some(run) = runs.first().filter(|run| line.last() != Some(&run.colour)) {
            line.resize(done + usize::from(run.length), run.colour);
            extend(line, &runs[1..], cells, found);
            line.truncate(done);
        }
        line.push(0);
        extend(line, runs, cells, found);
        line.pop();
    }
    let mut found = Vec::new();
    extend(&mut Vec::new(), runs, cells, &mut found);
    found
}

/// The colours that each cell has in any of the pictures.
fn union(pictures: &[Vec<u8>], cells: usize) -> Vec<u32> {
    (0..cells)
        .map(|at| {
            pictures
                .iter()
                .fold(0, |cell, picture| cell | 1 << picture[at])
        })
        .collect()
}

/// Every solution within a grid, in order.
fn brute_force(puzzle: &Nonogram, grid: &[u32]) -> Vec<Vec<u8>> {
    let width = puzzle.width();
    let mut pictures = vec![Vec::new()];
    let column = |picture: &[u8], at| {
        runs_of(&Vec::from_iter(
            picture[at..].iter().copied().step_by(width),
        ))
    };
    let may_begin = |runs: Vec<Run>, clue: &[Run]| {
        runs.split_last().is_none_or(|(last, rest)| {
            clue.starts_with(rest)
                && clue
                    .get(rest.len())
                    .is_some_and(|run| run.length >= last.length)
        })
    };
    for (runs, cells) in puzzle.rows.iter().zip(grid.chunks(width)) {
        let rows = arrangements(runs, cells);
        pictures = pictures
            .iter()
            .flat_map(|top| rows.iter().map(move |row| [&top[..], row].concat()))
            .collect();
        pictures.retain(|top| (0..width).all(|at| may_begin(column(top, at), &puzzle.columns[at])));
    }
    pictures.retain(|picture| (0..width).all(|at| column(picture, at) == puzzle.columns[at]));
    pictures.sort();
    pictures
}

/// Small puzzles with their grids and solutions. Some have two clues exchanged, and some have
/// colours ruled out.
fn cases() -> impl Iterator<Item = (Nonogram, Vec<u32>, Vec<Vec<u8>>)> {
    (0..900).map(|unit| {
        let rng = &mut Rng::new(1, unit);
        let width = 1 + rng.below(7);
        let height = 1 + rng.below(7);
        let colours = [1, 1, 2, 3][rng.below(4)];
        let mut puzzle = Nonogram::of(&Solution {
            width,
            cells: random_cells(rng, width * height, colours),
        });
        if rng.chance(0.3) {
            puzzle.rows.swap(rng.below(height), rng.below(height));
        }
        let mut grid = vec![(2 << puzzle.colours) - 1; width * height];
        for _ in 0..rng.below(3) {
            grid[rng.below(width * height)] &= !(1 << rng.below(colours + 1));
        }
        let all = brute_force(&puzzle, &grid);
        (puzzle, grid, all)
    })
}

#[test]
fn a_line_keeps_exactly_the_colours_of_its_arrangements() {
    for unit in 0..4000 {
        let rng = &mut Rng::new(2, unit);
        let long = [63, 64, 65, 127, 128, 129, 255, 256, 300, 1000][rng.below(10)];
        let length = if unit % 8 == 0 {
            long
        } else {
            1 + rng.below(12)
        };
        let colours = [1, 1, 3, 31][rng.below(4)];
        let mut line = Vec::new();
        while line.len() < length {
            let colour = rng.below(2) * (1 + rng.below(colours));
            let most = [2, 1 + length / 3][rng.below(2)];
            line.resize(length.min(line.len() + 1 + rng.below(most)), colour as u8);
        }
        let mut cells = Vec::from_iter(line.iter().map(|colour| 1u32 << colour));
        for _ in 0..6 {
            let from = rng.below(length);
            cells[from..]
                .iter_mut()
                .take(rng.below(8))
                .for_each(|cell| *cell |= (rng.bits() | rng.bits()) as u32);
        }
        if rng.chance(0.3) {
            cells[rng.below(length)] = rng.bits() as u32;
        }
        let runs = runs_of(&line);
        let before = cells.clone();
        let all = arrangements(&runs, &cells);
        assert_eq!(
            solve_line(&runs, &mut cells),
            !all.is_empty(),
            "unit {unit}"
        );
        assert_eq!(
            cells,
            if all.is_empty() {
                before
            } else {
                union(&all, length)
            },
            "unit {unit}"
        );
    }
}

#[test]
fn line_solving_reaches_the_fixed_point_of_brute_force() {
    for (puzzle, mut grid, all) in cases() {
        let width = puzzle.width();
        let mut slow = grid.clone();
        let rows = puzzle
            .rows
            .iter()
            .enumerate()
            .map(|(at, runs)| (runs, Vec::from_iter(at * width..(at + 1) * width)));
        let columns = puzzle
            .columns
            .iter()
            .enumerate()
            .map(|(at, runs)| (runs, (at..grid.len()).step_by(width).collect()));
        let lines = Vec::from_iter(rows.chain(columns));
        let mut before = Vec::new();
        while std::mem::replace(&mut before, slow.clone()) != slow {
            for (runs, places) in &lines {
                let cells = Vec::from_iter(places.iter().map(|&at| slow[at]));
                let narrowed = union(&arrangements(runs, &cells), cells.len());
                for (&at, cell) in places.iter().zip(narrowed) {
                    slow[at] = cell;
                }
            }
        }
        let is_possible = propagate(&puzzle, &mut grid, &mut meter()).unwrap();
        assert!(
            if is_possible {
                grid == slow
            } else {
                slow.contains(&0) && all.is_empty()
            },
            "{puzzle:?}"
        );
    }
}

#[test]
fn probing_keeps_every_solution() {
    for (puzzle, grid, all) in cases() {
        let Some(mut board) = settled::<1>(&puzzle, Some(&grid), &mut meter()).unwrap() else {
            continue;
        };
        board.remember_lines(0, &meter());
        match Prober::default().run(&mut board, &mut meter()).unwrap() {
            Probed::Contradiction => assert!(all.is_empty()),
            Probed::Complete => assert_eq!(all, [picture(board.cells())]),
            Probed::Stuck(_) => {
                assert!(
                    board
                        .cells()
                        .zip(union(&all, grid.len()))
                        .all(|(kept, used)| used & !kept == 0)
                )
            }
        }
    }
}

#[test]
fn learning_lists_every_solution_once_though_it_is_paused() {
    for (puzzle, grid, all) in cases() {
        let Some(mut board) = settled::<2>(&puzzle, Some(&grid), &mut meter()).unwrap() else {
            continue;
        };
        let mut learning = Learning::new(&mut board, 0, &meter()).unwrap();
        let mut found = Vec::new();
        loop {
            match learning
                .advance(learning.ticks() + 10, &mut meter())
                .unwrap()
            {
                Progress::Found(cells) => found.push(cells),
                Progress::Paused => {}
                Progress::Exhausted => break,
            }
        }
        found.sort();
        assert_eq!(found, all, "{puzzle:?}");
    }
}

/// The solutions in order, and whether they are all.
fn listed(
    puzzle: &Nonogram,
    engine: Engine,
    grid: Option<&[u32]>,
    most: usize,
) -> (Vec<Vec<u8>>, bool) {
    let mut found = Vec::new();
    let meter = &mut Meter::start(&Budget::unlimited().with_nodes(200_000));
    let is_whole =
        list(puzzle, engine, grid, meter, keep(&mut found, most)).is_ok() && found.len() < most;
    let mut found = Vec::from_iter(found.into_iter().map(|solution| solution.cells));
    found.sort();
    (found, is_whole)
}

#[test]
fn each_engine_lists_every_solution_once() {
    for (puzzle, grid, all) in cases() {
        for engine in [Engine::Default, Engine::Probing, Engine::Learning] {
            assert_eq!(
                listed(&puzzle, engine, Some(&grid), usize::MAX),
                (all.clone(), true),
                "{engine:?} {puzzle:?}"
            );
        }
    }
}

/// These are large enough for turns, restarts and forgetting, and some have lines of several words.
#[test]
fn the_engines_agree_beyond_brute_force() {
    let mut compared = 0;
    for unit in 0..20 {
        let rng = &mut Rng::new(3, unit);
        let (width, height) = [(16, 16), (20, 20), (70, 5), (4, 130), (260, 3)][unit as usize % 5];
        let colours = 1 + rng.below(2);
        let mut puzzle = Nonogram::of(&Solution {
            width,
            cells: random_cells(rng, width * height, colours),
        });
        if rng.chance(0.3) {
            puzzle.columns.swap(rng.below(width), rng.below(width));
        }
        let lists = [Engine::Default, Engine::Probing, Engine::Learning]
            .map(|engine| listed(&puzzle, engine, None, 300));
        assert!(
            lists
                .iter()
                .all(|(found, _)| found.is_sorted_by(|a, b| a < b)),
            "unit {unit}"
        );
        for (all, _) in lists.iter().filter(|(_, is_whole)| *is_whole) {
            assert!(
                lists
                    .iter()
                    .flat_map(|(found, _)| found)
                    .all(|one| all.contains(one)),
                "unit {unit}"
            );
        }
        compared += usize::from(lists.iter().all(|(_, is_whole)| *is_whole));
    }
    assert!(compared >= 5, "{compared}");
}
