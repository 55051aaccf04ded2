//! How an engine hands over its solutions.

use crate::Solution;
use std::ops::ControlFlow;

/// It gets each solution, and breaks to end the search.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;
