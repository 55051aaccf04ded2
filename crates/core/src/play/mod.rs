//! Playing and editing by hand. A front end draws a [`View`] and sends [`Gesture`]s; the rules stay
//! with the puzzle.
//!
//! Nothing is kept between two gestures but a [`Sitting`], which is plain JSON.

mod buttons;
mod course;
mod gesture;
#[doc(hidden)]
pub mod guide;
#[doc(hidden)]
pub mod overlay;
mod sitting;
mod view;

pub use buttons::{Button, Tool};
pub use course::Course;
pub use gesture::{Arrow, Gesture};
pub use sitting::{Desk, Editor, Sitting};
pub use view::{Drag, Sweep, Targets, View, Zone};

use crate::json::Record;
use crate::{Budget, InputError, Message, Puzzle, Report, too_large};

/// What a gesture came to. An error says why it was refused; the view then shows that.
pub type Reply = Result<(), Message>;

/// A puzzle that can be played by hand.
pub trait Play: Puzzle + PartialEq {
    /// What it remembers between two gestures, beside the puzzle and its progress.
    type Desk: Desk;

    /// How it is set by hand, if it can be.
    const EDITOR: Option<Editor> = None;

    /// Fails if the board is too large for the hand, and drops progress that cannot be played.
    fn resume(&mut self) -> Result<(), InputError> {
        Ok(())
    }

    /// Applies a gesture to the puzzle's progress. The sitting undoes one that is refused.
    fn play(&mut self, desk: &mut Self::Desk, gesture: &Gesture, budget: &Budget) -> Reply;

    /// What the player sees.
    fn view(&self, desk: &Self::Desk) -> Result<View, InputError>;

    /// The steps of a solution, each as the gestures that play it from a sitting without progress
    /// and with an empty desk. A button's `cursor` is where the last tap was, if it needs one.
    fn steps(&self, _solution: &Self::Solution) -> Vec<Vec<Gesture>> {
        Vec::new()
    }
}

/// A puzzle that is being set by hand, and so need not be valid. It may be the puzzle's own type.
pub trait Draft: Clone + PartialEq {
    /// What it remembers between two gestures.
    type Desk: Desk;

    /// The extension of the files that hold drafts and no puzzles, if there are such.
    const EXTENSION: Option<&'static str> = None;

    /// An empty board, in a size or the usual one.
    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError>;

    /// Reads as much of a record as an editor can work on.
    fn open(record: &Record, budget: &Budget) -> Result<Self, InputError>;

    /// Reads the text of a file with that extension.
    fn read_all(_text: &str) -> Result<Vec<Self>, InputError> {
        Ok(Vec::new())
    }

    /// Whether the setter has plainly more to do, though it may be a valid puzzle.
    fn is_unfinished(&self) -> bool {
        false
    }

    /// Writes the draft into the sitting's record, usually by [`Sitting::store`].
    fn save(&self, sitting: &mut Sitting);

    /// Applies a gesture. The sitting undoes one that is refused.
    fn edit(&mut self, desk: &mut Self::Desk, gesture: &Gesture, budget: &Budget) -> Reply;

    /// What the setter sees.
    fn editor_view(&self, desk: &Self::Desk) -> Result<View, InputError>;

    /// The live verdict on a valid draft, if it says more than solving does. Its `status` is
    /// `unique`, `ambiguous`, `unsolvable` or `unknown`, and its scene replaces the view's.
    fn review(&self, _desk: &Self::Desk, _budget: &Budget) -> Option<Report> {
        None
    }
}

/// Fails if a board has more cells than a person could play by hand.
pub fn require_few_cells(width: usize, height: usize) -> Result<(), InputError> {
    const MOST: usize = 10_000;
    if width.saturating_mul(height) > MOST {
        return Err(too_large!("too-many-cells-for-the-hand", most = MOST));
    }
    Ok(())
}

/// Fails unless a board has from 1 to `most` rows and columns.
pub fn require_short_sides(width: usize, height: usize, most: usize) -> Result<(), InputError> {
    if width.min(height) == 0 || width.max(height) > most {
        return Err(too_large!("too-many-rows-for-the-hand", most));
    }
    Ok(())
}
