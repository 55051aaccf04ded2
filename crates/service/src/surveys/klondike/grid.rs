//! The games that a survey covers: every combination of its parameters.

use std::str::FromStr;
use tokeru_core::{Cause, InputError, Message, message, too_large};
use tokeru_klondike::{Family, Rules};

/// The most games of one survey.
const MOST_GAMES: usize = 100_000;

/// Small numbers, as a list of values and ranges: `1,3` or `8-13`.
#[derive(Clone)]
pub struct Numbers(Vec<u8>);

impl FromStr for Numbers {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |part: &str| {
            let (first, last) = ["..=", "..", "-"]
                .iter()
                .find_map(|mark| part.split_once(mark))
                .unwrap_or((part, part));
            Some(first.trim().parse::<u8>().ok()?..=last.trim().parse().ok()?)
                .filter(|range| !range.is_empty())
        };
        let ranges: Option<Vec<_>> = text.split(',').map(range).collect();
        ranges
            .map(|ranges| Self(ranges.into_iter().flatten().collect()))
            .ok_or_else(|| message!("expected-numbers"))
    }
}

impl From<u8> for Numbers {
    fn from(number: u8) -> Self {
        Self(vec![number])
    }
}

/// The values of each parameter.
pub struct Grid {
    /// The cards that a draw turns up.
    pub draw: Numbers,
    /// The black suits.
    pub black: Numbers,
    /// The red suits.
    pub red: Numbers,
    /// The piles, which have 1, 2, 3, … cards.
    pub piles: Numbers,
    /// The ranks.
    pub ranks: Numbers,
    /// Piles of these sizes instead.
    pub pile_sizes: Option<Numbers>,
    /// Whether the whole deck is dealt into even piles.
    pub flat: bool,
    /// How often the waste may be turned over, if that is limited.
    pub redeals: Option<Numbers>,
    /// Whether a card may leave its foundation.
    pub worry_back: bool,
    /// Whether part of a sequence may move.
    pub partial_runs: bool,
}

/// One game.
pub struct Point {
    /// The black suits.
    pub black: usize,
    /// The red suits.
    pub red: usize,
    /// The ranks.
    pub ranks: usize,
    /// The rules.
    pub rules: Rules,
    /// Its deals.
    pub family: Family,
}

impl Grid {
    fn all_rules(&self) -> Vec<Rules> {
        let mut rules = Rules::default();
        rules.worry_back = self.worry_back;
        rules.partial_runs = self.partial_runs;
        let Some(redeals) = &self.redeals else {
            return vec![rules];
        };
        Vec::from_iter(redeals.0.iter().map(|&redeals| {
            rules.redeals = Some(redeals);
            rules
        }))
    }

    fn point(&self, mut rules: Rules, values: [u8; 5]) -> Result<Point, InputError> {
        rules.draw = values[2];
        let [black, red, _, piles, ranks] = values.map(usize::from);
        let family = match &self.pile_sizes {
            Some(sizes) => {
                let sizes = Vec::from_iter(sizes.0.iter().map(|&size| usize::from(size)));
                Family::with_pile_sizes(black, red, &sizes, ranks, rules)
            }
            None if self.flat => Family::flat(black, red, piles, ranks, rules),
            None => Family::new(black, red, piles, ranks, rules),
        }?;
        Ok(Point {
            black,
            red,
            ranks,
            rules,
            family,
        })
    }

    /// The games that exist. A range may run past the end of the deck, which is only worth a
    /// warning.
    pub fn points(&self) -> Result<(Vec<Point>, Option<Message>), InputError> {
        let all_rules = self.all_rules();
        let lists = [&self.black, &self.red, &self.draw, &self.piles, &self.ranks];
        let lengths = lists.iter().map(|list| list.0.len());
        let total = lengths.fold(all_rules.len(), usize::saturating_mul);
        if total > MOST_GAMES {
            return Err(too_large!("too-many-games", total, most = MOST_GAMES));
        }
        let mut points = Vec::new();
        let mut refusals = Vec::new();
        for index in 0..total {
            // The index has a digit for each list, and the last list varies fastest.
            let mut values = [0; 5];
            let mut rest = index;
            for (value, list) in values.iter_mut().zip(lists).rev() {
                *value = list.0[rest % list.0.len()];
                rest /= list.0.len();
            }
            match self.point(all_rules[rest], values) {
                Ok(point) => points.push(point),
                Err(error) if error.cause() == Cause::Malformed => refusals.push(error),
                Err(error) => return Err(error),
            }
        }
        if let Some(error) = refusals.first() {
            if points.is_empty() {
                return Err(error.clone());
            }
            let warning = message!("games-skipped", count = refusals.len(), error);
            return Ok((points, Some(warning)));
        }
        Ok((points, None))
    }
}
