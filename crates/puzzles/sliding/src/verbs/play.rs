//! Sliding tiles by hand, and an editor that swaps them.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::goal::Target;
use crate::{Fault, Sliding, Solution, generate, tray};
use tokeru_core::play::Sweep;
use tokeru_core::prelude::*;

/// The most rows or columns on a screen.
const MOST_SIDE: usize = 30;

impl Play for Sliding {
    type Desk = ();

    const EDITOR: Option<Editor> = Editor::of::<Self>();

    fn resume(&mut self) -> Result<(), InputError> {
        if let Err(Fault::OffTheBoard(index)) = self.after(&self.progress) {
            self.progress.truncate(index);
        }
        require_short_sides(self.width(), self.height(), MOST_SIDE)
    }

    fn play(&mut self, _: &mut (), gesture: &Gesture, _: &Budget) -> Reply {
        let position = self.current();
        let cells = self.tiles.len();
        // A tile has only one way to go, so it does not matter where a drag ends.
        let dragged = gesture.dragged(cells).filter(|(from, to)| from != to);
        if let Some(cell) = gesture.tapped(cells).or(dragged.map(|(from, _)| from)) {
            let moves = position.straight_to(cell).ok_or(message!("not-in-line"))?;
            self.progress.extend(moves);
        } else if let Some(arrow) = gesture.arrow() {
            // An arrow names the tile's way, which is opposite to the blank's.
            let way = [Right, Down, Up, Left][arrow as usize];
            position.after(&[way]).or(Err(message!("cannot-slide")))?;
            self.progress.push(way);
        }
        Ok(())
    }

    fn view(&self, _: &()) -> Result<View, InputError> {
        let scene = tray::game(&self.current());
        Ok(View::new(scene, message!("help-play"))
            .cells(self.width(), self.height())
            .sweep(Sweep::Arrow)
            .row(Button::arrows())
            .saying(words::moves(self.progress.len()))
            .finished(self.check(&self.progress).is_none()))
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let tap = |blank: &mut usize, way: &Direction| {
            *blank = way.beside(*blank, self.size)?;
            Some(vec![Gesture::tap(*blank)])
        };
        solution.iter().scan(self.blank(), tap).collect()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    /// The cell that waits for another to be swapped with.
    held: Option<usize>,
}

impl Draft for Sliding {
    type Desk = Desk;
    common::delegate!(save = Sitting::store);

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (width, height) = size.unwrap_or((4, 4));
        require_short_sides(width, height, MOST_SIDE)?;
        Ok(Self::solved((width, height), Target::default()))
    }

    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let puzzle = Self::from_record(record)?;
        require_short_sides(puzzle.width(), puzzle.height(), MOST_SIDE)?;
        Ok(puzzle)
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, _: &Budget) -> Reply {
        let before = self.tiles.clone();
        let cells = Vec::from_iter(0..before.len());
        if let Some((one, other)) = gesture.swaps(&mut desk.held, &cells) {
            self.tiles.swap(one, other);
        } else if gesture.presses("shuffle") {
            generate::reshuffle(self);
        }
        if self.tiles != before {
            self.progress.clear();
        }
        Ok(())
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        let view = View::new(tray::draft(self, desk.held), message!("help-edit"));
        let view = view.cells(self.width(), self.height()).drag(Drag::Drop);
        Ok(view.row([Button::shuffle()]))
    }
}
