//! The goals of puzzles for which none was ordered. They are dealt from a shuffled deck, so that
//! any run of puzzles has a mixture.

use crate::goal::EVERYTHING;
use crate::puzzle::NUISANCE;
use crate::{Goal, Measure};
use tokeru_core::Rng;

#[derive(Clone, Copy)]
pub(super) enum Theme {
    Chain,
    ChainAndClear,
    ClearAll,
    ClearColour,
    ClearNuisance,
    ColoursAtOnce,
    PuyosAtOnce,
}

/// Chains are the commonest goal of published puzzles.
const DECK: [Theme; 10] = [
    Theme::Chain,
    Theme::Chain,
    Theme::Chain,
    Theme::Chain,
    Theme::ChainAndClear,
    Theme::ClearAll,
    Theme::ClearColour,
    Theme::ClearNuisance,
    Theme::ColoursAtOnce,
    Theme::PuyosAtOnce,
];

impl Theme {
    /// The theme of a seed's puzzle.
    pub(super) fn dealt(seed: u64, index: u64) -> Self {
        let mut deck = DECK;
        let round = index / DECK.len() as u64;
        // The streams from 0 up are the puzzles' own.
        Rng::new(seed, !round).shuffle(&mut deck);
        deck[(index % DECK.len() as u64) as usize]
    }

    /// A goal that suits a chain of about so many links in these colours.
    pub(super) fn goal(self, links: usize, colours: &[char], rng: &mut Rng) -> Goal {
        let clearing = |clear: String| Goal {
            clear,
            ..Goal::default()
        };
        match self {
            Self::Chain => exactly(Measure::Chain, links),
            Self::ChainAndClear => Goal {
                clear: EVERYTHING.into(),
                ..exactly(Measure::Chain, links)
            },
            Self::ClearAll => clearing(EVERYTHING.into()),
            Self::ClearColour => clearing(colours[rng.below(colours.len())].into()),
            Self::ClearNuisance => clearing(NUISANCE.into()),
            Self::ColoursAtOnce if colours.len() == 1 => exactly(Measure::Chain, links),
            Self::ColoursAtOnce => {
                let wanted = if links < 5 { 2 } else { 3 };
                exactly(Measure::ColoursAtOnce, wanted.min(colours.len()))
            }
            Self::PuyosAtOnce => exactly(Measure::PuyosAtOnce, 4 + links + rng.below(3)),
        }
    }
}

pub(super) fn exactly(measure: Measure, n: usize) -> Goal {
    Goal {
        measure: Some((measure, n as u64)),
        ..Goal::default()
    }
}
