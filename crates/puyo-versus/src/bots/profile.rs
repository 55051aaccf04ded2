//! The settings of the built-in players.

use super::harass::Thresholds;
use super::weights::Weights;
use tokeru_core::{InputError, unsupported};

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
    /// Whether the judge decides when it attacks, and not a rule.
    pub(crate) is_judged: bool,
}

impl Profile {
    /// The names of the built-in players.
    pub const NAMES: [&str; 6] = ["best", "baseline", "harasser", "hard", "medium", "easy"];

    /// The player with one of those names.
    pub fn named(name: &str) -> Result<Self, InputError> {
        let best = Self {
            nodes: 320_000,
            weights: Weights::BEST,
            harassment: None,
            enough: u32::MAX,
            delay: 0,
            is_judged: true,
        };
        let level = Self {
            weights: Weights::LEVELS,
            is_judged: false,
            ..best
        };
        let baseline = Self {
            nodes: 10_000,
            weights: Weights::BASELINE,
            ..level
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
                ..level
            },
            "medium" => Self {
                nodes: 600,
                enough: 8000,
                delay: 45,
                ..level
            },
            "easy" => Self {
                nodes: 100,
                enough: 1000,
                delay: 100,
                ..level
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
}
