//! The model itself: its variables, the rule that is being stated, and the plainest constraints.

use super::citations::{Citations, Instance, Selection};
use crate::grid::Grid;
use crate::layer::{Place, Solution};
use crate::rule::Rule;
use tokeru_core::{Limit, Meter};
use tokeru_sat::{Lit, Propagator, Solver};

/// The budget is looked at once in so many constraints.
const CONSTRAINTS_A_POLL: usize = 1 << 14;

/// A literal that says that a place of the answer holds a value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub place: Place,
    pub value: u32,
    pub lit: Lit,
}

/// From a solution, another one.
type Neighbour = Box<dyn Fn(&Solution) -> Option<Solution>>;

/// A puzzle as constraints on Boolean variables.
///
/// A genre first asks for the variables of its layer, such as [`Model::cells`]. It then names each
/// rule with [`Model::rule`], and states the constraints of that rule.
pub struct Model {
    pub(crate) solver: Solver,
    pub(crate) meter: Meter,
    pub(crate) choices: Vec<Choice>,
    pub(crate) probes: Vec<Lit>,
    pub(crate) citations: Option<Citations>,
    pub(crate) limit: Option<Limit>,
    /// Whether two solutions are enough.
    pub(crate) seeks_verdict: bool,
    pub(crate) neighbour: Option<Neighbour>,
    pub(crate) hunch: Option<Lit>,
    pub(crate) looks_nearby: bool,
    grid: Grid,
    constraints: usize,
}

impl Model {
    /// A plain model if there is a selection of its rules, and otherwise one for speed.
    pub(crate) fn new(grid: Grid, plain: Option<Selection>, meter: Meter) -> Self {
        Self {
            solver: if plain.is_some() {
                Solver::verbatim()
            } else {
                Solver::new()
            },
            meter,
            choices: Vec::new(),
            probes: Vec::new(),
            citations: plain.map(Citations::new),
            limit: None,
            seeks_verdict: false,
            neighbour: None,
            hunch: None,
            looks_nearby: false,
            grid,
            constraints: 0,
        }
    }

    /// The puzzle's grid.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether each step must be one that a person can follow.
    ///
    /// A plain model has only constraints that its rules' sentences describe, and rules nothing out
    /// beforehand that a player does not see at a glance. Any other may add whatever makes the
    /// search fast. Both must have the same solutions.
    pub fn is_plain(&self) -> bool {
        self.citations.is_some()
    }

    /// The constraints that follow state this rule for one clue, line or region, whose cells a
    /// player should look at. A rule for the whole board needs none.
    #[inline]
    pub fn rule(&mut self, rule: &Rule, cells: impl IntoIterator<Item = usize>) {
        if let Some(citations) = &mut self.citations {
            citations.current = Some(citations.instances.len());
            citations.instances.push(Instance {
                rule: *rule,
                cells: Vec::from_iter(cells),
            });
        }
    }

    /// States constraints that only say what new variables mean, and belong to no rule.
    pub fn defining<T>(&mut self, define: impl FnOnce(&mut Self) -> T) -> T {
        let rule = self.citations.as_mut().and_then(|own| own.current.take());
        let defined = define(self);
        if let Some(citations) = &mut self.citations {
            citations.current = rule;
        }
        defined
    }

    /// A new variable.
    pub fn variable(&mut self) -> Lit {
        self.solver.variable()
    }

    /// Makes a literal part of the answer: a place holds the greatest value whose literal is true,
    /// or else 0. For bridges a literal means "at least so many". In other layers, no two of a
    /// place's literals may be true together.
    pub fn show(&mut self, place: Place, value: u32, lit: Lit) {
        if lit != Lit::FALSE {
            self.choices.push(Choice { place, value, lit });
        }
    }

    /// The solver, to tune its search. Constraints must go through the model.
    pub fn search(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// Draws what follows from the constraints so far, which shortens those that come after. A
    /// plain model stays as it is.
    pub fn simplify(&mut self) {
        if !self.is_plain() {
            self.solver.settle();
        }
    }

    /// Has each of these literals supposed before the search, to rule out those that fail.
    pub fn probe(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.probes.extend(literals);
    }

    /// Has the solutions in which a literal is true sought before all others.
    pub fn try_first(&mut self, hunch: Lit) {
        self.hunch = Some(hunch);
    }

    /// Has a second solution also be sought in small parts of the board, with the first one kept
    /// around them. That pays where a proof of uniqueness takes far longer than a first solution.
    pub fn look_nearby(&mut self) {
        self.looks_nearby = true;
    }

    /// Whether the model may leave out solutions, on the terms of [`Model::reduce`]. It may if it
    /// is not plain, and is asked only whether there is no solution, one or several.
    pub fn may_reduce(&self) -> bool {
        self.seeks_verdict && !self.is_plain()
    }

    /// Declares that the model leaves out solutions, as [`Model::may_reduce`] must have allowed.
    ///
    /// The genre has moves that turn one solution into another, and that lead from each solution
    /// that is left out to one that is kept. `neighbour` is given a kept solution, and must return
    /// another solution if any move leads to it. A puzzle is then unique exactly if one solution is
    /// kept, and that has no neighbour.
    pub fn reduce(&mut self, neighbour: impl Fn(&Solution) -> Option<Solution> + 'static) {
        assert!(self.may_reduce(), "every solution is asked for");
        self.neighbour = Some(Box::new(neighbour));
    }

    /// Whether the budget has run out, with so many bytes about to be taken beside the solver's.
    /// The genre should then stop: the model is no longer used.
    pub fn is_out_of_budget(&mut self, bytes: usize) -> bool {
        if self.limit.is_none() {
            let held = self.meter.hold(self.solver.bytes().saturating_add(bytes));
            self.limit = held.and(self.meter.poll()).err();
        }
        self.limit.is_some()
    }

    /// Whether the budget allows another constraint.
    #[inline]
    pub(super) fn has_room(&mut self) -> bool {
        self.constraints += 1;
        if self.constraints.is_multiple_of(CONSTRAINTS_A_POLL) {
            self.is_out_of_budget(0);
        }
        self.limit.is_none()
    }

    /// Whether the next constraint is to be stated.
    #[inline]
    fn takes_constraint(&mut self) -> bool {
        self.has_room() && self.citations.as_ref().is_none_or(Citations::is_selected)
    }

    /// Requires that one of the literals be true.
    pub fn clause(&mut self, literals: &[Lit]) {
        if !self.takes_constraint() {
            return;
        }
        if let Some(citations) = &mut self.citations {
            citations.add_clause(literals);
        }
        self.solver.clause(literals);
    }

    /// Adds a constraint that runs when one of the `watched` literals becomes true.
    pub fn propagator(
        &mut self,
        propagator: impl Propagator + 'static,
        watched: impl IntoIterator<Item = Lit>,
    ) {
        if !self.takes_constraint() {
            return;
        }
        if let Some(citations) = &mut self.citations {
            citations.add_propagator();
        }
        self.solver.propagator(Box::new(propagator), watched);
    }
}
