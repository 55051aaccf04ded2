//! A puzzle as constraints.

/// A puzzle as constraints.
pub struct Model;
