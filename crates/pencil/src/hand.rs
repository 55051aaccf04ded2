//! Playing and setting the puzzles of every genre by hand.

use crate::board::Board;
use crate::genre::{Declaration, Genre};
use crate::layer::Solution;
use crate::marks::Marks;
use crate::puzzle::Pencil;
use crate::{edit, play};
use std::marker::PhantomData;
use tokeru_core::json::Record;
use tokeru_core::play::{Draft, Editor, Gesture, Play, Reply, Sitting, View};
use tokeru_core::{Budget, InputError, Report};

impl<G: Genre> Play for Pencil<G> {
    type Desk = play::Desk;
    const EDITOR: Option<Editor> = Editor::of::<Sketch<G>>();

    fn resume(&mut self) -> Result<(), InputError> {
        play::resume(G::LAYER, self.board_mut())
    }

    fn play(&mut self, desk: &mut play::Desk, gesture: &Gesture, _: &Budget) -> Reply {
        play::play(&Declaration::of::<G>(), self.board_mut(), desk, gesture)
    }

    fn view(&self, desk: &play::Desk) -> Result<View, InputError> {
        Ok(play::view(&Declaration::of::<G>(), self.board(), desk))
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let marks = Marks::empty(self.board().grid());
        play::steps(G::LAYER, self.board(), solution, &marks)
    }
}

/// A board of the genre `G` that is being set, and so need not be valid.
struct Sketch<G: Genre>(Board, PhantomData<fn() -> G>);

impl<G: Genre> Sketch<G> {
    fn of(board: Board) -> Self {
        Self(board, PhantomData)
    }
}

impl<G: Genre> Clone for Sketch<G> {
    fn clone(&self) -> Self {
        Self::of(self.0.clone())
    }
}

impl<G: Genre> PartialEq for Sketch<G> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<G: Genre> Draft for Sketch<G> {
    type Desk = edit::Desk;

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let size = size.unwrap_or((G::BLANK_SIDE, G::BLANK_SIDE));
        edit::blank(&Declaration::of::<G>(), size).map(Self::of)
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        edit::open(&Declaration::of::<G>(), record).map(Self::of)
    }

    fn save(&self, sitting: &mut Sitting) {
        Pencil::<G>::store_draft(self.0.clone(), sitting);
    }

    fn edit(&mut self, desk: &mut edit::Desk, gesture: &Gesture, budget: &Budget) -> Reply {
        edit::edit(&Declaration::of::<G>(), &mut self.0, desk, gesture, budget)
    }

    fn editor_view(&self, desk: &edit::Desk) -> Result<View, InputError> {
        Ok(edit::view(&Declaration::of::<G>(), &self.0, desk))
    }

    fn review(&self, desk: &edit::Desk, budget: &Budget) -> Option<Report> {
        Some(edit::review(&Declaration::of::<G>(), &self.0, desk, budget))
    }
}
