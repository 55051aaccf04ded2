//! Attacking by rule: to kill, to harass as the paper does, or with a small chain that cannot be
//! answered.

use super::evaluate::Keep;
use super::forecast::{Forecaster, Node};
use super::weights::Term;
use super::{Player, Profile, ranked};
use crate::Observation;
use crate::observation::{Tactic, View};
use crate::stack::{Skyline, WAYS};

/// A chain that the pair in hand can fire.
struct Strike {
    way: usize,
    chain: Node,
    /// The nuisance that the opponent is expected to be left with.
    net: i64,
}

impl Player {
    /// The chains that can be fired now, and the opponent's chains if there are any of those.
    fn strikes(&self, seen: &Observation, rival: &View) -> (Vec<Strike>, Vec<Node>) {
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
            Some(Strike {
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

    /// The move, the points that it is expected to lead to, and its part in the harassment.
    pub(super) fn choose_by_rule(&mut self, seen: &Observation) -> Option<(usize, u32, Tactic)> {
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
            .map(|rival| self.strikes(seen, rival))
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
