//! Help for a setter's draft: what is already forced, what is still open, and what to change.

mod repair;
pub(crate) mod sketch;

pub(crate) use repair::repair;
pub use repair::{Change, Repair};

use crate::{Cell, Drawing, Edge, Slitherlink, Solution, solve};
use tokeru_core::{Budget, Limit, Meter};

/// What all the solutions of a draft have in common, and where they differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The marks that hold in every solution.
    pub forced: Drawing,
    /// The cells that have a side that is not forced, grouped through such sides. Empty if the
    /// draft is unique.
    pub open_regions: Vec<Vec<Cell>>,
}

impl Analysis {
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.open_regions
            .iter()
            .any(|region| region.binary_search(&cell).is_ok())
    }
}

impl Slitherlink {
    /// The forced edges and the open regions; `None` if there is no solution.
    pub fn analyse(&self, budget: &Budget) -> Result<Option<Analysis>, Limit> {
        analyse(self, &mut Meter::start(budget))
    }

    /// For each cell without a clue, the digits that would leave the draft a solution.
    pub fn candidates(&self, budget: &Budget) -> Result<Vec<(Cell, Vec<u8>)>, Limit> {
        let meter = &mut Meter::start(budget);
        let forced = solve::backbone(self, meter)?;
        forced.map_or(Ok(Vec::new()), |forced| {
            candidates(self, &forced, |_| true, meter)
        })
    }

    /// Clues that no loop meets together, although one meets all but any one of them. Empty if
    /// there is a solution.
    pub fn conflicting_clues(&self, budget: &Budget) -> Result<Vec<Cell>, Limit> {
        let meter = &mut Meter::start(budget);
        if is_solvable(self, meter)? {
            Ok(Vec::new())
        } else {
            solve::conflict(self, meter)
        }
    }

    /// The clues that can each be erased without letting in another solution. Erasing two at once
    /// may.
    pub fn redundant_clues(&self, budget: &Budget) -> Result<Vec<Cell>, Limit> {
        redundant(self, &mut Meter::start(budget))
    }

    /// The puzzle with one clue written or erased.
    fn with_clue(&self, index: usize, clue: Option<u8>) -> Self {
        let mut clues = self.clues.clone();
        clues[index] = clue;
        Self {
            clues,
            progress: None,
            ..*self
        }
    }
}

fn is_solvable(puzzle: &Slitherlink, meter: &mut Meter) -> Result<bool, Limit> {
    Ok(!solve::solutions(puzzle, 1, meter)?.is_empty())
}

pub(crate) fn analyse(puzzle: &Slitherlink, meter: &mut Meter) -> Result<Option<Analysis>, Limit> {
    Ok(solve::backbone(puzzle, meter)?.map(|forced| with_regions(puzzle, forced)))
}

pub(crate) fn with_regions(puzzle: &Slitherlink, forced: Drawing) -> Analysis {
    let mut seen = vec![false; puzzle.clues.len()];
    let mut open_regions = Vec::new();
    for start in puzzle.cells().filter(|&cell| {
        Edge::around(cell)
            .iter()
            .any(|&edge| forced.get(edge).is_none())
    }) {
        let mut region = Vec::new();
        let mut todo = vec![start];
        while let Some(cell @ Cell { row, column }) = todo.pop() {
            if puzzle
                .index(cell)
                .is_some_and(|index| !std::mem::replace(&mut seen[index], true))
            {
                region.push(cell);
                let beyond = [
                    (row.wrapping_sub(1), column),
                    (row + 1, column),
                    (row, column.wrapping_sub(1)),
                    (row, column + 1),
                ];
                let open = beyond
                    .into_iter()
                    .zip(Edge::around(cell))
                    .filter(|&(_, edge)| forced.get(edge).is_none());
                todo.extend(open.map(|((row, column), _)| Cell { row, column }));
            }
        }
        region.sort_unstable();
        if !region.is_empty() {
            open_regions.push(region);
        }
    }
    Analysis {
        forced,
        open_regions,
    }
}

/// The digits that each empty cell for which `wanted` holds can take. Every solution found settles
/// a digit for all cells, so few of the trials are needed.
pub(crate) fn candidates(
    puzzle: &Slitherlink,
    forced: &Drawing,
    wanted: impl Fn(Cell) -> bool,
    meter: &mut Meter,
) -> Result<Vec<(Cell, Vec<u8>)>, Limit> {
    let empty: Vec<(usize, Cell)> = puzzle
        .cells()
        .enumerate()
        .filter(|&(index, cell)| puzzle.clues[index].is_none() && wanted(cell))
        .collect();
    let mut possible = vec![[false; 5]; puzzle.clues.len()];
    for &(index, cell) in &empty {
        let sides = Edge::around(cell);
        let lines = sides.iter().filter(|&&edge| forced.is_line(edge)).count();
        let open = sides
            .iter()
            .filter(|&&edge| forced.get(edge).is_none())
            .count();
        for digit in lines..=lines + open {
            if open == 0 {
                possible[index][digit] = true;
            } else if !possible[index][digit] {
                for solution in
                    solve::solutions(&puzzle.with_clue(index, Some(digit as u8)), 1, meter)?
                {
                    for &(index, _) in &empty {
                        possible[index][usize::from(solution.clue(index))] = true;
                    }
                }
            }
        }
    }
    let digits = |index: usize| {
        (0..5)
            .filter(|&digit| possible[index][usize::from(digit)])
            .collect()
    };
    Ok(empty
        .into_iter()
        .map(|(index, cell)| (cell, digits(index)))
        .collect())
}

pub(crate) fn redundant(puzzle: &Slitherlink, meter: &mut Meter) -> Result<Vec<Cell>, Limit> {
    let solutions: Vec<Solution> = solve::solutions(puzzle, 2, meter)?;
    let mut found = Vec::new();
    for (index, cell) in puzzle
        .cells()
        .enumerate()
        .filter(|&(index, _)| puzzle.clues[index].is_some() && !solutions.is_empty())
    {
        let mut is_needed = solutions.len() == 1
            && solve::solutions(&puzzle.with_clue(index, None), 2, meter)?.len() > 1;
        // Among many solutions a new one is not told by counting, but by its other digit in this
        // cell.
        for digit in
            (0..5).filter(|&digit| solutions.len() > 1 && Some(digit) != puzzle.clues[index])
        {
            is_needed = is_needed || is_solvable(&puzzle.with_clue(index, Some(digit)), meter)?;
        }
        if !is_needed {
            found.push(cell);
        }
    }
    Ok(found)
}
