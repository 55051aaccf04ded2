//! What a chain is worth against an opponent, who builds an answer while it runs.

use super::weights::{Term, Weights};
use crate::Observation;
use crate::stack::census;

/// The puyos of the fullest field from which a chain is commonly fired.
const FULL: f32 = 70.0;

/// The points of the chain that a good builder makes of so many puyos: about 2,200 of 20, 18,000 of
/// 40 and 96,000 of 70.
fn built_of(puyos: f32) -> f32 {
    0.28 * puyos * puyos * puyos
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stakes {
    /// The opponent's coloured puyos, the most that it has room for, and those that it gets in a
    /// frame from `ready_in` on.
    puyos: f32,
    room: f32,
    pace: f32,
    ready_in: u32,
    /// The points by which a chain must beat the answer, less the nuisance that is already due.
    lead: f32,
    /// The points beyond which a chain wins whenever it is fired.
    ample: f32,
    rate: f32,
    surplus: f32,
    stake: f32,
    spread: f32,
}

impl Stakes {
    /// `None` without an opponent, or if the weights value a chain by its points alone.
    pub(crate) fn of(seen: &Observation, weights: &Weights) -> Option<Self> {
        let rival = seen.rival.as_ref().filter(|_| weights[Term::Stake] > 0)?;
        let hundredths = |term: Term| weights[term].clamp(0, 100) as f32 / 100.0;
        let (puyos, nuisance) = census(&rival.field);
        let rate = seen.rate as f32;
        let mut stakes = Self {
            puyos: (puyos - nuisance) as f32,
            room: (FULL - (nuisance + rival.due) as f32).max(0.0),
            pace: weights[Term::Pace].max(0) as f32 / 100.0 / seen.timing.turn() as f32,
            ready_in: rival.ready_in,
            lead: (weights[Term::Lead] as f32 - rival.due as f32) * rate,
            ample: 0.0,
            rate,
            surplus: hundredths(Term::Surplus),
            stake: hundredths(Term::Stake),
            spread: hundredths(Term::Spread),
        };
        // A main chain that starts now or at the deadline runs for about twenty pairs.
        let latest = stakes.answer(rival.ready_in + 20 * seen.timing.turn());
        let owed = seen.incoming() as f32 * rate;
        stakes.ample = owed + latest.max(90.0 * rate);
        Some(stakes)
    }

    /// The points of the chain that the opponent can start by a frame.
    #[inline(always)]
    fn answer(&self, frame: u32) -> f32 {
        let drawn = frame.saturating_sub(self.ready_in) as f32 * self.pace;
        built_of((self.puyos + drawn).min(self.room))
    }

    /// The worth of a chain that ends in a frame, and leaves the bot so much nuisance ahead.
    #[inline(always)]
    pub(crate) fn worth(&self, points: u32, ahead: f32, end: u32) -> f32 {
        let points = points as f32;
        let useful = points - self.surplus * (points - self.ample).max(0.0);
        let answer = self.answer(end);
        let doubt = self.spread * (answer + 150.0 * self.rate) + 1.0;
        let margin = (ahead * self.rate - answer - self.lead) / doubt;
        let chance = 0.5 + 0.5 * margin / (1.0 + margin * margin).sqrt();
        useful * (1.0 - self.stake * (1.0 - chance))
    }
}
