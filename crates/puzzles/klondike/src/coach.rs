//! Help for a person who is playing: the next move, and the move that lost the game.

use crate::solve::bits::Bits as _;
use crate::solve::game::{Game, Kind};
use crate::solve::line::realise;
use crate::solve::spread::Mover;
use crate::solve::tree::Tree;
use crate::solve::{self, Engine, Pruning};
use crate::{Illegal, Klondike, Move, shortest};
use tokeru_core::{Budget, Limit, Meter};

/// What became of a person's moves. Moves are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Review {
    /// They win the game.
    Won,
    /// They are legal, and the game can still be won.
    Winnable,
    /// This is the first move that the rules forbid.
    Illegal(usize, Illegal),
    /// The game could be won before this move, and not after it.
    LostBy(usize),
    /// The game could not be won from the start.
    NeverWinnable,
}

impl Klondike {
    /// The position after some moves, or the first illegal one.
    pub(crate) fn after(&self, moves: &[Move]) -> Result<Self, (usize, Illegal)> {
        let mut position = self.clone().with_progress(Vec::new());
        for (index, &step) in moves.iter().enumerate() {
            position.play(step).map_err(|why| (index, why))?;
        }
        Ok(position)
    }

    /// The position after the progress up to its first illegal move, and the number of moves made.
    pub(crate) fn replay(&self) -> (Self, usize) {
        let mut position = self.clone();
        let moves = self.progress.iter();
        let played = moves
            .take_while(|&&step| position.play(step).is_ok())
            .count();
        (position, played)
    }

    /// Replays a person's moves from this position.
    pub fn review(&self, moves: &[Move], budget: &Budget) -> Result<Review, Limit> {
        match self.after(moves) {
            Err((index, why)) => return Ok(Review::Illegal(index, why)),
            Ok(end) if end.is_won() => return Ok(Review::Won),
            Ok(_) => {}
        }
        let meter = &mut Meter::start(budget);
        let mut is_winnable = |played: usize| {
            self.after(&moves[..played]).map_or(Ok(false), |position| {
                solve::is_winnable(&position, Engine::Default, meter)
            })
        };
        if is_winnable(moves.len())? {
            return Ok(Review::Winnable);
        } else if !is_winnable(0)? {
            return Ok(Review::NeverWinnable);
        }
        // A lost game stays lost, so the turning point can be found by halving.
        let mut winnable = 0;
        let mut lost = moves.len();
        while lost - winnable > 1 {
            let middle = (winnable + lost) / 2;
            if is_winnable(middle)? {
                winnable = middle;
            } else {
                lost = middle;
            }
        }
        Ok(Review::LostBy(winnable))
    }

    /// Moves that keep the game winnable, up to the first that makes progress; none if the game is
    /// won. `None` if it is lost. This looks at the face-down cards;
    /// [`Observation::plan`](crate::Observation::plan) does not.
    pub fn hint(&self, budget: &Budget) -> Result<Option<Vec<Move>>, Limit> {
        let meter = &mut Meter::start(budget);
        let Some(solution) = shortest::solution(self, Engine::Default, meter)? else {
            return Ok(None);
        };
        if let Some(moves) = self.nearest_progress(meter)? {
            return Ok(Some(moves));
        }
        let first_play = solution.0.iter().position(|&step| step != Move::Draw);
        Ok(Some(
            solution.0[..first_play.map_or(0, |first| first + 1)].to_vec(),
        ))
    }

    /// The shortest way to a move for good after which a quick search still wins. The first moves
    /// of two wins can undo each other, but each move of this way brings that move nearer, so
    /// following hints does not go round in circles.
    fn nearest_progress(&self, meter: &mut Meter) -> Result<Option<Vec<Move>>, Limit> {
        let game = Game::<u128>::new(self);
        let mover = Mover::exact(&game, Pruning::all(true));
        let mut tree = Tree::new(mover.start(self));
        let mut successors = Vec::new();
        let mut number = 0;
        let mut trials = 0;
        while number < tree.spreads.len().min(2000) && trials < 200 {
            let spread = tree.spreads[number];
            mover.successors(&spread, &mut successors);
            for &(step, next) in &successors {
                let is_safe = game.safe(&spread.state).has(step.card.into());
                if matches!(
                    (step.kind, is_safe),
                    (None | Some(Kind::HomePile), _) | (Some(Kind::FreeHome), false)
                ) {
                    tree.add(number, step, next);
                    continue;
                }
                let intents: Vec<_> = tree
                    .path(number)
                    .into_iter()
                    .chain([step])
                    .map(|step| game.intent(step))
                    .collect();
                let (moves, position) = realise(self, &intents);
                trials += 1;
                let wins =
                    |meter: &mut Meter| solve::is_winnable(&position, Engine::Default, meter);
                if meter.capped(20_000, wins)? == Some(true) {
                    return Ok(Some(moves));
                }
            }
            number += 1;
        }
        Ok(None)
    }
}
