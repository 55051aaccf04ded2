//! New puzzles without repeats. Each is a work unit that depends only on the seed and its index.

use crate::kind::Plan;
use crate::{AnyPuzzle, Kind};
use std::fmt;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use tokeru_core::{Budget, Cancel, InputError, Message, NotGenerated, Novelty, SharedMemory};
use tokeru_core::{Spec, message};

/// Puzzles that are yet to be made. No two are the same, even when turned or mirrored.
pub struct Batch {
    plans: Arc<[Plan]>,
    seed: u64,
    /// The puzzles that are wanted of each plan.
    count: u64,
    novelty: Novelty,
    /// The round under way, if one has begun.
    round: Option<Round>,
    /// The puzzles made of the round's plan.
    made: u64,
    has_failed: bool,
}

/// As many units of one plan as puzzles are still wanted. Repeats make another round necessary.
#[derive(Clone, Debug)]
pub struct Round {
    /// The plan's index.
    pub plan: u64,
    /// The rounds of this plan before it.
    pub number: u64,
    /// The units to make.
    pub units: Range<u64>,
}

/// Why a batch has fewer puzzles than were wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// Why the next one was not made.
    pub cause: NotGenerated,
    /// The layout that it concerns, from 1, if there are several.
    pub layout: Option<u64>,
    /// The puzzles that were made before it.
    pub made: u64,
    wanted: u64,
}

impl From<Shortfall> for Message {
    fn from(
        Shortfall {
            cause,
            layout,
            made,
            wanted,
        }: Shortfall,
    ) -> Self {
        let shortfall = message!("shortfall", made, wanted, cause);
        match layout {
            Some(layout) => message!("of-layout", layout, shortfall),
            None => shortfall,
        }
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for Shortfall {}

impl Kind {
    /// Orders `count` puzzles, or as many for each layout if the spec has several. The same seed
    /// gives the same puzzles as it does on the command line.
    pub fn generate(self, spec: &Spec, seed: u64, count: u32) -> Result<Batch, InputError> {
        Ok(Batch {
            plans: self.plans(spec)?.into(),
            seed,
            count: count.into(),
            novelty: Novelty::default(),
            round: None,
            made: 0,
            has_failed: false,
        })
    }
}

impl Batch {
    /// Keeps a puzzle, such as one of an earlier book, from coming again.
    pub fn exclude(&mut self, puzzle: &AnyPuzzle) {
        if let Some(identity) = puzzle.identity() {
            self.novelty.exclude(identity);
        }
    }

    #[cfg(all(feature = "pictures", feature = "routes"))]
    pub(crate) fn exclude_identity(&mut self, identity: Vec<u8>) {
        self.novelty.exclude(identity);
    }

    /// Makes all the puzzles, each under the budget, on the budget's threads.
    pub fn collect(self, budget: &Budget) -> Result<Vec<AnyPuzzle>, Shortfall> {
        let mut puzzles = Vec::new();
        let ended = self.for_each(budget, |made| match made {
            Ok(puzzle) => {
                puzzles.push(puzzle);
                ControlFlow::Continue(())
            }
            Err(shortfall) => ControlFlow::Break(shortfall),
        });
        ended.break_value().map_or(Ok(puzzles), Err)
    }

    /// Calls `visit` with each puzzle as it is made, until it breaks. After a shortfall, the next
    /// layout follows.
    pub fn for_each<B>(
        mut self,
        budget: &Budget,
        mut visit: impl FnMut(Result<AnyPuzzle, Shortfall>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let make = self.maker();
        while let Some(Round { plan, units, .. }) = self.next_round() {
            let abandon = Cancel::new();
            let memory = SharedMemory::new(budget.clone().with_cancel(abandon.clone()));
            let threads = budget.threads().min((units.end - units.start) as usize);
            let work = |unit| memory.run(|budget| make(plan, unit, budget));
            let mut flow = ControlFlow::Continue(());
            tokeru_jobs::in_order(threads, units, work, |made| {
                if let Some(made) = self.accept(made) {
                    flow = visit(made);
                }
                if flow.is_continue() && !self.has_failed {
                    return ControlFlow::Continue(());
                }
                abandon.cancel();
                ControlFlow::Break(())
            });
            flow?;
        }
        ControlFlow::Continue(())
    }
}

/// For a shell that runs the units itself, as a long job does.
#[doc(hidden)]
impl Batch {
    /// The number of plans.
    pub fn plans(&self) -> u64 {
        self.plans.len() as u64
    }

    /// The function that makes a plan's unit.
    pub fn maker(
        &self,
    ) -> impl Fn(u64, u64, &Budget) -> Result<AnyPuzzle, NotGenerated> + Sync + use<> {
        let plans = self.plans.clone();
        let seed = self.seed;
        move |plan, unit, budget| plans[plan as usize].make(seed, plan << 32 | unit, budget)
    }

    /// The units to make next.
    pub fn next_round(&mut self) -> Option<Round> {
        let round = match self.round.take() {
            Some(last) if self.made < self.count && !self.has_failed => Round {
                plan: last.plan,
                number: last.number + 1,
                units: last.units.end..last.units.end + self.count - self.made,
            },
            last => {
                self.made = 0;
                self.has_failed = false;
                Round {
                    plan: last.map_or(0, |last| last.plan + 1),
                    number: 0,
                    units: 0..self.count,
                }
            }
        };
        self.round = Some(round.clone());
        (round.plan < self.plans()).then_some(round)
    }

    /// Gives up the rest of the present plan.
    pub fn abandon_plan(&mut self) {
        self.has_failed = true;
    }

    /// Takes the round's next result. Returns `None` for a repeat, and for all after a shortfall.
    pub fn accept(
        &mut self,
        made: Result<AnyPuzzle, NotGenerated>,
    ) -> Option<Result<AnyPuzzle, Shortfall>> {
        if self.has_failed {
            return None;
        }
        let admitted = made.and_then(|puzzle| {
            let is_new = self.novelty.admit(puzzle.identity().unwrap_or_default())?;
            Ok(is_new.then_some(puzzle))
        });
        match admitted {
            Ok(puzzle) => {
                self.made += u64::from(puzzle.is_some());
                puzzle.map(Ok)
            }
            Err(cause) => {
                self.has_failed = true;
                let layout = self.round.as_ref().map(|round| round.plan + 1);
                let layout = layout.filter(|_| self.plans() > 1);
                Some(Err(Shortfall {
                    cause,
                    layout,
                    made: self.made,
                    wanted: self.count,
                }))
            }
        }
    }
}
