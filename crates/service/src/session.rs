//! Playing and setting a puzzle of any kind by hand.

use crate::{AnyPuzzle, Kind};
use serde::{Deserialize, Serialize};
use tokeru_core::json::{self, Record};
use tokeru_core::play::{Gesture, Sitting, View};
use tokeru_core::{Budget, InputError, unsupported};

/// A puzzle that a person is playing or setting. Serde stores it, and a clone is a step to undo to.
///
/// A front end draws the [`View`] and sends [`Gesture`]s; the rules stay with the puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Session(pub(crate) Sitting);

impl Session {
    /// Starts to play, from the puzzle's progress.
    pub fn play(puzzle: &AnyPuzzle) -> Self {
        Self(Sitting::playing(puzzle.to_record()))
    }

    /// Starts to edit a puzzle.
    pub fn edit(puzzle: &AnyPuzzle) -> Self {
        Self(Sitting::editing(puzzle.to_record()))
    }

    /// Starts to edit an empty board, of a width and a height or of the usual size.
    pub fn blank(kind: Kind, size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let editor = kind.player()?.editor;
        let editor = editor.ok_or_else(|| unsupported!("no-editor", kind = kind.name()))?;
        (editor.blank)(size).map(Self)
    }

    /// Applies a gesture. One that the rules forbid changes nothing, and the view says why.
    pub fn act(&mut self, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
        (self.kind()?.player()?.act)(&mut self.0, gesture, budget)
    }

    /// The puzzle as it stands, with the work so far as its progress. A draft may not be one yet.
    pub fn puzzle(&self) -> Result<AnyPuzzle, InputError> {
        self.kind()?.read_record(&self.0.record, &Record::new())
    }

    pub(crate) fn kind(&self) -> Result<Kind, InputError> {
        let name = json::text(&self.0.record, "kind")?;
        Kind::named(name.ok_or_else(|| json::missing("kind"))?)
    }
}
