//! Solves the verifier's formula of a fill-in puzzle, and logs the proof.

use crate::log::{Log, Shared};
use crate::propagators::{self, lit};
use crate::{Watch, guide};
use serde_json::Value;
use std::cell::RefCell;
use std::rc::Rc;
use tokeru_core::{Budget, CertifyOptions, Limit, Meter, Transcript};
use tokeru_sat::{Enumeration, Lit, Solver};
use tokeru_verify::formula::{self, Formula, Known};
use tokeru_verify::{Claim, Lemmas, Refusal, fill_in};

/// The log is emptied into the transcript after this many conflicts.
const CONFLICTS_A_TURN: u64 = 5000;

/// How a search for a proof ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The transcript shows this.
    Of(Claim),
    /// A limit ran out.
    Stopped(Limit),
    /// The verifier has no formula for the puzzle, because of the key with this name.
    Beyond(&'static str),
}

/// Proves that a fill-in puzzle has no solution, one, or several.
///
/// The record's `solution` and `other_solution` may shorten the search. Neither is trusted.
pub fn prove(
    puzzle: &Value,
    options: CertifyOptions,
    budget: &Budget,
    transcript: &mut Transcript,
) -> Proof {
    let mut meter = Meter::start(budget);
    let watch = Watch::new(Meter::start(budget));
    let mut puzzle = puzzle.clone();
    let other = puzzle
        .as_object_mut()
        .and_then(|keys| keys.remove("other_solution"));
    let other = other.unwrap_or_default();
    // Two solutions speak for themselves.
    let names = if options.rules_only || !other.is_null() {
        &[]
    } else {
        fill_in::lemmas(&puzzle)
    };
    let lemmas = Lemmas(names.iter().map(|&name| name.to_owned()).collect());
    let formula = match fill_in::formula_with(&puzzle, &lemmas, &watch.limits()) {
        Ok(formula) => formula,
        Err(Refusal::Puzzle(key)) => return Proof::Beyond(key),
        Err(_) => return Proof::Stopped(watch.limit()),
    };
    let hints = [&puzzle["solution"], &other].map(|hint| guide::suppositions(hint, &formula));
    let listed = transcript.lemmas(names);
    let searched = listed.and_then(|()| search(&formula, hints, &mut meter, transcript));
    searched.unwrap_or_else(Proof::Stopped)
}

fn search(
    formula: &Formula,
    [first, second]: [Option<Vec<Lit>>; 2],
    meter: &mut Meter,
    out: &mut Transcript,
) -> Result<Proof, Limit> {
    let mut prover = Prover::new(formula);
    let answer = Vec::from_iter(formula.answer.iter().copied().map(lit));
    for (hint, if_none) in [(first, Claim::Unsolvable), (second, Claim::Unique)] {
        if !prover.find(hint, meter, out)? {
            return Ok(Proof::Of(if_none));
        }
        // The verifier declines to reckon with giant numbers, and would reject such a solution.
        if !formula.holds(&prover.values()) {
            return Ok(Proof::Beyond("solution"));
        }
        prover.solver.exclude(&answer);
    }
    Ok(Proof::Of(Claim::Ambiguous))
}

/// The number of the formula's solutions, up to `most`. Tests hold it against the puzzle's own.
pub fn count(formula: &Formula, most: usize) -> usize {
    let answer = Vec::from_iter(formula.answer.iter().copied().map(lit));
    let mut solver = Prover::new(formula).solver;
    let mut enumeration = Enumeration::new(&solver, &answer);
    let mut meter = Meter::start(&Budget::unlimited());
    let has_another = |_: &usize| enumeration.advance(&mut solver, &mut meter) == Ok(true);
    (0..most).take_while(has_another).count()
}

struct Prover {
    solver: Solver,
    log: Rc<RefCell<Log>>,
}

impl Prover {
    fn new(formula: &Formula) -> Self {
        let log = Rc::new(RefCell::new(Log::default()));
        let mut solver = Solver::traced(Box::new(Shared(Rc::clone(&log))));
        while solver.variables() < formula.variables() {
            solver.variable();
        }
        let mut literals = Vec::new();
        for clause in formula.clauses.iter() {
            literals.splice(.., clause.iter().copied().map(lit));
            solver.clause(&literals);
        }
        for group in formula.groups.iter() {
            literals.splice(.., group.iter().copied().map(lit));
            solver.at_most_one(&literals);
        }
        for rule in &formula.rules {
            let one = propagators::of(&**rule);
            solver.propagator(one.propagator, one.watched);
            log.borrow_mut().witnesses.push(one.witness);
        }
        guide::tune(&mut solver, formula);
        Self { solver, log }
    }

    /// The solution that has just been found.
    fn values(&self) -> Known {
        let own = |lit: &Lit| formula::Lit::of(lit.variable()).is(!lit.is_negative());
        let truths = self.solver.trail().literals().iter().map(own);
        Known::new(self.solver.variables(), truths)
    }

    /// Looks for a further solution, and writes it or the proof that there is none.
    fn find(
        &mut self,
        hint: Option<Vec<Lit>>,
        meter: &mut Meter,
        out: &mut Transcript,
    ) -> Result<bool, Limit> {
        if let Some(hint) = hint
            && self.solve(&hint, meter, out)?
        {
            return Ok(true);
        }
        self.solve(&[], meter, out)
    }

    fn solve(
        &mut self,
        supposed: &[Lit],
        meter: &mut Meter,
        out: &mut Transcript,
    ) -> Result<bool, Limit> {
        loop {
            let solved = self
                .solver
                .solve_within(CONFLICTS_A_TURN, supposed, meter)?;
            let mut log = self.log.borrow_mut();
            if solved == Some(true) {
                log.solution(self.solver.trail());
            }
            out.lines(&log.text)?;
            log.text.clear();
            if let Some(is_solved) = solved {
                return Ok(is_solved);
            }
        }
    }
}
