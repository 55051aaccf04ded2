//! Few changes of clues that make an ambiguous draft unique.

use crate::local::Neighbourhood;
use crate::solve::{self, Learning, Search, minimal};
use crate::{Cell, Layout, Slitherlink, Solution, generate};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;
use tokeru_core::{Budget, InputError, Limit, Message, Meter, Rng, message};

/// The number of loops that a repair tries to pin down.
const TARGETS: u64 = 24;

/// A clue that is added or rewritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Change {
    /// Its cell.
    pub cell: Cell,
    /// The clue that was there.
    pub from: Option<u8>,
    /// The clue to write.
    pub to: u8,
}

impl Change {
    pub(crate) fn message(&self) -> Message {
        let cell = self.cell.to_string();
        match self.from {
            Some(from) => message!("change-clue", from, cell, to = self.to),
            None => message!("write-clue", cell, to = self.to),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// A draft made unique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What to change.
    pub changes: Vec<Change>,
    /// The draft with the changes made. It has exactly one solution.
    pub puzzle: Slitherlink,
    /// Whether it is proved that no fewer changes will do.
    pub fewest: bool,
}

impl Slitherlink {
    /// The fewest changes found that leave the draft one solution. With a layout, clues go only
    /// into its cells. `None` if the draft has no solution, or if no repair was found. The outer
    /// error is a layout of another size.
    pub fn repair(
        &self,
        layout: Option<&Layout>,
        budget: &Budget,
    ) -> Result<Result<Option<Repair>, Limit>, InputError> {
        if let Some(layout) = layout {
            layout.require_fit(self)?;
        }
        Ok(repair(self, layout, &mut Meter::start(budget)))
    }
}

/// A cell's index and its new clue.
type Edit = (usize, u8);

fn edited(draft: &Slitherlink, edits: &[Edit]) -> Slitherlink {
    let mut puzzle = draft.clone();
    for &(index, clue) in edits {
        puzzle.clues[index] = Some(clue);
    }
    puzzle
}

fn is_unique(draft: &Slitherlink, edits: &[Edit], meter: &mut Meter) -> Result<bool, Limit> {
    Ok(solve::solutions(&edited(draft, edits), 2, meter)?.len() == 1)
}

pub(crate) fn repair(
    draft: &Slitherlink,
    layout: Option<&Layout>,
    meter: &mut Meter,
) -> Result<Option<Repair>, Limit> {
    let allowed: Vec<bool> = (0..draft.clues.len())
        .map(|index| {
            draft.clues[index].is_some() || layout.is_none_or(|layout| layout.slots[index])
        })
        .collect();
    let finish = |mut edits: Vec<Edit>, fewest: bool| {
        edits.sort_unstable();
        let cell = |index: usize| Cell {
            row: index / draft.width,
            column: index % draft.width,
        };
        let changes = edits
            .iter()
            .map(|&(index, to)| Change {
                cell: cell(index),
                from: draft.clues[index],
                to,
            })
            .collect();
        Ok(Some(Repair {
            changes,
            puzzle: edited(draft, &edits),
            fewest,
        }))
    };
    match solve::solutions(draft, 2, meter)?.len() {
        0 => return Ok(None),
        1 => return finish(Vec::new(), true),
        _ => {}
    }
    let mut best: Option<Vec<Edit>> = None;
    for unit in 0..TARGETS {
        let rng = &mut Rng::new(0, unit);
        let target = some_solution(draft, rng, meter)?;
        let edits = match pin(draft, &target, &allowed, rng, meter)? {
            Some(edits) if unit % 4 != 3 => Some(edits),
            _ => rewrite(draft, target, &allowed, rng, meter)?,
        };
        if let Some(edits) = edits {
            let edits = minimal(edits, |edits| is_unique(draft, edits, meter))?;
            best = Some(
                best.filter(|best| best.len() <= edits.len())
                    .unwrap_or(edits),
            );
        }
        if best.as_ref().is_some_and(|best| best.len() == 1) {
            break;
        }
    }
    // Trying every single change settles whether one is enough, and so whether two are the fewest.
    if best.as_ref().is_none_or(|best| best.len() > 1) {
        for edit in (0..allowed.len())
            .filter(|&index| allowed[index])
            .flat_map(|index| (0..5).map(move |clue| (index, clue)))
        {
            if is_unique(draft, &[edit], meter)? {
                return finish(vec![edit], true);
            }
        }
    }
    let Some(best) = best else { return Ok(None) };
    let fewest = best.len() <= 2;
    finish(best, fewest)
}

/// A solution that resembles a random loop.
fn some_solution(draft: &Slitherlink, rng: &mut Rng, meter: &mut Meter) -> Result<Solution, Limit> {
    let mut search = Learning::new(draft, Neighbourhood::TwoByTwo);
    search.prefer(&Solution::random(draft.width, draft.height, rng).inside);
    search.advance(meter)?;
    Ok(Solution {
        width: draft.width,
        inside: search.lattice().inside(),
    })
}

/// Adds clues of `target` until it is the only solution, each time the one that rules out most of a
/// few rivals.
fn pin(
    draft: &Slitherlink,
    target: &Solution,
    allowed: &[bool],
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Vec<Edit>>, Limit> {
    let mut edits = Vec::new();
    let wanted = target.puzzle(|_| true);
    loop {
        let rivals = solve::solutions(&edited(draft, &edits), 8, meter)?;
        if rivals.len() == 1 {
            return Ok(Some(edits));
        }
        let differing = |index: usize| {
            rivals
                .iter()
                .filter(|rival| Some(rival.clue(index)) != wanted.clues[index])
                .count()
        };
        let useful = (0..allowed.len())
            .filter(|&index| allowed[index])
            .map(|index| (differing(index), index))
            .filter(|&(count, _)| count > 0);
        let Some((_, index)) = useful.max_by_key(|&(count, _)| (count, rng.bits())) else {
            return Ok(None);
        };
        edits.push((index, target.clue(index)));
    }
}

/// Lets the generator rewrite digits, for when adding clues is not enough.
fn rewrite(
    draft: &Slitherlink,
    start: Solution,
    allowed: &[bool],
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Vec<Edit>>, Limit> {
    let layout = Layout {
        slots: allowed.to_vec(),
        ..Layout::of(draft)
    };
    let changed = |(index, clue): (usize, Option<u8>)| {
        Some((index, clue.filter(|_| clue != draft.clues[index])?))
    };
    Ok(generate::refill(&layout, start, rng, meter)?.map(|puzzle| {
        puzzle
            .clues
            .into_iter()
            .enumerate()
            .filter_map(changed)
            .collect()
    }))
}
