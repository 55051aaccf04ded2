//! The solver's bounds, for a game under the plain rules. The verifier's lemmas `counting` and
//! `columns` must rule out all that these do.

use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::solve::bounds::{self, Colour, Prospect};
use crate::{Board, Goal, Measure, Puyo};
use std::collections::{BTreeMap, BTreeSet};

/// What the goal's total has counted so far. Both are empty under any other goal.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct Totals {
    puyos: usize,
    colours: BTreeSet<char>,
}

impl Totals {
    pub(super) fn of(goal: &Goal, table: &Table) -> Self {
        let links = table.links().iter();
        let groups = links.clone().flat_map(|link| link.groups.iter().copied());
        let mut totals = Self::default();
        match goal.measure {
            Some((Measure::ColoursTotal, _)) => totals.colours.extend(groups.map(|group| group.0)),
            Some((Measure::PuyosTotal, _)) => {
                let gone = groups.chain(links.map(|link| (NUISANCE, link.nuisance)));
                let counted = gone.filter(|&(puyo, _)| goal.counts(puyo));
                totals.puyos = counted.map(|(_, number)| number).sum();
            }
            _ => {}
        }
        totals
    }
}

/// The puyos of one colour.
#[derive(Default)]
struct Stock {
    lying: u32,
    coming: u32,
    /// Those in each column of the Tsu field, four bits a column.
    columns: u32,
}

/// False only if the goal is out of reach.
pub(super) fn has_hope(puzzle: &Puyo, goal: &Goal, table: &Table) -> bool {
    let totals = Totals::of(goal, table);
    let popped = totals.colours.iter();
    let mut stocks = BTreeMap::from_iter(popped.map(|&colour| (colour, Stock::default())));
    for (x, column) in table.columns.iter().enumerate() {
        for &puyo in column {
            let stock = stocks.entry(puyo).or_default();
            stock.lying += 1;
            if puzzle.board == Board::Tsu {
                stock.columns += 1 << (4 * x);
            }
        }
    }
    for &puyo in puzzle.pairs[table.played..].as_flattened() {
        stocks.entry(puyo).or_default().coming += 1;
    }
    let nuisance = stocks.remove(&NUISANCE).unwrap_or_default().lying;
    let colours = stocks.iter().map(|(&colour, stock)| Colour {
        prospect: match puzzle.board {
            Board::Tsu => Prospect::of_columns(stock.columns, stock.coming),
            // Every pair lands, since nothing can vanish on this board.
            _ if goal.at_end => Prospect::of_counts(stock.lying + stock.coming, 0),
            _ => Prospect::of_counts(stock.lying, stock.coming),
        },
        must_clear: goal.clear.contains(colour),
        counts: goal.counts(colour),
        has_popped: totals.colours.contains(&colour),
    });
    let nuisance = nuisance * u32::from(goal.counts(NUISANCE));
    bounds::has_hope(goal, colours, nuisance, totals.puyos as u32)
}
