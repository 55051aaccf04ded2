//! The next letter from a person's progress, or the mistake in it.

use crate::deduce::{Deduction, Lesson, Progress, Reasoner};
use crate::digits::{Digits, each, in_words, is_open, least, only};
use crate::rules::{self, Breach, Fault};
use crate::solve::{Search, solution};
use crate::{Cryptarithm, Solution};
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::ControlFlow;
use tokeru_core::common::{ChainLink, Stages};
use tokeru_core::{Budget, Limit, Message, Meter, message};

/// A digit to write next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// The letter, or a wildcard such as `?1`.
    pub letter: String,
    /// Its digit.
    pub digit: u8,
    /// The last deduction: `leading`, `taken`, `column`, `size`, `last-digits` or `only-place`;
    /// `cases` if the other digits must be tried; or `choice` if no digit is forced, since several
    /// solutions are left.
    pub rule: &'static str,
    /// The reasoning in order, an English sentence a deduction. The last gives the digit.
    #[serde(skip)]
    pub reasons: Vec<String>,
    /// The letter's index.
    #[serde(skip)]
    pub(crate) unknown: usize,
    /// The reasoning in order and in any language, a sentence a deduction.
    #[serde(rename = "steps")]
    pub(crate) sentences: Vec<Message>,
    #[serde(skip)]
    pub(crate) lesson: Lesson,
}

impl Step {
    fn new(
        puzzle: &Cryptarithm,
        unknown: usize,
        digit: u32,
        rule: &'static str,
        sentences: Vec<Message>,
        lesson: Lesson,
    ) -> Self {
        Self {
            letter: puzzle.names[unknown].clone(),
            digit: digit as u8,
            rule,
            reasons: sentences.iter().map(Message::to_string).collect(),
            unknown,
            sentences,
            lesson,
        }
    }

    pub(crate) fn stages(&self) -> Stages {
        let Lesson {
            look, idea, chain, ..
        } = self.lesson.clone();
        let action = message!("write", name = &self.letter, digit = self.digit);
        let links = chain.into_iter().map(|text| ChainLink::new(text, []));
        Stages::new(look, idea, action).following(links)
    }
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
    for &unknown in unknowns {
        if let Some(digit) = puzzle.progress[unknown] {
            domains[unknown] &= only(digit);
        }
    }
    domains
}

/// A solution that has the digits of the puzzle's progress.
pub(crate) fn completion(
    puzzle: &Cryptarithm,
    meter: &mut Meter,
) -> Result<Option<Solution>, Limit> {
    let start = filled(puzzle, &Vec::from_iter(0..puzzle.names.len()));
    let mut found = None;
    if !puzzle.has_too_many_letters() {
        Search::new(puzzle, meter)?.run(&start, meter, &mut |domains| {
            found = Some(solution(puzzle, domains));
            ControlFlow::Break(())
        })?;
    }
    Ok(found)
}

/// That no solution has the progress of these unknowns.
fn no_solution(puzzle: &Cryptarithm, unknowns: &[usize]) -> Breach {
    let pair = |&each: &usize| {
        Some(format!(
            "{} = {}",
            puzzle.names[each], puzzle.progress[each]?
        ))
    };
    let pairs = Message::join(unknowns.iter().filter_map(pair), message!("between-pairs"));
    Breach::new("no-solution", unknowns, message!("no-solution-has", pairs))
}

/// Why progress that fits no solution does not: each digit that is in none, or else digits that
/// cannot stand together.
fn mistakes(
    puzzle: &Cryptarithm,
    search: &Search,
    given: &[usize],
    meter: &mut Meter,
) -> Result<Vec<Breach>, Limit> {
    let mut breaches = rules::clashes(puzzle, &puzzle.progress);
    if !breaches.is_empty() {
        return Ok(breaches);
    }
    let mut fails =
        |unknowns: &[usize]| Ok(search.count_to(1, &filled(puzzle, unknowns), meter)? == 0);
    for &unknown in given {
        if fails(&[unknown])? {
            breaches.push(no_solution(puzzle, &[unknown]));
        }
    }
    if breaches.is_empty() {
        let mut core = given.to_vec();
        for unknown in given {
            let rest = Vec::from_iter(core.iter().copied().filter(|other| other != unknown));
            if fails(&rest)? {
                core = rest;
            }
        }
        breaches.push(no_solution(puzzle, &core));
    }
    Ok(breaches)
}

/// The digits that an unknown has in solutions within the domains, up to two of them.
fn possible_digits(
    search: &Search,
    domains: &[Digits],
    unknown: usize,
    meter: &mut Meter,
) -> Result<Digits, Limit> {
    let mut trial = domains.to_vec();
    let mut possible = 0;
    for digit in each(domains[unknown]) {
        trial[unknown] = only(digit);
        if !is_open(possible) && search.count_to(1, &trial, meter)? > 0 {
            possible |= only(digit);
        }
    }
    Ok(possible)
}

/// The next digit, from domains that hold a solution. `blanks` is not empty.
fn next(
    puzzle: &Cryptarithm,
    reasoner: &Reasoner,
    start: &[Digits],
    mut blanks: Vec<usize>,
    meter: &mut Meter,
) -> Result<Step, Limit> {
    let mut state = reasoner.start(start);
    let mut deductions = Vec::<Deduction>::new();
    loop {
        if let Some(&unknown) = blanks.iter().find(|&&blank| !is_open(state.domains[blank])) {
            let digit = least(state.domains[unknown]);
            let Some(last) = deductions.last() else {
                let name = &puzzle.names[unknown];
                let sentence = message!("by-leading", name);
                let lesson = Lesson::about(name, unknown, message!("idea-leading", name));
                return Ok(Step::new(
                    puzzle,
                    unknown,
                    digit,
                    "leading",
                    vec![sentence],
                    lesson,
                ));
            };
            let sentences = reasoner.account(&deductions, unknown);
            return Ok(Step::new(
                puzzle,
                unknown,
                digit,
                last.rule.name(),
                sentences,
                reasoner.lesson(&deductions, unknown),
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
    let domains = &state.domains[..start.len()];
    blanks.sort_by_key(|&blank| domains[blank].count_ones());
    let mut choice = None;
    for &unknown in &blanks {
        let possible = possible_digits(&reasoner.search, domains, unknown, meter)?;
        let digit = least(possible);
        if !is_open(possible) {
            let name = &puzzle.names[unknown];
            let others = in_words(domains[unknown] & !possible, 0);
            let mut sentences = reasoner.account(&deductions, unknown);
            sentences.push(message!("by-cases", name, others = &others, digit));
            let digits = in_words(domains[unknown], 0);
            let mut lesson = Lesson::about(name, unknown, message!("idea-cases", name, digits));
            lesson.chain = reasoner.chain(&deductions, unknown);
            lesson.chain.push(message!("link-cases", name, others));
            return Ok(Step::new(
                puzzle, unknown, digit, "cases", sentences, lesson,
            ));
        }
        choice.get_or_insert((unknown, digit));
    }
    let (unknown, digit) = choice.unwrap_or_default();
    let sentence = message!("by-choice", digit);
    let lesson = Lesson::about(&puzzle.names[unknown], unknown, message!("idea-choice"));
    Ok(Step::new(
        puzzle,
        unknown,
        digit,
        "choice",
        vec![sentence],
        lesson,
    ))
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
            let breaches = mistakes(self, &reasoner.search, &given, meter)?;
            let faults = breaches.iter().map(|breach| breach.to_fault(self));
            Ok(Hint::Mistake(faults.collect()))
        }
    }

    /// The steps from the bare puzzle to a solution, a letter each. With no solution there are no
    /// steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        if self.has_too_many_letters() {
            return Ok(Vec::new());
        }
        let reasoner = Reasoner::new(self, meter)?;
        let mut domains = self.domains();
        if reasoner.search.count_to(1, &domains, meter)? == 0 {
            return Ok(Vec::new());
        }
        let mut blanks = Vec::from_iter(0..self.names.len());
        let mut steps = Vec::new();
        while !blanks.is_empty() {
            let step = next(self, &reasoner, &domains, blanks.clone(), meter)?;
            blanks.retain(|&blank| blank != step.unknown);
            domains[step.unknown] = only(step.digit);
            steps.push(step);
        }
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(equation: &str) -> Vec<String> {
        let puzzle: Cryptarithm = equation.parse().unwrap();
        let steps = puzzle.explain(&Budget::unlimited()).unwrap();
        steps
            .iter()
            .map(|step| step.stages().lines().to_string())
            .collect()
    }

    #[test]
    fn columns_are_argued_in_words() {
        let steps = told("TO+GO=OUT");
        let first = "Look at the hundreds column.\n\
            Nothing is added in the hundreds column, so O is just the carry that comes in, which \
            is 0 or 1. No word starts with 0, which rules that out for O.\n\
            Write 1 for O.";
        assert_eq!(steps[0], first);
        assert!(steps[1].contains("O (1) plus O (1)"), "{}", steps[1]);
        assert!(steps.iter().all(|step| !step.contains('=')));
    }

    #[test]
    fn a_subtraction_is_told_as_the_addition_that_undoes_it() {
        let steps = told("MONEY-MORE=SEND");
        assert!(steps[0].contains("M is just the carry that comes in, which is 0 or 1"));
        assert!(steps.iter().all(|step| !step.contains("-1")));
    }
}
