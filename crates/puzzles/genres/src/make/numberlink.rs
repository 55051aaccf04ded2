//! Numberlink is made from lines that fill the board, none of which runs beside itself.
//!
//! Every cell starts as a line of its own. In a move, the end of a line takes over a part of a
//! neighbour, or all of it while there are too many lines.

use super::orders::{any_of, refuse_small};
use super::pairing::pair_off;
use super::revise::{Aim, Draft, revise};
use super::squares::refuse_regions;
use crate::numberlink::{FILL, NUMBERS, Numberlink};
use tokeru_core::{Message, PuzzleOption, Rng, Takes, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, Workshop};
use tokeru_pencil::{Board, Grid};

const MUST_FILL: PuzzleOption = PuzzleOption::new("fill", Takes::Switch(true), || {
    message!("numberlink-option-fill")
});

/// By level, the lines in a hundred cells.
const LINES_IN_100: [usize; 4] = [11, 10, 9, 8];
/// The most moves that are tried for each cell, to make a first draft.
const SWEEPS: usize = 400;
/// The moves that are tried for one change of a draft.
const MOVES_A_CHANGE: usize = 6;

impl Make for Numberlink {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, LAYOUT, MUST_FILL];

    fn refuse(order: &Order) -> Option<Message> {
        if let Some(Layout::Clues(is_end)) = &order.layout {
            let ends = is_end.iter().filter(|&&is_end| is_end).count();
            if ends == 0 || ends % 2 == 1 {
                return Some(message!("numberlink-odd-layout", ends));
            }
        }
        refuse_regions(order).or_else(|| refuse_small(order, [3, 5, 6, 6]))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        if let Some(Layout::Clues(is_end)) = &shop.order.layout {
            return Ok(pair_off(shop, is_end)?.map(|lines| numbered(shop, &lines)));
        }
        let wanted = grid.cells() * LINES_IN_100[shop.order.level as usize] / 100;
        let wanted = wanted.max(grid.width.min(grid.height) * 3 / 4);
        let mut weave = Weave::new(grid);
        for _ in 0..SWEEPS {
            shop.spend(grid.cells() as u64 / 4 + 1)?;
            for _ in 0..grid.cells() {
                let line = shop.rng.below(weave.lines.len());
                weave.extend(&mut shop.rng, line, weave.lines.len() > wanted);
            }
            if weave.lines.len() <= wanted && !weave.has_short_line() {
                break;
            }
        }
        if weave.has_short_line() {
            return Ok(None);
        }
        revise(shop, weave)
    }
}

/// The board with a number at the ends of each line. They first appear in reading order.
fn numbered(shop: &Workshop, lines: &[Vec<usize>]) -> Board {
    let mut board = shop.blank();
    let ends = lines.iter().map(|line| [line[0], line[line.len() - 1]]);
    let mut pairs = Vec::from_iter(ends);
    pairs.sort_unstable_by_key(|&[one, other]| one.min(other));
    for (number, pair) in (1..).zip(pairs) {
        for cell in pair {
            board.clues_mut(&NUMBERS)[cell] = Some(number);
        }
    }
    if shop.order.spec.is_on(MUST_FILL.key) {
        board.clues_mut(&FILL)[0] = Some(1);
    }
    board
}

/// Lines that fill a grid.
#[derive(Clone)]
struct Weave {
    grid: Grid,
    /// The cells of each line, from one end to the other.
    lines: Vec<Vec<usize>>,
    /// By cell.
    line_of: Vec<usize>,
}

impl Weave {
    fn new(grid: Grid) -> Self {
        Self {
            grid,
            lines: (0..grid.cells()).map(|cell| vec![cell]).collect(),
            line_of: (0..grid.cells()).collect(),
        }
    }

    /// The cells that a line lacks to be worth drawing. One with no cell is gone, and lacks none.
    fn lack(&self, length: usize) -> usize {
        let least: usize = match self.grid.cells() {
            ..49 => 3,
            49..81 => 4,
            _ => 5,
        };
        match length {
            0 => 0,
            _ => least.saturating_sub(length),
        }
    }

    fn has_short_line(&self) -> bool {
        self.lines.iter().any(|line| self.lack(line.len()) > 0)
    }

    /// Tries to lead a line on from one of its ends, along a neighbour to one of that one's ends.
    fn extend(&mut self, rng: &mut Rng, line: usize, may_merge: bool) -> bool {
        if rng.chance(0.5) {
            self.lines[line].reverse();
        }
        let length = self.lines[line].len();
        let end = self.lines[line][length - 1];
        let Some(next) = self.grid.neighbours(end).nth(rng.below(4)) else {
            return false;
        };
        let other = self.line_of[next];
        if other == line {
            return false;
        }
        if rng.chance(0.5) {
            self.lines[other].reverse();
        }
        let kept = self.lines[other].iter().take_while(|&&cell| cell != next);
        let kept = kept.count();
        let taken = &self.lines[other][kept..];
        let lacked = self.lack(length) + self.lack(kept + taken.len());
        if self.lack(length + taken.len()) + self.lack(kept) > lacked {
            return false;
        }
        if kept == 0 && lacked == 0 && !may_merge {
            return false;
        }
        let beside = taken.iter().flat_map(|&cell| self.grid.neighbours(cell));
        if beside.filter(|&cell| self.line_of[cell] == line).count() > 1 {
            return false;
        }
        self.hand_over(other, kept, line);
        true
    }

    /// Moves all but the first cells of a line to the end of another.
    fn hand_over(&mut self, from: usize, kept: usize, to: usize) {
        for cell in self.lines[from].split_off(kept) {
            self.line_of[cell] = to;
            self.lines[to].push(cell);
        }
        if kept == 0 {
            self.lines.swap_remove(from);
            for &cell in self.lines.get(from).into_iter().flatten() {
                self.line_of[cell] = from;
            }
        }
    }
}

impl Draft for Weave {
    type Genre = Numberlink;

    fn board(&self, shop: &Workshop) -> Board {
        numbered(shop, &self.lines)
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, aim: Aim) -> bool {
        let mut has_changed = false;
        for _ in 0..MOVES_A_CHANGE {
            let cell = any_of(shop, self.grid.around(near)).unwrap_or(near);
            has_changed |= self.extend(&mut shop.rng, self.line_of[cell], aim == Aim::Harden);
        }
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_with_and_without_the_rule_of_filling() {
        for (level, must_fill) in [(Level::Easy, true), (Level::Medium, false)] {
            let spec = of_side(6).with_option("fill", must_fill);
            let board = assert_makes::<Numberlink>(&spec, level, &NUMBERS);
            assert_eq!(board.is_on(&FILL), must_fill);
        }
        assert_refuses::<Numberlink>(&of_side(2), "at least");
    }

    #[test]
    fn the_ends_of_a_layout_are_paired_off() {
        let made = assert_makes::<Numberlink>(&of_side(6), Level::Easy, &NUMBERS);
        let signs = Vec::from_iter(
            made.clues(&NUMBERS)
                .iter()
                .map(|end| end.map_or('.', |_| '#')),
        );
        let rows = Vec::from_iter(signs.chunks(6).map(String::from_iter));
        assert_makes::<Numberlink>(&of_layout(&rows.join(" ")), Level::Easy, &NUMBERS);
        assert_refuses::<Numberlink>(&of_layout("#.. .#. ..#"), "even");
    }
}
