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
const TRIALS: u64 = 64;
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

    fn moved(&self, direction: &[f64], distance: f64) -> Profile {
        let weight = |index: usize| {
            ((self.weights[index] + distance * direction[index]).round() as i32).clamp(-MOST, MOST)
        };
        Profile {
            weights: Weights(std::array::from_fn(weight)),
            ..self.profile
        }
    }

    /// A random direction, how much better it is than its opposite, and the mean points of its
    /// games.
    fn trial(&self, unit: u64) -> (Vec<f64>, f64, f64) {
        let mut rng = Rng::new(self.seed, unit);
        let direction: Vec<f64> = self
            .steps
            .iter()
            .map(|&step| if rng.chance(0.5) { step } else { -step })
            .collect();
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
                    40,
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
        let mut trials = Vec::new();
        let units = self.round * TRIALS..(self.round + 1) * TRIALS;
        tokeru_jobs::in_order(
            threads,
            units,
            |unit| self.trial(unit),
            |trial| {
                trials.push(trial);
                ControlFlow::Continue(())
            },
        );
        let spread = trials
            .iter()
            .map(|trial| trial.1 * trial.1)
            .sum::<f64>()
            .sqrt()
            .max(1.0);
        for (direction, gain, _) in &trials {
            for (weight, step) in self.weights.iter_mut().zip(direction) {
                *weight += 0.3 * pace * step * gain / spread;
            }
        }
        self.round += 1;
        trials.iter().map(|trial| trial.2).sum::<f64>() / TRIALS as f64
    }
}
