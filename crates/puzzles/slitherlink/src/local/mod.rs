//! Local rules: deductions that hold in a small neighbourhood, whatever the rest of the board is.
//!
//! `discover.rs` finds them when the crate is built. This module looks them up on a [`Lattice`].

mod listing;
#[allow(dead_code, reason = "the build script uses the rest")]
pub(crate) mod rule;

pub use listing::{LocalRule, local_rules};

use crate::lattice::{Lattice, Lit};
use rule::{Facts, Rule};

// RULES: one rule for each class of symmetry. ORIENTED: each in all its orientations.
// STARTS[key]..STARTS[key + 1]: the rules for a window over given clues, as indices into GIVEN,
// THEN and SOURCE (the index in ORIENTED).
include!(concat!(env!("OUT_DIR"), "/rules.rs"));

// The build script knows no lattice, so the rules have a constant of their own.
const _: () = assert!(rule::NO_CLUE == crate::lattice::NO_CLUE);

/// The largest window of cells whose local rules are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Neighbourhood {
    /// No discovered rules: only the puzzle's own constraints.
    None,
    /// One clue and the twelve edges at its corners.
    OneByOne,
    /// Two cells side by side, with seventeen edges.
    OneByTwo,
    /// Four cells around a dot, with twenty-four edges.
    TwoByTwo,
}

impl Neighbourhood {
    /// How many of `rule::WINDOWS` it takes in.
    pub(crate) fn windows(self) -> usize {
        [0, 1, 3, 4][self as usize]
    }
}

/// The rules assume that the loop does not fit in 2 × 2 cells. Such a loop touches no cell outside
/// a 4 × 4 square, so they hold as soon as two clues above 0 are further apart than that.
pub(crate) fn rules_hold(lattice: &Lattice) -> bool {
    let mut span: Option<(usize, usize, usize)> = None;
    for (y, x) in (0..lattice.height).flat_map(|y| (0..lattice.width).map(move |x| (y, x))) {
        if matches!(lattice.site[lattice.cell(y, x)], 1..=4) {
            let (top, left, right) = span.unwrap_or((y, x, x));
            span = Some((top, left.min(x), right.max(x)));
            if y - top >= 4 || right.max(x) - left.min(x) >= 4 {
                return true;
            }
        }
    }
    false
}

/// The 2 × 2 frame whose top left cell is `anchor`, as it stands.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    clues: [u8; 4],
    facts: Facts,
}

impl Frame {
    /// Reads a frame; `None` if all its edges are known.
    #[inline]
    pub(crate) fn open(lattice: &Lattice, anchor: usize) -> Option<Self> {
        const EVEN_ROW: u64 = 0x0000_0300_0300_0300;
        const ODD_ROW: u64 = 0x0003_0003_0003_0003;
        let stride = lattice.stride;
        let values = &lattice.value[anchor - 2 * stride - 2..][..6 * stride + 8];
        let row = |row: usize| {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(&values[row * stride..][..8]);
            u64::from_le_bytes(bytes)
        };
        let pair = |k: usize| (row(2 * k) & EVEN_ROW | row(2 * k + 1) & ODD_ROW) << (2 * k);
        let facts = pair(0) | pair(1) | pair(2) | (row(6) & EVEN_ROW) << 6;
        if (facts | facts >> 1) & 0x5555_5555_5555_5555 == 0x0015_5515_5515_5515 {
            return None;
        }
        let site = &lattice.site[anchor..][..2 * stride + 3];
        Some(Self {
            clues: [site[0], site[2], site[2 * stride], site[2 * stride + 2]],
            facts,
        })
    }

    /// The rules for one of `rule::WINDOWS` whose premises hold and whose conclusions are not all
    /// known.
    #[inline]
    pub(crate) fn matches(self, window: usize) -> impl Iterator<Item = Match> {
        let key = rule::key(window, self.clues);
        let start = STARTS[key];
        let end = STARTS[key + 1];
        let range = usize::from(start)..usize::from(end);
        let unknown = !self.facts;
        let fires =
            move |(given, then): (&Facts, &Facts)| (given & unknown == 0) & (then & unknown != 0);
        let rules = GIVEN[range.clone()].iter().zip(&THEN[range]);
        rules
            .zip(start..)
            .filter(move |&(rule, _)| fires(rule))
            .map(|(_, index)| Match(index))
    }
}

/// A rule that applies at some anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Match(u16);

impl Match {
    fn literals(facts: Facts, anchor: usize, stride: usize) -> impl Iterator<Item = Lit> {
        let corner = anchor - 2 * stride - 2;
        rule::each(facts)
            .map(move |(row, column, line)| Lit::new(corner + row * stride + column, line))
    }

    pub(crate) fn premises(self, anchor: usize, stride: usize) -> impl Iterator<Item = Lit> {
        Self::literals(GIVEN[usize::from(self.0)], anchor, stride)
    }

    pub(crate) fn conclusions(self, anchor: usize, stride: usize) -> impl Iterator<Item = Lit> {
        Self::literals(THEN[usize::from(self.0)], anchor, stride)
    }

    /// Whether it is one that every beginner learns: two clues that decide edges by themselves,
    /// such as "3 3".
    pub(crate) fn is_classic(self) -> bool {
        self.rule().given == 0
            && self
                .rule()
                .clues
                .iter()
                .filter(|&&clue| clue != rule::NO_CLUE)
                .count()
                == 2
    }

    /// Whether it is a 1 or a 3 with at most two marks at its corners, which beginners learn too.
    pub(crate) fn is_plain_corner(self) -> bool {
        self.rule().window == (1, 1)
            && self.rule().clues[0] != 2
            && self.rule().given.count_ones() <= 2
    }

    pub(crate) fn rule(self) -> &'static Rule {
        &ORIENTED[usize::from(SOURCE[usize::from(self.0)])]
    }
}

#[cfg(test)]
mod tests;
