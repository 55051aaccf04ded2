//! Solving as a person does: always by the easiest step there is.
//!
//! The scale, and the rating of chains by length, are those of Nicolas Juillerat's Sudoku Explainer. The ratings of
//! strong links and of the larger wings follow its successor, Sukaku Explainer.

pub(crate) mod board;
mod chains;
mod hint;
mod links;
mod locked;
mod singles;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod trail;
mod trial;
mod unique;
mod wings;

pub use hint::Hint;
pub use technique::{Candidate, Step, Technique};

use crate::solve::solutions;
use crate::{Boxes, Solution, Sudoku};
use board::Board;
use std::collections::BTreeMap;
use tokeru_core::{Budget, Level, Limit, Meter, Ungraded};

/// How hard a puzzle is for a person.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// Easy up to a score of 1.5, medium up to 2.8, hard up to 6.4, and expert beyond.
    pub level: Level,
    /// The rating of the hardest step on Sudoku Explainer's scale, from 1.0 to 11.9.
    pub score: f64,
    /// The steps made by each technique, easiest first.
    pub techniques: Vec<(Technique, usize)>,
}

/// The nodes that one puzzle may spend before chains give way to trials. Only large grids come near it.
const CHAIN_EFFORT: u64 = 100_000_000;

/// A technique's easiest step. Loops are found with rectangles, and region chains with cell chains.
fn find(board: &Board, technique: Technique, meter: &mut Meter) -> Result<Option<Step>, Limit> {
    use Technique::*;
    Ok(match technique {
        LastDigit => singles::last_digit(board),
        HiddenSingle => singles::hidden(board),
        NakedSingle => singles::naked(board),
        DirectPointing | DirectClaiming | Pointing | Claiming => locked::find(board, technique),
        DirectHiddenPair | HiddenPair => subsets::hidden(board, technique, 2),
        DirectHiddenTriple | HiddenTriple => subsets::hidden(board, technique, 3),
        HiddenQuad => subsets::hidden(board, technique, 4),
        NakedPair => subsets::naked(board, technique, 2),
        NakedTriple => subsets::naked(board, technique, 3),
        NakedQuad => subsets::naked(board, technique, 4),
        XWing => subsets::fish(board, technique, 2),
        Swordfish => subsets::fish(board, technique, 3),
        Jellyfish => subsets::fish(board, technique, 4),
        TurbotFish => links::find(board, technique, 2),
        ThreeLinks => links::find(board, technique, 3),
        XyWing => wings::small(board, technique, 2),
        XyzWing => wings::small(board, technique, 3),
        WxyzWing => wings::large(board, technique, 3),
        VwxyzWing => wings::large(board, technique, 4),
        UvwxyzWing => wings::large(board, technique, 5),
        UniqueRectangle => unique::loops(board),
        Bug => unique::grave(board),
        Cycle => chains::cycle(board, meter)?,
        XChain | ForcingChain | Nishio => chains::refutation(board, technique, meter)?,
        CellChains | DynamicChain | DynamicChainPlus => chains::cases(board, technique, meter)?,
        UniqueLoop | RegionChains | Trial => None,
    })
}

/// A solvable grid that is being solved.
struct Reasoner<'a> {
    board: Board,
    /// The solution, if it is proved to be the only one.
    solution: Option<&'a [u8]>,
    /// The level beyond which no technique is tried.
    ceiling: Level,
    effort: u64,
}

impl<'a> Reasoner<'a> {
    /// `found` is the outcome of a search for two solutions.
    fn new(board: Board, found: &'a [Solution]) -> Self {
        let solution = if let [only] = found {
            Some(&only[..])
        } else {
            None
        };
        Self {
            board,
            solution,
            ceiling: Level::Expert,
            effort: 0,
        }
    }

    /// Makes the easiest step.
    fn step(&mut self, meter: &mut Meter) -> Result<Option<Step>, Limit> {
        meter.node()?;
        if self.board.empty == 0 {
            return Ok(None);
        }
        let (start, in_haste) = (meter.nodes(), self.effort > CHAIN_EFFORT);
        let ceiling = if in_haste { Level::Hard } else { self.ceiling };
        let mut best: Option<Step> = None;
        for &technique in Technique::ALL {
            if technique.level() > ceiling
                || best
                    .as_ref()
                    .is_some_and(|best| best.tenths <= technique.tenths())
            {
                break;
            } else if self.solution.is_some() || !technique.needs_uniqueness() {
                let step = find(&self.board, technique, meter)?;
                best = best.into_iter().chain(step).min_by_key(|step| step.tenths);
            }
        }
        if let (None, Some(solution), Level::Expert) = (&best, self.solution, self.ceiling) {
            best = trial::find(&self.board, solution, in_haste, meter)?;
        }
        self.effort += meter.nodes() - start;
        Ok(best.inspect(|step| self.board.apply(step)))
    }
}

/// The level of a solvable grid, or `None` if it is above `ceiling`. `solution` is given if it is proved unique.
/// Without it, a level proves uniqueness.
pub(crate) fn level(
    boxes: Boxes,
    cells: &[u8],
    solution: Option<&[u8]>,
    ceiling: Level,
    meter: &mut Meter,
) -> Result<Option<Level>, Limit> {
    // Whatever the hard techniques leave unsolved is for experts, so no chain is needed.
    let board = Board::new(boxes, cells);
    let mut reasoner = Reasoner {
        board,
        solution,
        ceiling: ceiling.min(Level::Hard),
        effort: 0,
    };
    let mut level = Level::Easy;
    loop {
        reasoner.board.settle(level > Level::Easy);
        match reasoner.step(meter)? {
            Some(step) => level = level.max(step.technique.level()),
            None if reasoner.board.empty == 0 => return Ok(Some(level)),
            None => {
                return Ok(solution
                    .map(|_| Level::Expert)
                    .filter(|&level| level <= ceiling));
            }
        }
    }
}

impl Sudoku {
    /// Grades the puzzle from its givens, by the hardest step that it needs.
    pub fn grade(&self, budget: &Budget) -> Result<Grade, Ungraded> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        let found = solutions(self, 2, meter)?;
        if found.len() != 1 {
            return Err(if found.is_empty() {
                Ungraded::Unsolvable
            } else {
                Ungraded::Ambiguous
            });
        }
        let mut reasoner = Reasoner::new(Board::new(self.boxes, &self.cells), &found);
        let (mut level, mut score, mut uses) = (Level::Easy, 1.0, BTreeMap::new());
        while let Some(step) = reasoner.step(meter)? {
            (level, score) = (level.max(step.technique.level()), step.rating().max(score));
            *uses.entry(step.technique).or_default() += 1;
        }
        Ok(Grade {
            level,
            score,
            techniques: uses.into_iter().collect(),
        })
    }

    /// The steps from the givens to the solution. With several solutions they stop where the techniques do, and with
    /// none there are no steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        let found = solutions(self, 2, meter)?;
        if found.is_empty() {
            return Ok(Vec::new());
        }
        let mut reasoner = Reasoner::new(Board::new(self.boxes, &self.cells), &found);
        reasoner.board.is_telling = true;
        std::iter::from_fn(|| reasoner.step(meter).transpose()).collect()
    }
}
