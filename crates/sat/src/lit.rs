//! Literals.

use std::fmt;
use std::ops::Not;

/// A variable or its negation, which `!` gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(pub(crate) u32);

impl Lit {
    /// Always true. It is the variable 0.
    pub const TRUE: Self = Self(0);
    /// Always false.
    pub const FALSE: Self = Self(1);

    /// The literal that says that a variable is true.
    #[inline]
    pub fn of(variable: usize) -> Self {
        Self((variable as u32) << 1)
    }

    /// The number of its variable. Variables are numbered as they are made, from 1.
    #[inline]
    pub fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// Whether it says that its variable is false.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.0 & 1 == 1
    }

    /// The literal itself if `value`, and otherwise its negation.
    #[inline]
    #[must_use]
    pub fn is(self, value: bool) -> Self {
        Self(self.0 ^ u32::from(!value))
    }

    /// Its place in a table of all literals: twice its variable, and one more if it is negative.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Debug for Lit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative() { "-" } else { "" };
        write!(f, "{sign}{}", self.variable())
    }
}
