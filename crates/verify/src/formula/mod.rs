//! A puzzle as a Boolean formula, and the checker of proofs about one.

mod gates;
mod lit;
pub mod proof;
mod propagation;

pub use lit::{Known, Lit};

use crate::{Limits, Refusal};
use std::any::Any;

/// No formula may pass this size, whatever the limits allow, so that literals fit 32 bits.
const MOST_BYTES: usize = 1 << 31;
/// About what the checker needs for a variable, and for a literal in a clause.
const BYTES_A_VARIABLE: usize = 160;
const BYTES_A_LITERAL: usize = 24;

/// A rule that would take too many clauses, such as that all lines form one loop.
pub trait Rule: Any {
    /// Whether the rule is kept, when every variable has a value.
    fn holds(&self, values: &Known) -> bool;

    /// Whether a witness shows that the rule is broken in every solution of the formula that agrees
    /// with what is known. The witness is untrusted.
    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool;
}

/// Constraints whose solutions, read on the variables of the answer, are those of a puzzle.
pub struct Formula {
    variables: usize,
    /// The literals that make up an answer. Two solutions differ only if these do.
    pub answer: Vec<Lit>,
    /// At least one literal of each is true.
    pub clauses: Lists,
    /// At most one literal of each is true.
    pub groups: Lists,
    /// The rules that are not written as clauses. A proof cites them by their place here.
    pub rules: Vec<Box<dyn Rule>>,
    limits: Limits,
}

/// Lists of literals, end to end.
#[derive(Default)]
pub struct Lists {
    literals: Vec<Lit>,
    ends: Vec<usize>,
}

impl Lists {
    /// The list with this number.
    pub fn get(&self, index: usize) -> &[Lit] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.literals[start..self.ends[index]]
    }

    /// Each list.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Lit]> {
        (0..self.ends.len()).map(|index| self.get(index))
    }

    /// Adds a list, less the literals that are always false.
    fn add(&mut self, list: &[Lit]) {
        let literals = list.iter().filter(|&&lit| lit != Lit::FALSE);
        self.literals.extend(literals);
        self.ends.push(self.literals.len());
    }
}

impl Formula {
    /// A formula without constraints.
    pub fn new(limits: Limits) -> Self {
        Self {
            variables: 1,
            answer: Vec::new(),
            clauses: Lists::default(),
            groups: Lists::default(),
            rules: Vec::new(),
            limits,
        }
    }

    /// The number of variables, that of [`Lit::TRUE`] included.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// A new variable that only helps to state a rule.
    pub fn variable(&mut self) -> Lit {
        self.variables += 1;
        Lit::of(self.variables - 1)
    }

    /// A new variable of the answer.
    pub fn unknown(&mut self) -> Lit {
        let lit = self.variable();
        self.answer.push(lit);
        lit
    }

    /// Requires that one of the literals be true.
    pub fn clause(&mut self, literals: &[Lit]) {
        if !literals.contains(&Lit::TRUE) {
            self.clauses.add(literals);
        }
    }

    /// Allows at most one of the literals to be true. No variable may be listed twice.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        let Some(chosen) = literals.iter().position(|&lit| lit == Lit::TRUE) else {
            self.groups.add(literals);
            return;
        };
        for other in (0..literals.len()).filter(|&other| other != chosen) {
            self.clause(&[!literals[other]]);
        }
    }

    /// Adds a rule that is not written as clauses.
    pub fn rule(&mut self, rule: impl Rule) {
        self.rules.push(Box::new(rule));
    }

    /// Fails if a limit has run out, or would with so many more literals. Whatever builds a part
    /// that can be large asks this first.
    pub fn make_room(&self, literals: usize) -> Result<(), Refusal> {
        let more = literals.saturating_mul(BYTES_A_LITERAL);
        let bytes = self.bytes().saturating_add(more);
        self.limits.hold(bytes)?;
        crate::record::require(bytes < MOST_BYTES, "size")
    }

    /// About the bytes that checking a proof about it starts with.
    pub fn bytes(&self) -> usize {
        let literals = self.clauses.literals.len() + self.groups.literals.len();
        BYTES_A_VARIABLE * self.variables + BYTES_A_LITERAL * literals
    }

    /// Whether values for all variables meet every constraint.
    pub fn holds(&self, values: &Known) -> bool {
        let truths = |list: &[Lit]| list.iter().filter(|&&lit| values.is_true(lit)).count();
        values.is_true(Lit::TRUE)
            && self.clauses.iter().all(|clause| truths(clause) >= 1)
            && self.groups.iter().all(|group| truths(group) <= 1)
            && self.rules.iter().all(|rule| rule.holds(values))
    }
}
