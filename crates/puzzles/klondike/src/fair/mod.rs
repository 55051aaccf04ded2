//! A player who does not peek.
//!
//! It lists the ways to turn up the next card, using only what it can see, and tries each on random
//! deals of the unseen cards. In the standard game it plays those on without peeking either
//! (`rollouts.rs`). In other games it solves them (`hindsight.rs`), which is weaker.

pub(crate) mod hindsight;
mod judge;
mod planner;
mod rollouts;
#[cfg(feature = "training")]
pub mod training;
mod view;

pub(crate) use rollouts::Effort;

use crate::solve::game::is_narrow;
use crate::solve::{self, Engine, line};
use crate::{Card, Klondike, Move};
use tokeru_core::{Budget, Limit, Meter, Rng};

/// The nodes for finding a win once every card is known.
const ENDGAME_NODES: u64 = 200_000;

/// What a person at the table knows. It does not hold where the unseen cards are.
///
/// With unlimited redeals that includes the order of the stock, which can be leafed through for
/// free. Otherwise the stock is unseen until it has been drawn once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    /// The position, with an unknown card in each unseen place.
    position: Klondike,
}

impl Klondike {
    /// What a person sees of this position. `has_redealt` says that the whole stock has been drawn
    /// before.
    pub fn observe(&self, has_redealt: bool) -> Observation {
        let mut position = self.clone().with_progress(Vec::new());
        for pile in &mut position.piles {
            pile.cards[..pile.face_down].fill(Card::UNKNOWN);
        }
        if !has_redealt && self.rules.redeals.is_some() {
            position.talon[self.waste..].fill(Card::UNKNOWN);
        }
        Observation { position }
    }

    /// Plays without peeking until the game is won or the player gives up. Returns whether it won.
    pub fn play_fairly(&self, seed: u64, budget: &Budget) -> Result<bool, Limit> {
        let meter = &mut Meter::start(budget);
        play(self, Effort::CAREFUL, &mut Rng::new(seed, 0), meter)
    }
}

pub(crate) fn play(
    position: &Klondike,
    effort: Effort,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<bool, Limit> {
    position.require_known()?;
    play_on(position.clone(), false, effort, rng, meter)
}

fn play_on(
    mut position: Klondike,
    mut has_redealt: bool,
    effort: Effort,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<bool, Limit> {
    loop {
        let moves = position.observe(has_redealt).choose(effort, rng, meter)?;
        if moves.is_empty() {
            return Ok(position.is_won());
        }
        for step in moves {
            has_redealt |= position.stock().is_empty();
            position
                .play(step)
                .expect("a plan uses only what can be seen, so it is legal whatever the rest is");
        }
    }
}

impl Observation {
    /// The moves that the player would make, up to the next unseen card. None if it has won or sees
    /// no way on.
    pub fn plan(&self, seed: u64, budget: &Budget) -> Result<Vec<Move>, Limit> {
        let meter = &mut Meter::start(budget);
        self.choose(Effort::CAREFUL, &mut Rng::new(seed, 0), meter)
    }

    /// The share of random deals of the unseen cards that a hasty player wins after a plan.
    pub(crate) fn chance_after(&self, plan: &[Move], meter: &mut Meter) -> Result<f64, Limit> {
        let rng = &mut Rng::new(1, 0);
        let games = if self.is_standard() { 600 } else { 50 };
        let mut wins = 0;
        for _ in 0..games {
            if let Ok(deal) = self.position.filled(Some(rng)).after(plan) {
                let is_seen = self.is_stock_seen();
                wins += u32::from(play_on(deal, is_seen, Effort::HASTY, rng, meter)?);
            }
        }
        Ok(f64::from(wins) / f64::from(games))
    }

    fn is_stock_seen(&self) -> bool {
        !self.position.talon.contains(&Card::UNKNOWN)
    }

    /// Whether it is a game that the judge has learnt.
    fn is_standard(&self) -> bool {
        let position = &self.position;
        let size = (position.suits.len(), position.ranks, position.piles.len());
        size == (4, 13, 7)
            && is_narrow(position)
            && position.rules.partial_runs
            && self.is_stock_seen()
    }

    pub(crate) fn choose(
        &self,
        effort: Effort,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Vec<Move>, Limit> {
        meter.poll()?;
        let position = &self.position;
        if position.shows_unknown() {
            return Err(Limit::Unseen);
        } else if position.require_known().is_ok() {
            let search = |meter: &mut Meter| solve::find(position, Engine::Default, meter);
            let win = meter.capped(ENDGAME_NODES, search)?.flatten();
            return Ok(win.map_or(Vec::new(), |win| line::realise(position, &win).0));
        }
        let mut moves = if self.is_standard() {
            rollouts::choose(position, effort, rng, meter)?
        } else if is_narrow(position) {
            hindsight::choose::<u64>(position, rng, meter)?
        } else {
            hindsight::WIDE.get()(position, rng, meter)?
        };
        // A play from the waste may uncover a card that the player has forgotten.
        if position.waste().contains(&Card::UNKNOWN) {
            let is_news = |&played: &usize| {
                position
                    .after(&moves[..played])
                    .is_ok_and(|it| it.shows_unknown())
            };
            moves.truncate((1..moves.len()).find(is_news).unwrap_or(moves.len()));
        }
        Ok(moves)
    }
}
