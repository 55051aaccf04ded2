//! The rules, and the naive checker.

use super::fields::{ALL_BLACK_DOTS, ALL_WHITE_DOTS, ANTI_KING, ANTI_KNIGHT, ARROWS};
use super::fields::{BLACK_DOTS, REGIONS, THERMOMETERS, WHITE_DOTS};
use super::layout::{self, KING_MOVES, KNIGHT_MOVES};
use crate::latin::{self, GIVENS, check_different};
use tokeru_core::{Message, message};
use tokeru_pencil::{Board, Faults, Rule, Solution, Tier};

const fn glance(name: &'static str, text: fn() -> Message) -> Rule {
    Rule::new(name, Tier::Glance, text)
}

pub(crate) const IN_BOX: Rule = glance("box", || message!("variant-box"));
pub(crate) const IN_REGION: Rule = glance("region", || message!("variant-region"));
pub(crate) const CAGE: Rule = glance("cage", || message!("variant-cage"));
pub(crate) const SUM: Rule = Rule::new("sum", Tier::Reckoning, || message!("variant-sum"));
pub(super) const DIAGONAL: Rule = glance("diagonal", || message!("variant-diagonal"));
pub(super) const KNIGHT: Rule = glance("anti-knight", || message!("variant-knight"));
pub(super) const KING: Rule = glance("anti-king", || message!("variant-king"));
pub(super) const THERMOMETER: Rule = glance("thermometer", || message!("variant-thermometer"));
pub(super) const ARROW: Rule = Rule::new("arrow", Tier::Reckoning, || message!("variant-arrow"));
pub(super) const WHITE: Rule = glance("white-dot", || message!("variant-white"));
pub(super) const BLACK: Rule = glance("black-dot", || message!("variant-black"));
pub(super) const NO_WHITE: Rule = glance("no-white-dot", || message!("variant-no-white"));
pub(super) const NO_BLACK: Rule = glance("no-black-dot", || message!("variant-no-black"));

/// The rule of a board's boxes, or of the regions that take their place.
pub(super) fn of_boxes(board: &Board) -> &'static Rule {
    if board.is_empty(&REGIONS) {
        &IN_BOX
    } else {
        &IN_REGION
    }
}

/// Checks every variant that a board has.
pub(crate) fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
    let grid = board.grid();
    latin::check(grid, board.clues(&GIVENS), solution, faults);
    for cells in layout::boxes(board).all() {
        check_different(of_boxes(board), cells, solution, faults);
    }
    for cells in layout::diagonals(board) {
        check_different(&DIAGONAL, &cells, solution, faults);
    }
    for (cells, _) in layout::cages(board) {
        check_different(&CAGE, cells, solution, faults);
    }
    // An empty cell is a fault of its own, and breaks no rule of arithmetic.
    let mut require = |rule: &Rule, cells: &[usize], holds: &dyn Fn(&[u64]) -> bool| {
        let digits = Vec::from_iter(cells.iter().map(|&cell| u64::from(solution.cells[cell])));
        if !digits.contains(&0) && !holds(&digits) {
            faults.add(rule, cells.iter().copied());
        }
    };
    let total = |digits: &[u64]| digits.iter().sum::<u64>();
    for (cells, sum) in layout::sums(board) {
        require(&SUM, cells, &|digits| total(digits) == u64::from(sum));
    }
    for (switch, rule, moves) in [
        (ANTI_KNIGHT, KNIGHT, KNIGHT_MOVES),
        (ANTI_KING, KING, KING_MOVES),
    ] {
        if board.is_on(&switch) {
            for pair in layout::pairs_apart(grid, moves) {
                require(&rule, &pair, &|digits| digits[0] != digits[1]);
            }
        }
    }
    for path in board.paths(&THERMOMETERS) {
        for step in path.windows(2) {
            require(&THERMOMETER, step, &|digits| digits[0] < digits[1]);
        }
    }
    for path in board.paths(&ARROWS) {
        require(&ARROW, path, &|digits| digits[0] == total(&digits[1..]));
    }
    let is_white = |digits: &[u64]| digits[0].abs_diff(digits[1]) == 1;
    let is_black = |digits: &[u64]| digits[0] == 2 * digits[1] || digits[1] == 2 * digits[0];
    for pair in board.paths(&WHITE_DOTS) {
        require(&WHITE, pair, &is_white);
    }
    for pair in board.paths(&BLACK_DOTS) {
        require(&BLACK, pair, &is_black);
    }
    if board.is_on(&ALL_WHITE_DOTS) {
        for pair in layout::undotted(board) {
            require(&NO_WHITE, &pair, &|digits| !is_white(digits));
        }
    }
    if board.is_on(&ALL_BLACK_DOTS) {
        for pair in layout::undotted(board) {
            require(&NO_BLACK, &pair, &|digits| !is_black(digits));
        }
    }
}
