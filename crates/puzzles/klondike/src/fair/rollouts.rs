//! The choice of a way to turn up a card in the standard game. The judge names the likely ones.
//! Each is then played on for a few more cards by the judge alone, on the same random deals.

use super::judge::{Judge, chance};
use super::planner::{Planner, Scope};
use super::view::{Turning, View};
use crate::solve::bits::Bits;
use crate::solve::game::Game;
use crate::solve::line::realise;
use crate::solve::spread::Step;
use crate::{Klondike, Move};
use tokeru_core::{Limit, Meter, Rng};

/// The positions that are searched before the player gives up.
const PATIENCE: usize = 20_000;
const ROLLOUT_SCOPE: Scope = [8, 600];
/// A turning is not tried if the judge gives it this much less of a chance than the best.
const HOPELESS: f32 = 0.15;
/// The judge's own opinion counts as much as so many rollouts.
const PRIOR: f32 = 3.0;

/// How hard the player thinks.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The positions that are searched for turnings, and the turnings that are tried.
    positions: usize,
    turnings: usize,
    /// The rollouts in each round, about, and the cards that each turns up. Longer ones add more
    /// noise than they take out of the judge's errors.
    rollouts: usize,
    cards: usize,
}

impl Effort {
    /// For hints and surveys.
    pub(crate) const CAREFUL: Self = Self {
        positions: 120,
        turnings: 8,
        rollouts: 480,
        cards: 4,
    };
    /// For grades, which take many games.
    pub(crate) const QUICK: Self = Self {
        positions: 60,
        turnings: 5,
        rollouts: 0,
        cards: 3,
    };
    /// The judge alone.
    pub(crate) const HASTY: Self = Self {
        positions: 60,
        turnings: 1,
        rollouts: 0,
        cards: 0,
    };
}

/// A turning, with the sum of its chances so far.
struct Candidate {
    turning: Turning,
    score: f32,
}

struct Table<'a> {
    game: &'a Game<u64>,
    view: &'a View,
    judge: Judge<'a>,
    planner: Planner,
}

impl Table<'_> {
    /// The chance of winning from a turning if these cards turn up, in this order.
    fn roll_out(
        &mut self,
        mut turning: Turning,
        cards: &[u32],
        meter: &mut Meter,
    ) -> Result<f32, Limit> {
        let game = self.game;
        let mut view = *self.view;
        let mut odds = 0.0;
        for &card in cards {
            meter.node()?;
            view.turn_up(game, &turning, card);
            if view.unseen == 0 {
                return Ok(f32::from(view.is_won(game, meter)?));
            }
            self.planner.plan(game, &view, ROLLOUT_SCOPE);
            let Some(best) = self.judge.best(game, &view, &self.planner.turnings) else {
                return Ok(0.0);
            };
            (odds, turning) = best;
        }
        Ok(chance(odds))
    }

    /// Tries all candidates on the same deals, in which each unseen card comes first equally often.
    fn play_round(
        &mut self,
        candidates: &mut [Candidate],
        effort: Effort,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let unseen = self.view.unseen;
        let cards = unseen.count() as usize;
        let mut order = Vec::new();
        for _ in 0..(effort.rollouts / candidates.len() / cards).max(1) {
            for first in unseen.each() {
                order.clear();
                order.push(first);
                order.extend((unseen ^ 1 << first).each());
                rng.shuffle(&mut order[1..]);
                order.truncate(effort.cards);
                for candidate in &mut *candidates {
                    candidate.score += self.roll_out(candidate.turning, &order, meter)?;
                }
            }
        }
        Ok(())
    }
}

/// The moves up to the next card that turns up, or none if the player finds no way there.
pub(super) fn choose(
    position: &Klondike,
    effort: Effort,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Move>, Limit> {
    let position = &position.filled(None);
    let (game, view) = &View::of(position);
    let judge = Judge::for_draw(position.rules.draw);
    let mut planner = Planner::default();
    meter.spend(planner.plan(game, view, [effort.positions, PATIENCE]) as u64)?;
    let judged = |&turning: &Turning| Candidate {
        turning,
        score: PRIOR * chance(judge.odds(game, view, &turning)),
    };
    let mut candidates = Vec::from_iter(planner.turnings.iter().map(judged));
    let best_first = |one: &Candidate, other: &Candidate| other.score.total_cmp(&one.score);
    candidates.sort_by(best_first);
    candidates.truncate(effort.turnings);
    let Some(best) = candidates.first().map(|best| best.score) else {
        return Ok(Vec::new());
    };
    candidates.retain(|candidate| candidate.score > best - PRIOR * HOPELESS);
    let mut table = Table {
        game,
        view,
        judge,
        planner: Planner::default(),
    };
    // After each round the worse half drops out.
    while candidates.len() > 1 {
        table.play_round(&mut candidates, effort, rng, meter)?;
        candidates.sort_by(best_first);
        candidates.truncate(candidates.len().div_ceil(2));
    }
    let moves = planner.moves_to(&candidates[0].turning).into_iter();
    let intents = Vec::from_iter(moves.map(|step| game.intent(Step::merged(step))));
    Ok(realise(position, &intents).0)
}
