//! The next step from a partly drawn board, or the mistake in it.

use super::{Person, Step};
use crate::local::Neighbourhood;
use crate::solve::state::State;
use crate::solve::{self, Learning, Search};
use crate::{Drawing, Edge, Mark, Slitherlink, Solution, rules};
use tokeru_core::{Budget, InputError, Limit, Meter};

/// What to tell a person who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The easiest next deduction.
    Step(Step),
    /// These marks are wrong. If the puzzle has several solutions, it may be that they only cannot
    /// all stand.
    Mistakes(Vec<(Edge, Mark)>),
    /// The loop is complete.
    Solved,
    /// The marks fit several solutions, and no further edge is forced.
    Ambiguous,
    /// The puzzle has no solution.
    Unsolvable,
    /// A limit ran out.
    Unknown(Limit),
}

impl Slitherlink {
    /// A hint for a person who has drawn `drawing`. It is an error if the drawing has another size.
    pub fn hint(&self, drawing: &Drawing, budget: &Budget) -> Result<Hint, InputError> {
        self.require_size(drawing.width, drawing.height)?;
        Ok(hint(self, drawing, &mut Meter::start(budget)).unwrap_or_else(Hint::Unknown))
    }
}

/// A solution that agrees with the marks.
pub(crate) fn completion(
    puzzle: &Slitherlink,
    marks: &[(Edge, Mark)],
    meter: &mut Meter,
) -> Result<Option<Solution>, Limit> {
    solve::admit(puzzle, meter)?;
    let mut state = State::new(puzzle, Neighbourhood::TwoByTwo);
    state.assume(marks.iter().copied());
    let mut search = Learning::on(state);
    Ok(search
        .advance(meter)?
        .then(|| rules::verified(puzzle, search.lattice().inside())))
}

fn hint(puzzle: &Slitherlink, drawing: &Drawing, meter: &mut Meter) -> Result<Hint, Limit> {
    let marks: Vec<(Edge, Mark)> = drawing.marks().collect();
    if let Some(solution) = completion(puzzle, &marks, meter)? {
        return Ok(if rules::faults(puzzle, drawing).is_empty() {
            Hint::Solved
        } else {
            Person::new(puzzle, Some(drawing), &solution)
                .next_step(meter)?
                .map_or(Hint::Ambiguous, Hint::Step)
        });
    }
    let Some(forced) = solve::backbone(puzzle, meter)? else {
        return Ok(Hint::Unsolvable);
    };
    let wrong: Vec<_> = marks
        .iter()
        .copied()
        .filter(|&(edge, mark)| forced.get(edge).is_some_and(|right| right != mark))
        .collect();
    if !wrong.is_empty() {
        return Ok(Hint::Mistakes(wrong));
    }
    solve::minimal(marks, |marks| {
        Ok(completion(puzzle, marks, meter)?.is_none())
    })
    .map(Hint::Mistakes)
}
