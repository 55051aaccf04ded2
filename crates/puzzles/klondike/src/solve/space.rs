//! Klondike for the general searches.

use super::bits::Bits;
use super::spread::{Mover, Spread, Step};
use tokeru_search::Space;

/// A move with the positions before and after it. Listing the moves computes the latter anyway.
type Transition<B> = (Step, [Spread<B>; 2]);

impl<B: Bits> Space for Mover<'_, B> {
    type State = Spread<B>;
    type Move = Transition<B>;
    type Moves = Vec<Transition<B>>;

    const IS_ADMISSIBLE: bool = false;

    fn moves(&self, spread: &Spread<B>) -> Self::Moves {
        let mut successors = Vec::new();
        self.successors(spread, &mut successors);
        successors
            .into_iter()
            .map(|(step, next)| (step, [*spread, next]))
            .collect()
    }

    fn apply(&self, spread: &mut Spread<B>, (_, [_, after]): Transition<B>) {
        *spread = after;
    }

    fn undo(&self, spread: &mut Spread<B>, (_, [before, _]): Transition<B>) {
        *spread = before;
    }

    fn is_goal(&self, spread: &Spread<B>) -> bool {
        spread.state.home == self.game.deck
    }

    /// Hirakawa and Fukagawa do not give their estimate. Ours counts the cards that are not at
    /// home, and once more those that are still face down, locked or in the stock.
    fn estimate(&self, Spread { state, .. }: &Spread<B>) -> u32 {
        (self.game.deck & !state.home).count()
            + (self.game.deck & !state.home & !state.free).count()
    }
}
