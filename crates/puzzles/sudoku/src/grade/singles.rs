//! Singles. Each cell holds a digit and each house holds every digit, so the only option left is the true one.

use super::board::{Board, bits, count, lowest, sign};
use super::{Step, Technique};

pub(super) fn last_digit(board: &Board) -> Option<Step> {
    let shape = board.shape;
    let house = shape
        .scan()
        .find(|&house| board.lacking[house].is_power_of_two())?;
    let digit = lowest(board.lacking[house]);
    let cell = board.holders(house, digit).next()?;
    let reason = || format!("{} lacks only {}", shape.houses[house], sign(digit));
    Some(board.placement(
        Technique::LastDigit.plain(),
        (cell, digit),
        shape.members[house].iter().copied(),
        reason,
    ))
}

pub(super) fn hidden(board: &Board) -> Option<Step> {
    let shape = board.shape;
    shape.scan().find_map(|house| {
        let digit = bits(board.lacking[house])
            .find(|&digit| board.places(house, digit).is_power_of_two())?;
        let cell = board.holders(house, digit).next()?;
        let rated = Technique::HiddenSingle.plus(if shape.is_box(house) { 0 } else { 3 });
        let reason = || {
            format!(
                "{} has no other place in {}",
                sign(digit),
                shape.houses[house]
            )
        };
        Some(board.placement(
            rated,
            (cell, digit),
            shape.members[house].iter().copied(),
            reason,
        ))
    })
}

pub(super) fn naked(board: &Board) -> Option<Step> {
    let cell = board
        .marks
        .iter()
        .position(|marks| marks.is_power_of_two())?;
    let reason = || format!("{} has no other candidate", board.shape.boxes.name(cell));
    Some(board.placement(
        Technique::NakedSingle.plain(),
        (cell, lowest(board.marks[cell])),
        [cell],
        reason,
    ))
}

impl Board {
    /// Places hidden singles, and naked ones if asked, until there are none. False means a contradiction.
    pub fn settle(&mut self, with_naked: bool) -> bool {
        loop {
            let before = self.empty;
            for cell in 0..if with_naked { self.marks.len() } else { 0 } {
                match self.marks[cell] {
                    0 if self.digits[cell] == 0 => return false,
                    marks if marks.is_power_of_two() => self.place(cell, lowest(marks)),
                    _ => {}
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
