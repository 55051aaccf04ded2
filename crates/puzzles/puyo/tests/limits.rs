//! Long puzzles and long lists of solutions.

use std::ops::ControlFlow;
use tokeru_core::{Budget, Cause, Check, Count, Goal};
use tokeru_puyo::Puyo;

fn reds(board: &str, pairs: usize) -> Puyo {
    let text = format!(
        "{board}\nGoal: clear at_end\nPairs: {}",
        "RR ".repeat(pairs)
    );
    text.parse().unwrap()
}

#[test]
fn a_solution_may_take_any_number_of_pairs() {
    for board in ["Board: tsu", "Board: unbounded\nWidth: 1"] {
        let outcome = reds(board, 1000)
            .solve_with(Goal::First, &Budget::unlimited())
            .unwrap();
        assert_eq!(outcome.verdict.solution().unwrap().placements().len(), 1000);
    }
}

#[test]
fn a_count_that_overflows_says_so() {
    let puzzle = reds("Board: unbounded\nWidth: 2", 100);
    let error = puzzle.count(&Budget::unlimited()).unwrap_err();
    assert_eq!(error.cause(), Cause::TooLarge);
}

#[test]
fn solutions_are_visited_in_order() {
    let puzzle = reds("", 5);
    let mut visited = Vec::new();
    let ended = puzzle.enumerate(&Budget::unlimited(), &mut |solution| {
        visited.push(solution);
        ControlFlow::Continue(())
    });
    assert!(ended.is_ok() && visited.len() > 5000, "{}", visited.len());
    assert_eq!(
        visited,
        puzzle.all_solutions(&Budget::unlimited()).unwrap().0
    );
}

#[test]
fn the_first_solutions_come_without_room_for_all() {
    let mut left = 5000;
    let ended = reds("", 12).enumerate(&Budget::unlimited().with_memory(16 << 20), &mut |_| {
        left -= 1;
        if left == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert!(ended.is_ok() && left == 0);
}

#[test]
fn far_columns_are_judged_like_near_ones() {
    let puzzle = reds("Board: unbounded", 2);
    let is_right = |answer: &str| {
        let judgement = Check::check(&puzzle, answer, &Budget::unlimited()).unwrap();
        judgement.faults.is_empty()
    };
    assert!(is_right("3999990,1 3999993,3"));
    assert!(is_right(r#"{"solution": [[3999990, 0], [3999991, 0]]}"#));
    for wrong in [
        "3999990,1 3999994,3",
        "1,0 3999990,0",
        "4000000,1 4000000,0",
        "9,0",
        "",
    ] {
        assert!(!is_right(wrong), "{wrong}");
    }
}
