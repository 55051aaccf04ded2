//! A variable or its negation.

/// Twice a variable, plus one if it is negated. Variable 0 is always true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lit(pub u32);

pub(super) const TRUE: Lit = Lit(0);
pub(super) const FALSE: Lit = Lit(1);

impl Lit {
    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    /// Itself, or else its negation.
    pub fn when(self, holds: bool) -> Self {
        Self(self.0 ^ u32::from(!holds))
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl std::ops::Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        self.when(false)
    }
}
