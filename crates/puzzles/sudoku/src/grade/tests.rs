use super::board::Board;
use super::narration::Cause;
use super::reasoner::{CHAIN_EFFORT, find};
use super::trail::{Fact, Links, Tracer};
use super::*;
use crate::{Boxes, Solution};
use crate::{Generator, Progress};
use std::collections::BTreeSet;
use tokeru_core::Symmetry;

/// Arto Inkala's puzzle of 2012.
const HARDEST: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn made(boxes: Boxes, level: Level, unit: u64) -> (Sudoku, Solution) {
    let generator = Generator::free(boxes, Symmetry::None, None)
        .unwrap()
        .level(level);
    generator
        .generate(7, unit, &Budget::unlimited())
        .map(|made| (made.puzzle, made.solution))
        .unwrap()
}

fn assert_sound(step: &Step, board: &Board, solution: &[u8]) {
    let is_open = |one: &Candidate| board.marks[one.cell] >> one.bit() & 1 == 1;
    assert!(
        step.placements
            .iter()
            .all(|new| is_open(new) && solution[new.cell] == new.digit),
        "{step:?}"
    );
    assert!(
        step.eliminations
            .iter()
            .all(|gone| is_open(gone) && solution[gone.cell] != gone.digit),
        "{step:?}"
    );
    assert!(
        step.placements.len() + step.eliminations.len() > 0
            && !step.reason.is_empty()
            && !step.cells.is_empty()
    );
    let stages = step.stages(board.shape.boxes);
    for stage in [&stages.look, &stages.idea, &stages.action] {
        assert!(stage.to_string().ends_with('.'), "{stage}");
    }
    let name = step.technique.name();
    let is_chain = name.contains("chain") || name.contains("z-wing") || name == "xy-wing";
    assert!(!is_chain || stages.chain.len() > 2, "{step:?}");
}

/// Tries every technique up to `hardest` wherever singles fail, whether or not it is the easiest.
fn try_all(puzzle: &Sudoku, hardest: Technique, fired: &mut BTreeSet<Technique>) {
    let meter = &mut Meter::start(&Budget::unlimited());
    let found = solutions(puzzle, 2, meter).unwrap();
    let mut reasoner = Reasoner::new(Board::new(puzzle.boxes, &puzzle.cells), &found);
    reasoner.board.is_telling = true;
    loop {
        let board = reasoner.board.clone();
        let Some(step) = reasoner.step(meter).unwrap() else {
            break;
        };
        let others = Technique::ALL
            .iter()
            .filter(|&&other| other <= hardest && step.tenths > 15);
        for step in others
            .filter_map(|&other| find(&board, other, meter).unwrap())
            .chain([step.clone()])
        {
            assert_sound(&step, &board, &found[0]);
            fired.insert(step.technique);
        }
    }
    assert_eq!(reasoner.board.digits, found[0][..]);
}

#[test]
fn every_technique_fires_and_none_is_ever_wrong() {
    let mut fired = BTreeSet::new();
    try_all(&HARDEST.parse().unwrap(), Technique::UvwxyzWing, &mut fired);
    for unit in 0..160 {
        let hardest = if unit < 10 {
            Technique::Trial
        } else {
            Technique::UvwxyzWing
        };
        try_all(
            &made(Boxes::CLASSIC, Level::ALL[2 + unit as usize % 2], unit).0,
            hardest,
            &mut fired,
        );
    }
    assert_eq!(Vec::from_iter(fired), Technique::ALL);
}

#[test]
fn techniques_hold_for_other_boxes() {
    for (width, height, units) in [(3, 2, 12), (2, 3, 4), (4, 2, 6), (2, 5, 2), (4, 3, 1)] {
        for unit in 0..units {
            let (puzzle, _) = made(Boxes::new(width, height).unwrap(), Level::Hard, unit);
            try_all(&puzzle, Technique::Trial, &mut BTreeSet::new());
        }
    }
}

#[test]
fn a_hasty_solve_still_ends() {
    let puzzle: Sudoku = HARDEST.parse().unwrap();
    let meter = &mut Meter::start(&Budget::unlimited());
    let found = solutions(&puzzle, 2, meter).unwrap();
    let board = Board::new(puzzle.boxes, &puzzle.cells);
    let mut reasoner = Reasoner::new(board, &found);
    reasoner.effort = CHAIN_EFFORT + 1;
    while reasoner.step(meter).unwrap().is_some() {}
    assert_eq!(reasoner.board.digits, found[0][..]);
}

#[test]
fn steps_in_an_ambiguous_puzzle_hold_for_every_solution() {
    let budget = Budget::unlimited();
    for unit in 0..12 {
        let (mut puzzle, _) = made(Boxes::CLASSIC, Level::Expert, unit);
        let clue = puzzle.cells.iter().position(|&digit| digit != 0).unwrap();
        puzzle.cells[clue] = 0;
        let all = solutions(&puzzle, 50, &mut Meter::start(&budget)).unwrap();
        assert_eq!(
            puzzle.grade(&budget).err(),
            (all.len() > 1).then_some(Ungraded::Ambiguous)
        );
        let mut board = Board::new(puzzle.boxes, &puzzle.cells);
        for step in puzzle.explain(&budget).unwrap() {
            for solution in &all {
                assert_sound(&step, &board, solution);
            }
            board.apply(&step);
        }
    }
}

#[test]
fn following_hints_solves_the_puzzle_with_marks_or_without() {
    for marks in [0, 0x1ff] {
        let (mut puzzle, solution) = made(Boxes::CLASSIC, Level::Expert, 1);
        let mut progress = Progress {
            digits: puzzle.cells.to_vec(),
            marks: vec![marks; 81],
        };
        loop {
            puzzle = puzzle.with_progress(progress.clone()).unwrap();
            let Hint::Steps(steps) = puzzle.hint(&Budget::unlimited()) else {
                break;
            };
            let last = steps.last().unwrap();
            assert!(if marks == 0 {
                !last.placements.is_empty()
            } else {
                steps.len() == 1
            });
            for new in &last.placements {
                progress.digits[new.cell] = new.digit;
            }
            for gone in &last.eliminations {
                progress.marks[gone.cell] &= !(1 << gone.bit());
            }
        }
        assert_eq!(puzzle.hint(&Budget::unlimited()), Hint::Solved);
        assert_eq!(progress.digits, solution[..]);
    }
}

#[test]
fn mistakes_are_named() {
    let mut puzzle: Sudoku = HARDEST.parse().unwrap();
    let mut progress = puzzle.progress();
    // The solution begins 8 1 2 7.
    progress.digits[1] = 2;
    progress.marks[2] = 0b101;
    progress.marks[3] = 0b100_0001;
    puzzle = puzzle.with_progress(progress).unwrap();
    let digits = vec![Candidate { cell: 1, digit: 2 }];
    assert_eq!(
        puzzle.hint(&Budget::unlimited()),
        Hint::Mistakes {
            digits,
            marks: Vec::new()
        }
    );

    let mut empty = Sudoku::new(Boxes::usual(4).unwrap(), &[0; 16]).unwrap();
    assert_eq!(empty.hint(&Budget::unlimited()), Hint::Ambiguous);
    let mut progress = empty.progress();
    progress.digits[..2].fill(2);
    empty = empty.with_progress(progress).unwrap();
    let digits = vec![Candidate { cell: 1, digit: 2 }];
    assert_eq!(
        empty.hint(&Budget::unlimited()),
        Hint::Mistakes {
            digits,
            marks: Vec::new()
        }
    );
}

#[test]
fn partial_marks_are_no_mistake_and_change_no_reasoning() {
    let budget = Budget::unlimited();
    for unit in 0..4 {
        let (puzzle, solution) = made(Boxes::CLASSIC, Level::Medium, unit);
        let plain = puzzle.hint(&budget);
        assert!(matches!(plain, Hint::Steps(_)));
        let empty = Vec::from_iter((0..81).filter(|&cell| puzzle.cells[cell] == 0));
        // One note is the true digit, and the other is not.
        for shift in [8, 0] {
            let mut progress = puzzle.progress();
            for &cell in empty.iter().step_by(3) {
                progress.marks[cell] = 1 << ((solution[cell] + shift) % 9);
            }
            let noted = puzzle.clone().with_progress(progress).unwrap();
            assert_eq!(noted.hint(&budget), plain);
        }
    }
}

#[test]
fn each_link_of_a_chain_follows_for_the_reason_that_it_gives() {
    let meter = &mut Meter::start(&Budget::unlimited());
    let (puzzle, _) = made(Boxes::CLASSIC, Level::Expert, 2);
    let board = Board::new(puzzle.boxes, &puzzle.cells);
    let links = Links {
        cells: true,
        houses: true,
        dynamic: true,
        patterns: false,
    };
    let mut tracer = Tracer::new(&board);
    let mut checked = 0;
    for candidate in board.among(0..81, 0x1ff) {
        let start = Fact::new(candidate.cell, candidate.bit(), true);
        let trail = tracer.follow(start, links, 12, meter).unwrap();
        for (at, node) in trail.nodes.iter().enumerate().skip(1) {
            let fact = node.fact;
            let mut now = board.clone();
            for cause in trail.causes(at) {
                if cause.is_true() {
                    now.place(cause.cell(), cause.digit());
                } else {
                    now.remove(cause.cell(), cause.digit());
                }
            }
            let holds = match fact.cause(&trail.causes(at), &board) {
                Cause::CellTaken => ![0, fact.digit() as u8 + 1].contains(&now.digits[fact.cell()]),
                Cause::DigitTaken(house) => {
                    board.shape.members[house].contains(&fact.cell())
                        && now.lacking[house] >> fact.digit() & 1 == 0
                }
                Cause::LastInCell => now.marks[fact.cell()] == 1 << fact.digit(),
                Cause::LastInHouse(house) => now.holders(house, fact.digit()).eq([fact.cell()]),
                Cause::Supposed | Cause::Locked | Cause::Pair => false,
            };
            assert!(holds, "{}", fact.words(&board));
            checked += 1;
        }
    }
    assert!(checked > 1000);
}
