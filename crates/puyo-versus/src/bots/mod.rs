//! The built-in players. All build chains by the same search; they differ in what they value and
//! when they attack.

mod beam;
pub(crate) mod choices;
mod evaluate;
pub(crate) mod exchange;
mod forecast;
mod harass;
pub(crate) mod judge;
mod profile;
mod rule;
mod shots;
mod stakes;
mod standing;
mod triggers;
mod weights;

pub use harass::Thresholds;
pub use profile::Profile;
pub(crate) use triggers::chain_options;
pub use weights::Weights;
pub(crate) use weights::{FIRST_TACTICAL, MOST, TERMS};

use crate::observation::Tactic;
use crate::stack::{Skyline, WAYS};
use crate::{Bot, Decision, Observation};
use beam::{Beam, Effort, Plan, Worth};
use evaluate::Keep;
use stakes::Stakes;
use tokeru_core::message;
use tokeru_puyo::Placement;

impl Profile {
    /// A player with these settings.
    pub fn player(self) -> Player {
        Player {
            profile: self,
            beam: Beam::new(),
        }
    }
}

/// A built-in player. Its move depends on nothing but the observation.
pub struct Player {
    profile: Profile,
    beam: Beam,
}

impl Player {
    fn search(
        &mut self,
        observation: &Observation,
        keep: Keep,
        first: u32,
        nodes: u64,
    ) -> [Worth; 22] {
        self.search_with(observation, keep, first, Effort::of_nodes(nodes))
    }

    fn search_with(
        &mut self,
        observation: &Observation,
        keep: Keep,
        first: u32,
        effort: Effort,
    ) -> [Worth; 22] {
        let Profile {
            weights, enough, ..
        } = &self.profile;
        let enough = enough.saturating_add(observation.incoming().saturating_mul(observation.rate));
        self.beam.search(&Plan {
            observation,
            weights: &weights.in_play(observation),
            effort,
            keep,
            stakes: Stakes::of(observation, weights),
            enough,
            first,
        })
    }

    /// The best chain that a narrow beam finds when it knows all the pairs. Tuning uses it as a
    /// cheap game.
    pub(crate) fn foresee(&mut self, observation: &Observation, width: usize) -> f32 {
        let effort = Effort {
            width,
            depth: observation.own.pairs.len(),
            futures: 1,
        };
        let plan = Plan {
            observation,
            weights: &self.profile.weights.in_play(observation),
            effort,
            keep: Keep::default(),
            stakes: None,
            enough: u32::MAX,
            first: u32::MAX,
        };
        self.beam
            .search(&plan)
            .iter()
            .map(|worth| worth.points)
            .fold(0.0, f32::max)
    }

    /// Up to five good placements, best first, each with the points of the chain that it is
    /// expected to lead to.
    pub fn rank(&mut self, observation: &Observation) -> Vec<(Placement, u32)> {
        let worths = self.search(
            observation,
            Keep::default(),
            u32::MAX,
            self.profile.nodes / 2,
        );
        // The beam soon drops all but its favourite, so each candidate is valued by a search of its
        // own.
        let nodes = self.profile.nodes / 2;
        let value = |way: usize| {
            (
                WAYS[way].placement,
                self.search(observation, Keep::default(), 1 << way, nodes)[way].points as u32,
            )
        };
        let mut ranks: Vec<_> = ranked(observation, &worths)
            .into_iter()
            .take(5)
            .map(value)
            .collect();
        ranks.sort_by_key(|rank| std::cmp::Reverse(rank.1));
        ranks
    }
}

fn ranked(seen: &Observation, worths: &[Worth; 22]) -> Vec<usize> {
    let mut ways: Vec<usize> = Skyline::of(&seen.own.field)
        .ways(seen.own.pairs[0])
        .collect();
    ways.sort_by(|&a, &b| {
        worths[b]
            .points
            .total_cmp(&worths[a].points)
            .then(worths[b].field.cmp(&worths[a].field))
    });
    ways
}

impl Bot for Player {
    fn decide(&mut self, observation: &Observation) -> Result<Decision, String> {
        let is_judged = self.profile.is_judged && self.profile.harassment.is_none();
        let chosen = match &observation.rival {
            Some(rival) if is_judged => choices::BY_JUDGE.get()(self, observation, rival)
                .map(|(way, value)| (way, value, Tactic::None)),
            _ => self.choose_by_rule(observation),
        };
        let (way, value, tactic) =
            chosen.ok_or_else(|| message!("no-placement-left").to_string())?;
        Ok(Decision {
            placement: WAYS[way].placement,
            delay: self.profile.delay,
            value,
            tactic,
        })
    }
}
