//! Depth-first search that probes before every guess. It lists each solution once and remembers
//! none.

use super::board::{Board, Choice};
use super::probe::{Probed, Prober};
use super::{Progress, picture};
use tokeru_core::{Limit, Meter};

pub(super) struct Tree<'a, const N: usize> {
    pub board: Board<'a, N>,
    prober: Prober,
    first: Option<Probed>,
    /// Each guess, with the length of the trail before it.
    guesses: Vec<(usize, Choice)>,
    is_exhausted: bool,
}

impl<'a, const N: usize> Tree<'a, N> {
    /// A search of a board that has just been probed.
    pub fn new(board: Board<'a, N>, probed: Probed) -> Self {
        Self {
            board,
            prober: Prober::default(),
            first: Some(probed),
            guesses: Vec::new(),
            is_exhausted: false,
        }
    }

    /// Searches on until the board's ticks reach `until`.
    pub fn advance(&mut self, until: u64, meter: &mut Meter) -> Result<Progress, Limit> {
        while !self.is_exhausted {
            if self.board.ticks >= until {
                return Ok(Progress::Paused);
            }
            let probed = match self.first.take() {
                Some(probed) => probed,
                None => self.prober.run(&mut self.board, meter)?,
            };
            match probed {
                Probed::Contradiction => self.turn_back(),
                Probed::Complete => {
                    let cells = picture(self.board.cells());
                    self.turn_back();
                    return Ok(Progress::Found(cells));
                }
                Probed::Stuck(guess) => {
                    self.guesses.push((self.board.trail.len(), guess));
                    self.board.choose(guess);
                }
            }
        }
        Ok(Progress::Exhausted)
    }

    fn turn_back(&mut self) {
        self.is_exhausted = self.guesses.is_empty();
        if let Some((mark, guess)) = self.guesses.pop() {
            self.board.undo(mark);
            self.board.forbid(guess);
        }
    }
}
