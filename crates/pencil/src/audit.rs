//! Holds a genre's model against its naive checker.

use crate::board::Board;
use crate::genre::{Declaration, Genre};
use crate::layer::Solution;
use crate::puzzle::Pencil;
use crate::solve::{self, ENGINES};
use std::collections::HashSet;
use std::ops::ControlFlow;
use tokeru_core::{Budget, Goal, Verdict};

impl<G: Genre> Pencil<G> {
    /// For tests: checks that every engine lists just those `candidates` that the naive checker
    /// accepts, and gives the right verdict. Returns their number.
    ///
    /// # Panics
    ///
    /// If an engine does not.
    pub fn audit(&self, candidates: impl IntoIterator<Item = Solution>) -> usize {
        let genre = &Declaration::of::<G>();
        let is_correct = |solution: &Solution| genre.faults(self.board(), solution).is_empty();
        let expected = HashSet::from_iter(candidates.into_iter().filter(is_correct));
        audit(genre, self.board(), &expected, &format!("{self:?}"));
        expected.len()
    }
}

fn audit(genre: &Declaration, board: &Board, expected: &HashSet<Solution>, puzzle: &str) {
    let budget = Budget::unlimited();
    for &(name, engine) in ENGINES {
        let mut listed = Vec::new();
        solve::enumerate_by(genre, board, engine, &budget, &mut |solution| {
            listed.push(solution);
            ControlFlow::Continue(())
        });
        assert_eq!(listed.len(), expected.len(), "{name} on {puzzle}");
        assert!(
            HashSet::from_iter(listed) == *expected,
            "{name} on {puzzle}"
        );
        let found = match solve::search(genre, board, engine, Goal::Uniqueness, &budget).verdict {
            Verdict::Unsolvable => Some(0),
            Verdict::Unique(_) => Some(1),
            Verdict::Ambiguous(one, other) if one != other => Some(2),
            _ => None,
        };
        assert_eq!(found, Some(expected.len().min(2)), "{name} on {puzzle}");
    }
}
