//! Deductions from the puzzle's having one solution, which must be proved first.
//!
//! A deadly pattern gives each of some empty cells two digits, so that each digit is twice or not
//! at all in every house. If the solution kept to the pattern, each cell could take its other
//! digit, and that would be a second solution. So some cell, a guard, takes a candidate outside the
//! pattern.

use super::board::{Board, bits, count, lowest, sign, signs};
use super::step::{Argument, Candidate, Step};
use super::subsets::{choose, marks_of};
use super::technique::{Rated, Technique};
use tokeru_core::{Message, message};

/// Longer loops are too rare to be worth the search.
const LONGEST_LOOP: usize = 10;

/// A cell of a pattern that has candidates outside it.
#[derive(Clone, Copy)]
struct Guard {
    cell: usize,
    extras: u32,
}

/// How a pattern is escaped. Solvers number these as types 1, 2, 4 and 3.
#[derive(Clone, Copy)]
enum Escape {
    OneGuard,
    OneExtra,
    LockedDigit,
    /// A naked subset of this size.
    Subset(usize),
}

/// A deadly pattern, one of whose guards must take one of its extra candidates.
struct Pattern<'a> {
    board: &'a Board,
    cells: &'a [usize],
    guards: &'a [Guard],
    rate: &'a dyn Fn(Escape) -> Rated,
    describe: &'a dyn Fn() -> Message,
}

impl Pattern<'_> {
    fn guard_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.guards.iter().map(|guard| guard.cell)
    }

    /// The positions of the guards in a house that holds them all.
    fn positions(&self, house: usize) -> u32 {
        let shape = self.board.shape;
        let position = |cell: usize| shape.homes[cell][house / shape.side].1;
        self.guard_cells()
            .fold(0, |mask, cell| mask | 1 << position(cell))
    }

    /// That some guard takes an extra candidate, and why.
    fn guarded(&self) -> Message {
        let option = |guard: &Guard| {
            let digits = Message::join(bits(guard.extras).map(sign), message!("or"));
            message!("option", cell = self.board.shape.name(guard.cell), digits)
        };
        let options = Message::join(self.guards.iter().map(option), message!("between-options"));
        message!("guarded", pattern = (self.describe)(), options)
    }

    fn removal(
        &self,
        escape: Escape,
        gone: Vec<Candidate>,
        reason: impl FnOnce() -> Message,
    ) -> Option<Step> {
        let cells = self.cells.iter().copied();
        let argument = || Argument::new(self.board.look_at_cells(cells.clone()), reason());
        self.board
            .removal((self.rate)(escape), gone, cells.clone(), argument)
    }

    /// If one of two guards takes a digit of the pattern, the other takes an extra.
    fn locked_digit(&self, house: usize, extras: u32) -> Option<Step> {
        let board = self.board;
        let digit = bits(board.lacking[house] & !extras)
            .find(|&digit| board.places(house, digit) == self.positions(house))?;
        let others = |guard: &Guard| board.among([guard.cell], !guard.extras & !(1 << digit));
        let gone = self.guards.iter().flat_map(others).collect();
        self.removal(Escape::LockedDigit, gone, || {
            let guarded = self.guarded();
            let house = board.shape.house_name(house);
            message!("guarded-locked", guarded, house, digit = sign(digit))
        })
    }

    /// The guards act as one cell that has the extras, which may complete a naked subset.
    fn subset(&self, house: usize, extras: u32, size: usize) -> Option<Step> {
        let board = self.board;
        let shape = board.shape;
        let positions = self.positions(house);
        let mut marks = marks_of(board, house).map(|own| if own == 0 { 0 } else { own | extras });
        for at in bits(positions) {
            marks[at] = 0;
        }
        choose(&marks, size - 1, size, |chosen, digits| {
            let others = shape.cells(house, ((1 << shape.side) - 1) & !chosen & !positions);
            self.removal(Escape::Subset(size), board.among(others, digits), || {
                let guarded = self.guarded();
                let cells = shape.names(shape.cells(house, chosen));
                message!(
                    "guarded-subset",
                    guarded,
                    cells,
                    digits = signs(digits),
                    house = shape.house_name(house)
                )
            })
        })
    }

    /// The easiest step that follows.
    fn escape(&self) -> Option<Step> {
        let board = self.board;
        let shape = board.shape;
        let extras = self.guards.iter().fold(0, |all, guard| all | guard.extras);
        if self.guards.len() == 1 {
            let gone = board.among(self.guard_cells(), !extras);
            return self.removal(Escape::OneGuard, gone, || self.guarded());
        }
        if count(extras) == 1 {
            let gone = board.seeing(self.guard_cells(), lowest(extras));
            let reason = || {
                message!(
                    "guarded-extra",
                    guarded = self.guarded(),
                    digit = signs(extras)
                )
            };
            return self.removal(Escape::OneExtra, gone, reason);
        }
        let shared = self
            .guard_cells()
            .fold(!0, |houses, cell| houses & shape.within[cell]);
        let homes = shape.homes[self.guards.first()?.cell].map(|(house, _)| house);
        let houses = || homes.into_iter().filter(|house| shared >> house & 1 == 1);
        if self.guards.len() == 2
            && let Some(step) = houses().find_map(|house| self.locked_digit(house, extras))
        {
            return Some(step);
        }
        (2..=4).find_map(|size| houses().find_map(|house| self.subset(house, extras, size)))
    }
}

fn rate_loop(length: usize, escape: Escape) -> Rated {
    let more = match escape {
        Escape::Subset(size) => size - 1,
        _ => 0,
    };
    match length {
        4 => Technique::UniqueRectangle.plus(more),
        ..=8 => Technique::UniqueLoop.plus(length / 2 - 3 + more),
        _ => Technique::UniqueLoop.plus(4 + more),
    }
}

fn rate_grave(escape: Escape) -> Rated {
    Technique::Bug.plus(match escape {
        Escape::OneGuard => 0,
        Escape::OneExtra | Escape::LockedDigit => 1,
        Escape::Subset(size) => size,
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
        let board = self.board;
        let pair = self.pair;
        let within = board.shape.within[cell];
        let full = full | odd & within;
        let odd = odd ^ within;
        self.path.push(cell);
        self.effort = self.effort.saturating_sub(1);
        let guard = |&cell: &usize| Guard {
            cell,
            extras: board.marks[cell] & !pair,
        };
        let guards = self
            .path
            .iter()
            .map(guard)
            .filter(|guard| guard.extras != 0);
        let is_usable = guards.clone().count() <= 2
            || count(guards.clone().fold(0, |all, guard| all | guard.extras)) == 1;
        if is_usable && odd == 0 {
            let describe = || message!("deadly-loop", digits = signs(pair));
            let pattern = Pattern {
                board,
                cells: &self.path,
                guards: &Vec::from_iter(guards),
                rate: &|escape| rate_loop(self.path.len(), escape),
                describe: &describe,
            };
            if let Some(step) = pattern.escape()
                && step.rated().beats(&self.best)
            {
                self.best = Some(step);
            }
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
        search.pair = board.marks[cell];
        search.effort = 2000;
        search.extend(cell, 0, 0);
    }
    search.best
}

/// A pattern that takes in every empty cell.
pub(super) fn grave(board: &Board) -> Option<Step> {
    let shape = board.shape;
    let mut rest = board.clone();
    let mut guards = Vec::new();
    for cell in (0..board.marks.len()).filter(|&cell| count(board.marks[cell]) > 2) {
        let is_extra = |&digit: &usize| {
            shape.homes[cell]
                .iter()
                .all(|home| count(board.places(home.0, digit)) > 2)
        };
        let extras = bits(board.marks[cell])
            .filter(is_extra)
            .fold(0, |mask, digit| mask | 1 << digit);
        for digit in bits(extras) {
            rest.remove(cell, digit);
        }
        guards.push(Guard { cell, extras });
    }
    let is_deadly = (0..rest.marks.len())
        .all(|cell| rest.digits[cell] != 0 || count(rest.marks[cell]) == 2)
        && shape.scan().all(|house| {
            bits(rest.lacking[house]).all(|digit| count(rest.places(house, digit)) == 2)
        });
    if !is_deadly {
        return None;
    }
    let pattern = Pattern {
        board,
        cells: &Vec::from_iter(guards.iter().map(|guard| guard.cell)),
        guards: &guards,
        rate: &rate_grave,
        describe: &|| message!("deadly-grave"),
    };
    pattern.escape()
}
