//! Plain enumeration and random puzzles for the tests.
#![allow(dead_code, reason = "each test file uses a part")]

use tokeru_core::Rng;
use tokeru_puyo::{Board, Fault, Goal, Placement, Puyo};

/// Every solution, by asking the naive rules about every sequence of placements.
pub fn enumerate(puzzle: &Puyo, width: usize) -> Vec<Vec<Placement>> {
    let mut found = Vec::new();
    let mut open = vec![Vec::new()];
    for pair in puzzle.pairs() {
        let rotations = if pair[0] == pair[1] { 2 } else { 4 };
        for start in std::mem::take(&mut open) {
            for placement in (1..=width).flat_map(|column| {
                (0..rotations).map(move |rotation| Placement { column, rotation })
            }) {
                let line = [&start[..], &[placement]].concat();
                match puzzle.check(&line).unwrap() {
                    None => found.push(line),
                    Some(Fault::GoalNotMet) => open.push(line),
                    Some(_) => {}
                }
            }
        }
    }
    found.sort();
    found
}

/// Rows of a random field whose columns are between these heights.
pub fn rows(width: usize, (low, high): (usize, usize), puyos: &str, rng: &mut Rng) -> Vec<String> {
    let heights: Vec<usize> = (0..width)
        .map(|_| low + rng.below(high - low + 1))
        .collect();
    let mut cell = |filled: bool| {
        if filled {
            char::from(puyos.as_bytes()[rng.below(puyos.len())])
        } else {
            '.'
        }
    };
    (0..high)
        .rev()
        .map(|y| heights.iter().map(|&height| cell(y < height)).collect())
        .collect()
}

pub fn goal(rng: &mut Rng) -> Goal {
    let measures = [
        ("chain", 0, 3),
        ("colours_at_once", 1, 2),
        ("puyos_at_once", 4, 5),
        ("groups_at_once", 1, 2),
        ("group_size", 4, 3),
        ("colours_total", 0, 3),
        ("puyos_total", 4, 6),
    ];
    let (name, least, span) = measures[rng.below(7)];
    let measure = format!(
        "{name}{}{}{}",
        ["", "", ":R", ":GO"][rng.below(4)],
        ["=", ">="][rng.below(2)],
        least + rng.below(span)
    );
    let clear = ["clear:R", "clear:GO", "clear", "clear:P"][rng.below(4)];
    let main = [
        measure.clone(),
        measure.clone(),
        clear.to_owned(),
        format!("{measure} {clear}"),
    ][rng.below(4)]
    .clone();
    format!("{main} {}", ["", "", "", "at_end"][rng.below(4)])
        .parse()
        .unwrap()
}

/// A small puzzle. Most fields are at rest, and some reach the hidden row.
pub fn puzzle(board: Board, pairs: usize, rng: &mut Rng) -> Puyo {
    let (width, heights) = if board == Board::Tsu {
        (6, [(0, 1), (0, 3), (0, 3), (10, 13)][rng.below(4)])
    } else {
        (3, (0, 3))
    };
    let mut field = rows(
        width,
        heights,
        if heights.0 > 0 {
            "RGBYPOOO"
        } else {
            "RRRGGGBO"
        },
        rng,
    );
    if rng.chance(0.8) {
        field = Puyo::new(board, &field, &[""; 0], None)
            .unwrap()
            .fire()
            .after;
    }
    let pairs: Vec<&str> = (0..pairs)
        .map(|_| ["RR", "RG", "GR", "GG", "RB"][rng.below(5)])
        .collect();
    Puyo::new(board, &field, &pairs, Some(goal(rng))).unwrap()
}
