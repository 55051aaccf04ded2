//! Cells and candidates in words, and steps in three stages.

use super::board::{Board, Geometry, sign};
use super::step::{Argument, Candidate, Link, Step};
use crate::puzzle::{self, Boxes, in_order};
use std::collections::{BTreeMap, BTreeSet};
use tokeru_core::common::{ChainLink, Stages};
use tokeru_core::{Message, message, words};

impl Geometry {
    /// A cell in words: `row 1, column 2`.
    pub fn name(&self, cell: usize) -> Message {
        self.boxes.cell(cell).into()
    }

    /// Some cells in words: `row 1, columns 2 and 5`.
    pub fn names(&self, cells: impl IntoIterator<Item = usize>) -> Message {
        let mut rows = BTreeMap::<usize, Vec<usize>>::new();
        let mut columns = BTreeSet::new();
        for cell in in_order(cells) {
            let [row, column] = self.boxes.cell(cell).pair();
            rows.entry(row).or_default().push(column);
            columns.insert(column);
        }
        if let (2.., Some(&column), 1) = (rows.len(), columns.first(), columns.len()) {
            return message!(
                "cells-of-column",
                column,
                rows = words::all_of(
                    rows.into_keys()
                        .map(|number| message!("row-number", number))
                )
            );
        }
        let is_pair = rows.len() == 2 && rows.values().all(|own| own.len() == 1);
        let phrases = rows.into_iter().map(|(row, own)| {
            message!(
                "cells-of-row",
                row,
                count = own.len(),
                columns = words::all_of(
                    own.into_iter()
                        .map(|number| message!("column-number", number))
                )
            )
        });
        if is_pair {
            words::all_of(phrases)
        } else {
            list(phrases.collect())
        }
    }

    /// A house that holds all of some cells, the box if it can be.
    pub fn shared_house(&self, cells: impl IntoIterator<Item = usize>) -> Option<usize> {
        let shared = cells
            .into_iter()
            .fold(!0, |houses, cell| houses & self.within[cell]);
        self.scan().find(|house| shared >> house & 1 == 1)
    }
}

/// Phrases that have commas of their own: `a; b; and c`.
fn list(mut phrases: Vec<Message>) -> Message {
    match phrases.pop() {
        Some(last) if !phrases.is_empty() => {
            let first = Message::join(phrases, message!("between-places"));
            message!("places-and", first, last)
        }
        only => only.into(),
    }
}

impl Board {
    pub(super) fn look_at_house(&self, house: usize) -> Message {
        message!("look-at", what = self.shape.house_name(house))
    }

    pub(super) fn look_at_cells(&self, cells: impl IntoIterator<Item = usize>) -> Message {
        message!("look-at", what = self.shape.names(cells))
    }

    /// Why a digit has no place in a house but `cell`, with the written digits that show it.
    pub(super) fn cross_hatching(&self, house: usize, digit: usize, cell: usize) -> Argument {
        let shape = self.shape;
        let mut open = shape.members[house].clone();
        open.retain(|&other| other != cell && self.digits[other] == 0);
        let written =
            (0..self.digits.len()).filter(|&at| usize::from(self.digits[at]) == digit + 1);
        let mut blockers = Vec::new();
        loop {
            let reach = |at: &usize| open.iter().filter(|&&other| shape.sees(*at, other)).count();
            let Some(best) = written.clone().filter(|at| reach(at) > 0).max_by_key(reach) else {
                break;
            };
            open.retain(|&other| !shape.sees(best, other));
            blockers.push(best);
        }
        let look = self.look_at_house(house);
        let house = shape.house_name(house);
        let digit = sign(digit);
        let cells = shape.names(blockers.iter().copied());
        let count = blockers.len();
        let idea = match (count, open.len()) {
            (0, _) => message!("hidden-by-marks", house, digit),
            (_, 0) => message!("hidden-single", house, digit, cells, count),
            _ => message!("hidden-by-both", house, digit, cells),
        };
        Argument {
            clues: blockers,
            ..Argument::new(look, idea)
        }
    }

    /// Why a cell has one candidate, with a written digit for each that it sees.
    pub(super) fn counting(&self, cell: usize) -> Argument {
        let peers = (0..self.digits.len()).filter(|&at| self.shape.sees(cell, at));
        let mut seen = BTreeMap::new();
        for at in peers.filter(|&at| self.digits[at] != 0) {
            seen.insert(self.digits[at], at);
        }
        let digits = words::all_of(seen.keys().map(|&digit| puzzle::sign(digit)));
        let idea = if seen.len() + 1 == self.shape.side {
            message!("naked-single", digits)
        } else {
            message!("naked-by-marks")
        };
        Argument {
            clues: seen.into_values().collect(),
            ..Argument::new(self.look_at_cells([cell]), idea)
        }
    }
}

impl Step {
    /// The cells and the written digits that it rests on.
    pub(crate) fn uses(&self) -> Vec<usize> {
        in_order(self.cells.iter().chain(&self.argument.clues).copied())
    }

    fn action(&self, shape: &Geometry) -> Message {
        if let Some(&Candidate { cell, digit }) = self.placements.first() {
            return message!(
                "write",
                digit = puzzle::sign(digit),
                cell = shape.name(cell)
            );
        }
        let mut losers = BTreeMap::<u8, Vec<usize>>::new();
        for gone in &self.eliminations {
            losers.entry(gone.digit).or_default().push(gone.cell);
        }
        let mut lost = BTreeMap::<Vec<usize>, Vec<char>>::new();
        for (digit, cells) in losers {
            lost.entry(cells).or_default().push(puzzle::sign(digit));
        }
        let sentences = lost.into_iter().map(|(cells, digits)| {
            message!(
                "rule-out",
                digits = words::all_of(digits),
                cells = shape.names(cells)
            )
        });
        Message::join(sentences, message!("between-sentences"))
    }

    pub(crate) fn stages(&self, boxes: Boxes) -> Stages {
        let Argument {
            look, idea, chain, ..
        } = self.argument.clone();
        let common = |cells: Vec<usize>| cells.into_iter().map(move |cell| boxes.cell(cell));
        let link = |link: Link| ChainLink::new(link.text, common(link.cells));
        Stages::new(look, idea, self.action(Geometry::of(boxes)))
            .using(common(self.uses()))
            .following(chain.into_iter().map(link))
    }
}

/// Several steps as one hint. The first has the opening stages, the last has the move, and the
/// chain leads from the one to the other.
pub(crate) fn joined(steps: &[Step], boxes: Boxes) -> Stages {
    let mut all = steps[0].stages(boxes);
    for pair in steps.windows(2) {
        let next = pair[1].stages(boxes);
        let losers = in_order(pair[0].eliminations.iter().map(|gone| gone.cell));
        let losers = losers.into_iter().map(|cell| boxes.cell(cell));
        let done = std::mem::replace(&mut all.action, next.action);
        all.chain.push(ChainLink::new(done, losers));
        let opening = message!("next-step", look = next.look, idea = next.idea);
        all.chain.push(ChainLink::new(opening, next.uses));
        all.chain.extend(next.chain);
    }
    all
}
