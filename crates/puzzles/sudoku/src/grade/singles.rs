//! Singles. Each cell holds a digit and each house holds every digit, so the only option left is
//! the true one.

use super::board::{Board, bits, count, lowest};
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use tokeru_core::message;

pub(super) fn last_digit(board: &Board) -> Option<Step> {
    let shape = board.shape;
    let house = shape
        .scan()
        .find(|&house| board.lacking[house].is_power_of_two())?;
    let digit = lowest(board.lacking[house]);
    let cell = board.holders(house, digit).next()?;
    let reason = || {
        let idea = message!("last-digit", house = shape.house_name(house));
        Argument::new(board.look_at_house(house), idea)
    };
    let cells = shape.members[house].iter().copied();
    let rated = Technique::LastDigit.plain();
    Some(board.placement(rated, Candidate::at(cell, digit), cells, reason))
}

pub(super) fn hidden(board: &Board) -> Option<Step> {
    let shape = board.shape;
    shape.scan().find_map(|house| {
        let digit = bits(board.lacking[house])
            .find(|&digit| board.places(house, digit).is_power_of_two())?;
        let cell = board.holders(house, digit).next()?;
        let rated = Technique::HiddenSingle.plus(if shape.is_box(house) { 0 } else { 3 });
        let reason = || board.cross_hatching(house, digit, cell);
        let cells = shape.members[house].iter().copied();
        Some(board.placement(rated, Candidate::at(cell, digit), cells, reason))
    })
}

pub(super) fn naked(board: &Board) -> Option<Step> {
    let cell = board
        .marks
        .iter()
        .position(|marks| marks.is_power_of_two())?;
    let reason = || board.counting(cell);
    let placed = Candidate::at(cell, lowest(board.marks[cell]));
    Some(board.placement(Technique::NakedSingle.plain(), placed, [cell], reason))
}

impl Board {
    /// Places hidden singles, and naked ones if asked, until there are none. False means a
    /// contradiction.
    pub fn settle(&mut self, with_naked: bool) -> bool {
        loop {
            let before = self.empty;
            if with_naked {
                for cell in 0..self.marks.len() {
                    match self.marks[cell] {
                        0 if self.digits[cell] == 0 => return false,
                        marks if marks.is_power_of_two() => self.place(cell, lowest(marks)),
                        _ => {}
                    }
                }
            }
            for house in 0..self.lacking.len() {
                for digit in bits(self.lacking[house]) {
                    match self.places(house, digit) {
                        0 => return false,
                        at if at & (at - 1) == 0 => {
                            self.place(self.shape.members[house][lowest(at)], digit)
                        }
                        _ => {}
                    }
                }
            }
            if self.empty == before {
                return true;
            }
        }
    }

    pub fn candidates(&self) -> usize {
        self.marks.iter().map(|&marks| count(marks)).sum()
    }
}
