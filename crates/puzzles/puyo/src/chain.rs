//! What a chain did, and its score.

use schemars::JsonSchema;
use serde::Serialize;

/// One link of a chain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Link {
    /// The colour and size of each group that popped, sorted.
    pub groups: Vec<(char, usize)>,
    /// The nuisance puyos that went with them.
    pub nuisance: usize,
}

/// The points of link `number` (from 1) with so many coloured puyos and colours, and the sum of its
/// group bonuses.
#[inline]
pub(crate) fn link_score(number: u64, puyos: u64, colours: u64, group_bonus: u64) -> u64 {
    let power = if number < 4 {
        8 * (number - 1)
    } else {
        32 * (number - 3)
    };
    let colour_bonus = if colours < 2 {
        0
    } else {
        3 << (colours - 2).min(3)
    };
    10 * puyos * (power + colour_bonus + group_bonus).clamp(1, 999)
}

#[inline]
pub(crate) fn group_bonus(size: u64) -> u64 {
    [0, 2, 3, 4, 5, 6, 7, 10][size.clamp(4, 11) as usize - 4]
}

impl Link {
    pub(crate) fn colours(&self) -> usize {
        self.groups.chunk_by(|a, b| a.0 == b.0).count()
    }

    /// Its points as link `number` of a chain, counted from 1. More than five colours earn the
    /// bonus of five.
    pub fn score(&self, number: usize) -> u64 {
        let sizes = self.groups.iter().map(|&(_, size)| size as u64);
        link_score(
            number.max(1) as u64,
            sizes.clone().sum(),
            self.colours() as u64,
            sizes.map(group_bonus).sum(),
        )
    }
}

/// The points of a chain with these links.
pub(crate) fn total_score(links: &[Link]) -> u64 {
    links
        .iter()
        .zip(1..)
        .map(|(link, number)| link.score(number))
        .sum()
}

/// A whole chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Its links in order.
    pub links: Vec<Link>,
    /// Its points.
    pub score: u64,
    /// The field that remains, from the top.
    pub after: Vec<String>,
}
