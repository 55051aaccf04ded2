//! Help at the board, for the puzzles of every genre.

use crate::board::Board;
use crate::genre::{Declaration, Genre};
use crate::layer::{Layer, Place};
use crate::marks::Marks;
use crate::puzzle::Pencil;
use crate::{draw, play, teach, work};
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

/// What writing some marks, with new `lines` among them, adds to the picture.
fn ghosts(genre: &Declaration, board: &Board, written: &Marks, lines: &[Place]) -> Vec<Shape> {
    let mut before = board.progress();
    if genre.layer == Layer::Sizes {
        before = work::with_borders(board, &before);
    }
    let [old, new] = [&before, written].map(|marks| draw::work(genre, board, marks, &[]));
    let mut ghosts = overlay::added(&new, &old);
    // Bridges run on beneath their islands, which must cover them again.
    if genre.layer == Layer::Bridges {
        let grid = board.grid();
        let origin = draw::origin(genre, board);
        let middle = |cell| overlay::middle(overlay::cell(origin, grid.name(cell)));
        let ends = Vec::from_iter(grid.cells_of(lines).into_iter().map(middle));
        let is_island = |shape: &Shape| match shape {
            Shape::Disc { at, .. } | Shape::Label { at, .. } => ends.contains(at),
            _ => false,
        };
        ghosts.extend(new.shapes.into_iter().filter(is_island));
    }
    ghosts
}

fn guide(
    genre: &Declaration,
    board: &Board,
    budget: &Budget,
) -> Result<Guidance<Board>, Unanswered> {
    let taught = teach::taught(genre, board, &board.progress(), budget)?;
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
    let mut used = taught.used;
    if used.is_empty() {
        let first = board.grid().cells_of(&taught.decided).first().copied();
        used.extend(first.map(Place::Cell));
    }
    let used = marks(genre, board, &used, Ink::Accent, false);
    // A line shows by itself, but a cross is easy to miss.
    let is_line = |&place: &Place| matches!(place, Place::Edge(_)) && written.at(place) > Some(0);
    let (lines, others): (Vec<_>, Vec<_>) = taught.decided.into_iter().partition(is_line);
    Ok(guidance
        .looking(used.clone())
        .marking(used)
        .marking(marks(genre, board, &others, Ink::Accent, true))
        .marking(ghosts(genre, board, &written, &lines)))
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
