//! Help at the board, for the puzzles of every genre.

use crate::board::Board;
use crate::genre::{Declaration, Genre};
use crate::layer::Place;
use crate::puzzle::Pencil;
use crate::{draw, play, teach};
use tokeru_core::common::Unanswered;
use tokeru_core::play::guide::{Guidance, Guide, Steps};
use tokeru_core::play::overlay;
use tokeru_core::scene::{Ink, Shape, Tone};
use tokeru_core::{Budget, Meter};

/// Marks for places. Stressed ones have an outline.
fn marks(
    genre: &Declaration,
    board: &Board,
    places: &[Place],
    ink: Ink,
    is_stressed: bool,
) -> Vec<Shape> {
    let grid = board.grid();
    let origin = draw::origin(genre, board);
    let square = |cell| overlay::cell(origin, grid.name(cell));
    let mark = |&place| match place {
        Place::Cell(cell) if is_stressed => overlay::patch(square(cell), ink),
        Place::Cell(cell) => overlay::tint(square(cell), ink),
        Place::Edge(edge) => {
            let [one, other] = grid.ends(edge).map(|cell| overlay::middle(square(cell)));
            Shape::Disc {
                at: (one.0.midpoint(other.0), one.1.midpoint(other.1)),
                radius: 0.22,
                ink,
                fill: Some(Tone::Pale),
                rim: if is_stressed { 0.04 } else { 0.0 },
            }
        }
    };
    places.iter().map(mark).collect()
}

fn guide(
    genre: &Declaration,
    board: &Board,
    budget: &Budget,
) -> Result<Guidance<Board>, Unanswered> {
    let before = board.progress();
    let taught = teach::taught(genre, board, &before, budget)?;
    let is_mistake = !taught.hint.faults.is_empty();
    let guidance = Guidance::of(taught.hint);
    let Some(written) = taught.written else {
        return Ok(guidance);
    };
    let mut after = board.clone();
    after.set_progress(written.clone());
    let guidance = guidance.leading_to(after);
    if is_mistake {
        return Ok(guidance.marking(marks(genre, board, &taught.decided, Ink::Alert, true)));
    }
    let used = marks(genre, board, &taught.used, Ink::Accent, false);
    let [old, new] = [&before, &written].map(|marks| draw::work(genre, board, marks, &[]));
    Ok(guidance
        .looking(used.clone())
        .marking(used)
        .marking(marks(genre, board, &taught.decided, Ink::Accent, true))
        .marking(overlay::added(&new, &old)))
}

fn onward(genre: &Declaration, board: &Board, budget: &Budget) -> Result<Steps, Unanswered> {
    let marks = board.progress();
    let found = teach::follow(genre, board, &marks, &mut Meter::start(budget))?;
    let (solution, _) = found.or(Err(Unanswered::Unsolvable))?;
    Ok(play::steps(genre.layer, board, &solution, &marks))
}

impl<G: Genre> Guide for Pencil<G> {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let guidance = guide(&Declaration::of::<G>(), self.board(), budget)?;
        Ok(guidance.map(Self::of_valid))
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        onward(&Declaration::of::<G>(), self.board(), budget)
    }
}
