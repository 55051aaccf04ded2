//! One player's field, and what a move does to it.

use crate::Timing;
use tokeru_puyo::Placement;
use tokeru_puyo::tsu::{CODES, Field, Lanes, Planes, code, reach};

/// A pair as the codes of its colours, pivot first.
pub(crate) type Pair = [u8; 2];

pub(crate) fn coded(pair: [char; 2]) -> Pair {
    pair.map(|colour| code(colour) as u8)
}

pub(crate) fn spelt(pair: Pair) -> [char; 2] {
    pair.map(|code| CODES[usize::from(code)])
}

/// The most nuisance that falls at once.
pub(crate) const DROP_LIMIT: u32 = 30;
/// The nuisance that clearing the field adds to the next chain.
pub(crate) const ALL_CLEAR: u32 = 30;
pub(crate) const EMPTY: Field = Field([0; 3]);

/// A placement as the columns, from 0, of the puyo that lands first and of the other, and the half
/// that lands first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    pub columns: [usize; 2],
    first: usize,
    pub placement: Placement,
}

/// The 22 placements. The first 11 are all that a pair of one colour has.
pub(crate) const WAYS: [Way; 22] = {
    let mut ways = [Way {
        columns: [0; 2],
        first: 0,
        placement: Placement {
            column: 0,
            rotation: 0,
        },
    }; 22];
    let mut index = 0;
    while index < 22 {
        let (x, rotation) = match index {
            0..6 => (index, 0),
            6..11 => (index - 6, 1),
            11..17 => (index - 11, 2),
            _ => (index - 16, 3),
        };
        let other = x + (rotation == 1) as usize - (rotation == 3) as usize;
        ways[index] = Way {
            columns: [x, other],
            first: (rotation == 2) as usize,
            placement: Placement {
                column: x + 1,
                rotation,
            },
        };
        index += 1;
    }
    ways
};

/// The heights of the columns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skyline(pub [u32; 6]);

impl Skyline {
    #[inline(always)]
    pub(crate) fn of_cells(occupied: u128) -> Self {
        Self(std::array::from_fn(|x| {
            ((occupied >> (16 * x)) as u16).count_ones()
        }))
    }

    #[inline(always)]
    pub(crate) fn of(field: &Field) -> Self {
        Self::of_cells(Planes(field.0).occupied())
    }

    #[inline(always)]
    pub(crate) fn is_dead(self) -> bool {
        self.0[2] >= 12
    }

    /// The first and last column that a pair can get to under puyoai's stricter rule, by which a
    /// column of 12 is climbed only from one of 11 just before it. The bots keep to it, so that
    /// their moves are legal in that server too.
    #[inline(always)]
    pub(crate) fn sure_reach(self) -> Option<(usize, usize)> {
        let h = self.0;
        let can_enter = |from: usize, to: usize| {
            h[to] < 12 || h[to] == 12 && (h[from] >= 11 || from == 2 && h[1].min(h[3]) >= 12)
        };
        let left = (0..2)
            .rev()
            .take_while(|&x| can_enter(x + 1, x))
            .last()
            .unwrap_or(2);
        (!self.is_dead()).then(|| {
            (
                left,
                (3..6)
                    .take_while(|&x| can_enter(x - 1, x))
                    .last()
                    .unwrap_or(2),
            )
        })
    }

    /// A bit for each of `WAYS` within these columns.
    #[inline(always)]
    fn within(self, columns: Option<(usize, usize)>) -> u32 {
        let Some((left, right)) = columns else {
            return 0;
        };
        let is_legal = |way: &Way| {
            way.columns.iter().all(|x| (left..=right).contains(x))
                && !(way.first == 1 && self.0[way.columns[0]] == 12)
        };
        WAYS.iter()
            .enumerate()
            .map(|(index, way)| u32::from(is_legal(way)) << index)
            .sum()
    }

    /// A bit for each of `WAYS` that is legal.
    pub(crate) fn legal(self) -> u32 {
        self.within(reach(self.0))
    }

    /// The indices of the ways that a bot considers for this pair.
    #[inline(always)]
    pub(crate) fn ways(self, pair: Pair) -> impl Iterator<Item = usize> {
        let sure = if self.0.iter().all(|&height| height < 12) {
            (1 << 22) - 1
        } else {
            self.within(self.sure_reach())
        };
        bits(
            sure & if pair[0] == pair[1] {
                (1 << 11) - 1
            } else {
                u32::MAX
            },
        )
    }

    /// The rows that the pair comes down, and those that one half falls further.
    #[inline(always)]
    pub(crate) fn descent(self, way: Way) -> (u32, u32) {
        let [a, b] = way.columns.map(|x| self.0[x]);
        (11u32.saturating_sub(a.max(b)), a.abs_diff(b))
    }

    /// The frames until both halves have landed.
    #[inline(always)]
    pub(crate) fn landing(self, way: Way, timing: Timing) -> u32 {
        let (down, split) = self.descent(way);
        timing.steering(way.columns[0].abs_diff(2) as u32, down) + timing.split(split)
    }
}

#[inline(always)]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

impl Way {
    /// The way of a placement, if it is legal on the field.
    pub(crate) fn on(field: &Field, placement: Placement) -> Option<Way> {
        bits(Skyline::of(field).legal())
            .map(|index| WAYS[index])
            .find(|way| way.placement == placement)
    }

    #[inline(always)]
    pub(crate) fn apply<V: Lanes>(self, planes: Planes<V>, pair: Pair) -> Planes<V> {
        planes
            .with_puyo(self.columns[0], pair[self.first].into())
            .with_puyo(self.columns[1], pair[1 - self.first].into())
    }

    pub(crate) fn placed(self, field: &Field, pair: Pair) -> Field {
        Field(self.apply(Planes(field.0), pair).0)
    }
}

/// Drops whole rows of nuisance, and the rest into the first of `columns`.
pub(crate) fn buried(field: &Field, count: u32, columns: [usize; 6]) -> Field {
    let mut planes = Planes(field.0);
    for x in columns.into_iter().cycle().take(count as usize) {
        planes = planes.with_puyo(x, 1);
    }
    Field(planes.0)
}

/// Cancels nuisance that is sent against nuisance that waits, one for one.
#[inline(always)]
pub(crate) fn offset(sent: &mut u32, waiting: &mut u32) {
    let cancelled = (*sent).min(*waiting);
    *sent -= cancelled;
    *waiting -= cancelled;
}

/// Pops link `number`, and gives its points and its frames.
pub(crate) fn pop(field: &mut Field, number: u32, timing: Timing) -> Option<(u32, u32)> {
    let before = *field;
    let link = field.pop()?;
    let [old, new] = [&before, &*field].map(Skyline::of);
    // Something has fallen in a column if what is left of it is not what was at its bottom.
    let has_fallen = |x: usize| {
        (0..3).any(|plane| {
            (before.0[plane] ^ field.0[plane]) >> (16 * x) & ((1 << new.0[x]) - 1) != 0
        })
    };
    let rows = (0..6)
        .filter(|&x| has_fallen(x))
        .map(|x| old.0[x] - new.0[x])
        .max()
        .unwrap_or(0);
    Some((
        link.score(number as usize) as u32,
        timing.link(rows, field.is_at_rest()),
    ))
}

/// What is left of a chain of which `done` links have popped: the points and the frames from its
/// next pop on.
pub(crate) fn finish(field: &mut Field, done: u32, timing: Timing) -> (u32, u32) {
    let mut points = 0;
    let mut frames = 0;
    let links = (done + 1..).map_while(|number| pop(field, number, timing));
    for (link_points, link_frames) in links {
        points += link_points;
        frames += link_frames;
    }
    (points, frames)
}

/// The puyos on the field, and how many of them are nuisance.
pub(crate) fn census(field: &Field) -> (u32, u32) {
    let planes = Planes(field.0);
    (
        planes.occupied().count_ones(),
        planes.holding(1).count_ones(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_considers_only_legal_ways() {
        for code in 0..4096u32 {
            let skyline = Skyline(std::array::from_fn(|x| 10 + (code >> (2 * x) & 3)));
            assert!(
                skyline
                    .ways([2, 3])
                    .all(|way| skyline.legal() >> way & 1 == 1)
            );
            assert_eq!(skyline.ways([2, 3]).count() == 0, skyline.is_dead());
        }
    }
}
