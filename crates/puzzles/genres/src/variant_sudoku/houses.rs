//! The houses: the rows, columns, boxes and diagonals, each of which has every digit once.

use super::layout;
use super::rules::{self, DIAGONAL};
use crate::latin::{COLUMN, ROW};
use tokeru_core::message;
use tokeru_pencil::model::Digits;
use tokeru_pencil::{Board, Model, Regions, Rule, Tier};

const POINTING: Rule = Rule::new("pointing", Tier::Reckoning, || message!("variant-pointing"));
const CLAIMING: Rule = Rule::new("claiming", Tier::Reckoning, || message!("variant-claiming"));

/// Beyond this side, the clauses of pointing and claiming are too many.
const MOST_SIDE_WITH_POINTING: usize = 25;

pub(super) struct House {
    pub rule: &'static Rule,
    pub cells: Vec<usize>,
}

pub(super) struct Houses {
    /// The rows, the columns, the boxes and then the diagonals.
    pub all: Vec<House>,
    pub boxes: Regions,
    /// The houses of each cell, which are five at most, and then `usize::MAX`.
    of_cell: Vec<[usize; 5]>,
}

impl Houses {
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        let boxes = layout::boxes(board);
        let of_rule = |rule| move |cells| House { rule, cells };
        let mut all = Vec::from_iter(grid.rows().map(of_rule(&ROW)));
        all.extend(grid.columns().map(of_rule(&COLUMN)));
        let in_box = of_rule(rules::of_boxes(board));
        all.extend(boxes.all().iter().cloned().map(in_box));
        all.extend(layout::diagonals(board).into_iter().map(of_rule(&DIAGONAL)));
        let mut of_cell = vec![[usize::MAX; 5]; grid.cells()];
        for (index, house) in all.iter().enumerate() {
            for &cell in &house.cells {
                let known = of_cell[cell].partition_point(|&own| own != usize::MAX);
                of_cell[cell][known] = index;
            }
        }
        Self {
            all,
            boxes,
            of_cell,
        }
    }

    /// The houses that hold all of some cells.
    pub fn holding(&self, cells: &[usize]) -> impl Iterator<Item = &House> {
        let holds_all = |house: &&usize| {
            let mut cells = cells.iter();
            cells.all(|&cell| self.of_cell[cell].contains(house))
        };
        let houses = self.of_cell[cells[0]].iter().filter(holds_all);
        houses.filter_map(|&house| self.all.get(house))
    }

    pub fn state(&self, model: &mut Model, digits: &Digits) {
        for house in &self.all {
            model.rule(house.rule, house.cells.iter().copied());
            model.all_different(digits, &house.cells);
            model.subsets(digits, &house.cells);
        }
    }

    /// Pointing and claiming, between each box and each line that shares two cells with it.
    pub fn state_crossings(&self, model: &mut Model, digits: &Digits) {
        let side = model.grid().width;
        if side > MOST_SIDE_WITH_POINTING {
            return;
        }
        for line in self.all[..2 * side].iter().chain(&self.all[3 * side..]) {
            for cells in self.boxes.all() {
                let only_in_line = without(&line.cells, cells);
                if !(2..side).contains(&(side - only_in_line.len())) {
                    continue;
                }
                let only_in_box = without(cells, &line.cells);
                model.rule(&POINTING, cells.iter().copied());
                confine(model, digits, &only_in_box, &only_in_line);
                model.rule(&CLAIMING, line.cells.iter().copied());
                confine(model, digits, &only_in_line, &only_in_box);
            }
        }
    }
}

/// The cells that are not among some others.
pub(super) fn without(cells: &[usize], others: &[usize]) -> Vec<usize> {
    let cells = cells.iter().copied();
    cells.filter(|cell| !others.contains(cell)).collect()
}

/// A digit that none of the `sources` holds is in none of the `targets`.
fn confine(model: &mut Model, digits: &Digits, sources: &[usize], targets: &[usize]) {
    for digit in 1..=digits.most() {
        let mut clause = Vec::from_iter(sources.iter().map(|&cell| digits.is(cell, digit)));
        for &target in targets {
            clause.push(!digits.is(target, digit));
            model.clause(&clause);
            clause.pop();
        }
    }
}
