//! Clause learning.
