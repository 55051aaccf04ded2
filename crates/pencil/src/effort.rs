//! How hard a step is, and so which level a puzzle has.

use crate::rule::Tier;
use tokeru_core::{Level, Message, message};

/// The most rules that a player sees together, without following a chain.
const MOST_TOGETHER: usize = 3;
/// The most rules in a supposition that counts as short.
const MOST_IN_SHORT: usize = 8;

/// The sorts of deduction, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Effort {
    /// One rule, at a glance.
    Glance,
    /// One rule, with some reckoning.
    Reckoning,
    /// A pattern that experienced players know.
    Insight,
    /// Two or three rules together.
    Together,
    /// A supposition that meets a contradiction within eight rules.
    ShortSupposition,
    /// Any longer one.
    LongSupposition,
    /// Suppositions within suppositions.
    Search,
}

impl Effort {
    /// Its name in records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Glance => "glance",
            Self::Reckoning => "reckoning",
            Self::Insight => "insight",
            Self::Together => "together",
            Self::ShortSupposition => "short-supposition",
            Self::LongSupposition => "long-supposition",
            Self::Search => "search",
        }
    }

    /// The effort of a supposition that takes so many rules.
    pub(crate) fn of_supposition(rules: usize) -> Self {
        match rules {
            ..=MOST_TOGETHER => Self::Together,
            _ if rules <= MOST_IN_SHORT => Self::ShortSupposition,
            _ => Self::LongSupposition,
        }
    }

    /// The most rules in a supposition of this effort.
    pub(crate) fn most_rules(self) -> usize {
        match self {
            Self::Glance | Self::Reckoning | Self::Insight => 0,
            Self::Together => MOST_TOGETHER,
            Self::ShortSupposition => MOST_IN_SHORT,
            Self::LongSupposition | Self::Search => usize::MAX,
        }
    }

    /// The highest tier of the rules that it may use.
    pub(crate) fn tier(self) -> Tier {
        match self {
            Self::Glance => Tier::Glance,
            Self::Reckoning => Tier::Reckoning,
            _ => Tier::Insight,
        }
    }

    /// The level of a puzzle whose hardest step takes this effort, given the most that the three
    /// lower levels allow.
    pub(crate) fn level(self, most: [Effort; 3]) -> Level {
        Level::ALL[most.iter().filter(|&&most| most < self).count()]
    }
}

impl From<Tier> for Effort {
    fn from(tier: Tier) -> Self {
        match tier {
            Tier::Glance => Self::Glance,
            Tier::Reckoning => Self::Reckoning,
            Tier::Insight => Self::Insight,
        }
    }
}

impl From<Effort> for Message {
    fn from(effort: Effort) -> Self {
        message!("effort", effort = effort.name())
    }
}
