//! Wings. In each, one of a few cells must hold a digit z, so a cell that sees them all cannot.
//!
//! The larger wings have a body, n cells of a house with n + 1 candidates, and a tip with the
//! candidates x and z that sees every x in the body. If the tip is not z it is x; then the body
//! loses x and needs all its other digits.

use super::board::{Board, bits, count, lowest, sign, signs};
use super::step::{Argument, Link, Step};
use super::subsets::{choose, marks_of};
use super::technique::{Rated, Technique};
use tokeru_core::message;

fn cells_with(board: &Board, candidates: usize) -> Vec<usize> {
    (0..board.marks.len())
        .filter(|&cell| count(board.marks[cell]) == candidates)
        .collect()
}

/// The wing of a pivot and two tips that it sees, if their candidates make one.
fn small_wing(
    board: &Board,
    technique: Technique,
    pivot: usize,
    [a, b]: [usize; 2],
) -> Option<Step> {
    let marks = &board.marks;
    let z = marks[a] & marks[b];
    if count(z) != 1 || marks[a] ^ marks[b] != marks[pivot] & !z {
        return None;
    }
    let cells = [a, b, pivot];
    let holders = cells.into_iter().filter(|&cell| marks[cell] & z != 0);
    let gone = board.seeing(holders.clone(), lowest(z));
    let reason = || {
        let shape = board.shape;
        let digit = signs(z);
        let centre = shape.name(pivot);
        let mut chain = Vec::new();
        for tip in [a, b] {
            let own = signs(marks[tip] & !z);
            let text = message!(
                "link-pivot",
                pivot = &centre,
                own,
                tip = shape.name(tip),
                digit = &digit
            );
            chain.push(Link::new(text, [pivot, tip]));
        }
        if marks[pivot] & z != 0 {
            let text = message!("link-pivot-itself", pivot = &centre, digit = &digit);
            chain.push(Link::new(text, [pivot]));
        }
        let text = message!(
            "link-one-of",
            digit = &digit,
            cells = shape.names(holders.clone())
        );
        chain.push(Link::new(text, holders));
        let tips = shape.names([a, b]);
        let idea = message!(
            "small-wing",
            pivot = centre,
            digits = signs(marks[pivot]),
            tips,
            digit
        );
        Argument::new(board.look_at_cells(cells), idea).following(chain)
    };
    board.removal(technique.plain(), gone, cells, reason)
}

/// A pivot with `size` candidates, and two tips that it sees.
pub(super) fn small(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let marks = &board.marks;
    let pairs = cells_with(board, 2);
    for pivot in cells_with(board, size) {
        let fits =
            |&tip: &usize| board.shape.sees(pivot, tip) && count(marks[tip] | marks[pivot]) == 3;
        let tips = Vec::from_iter(pairs.iter().copied().filter(fits));
        for (at, &a) in tips.iter().enumerate() {
            for &b in &tips[at + 1..] {
                if let Some(step) = small_wing(board, technique, pivot, [a, b]) {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// Some cells of a house that have one candidate more than they need.
struct Body<'a> {
    board: &'a Board,
    house: usize,
    positions: u32,
    digits: u32,
}

impl Body<'_> {
    fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.board.shape.cells(self.house, self.positions)
    }

    fn holders(&self, digit: usize) -> impl Iterator<Item = usize> + Clone {
        let places = self.positions & self.board.places(self.house, digit);
        self.board.shape.cells(self.house, places)
    }

    /// Sukaku Explainer rates a wing highest when its fullest cell has three candidates.
    fn surcharge(&self) -> usize {
        let size = count(self.positions);
        if size >= 5 {
            return 0;
        }
        let candidates = self.cells().map(|cell| count(self.board.marks[cell]));
        (size - 2).saturating_sub(candidates.max().unwrap_or(0).abs_diff(3))
    }

    /// Why the body and the tip hold the `needed` digits. The tip sees every `linked` one.
    fn argument(&self, tip: usize, linked: u32, needed: u32) -> Argument {
        let board = self.board;
        let shape = board.shape;
        let all = || self.cells().chain([tip]);
        let mut chain = Vec::new();
        for own in bits(board.marks[tip]) {
            let rest = signs(self.digits & !(1 << own));
            let digit = sign(own);
            chain.push(if linked >> own & 1 == 1 {
                Link::new(
                    message!("link-tip", tip = shape.name(tip), digit, rest),
                    all(),
                )
            } else {
                Link::new(
                    message!("link-tip-itself", tip = shape.name(tip), digit),
                    [tip],
                )
            });
        }
        chain.push(Link::new(
            message!("link-wing", digits = signs(needed)),
            all(),
        ));
        let idea = message!(
            "wing",
            size = count(self.positions),
            body = shape.names(self.cells()),
            digits = signs(self.digits),
            tip = shape.name(tip),
            pair = signs(board.marks[tip]),
            linked = signs(linked),
        );
        let look = message!(
            "look-at-both",
            one = shape.house_name(self.house),
            other = shape.name(tip)
        );
        Argument::new(look, idea).following(chain)
    }

    /// The wing that it makes with a tip whose two candidates are among its own.
    fn wing(&self, rated: Rated, tip: usize) -> Option<Step> {
        let board = self.board;
        let shape = board.shape;
        let mut linked = 0;
        for digit in bits(board.marks[tip]) {
            if self.holders(digit).all(|cell| shape.sees(cell, tip)) {
                linked |= 1 << digit;
            }
        }
        // With both of the tip's digits linked, the wing needs every one of its digits.
        let needed = match count(linked) {
            0 => return None,
            1 => board.marks[tip] & !linked,
            _ => self.digits,
        };
        if self.cells().any(|cell| cell == tip) {
            return None;
        }
        let mut gone = Vec::new();
        for z in bits(needed) {
            let tip = (board.marks[tip] >> z & 1 == 1).then_some(tip);
            gone.append(&mut board.seeing(self.holders(z).chain(tip), z));
        }
        let reason = || self.argument(tip, linked, needed);
        board.removal(rated, gone, self.cells().chain([tip]), reason)
    }
}

/// The easiest wing whose body has `size` cells.
pub(super) fn large(board: &Board, technique: Technique, size: usize) -> Option<Step> {
    let tips = cells_with(board, 2);
    let mut best = None;
    for house in board.shape.scan() {
        let marks = &marks_of(board, house)[..board.shape.side];
        choose(marks, size, size + 1, |positions, digits| {
            let body = Body {
                board,
                house,
                positions,
                digits,
            };
            let rated = technique.plus(body.surcharge());
            for &tip in tips.iter().filter(|&&tip| board.marks[tip] & !digits == 0) {
                if !rated.beats(&best) {
                    break;
                }
                if let Some(step) = body.wing(rated, tip) {
                    best = Some(step);
                }
            }
            None::<()>
        });
    }
    best
}
