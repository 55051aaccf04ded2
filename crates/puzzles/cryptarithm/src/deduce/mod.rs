//! Reasoning as a person does it, one step at a time, for hints and grades. No step assumes
//! uniqueness.

mod column;
mod lesson;
mod wording;

pub(crate) use lesson::Lesson;

use crate::Cryptarithm;
use crate::columns::Columns;
use crate::digits::{Digits, below, only};
use crate::solve::{Search, distinct};
use column::Column;
use tokeru_core::{Limit, Meter};

/// Longer sums are reasoned about only as a whole.
const MAX_COLUMNS: usize = 200;

/// The kinds of step, in the order in which they are tried. Indices are of columns or of
/// equalities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Taken,
    Column(usize),
    Size(usize),
    LastDigits(usize),
    OnlyPlace,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Rule::Taken => "taken",
            Rule::Column(_) => "column",
            Rule::Size(_) => "size",
            Rule::LastDigits(_) => "last-digits",
            Rule::OnlyPlace => "only-place",
        }
    }
}

/// What is known so far.
#[derive(Clone)]
pub(crate) struct State {
    /// The domains of the unknowns, then of the carries.
    pub domains: Vec<Digits>,
    /// The columns that may have something new to say.
    is_fresh: Vec<bool>,
}

pub(crate) enum Progress {
    Step(Rule),
    Stuck,
    Contradiction,
}

/// A step with the domains on both sides of it.
pub(crate) struct Deduction {
    pub rule: Rule,
    pub before: Vec<Digits>,
    pub after: Vec<Digits>,
}

pub(crate) struct Reasoner<'a> {
    puzzle: &'a Cryptarithm,
    pub search: Search,
    columns: Vec<Column>,
    carries: Vec<Digits>,
}

impl<'a> Reasoner<'a> {
    pub fn new(puzzle: &'a Cryptarithm, meter: &Meter) -> Result<Self, Limit> {
        let mut columns = Vec::new();
        let mut carries = Vec::new();
        for (equality, sides) in puzzle.equalities().enumerate() {
            let is_small = |sum: &Columns| {
                sum.columns.len() <= MAX_COLUMNS && sum.carries.1 - sum.carries.0 < 63
            };
            let Some(Columns {
                columns: all,
                carries: (low, high),
            }) = Columns::new(sides).filter(is_small)
            else {
                continue;
            };
            let first = puzzle.names.len() + carries.len();
            let none = only(-low as u32);
            carries.push(none);
            carries.extend(vec![below((high - low + 1) as u32); all.len() - 1]);
            carries.push(none);
            let column = |(place, signs)| {
                Column::new(puzzle, signs, equality, place, first + place, (low, high))
            };
            columns.extend(all.into_iter().enumerate().map(column));
        }
        Ok(Self {
            puzzle,
            search: Search::new(puzzle, meter)?,
            columns,
            carries,
        })
    }

    pub fn start(&self, domains: &[Digits]) -> State {
        State {
            domains: [domains, &self.carries].concat(),
            is_fresh: vec![true; self.columns.len()],
        }
    }

    pub fn suppose(&self, state: &State, unknown: usize, digit: u32) -> State {
        let mut next = state.clone();
        next.domains[unknown] = only(digit);
        self.refresh(&mut next, &state.domains);
        next
    }

    fn refresh(&self, state: &mut State, before: &[Digits]) {
        for (column, is_fresh) in self.columns.iter().zip(&mut state.is_fresh) {
            *is_fresh |= column
                .scope()
                .any(|each| before[each] != state.domains[each]);
        }
    }

    /// Takes the simplest step that removes a digit or a carry.
    pub fn step(&self, state: &mut State, meter: &mut Meter) -> Result<Progress, Limit> {
        let before = state.domains.clone();
        let mut fresh =
            Vec::from_iter((0..self.columns.len()).filter(|&index| state.is_fresh[index]));
        fresh.sort_by_cached_key(|&index| self.columns[index].combinations(&before));
        let equalities = 0..self.search.pruners.len();
        let rules = [Rule::Taken]
            .into_iter()
            .chain(fresh.into_iter().map(Rule::Column));
        let rules = rules
            .chain(equalities.clone().map(Rule::Size))
            .chain(equalities.map(Rule::LastDigits));
        for rule in rules.chain([Rule::OnlyPlace]) {
            meter.node()?;
            let domains = &mut state.domains;
            let Search {
                letters, pruners, ..
            } = &self.search;
            let is_possible = match rule {
                Rule::Taken => distinct::remove_taken(letters, domains),
                Rule::Column(index) => self.columns[index].narrow(domains, meter)?,
                Rule::Size(index) => pruners[index].bounds(domains, meter)?,
                Rule::LastDigits(index) => pruners[index].residues(domains, meter)?,
                Rule::OnlyPlace => distinct::place_needed(letters, domains),
            };
            if !is_possible {
                return Ok(Progress::Contradiction);
            }
            let has_changed = state.domains != before;
            if has_changed {
                self.refresh(state, &before);
            }
            if let Rule::Column(index) = rule {
                state.is_fresh[index] = false;
            }
            if has_changed {
                return Ok(Progress::Step(rule));
            }
        }
        Ok(Progress::Stuck)
    }
}
