//! `hint` for a field that has pairs and no goal.

use crate::{Observation, Profile};
use serde_json::{Value, json};
use tokeru_core::{Budget, Hint, InputError, Meter, Puzzle, Report, Status, listed};
use tokeru_puyo::Puyo;

/// The puzzle's own hint if it has a goal, and otherwise the moves of `best`.
pub fn hint_report(puzzle: &Puyo, is_fair: bool, budget: &Budget) -> Result<Report, InputError> {
    if puzzle.goal().is_some() {
        return Ok(puzzle.hint_report(is_fair, budget));
    }
    let (observation, meter, mut profile) = (
        Observation::of(puzzle)?,
        Meter::start(budget),
        Profile::named("best")?,
    );
    if let Err(limit) = meter.poll() {
        return Ok(Report::unknown(limit));
    } else if !observation.field().is_at_rest() {
        return Err(InputError::malformed(
            "this field is about to pop; `puyo fire` shows what it leaves",
        ));
    }
    profile.nodes = profile.nodes.min(meter.nodes_left() / 3);
    let ranked = profile.player().rank(&observation);
    let Some(&(best, points)) = ranked.first() else {
        return Ok(Report::new(
            Status::Refuted,
            "unsolvable",
            "The third column is full, so the game is over.",
        ));
    };
    let reason = format!("it leads to a chain of about {points} points");
    let lines: Vec<String> = ranked
        .iter()
        .map(|(placement, points)| format!("{placement}: {points}"))
        .collect();
    let text = format!(
        "Next: {best} (column, rotation); {reason}. The best moves and their values:{}",
        listed(&lines)
    );
    let moves: Value = ranked
        .iter()
        .map(|(placement, points)| json!({"move": [placement.column, placement.rotation], "value": points}))
        .collect();
    let report = Report::new(Status::Done, "hint", text)
        .with("move", json!([best.column, best.rotation]))
        .with("reason", reason);
    Ok(report
        .with("moves", moves)
        .showing(puzzle.clone().after(best).draw(None)))
}
