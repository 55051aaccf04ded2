//! Queens by hand. The editor places the given queens in the same way.

use crate::draw::{self, CHEQUERED};
use crate::{Queens, Solution, puzzle};
use std::collections::HashSet;
use tokeru_core::prelude::*;

/// What the player and the setter remember.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    /// Whether attacked squares are marked.
    attacks: bool,
}

fn act(puzzle: &mut Queens, desk: &mut Desk, gesture: &Gesture, is_editing: bool) -> Reply {
    desk.attacks ^= gesture.presses("attacks");
    match gesture.tapped(puzzle.n * puzzle.n) {
        Some(target) => puzzle.toggle((target / puzzle.n, target % puzzle.n), is_editing),
        None => Ok(()),
    }
}

fn view(puzzle: &Queens, desk: &Desk, help: Message) -> View {
    let board = puzzle.plus(&puzzle.progress);
    let standing = match board.clash() {
        Some(fault) => words::wrong(fault.message()),
        None => message!("queens-placed", placed = board.placed.len(), n = board.n),
    };
    View::new(draw::in_play(puzzle, desk.attacks), help)
        .cells(board.n, board.n)
        .row([Button::new("attacks", message!("button-attacks"), "a").on(desk.attacks)])
        .saying(standing)
}

impl Play for Queens {
    type Desk = Desk;
    const EDITOR: Option<Editor> = Editor::of::<Self>();

    fn resume(&mut self) -> Result<(), InputError> {
        // An answer may list the given queens too.
        let mut seen: HashSet<_> = self.placed.iter().copied().collect();
        self.progress.retain(|&queen| seen.insert(queen));
        require_short_sides(self.n, self.n, CHEQUERED)
    }

    fn play(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        act(self, desk, gesture, false)
    }

    fn view(&self, desk: &Desk) -> Result<View, InputError> {
        let is_solved = self.check(&self.plus(&self.progress).placed).is_empty();
        Ok(view(self, desk, message!("help-play")).finished(is_solved))
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let is_played = |&queen: &_| self.n <= CHEQUERED && !self.is_given(queen);
        let tap = |(row, column)| vec![Gesture::tap(row * self.n + column)];
        solution.squares().filter(is_played).map(tap).collect()
    }
}

impl Draft for Queens {
    type Desk = Desk;
    common::delegate!(save = Sitting::store);

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let n = size.map_or(Ok(8), puzzle::side)?;
        require_short_sides(n, n, CHEQUERED)?;
        Self::new(n)
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let draft = Self::from_record(record)?;
        require_short_sides(draft.n, draft.n, CHEQUERED)?;
        draft.with_progress([])
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        act(self, desk, gesture, true)
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        Ok(view(self, desk, message!("help-edit")))
    }
}
