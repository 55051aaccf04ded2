//! `hint` for a field that has pairs and no goal.

use crate::{Observation, Profile};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::common::{Advice, Cell, Hint, Step, Unanswered};
use tokeru_core::play::guide::{Guidance, Guide};
use tokeru_core::{Budget, Hinting, Meter, Puzzle, malformed, message, words};
use tokeru_puyo::{Placement, Puyo, building_lesson, landing_cells, placing};

/// The rows of a field, with the hidden one.
const ROWS: usize = 13;

/// Ranking five moves takes three times these nodes, and a person waits for it.
const NODES: u64 = 200_000;

/// The keys of a hint for a `puyo` field without a goal.
#[derive(Serialize, JsonSchema)]
pub(crate) struct HintKeys {
    /// The column and the rotation of the best move.
    r#move: (usize, u8),
    /// Up to five good moves, the best first.
    moves: Vec<RankedMove>,
}

/// A move with its value.
#[derive(Serialize, JsonSchema)]
struct RankedMove {
    /// Its column and rotation.
    r#move: (usize, u8),
    /// The points of the chain that it is expected to lead to.
    value: u32,
}

/// The puzzle's own hint if it has a goal, and otherwise the moves of `best`.
pub fn hint(puzzle: &Puyo, budget: &Budget) -> Result<Hint, Unanswered> {
    if puzzle.goal().is_some() {
        return Hinting::hint(puzzle, budget);
    }
    Ok(best_move(puzzle, budget)?.0)
}

/// The same hint, for a person at the field.
#[doc(hidden)]
pub fn guide(puzzle: &Puyo, budget: &Budget) -> Result<Guidance<Puyo>, Unanswered> {
    if puzzle.goal().is_some() {
        return puzzle.guide(budget);
    }
    let (hint, best) = best_move(puzzle, budget)?;
    let (Some(stages), Some(best)) = (&hint.stages, best) else {
        return Ok(Guidance::of(hint));
    };
    let from_the_floor = |cell: &Cell| (cell.column - 1, ROWS - cell.row);
    let used = Vec::from_iter(stages.uses.iter().map(from_the_floor));
    Ok(placing(puzzle, hint, best, used)?)
}

fn best_move(puzzle: &Puyo, budget: &Budget) -> Result<(Hint, Option<Placement>), Unanswered> {
    let observation = Observation::of(puzzle)?;
    let meter = Meter::start(budget);
    meter.poll()?;
    if !observation.field().is_at_rest() {
        return Err(malformed!("about-to-pop").into());
    }
    let mut profile = Profile::named("best")?;
    profile.nodes = NODES.min(meter.nodes_left() / 3);
    let ranked = profile.player().rank(&observation);
    let Some(&(best, points)) = ranked.first() else {
        return Ok((Hint::new(Advice::Unsolvable, message!("game-over")), None));
    };
    let stages = building_lesson(puzzle, best, message!("leads-to-chain", points));
    let hint = Hint::next(Step::staged(stages)).glimpsed(puzzle.draw(None));
    let lines = ranked
        .iter()
        .map(|(placement, points)| format!("{placement}: {points}"));
    let ranked_move = |&(placement, value): &(Placement, u32)| RankedMove {
        r#move: (placement.column, placement.rotation),
        value,
    };
    let keys = HintKeys {
        r#move: (best.column, best.rotation),
        moves: ranked.iter().map(ranked_move).collect(),
    };
    let after = puzzle.clone().after(best);
    let hint = hint
        .adding(message!("best-moves"))
        .adding(words::indented(lines))
        .with(keys)
        .at(landing_cells(&after, after.progress()))
        .showing(after.draw(None));
    Ok((hint, Some(best)))
}
