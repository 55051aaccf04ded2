//! The rules of both boards, written to be obvious. The engines have their own.

use crate::puzzle::{Columns, NUISANCE};
use crate::{Board, Goal, Link, MAX_COLUMN, Measure, Placement, Puyo, Solution};
use std::collections::BTreeSet;
use std::fmt;

/// Why placements do not solve a puzzle. Placements are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// This placement is off the board, or the pair cannot get there.
    Unreachable(usize),
    /// There are more placements than pairs.
    TooMany,
    /// The goal is not met after the last placement.
    GoalNotMet,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Unreachable(index) => write!(f, "pair {} cannot be placed there", index + 1),
            Fault::TooMany => f.write_str("there are more placements than pairs"),
            Fault::GoalNotMet => f.write_str("the goal is not met after the last placement"),
        }
    }
}

/// The first and last column, from 0, that a pair can get to on the Tsu field; `None` once the player has lost.
///
/// A height of 13 is a wall. One of 12 needs the pivot lifted first: by a kick off a column of 11 that can be reached,
/// or by a quick turn between two high neighbours of the third column.
#[inline]
pub fn reach(heights: [u32; 6]) -> Option<(usize, usize)> {
    let span = |most: u32| {
        let left = (0..2)
            .rev()
            .take_while(|&x| heights[x] <= most)
            .last()
            .unwrap_or(2);
        (
            left,
            (3..6)
                .take_while(|&x| heights[x] <= most)
                .last()
                .unwrap_or(2),
        )
    };
    let (left, right) = span(11);
    let can_climb = heights[left..=right].contains(&11) || heights[1] >= 12 && heights[3] >= 12;
    (heights[2] < 12).then(|| if can_climb { span(12) } else { (left, right) })
}

/// A game in progress.
#[derive(Clone)]
pub(crate) struct Table<'a> {
    puzzle: &'a Puyo,
    pub columns: Columns,
    /// The columns in which a group may have formed.
    changed: BTreeSet<usize>,
    pub played: usize,
    /// The links of all moves, and where those of the last begin.
    links: Vec<Link>,
    last: usize,
}

impl<'a> Table<'a> {
    pub(crate) fn new(puzzle: &'a Puyo) -> Self {
        Self {
            puzzle,
            columns: puzzle.columns.clone(),
            changed: (0..puzzle.columns.len()).collect(),
            played: 0,
            links: Vec::new(),
            last: 0,
        }
    }

    pub(crate) fn last_chain(&self) -> &[Link] {
        &self.links[self.last..]
    }

    pub(crate) fn allows(&self, placement: Placement) -> bool {
        let Some([(one, _), (other, _)]) = placement.halves() else {
            return false;
        };
        let Board::Unbounded { width } = self.puzzle.board else {
            let heights = std::array::from_fn(|x| self.columns[x].len() as u32);
            let is_within = reach(heights)
                .is_some_and(|(left, right)| left <= one.min(other) && one.max(other) <= right);
            return is_within && !(placement.rotation == 2 && heights[one] == 12);
        };
        one.max(other) < width.unwrap_or(MAX_COLUMN)
    }

    /// Drops the next pair, without popping anything yet.
    pub(crate) fn drop_pair(&mut self, placement: Placement) -> Result<(), Fault> {
        let pair = self.puzzle.pairs.get(self.played).ok_or(Fault::TooMany)?;
        for (x, half) in placement
            .halves()
            .filter(|_| self.allows(placement))
            .ok_or(Fault::Unreachable(self.played))?
        {
            self.columns
                .resize(self.columns.len().max(x + 1), Vec::new());
            self.columns[x].push(pair[half]);
            self.columns[x].truncate(if self.puzzle.board == Board::Tsu {
                13
            } else {
                usize::MAX
            });
            self.changed.insert(x);
        }
        (self.played, self.last) = (self.played + 1, self.links.len());
        Ok(())
    }

    /// Pops one link. Returns the cells that went, as they lay; none if the field is at rest.
    pub(crate) fn pop(&mut self) -> BTreeSet<(usize, usize)> {
        let visible = if self.puzzle.board == Board::Tsu {
            12
        } else {
            usize::MAX
        };
        let at =
            |(x, y): (usize, usize)| self.columns.get(x)?.get(y).copied().filter(|_| y < visible);
        let around = |(x, y): (usize, usize)| {
            [
                (x + 1, y),
                (x.wrapping_sub(1), y),
                (x, y + 1),
                (x, y.wrapping_sub(1)),
            ]
        };
        let (mut seen, mut gone, mut link) = (BTreeSet::new(), BTreeSet::new(), Link::default());
        for start in self
            .changed
            .iter()
            .flat_map(|&x| (0..self.columns[x].len()).map(move |y| (x, y)))
        {
            let Some(colour) = at(start).filter(|&colour| colour != NUISANCE && seen.insert(start))
            else {
                continue;
            };
            let (mut group, mut done) = (vec![start], 0);
            while let Some(&cell) = group.get(done) {
                group.extend(
                    around(cell)
                        .into_iter()
                        .filter(|&near| at(near) == Some(colour) && seen.insert(near)),
                );
                done += 1;
            }
            if group.len() >= 4 {
                link.groups.push((colour, group.len()));
                gone.extend(group);
            }
        }
        let nuisance: BTreeSet<_> = gone
            .iter()
            .flat_map(|&cell| around(cell))
            .filter(|&near| at(near) == Some(NUISANCE))
            .collect();
        link.nuisance = nuisance.len();
        link.groups.sort_unstable();
        gone.extend(nuisance);
        gone.iter()
            .rev()
            .for_each(|&(x, y)| _ = self.columns[x].remove(y));
        self.changed = gone.iter().map(|&(x, _)| x).collect();
        self.links.extend((!gone.is_empty()).then_some(link));
        gone
    }

    pub(crate) fn play(&mut self, placement: Placement) -> Result<(), Fault> {
        self.drop_pair(placement)?;
        while !self.pop().is_empty() {}
        Ok(())
    }

    pub(crate) fn meets(&self, goal: &Goal) -> bool {
        let is_due = self.played > 0 && (!goal.at_end || self.played == self.puzzle.pairs.len());
        let is_clear = goal.clear.is_empty()
            || !self
                .columns
                .iter()
                .flatten()
                .any(|&puyo| goal.clear.contains(puyo));
        let sizes = |link: &Link| {
            link.groups
                .iter()
                .filter(|group| goal.counts(group.0))
                .map(|group| group.1)
                .collect::<Vec<_>>()
        };
        let puyos = |link: &Link| {
            sizes(link).iter().sum::<usize>()
                + if goal.counts(NUISANCE) {
                    link.nuisance
                } else {
                    0
                }
        };
        let last = self.last_chain();
        let reaches = |(measure, n): (Measure, u64)| {
            let values = match measure {
                Measure::Chain => vec![last.len()],
                Measure::ColoursAtOnce => last.iter().map(Link::colours).collect(),
                Measure::PuyosAtOnce => last.iter().map(puyos).collect(),
                Measure::GroupsAtOnce => last.iter().map(|link| sizes(link).len()).collect(),
                Measure::GroupSize => last.iter().flat_map(sizes).collect(),
                Measure::ColoursTotal => vec![
                    self.links
                        .iter()
                        .flat_map(|link| &link.groups)
                        .map(|group| group.0)
                        .collect::<BTreeSet<_>>()
                        .len(),
                ],
                Measure::PuyosTotal => vec![self.links.iter().map(puyos).sum()],
            };
            values
                .into_iter()
                .any(|value| value as u64 == n || goal.at_least && value as u64 > n)
        };
        is_due && is_clear && goal.measure.is_none_or(reaches)
    }
}

pub(crate) fn judge(puzzle: &Puyo, goal: &Goal, placements: &[Placement]) -> Result<(), Fault> {
    let mut table = Table::new(puzzle);
    placements
        .iter()
        .try_for_each(|&placement| table.play(placement))?;
    table.meets(goal).then_some(()).ok_or(Fault::GoalNotMet)
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Puyo, goal: &Goal, placements: Vec<Placement>) -> Solution {
    let verdict = judge(puzzle, goal, &placements);
    assert!(
        verdict.is_ok(),
        "a bug in Tokeru: {verdict:?} for its solution {placements:?} of {puzzle:?}"
    );
    Solution(placements)
}
