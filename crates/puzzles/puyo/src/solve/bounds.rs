//! Bounds from counting. They hold on both boards, whatever order the puyos lie in.
//!
//! A puyo never changes its column, and a group covers neighbouring columns. So the puyos of one
//! colour fall into runs of columns that can pop together only if later puyos bridge the gaps
//! between them.

use crate::{Goal, Measure};

/// The most that one colour can still do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prospect {
    /// Its puyos on the field and in the pairs to come.
    pub puyos: u32,
    /// The groups that they can make.
    pub groups: u32,
    /// Whether those on the field can all pop.
    pub can_clear: bool,
}

impl Prospect {
    /// Without regard to columns.
    pub(crate) fn of_counts(lying: u32, coming: u32) -> Self {
        Self {
            puyos: lying + coming,
            groups: (lying + coming) / 4,
            can_clear: lying == 0 || lying + coming >= 4,
        }
    }

    /// From the number of puyos in each of six columns, four bits each.
    pub(crate) fn of_columns(columns: u32, coming: u32) -> Self {
        // Up to three runs, each with its puyos and the gap before it.
        let mut runs = [(0, 0); 3];
        let mut length = 0;
        let mut gap = 0;
        for puyos in (0..6).map(|x| columns >> (4 * x) & 15) {
            if puyos > 0 && (length == 0 || gap > 0) {
                runs[length].1 = gap;
                length += 1;
            }
            runs[length.max(1) - 1].0 += puyos;
            gap = if puyos == 0 { gap + 1 } else { 0 };
        }
        let mut best = Self {
            puyos: runs.iter().map(|run| run.0).sum::<u32>() + coming,
            groups: 0,
            can_clear: false,
        };
        for bridges in 0..1 << length.saturating_sub(1) {
            let mut sizes = [runs[0].0, 0, 0];
            let mut last = 0;
            let mut cost = 0;
            for (index, &(puyos, gap)) in runs.iter().enumerate().take(length).skip(1) {
                let bridge = if bridges >> (index - 1) & 1 == 1 {
                    gap
                } else {
                    0
                };
                last += usize::from(bridge == 0);
                sizes[last] += puyos + bridge;
                cost += bridge;
            }
            let Some(mut spare) = coming.checked_sub(cost) else {
                continue;
            };
            best.can_clear |= sizes
                .iter()
                .filter(|&&size| size > 0)
                .map(|size| 4u32.saturating_sub(*size))
                .sum::<u32>()
                <= spare;
            // The spare puyos go first where the fewest complete another group.
            let mut groups = sizes.iter().map(|size| size / 4).sum::<u32>();
            let mut lacking = sizes.map(|size| 4 - size % 4);
            lacking.sort_unstable();
            for lack in lacking {
                if lack <= spare {
                    groups += 1;
                    spare -= lack;
                }
            }
            best.groups = best.groups.max(groups + spare / 4);
        }
        best
    }
}

/// One colour, as the goal sees it.
#[derive(Clone, Copy)]
pub(crate) struct Colour {
    pub prospect: Prospect,
    pub must_clear: bool,
    pub counts: bool,
    pub has_popped: bool,
}

/// False only if the goal is out of reach. `nuisance` is the nuisance that counts, and `total` the
/// puyos counted so far.
#[inline(always)]
pub(crate) fn has_hope(
    goal: &Goal,
    colours: impl Iterator<Item = Colour> + Clone,
    nuisance: u32,
    total: u32,
) -> bool {
    let sum = |value: fn(Colour) -> u32| u64::from(colours.clone().map(value).sum::<u32>());
    let poppable = || {
        sum(|colour| {
            if colour.counts && colour.prospect.groups > 0 {
                colour.prospect.puyos
            } else {
                0
            }
        }) + u64::from(nuisance)
    };
    let reaches = |(measure, n): (Measure, u64)| match measure {
        Measure::Chain => sum(|colour| colour.prospect.groups) >= n,
        Measure::ColoursAtOnce => sum(|colour| colour.prospect.groups.min(1)) >= n,
        Measure::PuyosAtOnce => poppable() >= n,
        Measure::GroupsAtOnce => {
            sum(|colour| {
                if colour.counts {
                    colour.prospect.groups
                } else {
                    0
                }
            }) >= n
        }
        Measure::GroupSize => colours.clone().any(|colour| {
            colour.counts && colour.prospect.groups > 0 && u64::from(colour.prospect.puyos) >= n
        }),
        Measure::ColoursTotal => {
            sum(|colour| u32::from(colour.has_popped || colour.prospect.groups > 0)) >= n
                && (goal.at_least || sum(|colour| colour.has_popped.into()) <= n)
        }
        Measure::PuyosTotal => {
            poppable() + u64::from(total) >= n && (goal.at_least || u64::from(total) <= n)
        }
    };
    goal.measure.is_none_or(reaches)
        && (goal.clear.is_empty()
            || colours
                .clone()
                .all(|colour| !colour.must_clear || colour.prospect.can_clear))
}
