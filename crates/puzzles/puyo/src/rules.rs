//! The rules of both boards, written to be obvious. The engines have their own.

use crate::puzzle::{Columns, NUISANCE};
use crate::{Board, Goal, Link, MAX_COLUMN, Measure, Placement, Puyo, Solution};
use std::collections::BTreeSet;
use std::fmt;
use tokeru_core::common::Cell;
use tokeru_core::{Message, message};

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

impl Fault {
    pub(crate) fn message(self) -> Message {
        match self {
            Fault::Unreachable(index) => message!("unreachable", number = index + 1),
            Fault::TooMany => message!("too-many-placements"),
            Fault::GoalNotMet => message!("goal-not-met"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The first and last column, from 0, that a pair can get to on the Tsu field; `None` once the
/// player has lost.
///
/// A height of 13 is a wall. One of 12 needs the pivot lifted first: by a kick off a column of 11
/// that can be reached, or by a quick turn between two high neighbours of the third column.
#[inline]
pub fn reach(heights: [u32; 6]) -> Option<(usize, usize)> {
    let span = |most: u32| {
        let is_open = |&x: &usize| heights[x] <= most;
        let left = (0..2).rev().take_while(is_open).last().unwrap_or(2);
        let right = (3..6).take_while(is_open).last().unwrap_or(2);
        (left, right)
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

    /// The game after these placements, as far as they are legal and the goal is not yet met.
    pub(crate) fn after(puzzle: &'a Puyo, placements: &[Placement]) -> Self {
        let mut table = Self::new(puzzle);
        for &placement in placements {
            if table.is_solved() || table.play(placement).is_err() {
                break;
            }
        }
        table
    }

    /// The game after the puzzle's progress.
    pub(crate) fn resumed(puzzle: &'a Puyo) -> Self {
        Self::after(puzzle, &puzzle.progress)
    }

    /// Whether the puzzle's own goal is met.
    pub(crate) fn is_solved(&self) -> bool {
        self.puzzle
            .goal
            .as_ref()
            .is_some_and(|goal| self.meets(goal))
    }

    /// Whether the puzzle is solved, or no pair is left.
    pub(crate) fn is_over(&self) -> bool {
        self.played == self.puzzle.pairs.len() || self.is_solved()
    }

    /// Whether the cell in which pairs appear is taken.
    pub(crate) fn is_choked(&self) -> bool {
        self.puzzle.board == Board::Tsu && self.columns[2].len() >= 12
    }

    /// The column, the row from the floor and the colour of each puyo of the next pair, as it
    /// would land.
    pub(crate) fn landing(&self, placement: Placement) -> Option<[(usize, usize, char); 2]> {
        let pair = self.puzzle.pairs.get(self.played)?;
        let [(x, half), (other_x, other_half)] = placement.halves()?;
        let height = |x: usize| self.columns.get(x).map_or(0, Vec::len);
        let other_y = height(other_x) + usize::from(other_x == x);
        Some([
            (x, height(x), pair[half]),
            (other_x, other_y, pair[other_half]),
        ])
    }

    /// The links of all moves.
    pub(crate) fn links(&self) -> &[Link] {
        &self.links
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
        let halves = placement.halves().filter(|_| self.allows(placement));
        for (x, half) in halves.ok_or(Fault::Unreachable(self.played))? {
            self.columns
                .resize(self.columns.len().max(x + 1), Vec::new());
            self.columns[x].push(pair[half]);
            if self.puzzle.board == Board::Tsu {
                self.columns[x].truncate(13);
            }
            self.changed.insert(x);
        }
        self.played += 1;
        self.last = self.links.len();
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
        let mut seen = BTreeSet::new();
        let mut gone = BTreeSet::new();
        let mut link = Link::default();
        for start in self
            .changed
            .iter()
            .flat_map(|&x| (0..self.columns[x].len()).map(move |y| (x, y)))
        {
            let Some(colour) = at(start).filter(|&colour| colour != NUISANCE && seen.insert(start))
            else {
                continue;
            };
            let mut group = vec![start];
            let mut done = 0;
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
        for &(x, y) in gone.iter().rev() {
            self.columns[x].remove(y);
        }
        self.changed = gone.iter().map(|&(x, _)| x).collect();
        if !gone.is_empty() {
            self.links.push(link);
        }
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
            let nuisance = if goal.counts(NUISANCE) {
                link.nuisance
            } else {
                0
            };
            sizes(link).iter().sum::<usize>() + nuisance
        };
        let last = self.last_chain();
        let reaches = |(measure, n): (Measure, u64)| {
            let values = match measure {
                Measure::Chain => vec![last.len()],
                Measure::ColoursAtOnce => last.iter().map(Link::colours).collect(),
                Measure::PuyosAtOnce => last.iter().map(puyos).collect(),
                Measure::GroupsAtOnce => last.iter().map(|link| sizes(link).len()).collect(),
                Measure::GroupSize => last.iter().flat_map(sizes).collect(),
                Measure::ColoursTotal => {
                    let groups = self.links.iter().flat_map(|link| &link.groups);
                    vec![BTreeSet::from_iter(groups.map(|&(colour, _)| colour)).len()]
                }
                Measure::PuyosTotal => vec![self.links.iter().map(puyos).sum()],
            };
            values
                .into_iter()
                .any(|value| value as u64 == n || goal.at_least && value as u64 > n)
        };
        is_due && is_clear && goal.measure.is_none_or(reaches)
    }
}

/// The cells in which the last of some legal placements lands. Row 1 is the hidden row of the Tsu
/// field. An unbounded board has no top to count from, so it gives none.
pub fn landing_cells(puzzle: &Puyo, placements: &[Placement]) -> Vec<Cell> {
    let Some((last, earlier)) = placements.split_last() else {
        return Vec::new();
    };
    if puzzle.board != Board::Tsu {
        return Vec::new();
    }
    let landing = Table::after(puzzle, earlier).landing(*last);
    let cell = |(x, y, _)| Some(Cell::from_zero((12usize.checked_sub(y)?, x)));
    landing.into_iter().flatten().filter_map(cell).collect()
}

pub(crate) fn judge(puzzle: &Puyo, goal: &Goal, placements: &[Placement]) -> Result<(), Fault> {
    let mut table = Table::new(puzzle);
    for &placement in placements {
        table.play(placement)?;
    }
    if table.meets(goal) {
        Ok(())
    } else {
        Err(Fault::GoalNotMet)
    }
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
