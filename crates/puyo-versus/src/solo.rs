//! Chain building without an opponent.

use crate::game::Deal;
use crate::stack::{EMPTY, Way};
use crate::{Bot, Observation, Pairs};

/// Plays game number `game` of a seed for so many moves, and returns the points of its best chain.
///
/// The game ends early if the field fills up or the bot gives no legal move.
pub fn solo(bot: &mut dyn Bot, pairs: Pairs, moves: u32, seed: u64, game: u64) -> u64 {
    solo_on(bot, &Deal::new(pairs, seed, game), moves)
}

pub(crate) fn solo_on(bot: &mut dyn Bot, deal: &Deal, moves: u32) -> u64 {
    let mut field = EMPTY;
    let play = |played: u32| {
        let pairs = deal.pairs(played as usize..played as usize + 3);
        let pair = pairs[0];
        let decision = bot
            .decide(&Observation::alone(field, pairs, moves - played))
            .ok()?;
        field = Way::on(&field, decision.placement)?.placed(&field, pair);
        Some(field.fire().1)
    };
    (0..moves).map_while(play).max().unwrap_or(0)
}
