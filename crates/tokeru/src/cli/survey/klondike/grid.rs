//! The games that a survey covers: every combination of its parameters.

use crate::console::{Console, Failure};
use clap::Args;
use std::str::FromStr;
use tokeru::klondike::{Family, Rules};

/// Small numbers, as a list of values and ranges: `1,3` or `8-13`.
#[derive(Clone)]
pub struct Numbers(Vec<u8>);

impl FromStr for Numbers {
    type Err = &'static str;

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
            .ok_or("expected numbers up to 255, such as 3, 1,3 or 8-13")
    }
}

#[derive(Args)]
pub struct Grid {
    /// The cards that a draw turns up, from 1 to 3
    #[arg(long, value_name = "D", default_value = "1")]
    draw: Numbers,
    /// The black suits, from 1 to 4
    #[arg(long, value_name = "B", default_value = "2")]
    black: Numbers,
    /// The red suits, from 0 to 4
    #[arg(long, value_name = "R", default_value = "2")]
    red: Numbers,
    /// The piles, which have 1, 2, 3, … cards
    #[arg(long, value_name = "M", default_value = "7")]
    piles: Numbers,
    /// The ranks, from 1 to 13
    #[arg(long, value_name = "N", default_value = "13")]
    ranks: Numbers,
    /// Piles of these sizes instead, such as 3,3,4
    #[arg(long, value_name = "SIZES", conflicts_with_all = ["piles", "flat"])]
    pile_sizes: Option<Numbers>,
    /// Deal the whole deck into even piles, with no stock
    #[arg(long)]
    flat: bool,
    /// How often the waste may be turned over [default: no limit]
    #[arg(long, value_name = "N")]
    redeals: Option<Numbers>,
    /// No card may leave its foundation
    #[arg(long)]
    no_worry_back: bool,
    /// Only whole sequences move between piles
    #[arg(long)]
    no_partial_runs: bool,
}

/// One game.
pub struct Point {
    pub black: usize,
    pub red: usize,
    pub ranks: usize,
    pub rules: Rules,
    pub family: Family,
}

impl Grid {
    /// The games that exist. A range may run past the end of the deck, which is only worth a warning.
    pub fn points(&self, console: &mut Console) -> Result<Vec<Point>, Failure> {
        let redeals = self.redeals.clone().map_or(vec![None], |redeals| {
            redeals.0.into_iter().map(Some).collect()
        });
        let lists = [&self.black, &self.red, &self.draw, &self.piles, &self.ranks];
        let total = lists.iter().fold(redeals.len(), |total, list| {
            total.saturating_mul(list.0.len())
        });
        if total > 100_000 {
            return Err(Failure::new(format!(
                "these ranges make {total} games; the limit is 100000"
            )));
        }
        let (mut points, mut refusals) = (Vec::new(), Vec::new());
        for index in 0..total {
            let (mut values, mut rest) = ([0; 5], index);
            for (value, list) in values.iter_mut().zip(lists).rev() {
                (*value, rest) = (list.0[rest % list.0.len()], rest / list.0.len());
            }
            let mut rules = Rules::drawing(values[2]);
            (rules.redeals, rules.worry_back, rules.partial_runs) =
                (redeals[rest], !self.no_worry_back, !self.no_partial_runs);
            let [black, red, _, piles, ranks] = values.map(usize::from);
            let family = match &self.pile_sizes {
                Some(sizes) => Family::with_pile_sizes(
                    black,
                    red,
                    &Vec::from_iter(sizes.0.iter().map(|&size| size.into())),
                    ranks,
                    rules,
                ),
                None if self.flat => Family::flat(black, red, piles, ranks, rules),
                None => Family::new(black, red, piles, ranks, rules),
            };
            match family {
                Ok(family) => points.push(Point {
                    black,
                    red,
                    ranks,
                    rules,
                    family,
                }),
                Err(error) if error.cause() == tokeru::Cause::Malformed => refusals.push(error),
                Err(error) => return Err(error.into()),
            }
        }
        match (points.is_empty(), refusals.first()) {
            (true, Some(error)) => return Err(error.clone().into()),
            (false, Some(error)) => console.warn(
                "survey",
                &format!(
                    "{} games are skipped; in the first, {error}",
                    refusals.len()
                ),
            ),
            _ => {}
        }
        Ok(points)
    }
}
