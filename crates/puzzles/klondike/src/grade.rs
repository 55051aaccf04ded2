//! Levels. A deal that only X-ray eyes can win is not easy, so a level is how often the player of
//! `fair` wins.

use crate::solve::{self, Engine};
use crate::{Klondike, fair};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::{Budget, Level, Limit, Meter, Rng};

const TRIES: u32 = 12;

/// The fewest wins of each level, easiest first.
const LEAST_WINS: [u32; 4] = [10, 5, 1, 0];

/// How hard a winnable position is for a player who cannot see the face-down cards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// Easy from 10 wins, medium from 5, hard from 1, and expert with none.
    pub level: Level,
    /// From 1 to 2 for easy deals, up to 4 for expert ones. It rises as the wins fall.
    pub score: f64,
    /// The player's wins.
    pub wins: u32,
    /// The player's tries, each with its own seed.
    pub tries: u32,
}

fn level_of(wins: u32) -> Level {
    Level::ALL[LEAST_WINS.iter().take_while(|&&least| wins < least).count()]
}

/// The grade of a winnable position; `None` as soon as it cannot be the `wanted` level.
pub(crate) fn grade(
    position: &Klondike,
    wanted: Option<Level>,
    meter: &mut Meter,
) -> Result<Option<Grade>, Limit> {
    let mut wins = 0;
    for attempt in 1..=TRIES {
        wins += u32::from(fair::play(
            position,
            fair::Effort::QUICK,
            &mut Rng::new(0, attempt.into()),
            meter,
        )?);
        if wanted.is_some_and(|wanted| {
            !(level_of(wins + TRIES - attempt)..=level_of(wins)).contains(&wanted)
        }) {
            return Ok(None);
        }
    }
    let level = level_of(wins);
    let least = LEAST_WINS[level as usize];
    let above = match level {
        Level::Easy => TRIES + 1,
        _ => LEAST_WINS[level as usize - 1],
    };
    let within = f64::from(above - 1 - wins) / f64::from(above - least);
    Ok(Some(Grade {
        level,
        score: (100.0 * (1.0 + f64::from(level as u8) + within)).round() / 100.0,
        wins,
        tries: TRIES,
    }))
}

impl Klondike {
    /// Grades the position; `None` if it cannot be won.
    pub fn grade(&self, budget: &Budget) -> Result<Option<Grade>, Limit> {
        let meter = &mut Meter::start(budget);
        if solve::is_winnable(self, Engine::Default, meter)? {
            grade(self, None, meter)
        } else {
            Ok(None)
        }
    }
}
