//! The clues that a puzzle does not need.

use super::edits::{self, Edit};
use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::Solution;
use crate::solve::{self, Engine};
use crate::validate::validate;
use tokeru_core::{Goal, Limit, Meter, Verdict};

/// The erasures of one clue after which a puzzle's only solution is still its only one.
pub(super) fn spare_clues(
    genre: &Declaration,
    board: &Board,
    solution: &Solution,
    meter: &mut Meter,
) -> Result<Vec<Edit>, Limit> {
    let mut spare = Vec::new();
    for edit in edits::erasures(board) {
        meter.poll()?;
        let after = edit.applied(board);
        if validate(genre, &after).is_err() || !genre.faults(&after, solution).is_empty() {
            continue;
        }
        let outcome = solve::search(
            genre,
            &after,
            Engine::Learning,
            Goal::Uniqueness,
            &meter.rest(),
        );
        outcome.limit.map_or(meter.spend(outcome.nodes), Err)?;
        if matches!(outcome.verdict, Verdict::Unique(_)) {
            spare.push(edit);
        }
    }
    Ok(spare)
}
