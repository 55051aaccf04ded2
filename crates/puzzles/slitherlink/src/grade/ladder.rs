//! Finds a puzzle's level without telling its steps.
//!
//! More marks never take a deduction away, so the techniques of a level reach the same marks in any
//! order. That lets the fast propagation stand in for the person of `person.rs`, who always takes
//! the easiest step.

use super::truth;
use crate::lattice::OPEN;
use crate::local::Neighbourhood;
use crate::solve::state::{Reason, State, Strength};
use crate::{Slitherlink, Solution};
use tokeru_core::{Level, Limit, Meter};

/// How hard a puzzle is, in a form that a generator can climb: harder puzzles compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hardness {
    pub level: Level,
    /// The edges still open when the techniques below that level are exhausted.
    pub open: usize,
}

/// The hardness of a puzzle that has this one solution. Anything above `ceiling` is reported as the
/// level after it.
pub(crate) fn hardness(
    puzzle: &Slitherlink,
    solution: &Solution,
    ceiling: Level,
    meter: &mut Meter,
) -> Result<Hardness, Limit> {
    let mut state = State::new(puzzle, Neighbourhood::TwoByTwo);
    state.strength = Strength::Basic;
    let edges = 2 * puzzle.clues.len() + puzzle.width + puzzle.height;
    let open = |state: &State| {
        edges
            - state
                .trail
                .iter()
                .filter(|lit| state.lattice.is_edge(lit.at()))
                .count()
    };
    let consistent = state.start().and_then(|()| state.propagate());
    assert!(
        consistent.is_ok(),
        "a puzzle with a solution has no contradiction"
    );
    let mut hardness = Hardness {
        level: Level::Easy,
        open: open(&state),
    };
    while hardness.level <= ceiling.min(Level::Hard) {
        match hardness.level {
            Level::Easy => _ = state.strengthen(Strength::Easy),
            Level::Medium => _ = state.strengthen(Strength::Full),
            _ => look_ahead(&mut state, solution, meter)?,
        }
        if state.paths.is_closed() {
            break;
        }
        hardness = Hardness {
            level: Level::ALL[hardness.level as usize + 1],
            open: open(&state),
        };
    }
    Ok(hardness)
}

fn look_ahead(state: &mut State, solution: &Solution, meter: &mut Meter) -> Result<(), Limit> {
    let truth = truth(&state.lattice, solution);
    loop {
        let before = state.trail.len();
        for guess in state.wrong_guesses(&truth) {
            if state.lattice.value[guess.at()] == OPEN {
                meter.node()?;
                if state.fails(guess) {
                    state.set(!guess, Reason::Given);
                    let _ = state.propagate();
                }
            }
        }
        if state.trail.len() == before {
            let _ = state.check_regions().and_then(|()| state.propagate());
        }
        if state.trail.len() == before || state.paths.is_closed() {
            return Ok(());
        }
    }
}
