//! Only walls make decoration: what lies behind frozen boxes is part of the level.

use std::collections::HashSet;
use tokeru_core::{Budget, Goal, Metric, Rng, Solve, Verdict};
use tokeru_sokoban::{Fault, Hint, Sokoban};

const WIDTH: usize = 9;

/// Two rooms of two rows, with a square of four boxes on goals between them.
fn rooms(rng: &mut Rng) -> Vec<u8> {
    let mut board = [*b"#########", *b"#    ** #", *b"#    ** #", *b"#########"].concat();
    let mut floor = Vec::from_iter((0..board.len()).filter(|&at| board[at] == b' '));
    rng.shuffle(&mut floor);
    let pieces = [&b"@$."[..], b"@$.", b"+$", b"@*", b"@$.*", b"@$$.."][rng.below(6)];
    for (&at, &piece) in floor.iter().zip(pieces) {
        board[at] = piece;
    }
    board
}

/// Whether steps can put every box on a goal. It knows only the board's symbols.
fn is_solvable(board: &[u8]) -> bool {
    let holding =
        |signs: &[u8]| Vec::from_iter((0..board.len()).filter(|&at| signs.contains(&board[at])));
    let goals = holding(b".*+");
    let mut seen = HashSet::new();
    let mut waiting = vec![(holding(b"@+")[0], holding(b"$*"))];
    while let Some((player, boxes)) = waiting.pop() {
        if boxes == goals {
            return true;
        } else if !seen.insert((player, boxes.clone())) {
            continue;
        }
        for step in [1, -1, WIDTH as isize, -(WIDTH as isize)] {
            let next = player.wrapping_add_signed(step);
            let beyond = next.wrapping_add_signed(step);
            let is_blocked =
                boxes.contains(&next) && (board[beyond] == b'#' || boxes.contains(&beyond));
            if board[next] != b'#' && !is_blocked {
                let pushed = |&at: &usize| if at == next { beyond } else { at };
                let mut boxes = Vec::from_iter(boxes.iter().map(pushed));
                boxes.sort_unstable();
                waiting.push((next, boxes));
            }
        }
    }
    false
}

#[test]
fn levels_with_frozen_boxes_agree_with_plain_search() {
    let budget = Budget::unlimited().with_nodes(5000);
    let mut solvable = 0;
    for unit in 0..600 {
        let board = rooms(&mut Rng::new(19, unit));
        let rows = Vec::from_iter(board.chunks(WIDTH).map(String::from_utf8_lossy));
        let level = Sokoban::new(&rows).unwrap();
        let expected = is_solvable(&board);
        solvable += usize::from(expected);
        assert_eq!(
            level.solve(&budget).verdict == Verdict::Unsolvable,
            !expected,
            "{rows:#?}"
        );
        assert_eq!(level.grade(&budget).unwrap().is_some(), expected);
        assert_eq!(
            matches!(level.hint(&budget), Ok(Hint::Follow(..))),
            expected
        );
        for &(name, engine) in Sokoban::ENGINES {
            match level
                .solve_with(engine, Goal::Optimal(Metric::Pushes), &budget)
                .verdict
            {
                Verdict::Solved(_) => assert!(expected, "{name} {rows:#?}"),
                Verdict::Unsolvable => assert!(!expected, "{name} {rows:#?}"),
                _ => {}
            }
        }
    }
    assert!((50..550).contains(&solvable));
}

#[test]
fn the_checker_counts_a_box_behind_frozen_boxes_but_not_behind_a_wall() {
    let check = |row| {
        Sokoban::new(&["#########", row, "#########"])
            .unwrap()
            .check(&[])
    };
    assert_eq!(check("#@ **$ .#"), Err(Fault::Unfinished(1)));
    assert_eq!(check("#.@**  $#"), Err(Fault::Unfinished(1)));
    assert!(check("#@ *#$ .#").is_ok());
}
