//! Playing and editing by gestures.

use tokeru_core::Budget;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_sudoku::Sudoku;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    Sudoku::act(sitting, &gesture, &Budget::unlimited()).unwrap()
}

fn playing(example: usize) -> Sitting {
    Sitting {
        record: Sudoku::examples()[example].to_record(),
        ..Sitting::default()
    }
}

fn editing(side: usize) -> Sitting {
    Sitting {
        record: Sudoku::blank(Some((side, side))).unwrap().unwrap(),
        is_editing: true,
        ..Sitting::default()
    }
}

fn press(sitting: &mut Sitting, id: impl ToString, cell: usize) -> View {
    act(
        sitting,
        Gesture::Button {
            id: id.to_string(),
            cursor: Some(cell),
        },
    )
}

#[test]
fn marks_clashes_and_givens() {
    let mut sitting = playing(0);
    assert_eq!(
        press(&mut sitting, 3, 0).message,
        "A given cannot be changed."
    );
    assert!(
        press(&mut sitting, 1, 2)
            .message
            .starts_with("Clash: r1c1 and r1c3")
    );
    press(&mut sitting, "erase", 2);
    assert_eq!(sitting.record, playing(0).record);
    for id in ["pencil", "1", "3", "4", "1"] {
        press(&mut sitting, id, 2);
    }
    assert_eq!(sitting.record["marks"][2], "34");
    sitting.record.remove("progress");
    act(&mut sitting, Gesture::Look);
    assert_eq!(
        sitting.record,
        playing(0).record,
        "a restart drops the marks"
    );
}

#[test]
fn givens_are_typed_at_any_size() {
    let (mut sitting, puzzle) = (editing(6), Sudoku::examples().remove(1).puzzle);
    puzzle
        .cells()
        .iter()
        .enumerate()
        .for_each(|(cell, digit)| _ = press(&mut sitting, digit, cell));
    assert_eq!(sitting.puzzle::<Sudoku>().unwrap(), puzzle);
    let mut sitting = editing(25);
    press(&mut sitting, "P", 624);
    assert_eq!(sitting.puzzle::<Sudoku>().unwrap().cells()[624], 25);
}
