//! Playing and editing by gestures.

use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle};
use tokeru_sudoku::Sudoku;

fn example(index: usize) -> Entry<Sudoku> {
    Entry::read_one(&Sudoku::EXAMPLES()[index].1).unwrap()
}

fn playing(index: usize) -> Sitting {
    Sitting::playing(example(index).to_record())
}

fn editing(side: usize) -> Sitting {
    (Sudoku::EDITOR.unwrap().blank)(Some((side, side))).unwrap()
}

fn act(sitting: &mut Sitting, gesture: &Gesture) -> View {
    sitting
        .act::<Sudoku>(gesture, &Budget::unlimited())
        .unwrap()
}

/// What the view says after a button.
fn press(sitting: &mut Sitting, id: impl ToString, cell: usize) -> String {
    act(sitting, &Gesture::button_at(id.to_string(), cell))
        .message
        .to_string()
}

#[test]
fn marks_clashes_and_givens() {
    let mut sitting = playing(0);
    assert_eq!(press(&mut sitting, 3, 0), "A given cannot be changed.");
    assert!(press(&mut sitting, 1, 2).starts_with("Clash: r1c1 and r1c3"));
    press(&mut sitting, "erase", 2);
    assert_eq!(sitting.record, playing(0).record);
    for id in ["pencil", "1", "3", "4", "1"] {
        press(&mut sitting, id, 2);
    }
    assert_eq!(sitting.record["marks"][2], "34");
    assert_eq!(sitting.desk["pencil"], true);
    press(&mut sitting, "erase", 2);
    assert_eq!(sitting.record, playing(0).record, "no trace is left");
}

#[test]
fn marks_without_digits_are_kept() {
    let mut sitting = playing(0);
    press(&mut sitting, "pencil", 2);
    press(&mut sitting, 3, 2);
    sitting.record.remove("progress");
    press(&mut sitting, 4, 2);
    assert_eq!(sitting.record["marks"][2], "34");
}

#[test]
fn the_steps_of_a_solution_finish_each_example() {
    for index in 0..Sudoku::EXAMPLES().len() {
        let puzzle = example(index).puzzle;
        let outcome = puzzle.solve(&Budget::unlimited());
        let mut sitting = playing(index);
        for gesture in puzzle.steps(outcome.verdict.solution().unwrap()).concat() {
            assert!(!act(&mut sitting, &Gesture::Look).is_finished);
            act(&mut sitting, &gesture);
        }
        assert!(act(&mut sitting, &Gesture::Look).is_finished);
    }
}

#[test]
fn givens_are_typed_at_any_size() {
    let mut sitting = editing(6);
    let puzzle = example(1).puzzle;
    for (cell, digit) in puzzle.cells().iter().enumerate() {
        press(&mut sitting, digit, cell);
    }
    assert_eq!(sitting.puzzle::<Sudoku>().unwrap(), puzzle);
    let mut sitting = editing(25);
    press(&mut sitting, "P", 624);
    assert_eq!(sitting.puzzle::<Sudoku>().unwrap().cells()[624], 25);
}
