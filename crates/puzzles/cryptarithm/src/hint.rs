//! The next letter from a person's progress, or the mistake in it.

use crate::deduce::{Deduction, Progress, Reasoner};
use crate::digits::{Digits, each, in_words, is_open, least, only};
use crate::solve::Search;
use crate::{Cryptarithm, Fault, rules};
use tokeru_core::{Budget, Limit, Meter};

/// A digit to write next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The letter, or a wildcard such as `?1`.
    pub letter: String,
    /// Its digit.
    pub digit: u8,
    /// The last deduction: `leading`, `taken`, `column`, `size`, `last-digits` or `only-place`; `cases` if the other
    /// digits must be tried; or `choice` if no digit is forced, since several solutions are left.
    pub rule: &'static str,
    /// The reasoning in order, a sentence a deduction. The last gives the digit.
    pub reasons: Vec<String>,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Write this digit.
    Step(Step),
    /// No solution has the digits of the progress.
    Mistake(Vec<Fault>),
    /// The progress is a solution.
    Solved,
    /// The puzzle has no solution.
    Unsolvable,
}

/// The domains with the progress of these unknowns filled in.
fn filled(puzzle: &Cryptarithm, unknowns: &[usize]) -> Vec<Digits> {
    let mut domains = puzzle.domains();
    unknowns
        .iter()
        .for_each(|&each| domains[each] &= puzzle.progress[each].map_or(Digits::MAX, only));
    domains
}

/// Why progress that fits no solution does not: each digit that is in none, or else digits that cannot stand together.
fn mistakes(
    puzzle: &Cryptarithm,
    search: &Search,
    given: &[usize],
    meter: &mut Meter,
) -> Result<Vec<Fault>, Limit> {
    let mut faults = rules::clashes(puzzle, &puzzle.progress);
    if !faults.is_empty() {
        return Ok(faults);
    }
    let mut fails =
        |unknowns: &[usize]| Ok(search.count_to(1, &filled(puzzle, unknowns), meter)? == 0);
    let fault = |unknowns: &[usize]| {
        let pair = |&each: &usize| {
            format!(
                "{} = {}",
                puzzle.names[each],
                puzzle.progress[each].unwrap_or(0)
            )
        };
        let pairs = Vec::from_iter(unknowns.iter().map(pair)).join(" and ");
        Fault::new(
            puzzle,
            "no-solution",
            unknowns,
            format!("no solution has {pairs}"),
        )
    };
    for unknown in given.chunks(1) {
        faults.extend(fails(unknown)?.then(|| fault(unknown)));
    }
    if faults.is_empty() {
        let mut core = given.to_vec();
        for unknown in given {
            let rest = Vec::from_iter(core.iter().copied().filter(|other| other != unknown));
            core = if fails(&rest)? { rest } else { core };
        }
        faults.push(fault(&core));
    }
    Ok(faults)
}

/// The next digit, from domains that hold a solution. `blanks` is not empty.
fn next(
    puzzle: &Cryptarithm,
    reasoner: &Reasoner,
    start: &[Digits],
    mut blanks: Vec<usize>,
    meter: &mut Meter,
) -> Result<Step, Limit> {
    let (mut state, mut deductions) = (reasoner.start(start), Vec::<Deduction>::new());
    let step =
        |deductions: &[Deduction], unknown: usize, set: Digits, rule, last: Option<String>| Step {
            letter: puzzle.names[unknown].clone(),
            digit: least(set) as u8,
            rule,
            reasons: reasoner
                .account(deductions, unknown)
                .into_iter()
                .chain(last)
                .collect(),
        };
    loop {
        if let Some(&unknown) = blanks.iter().find(|&&blank| !is_open(state.domains[blank])) {
            let rule = deductions.last().map_or("leading", |last| last.rule.name());
            let leading = || format!("{} starts a word, so it is not 0", puzzle.names[unknown]);
            return Ok(step(
                &deductions,
                unknown,
                state.domains[unknown],
                rule,
                deductions.is_empty().then(leading),
            ));
        }
        let before = state.domains.clone();
        let Progress::Step(rule) = reasoner.step(&mut state, meter)? else {
            break;
        };
        meter.hold(2 * (deductions.len() + 1) * size_of_val(before.as_slice()))?;
        deductions.push(Deduction {
            rule,
            before,
            after: state.domains.clone(),
        });
    }
    blanks.sort_by_key(|&blank| state.domains[blank].count_ones());
    let mut choice = None;
    for &unknown in &blanks {
        let (name, mut trial, mut possible) = (
            &puzzle.names[unknown],
            state.domains[..start.len()].to_vec(),
            0,
        );
        for digit in each(state.domains[unknown]) {
            trial[unknown] = only(digit);
            if !is_open(possible) && reasoner.search.count_to(1, &trial, meter)? > 0 {
                possible |= only(digit);
            }
        }
        if !is_open(possible) {
            let others = in_words(state.domains[unknown] & !possible, 0);
            let last = format!(
                "if {name} is {others}, every case ends in a contradiction, so it is {}",
                least(possible)
            );
            return Ok(step(&deductions, unknown, possible, "cases", Some(last)));
        }
        choice.get_or_insert((unknown, possible));
    }
    let (unknown, possible) = choice.unwrap_or_default();
    let last = format!(
        "no digit is forced, since several solutions are left; one of them has this {}",
        least(possible)
    );
    Ok(step(&[], unknown, possible, "choice", Some(last)))
}

impl Cryptarithm {
    /// The next step from the puzzle's [progress](Self::with_progress).
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Limit> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        if self.has_too_many_letters() {
            return Ok(Hint::Unsolvable);
        }
        let reasoner = Reasoner::new(self, meter)?;
        let (given, blanks): (Vec<_>, Vec<_>) =
            (0..self.names.len()).partition(|&each| self.progress[each].is_some());
        let start = filled(self, &given);
        if reasoner.search.count_to(1, &start, meter)? > 0 {
            if blanks.is_empty() {
                Ok(Hint::Solved)
            } else {
                next(self, &reasoner, &start, blanks, meter).map(Hint::Step)
            }
        } else if given.is_empty() || reasoner.search.count_to(1, &self.domains(), meter)? == 0 {
            Ok(Hint::Unsolvable)
        } else {
            mistakes(self, &reasoner.search, &given, meter).map(Hint::Mistake)
        }
    }

    /// The steps from the bare puzzle to a solution, a letter each. With no solution there are no steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let (meter, mut steps) = (&mut Meter::start(budget), Vec::new());
        meter.poll()?;
        if self.has_too_many_letters() {
            return Ok(steps);
        }
        let (reasoner, mut domains) = (Reasoner::new(self, meter)?, self.domains());
        let is_solvable = reasoner.search.count_to(1, &domains, meter)? > 0;
        let mut blanks = Vec::from_iter((0..self.names.len()).filter(|_| is_solvable));
        while !blanks.is_empty() {
            let step = next(self, &reasoner, &domains, blanks.clone(), meter)?;
            for unknown in blanks.extract_if(.., |&mut blank| self.names[blank] == step.letter) {
                domains[unknown] = only(step.digit);
            }
            steps.push(step);
        }
        Ok(steps)
    }
}
