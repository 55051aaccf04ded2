//! The methods, and what each one's engine must do.

use tokeru_core::{Limit, Meter};

/// A way to solve a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Tries every combination of values, and tests only complete ones.
    GenerateAndTest,
    /// Tests after each value, and turns back at the first broken constraint.
    Backtracking,
    /// Also removes the values that can no longer fit, and turns back when a variable has none.
    ForwardChecking,
    /// Forward checking that takes the variable with the fewest values next.
    DynamicOrdering,
    /// Local search from random values, with this seed. It proves nothing.
    MinConflicts(u64),
    /// Branch and bound by the microlp library. It computes in floating point, and proves nothing.
    IntegerProgramming,
    /// Search that learns a clause from each dead end, and jumps back to its cause.
    Learning,
}

impl Method {
    /// The methods by the names that `--engine` takes.
    pub const NAMED: &[(&str, Method)] = &[
        ("generate-and-test", Method::GenerateAndTest),
        ("backtracking", Method::Backtracking),
        ("forward-checking", Method::ForwardChecking),
        ("dynamic-ordering", Method::DynamicOrdering),
        ("min-conflicts", Method::MinConflicts(0)),
        ("integer-programming", Method::IntegerProgramming),
        ("learning", Method::Learning),
    ];

    /// Whether it finds every solution, so that it can count them and prove that there are no more.
    pub fn is_complete(self) -> bool {
        !matches!(self, Method::MinConflicts(_) | Method::IntegerProgramming)
    }
}

pub(crate) trait Engine {
    /// A solution that was not returned before, or `None` if the engine has no more to give.
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<i64>>, Limit>;
}
