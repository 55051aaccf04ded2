//! The hook for a proof log.

use crate::lit::Lit;

/// Hears of each step of a proof. Together with the clauses that the solver was given, and the
/// pairs that its at-most-one groups exclude, the steps are a clausal proof.
pub trait Tracer {
    /// A clause that follows from the constraint of a propagator. Propagators are numbered from 0
    /// as they were added. Only a checker that knows the constraint can confirm it.
    fn lemma(&mut self, propagator: usize, clause: &[Lit]);

    /// A clause that follows from the earlier ones by unit propagation. The empty clause ends a
    /// proof that there is no solution.
    fn learned(&mut self, clause: &[Lit]);

    /// A learned clause that is no longer needed.
    fn forgotten(&mut self, _clause: &[Lit]) {}
}
