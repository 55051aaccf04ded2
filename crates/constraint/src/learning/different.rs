//! All-different, as an at-most-one group for each value.

use super::integer::Integer;
use std::sync::Arc;
use tokeru_sat::{Lit, Solver};

pub(super) fn state(scope: &[Arc<Integer>], offsets: &[i64], solver: &mut Solver) {
    let mut claims: Vec<(i128, Lit)> = Vec::new();
    for (integer, &offset) in scope.iter().zip(offsets) {
        let sums = integer
            .values
            .iter()
            .map(|&value| i128::from(value) + i128::from(offset));
        claims.extend(sums.zip(integer.equals.iter().copied()));
    }
    claims.sort_unstable();
    // One literal may claim a value for two places, and then cannot hold.
    for pair in claims.windows(2).filter(|pair| pair[0] == pair[1]) {
        solver.clause(&[!pair[0].1]);
    }
    claims.dedup();
    let groups = claims.chunk_by(|one, other| one.0 == other.0);
    let values = groups.clone().count();
    if values < scope.len() {
        solver.clause(&[]);
    }
    for group in groups {
        let literals = Vec::from_iter(group.iter().map(|&(_, lit)| lit));
        solver.at_most_one(&literals);
        // With no value to spare, each is taken.
        if values == scope.len() {
            solver.clause(&literals);
        }
    }
}
