//! Lists any number of solutions at a steady pace.
//!
//! A search keeps a clause against each solution that it has found, and slows down as they pile up.
//! So once a search has found a few dozen, its part of the board is split on an edge where two of
//! them differ, and each half starts anew.

use super::state::State;
use super::{Learning, Search, Visit, admit, footprint};
use crate::local::Neighbourhood;
use crate::{Edge, Mark, Slitherlink, Solution, rules};
use tokeru_core::{Limit, Meter};

/// The solutions after which a part is split.
const CROWD: usize = 64;

/// The solutions that have these marks, and those of them that have been handed over.
struct Part {
    marks: Vec<(Edge, Mark)>,
    known: Vec<Solution>,
}

pub(super) fn list_all(puzzle: &Slitherlink, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    let mut parts = vec![Part {
        marks: Vec::new(),
        known: Vec::new(),
    }];
    while let Some(Part { marks, mut known }) = parts.pop() {
        admit(puzzle, meter)?;
        let part_bytes = CROWD * puzzle.clues.len() + size_of_val(&marks[..]);
        meter.hold(footprint(puzzle.width, puzzle.height) + parts.len() * part_bytes)?;
        let mut state = State::new(puzzle, Neighbourhood::TwoByTwo);
        state.assume(marks.iter().copied());
        let mut search = Learning::on(state);
        while known.len() < CROWD && search.advance(meter)? {
            let solution = rules::verified(puzzle, search.lattice().inside());
            if !known.contains(&solution) {
                known.push(solution.clone());
                if visit(solution).is_break() {
                    return Ok(());
                }
            }
            search.reject(meter)?;
        }
        if known.len() == CROWD {
            let drawings: Vec<_> = known.iter().map(Solution::drawing).collect();
            let imbalance = |&edge: &Edge| {
                drawings
                    .iter()
                    .filter(|drawing| drawing.is_line(edge))
                    .count()
                    .abs_diff(CROWD / 2)
            };
            let edge = drawings[0]
                .edges()
                .min_by_key(imbalance)
                .expect("a board has edges");
            for line in [false, true] {
                let agreeing = known
                    .iter()
                    .zip(&drawings)
                    .filter(|(_, drawing)| drawing.is_line(edge) == line);
                let known = agreeing.map(|(solution, _)| solution.clone()).collect();
                parts.push(Part {
                    marks: [&marks[..], &[(edge, Mark::of(line))]].concat(),
                    known,
                });
            }
        }
    }
    Ok(())
}
