//! The choice of the easiest step, and the level that the steps come to.

use super::board::Board;
use super::step::Step;
use super::technique::Technique;
use super::{chains, links, locked, singles, subsets, trial, unique, wings};
use crate::{Boxes, Solution};
use tokeru_core::{Level, Limit, Meter};

/// The nodes that one puzzle may spend before chains give way to trials. Only large grids come near
/// it.
pub(super) const CHAIN_EFFORT: u64 = 100_000_000;

/// A technique's easiest step. Loops are found with rectangles, and region chains with cell chains.
pub(super) fn find(
    board: &Board,
    technique: Technique,
    meter: &mut Meter,
) -> Result<Option<Step>, Limit> {
    use Technique::*;
    Ok(match technique {
        LastDigit => singles::last_digit(board),
        HiddenSingle => singles::hidden(board),
        NakedSingle => singles::naked(board),
        DirectPointing | DirectClaiming | Pointing | Claiming => locked::find(board, technique),
        DirectHiddenPair => subsets::direct(board, technique, 2),
        DirectHiddenTriple => subsets::direct(board, technique, 3),
        HiddenPair => subsets::hidden(board, technique, 2),
        HiddenTriple => subsets::hidden(board, technique, 3),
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
pub(super) struct Reasoner<'a> {
    pub board: Board,
    /// The solution, if it is proved to be the only one.
    solution: Option<&'a [u8]>,
    /// The level beyond which no technique is tried.
    ceiling: Level,
    /// The nodes spent so far.
    pub effort: u64,
}

impl<'a> Reasoner<'a> {
    /// `found` is the outcome of a search for two solutions.
    pub fn new(board: Board, found: &'a [Solution]) -> Self {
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
    pub fn step(&mut self, meter: &mut Meter) -> Result<Option<Step>, Limit> {
        meter.node()?;
        if self.board.empty == 0 {
            return Ok(None);
        }
        let start = meter.nodes();
        let in_haste = self.effort > CHAIN_EFFORT;
        let ceiling = if in_haste { Level::Hard } else { self.ceiling };
        let mut best: Option<Step> = None;
        for &technique in Technique::ALL {
            if technique.level() > ceiling || !technique.plain().beats(&best) {
                break;
            }
            if (self.solution.is_some() || !technique.needs_uniqueness())
                && let Some(step) = find(&self.board, technique, meter)?
                && step.rated().beats(&best)
            {
                best = Some(step);
            }
        }
        if best.is_none()
            && self.ceiling == Level::Expert
            && let Some(solution) = self.solution
        {
            best = trial::find(&self.board, solution, in_haste, meter)?;
        }
        self.effort += meter.nodes() - start;
        if let Some(step) = &best {
            self.board.apply(step);
        }
        Ok(best)
    }
}

/// The level of a solvable grid, or `None` if it is above `ceiling`. `solution` is given if it is
/// proved unique. Without it, a level proves uniqueness.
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
            None if solution.is_some() && ceiling == Level::Expert => return Ok(Some(ceiling)),
            None => return Ok(None),
        }
    }
}
