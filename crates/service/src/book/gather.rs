//! Fills the sections with proved puzzles, none of them twice.

use super::proof::{Proved, Prover};
use super::source::{Order, Quota, Source, Stored, Supply};
use super::{Plan, Step, Unmade};
use crate::{AnyPuzzle, Batch, ids};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use tokeru_core::{Budget, Cancel, InputError, Message, NotGenerated, Rng, SharedMemory};
use tokeru_core::{Level, Status, message};

/// The puzzles that must not come again, however they are turned or mirrored.
#[derive(Default)]
pub(super) struct Seen(HashMap<&'static str, HashSet<Vec<u8>>>);

impl Seen {
    fn add(&mut self, kind: &'static str, identity: Option<Vec<u8>>) {
        self.0.entry(kind).or_default().extend(identity);
    }

    fn has(&self, kind: &str, identity: Option<&Vec<u8>>) -> bool {
        let known = self.0.get(kind).zip(identity);
        known.is_some_and(|(known, identity)| known.contains(identity))
    }

    pub(super) fn exclude_from(&self, batch: &mut Batch, kind: &str) {
        for identity in self.0.get(kind).into_iter().flatten() {
            batch.exclude_identity(identity.clone());
        }
    }
}

/// A puzzle's identity, and its proof.
type Tried = (Option<Vec<u8>>, Result<Proved, Unmade>);

/// Proves puzzles on the budget's threads, and hands them to `take` in order until it says that it
/// has enough.
fn prove_each<T: Send>(
    items: impl Iterator<Item = (AnyPuzzle, T)> + Send,
    prover: Prover,
    budget: &Budget,
    mut take: impl FnMut(T, Tried) -> Result<ControlFlow<()>, Unmade>,
) -> Result<(), Unmade> {
    let abandon = Cancel::new();
    let memory = SharedMemory::new(budget.clone().with_cancel(abandon.clone()));
    let work = |(puzzle, item): (AnyPuzzle, T)| {
        let proved = memory.run(|budget| prover.prove(&puzzle, budget));
        (item, (puzzle.identity(), proved))
    };
    let mut ended = Ok(ControlFlow::Continue(()));
    tokeru_jobs::in_order(budget.threads(), items, work, |(item, tried)| {
        ended = take(item, tried);
        if matches!(ended, Ok(ControlFlow::Continue(()))) {
            return ControlFlow::Continue(());
        }
        abandon.cancel();
        ControlFlow::Break(())
    });
    ended.map(drop)
}

/// The quota that a puzzle of some level would help to fill.
fn open_quota(quotas: &[Quota], level: Option<Level>) -> Option<usize> {
    let is_open = |quota: &Quota| quota.count != Some(0);
    let fits = |quota: &Quota| quota.level.is_none() || quota.level == level;
    quotas
        .iter()
        .position(|quota| is_open(quota) && fits(quota))
}

pub(super) struct Gatherer<'a> {
    budget: &'a Budget,
    report: &'a mut dyn FnMut(Step),
    seed: u64,
    /// How often each order has been given.
    orders: HashMap<String, u64>,
    pub(super) seen: Seen,
    pub(super) warnings: Vec<InputError>,
}

impl<'a> Gatherer<'a> {
    pub(super) fn new(plan: &Plan, budget: &'a Budget, report: &'a mut dyn FnMut(Step)) -> Self {
        let mut seen = Seen::default();
        for puzzle in &plan.excluded {
            seen.add(puzzle.kind(), puzzle.identity());
        }
        Self {
            budget,
            report,
            seed: plan.seed,
            orders: HashMap::new(),
            seen,
            warnings: Vec::new(),
        }
    }

    /// The puzzles of each section, in the order in which they are printed.
    pub(super) fn sections(&mut self, plan: &Plan) -> Result<Vec<Vec<Proved>>, Unmade> {
        let mut sources = Vec::new();
        for (index, section) in plan.sections.iter().enumerate() {
            let prover = Prover {
                language: plan.manuscript.language,
                hint_stages: plan.hint_stages,
                needs_score: section.is_sorted,
            };
            let unfilled = |source| (index, source, prover, Vec::new());
            sources.extend(section.sources.iter().map(unfilled));
        }
        // Files come first, since an order can always make another puzzle in place of a repeat.
        for (_, source, prover, puzzles) in &mut sources {
            if let Supply::Files(stored) = &source.supply {
                *puzzles = self.choose(source, stored, *prover)?;
            }
        }
        for (_, source, prover, puzzles) in &mut sources {
            if let Supply::Order(order) = &source.supply {
                for &quota in &source.quotas {
                    let made = self.order(source, order, quota, *prover);
                    puzzles.extend(made.map_err(|unmade| unmade.at(source.spot))?);
                }
            }
        }
        let mut sections = Vec::from_iter(plan.sections.iter().map(|_| Vec::new()));
        for (index, _, _, puzzles) in sources {
            sections[index].extend(puzzles);
        }
        for (puzzles, section) in sections.iter_mut().zip(&plan.sections) {
            if section.is_sorted {
                sort(puzzles);
            }
        }
        Ok(sections)
    }

    fn warn(&mut self, warning: InputError) {
        if self.warnings.last() != Some(&warning) {
            self.warnings.push(warning);
        }
    }

    fn choose(
        &mut self,
        source: &Source,
        stored: &[Stored],
        prover: Prover,
    ) -> Result<Vec<Proved>, Unmade> {
        let may_fit = |stored: &&Stored| match stored.puzzle.label().level() {
            None => true,
            level => open_quota(&source.quotas, level).is_some(),
        };
        let candidates = stored.iter().filter(may_fit);
        let items = candidates.map(|stored| (source.named(&stored.puzzle), stored));
        let mut quotas = source.quotas.clone();
        let mut chosen = Vec::new();
        let mut repeats = Vec::new();
        prove_each(items, prover, self.budget, |stored, (identity, proved)| {
            let kind = stored.puzzle.kind();
            if self.seen.has(kind, identity.as_ref()) {
                repeats.push(stored);
                return Ok(ControlFlow::Continue(()));
            }
            let proved = proved.map_err(|unmade| unmade.about(&stored.name).at(stored.spot))?;
            if let Some(quota) = open_quota(&quotas, proved.level) {
                quotas[quota].count = quotas[quota].count.map(|count| count - 1);
                for warning in stored.puzzle.label().warning_messages() {
                    self.warn(stored.spot.refuse(warning));
                }
                self.seen.add(kind, identity);
                chosen.push(proved);
                (self.report)(Step::Puzzle);
            }
            Ok(match quotas.iter().all(|quota| quota.count == Some(0)) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            })
        })?;
        let lacking = |quota: &Quota| quota.count.unwrap_or(0);
        let missing: u32 = quotas.iter().map(lacking).sum();
        if missing > 0 || chosen.is_empty() {
            let found = chosen.len();
            let wanted = (found + missing as usize).max(1);
            let problem = message!("book-too-few", found, wanted, repeats = repeats.len());
            return Err(source.spot.refuse(problem).into());
        }
        if let Some(first) = repeats.first() {
            let left_out = message!("book-repeats", count = repeats.len(), first = &first.name);
            self.warn(first.spot.refuse(left_out));
        }
        Ok(chosen)
    }

    /// The seed of an order follows from what is ordered. So two kinds never share a solution's
    /// grid, and a section keeps its puzzles when others are added or moved.
    fn seed_of(&mut self, order: String) -> u64 {
        let digest = ids::hash(order.bytes());
        let earlier = self.orders.entry(order).or_default();
        *earlier += 1;
        Rng::new(self.seed, digest.wrapping_add(*earlier)).bits() >> 32
    }

    fn order(
        &mut self,
        source: &Source,
        order: &Order,
        quota: Quota,
        prover: Prover,
    ) -> Result<Vec<Proved>, Unmade> {
        let kind = order.kind.name();
        let mut spec = order.spec.clone();
        spec.level = quota.level;
        let seed = self.seed_of(ids::of_order(kind, &spec));
        let mut batch = order.kind.generate(&spec, seed, quota.count.unwrap_or(1))?;
        self.seen.exclude_from(&mut batch, kind);
        let mut made = Vec::new();
        let ended = batch.for_each(self.budget, |puzzle| match puzzle {
            Ok(puzzle) => {
                made.push(puzzle);
                (self.report)(Step::Puzzle);
                ControlFlow::Continue(())
            }
            Err(shortfall) => ControlFlow::Break(shortfall),
        });
        let subject = match quota.level {
            Some(level) => message!("book-of-level", kind = order.kind.title(), level),
            None => order.kind.title(),
        };
        if let Some(shortfall) = ended.break_value() {
            let status = match shortfall.cause {
                NotGenerated::Impossible(_) => Status::Refuted,
                _ => Status::Undecided,
            };
            return Err(Unmade::new(status, Message::from(shortfall)).about(&subject));
        }
        let mut proved = Vec::new();
        let items = made.iter().map(|puzzle| (source.named(puzzle), puzzle));
        prove_each(items, prover, self.budget, |puzzle, (identity, proof)| {
            proved.push(proof.map_err(|unmade| unmade.about(&subject))?);
            self.seen.add(kind, identity);
            for warning in puzzle.label().warning_messages() {
                self.warn(source.spot.refuse(warning));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(proved)
    }
}

/// Puts puzzles in rising difficulty. Scores compare only within a kind, so the kinds of one level
/// keep their order.
fn sort(puzzles: &mut [Proved]) {
    let mut kinds = HashMap::new();
    for (index, proved) in puzzles.iter().enumerate() {
        kinds.entry(proved.puzzle.kind()).or_insert(index);
    }
    let rank = |proved: &Proved| {
        let kind = kinds[proved.puzzle.kind()];
        (proved.level.is_none(), proved.level, kind)
    };
    puzzles.sort_by(|a, b| rank(a).cmp(&rank(b)).then(a.score.total_cmp(&b.score)));
}
