//! The bias of the two ways of generating, against the exact distribution.

use crate::generate::shuffled;
use crate::goal::Target;
use crate::solve::Tiles;
use crate::{Sliding, puzzle::check_size};
use tokeru_core::{Budget, InputError, Limit, Rng, unsupported};
use tokeru_search::{Method, Retrograde, Reversible, draw_solvable, walk_back};

const MOST_CELLS: usize = 10;
/// The positions drawn for one sample before its solver is taken to solve none.
const MOST_DRAWS: usize = 1_000_000;

/// The fewest moves of every position of a small board, to hold generated ones against.
pub struct Survey {
    space: Tiles,
    table: Retrograde,
}

impl Survey {
    /// Solves every position of a board from 2 × 2 to 10 cells.
    pub fn new(
        width: usize,
        height: usize,
        budget: &Budget,
    ) -> Result<Result<Self, Limit>, InputError> {
        check_size((width, height))?;
        if width.min(height) < 2 || width * height > MOST_CELLS {
            return Err(unsupported!("survey-size", most = MOST_CELLS));
        }
        let space = Tiles::new((width, height), Target::default());
        Ok(Retrograde::build(&space, budget).map(|table| Self { space, table }))
    }

    /// How many positions need 0, 1, 2 … moves.
    pub fn exact(&self) -> &[u64] {
        self.table.states_by_depth()
    }

    fn moves(&self, puzzle: &Sliding) -> Option<usize> {
        self.table
            .path(&self.space, &Tiles::position(puzzle))
            .map(|path| path.len())
    }

    /// The fewest moves of the position that a walk of so many steps ends in.
    pub fn walked(&self, steps: u64, seed: u64, unit: u64) -> usize {
        let end = walk_back(
            &self.space,
            self.space.goals().remove(0),
            0.0,
            &mut Rng::new(seed, unit),
            |_, walked| walked < steps,
        );
        self.moves(&self.space.puzzle(end.tiles)).unwrap_or(0)
    }

    /// The fewest moves of the first drawn position that a method solves within so many nodes;
    /// `None` if it solves none.
    pub fn drawn(
        &self,
        method: Method,
        nodes: u64,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Option<usize>, Limit> {
        let mut rng = Rng::new(seed, unit);
        // The solver could never finish the half that parity rules out, so it is spared them.
        let draws = (0..MOST_DRAWS)
            .map(|_| shuffled(&self.space.solved, &mut rng))
            .filter(Sliding::is_solvable);
        let found = draw_solvable(
            &self.space,
            draws.map(|puzzle| Tiles::position(&puzzle)),
            method,
            nodes,
            budget,
        )?;
        Ok(found.and_then(|(position, _)| self.moves(&self.space.puzzle(position.tiles))))
    }
}
