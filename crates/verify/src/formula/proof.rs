//! Checks a clausal proof.
//!
//! | Line | Meaning |
//! |---|---|
//! | `solution VARIABLE…` | Just these variables are true. That answer is then forbidden. |
//! | `c LITERAL…` | This clause follows by unit propagation. |
//! | `r RULE WITNESS… : LITERAL…` | This clause follows from a rule, as the witness shows. |
//! | `d STEP…` | The clauses of these `c` and `r` lines, counted from 0, are no longer needed. |

use super::propagation::Propagation;
use super::{Formula, Known, Lit};
use crate::reader::{Line, number};
use crate::{Claim, Flaw, Reader, Refusal};

/// The limits are asked after this many steps.
const STEPS_A_POLL: usize = 16;

/// Hears of a proof as it is checked, so that it can be written for another checker.
pub trait Listener {
    /// The puzzle's formula.
    fn formula(&mut self, _formula: &Formula) {}
    /// A clause that another checker must be given: it forbids a solution, or comes from a rule.
    fn given(&mut self, _clause: &[Lit]) {}
    /// A clause that follows by unit propagation.
    fn derived(&mut self, _clause: &[Lit]) {}
}

impl Listener for () {}

struct Checker<'a> {
    formula: &'a Formula,
    propagation: Propagation<'a>,
    /// The answers that have been shown.
    answers: Vec<Vec<Lit>>,
    /// Where the clause of each step is stored.
    steps: Vec<Option<usize>>,
    listener: &'a mut dyn Listener,
}

/// Checks each line of a certificate's body, and says what they prove of the formula.
pub fn check(
    formula: &Formula,
    reader: &mut Reader,
    listener: &mut dyn Listener,
) -> Result<Claim, Refusal> {
    listener.formula(formula);
    let limits = reader.limits.clone();
    let mut checker = Checker {
        formula,
        propagation: Propagation::new(formula),
        answers: Vec::new(),
        steps: Vec::new(),
        listener,
    };
    while let Some(mut line) = reader.line()? {
        match line.keyword {
            "solution" => checker.solution(&mut line)?,
            "c" => checker.derived(&mut line)?,
            "r" => checker.by_rule(&mut line)?,
            "d" => checker.delete(&mut line)?,
            _ => return Err(Flaw::Malformed.into()),
        }
        if checker.steps.len().is_multiple_of(STEPS_A_POLL) {
            limits.hold(checker.propagation.bytes + size_of_val(&checker.steps[..]))?;
        }
    }
    match (checker.answers.len(), checker.propagation.is_refuted) {
        (0, true) => Ok(Claim::Unsolvable),
        (0, false) => Err(Flaw::OtherClaim.into()),
        (1, true) => Ok(Claim::Unique),
        (1, false) => Ok(Claim::Solvable),
        _ => Ok(Claim::Ambiguous),
    }
}

impl Checker<'_> {
    fn solution(&mut self, line: &mut Line) -> Result<(), Refusal> {
        let variables = self.formula.variables();
        let mut is_true = vec![false; variables];
        for lit in self.literals(line)? {
            Flaw::Malformed.unless(!lit.is_negative())?;
            is_true[lit.variable()] = true;
        }
        let literals = (0..variables).map(|variable| Lit::of(variable).is(is_true[variable]));
        let values = Known::new(variables, literals);
        let answer = self.formula.answer.iter();
        let differs = Vec::from_iter(answer.map(|&lit| lit.is(values.is_false(lit))));
        let is_new = self.answers.len() < 2 && !self.answers.contains(&differs);
        Flaw::WrongSolution.unless(is_new && self.formula.holds(&values))?;
        self.listener.given(&differs);
        self.propagation.add(&differs);
        self.answers.push(differs);
        Ok(())
    }

    fn derived(&mut self, line: &mut Line) -> Result<(), Refusal> {
        let clause = self.literals(line)?;
        Flaw::NotImplied.unless(self.propagation.implies(&clause, |_| false))?;
        if !self.propagation.is_refuted {
            self.listener.derived(&clause);
        }
        self.steps.push(self.propagation.add(&clause));
        Ok(())
    }

    fn by_rule(&mut self, line: &mut Line) -> Result<(), Refusal> {
        let rule = self.formula.rules.get(line.number::<usize>()?);
        let rule = rule.ok_or(Flaw::Malformed)?;
        let witness = line.words().take_while(|&word| word != ":").map(number);
        let witness = witness.collect::<Result<Vec<usize>, _>>()?;
        let clause = self.literals(line)?;
        let is_broken = |known: &Known| rule.is_broken(known, &witness);
        Flaw::BadWitness.unless(self.propagation.implies(&clause, is_broken))?;
        if !self.propagation.is_refuted {
            self.listener.given(&clause);
        }
        self.steps.push(self.propagation.add(&clause));
        Ok(())
    }

    fn delete(&mut self, line: &mut Line) -> Result<(), Refusal> {
        for step in line.numbers::<usize>()? {
            let stored = self.steps.get_mut(step).ok_or(Flaw::Malformed)?;
            if let Some(number) = stored.take() {
                self.propagation.delete(number);
            }
        }
        Ok(())
    }

    /// The rest of a line as literals, which are numbered as in DIMACS.
    fn literals(&self, line: &mut Line) -> Result<Vec<Lit>, Refusal> {
        let literal = |word| {
            let signed: i32 = number(word)?;
            let variable = signed.unsigned_abs() as usize;
            Flaw::Malformed.unless((1..=self.formula.variables()).contains(&variable))?;
            Ok(Lit::of(variable - 1).is(signed > 0))
        };
        line.words().map(literal).collect()
    }
}
