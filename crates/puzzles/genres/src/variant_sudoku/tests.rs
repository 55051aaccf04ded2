use super::*;
use crate::jigsaw_sudoku::JigsawSudoku;
use crate::killer_sudoku::KillerSudoku;
use crate::testing::{assert_agrees, assert_reads, latin_squares, of_cells, random_regions};
use serde_json::{Value, json};
use tokeru_core::{Budget, Entry, Rng, Solve, Verdict};
use tokeru_pencil::{Grid, Pencil, Regions};

const SMALL: Grid = Grid {
    width: 4,
    height: 4,
};

fn random_path(grid: Grid, rng: &mut Rng) -> Vec<usize> {
    let mut path = vec![rng.below(grid.cells())];
    for _ in 0..1 + rng.below(2) {
        let around = grid.around(path[path.len() - 1]);
        let next = Vec::from_iter(around.filter(|cell| !path.contains(cell)));
        path.push(next[rng.below(next.len())]);
    }
    path
}

/// Covers most of a grid with cages, most of which have the sums of some digits.
fn add_cages(board: &mut Board, digits: &[u32], rng: &mut Rng) {
    let grid = board.grid();
    let cages = random_regions(grid, grid.cells() / 2 - rng.below(3), rng);
    let is_kept = |cage: &Vec<usize>| {
        let is_new = |at: usize| cage[..at].iter().all(|&c| digits[c] != digits[cage[at]]);
        (0..cage.len()).all(is_new) && rng.chance(0.9)
    };
    let is_kept = Vec::from_iter(cages.all().iter().map(is_kept));
    let label = |cell| cages.of(cell).filter(|&cage| is_kept[cage]);
    let cages = Regions::of_labels((0..grid.cells()).map(label));
    board.set_regions(&CAGES, cages.clone());
    for (cage, sum) in cages.all().iter().zip(board.clues_mut(&SUMS)) {
        let total: u32 = cage.iter().map(|&cell| digits[cell]).sum();
        *sum = Some(total + u32::from(rng.chance(0.02))).filter(|_| rng.chance(0.85));
    }
}

/// Adds to a board, and takes that back most times if the solution no longer fits.
fn attempt(
    board: &mut Board,
    solution: &Solution,
    rng: &mut Rng,
    add: impl FnOnce(&mut Board, &mut Rng),
) {
    let mut fuller = board.clone();
    add(&mut fuller, rng);
    let mut faults = Faults::default();
    rules::check(&fuller, solution, &mut faults);
    if layout::validate(&fuller).is_ok() && (faults.is_empty() || rng.chance(0.01)) {
        *board = fuller;
    }
}

fn random_board(squares: &[Solution], rng: &mut Rng) -> Board {
    let mut board = Board::new(VariantSudoku::FIELDS, SMALL);
    match rng.below(3) {
        0 => board.clues_mut(&BOX).copy_from_slice(&[Some(1), Some(4)]),
        1 => {
            let mut tried = std::iter::repeat_with(|| random_regions(SMALL, 4, rng));
            let is_even = |regions: &Regions| regions.all().iter().all(|own| own.len() == 4);
            board.set_regions(&REGIONS, tried.find(is_even).unwrap());
        }
        _ => {}
    }
    let puzzle = Pencil::<VariantSudoku>::new(board.clone()).unwrap();
    let start = rng.below(squares.len());
    let mut shifted = squares[start..].iter().chain(&squares[..start]);
    let Some(solution) = shifted.find(|square| puzzle.faults(square).is_empty()) else {
        return board;
    };
    if rng.chance(0.5) {
        add_cages(&mut board, &solution.cells, rng);
    }
    for _ in 0..rng.below(8) {
        for field in [THERMOMETERS, ARROWS] {
            attempt(&mut board, solution, rng, |board, rng| {
                board.paths_mut(&field).push(random_path(SMALL, rng));
            });
        }
        for field in [WHITE_DOTS, BLACK_DOTS] {
            attempt(&mut board, solution, rng, |board, rng| {
                let pair = SMALL.ends(rng.below(SMALL.edges()));
                board.paths_mut(&field).push(pair.to_vec());
            });
        }
    }
    for (switch, dots) in [(ALL_WHITE_DOTS, WHITE_DOTS), (ALL_BLACK_DOTS, BLACK_DOTS)] {
        if rng.chance(0.15) {
            for pair in layout::undotted(&board) {
                attempt(&mut board, solution, rng, |board, _| {
                    board.paths_mut(&dots).push(pair.to_vec());
                });
            }
            board.clues_mut(&switch)[0] = Some(1);
        }
    }
    for switch in [DIAGONAL_DOWN, DIAGONAL_UP, ANTI_KNIGHT, ANTI_KING] {
        attempt(&mut board, solution, rng, |board, _| {
            board.clues_mut(&switch)[0] = Some(1);
        });
    }
    for cell in 0..SMALL.cells() {
        board.clues_mut(&GIVENS)[cell] = Some(solution.cells[cell]).filter(|_| rng.chance(0.05));
    }
    board
}

#[test]
fn solutions_are_those_of_brute_force() {
    let squares = latin_squares(SMALL);
    assert_agrees::<VariantSudoku, _>(300, |rng| random_board(&squares, rng), |_| squares.clone());
}

/// A solved grid with the usual boxes.
fn pattern(grid: Grid) -> Vec<u32> {
    let [rows, columns] = layout::usual_box(grid.width);
    let digit = |(row, column)| (row % rows * columns + row / rows + column) % grid.width + 1;
    Vec::from_iter((0..grid.cells()).map(|cell| digit(grid.at(cell)) as u32))
}

/// Every way to fill the empty cells of a grid that repeats no digit in a row or a column.
fn completions(grid: Grid, givens: &[u32]) -> Vec<Solution> {
    let mut grids = vec![givens.to_vec()];
    for cell in (0..grid.cells()).filter(|&cell| givens[cell] == 0) {
        let (row, column) = grid.at(cell);
        let seen = [grid.row(row), grid.column(column)].concat();
        for start in std::mem::take(&mut grids) {
            for digit in 1..=grid.width as u32 {
                if seen.iter().all(|&other| start[other] != digit) {
                    let mut longer = start.clone();
                    longer[cell] = digit;
                    grids.push(longer);
                }
            }
        }
    }
    Vec::from_iter(grids.into_iter().map(|cells| of_cells(grid, cells)))
}

#[test]
fn larger_killers_agree_with_brute_force() {
    for (side, boards, share_given) in [(6, 40, 0.35), (9, 8, 0.6), (16, 1, 0.85), (18, 1, 0.85)] {
        let grid = fields::SIZES.grid(side, side).unwrap();
        let digits = pattern(grid);
        let mut solvable = 0;
        for seed in 0..boards {
            let rng = &mut Rng::new(seed, 0);
            let mut board = Board::new(KillerSudoku::FIELDS, grid);
            add_cages(&mut board, &digits, rng);
            let given = |&digit: &u32| if rng.chance(share_given) { digit } else { 0 };
            let givens = Vec::from_iter(digits.iter().map(given));
            for (clue, &digit) in board.clues_mut(&GIVENS).iter_mut().zip(&givens) {
                *clue = Some(digit).filter(|&digit| digit != 0);
            }
            let puzzle = Pencil::<KillerSudoku>::new(board).unwrap();
            solvable += puzzle.audit(completions(grid, &givens)).min(1);
        }
        assert!(side > 9 || solvable > 0);
    }
}

fn assert_unique<G: Genre>(text: &str) {
    let puzzle: Pencil<G> = text.parse().unwrap();
    let verdict = puzzle.solve(&Budget::unlimited()).unwrap().verdict;
    assert!(matches!(verdict, Verdict::Unique(_)), "{text}: {verdict:?}");
}

#[test]
fn examples_have_one_solution() {
    assert_unique::<VariantSudoku>(VariantSudoku::EXAMPLE);
    assert_unique::<KillerSudoku>(KillerSudoku::EXAMPLE);
    assert_unique::<JigsawSudoku>(JigsawSudoku::EXAMPLE);
}

#[test]
fn solo_ids_are_read() {
    let text = "variant-sudoku\n..2.\n..1.\n.3..\n.4..\nbox: 2 2\n\
                diagonal_down: yes\ndiagonal_up: yes";
    assert_reads::<VariantSudoku>("solo:2x2x:b2c1b3c4b", text);
    assert_unique::<VariantSudoku>(text);
    assert_unique::<JigsawSudoku>("6j:e4a3d1a4b5_2b5a3d2a3e,cab____aaa_a_bfb_b_ba____c__c_");
    for id in [
        "2x2k:p,aa_aaaaaa______a,9a4a5a6b3a8_5c",
        "5jk:y,ca_ba___caaaba_aabb,aaa__a__aaab________a__a_aa_,6a8a5_5a4_7a5c7_8a5b6a9b",
        "2x3xk:zj,_ab__a___a__aa_a___a_aaabaa_a___a___aa_a,\
         5_5a15c12_9_5a7_5b4d8a9a11_7_13a6_5f",
    ] {
        assert_unique::<KillerSudoku>(id);
    }
    assert!(error("2x2:b2c1b3c4b").contains("2x2"));
    assert!(error("2x2xq:b2c1b3c4b").contains("'q'"));
}

#[test]
fn a_bare_id_of_solo_is_known_by_its_variant() {
    use tokeru_core::Formats;
    let kinds = |id: &str| {
        [
            Pencil::<VariantSudoku>::SIGNS,
            Pencil::<JigsawSudoku>::SIGNS,
            Pencil::<KillerSudoku>::SIGNS,
        ]
        .map(|signs| (signs.id)(id))
    };
    assert_eq!(kinds("2x2x:b2c1b3c4b"), [true, false, false]);
    assert_eq!(kinds("4j:p,a"), [false, true, false]);
    assert_eq!(kinds("4jk:p,a"), [false, false, true]);
    for id in ["2x2:b2c1b3c4b", "4dk:0,0,", "4dx:a_a,a3"] {
        assert_eq!(kinds(id), [false; 3], "{id}");
    }
}

fn error(text: &str) -> String {
    let read = text.parse::<Pencil<VariantSudoku>>();
    read.unwrap_err().to_string()
}

#[test]
fn boards_that_are_no_puzzles_are_refused() {
    for (text, cause) in [
        ("variant-sudoku 5\nanti_king: yes", "no usual boxes"),
        ("variant-sudoku 6\nbox: 2 2", "2 by 2"),
        ("variant-sudoku\nregions:\naa\nab", "has 3"),
        ("variant-sudoku\nregions:\naa\nbb\nbox: 1 2", "leave out"),
        ("variant-sudoku 4\narrows:\nr1c1 r1c2 r1c1", "twice"),
        (
            "variant-sudoku 4\nwhite_dots:\nr1c1 r1c2\nblack_dots:\nr1c2 r1c1",
            "two dots",
        ),
    ] {
        assert!(error(text).contains(cause), "{}", error(text));
    }
}

#[test]
fn each_fault_names_its_rule() {
    let solution = of_cells(SMALL, vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    let shifted = of_cells(SMALL, vec![1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3]);
    for (keys, solution, rule) in [
        ("box: 2 2", &shifted, "box"),
        ("anti_knight: yes", &solution, "anti-knight"),
        ("anti_king: yes", &solution, "anti-king"),
        ("diagonal_down: yes", &solution, "diagonal"),
        ("thermometers:\nr1c2 r1c1", &solution, "thermometer"),
        ("arrows:\nr1c4 r1c3 r1c2", &solution, "arrow"),
        ("white_dots:\nr1c1 r2c1", &solution, "white-dot"),
        ("black_dots:\nr1c2 r1c3", &solution, "black-dot"),
        ("all_white_dots: yes", &solution, "no-white-dot"),
        ("all_black_dots: yes", &solution, "no-black-dot"),
        ("cages:\naa..\n.aa.\n....\n....", &solution, "cage"),
    ] {
        let puzzle: Pencil<VariantSudoku> = format!("variant-sudoku 4\n{keys}").parse().unwrap();
        let faults = puzzle.faults(solution);
        assert!(!faults.is_empty(), "{keys}");
        assert!(faults.iter().all(|fault| fault.rule == rule), "{faults:?}");
    }
}

/// An empty grid as f-puzzles writes it, with some keys for its first cell and for the whole.
fn fpuzzle(first_cell: Value, mut keys: Value) -> String {
    keys["size"] = json!(4);
    keys["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    keys["grid"][0][0] = first_cell;
    keys.to_string()
}

#[test]
fn fpuzzles_links_and_json_are_read() {
    let keys = json!({
        "title": "数独", "ruleset": "Normal rules.", "diagonal+": true, "antiking": false,
        "antiknight": true, "nonconsecutive": true, "negative": ["ratio"], "xv": [],
        "killercage": [{"cells": ["R4C4", "R4C3"], "value": "5"}, {"cells": ["R1C1", "R1C2"]}],
        "thermometer": [{"lines": [["R2C1", "R2C2"], ["R2C1", "R3C2"]]}],
        "arrow": [{"lines": [["R1C4", "R2C3", "R2C4"]], "cells": ["R1C4"]}],
        "difference": [{"cells": ["R3C1", "R4C1"], "value": "1"}],
        "ratio": [{"cells": ["R3C3", "R3C4"]}],
    });
    let json = fpuzzle(json!({"value": 2, "given": true}), keys);
    let text = "variant-sudoku\n2...\n....\n....\n....\nbox: 2 2\n\
                cages:\naa..\n....\n....\n..bb\nsums:\n....\n....\n....\n..5.\n\
                diagonal_up: yes\nanti_knight: yes\nall_white_dots: yes\nall_black_dots: yes\n\
                thermometers:\nr2c1 r2c2\nr2c1 r3c2\narrows:\nr1c4 r2c3 r2c4\n\
                white_dots:\nr3c1 r4c1\nblack_dots:\nr3c3 r3c4";
    let packed = lz_str::compress_to_base64(&json);
    let escaped = packed.replace('+', "%2B").replace('/', "%2F");
    let (head, tail) = packed.split_at(60);
    for form in [
        json,
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("https://f-puzzles.com/?load={head}\n{tail}"),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuz{escaped}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
    ] {
        let entry = Entry::<Pencil<VariantSudoku>>::read_one(&form).unwrap();
        assert_eq!(Ok(entry.puzzle), text.parse(), "{form}");
        assert_eq!(entry.label.title(), Some("数独"));
        assert!(entry.label.warnings()[0].contains("not read"));
    }
}

#[test]
fn fpuzzles_cells_name_only_the_regions_that_differ() {
    let mut keys: Value = fpuzzle(json!({}), json!({})).parse().unwrap();
    keys["grid"][0][2] = json!({"region": 0});
    keys["grid"][1][1] = json!({"region": 1});
    let text = "variant-sudoku\nregions:\naaab\nabbb\nccdd\nccdd";
    assert_reads::<VariantSudoku>(&keys.to_string(), text);
}

#[test]
fn fpuzzles_rules_that_are_not_modelled_are_refused_by_name() {
    let pair = ["R1C1", "R1C2"];
    for (keys, name) in [
        (json!({"sandwichsum": [{"cell": "R0C1"}]}), "sandwichsum"),
        (json!({"disjointgroups": true}), "disjointgroups"),
        (json!({"line": [{"lines": [pair]}]}), "line"),
        (json!({"cage": [{"cells": pair, "value": "5"}]}), "cage"),
        (json!({"negative": ["ratio", "xv"]}), "xv"),
        (json!({"ratio": [{"cells": pair, "value": "3"}]}), "ratio"),
        (
            json!({"killercage": [{"cells": pair, "value": "<9"}]}),
            "<9",
        ),
        (
            json!({"killercage": [{"cells": pair}, {"cells": pair}]}),
            "overlap",
        ),
        (json!({"arrow": [{"cells": pair, "lines": [pair]}]}), "pill"),
        (
            json!({"thermometer": [{"lines": [pair], "slow": true}]}),
            "slow",
        ),
        (json!({"difference": [{"cells": ["R1C1", "R1C5"]}]}), "R1C5"),
    ] {
        let error = error(&fpuzzle(json!({}), keys));
        assert!(error.contains(name), "{error}");
    }
    for (cell, name) in [
        (json!({"c": "#A8A8A8"}), "coloured"),
        (json!({"givenPencilMarks": [1, 2]}), "givenPencilMarks"),
        (json!({"region": null}), "outside all regions"),
        (json!({"value": 5, "given": true}), "value"),
    ] {
        let error = error(&fpuzzle(cell, json!({})));
        assert!(error.contains(name), "{error}");
    }
    assert!(error("https://sudokupad.app/abcdefghij").contains("fpuzzles"));
}
