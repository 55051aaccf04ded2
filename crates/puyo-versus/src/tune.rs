//! Tunes a bot's weights by its own play, with an evolution strategy.
//!
//! Each round tries random changes and their opposites on the same pairs, and moves the weights
//! towards the better of each two. Tuning draws its pairs independently, so it never meets one of
//! the real game's sequences.

use crate::bots::{FIRST_TACTICAL, MOST, TERMS};
use crate::game::Deal;
use crate::stack::EMPTY;
use crate::{Observation, Pairs, Profile, Rules, Weights, arena};
use std::ops::ControlFlow;
use tokeru_core::Rng;

/// The changes that a round tries.
pub(crate) const TRIALS: u64 = 64;
/// The sequences on which each is tried when chains are built alone, and the width of that search.
const SEQUENCES: u64 = 4;
const WIDTH: usize = 10;

/// The games by which weights are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Practice {
    /// A narrow search builds a chain through 40 known pairs. This tunes the weights of fields.
    Building,
    /// A change plays its opposite, from both sides. This tunes the weights of tactics.
    Duels,
}

/// A run of tuning. Weights that are 0 in `baseline` stay 0 if they start so.
#[derive(Clone, Debug)]
pub struct Tuner {
    profile: Profile,
    practice: Practice,
    seed: u64,
    round: u64,
    weights: Vec<f64>,
    steps: Vec<f64>,
}

impl Tuner {
    /// Starts from a player's weights.
    pub fn new(profile: Profile, practice: Practice, seed: u64) -> Self {
        let is_restricted = Weights::BASELINE
            .0
            .iter()
            .zip(profile.weights.0)
            .all(|(&baseline, own)| baseline != 0 || own == 0);
        let step = |index: usize| {
            let is_tuned = (index >= FIRST_TACTICAL) == (practice == Practice::Duels)
                && !(is_restricted && Weights::BASELINE.0[index] == 0);
            if is_tuned { TERMS[index].1 } else { 0.0 }
        };
        Self {
            profile,
            practice,
            seed,
            round: 0,
            weights: profile.weights.0.map(f64::from).to_vec(),
            steps: (0..TERMS.len()).map(step).collect(),
        }
    }

    /// The weights so far.
    pub fn weights(&self) -> Weights {
        self.moved(&vec![0.0; TERMS.len()], 0.0).weights
    }

    pub(crate) fn moved(&self, direction: &[f64], distance: f64) -> Profile {
        let weight = |index: usize| {
            ((self.weights[index] + distance * direction[index]).round() as i32).clamp(-MOST, MOST)
        };
        Profile {
            weights: Weights(std::array::from_fn(weight)),
            ..self.profile
        }
    }

    /// A step up or down in each weight that is tuned.
    pub(crate) fn direction(&self, rng: &mut Rng) -> Vec<f64> {
        let signed = |&step: &f64| if rng.chance(0.5) { step } else { -step };
        self.steps.iter().map(signed).collect()
    }

    /// Moves the weights along each direction by how much better it was than its opposite.
    pub(crate) fn follow(&mut self, gains: &[(Vec<f64>, f64)], pace: f64) {
        let squares = gains.iter().map(|(_, gain)| gain * gain);
        let spread = squares.sum::<f64>().sqrt().max(1.0);
        for (direction, gain) in gains {
            for (weight, step) in self.weights.iter_mut().zip(direction) {
                *weight += 0.3 * pace * step * gain / spread;
            }
        }
    }

    /// A random direction, how much better it is than its opposite, and the mean points of its
    /// games.
    fn trial(&self, unit: u64) -> (Vec<f64>, f64, f64) {
        let mut rng = Rng::new(self.seed, unit);
        let direction = self.direction(&mut rng);
        let [mut plus, mut minus] =
            [1.5, -1.5].map(|distance| self.moved(&direction, distance).player());
        let mut gain = 0.0;
        let mut points = 0.0;
        if self.practice == Practice::Duels {
            let rules = Rules {
                pairs: Pairs::Independent,
                ..Rules::default()
            };
            let seed = rng.bits();
            for played in (0..2).map(|game| arena::play([&mut plus, &mut minus], rules, seed, game))
            {
                gain += played.winner.map_or(0.0, |winner| [1.0, -1.0][winner]);
                points += f64::from(played.scores[0] + played.scores[1]) / 4.0;
            }
        } else {
            for unit in 0..SEQUENCES {
                let seen = Observation::alone(
                    EMPTY,
                    Deal::new(Pairs::Independent, rng.bits(), unit).pairs(0..40),
                    u32::MAX,
                );
                let [high, low] =
                    [&mut plus, &mut minus].map(|player| f64::from(player.foresee(&seen, WIDTH)));
                gain = gain + high - low;
                points += (high + low) / (2 * SEQUENCES) as f64;
            }
        }
        (direction, gain, points)
    }

    /// Plays one round and moves the weights; `pace`, about 1 at first, should fall towards 0 as
    /// the run ends. Returns the mean points of the round's games.
    pub fn round(&mut self, pace: f64, threads: usize) -> f64 {
        let mut gains = Vec::new();
        let mut points = 0.0;
        let units = self.round * TRIALS..(self.round + 1) * TRIALS;
        tokeru_jobs::in_order(
            threads,
            units,
            |unit| self.trial(unit),
            |(direction, gain, mean)| {
                gains.push((direction, gain));
                points += mean;
                ControlFlow::Continue(())
            },
        );
        self.follow(&gains, pace);
        self.round += 1;
        points / TRIALS as f64
    }
}
