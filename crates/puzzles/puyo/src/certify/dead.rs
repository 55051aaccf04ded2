//! Lists the dead positions of a puzzle whose verdict is known.
//!
//! The verifier tries a last pair for itself, so only positions with two or more pairs to come are
//! listed. They are few enough for the plain rules.

use super::hope::Totals;
use crate::puzzle::{placements, used_width};
use crate::rules::Table;
use crate::{Board, Goal, MAX_COLUMN, Placement, Puyo, Solution};
use rustc_hash::FxHashSet;
use tokeru_core::{Limit, Meter};

/// The `dead` lines for every position off the way of the only solution, if there is one. Each
/// comes after those that it leads to.
pub(super) fn list(
    puzzle: &Puyo,
    goal: &Goal,
    solution: Option<&Solution>,
    has_hope: &dyn Fn(&Table) -> bool,
    meter: &mut Meter,
) -> Result<String, Limit> {
    let pairs = &puzzle.pairs;
    let width = match puzzle.board {
        Board::Tsu => 6,
        Board::Unbounded { width: Some(width) } => width,
        Board::Unbounded { width: None } => {
            MAX_COLUMN.min(used_width(&puzzle.columns) + 3 * pairs.len())
        }
    };
    let puyos = puzzle.columns.iter().map(Vec::len).sum::<usize>() + 2 * pairs.len();
    let table_bytes = 512 + 64 * width.max(puzzle.columns.len()) + 32 * puyos;
    let untried = |table: &Table| {
        let leads_to_listed = table.played + 2 < pairs.len();
        placements(pairs[table.played], if leads_to_listed { width } else { 0 })
    };

    let mut lines = String::new();
    let mut seen = FxHashSet::default();
    let mut seen_bytes = 0usize;
    let mut path = Vec::<Placement>::new();
    let mut stack = Vec::new();
    let start = Table::new(puzzle);
    if pairs.len() >= 2 && has_hope(&start) {
        stack.push((untried(&start), start));
    }
    while let Some((moves, table)) = stack.last_mut() {
        let working = table_bytes.saturating_mul(path.len() + 2);
        meter.hold(
            working
                .saturating_add(seen_bytes)
                .saturating_add(lines.capacity()),
        )?;
        let Some(placement) = moves.next() else {
            if !solution.is_some_and(|solution| solution.0.starts_with(&path)) {
                lines += "dead";
                lines.extend(path.iter().map(|placement| format!(" {placement}")));
                lines += "\n";
            }
            stack.pop();
            path.pop();
            continue;
        };
        // A node costs as much as the field is large, so the clock is read at each.
        meter.node()?;
        meter.poll()?;
        let mut next = table.clone();
        if next.play(placement).is_err() || next.meets(goal) || !has_hope(&next) {
            continue;
        }
        let field = field_of(&next);
        let bytes = 256 + field.capacity();
        if seen.insert((next.played, field, Totals::of(goal, &next))) {
            seen_bytes += bytes;
            path.push(placement);
            stack.push((untried(&next), next));
        }
    }
    Ok(lines)
}

/// The columns, each followed by a full stop.
fn field_of(table: &Table) -> String {
    let columns = table.columns[..used_width(&table.columns)].iter();
    columns
        .flat_map(|column| column.iter().chain(&['.']))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::hope::has_hope;
    use super::*;
    use serde_json::json;
    use tokeru_core::Budget;
    use tokeru_verify::{Claim, Flaw, Limits, Reader, Refusal};

    /// What the verifier makes of the claim that some pairs make no chain of two.
    fn judged(pairs: [&str; 4], is_pruned: fn(&Table) -> bool) -> Result<Claim, Refusal> {
        let goal = Goal::chain_of_at_least(2);
        let puzzle = Puyo::new(Board::Tsu, &["R....G"], &pairs, Some(goal.clone())).unwrap();
        let hope = |table: &Table| has_hope(&puzzle, &goal, table) && !is_pruned(table);
        let meter = &mut Meter::start(&Budget::unlimited());
        let lines = list(&puzzle, &goal, None, &hope, meter).unwrap();
        let text = format!(
            "tokeru-certificate 1\nkind puyo\nlemmas counting columns\n{lines}closed\n\
             claim unsolvable\n"
        );
        let record = json!({
            "kind": "puyo",
            "field": ["R....G"],
            "pairs": pairs,
            "goal": {"measure": "chain", "n": 2, "at_least": true},
        });
        let mut reader = Reader::plain(text.as_bytes(), Limits::none());
        tokeru_verify::verify(&record, &mut reader).map(|verified| verified.claim)
    }

    #[test]
    fn a_broken_pruning_rule_is_caught() {
        let solvable = ["RR", "GG", "BB", "RG"];
        assert_eq!(judged(solvable, |_| false), Err(Flaw::HoldsWin.into()));
        // This rule gives up on a field that has no four of a colour, and so hides every win.
        let forgets_the_pairs = |table: &Table| {
            let count = |colour| {
                table
                    .columns
                    .iter()
                    .flatten()
                    .filter(move |&&it| it == colour)
            };
            table.played > 0 && count('R').count() < 4 && count('G').count() < 4
        };
        assert_eq!(
            judged(solvable, forgets_the_pairs),
            Err(Flaw::CanBeLeft.into())
        );
        assert_eq!(
            judged(["RR", "RG", "BB", "GY"], |_| false),
            Ok(Claim::Unsolvable)
        );
    }
}
