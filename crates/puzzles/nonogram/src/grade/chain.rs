//! The lines through which a supposition fails, without those that play no part.

use super::deduce::{Refutation, sweep_noting};
use crate::solve::solve_line;
use crate::{Line, Nonogram};

/// That a line's clue leaves a cell only some colours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub line: Line,
    pub index: usize,
    pub colours: u32,
}

/// The findings that lead from a supposition to the line that cannot be met, in order.
pub(super) fn findings(puzzle: &Nonogram, grid: &[u32], refuted: &Refutation) -> Vec<Finding> {
    let mut start = grid.to_vec();
    start[refuted.index] = 1 << refuted.colour;
    let mut all = Vec::new();
    let note = |line, index, colours| {
        all.push(Finding {
            line,
            index,
            colours,
        })
    };
    let _ = sweep_noting(puzzle, &mut start.clone(), Some(refuted.index), note);
    let mut is_needed = vec![false; all.len()];
    // Marks as needed as few of the findings before `end` as make a line pass a test.
    let require = |is_needed: &mut [bool],
                   line: Line,
                   end: usize,
                   passes: &dyn Fn(Option<&[u32]>) -> bool| {
        let position = |at: usize| {
            puzzle
                .indices(line)
                .position(|index| index == all[at].index)
        };
        let mut kept = Vec::from_iter((0..end).filter_map(|at| Some((at, position(at)?))));
        for dropped in (0..kept.len()).rev() {
            if is_needed[kept[dropped].0] {
                continue;
            }
            let premise = kept.remove(dropped);
            let mut cells = Vec::from_iter(puzzle.indices(line).map(|index| start[index]));
            for &(at, position) in &kept {
                cells[position] &= all[at].colours;
            }
            let fits = solve_line(puzzle.clue(line), &mut cells);
            if !passes(fits.then_some(&cells)) {
                kept.insert(dropped, premise);
            }
        }
        for (at, _) in kept {
            is_needed[at] = true;
        }
    };
    require(&mut is_needed, refuted.line, all.len(), &|cells| {
        cells.is_none()
    });
    for (
        at,
        &Finding {
            line,
            index,
            colours,
        },
    ) in all.iter().enumerate().rev()
    {
        if is_needed[at] {
            let follows = |cells: Option<&[u32]>| {
                let mut own = puzzle.indices(line).zip(cells.unwrap_or_default());
                own.any(|(other, &left)| other == index && left & !colours == 0)
            };
            require(&mut is_needed, line, at, &follows);
        }
    }
    let needed = all
        .iter()
        .zip(is_needed)
        .filter(|(_, is_needed)| *is_needed);
    needed.map(|(&finding, _)| finding).collect()
}

#[cfg(test)]
mod tests {
    use super::super::deduce::{narrowed, open_grid, refutation, sweep};
    use super::*;
    use crate::Generator;
    use tokeru_core::{Budget, Level, Meter};

    #[test]
    fn each_finding_follows_from_those_before_it_and_the_last_line_fails() {
        let budget = Budget::unlimited();
        let mut checked = 0;
        for (unit, colours) in (0..6).zip([1, 1, 2].into_iter().cycle()) {
            let generator = Generator::new(10, 10, colours)
                .unwrap()
                .level(Level::Hard)
                .unwrap();
            let puzzle = generator.generate(1, unit, &budget).unwrap().puzzle;
            let mut grid = open_grid(&puzzle);
            sweep(&puzzle, &mut grid, None).unwrap();
            while let Some(refuted) =
                refutation(&puzzle, &grid, 0, &mut Meter::start(&budget)).unwrap()
            {
                let mut trial = grid.clone();
                trial[refuted.index] = 1 << refuted.colour;
                for Finding {
                    line,
                    index,
                    colours,
                } in findings(&puzzle, &grid, &refuted)
                {
                    let at = puzzle
                        .indices(line)
                        .position(|other| other == index)
                        .unwrap();
                    assert_eq!(narrowed(&puzzle, &trial, line).unwrap()[at] & !colours, 0);
                    trial[index] &= colours;
                    checked += 1;
                }
                assert_eq!(narrowed(&puzzle, &trial, refuted.line), None);
                grid[refuted.index] &= !(1 << refuted.colour);
                sweep(&puzzle, &mut grid, None).unwrap();
            }
            for step in puzzle.explain(&budget).unwrap() {
                let stages = puzzle.stages(&step);
                for stage in [stages.look, stages.idea, stages.action] {
                    assert!(stage.to_string().ends_with('.'), "{stage}");
                }
            }
        }
        assert!(checked > 10);
    }
}
