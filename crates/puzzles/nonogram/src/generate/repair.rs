//! Making a picture the only solution of its clues, by changing few pixels.
//!
//! Each round tries single changes where the picture is ambiguous, and keeps the one that lets
//! line solving settle the most cells for its harm. When none helps, or the effort is spent, the
//! open cells that harm least are painted. At the end, each needless change is taken back.

use super::harm;
use crate::grade::deduce::{open_cells, open_grid};
use crate::puzzle::differences;
use crate::{Cell, Nonogram, Picture, Solution, solve};
use std::cmp::Reverse;
use tokeru_core::{Budget, GenerateError, Limit, Meter, NotGenerated, Rng, message};

/// A picture counts as ambiguous if proving otherwise takes more nodes than this.
const NODES_A_PROOF: u64 = 20_000;
/// The work that goes into keeping the changes few, in cells looked at.
pub(super) const EFFORT: u64 = 60_000_000;
/// A node of search is reckoned as so many cells.
const CELLS_A_NODE: u64 = 100;
/// The most times that a repair starts afresh.
const TRIES: usize = 12;

/// A picture that was made the only solution of its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The cells that the clues of the original do not fix, or that could not be proved fixed. If
    /// line solving is asked for, those that it leaves open.
    pub ambiguous: Vec<Cell>,
    /// The changed cells, each with its new sign.
    pub changes: Vec<(Cell, char)>,
    /// The puzzle of the changed picture.
    pub puzzle: Nonogram,
    /// Its only solution.
    pub solution: Solution,
}

impl Picture {
    /// The cells that a short search does not prove to be the same in every solution.
    pub(crate) fn open_cells(&self, meter: &mut Meter) -> Result<Vec<usize>, Limit> {
        let rng = &mut Rng::new(0, 0);
        Repairer::new(false, EFFORT / 100, rng, meter).ambiguous(&self.cells)
    }

    /// Shows where the picture is ambiguous, and changes as few pixels as it can find to make it
    /// unique or, if `line_solvable`, solvable line by line. The result depends only on the
    /// arguments.
    pub fn repair(&self, line_solvable: bool, budget: &Budget) -> Result<Repair, GenerateError> {
        Ok(self.repaired(line_solvable, budget)?)
    }

    pub(crate) fn repaired(
        &self,
        line_solvable: bool,
        budget: &Budget,
    ) -> Result<Repair, NotGenerated> {
        let rng = &mut Rng::new(0, 0);
        let meter = &mut Meter::start(budget);
        let ambiguous = Repairer::new(line_solvable, EFFORT, rng, meter).ambiguous(&self.cells)?;
        let cells = Repairer::new(line_solvable, EFFORT, rng, meter).best(&self.cells)?;
        let cell = |index: usize| (index / cells.width, index % cells.width);
        let change = |index: usize| {
            (
                cell(index),
                self.palette[usize::from(cells.cells[index])].sign,
            )
        };
        let changes = Vec::from_iter(differences(&self.cells, &cells).into_iter().map(change));
        let ambiguous = ambiguous.into_iter().map(cell).collect();
        let (puzzle, solution) = self.changed_to(cells).puzzle();
        Ok(Repair {
            ambiguous,
            changes,
            puzzle,
            solution,
        })
    }
}

fn changed(picture: &Solution, index: usize, colour: u8) -> Solution {
    let mut changed = picture.clone();
    changed.cells[index] = colour;
    changed
}

/// The cells that share a side with a cell.
fn neighbours(picture: &Solution, index: usize) -> impl Iterator<Item = usize> {
    let width = picture.width;
    let column = index % width;
    let sides = [
        (column > 0).then(|| index - 1),
        (column + 1 < width).then_some(index + 1),
    ];
    let ends = [
        index.checked_sub(width),
        Some(index + width).filter(|&below| below < picture.cells.len()),
    ];
    sides.into_iter().chain(ends).flatten()
}

pub(super) struct Repairer<'a> {
    line_solvable: bool,
    /// What is left of it.
    effort: u64,
    rng: &'a mut Rng,
    meter: &'a mut Meter,
}

impl<'a> Repairer<'a> {
    pub(super) fn new(
        line_solvable: bool,
        effort: u64,
        rng: &'a mut Rng,
        meter: &'a mut Meter,
    ) -> Self {
        Self {
            line_solvable,
            effort,
            rng,
            meter,
        }
    }

    /// A picture's puzzle, and what line solving makes of it.
    fn settle(&mut self, picture: &Solution) -> Result<(Nonogram, Vec<u32>), Limit> {
        let puzzle = Nonogram::of(picture);
        let mut grid = open_grid(&puzzle);
        solve::propagate(&puzzle, &mut grid, self.meter)?;
        self.effort = self.effort.saturating_sub(4 * grid.len() as u64);
        Ok((puzzle, grid))
    }

    /// Up to `wanted` solutions, or `None` if that takes too long.
    fn search(
        &mut self,
        puzzle: &Nonogram,
        grid: &[u32],
        wanted: usize,
    ) -> Result<Option<Vec<Solution>>, Limit> {
        let before = self.meter.nodes();
        let found = self.meter.capped(NODES_A_PROOF, |meter| {
            solve::solutions(puzzle, Some(grid), wanted, meter)
        })?;
        self.effort = self
            .effort
            .saturating_sub(grid.len() as u64 + CELLS_A_NODE * (self.meter.nodes() - before));
        Ok(found)
    }

    /// Cells that keep the picture from being what is asked for; none if it is.
    fn trouble(&mut self, picture: &Solution) -> Result<Vec<usize>, Limit> {
        let (puzzle, grid) = self.settle(picture)?;
        let open = open_cells(&grid);
        if self.line_solvable || open.is_empty() {
            return Ok(open);
        }
        Ok(match self.search(&puzzle, &grid, 2)? {
            Some(found) => found
                .iter()
                .find(|&other| other != picture)
                .map_or(Vec::new(), |o| differences(picture, o)),
            None => open,
        })
    }

    /// The cells that are not proved to be the same in every solution.
    fn ambiguous(&mut self, picture: &Solution) -> Result<Vec<usize>, Limit> {
        if self.trouble(picture)?.is_empty() {
            return Ok(Vec::new());
        }
        let (puzzle, mut grid) = self.settle(picture)?;
        let mut varies = vec![false; grid.len()];
        for index in open_cells(&grid) {
            if self.line_solvable || self.effort == 0 || varies[index] {
                continue;
            }
            let own = 1 << picture.cells[index];
            let mut without = grid.clone();
            without[index] &= !own;
            match self.search(&puzzle, &without, 1)?.as_deref() {
                Some([]) => grid[index] = own,
                Some([other, ..]) => {
                    for index in differences(picture, other) {
                        varies[index] = true;
                    }
                }
                None => {}
            }
        }
        Ok(open_cells(&grid))
    }

    /// The least harmful of several repairs.
    pub(super) fn best(&mut self, original: &Solution) -> Result<Solution, NotGenerated> {
        let cost = |picture: &Solution| differences(original, picture).len();
        let rank = |picture: &Solution| (cost(picture) > 1, harm::between(original, picture));
        let nearer = |old, new| [old, new].into_iter().flatten().min_by_key(rank);
        let mut best: Option<Solution> = None;
        for _ in 0..TRIES {
            best = nearer(best, self.repair(original)?);
            if best
                .as_ref()
                .is_some_and(|best| cost(best) <= 1 || self.effort == 0)
            {
                break;
            }
        }
        // Proofs can use up the effort on a hard picture. Line solving is cheap, and shows
        // uniqueness too.
        if !self.line_solvable
            && self.effort == 0
            && best.as_ref().is_none_or(|best| cost(best) > 1)
        {
            let mut by_lines = Repairer::new(true, EFFORT, self.rng, self.meter);
            best = nearer(best, by_lines.repair(original)?);
        }
        best.ok_or_else(|| NotGenerated::NotFound(message!("try-smaller-picture")))
    }

    /// One repair, unless it gives up.
    pub(super) fn repair(&mut self, original: &Solution) -> Result<Option<Solution>, Limit> {
        let mut picture = original.clone();
        // Half of the effort is kept for taking changes back.
        let reserve = self.effort / 2;
        for _ in 0..2 * original.cells.len() + 10 {
            let mut trouble = self.trouble(&picture)?;
            if trouble.is_empty() {
                return self.prune(original, picture).map(Some);
            }
            self.rng.shuffle(&mut trouble);
            let better = if self.effort > reserve {
                self.improve(&picture, &trouble, reserve)?
            } else {
                None
            };
            picture = better.unwrap_or_else(|| self.paint(picture, &trouble));
        }
        Ok(None)
    }

    /// The best single change in or beside the troubled cells, if one helps.
    fn improve(
        &mut self,
        picture: &Solution,
        trouble: &[usize],
        reserve: u64,
    ) -> Result<Option<Solution>, Limit> {
        let open = open_cells(&self.settle(picture)?.1).len();
        let mut changes = Vec::new();
        // The effort is shared among the rounds that may be still to come.
        let cost = picture.cells.len() as u64 * (open as u64 + 16);
        let affordable = (self.effort.saturating_sub(reserve) / cost).max(4) as usize;
        let beside = trouble.iter().flat_map(|&index| neighbours(picture, index));
        for index in trouble.iter().copied().chain(beside).take(affordable) {
            let own = picture.cells[index];
            for colour in neighbours(picture, index)
                .map(|other| picture.cells[other])
                .chain([u8::from(own == 0)])
            {
                if colour != own && !changes.contains(&(index, colour)) {
                    changes.push((index, colour));
                }
            }
        }
        let harm = |index, colour| harm::of_change(picture, index, colour);
        changes.sort_by_cached_key(|&(index, colour)| harm(index, colour));
        let mut ranked = Vec::new();
        for (index, colour) in changes {
            let candidate = changed(picture, index, colour);
            match open_cells(&self.settle(&candidate)?.1).len() {
                0 => return Ok(Some(candidate)),
                left => ranked.push((left, index, colour)),
            }
        }
        ranked.sort_by_cached_key(|&(left, index, colour)| {
            let settled = open.saturating_sub(left);
            (Reverse(100 * settled / harm(index, colour).pow(2)), left)
        });
        // A change may make the picture unique without helping line solving.
        let proofs = if self.line_solvable {
            0
        } else {
            affordable / 16
        };
        for &(_, index, colour) in ranked.iter().take(proofs) {
            if self.effort > reserve && self.trouble(&changed(picture, index, colour))?.is_empty() {
                return Ok(Some(changed(picture, index, colour)));
            }
        }
        Ok(ranked
            .first()
            .filter(|best| best.0 < open)
            .map(|&(_, index, colour)| changed(picture, index, colour)))
    }

    /// Gives some troubled cells a higher colour. Colours only rise, and a picture of one colour is
    /// unique.
    fn paint(&mut self, mut picture: Solution, trouble: &[usize]) -> Solution {
        let highest = picture.cells.iter().copied().fold(1, u8::max);
        let mut lower = Vec::from_iter(
            trouble
                .iter()
                .copied()
                .filter(|&index| picture.cells[index] < highest),
        );
        lower.sort_by_cached_key(|&index| harm::of_change(&picture, index, highest));
        for &index in lower.iter().take(1 + trouble.len() / 48) {
            let own = picture.cells[index];
            let nearby = neighbours(&picture, index)
                .map(|other| picture.cells[other])
                .filter(|&other| other > own)
                .min();
            picture.cells[index] =
                nearby.unwrap_or_else(|| own + 1 + self.rng.below((highest - own).into()) as u8);
        }
        picture
    }

    fn prune(&mut self, original: &Solution, mut picture: Solution) -> Result<Solution, Limit> {
        for index in differences(original, &picture) {
            let restored = changed(&picture, index, original.cells[index]);
            if self.effort > 0 && self.trouble(&restored)?.is_empty() {
                picture = restored;
            }
        }
        Ok(picture)
    }
}
