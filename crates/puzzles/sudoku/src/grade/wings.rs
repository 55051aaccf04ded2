//! Wings. In each, one of a few cells must hold a digit z, so a cell that sees them all cannot.
//!
//! The larger wings have a body, n cells of a house with n + 1 candidates, and a tip with the candidates x and z that
//! sees every x in the body. If the tip is not z it is x; then the body loses x and needs all its other digits.

use super::board::{Board, bits, count, lowest, sign, signs};
use super::subsets::{choose, marks_of};
use super::{Step, Technique};

fn cells_with(board: &Board, candidates: usize) -> Vec<usize> {
    (0..board.marks.len())
        .filter(|&cell| count(board.marks[cell]) == candidates)
        .collect()
}

/// A pivot with `size` candidates, and two tips that it sees.
pub(super) fn small(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let (shape, marks, pairs) = (board.shape, &board.marks, cells_with(board, 2));
    cells_with(board, size).into_iter().find_map(|pivot| {
        let fits = |&tip: &usize| shape.sees(pivot, tip) && count(marks[tip] | marks[pivot]) == 3;
        let tips = Vec::from_iter(pairs.iter().copied().filter(fits));
        tips.iter()
            .flat_map(|&a| tips.iter().map(move |&b| (a, b)))
            .filter(|(a, b)| a < b)
            .find_map(|(a, b)| {
                let z = marks[a] & marks[b];
                if count(z) != 1 || marks[a] ^ marks[b] != marks[pivot] & !z {
                    return None;
                }
                let holders = [a, b, pivot]
                    .into_iter()
                    .filter(|&cell| marks[cell] & z != 0);
                let (pivot_name, names) =
                    (|| shape.boxes.name(pivot), || shape.names(holders.clone()));
                let reason = || {
                    format!(
                        "whichever digit {} takes, one of {} is {}",
                        pivot_name(),
                        names(),
                        signs(z)
                    )
                };
                board.removal(
                    technique.plain(),
                    board.seeing(holders.clone(), lowest(z)),
                    [a, b, pivot],
                    reason,
                )
            })
    })
}

/// The easiest wing whose body has `size` cells.
pub(super) fn large(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let (shape, tips) = (board.shape, cells_with(board, 2));
    let mut best: Option<Step> = None;
    for house in shape.scan() {
        choose(
            &marks_of(board, house)[..shape.side],
            size,
            size + 1,
            |chosen, digits| {
                let body = shape.cells(house, chosen);
                let holders =
                    |digit: usize| shape.cells(house, chosen & board.places(house, digit));
                // Sukaku Explainer rates a wing highest when its fullest cell has three candidates.
                let fullest = body.clone().map(|cell| count(board.marks[cell])).max()?;
                let rated = technique.plus(if size < 5 {
                    (size - 2).saturating_sub(fullest.abs_diff(3))
                } else {
                    0
                });
                for &tip in tips.iter().filter(|&&tip| board.marks[tip] & !digits == 0) {
                    if best.as_ref().is_some_and(|best| best.tenths <= rated.1) {
                        break;
                    }
                    let is_linked =
                        |&digit: &usize| holders(digit).all(|cell| shape.sees(cell, tip));
                    let linked = bits(board.marks[tip])
                        .filter(is_linked)
                        .fold(0, |mask, digit| mask | 1 << digit);
                    // With both of the tip's digits linked, the wing needs every one of its digits.
                    let needed = match count(linked) {
                        0 => continue,
                        1 => board.marks[tip] & !linked,
                        _ => digits,
                    };
                    if body.clone().any(|cell| cell == tip) {
                        continue;
                    }
                    let with_tip = |z: usize| {
                        holders(z).chain((board.marks[tip] >> z & 1 == 1).then_some(tip))
                    };
                    let gone = bits(needed)
                        .flat_map(|z| board.seeing(with_tip(z), z))
                        .collect();
                    let reason = || {
                        let (body, tip, x) = (
                            shape.names(body.clone()),
                            shape.boxes.name(tip),
                            sign(lowest(linked)),
                        );
                        let start = format!(
                            "{body} have only {}, and need all the rest if {tip} takes",
                            signs(digits)
                        );
                        match count(linked) {
                            1 => format!("{start} {x}; so one of these cells is {}", signs(needed)),
                            _ => format!(
                                "{start} either of its digits; so these cells hold every one"
                            ),
                        }
                    };
                    best = board
                        .removal(rated, gone, body.clone().chain([tip]), reason)
                        .or(best.take());
                }
                None::<()>
            },
        );
    }
    best
}
