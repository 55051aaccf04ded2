//! A step as it is taught: where to look, which idea applies, and the move.

use super::chain;
use super::deduce::Refutation;
use super::step::{Link, Step, Technique};
use crate::{Cell, Line, Nonogram};
use std::collections::BTreeMap;
use tokeru_core::common::{self, ChainLink, Stages};
use tokeru_core::{Message, message, words};

/// Some cells of a line by the lines that cross it: `columns 2–4 and 7`.
fn places(line: Line, cells: &[Cell]) -> Message {
    let is_row = matches!(line, Line::Row(_));
    let numbers = cells
        .iter()
        .map(|&(row, column)| 1 + if is_row { column } else { row });
    let numbers = Vec::from_iter(numbers);
    let range = |numbers: &[usize]| match numbers {
        [first, .., last] => format!("{first}–{last}"),
        _ => numbers[0].to_string(),
    };
    let named = |range| {
        if is_row {
            message!("column-numbers", range)
        } else {
            message!("row-numbers", range)
        }
    };
    let ranges = numbers.chunk_by(|a, b| a + 1 == *b).map(range);
    let places = words::all_of(ranges.map(named));
    let count = numbers.len();
    if is_row {
        message!("in-columns", count, places)
    } else {
        message!("in-rows", count, places)
    }
}

impl Nonogram {
    fn cells_of(&self, line: Line) -> Vec<Cell> {
        self.indices(line).map(|index| self.cell(index)).collect()
    }

    /// The links from a supposition to the line that it leaves no way to meet.
    pub(super) fn links(&self, grid: &[u32], refuted: &Refutation) -> Vec<Link> {
        let supposed = self.cell(refuted.index);
        let cell = common::Cell::from_zero(supposed);
        let text = message!(
            "link-suppose",
            cell,
            colour = self.colour_name(refuted.colour)
        );
        let mut links = vec![Link {
            text,
            cells: vec![supposed],
        }];
        for own in chain::findings(self, grid, refuted).chunk_by(|a, b| a.line == b.line) {
            let line = own[0].line;
            let mut groups = BTreeMap::<u32, Vec<Cell>>::new();
            for finding in own {
                groups
                    .entry(finding.colours)
                    .or_default()
                    .push(self.cell(finding.index));
            }
            let facts = groups.iter().map(|(set, cells)| {
                let colours = (0..=self.colours as u8).filter(|colour| set >> colour & 1 == 1);
                let colour =
                    Message::join(colours.map(|each| self.colour_name(each)), message!("or"));
                message!("must-be", places = places(line, cells), colour)
            });
            let facts = Message::join(facts, message!("between-facts"));
            let text = message!(
                "link-line",
                line,
                clue = self.clue_text(self.clue(line)),
                facts
            );
            let cells = groups.into_values().flatten().collect();
            links.push(Link { text, cells });
        }
        let line = refuted.line;
        let text = message!("link-fails", line, clue = self.clue_text(self.clue(line)));
        let cells = self.cells_of(line);
        links.push(Link { text, cells });
        links
    }

    fn action(&self, step: &Step) -> Message {
        let mut sentences = Vec::new();
        for colour in (1..=self.colours as u8).chain([0]) {
            let own = step.cells.iter().filter(|mark| mark.1 == colour);
            let own = Vec::from_iter(own.map(|mark| mark.0));
            let cells = match (step.technique, &own[..]) {
                (_, []) => continue,
                (Technique::Line(line), [_, _, ..]) => {
                    message!("of-line", line, places = places(line, &own))
                }
                (_, [cell, ..]) => common::Cell::from_zero(*cell).into(),
            };
            sentences.push(match colour {
                0 => message!("cross-out", cells),
                _ if self.colours == 1 => message!("fill", cells),
                _ => message!("paint", cells, colour = self.colour_name(colour)),
            });
        }
        Message::join(sentences, message!("between-sentences"))
    }

    pub(crate) fn stages(&self, step: &Step) -> Stages {
        let first = step.cells[0].0;
        let (look, uses) = match step.technique {
            Technique::Line(line) => {
                let clue = self.clue_text(self.clue(line));
                (message!("look-at-line", line, clue), self.cells_of(line))
            }
            _ => (
                message!("look-at-cell", cell = common::Cell::from_zero(first)),
                vec![first],
            ),
        };
        let link = |link: &Link| {
            ChainLink::new(
                link.text.clone(),
                link.cells.iter().copied().map(common::Cell::from_zero),
            )
        };
        Stages::new(look, step.argument.clone(), self.action(step))
            .using(uses.into_iter().map(common::Cell::from_zero))
            .following(step.chain.iter().map(link))
    }
}
