//! Makes puzzles that have exactly one solution, for a layout or a symmetry, at a level.

mod anneal;
mod draft;
mod harden;
mod shape;

use crate::local::Neighbourhood;
use crate::solve::{self, Learning, Search};
use crate::{Layout, Slitherlink, Solution, grade, rules};
use anneal::Annealer;
use harden::Unique;
use tokeru_core::{Budget, GenerateError, Generated, InputError, Level, Limit, Made, Meter};
use tokeru_core::{
    NotGenerated, Novelty, Rng, Symmetry, canonical_grid, malformed, message, words,
};

/// Without a limit on time or nodes, the search gives up after about this many moves.
const PATIENCE: usize = 1_000_000;

/// The share of the cells that have clues before a puzzle with any number of them is thinned. So
/// few leave no room for the 2s that decide little, and thinning ends near the 40% of published
/// puzzles.
const LEAN_SHARE: f64 = 0.42;
/// The share at which any board soon has a puzzle. Each failed attempt is a step towards it.
const FULL_SHARE: f64 = 0.6;
const SHARE_STEP: f64 = 0.02;
/// A board of fewer cells thins as far from the full share, and has more puzzles there.
const SMALL_BOARD: usize = 25;

/// What a puzzle must be like, as far as the searches need to know.
#[derive(Clone, Debug)]
struct Requirements {
    fixed: Slitherlink,
    /// The number of clues whose digits are free.
    free_clues: usize,
    /// For each cell, the cells that have a clue together with it. Empty if clues may not move.
    orbits: Vec<Vec<usize>>,
    level: Option<Level>,
    /// The fewest dots that the loop must visit.
    least_length: usize,
}

#[derive(Clone, Debug)]
enum Clues {
    /// In these cells.
    At(Vec<usize>),
    /// This many groups of 1, 2, 4 and 8 cells.
    Groups([usize; 4]),
    /// As few as the level allows.
    Few,
}

/// Makes puzzles that have exactly one solution.
///
/// ```
/// # mod tokeru { pub use tokeru_core::*; pub mod slitherlink { pub use tokeru_slitherlink::*; } }
/// use tokeru::{Budget, Level, Symmetry};
/// use tokeru::slitherlink::Generator;
///
/// let generator = Generator::free(7, 7, Symmetry::Rotate180, None)?.level(Level::Medium);
/// for made in generator.batch(2026, &[], &Budget::unlimited()).take(3) {
///     assert_eq!(made?.puzzle.grade(&Budget::unlimited())?.level, Level::Medium);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    needs: Requirements,
    clues: Clues,
}

/// How many groups of each size make exactly `clues`, taking about the same share of every size.
fn groups_for(clues: usize, available: [usize; 4]) -> Option<[usize; 4]> {
    let cells: usize = (0..4).map(|size| available[size] << size).sum();
    let mut groups = [0; 4];
    let mut left = clues;
    for size in 0..4 {
        let larger: usize = (size + 1..4).map(|size| available[size] << size).sum();
        let step = (size + 1..4)
            .find(|&size| available[size] > 0)
            .map_or(usize::MAX, |size| 1 << size);
        let can_finish = |&count: &usize| {
            left.checked_sub(count << size)
                .is_some_and(|rest| rest <= larger && rest % step == 0)
        };
        groups[size] = (0..=available[size])
            .filter(can_finish)
            .min_by_key(|count| count.abs_diff(available[size] * clues / cells))?;
        left -= groups[size] << size;
    }
    Some(groups)
}

impl Generator {
    /// Puzzles with clues exactly where the layout has them.
    pub fn for_layout(layout: &Layout) -> Self {
        let cells: Vec<usize> = (0..layout.slots.len())
            .filter(|&cell| layout.slots[cell] && layout.fixed.clues[cell].is_none())
            .collect();
        let needs = Requirements {
            fixed: layout.fixed.clone(),
            free_clues: cells.len(),
            orbits: Vec::new(),
            level: None,
            least_length: 0,
        };
        Self {
            needs,
            clues: Clues::At(cells),
        }
    }

    /// Puzzles with any layout of this symmetry: with exactly `clues` clues, or else with clues in
    /// about two fifths of the cells, none of which the level can do without. Their loops visit at
    /// least half of the dots.
    pub fn free(
        width: usize,
        height: usize,
        symmetry: Symmetry,
        clues: Option<usize>,
    ) -> Result<Self, InputError> {
        let fixed = Slitherlink::empty(width, height)?;
        let mut orbits = vec![Vec::new(); width * height];
        let mut available = [0; 4];
        for orbit in symmetry.orbits(width, height)? {
            available[orbit.len().ilog2() as usize] += 1;
            orbit.iter().for_each(|&cell| orbits[cell] = orbit.clone());
        }
        let unfit = |clues: usize| malformed!("clues-do-not-fit", width, height, clues);
        let groups = clues
            .map(|clues| groups_for(clues, available).ok_or_else(|| unfit(clues)))
            .transpose()?;
        let least_length = ((width + 1) * (height + 1)).div_ceil(2);
        Ok(Self {
            needs: Requirements {
                fixed,
                free_clues: 0,
                orbits,
                level: None,
                least_length,
            },
            clues: groups.map_or(Clues::Few, Clues::Groups),
        })
    }

    /// Only puzzles that this level's techniques solve, and those of the level below do not.
    #[must_use]
    pub fn level(mut self, level: Level) -> Self {
        self.needs.level = Some(level);
        self
    }

    /// Makes one puzzle. Within a version of Tokeru, it depends only on the seed and the index.
    pub fn generate(
        &self,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated<Slitherlink, Solution>, GenerateError> {
        Ok(self.make(seed, index, budget)?)
    }

    pub(crate) fn make(&self, seed: u64, index: u64, budget: &Budget) -> Made<Slitherlink> {
        let rng = &mut Rng::of_level(seed, index, self.needs.level);
        let meter = &mut Meter::start(budget);
        solve::admit(&self.needs.fixed, meter)?;
        if let Some(only) = self.refuse_or_finish(meter)? {
            return Ok(only);
        }
        let cells = self.needs.fixed.clues.len();
        // A few digits have few combinations, which do not take long to meet by chance.
        let digits = match &self.clues {
            Clues::At(cells) => cells.len(),
            _ => cells,
        };
        let patience = if meter.is_bounded() {
            usize::MAX
        } else {
            PATIENCE.max(200 * cells)
        };
        let patience = patience.min(200usize.saturating_mul(4usize.saturating_pow(digits as u32)));
        let mut moves = 200 + 20 * cells;
        let mut spent = 0;
        let mut trouble = None;
        let mut share = if cells < SMALL_BOARD {
            FULL_SHARE
        } else {
            LEAN_SHARE
        };
        while spent < patience {
            if let Some(Unique {
                puzzle,
                solution,
                hardness,
            }) = self.attempt(share, moves, &mut trouble, rng, meter)?
            {
                let solution = rules::verified(&puzzle, solution.inside);
                return Ok(Generated::new(puzzle, solution, hardness.level));
            }
            spent += moves;
            moves += moves / 4;
            share = FULL_SHARE.min(share + SHARE_STEP);
        }
        let trouble = trouble.and_then(|cell| self.needs.fixed.cells().nth(cell));
        let advice = match (trouble, self.needs.level) {
            (Some(cell), _) => message!("drafts-were-ambiguous", cell = cell.to_string()),
            (None, Some(level)) => message!("no-draft-of-level", level),
            (None, None) => message!("no-draft-fills"),
        };
        Err(NotGenerated::NotFound(advice))
    }

    /// Endless different puzzles, none of them a rotation or reflection of another or of one in
    /// `exclude`. Each has the whole budget. The iterator ends after an error.
    pub fn batch(
        &self,
        seed: u64,
        exclude: &[Slitherlink],
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Generated<Slitherlink, Solution>, GenerateError>> + use<> {
        let generator = self.clone();
        let budget = budget.clone();
        let mut novelty = Novelty::default();
        for puzzle in exclude {
            novelty.exclude(identity(puzzle));
        }
        let fresh = move |index| {
            let made = generator.generate(seed, index, &budget);
            made.and_then(|made| Ok(novelty.admit(identity(&made.puzzle))?.then_some(made)))
                .transpose()
        };
        let mut failed = false;
        let mut results = (0..).filter_map(fresh);
        std::iter::from_fn(move || {
            if failed {
                None
            } else {
                results.next().inspect(|made| failed = made.is_err())
            }
        })
    }

    /// Fails if the fixed digits cannot work. Returns the only puzzle of a layout whose digits are
    /// all fixed.
    fn refuse_or_finish(
        &self,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Slitherlink, Solution>>, NotGenerated> {
        let fixed = &self.needs.fixed;
        let is_complete = matches!(&self.clues, Clues::Groups([0, 0, 0, 0]))
            || matches!(&self.clues, Clues::At(cells) if cells.is_empty());
        if !is_complete && fixed.clue_cells().next().is_none() {
            return Ok(None);
        }
        let wanted = if is_complete { 2 } else { 1 };
        let reason = match solve::solutions(fixed, wanted, meter)?.as_slice() {
            [] => {
                let cells = solve::conflict(fixed, meter)?;
                let cells = words::commas(cells.iter().map(ToString::to_string));
                message!("fixed-digits-conflict", cells)
            }
            _ if !is_complete => return Ok(None),
            [solution] => {
                let level = grade::hardness(fixed, solution, Level::Expert, meter)?.level;
                if self.needs.level.is_none_or(|wanted| level == wanted) {
                    return Ok(Some(Generated::new(fixed.clone(), solution.clone(), level)));
                }
                message!("fixed-digits-of-other-level", level)
            }
            _ => message!("fixed-digits-ambiguous"),
        };
        Err(NotGenerated::Impossible(reason))
    }

    /// The cells of a draft's clues, which are about `share` of all if their number is free.
    fn choose_cells(&self, share: f64, rng: &mut Rng) -> Vec<usize> {
        let orbits = self
            .needs
            .orbits
            .iter()
            .enumerate()
            .filter(|(cell, orbit)| orbit[0] == *cell);
        let mut orbits: Vec<&Vec<usize>> = orbits.map(|(_, orbit)| orbit).collect();
        rng.shuffle(&mut orbits);
        match self.clues.clone() {
            Clues::At(cells) => return cells,
            Clues::Few => {
                orbits.truncate((orbits.len() as f64 * share).ceil() as usize + rng.below(3))
            }
            Clues::Groups(mut left) => orbits.retain(|orbit| {
                let left = &mut left[orbit.len().ilog2() as usize];
                std::mem::replace(left, left.saturating_sub(1)) > 0
            }),
        }
        orbits.into_iter().flatten().copied().collect()
    }

    /// A random loop that meets the fixed digits.
    fn choose_loop(&self, rng: &mut Rng, meter: &mut Meter) -> Result<Solution, Limit> {
        let fixed = &self.needs.fixed;
        let mut shape = Solution::random(fixed.width, fixed.height, rng);
        if fixed.clue_cells().next().is_some() {
            let mut search = Learning::new(fixed, Neighbourhood::TwoByTwo);
            search.prefer(&shape.inside);
            search.advance(meter)?;
            shape.inside = search.lattice().inside();
        }
        Ok(shape)
    }

    /// One run from a fresh start. If it ends ambiguous, `trouble` is set to a cell where it is.
    fn attempt(
        &self,
        share: f64,
        moves: usize,
        trouble: &mut Option<usize>,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Unique>, Limit> {
        let cells = self.choose_cells(share, rng);
        let start = self.choose_loop(rng, meter)?;
        let needs = Requirements {
            free_clues: cells.len(),
            ..self.needs.clone()
        };
        let mut annealer = Annealer::new(&needs, start, &cells);
        let found = annealer.run(moves, rng, meter)?;
        *trouble = annealer.ambiguous.first().copied();
        let Some(puzzle) = found else { return Ok(None) };
        let hardness = grade::hardness(&puzzle, &annealer.witness, Level::Expert, meter)?;
        let mut unique = Unique {
            puzzle,
            solution: annealer.witness,
            hardness,
        };
        if let Clues::Few = self.clues {
            unique = unique.thin(&needs, needs.level.unwrap_or(Level::Hard), rng, meter)?;
        }
        match needs.level {
            Some(level) => unique.climb(&needs, level, moves, rng, meter),
            None => Ok(Some(unique)),
        }
    }
}

/// Rewrites the digits of a layout, starting from those of a loop, until they have one solution.
pub(crate) fn refill(
    layout: &Layout,
    start: Solution,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Slitherlink>, Limit> {
    let generator = Generator::for_layout(layout);
    let cells = generator.choose_cells(FULL_SHARE, rng);
    Annealer::new(&generator.needs, start, &cells).run(5 * layout.slots.len(), rng, meter)
}

pub(crate) fn identity(puzzle: &Slitherlink) -> Vec<u8> {
    canonical_grid(
        &puzzle
            .clues
            .iter()
            .map(|clue| clue.unwrap_or(u8::MAX))
            .collect::<Vec<_>>(),
        puzzle.width,
    )
}
