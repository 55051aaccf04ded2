//! A genre's rules by name. The naive checker and the model both cite them.

use crate::grid::Grid;
use std::collections::BTreeSet;
use tokeru_core::common::Fault;
use tokeru_core::{Message, message};

/// The most cells that the sentence of a fault names. Its record has all of them.
const MOST_NAMED: usize = 4;

/// How much a player must see to apply a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tier {
    /// A glance at one clue or a few cells.
    Glance,
    /// A look across the board, or some reckoning.
    Reckoning,
    /// A consequence of the rules that experienced players know.
    Insight,
}

/// A rule of a genre, or a consequence of its rules.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rule {
    /// Its name in records, which is the same in every language.
    pub name: &'static str,
    /// How hard it is to apply.
    pub tier: Tier,
    /// The rule as a clause without a capital or a full stop, such as "no two lamps see each
    /// other".
    pub text: fn() -> Message,
}

impl Rule {
    /// A rule.
    pub const fn new(name: &'static str, tier: Tier, text: fn() -> Message) -> Self {
        Self { name, tier, text }
    }
}

/// The places at which an answer breaks the rules.
#[derive(Debug, Default)]
pub struct Faults(Vec<(Rule, Vec<usize>)>);

impl Faults {
    /// Records that some cells break a rule. There may be none to point at.
    pub fn add(&mut self, rule: &Rule, cells: impl IntoIterator<Item = usize>) {
        self.0.push((*rule, Vec::from_iter(cells)));
    }

    /// Records every area but the largest, where a rule allows only one.
    pub fn unless_one(&mut self, rule: &Rule, mut areas: Vec<Vec<usize>>) {
        if let Some(largest) = (0..areas.len()).rev().max_by_key(|&area| areas[area].len()) {
            areas.remove(largest);
        }
        for area in areas {
            self.add(rule, area);
        }
    }

    /// Whether there is no fault.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The faults that point at some cells, all of which pass a test.
    pub(crate) fn among(mut self, passes: impl Fn(usize) -> bool) -> Self {
        self.0
            .retain(|(_, cells)| !cells.is_empty() && cells.iter().all(|&cell| passes(cell)));
        self
    }

    /// The cells that the faults point at, in order.
    pub(crate) fn cells(&self) -> BTreeSet<usize> {
        self.0
            .iter()
            .flat_map(|(_, cells)| cells)
            .copied()
            .collect()
    }

    /// The faults as results hold them.
    pub(crate) fn told(self, grid: Grid) -> Vec<Fault> {
        let tell = |(rule, cells): (Rule, Vec<usize>)| {
            let cells = Vec::from_iter(cells.into_iter().map(|cell| grid.name(cell)));
            let text = (rule.text)();
            let message = match cells[..] {
                [] => message!("rule-broken", text),
                [first, ..] if cells.len() > MOST_NAMED => {
                    message!("rule-broken-in-area", text, first, count = cells.len())
                }
                _ => {
                    let places = Message::join(cells.iter().copied(), message!("and-at"));
                    message!("rule-broken-at", text, places)
                }
            };
            Fault::new(rule.name, message).at(cells)
        };
        self.0.into_iter().map(tell).collect()
    }
}
