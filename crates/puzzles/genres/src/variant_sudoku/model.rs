//! The variants as constraints.

use super::cages;
use super::fields::{ALL_BLACK_DOTS, ALL_WHITE_DOTS, ANTI_KING, ANTI_KNIGHT, ARROWS};
use super::fields::{BLACK_DOTS, THERMOMETERS, WHITE_DOTS};
use super::houses::Houses;
use super::innies::Innies;
use super::layout::{self, KING_MOVES, KNIGHT_MOVES};
use super::rules::{ARROW, BLACK, CAGE, KING, KNIGHT, NO_BLACK, NO_WHITE, THERMOMETER, WHITE};
use super::sieve::{MOST_DIGITS, Sieve};
use crate::latin::GIVENS;
use tokeru_pencil::model::Digits;
use tokeru_pencil::{Board, Model};

/// The two digits that may stand across a dot from a digit. One out of range stands for none.
type Partners = fn(u32) -> [u32; 2];

const CONSECUTIVE: Partners = |digit| [digit - 1, digit + 1];
const DOUBLE: Partners = |digit| [if digit % 2 == 0 { digit / 2 } else { 0 }, 2 * digit];

/// States every variant that a board has.
pub(crate) fn model(board: &Board, model: &mut Model) {
    let most = board.grid().width as u32;
    let houses = Houses::of(board);
    let digits = if model.is_plain() || most > MOST_DIGITS {
        let givens = board.clues(&GIVENS);
        let digits = model.digits(most, |cell| givens[cell]);
        state_houses_and_sums(board, model, &digits, &houses, &Innies::of(board, &houses));
        digits
    } else {
        sift_houses_and_sums(board, model, &houses)
    };
    if model.is_plain() {
        houses.state_crossings(model, &digits);
    }
    for (cells, sum) in layout::cages(board) {
        if cells.len() > most as usize {
            // The search would take very long to see that the digits are too few.
            model.rule(&CAGE, cells.iter().copied());
            model.clause(&[]);
        } else if sum.is_none() || model.is_plain() {
            model.rule(&CAGE, cells.iter().copied());
            model.all_different(&digits, cells);
        }
    }
    state_moves(board, model, &digits);
    state_lines(board, model, &digits);
    state_dots(board, model, &digits);
}

/// Sifts the candidates, and states the houses and the sums only if that does not settle them.
fn sift_houses_and_sums(board: &Board, model: &mut Model, houses: &Houses) -> Digits {
    let mut sieve = Sieve::new(board.grid().width as u32, board.clues(&GIVENS), houses);
    for (cells, sum) in layout::sums(board) {
        sieve.add_sum(houses, cells, sum);
    }
    sieve.sift();
    if sieve.is_solved() {
        return sieve.digits(model);
    }
    let innies = Innies::of(board, houses);
    innies.add_to(&mut sieve, houses);
    sieve.sift();
    let digits = sieve.digits(model);
    if !sieve.is_solved() {
        state_houses_and_sums(board, model, &digits, houses, &innies);
    }
    digits
}

fn state_houses_and_sums(
    board: &Board,
    model: &mut Model,
    digits: &Digits,
    houses: &Houses,
    innies: &Innies,
) {
    houses.state(model, digits);
    for (cells, sum) in layout::sums(board) {
        cages::state(model, digits, houses, cells, sum);
    }
    innies.state(model, digits, houses);
}

fn state_moves(board: &Board, model: &mut Model, digits: &Digits) {
    for (switch, rule, moves) in [
        (ANTI_KNIGHT, KNIGHT, KNIGHT_MOVES),
        (ANTI_KING, KING, KING_MOVES),
    ] {
        if !board.is_on(&switch) {
            continue;
        }
        for [one, other] in layout::pairs_apart(board.grid(), moves) {
            model.rule(&rule, [one, other]);
            for digit in 1..=digits.most() {
                model.implies(&[digits.is(one, digit)], !digits.is(other, digit));
            }
        }
    }
}

fn state_lines(board: &Board, model: &mut Model, digits: &Digits) {
    for path in board.paths(&THERMOMETERS) {
        model.rule(&THERMOMETER, path.iter().copied());
        for step in path.windows(2) {
            model.less(digits, step[0], step[1]);
        }
        if model.is_out_of_budget(0) {
            return;
        }
    }
    for path in board.paths(&ARROWS) {
        model.rule(&ARROW, path.iter().copied());
        // The state is what the rest of the arrow must add up to.
        let step = |left: u32, position: usize, digit: u32| match position {
            0 => Some(digit),
            _ => left.checked_sub(digit),
        };
        model.automaton(digits, path, 0, step, |left| left == 0);
        if model.is_out_of_budget(0) {
            return;
        }
    }
}

fn state_dots(board: &Board, model: &mut Model, digits: &Digits) {
    for (dots, rule, partners) in [
        (WHITE_DOTS, WHITE, CONSECUTIVE),
        (BLACK_DOTS, BLACK, DOUBLE),
    ] {
        for pair in board.paths(&dots) {
            model.rule(&rule, pair.iter().copied());
            for [one, other] in [[pair[0], pair[1]], [pair[1], pair[0]]] {
                for digit in 1..=digits.most() {
                    let [lower, higher] = partners(digit).map(|digit| digits.is(other, digit));
                    model.clause(&[!digits.is(one, digit), lower, higher]);
                }
            }
        }
    }
    for (switch, rule, partners) in [
        (ALL_WHITE_DOTS, NO_WHITE, CONSECUTIVE),
        (ALL_BLACK_DOTS, NO_BLACK, DOUBLE),
    ] {
        if !board.is_on(&switch) {
            continue;
        }
        for [one, other] in layout::undotted(board) {
            model.rule(&rule, [one, other]);
            for digit in 1..=digits.most() {
                for partner in partners(digit) {
                    model.implies(&[digits.is(one, digit)], !digits.is(other, partner));
                }
            }
        }
    }
}
