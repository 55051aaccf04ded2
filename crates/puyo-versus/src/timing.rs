//! How long things take, in frames of 1/60 s.

use std::str::FromStr;
use tokeru_core::{InputError, unsupported};

/// A table of frame counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// The constants of puyoai's duel server.
    #[default]
    Puyoai,
    /// Table 2 of Ueda and others, which is about half as fast.
    Paper,
}

/// puyoai's frames for a free fall of so many rows.
const FALLS: [u32; 14] = [0, 11, 18, 25, 28, 33, 38, 41, 44, 49, 52, 55, 58, 61];

impl Timing {
    /// `puyoai` or `paper`.
    pub fn name(self) -> &'static str {
        ["puyoai", "paper"][self as usize]
    }

    /// From taking control of a pair to its landing, so many columns aside and rows down.
    #[inline]
    pub(crate) fn steering(self, columns: u32, rows: u32) -> u32 {
        match self {
            Timing::Puyoai => (2 * rows + if columns > 0 { 2 + 2 * columns } else { 0 }).max(6),
            Timing::Paper => 4 * rows + 8 * columns,
        }
    }

    /// The fall of a half that has split off.
    #[inline]
    pub(crate) fn split(self, rows: u32) -> u32 {
        match self {
            Timing::Puyoai => FALLS[rows.min(13) as usize],
            Timing::Paper => 14 * rows,
        }
    }

    /// From landing to the first pop, or to rest if nothing pops.
    #[inline]
    pub(crate) fn settling(self, pops: bool) -> u32 {
        match self {
            Timing::Puyoai => 21,
            Timing::Paper if pops => 134,
            Timing::Paper => 66,
        }
    }

    /// From a pop, after which something falls so many rows, to the next pop or to rest.
    #[inline]
    pub(crate) fn link(self, rows: u32, is_last: bool) -> u32 {
        match self {
            Timing::Puyoai => 50 + if rows > 0 { 20 + 3 * rows } else { 0 },
            Timing::Paper if is_last => 66,
            Timing::Paper => 144,
        }
    }

    /// The fall of nuisance. The paper gives no figure, so it falls as fast as a pair does.
    pub(crate) fn nuisance(self, count: u32, rows: u32) -> u32 {
        match (self, count) {
            (_, 0) => 0,
            (Timing::Paper, _) => 4 * rows,
            (Timing::Puyoai, 1..=3) => self.split(rows) + 8,
            (Timing::Puyoai, 4..=18) => self.split(rows) + 24,
            (Timing::Puyoai, _) => self.split(rows) + 32,
        }
    }

    /// From rest to control of the next pair.
    #[inline]
    pub(crate) fn presenting(self) -> u32 {
        match self {
            Timing::Puyoai => 12,
            Timing::Paper => 0,
        }
    }

    /// The frames from the landing of a pair to the end of its chain, if each link makes something
    /// fall two rows.
    #[inline]
    pub fn chain(self, links: u32) -> u32 {
        let popping = links
            .checked_sub(1)
            .map_or(0, |more| more * self.link(2, false) + self.link(2, true));
        self.settling(links > 0) + popping
    }

    /// The usual time from one pair to the next.
    pub(crate) fn turn(self) -> u32 {
        self.steering(1, 6) + self.chain(0) + self.presenting()
    }
}

impl FromStr for Timing {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let unknown = || unsupported!("unknown-timing", name = format!("{name:?}"));
        [Timing::Puyoai, Timing::Paper]
            .into_iter()
            .find(|timing| timing.name().eq_ignore_ascii_case(name))
            .ok_or_else(unknown)
    }
}

/// The points for one nuisance puyo, so many frames after margin time has begun.
pub(crate) fn rate(past_margin: Option<u32>) -> u32 {
    const RATES: [u32; 11] = [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
    past_margin.map_or(70, |frames| {
        RATES[(frames as usize / (16 * 60)).min(RATES.len() - 1)]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_papers_examples_come_out() {
        let paper = Timing::Paper;
        assert_eq!(
            [
                paper.chain(3),
                paper.chain(2),
                paper.steering(2, 9) + paper.chain(0)
            ],
            [488, 344, 118]
        );
        assert_eq!(
            [None, Some(0), Some(959), Some(960), Some(1 << 20)].map(rate),
            [70, 52, 52, 35, 1]
        );
    }
}
