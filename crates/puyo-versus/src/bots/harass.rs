//! The tactic of Ueda and others, section 5: hold a short chain, and fire it when the opponent
//! cannot answer in time.

use super::evaluate::Keep;
use super::forecast::Node;
use super::triggers::latent_chains;
use crate::Observation;
use tokeru_puyo::Field;

/// What holding a short chain adds to a field's value, where a link adds 1,000.
const BONUS: i32 = 700;

/// The thresholds of the tactic. The defaults are the paper's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thresholds {
    /// The links that both sides must hold before the tactic starts: 5.
    pub held_links: u32,
    /// A short chain takes no longer than one of so many links: 2.
    pub short_links: u32,
    /// The least nuisance that it must send: 1.
    pub least_nuisance: u32,
    /// The links that a chain of the opponent's needs to count as an answer: 1, for any chain.
    pub answer_links: u32,
    /// The frames by which the opponent's answer may start before the short chain ends: 0.
    pub slack: u32,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            held_links: 5,
            short_links: 2,
            least_nuisance: 1,
            answer_links: 1,
            slack: 0,
        }
    }
}

fn held(field: &Field) -> u32 {
    latent_chains(field)
        .iter()
        .map(|chain| chain.links)
        .max()
        .unwrap_or(0)
}

impl Thresholds {
    /// Whether the middle game has begun.
    pub(super) fn applies(self, seen: &Observation) -> bool {
        seen.rival
            .as_ref()
            .is_some_and(|rival| held(&seen.own.field).min(held(&rival.field)) >= self.held_links)
    }

    pub(super) fn keep(self) -> Keep {
        Keep {
            links: self.short_links.min(19) as u8,
            bonus: BONUS,
        }
    }

    /// Whether a chain is short, sends enough, and leaves the main chain standing.
    fn is_short(self, links: u32, score: u32, after: &Field, seen: &Observation) -> bool {
        links <= self.short_links
            && score / seen.rate >= self.least_nuisance
            && held(after) >= self.held_links
    }

    pub(super) fn holds(self, seen: &Observation) -> bool {
        latent_chains(&seen.own.field)
            .iter()
            .any(|chain| self.is_short(chain.links, chain.score, &chain.after, seen))
    }

    pub(super) fn fires(self, chain: &Node, answers: &[Node], seen: &Observation) -> bool {
        let is_in_time = |answer: &Node| {
            answer.links >= self.answer_links.max(1)
                && answer.start.saturating_add(self.slack) < seen.timing.chain(chain.links)
        };
        !answers.iter().any(is_in_time)
            && self.is_short(chain.links, chain.score, &chain.after, seen)
    }
}
