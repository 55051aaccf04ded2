//! Deductions from the puzzle's having one solution, which must be proved first.
//!
//! A deadly pattern gives each of some empty cells two digits, so that each digit is twice or not at all in every house.
//! If the solution kept to the pattern, each cell could take its other digit, and that would be a second solution. So
//! some cell, a guard, takes a candidate outside the pattern.

use super::board::{Board, bits, count, lowest, signs};
use super::subsets::{choose, marks_of};
use super::{Step, Technique};

/// Longer loops are too rare to be worth the search.
const LONGEST_LOOP: usize = 10;

/// What follows when one of the `guards` must take one of its extra candidates. `rate` gets the type of the deduction
/// as solvers number them, and the size of the subset in type 3.
fn escape(
    board: &Board,
    guards: &[(usize, u32)],
    pattern: &[usize],
    rate: impl Fn(usize, usize) -> (Technique, u8),
    danger: impl Fn() -> String,
) -> Option<Step> {
    let (shape, cells) = (board.shape, guards.iter().map(|guard| guard.0));
    let extras = guards.iter().fold(0, |extras, guard| extras | guard.1);
    let step = |rated, gone, more: &dyn Fn() -> String| {
        let reason = || {
            let options = guards
                .iter()
                .flat_map(|&(cell, extras)| bits(extras).map(move |digit| (cell, 1 << digit)));
            let options =
                options.map(|(cell, digit)| format!("{}={}", shape.boxes.name(cell), signs(digit)));
            format!(
                "{} would allow a second solution, so {}{}",
                danger(),
                Vec::from_iter(options).join(" or "),
                more()
            )
        };
        board.removal(rated, gone, pattern.iter().copied(), reason)
    };
    if guards.len() == 1 {
        return step(rate(1, 0), board.among(cells, !extras), &String::new);
    } else if count(extras) == 1 {
        return step(
            rate(2, 0),
            board.seeing(cells, lowest(extras)),
            &String::new,
        );
    }
    let within = cells
        .clone()
        .fold(!0, |houses, cell| houses & shape.within[cell]);
    let houses = shape.homes[guards.first()?.0]
        .map(|home| home.0)
        .into_iter()
        .filter(|house| within >> house & 1 == 1);
    let positions = |house: usize| {
        cells.clone().fold(0, |mask, cell| {
            mask | 1 << shape.homes[cell][house / shape.side].1
        })
    };
    // If one of two guards takes a digit of the pattern, the other takes an extra.
    let locked = houses
        .clone()
        .filter(|_| guards.len() == 2)
        .find_map(|house| {
            let digit = bits(board.lacking[house] & !extras)
                .find(|&digit| board.places(house, digit) == positions(house))?;
            let gone = guards
                .iter()
                .flat_map(|&(cell, extras)| board.among([cell], !extras & !(1 << digit)))
                .collect();
            step(rate(4, 0), gone, &|| {
                format!(
                    "; and in {} one of the two is {}",
                    shape.houses[house],
                    signs(1 << digit)
                )
            })
        });
    // The guards act as one cell that has the extras, which may complete a naked subset.
    let subset = |(size, house): (usize, usize)| {
        let mut marks =
            marks_of(board, house).map(|marks| if marks == 0 { 0 } else { marks | extras });
        bits(positions(house)).for_each(|at| marks[at] = 0);
        choose(&marks, size - 1, size, |chosen, digits| {
            let others = shape.cells(house, ((1 << shape.side) - 1) & !chosen & !positions(house));
            let more = || {
                format!(
                    "; with {} that uses up {}",
                    shape.names(shape.cells(house, chosen)),
                    signs(digits)
                )
            };
            step(rate(3, size), board.among(others, digits), &more)
        })
    };
    locked.or_else(|| {
        (2..=4)
            .flat_map(|size| houses.clone().map(move |house| (size, house)))
            .find_map(subset)
    })
}

struct Loops<'a> {
    board: &'a Board,
    pair: u32,
    path: Vec<usize>,
    /// The cells that may still be tried, which bounds the search on large grids.
    effort: usize,
    best: Option<Step>,
}

impl Loops<'_> {
    /// `odd` has the houses with one cell of the path, and `full` those with two.
    fn extend(&mut self, cell: usize, odd: u128, full: u128) {
        let (board, pair, within) = (self.board, self.pair, self.board.shape.within[cell]);
        let (odd, full) = (odd ^ within, full | odd & within);
        self.path.push(cell);
        self.effort = self.effort.saturating_sub(1);
        let guards = self
            .path
            .iter()
            .map(|&cell| (cell, board.marks[cell] & !pair))
            .filter(|guard| guard.1 != 0);
        let is_usable = guards.clone().count() <= 2
            || count(guards.clone().fold(0, |all, guard| all | guard.1)) == 1;
        if is_usable && odd == 0 {
            let rate = |_, size: usize| match (self.path.len(), size.saturating_sub(1)) {
                (4, more) => Technique::UniqueRectangle.plus(more),
                (length @ ..=8, more) => Technique::UniqueLoop.plus(length / 2 - 3 + more),
                (_, more) => Technique::UniqueLoop.plus(4 + more),
            };
            let danger = || {
                format!(
                    "only {} in {}",
                    signs(pair),
                    board.shape.names(self.path.iter().copied())
                )
            };
            let step = escape(board, &Vec::from_iter(guards), &self.path, rate, danger);
            self.best = self
                .best
                .take()
                .into_iter()
                .chain(step)
                .min_by_key(|step| step.tenths);
        } else if is_usable && self.path.len() < LONGEST_LOOP && self.effort > 0 {
            let house = odd.trailing_zeros() as usize;
            let places = bits(pair).fold(!0, |places, digit| places & board.places(house, digit));
            for next in board.shape.cells(house, places) {
                if board.shape.within[next] & full == 0 && !self.path.contains(&next) {
                    self.extend(next, odd, full);
                }
            }
        }
        self.path.pop();
    }
}

/// The easiest unique rectangle or loop.
pub(super) fn loops(board: &Board) -> Option<Step> {
    let mut search = Loops {
        board,
        pair: 0,
        path: Vec::new(),
        effort: 0,
        best: None,
    };
    for cell in (0..board.marks.len()).filter(|&cell| count(board.marks[cell]) == 2) {
        (search.pair, search.effort) = (board.marks[cell], 2000);
        search.extend(cell, 0, 0);
    }
    search.best
}

/// A pattern that takes in every empty cell.
pub(super) fn grave(board: &Board) -> Option<Step> {
    let (shape, mut rest, mut guards) = (board.shape, board.clone(), Vec::new());
    for cell in (0..board.marks.len()).filter(|&cell| count(board.marks[cell]) > 2) {
        let is_extra = |&digit: &usize| {
            shape.homes[cell]
                .iter()
                .all(|home| count(board.places(home.0, digit)) > 2)
        };
        let extras = bits(board.marks[cell])
            .filter(is_extra)
            .fold(0, |mask, digit| mask | 1 << digit);
        bits(extras).for_each(|digit| rest.remove(cell, digit));
        guards.push((cell, extras));
    }
    let is_deadly = (0..rest.marks.len())
        .all(|cell| rest.digits[cell] != 0 || count(rest.marks[cell]) == 2)
        && shape.scan().all(|house| {
            bits(rest.lacking[house]).all(|digit| count(rest.places(house, digit)) == 2)
        });
    let rate = |kind: usize, size: usize| {
        Technique::Bug.plus(if kind == 3 {
            size
        } else {
            usize::from(kind > 1)
        })
    };
    let danger = || "two candidates in every cell, each twice in every house,".to_owned();
    let cells = Vec::from_iter(guards.iter().map(|guard| guard.0));
    is_deadly.then(|| escape(board, &guards, &cells, rate, danger))?
}
