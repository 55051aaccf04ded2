//! Literals, and what is known of them.

use std::fmt;
use std::ops::Not;

/// A variable or its negation, which `!` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(u32);

impl Lit {
    /// Always true. It is the variable 0.
    pub const TRUE: Self = Self(0);
    /// Always false.
    pub const FALSE: Self = Self(1);

    /// The literal that says that a variable is true.
    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    /// The number of its variable.
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// Whether it says that its variable is false.
    pub fn is_negative(self) -> bool {
        self.0 % 2 == 1
    }

    /// The literal itself if `value`, and otherwise its negation.
    #[must_use]
    pub fn is(self, value: bool) -> Self {
        if value { self } else { !self }
    }

    /// Its place in a table of all literals.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// As in DIMACS, where variables count from 1.
impl fmt::Display for Lit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative() { "-" } else { "" };
        write!(f, "{sign}{}", self.variable() + 1)
    }
}

/// Values for some of the variables.
pub struct Known {
    /// Whether each literal is known to be true.
    pub(super) truths: Vec<bool>,
}

impl Known {
    /// Of so many variables, only these literals are known.
    pub fn new(variables: usize, truths: impl IntoIterator<Item = Lit>) -> Self {
        let mut known = Self {
            truths: vec![false; 2 * variables],
        };
        for lit in truths {
            known.truths[lit.index()] = true;
        }
        known
    }

    /// Whether a literal is known to be true.
    pub fn is_true(&self, lit: Lit) -> bool {
        self.truths[lit.index()]
    }

    /// Whether a literal is known to be false.
    pub fn is_false(&self, lit: Lit) -> bool {
        self.is_true(!lit)
    }
}
