//! The formulas of the puzzles of digits, of nonograms and of queens, against brute force.

use serde_json::{Value, json};
use std::collections::BTreeMap;
use tokeru_certify::{Draft, Proof, count, prove};
use tokeru_core::{Budget, CertifyOptions, Rng};
use tokeru_verify::{Claim, Limits, Reader, Refusal, fill_in, verify};

/// The formula has so many solutions, and the certificate of that verifies.
fn assert_count(puzzle: &Value, solutions: usize) {
    let formula = fill_in::formula(puzzle, &Limits::none()).unwrap();
    assert_eq!(count(&formula, solutions + 1), solutions, "{puzzle}");
    let claim = match solutions {
        0 => Claim::Unsolvable,
        1 => Claim::Unique,
        _ => Claim::Ambiguous,
    };
    let mut draft = Draft::new(puzzle["kind"].as_str().unwrap(), None);
    let options = CertifyOptions::default();
    let proof = prove(
        puzzle,
        options,
        &Budget::unlimited(),
        &mut draft.transcript(),
    );
    assert_eq!(proof, Proof::Of(claim), "{puzzle}");
    let file = draft.finish(claim).unwrap();
    let verified = verify(puzzle, &mut Reader::new(&file[..], Limits::none()));
    assert_eq!(verified.map(|it| it.claim), Ok(claim), "{puzzle}");
}

/// Every list of so many digits from 1 to `most` in which each digit fits those before it.
fn fillings(cells: usize, most: usize, fits: impl Fn(&[usize], usize) -> bool) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..cells {
        for list in std::mem::take(&mut lists) {
            let digits = (1..=most).filter(|&digit| fits(&list, digit));
            lists.extend(digits.map(|digit| [&list[..], &[digit]].concat()));
        }
    }
    lists
}

/// The Latin squares of side 4.
fn squares() -> Vec<Vec<usize>> {
    fillings(16, 4, |list, digit| {
        let sees = |cell: usize| cell / 4 == list.len() / 4 || cell % 4 == list.len() % 4;
        (0..list.len()).all(|cell| !sees(cell) || list[cell] != digit)
    })
}

fn differ(grid: &[usize], cells: &[usize]) -> bool {
    (0..cells.len()).all(|at| cells[..at].iter().all(|&it| grid[it] != grid[cells[at]]))
}

fn total(grid: &[usize], cells: &[usize]) -> usize {
    cells.iter().map(|&cell| grid[cell]).sum()
}

fn assert_among(puzzle: &Value, grids: &[Vec<usize>], passes: impl Fn(&[usize]) -> bool) {
    assert_count(puzzle, grids.iter().filter(|grid| passes(grid)).count());
}

/// Cages of random cells, as the record's grid and as lists.
fn cages(rng: &mut Rng, size: usize) -> (Value, Vec<Vec<usize>>) {
    let mut cells = Vec::from_iter(0..16);
    rng.shuffle(&mut cells);
    let cages = Vec::from_iter(cells.chunks(size).map(Vec::from));
    let label = |cell| cages.iter().position(|cage| cage.contains(&cell));
    let labels = Vec::from_iter((0..16).map(label));
    (json!(Vec::from_iter(labels.chunks(4))), cages)
}

#[test]
fn futoshiki_and_skyscrapers_keep_their_clues() {
    let squares = squares();
    let puzzle = json!({"kind": "futoshiki", "size": 4, "less": [[0, 1, 0, 0], [0, 1, 1, 1]]});
    assert_among(&puzzle, &squares, |it| it[1] < it[0] && it[1] < it[5]);
    let seen = |grid: &[usize], line: [usize; 4]| {
        let is_seen = |&at: &usize| line[..at].iter().all(|&it| grid[it] < grid[line[at]]);
        (0..4).filter(is_seen).count()
    };
    let lines = [[0, 4, 8, 12], [13, 9, 5, 1], [8, 9, 10, 11], [3, 2, 1, 0]];
    for clues in fillings(4, 4, |_, _| true).into_iter().step_by(3) {
        let puzzle = json!({"kind": "skyscrapers", "size": 4,
            "top": [clues[0], 0, 0, 0], "bottom": [0, clues[1], 0, 0],
            "left": [0, 0, clues[2], 0], "right": [clues[3], 0, 0, 0]});
        assert_among(&puzzle, &squares, |it| {
            clues == lines.map(|line| seen(it, line))
        });
    }
}

#[test]
fn kenken_keeps_each_operation() {
    let squares = squares();
    for unit in 0..80 {
        let mut rng = Rng::new(1, unit);
        let (labels, cages) = cages(&mut rng, 2 + unit as usize % 3);
        let choices = |cage: &Vec<usize>| if cage.len() == 2 { 4 } else { 2 };
        let operations = Vec::from_iter(cages.iter().map(|cage| rng.below(choices(cage))));
        let clue = |grid: &[usize], cage: &[usize], operation| {
            let mut digits = Vec::from_iter(cage.iter().map(|&cell| grid[cell]));
            digits.sort_unstable();
            match operation {
                0 => format!("{}+", total(grid, cage)),
                1 => format!("{}*", digits.iter().product::<usize>()),
                3 if digits[1] % digits[0] == 0 => format!("{}/", digits[1] / digits[0]),
                _ => format!("{}-", digits[1] - digits[0]),
            }
        };
        let clues_of = |grid: &[usize]| {
            let pairs = cages.iter().zip(&operations);
            Vec::from_iter(pairs.map(|(cage, &operation)| clue(grid, cage, operation)))
        };
        let clues = clues_of(&squares[rng.below(squares.len())]);
        let puzzle = json!({"kind": "kenken", "size": 4, "cages": labels, "clues": clues});
        let fits = |grid: &[usize], at: usize| {
            let operation = "+*-/".find(clues[at].chars().last().unwrap()).unwrap();
            clue(grid, &cages[at], operation) == clues[at]
        };
        assert_among(&puzzle, &squares, |it| {
            (0..cages.len()).all(|at| fits(it, at))
        });
    }
}

fn sudokus() -> Vec<Vec<usize>> {
    let mut grids = squares();
    let boxes = [0, 2, 8, 10].map(|first| [first, first + 1, first + 4, first + 5]);
    grids.retain(|grid| boxes.iter().all(|cells| differ(grid, cells)));
    grids
}

#[test]
fn killer_sudoku_keeps_its_cages() {
    let grids = sudokus();
    for unit in 0..150 {
        let mut rng = Rng::new(2, unit);
        let (labels, cages) = cages(&mut rng, 2 + unit as usize % 2);
        let fitting = |grid: &&Vec<usize>| cages.iter().all(|cage| differ(grid, cage));
        let grid = grids.iter().find(fitting).unwrap_or(&grids[0]);
        let sum = |cage: &Vec<usize>| {
            let sum = total(grid, cage) + usize::from(rng.chance(0.03));
            rng.chance(0.8).then_some(sum)
        };
        let sums = Vec::from_iter(cages.iter().map(sum));
        let puzzle = json!({"kind": "killer-sudoku", "size": 4, "cages": labels, "sums": sums});
        assert_among(&puzzle, &grids, |it| {
            let mut pairs = cages.iter().zip(&sums);
            pairs.all(|(cage, sum)| differ(it, cage) && sum.is_none_or(|n| n == total(it, cage)))
        });
    }
}

#[test]
fn each_variant_of_sudoku_is_kept() {
    let grids = sudokus();
    let with = |key: &str, value: Value, passes: &dyn Fn(&[usize]) -> bool| {
        let puzzle = json!({"kind": "variant-sudoku", "size": 4, key: value});
        assert_among(&puzzle, &grids, passes);
    };
    let apart = |grid: &[usize], square: usize, passes: &dyn Fn(usize, usize) -> bool| {
        let distance =
            |a: usize, b: usize| (a / 4).abs_diff(b / 4).pow(2) + (a % 4).abs_diff(b % 4).pow(2);
        (0..16).all(|a| (0..16).all(|b| distance(a, b) != square || passes(grid[a], grid[b])))
    };
    let on = || json!(true);
    with("diagonal_down", on(), &|it| differ(it, &[0, 5, 10, 15]));
    with("diagonal_up", on(), &|it| differ(it, &[3, 6, 9, 12]));
    with("anti_knight", on(), &|it| apart(it, 5, &|a, b| a != b));
    with("anti_king", on(), &|it| apart(it, 2, &|a, b| a != b));
    with("all_white_dots", on(), &|it| {
        apart(it, 1, &|a, b| a != b + 1)
    });
    with("all_black_dots", on(), &|it| {
        apart(it, 1, &|a, b| a != b * 2)
    });
    let path = json!([[0, 1, 1, 1, 2, 2]]);
    with("thermometers", path.clone(), &|it| {
        it[1] < it[5] && it[5] < it[10]
    });
    with("arrows", path, &|it| it[1] == it[5] + it[10]);
    let pair = json!([[1, 2, 1, 1]]);
    with("white_dots", pair.clone(), &|it| it[5].abs_diff(it[6]) == 1);
    with("black_dots", pair, &|it| {
        it[5] == 2 * it[6] || it[6] == 2 * it[5]
    });

    let regions = [[0, 0, 0, 1], [2, 0, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]];
    let puzzle = json!({"kind": "jigsaw-sudoku", "size": 4, "regions": regions});
    let regions = [[0, 1, 2, 5], [3, 6, 7, 11], [4, 8, 9, 12], [10, 13, 14, 15]];
    assert_among(&puzzle, &squares(), |it| {
        regions.iter().all(|cells| differ(it, cells))
    });
}

#[test]
fn a_box_has_its_rows_first() {
    let mut givens = [[0; 6]; 6];
    givens[0][0] = 1;
    givens[2][1] = 1;
    for (shape, solutions) in [([2, 3], 1), ([3, 2], 0)] {
        let puzzle = json!({"kind": "variant-sudoku", "size": 6, "box": shape, "givens": givens});
        let formula = fill_in::formula(&puzzle, &Limits::none()).unwrap();
        assert_eq!(count(&formula, 1), solutions);
    }
}

#[test]
fn kakuro_keeps_its_runs() {
    let runs: [&[usize]; 4] = [&[0, 1, 2], &[3, 4], &[1, 3], &[2, 4]];
    let mut grids = fillings(5, 9, |_, _| true);
    grids.retain(|grid| runs.iter().all(|run| differ(grid, run)));
    for unit in 0..40 {
        let mut rng = Rng::new(3, unit);
        let sums = [25, 18, 18].map(|most| 1 + rng.below(most));
        let blocks = [". . .".to_owned(), format!("\\{} . .", sums[1])];
        let puzzle = json!({"kind": "kakuro", "size": [3, 2], "blocks": blocks,
            "top": [null, sums[2], null], "left": [sums[0], null]});
        assert_among(&puzzle, &grids, |it| {
            (0..3).all(|at| total(it, runs[at]) == sums[at])
        });
    }
}

#[test]
fn queens_keep_those_that_are_placed() {
    for n in 1..=8 {
        let boards = fillings(n, n, |list, column| {
            let mut rows = list.iter().rev().zip(1..);
            rows.all(|(&other, apart)| ![0, apart].contains(&other.abs_diff(column)))
        });
        for unit in 0..20 {
            let mut rng = Rng::new(n as u64, unit);
            let placed = Vec::from_iter((0..unit % 4).map(|_| [rng.below(n), rng.below(n)]));
            let puzzle = json!({"kind": "queens", "n": n, "placed": placed});
            assert_among(&puzzle, &boards, |it| {
                placed.iter().all(|at| it[at[0]] == at[1] + 1)
            });
        }
    }
}

#[test]
fn a_nonogram_has_the_pictures_with_its_clues() {
    for (width, height, colours) in [(4, 3, 2), (4, 2, 3)] {
        let runs = |line: &[usize]| {
            let runs = line.chunk_by(|a, b| a == b).filter(|run| run[0] > 1);
            Vec::from_iter(runs.map(|run| (run.len(), ['#', 'a'][run[0] - 2])))
        };
        let mut counts = BTreeMap::new();
        for picture in fillings(width * height, colours, |_, _| true) {
            let column = |x| runs(&Vec::from_iter(picture.chunks(width).map(|row| row[x])));
            let rows = Vec::from_iter(picture.chunks(width).map(runs));
            *counts
                .entry((rows, Vec::from_iter((0..width).map(column))))
                .or_insert(0) += 1;
        }
        for (mut rows, columns) in counts.keys().step_by(23).cloned() {
            for _ in 0..2 {
                let puzzle = json!({"kind": "nonogram", "rows": rows, "columns": columns});
                let solutions = counts.get(&(rows.clone(), columns.clone()));
                assert_count(&puzzle, solutions.copied().unwrap_or(0));
                rows.rotate_left(1);
            }
        }
    }
}

#[test]
fn a_bad_record_is_refused_by_its_key() {
    for (key, puzzle) in [
        ("size", json!({"kind": "futoshiki", "size": [4, 5]})),
        (
            "less",
            json!({"kind": "futoshiki", "size": 4, "less": [[0, 3, 0, 4]]}),
        ),
        ("top", json!({"kind": "skyscrapers", "size": 4, "top": [1]})),
        (
            "clues",
            json!({"kind": "kenken", "size": 1, "cages": [[0]], "clues": ["1-"]}),
        ),
        (
            "blocks",
            json!({"kind": "kakuro", "size": [1, 1], "blocks": ["3\\"]}),
        ),
        (
            "regions",
            json!({"kind": "jigsaw-sudoku", "size": 2, "regions": [[0, 0], [0, 1]]}),
        ),
        (
            "kind",
            json!({"kind": "variant-sudoku", "size": 4, "whispers": []}),
        ),
        (
            "placed",
            json!({"kind": "queens", "n": 4, "placed": [[4, 0]]}),
        ),
        (
            "rows",
            json!({"kind": "nonogram", "rows": [[0]], "columns": [[]]}),
        ),
    ] {
        let refusal = fill_in::formula(&puzzle, &Limits::none()).err();
        assert_eq!(refusal, Some(Refusal::Puzzle(key)), "{puzzle}");
    }
}
