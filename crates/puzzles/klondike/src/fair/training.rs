//! Learns the judge's weights by temporal differences (Sutton's TD(λ)): it plays by them, and after
//! each game moves its opinion of every turning towards what came after it.

use super::judge::{Judge, PATTERNS, STEPS_IN_ONE, chance, patterns};
use super::planner::{Planner, Scope};
use super::view::View;
use crate::solve::bits::Bits;
use crate::{Family, Klondike, Rules};
use tokeru_core::{Budget, InputError, Meter, Rng};

/// The deals of this seed are kept for training, so no measurement should use it.
const SEED: u64 = 1000;
const SCOPE: Scope = [15, 600];
/// How much of what comes after the next turning counts.
const LAMBDA: f32 = 0.4;
/// The rate of learning falls evenly in its logarithm, from the first game to the last.
const RATES: [f32; 2] = [0.02, 0.0004];

/// The patterns and the judged chance of each turning of a game, and whether it was won.
fn play(
    judge: Judge,
    deal: &Klondike,
    planner: &mut Planner,
    rng: &mut Rng,
) -> (Vec<(Vec<usize>, f32)>, bool) {
    let (game, mut view) = View::of(deal);
    let mut cards = Vec::from_iter(view.unseen.each());
    rng.shuffle(&mut cards);
    let mut turnings = Vec::new();
    for card in cards {
        planner.plan(&game, &view, SCOPE);
        let Some((odds, turning)) = judge.best(&game, &view, &planner.turnings) else {
            return (turnings, false);
        };
        let mut shown = Vec::with_capacity(64);
        patterns(&game, &view, &turning, |pattern| shown.push(pattern));
        turnings.push((shown, chance(odds)));
        view.turn_up(&game, &turning, card);
    }
    let is_won = view.is_won(&game, &mut Meter::start(&Budget::unlimited()));
    (turnings, is_won == Ok(true))
}

/// The weights for a draw after so many games, as `judge.rs` reads them.
pub fn weights(draw: u8, games: u64) -> Result<Vec<u8>, InputError> {
    let family = Family::standard(Rules::drawing(draw))?;
    let mut weights = [0.0; PATTERNS];
    let planner = &mut Planner::default();
    for game in 0..games {
        let rng = &mut Rng::new(SEED, game);
        let (turnings, is_won) = play(Judge(&weights), &family.shuffled(rng), planner, rng);
        let rate = RATES[0] * (RATES[1] / RATES[0]).powf(game as f32 / games as f32);
        let mut outcome = f32::from(is_won);
        for (shown, judged) in turnings.into_iter().rev() {
            for pattern in shown {
                weights[pattern] += rate * (outcome - judged);
            }
            outcome = LAMBDA * outcome + (1.0 - LAMBDA) * judged;
        }
    }
    let byte = |weight: f32| ((weight * STEPS_IN_ONE).round() as i8).cast_unsigned();
    Ok(weights.map(byte).to_vec())
}
