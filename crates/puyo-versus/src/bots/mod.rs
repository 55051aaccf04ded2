//! The built-in players. All build chains by the same search; they differ in what they value and
//! when they attack.

mod beam;
mod evaluate;
mod forecast;
mod harass;
mod triggers;
mod weights;

pub use harass::Thresholds;
pub(crate) use triggers::chain_options;
pub use weights::Weights;
pub(crate) use weights::{FIRST_TACTICAL, MOST, TERMS};

use crate::observation::{Tactic, View};
use crate::stack::{Skyline, WAYS};
use crate::{Bot, Decision, Observation};
use beam::{Beam, Effort, Plan, Worth};
use evaluate::Keep;
use forecast::{Forecaster, Node};
use tokeru_core::{InputError, message, unsupported};
use tokeru_puyo::Placement;
use weights::Term;

/// The settings of a built-in player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// About how many fields it values for each move.
    pub nodes: u64,
    /// What it values.
    pub weights: Weights,
    /// The thresholds of the paper's tactic, if it uses that.
    pub harassment: Option<Thresholds>,
    /// The points with which a chain is big enough to fire.
    pub(crate) enough: u32,
    pub(crate) delay: u32,
}

impl Profile {
    /// The names of the built-in players.
    pub const NAMES: [&str; 6] = ["best", "baseline", "harasser", "hard", "medium", "easy"];

    /// The player with one of those names.
    pub fn named(name: &str) -> Result<Self, InputError> {
        let best = Self {
            nodes: 200_000,
            weights: Weights::BEST,
            harassment: None,
            enough: u32::MAX,
            delay: 0,
        };
        let baseline = Self {
            nodes: 10_000,
            weights: Weights::BASELINE,
            ..best
        };
        Ok(match name.to_ascii_lowercase().as_str() {
            "best" => best,
            "baseline" => baseline,
            "harasser" => Self {
                harassment: Some(Thresholds::default()),
                ..baseline
            },
            "hard" => Self {
                nodes: 3000,
                enough: 36_000,
                delay: 15,
                ..best
            },
            "medium" => Self {
                nodes: 600,
                enough: 8000,
                delay: 45,
                ..best
            },
            "easy" => Self {
                nodes: 100,
                enough: 1000,
                delay: 100,
                ..best
            },
            _ => {
                let known = Self::NAMES.join(", ");
                return Err(unsupported!(
                    "unknown-bot",
                    name = format!("{name:?}"),
                    known
                ));
            }
        })
    }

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

/// A chain that the pair in hand can fire.
struct Shot {
    way: usize,
    chain: Node,
    /// The nuisance that the opponent is expected to be left with.
    net: i64,
}

impl Player {
    fn search(
        &mut self,
        observation: &Observation,
        keep: Keep,
        first: u32,
        nodes: u64,
    ) -> [Worth; 22] {
        let Profile {
            weights, enough, ..
        } = &self.profile;
        let enough = enough.saturating_add(observation.incoming().saturating_mul(observation.rate));
        self.beam.search(&Plan {
            observation,
            weights,
            effort: Effort::of_nodes(nodes),
            keep,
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
            weights: &self.profile.weights,
            effort,
            keep: Keep::default(),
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

    /// The chains that can be fired now, and the opponent's chains if there are any of those.
    fn shots(&self, seen: &Observation, rival: &View) -> (Vec<Shot>, Vec<Node>) {
        let forecaster = Forecaster {
            timing: seen.timing,
            growth: self.profile.weights[Term::Growth].max(5) as u32,
        };
        let field = &seen.own.field;
        let pair = seen.own.pairs[0];
        let mut answers = None;
        let shot = |way: usize| {
            let mut after = WAYS[way].placed(field, pair);
            let (links, score) = after.fire();
            let score = Some(score as u32 + seen.own.credit).filter(|&score| {
                links > 0 && score >= seen.rate && !Skyline::of(&after).is_dead()
            })?;
            let chain = forecaster.with_children(forecaster.node((links, score), 0, after));
            let lead = i64::from(score)
                + (i64::from(rival.due) - i64::from(seen.incoming())) * i64::from(seen.rate);
            let answers = answers.get_or_insert_with(|| forecaster.chains(rival));
            let net = if lead > 0 {
                -forecaster.exchange(lead, chain.end, answers, &chain.children)
            } else {
                lead
            };
            Some(Shot {
                way,
                chain,
                net: net / i64::from(seen.rate),
            })
        };
        (
            Skyline::of(field).ways(pair).filter_map(shot).collect(),
            answers.unwrap_or_default(),
        )
    }

    fn choose(&mut self, seen: &Observation) -> Option<(usize, u32, Tactic)> {
        let Profile {
            nodes,
            weights,
            harassment,
            ..
        } = self.profile;
        let mut tactic = Tactic::None;
        let mut keep = Keep::default();
        let (shots, answers) = seen
            .rival
            .as_ref()
            .map(|rival| self.shots(seen, rival))
            .unwrap_or_default();
        if let Some(rival) = &seen.rival {
            let lethal = 6 * (12 - i64::from(Skyline::of(&rival.field).0[2]))
                + i64::from(weights[Term::Overkill]);
            let kills = shots
                .iter()
                .filter(|shot| shot.net >= lethal && i64::from(rival.due) < lethal);
            if let Some(shot) = kills.max_by_key(|shot| shot.net) {
                return Some((shot.way, shot.chain.score, tactic));
            }
        }
        if let Some(thresholds) =
            harassment.filter(|thresholds| seen.incoming() == 0 && thresholds.applies(seen))
        {
            let fired = shots
                .iter()
                .filter(|shot| thresholds.fires(&shot.chain, &answers, seen));
            if let Some(shot) = fired.max_by_key(|shot| shot.chain.score) {
                return Some((shot.way, shot.chain.score, Tactic::Firing));
            }
            keep = thresholds.keep();
            if thresholds.holds(seen) {
                tactic = Tactic::Holding;
            }
        }
        let worths = self.search(seen, keep, u32::MAX, nodes);
        let way = *ranked(seen, &worths).first()?;
        let strikes = shots
            .iter()
            .filter(|shot| weights[Term::Strike] > 0 && shot.net >= 6 && shot.chain.links < 5);
        if let Some(shot) = strikes.max_by_key(|shot| shot.net) {
            // The beam drops a move that spends puyos before it can show what is left, so such a
            // move is searched alone.
            let [struck, built] =
                [shot.way, way].map(|way| self.search(seen, keep, 1 << way, nodes / 4)[way].points);
            if struck * (1.0 + 1e-3 * weights[Term::Strike] as f32 * shot.net as f32) > built {
                return Some((shot.way, struck as u32, tactic));
            }
        }
        Some((way, worths[way].points as u32, tactic))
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
        let (way, value, tactic) = self
            .choose(observation)
            .ok_or_else(|| message!("no-placement-left").to_string())?;
        Ok(Decision {
            placement: WAYS[way].placement,
            delay: self.profile.delay,
            value,
            tactic,
        })
    }
}
