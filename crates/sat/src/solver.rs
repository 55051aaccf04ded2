//! The solver's state, and how a problem is stated to it.

use crate::clauses::{Clauses, GIVEN};
use crate::lit::Lit;
use crate::order::Order;
use crate::propagator::{Propagator, Propagators};
use crate::restart::{Restarts, Schedule};
use crate::shorts::Shorts;
use crate::tracer::Tracer;
use crate::trail::{Assignment, Reason, Trail};
use crate::watches::{List, Watch, Watcher, Watches};

/// The settings of the search. They change its time, never its answers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tuning {
    /// When to restart.
    pub restarts: Restarts,
    /// The share of its activity that a variable keeps at each conflict.
    pub decay: f64,
    /// Whether a variable is decided as it last was, rather than as was preferred.
    pub saves_phases: bool,
    /// The conflicts before learned clauses are first thinned out. Later intervals are longer.
    pub reduce_interval: u64,
    /// How many reasons back it looks for the literals that a learned clause can do without.
    pub shortening_depth: usize,
}

/// What made a literal true, or met a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A decision or an assumption.
    Supposed,
    /// A clause, or an at-most-one group.
    Clause,
    /// The propagator with this number.
    Propagator(usize),
}

/// The buffers of conflict analysis.
#[derive(Default)]
pub(crate) struct Scratch {
    /// What the analysis knows of each variable.
    pub marks: Vec<u8>,
    pub marked: Vec<usize>,
    pub clause: Vec<Lit>,
    pub reasons: Vec<Lit>,
    pub explanation: Vec<Lit>,
    /// The last conflict whose clause had a literal of each level.
    pub level_stamps: Vec<u64>,
}

/// The caller's code that a solver runs.
#[derive(Default)]
pub struct Hooks {
    pub(crate) propagators: Vec<Box<dyn Propagator>>,
    pub(crate) tracer: Option<Box<dyn Tracer>>,
}

/// A clause-learning solver. Its parameter serves only [`Parked`](crate::Parked).
pub struct Solver<H = Hooks> {
    /// The settings of its search.
    pub tuning: Tuning,
    pub(crate) trail: Trail,
    /// The number of literals on the trail whose watches have been visited.
    pub(crate) visited: usize,
    pub(crate) clauses: Clauses,
    pub(crate) shorts: Shorts,
    /// The at-most-one groups, each a length and then its literals.
    pub(crate) groups: Vec<Lit>,
    pub(crate) watches: Watches,
    pub(crate) propagators: Propagators,
    pub(crate) order: Order,
    /// The number of variables that have been offered to the order.
    pub(crate) ordered: usize,
    /// How to decide each variable.
    pub(crate) phases: Vec<bool>,
    pub(crate) schedule: Schedule,
    pub(crate) scratch: Scratch,
    /// The assumptions in force, one for each of the first levels.
    pub(crate) assumed: Vec<Lit>,
    pub(crate) core: Vec<Lit>,
    pub(crate) conflicts: u64,
    pub(crate) ticks: u64,
    pub(crate) conflict_source: Source,
    pub(crate) reductions: u64,
    pub(crate) last_reduction: u64,
    /// Whether it is proved that there is no solution under any assumptions.
    pub(crate) is_refuted: bool,
    pub(crate) hooks: H,
    /// The number of literals at the root whose reasons the tracer knows.
    pub(crate) traced: usize,
    pub(crate) keeps_clauses_whole: bool,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver without constraints.
    pub fn new() -> Self {
        let mut solver = Self {
            tuning: Tuning {
                restarts: Restarts::Luby(50),
                decay: 0.95,
                saves_phases: true,
                reduce_interval: 2000,
                shortening_depth: 30,
            },
            trail: Trail::new(),
            visited: 0,
            clauses: Clauses::default(),
            shorts: Shorts::default(),
            groups: Vec::new(),
            watches: Watches::default(),
            propagators: Propagators::default(),
            order: Order::new(),
            ordered: 0,
            phases: Vec::new(),
            schedule: Schedule::default(),
            scratch: Scratch::default(),
            assumed: Vec::new(),
            core: Vec::new(),
            conflicts: 0,
            ticks: 0,
            conflict_source: Source::Clause,
            reductions: 0,
            last_reduction: 0,
            is_refuted: false,
            hooks: Hooks::default(),
            traced: 0,
            keeps_clauses_whole: false,
        };
        let truth = solver.variable();
        solver.trail.assign(truth, Reason::Unit);
        solver
    }

    /// A solver that tells a tracer of its proof.
    pub fn traced(tracer: Box<dyn Tracer>) -> Self {
        let mut solver = Self::new();
        solver.hooks.tracer = Some(tracer);
        solver
    }

    /// A solver that leaves known literals in its clauses, so that [`Self::reason`] names all
    /// that a step rests on. That holds for the clauses added before anything is propagated.
    pub fn verbatim() -> Self {
        Self {
            keeps_clauses_whole: true,
            ..Self::new()
        }
    }

    /// A solver with so many variables, that of [`Lit::TRUE`] included, and with clauses that are
    /// padded to three literals with [`Lit::FALSE`]. More of either may be added.
    pub fn with_short_clauses(variables: usize, clauses: &[[Lit; 3]]) -> Self {
        let mut solver = Self::new();
        solver.grow(variables.max(1));
        solver.shorts = Shorts::new(solver.variables(), clauses);
        for clause in clauses {
            // The table is read when a literal falls, and a clause of one does not wait for that.
            if clause.iter().filter(|&&lit| lit != Lit::FALSE).count() < 2 {
                solver.clause(clause);
            }
        }
        solver
    }

    /// A new variable. It is first tried as false.
    pub fn variable(&mut self) -> Lit {
        let lit = Lit::of(self.phases.len());
        self.grow(lit.variable() + 1);
        lit
    }

    #[inline]
    fn grow(&mut self, variables: usize) {
        let open = Assignment {
            level: 0,
            position: 0,
            reason: Reason::Decision,
        };
        self.phases.resize(variables, false);
        self.trail.values.resize(2 * variables, 0);
        self.trail.assignments.resize(variables, open);
        self.watches.lists.resize(2 * variables, List::default());
    }

    /// The number of variables, that of [`Lit::TRUE`] included.
    pub fn variables(&self) -> usize {
        self.phases.len()
    }

    /// The values that hold now. After a successful [`Self::solve`] they are a solution.
    #[inline]
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The conflicts met so far.
    pub fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// Tries a literal before its negation.
    #[inline]
    pub fn prefer(&mut self, lit: Lit) {
        self.phases[lit.variable()] = !lit.is_negative();
    }

    /// Moves a variable up in the order of decisions, as far as so many conflicts would.
    pub fn promote(&mut self, lit: Lit, conflicts: f64) {
        self.order.grow(self.variables());
        self.order.bump(lit.variable(), conflicts);
    }

    /// Whether a literal is true in every solution, as far as new constraints may rely on that.
    fn is_settled(&self, lit: Lit) -> bool {
        let is_propagated = || lit == Lit::TRUE || self.trail.position(lit) < self.visited;
        self.trail.is_true(lit) && (!self.keeps_clauses_whole || is_propagated())
    }

    /// Requires that one of the literals be true. This takes back every decision.
    pub fn clause(&mut self, literals: &[Lit]) {
        self.back_to(0);
        if literals.iter().any(|&lit| self.is_settled(lit)) {
            return;
        }
        let mut clause = std::mem::take(&mut self.scratch.clause);
        clause.clear();
        clause.extend(literals.iter().filter(|&&lit| !self.is_settled(!lit)));
        clause.sort_unstable();
        clause.dedup();
        let is_always_true = clause.windows(2).any(|pair| pair[0] == !pair[1]);
        match clause[..] {
            _ if is_always_true => {}
            [] => self.refute(),
            [only] if self.trail.is_false(only) => self.refute(),
            [only] if self.trail.is_true(only) => {}
            [only] => self.trail.assign(only, Reason::Unit),
            _ => drop(self.attach(&clause, GIVEN)),
        }
        self.scratch.clause = clause;
    }

    /// Stores and watches a clause. Returns the reason that it gives for its first literal.
    pub(crate) fn attach(&mut self, clause: &[Lit], glue: u32) -> Reason {
        if let [first, second] = *clause {
            self.watches.attach(Watcher::Binary, first, second);
            return Reason::Literal(!second);
        }
        let offset = self.clauses.add(clause, glue, self.conflicts as u32);
        let watcher = Watcher::Clause(offset);
        self.watches.attach(watcher, clause[0], clause[1]);
        Reason::Clause(offset)
    }

    /// Allows at most one of the literals to be true. No open literal may be listed twice.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        self.back_to(0);
        if let Some(chosen) = literals.iter().position(|&lit| self.is_settled(lit)) {
            for other in (0..literals.len()).filter(|&other| other != chosen) {
                self.clause(&[!literals[other]]);
            }
            return;
        }
        let offset = self.groups.len();
        self.groups.push(Lit(0));
        for &lit in literals {
            if !self.is_settled(!lit) {
                debug_assert!(!self.groups[offset + 1..].contains(&lit));
                self.groups.push(lit);
            }
        }
        let length = self.groups.len() - offset - 1;
        self.groups[offset] = Lit(length as u32);
        let watch = Watch::new(Watcher::Group(offset as u32), Lit::FALSE);
        for &lit in &self.groups[offset + 1..] {
            self.watches.add(lit, watch);
        }
    }

    /// Adds a propagator that runs when one of the `watched` literals becomes true, and returns its
    /// number. This takes back every decision.
    pub fn propagator(
        &mut self,
        propagator: Box<dyn Propagator>,
        watched: impl IntoIterator<Item = Lit>,
    ) -> usize {
        self.back_to(0);
        let index = self.propagators.add(&*propagator);
        self.hooks.propagators.push(propagator);
        let watch = Watch::new(Watcher::Propagator(index), Lit::FALSE);
        for lit in watched {
            if !self.is_settled(lit) && !self.is_settled(!lit) {
                self.watches.add(lit, watch);
            }
        }
        index as usize
    }

    pub(crate) fn refute(&mut self) {
        if !self.is_refuted
            && let Some(tracer) = &mut self.hooks.tracer
        {
            tracer.learned(&[]);
        }
        self.is_refuted = true;
    }

    /// Takes back every decision and assumption but the first `level`.
    #[inline]
    pub fn back_to(&mut self, level: usize) {
        if level < self.trail.level() {
            self.undo(level, self.tuning.saves_phases);
        }
    }

    pub(crate) fn undo(&mut self, level: usize, saves_phases: bool) {
        let kept = self.trail.starts[level];
        for &index in &self.propagators.with_state {
            self.hooks.propagators[index].undo(&self.trail, kept);
        }
        self.propagators.dismiss();
        for lit in self.trail.literals.drain(kept..) {
            self.trail.values[lit.index()] = 0;
            self.trail.values[(!lit).index()] = 0;
            if saves_phases {
                self.phases[lit.variable()] = !lit.is_negative();
            }
            if lit.variable() < self.ordered {
                self.order.insert(lit.variable());
            }
        }
        self.trail.starts.truncate(level);
        self.assumed.truncate(level);
        self.visited = self.visited.min(kept);
        self.shorts.followed = self.shorts.followed.min(kept);
    }

    /// About the bytes that it holds.
    pub fn bytes(&self) -> usize {
        const BYTES_A_VARIABLE: usize = 100;
        let stored: usize = self.trail.stored.iter().map(Vec::capacity).sum();
        let propagators: usize = self.hooks.propagators.iter().map(|one| one.bytes()).sum();
        let literals = self.clauses.words() + self.groups.len() + stored;
        size_of::<Lit>() * literals
            + size_of::<Watch>() * self.watches.all.len()
            + BYTES_A_VARIABLE * self.variables()
            + self.shorts.bytes()
            + propagators
    }
}
