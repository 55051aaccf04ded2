//! Random formulas against brute force.

use crate::{Conflict, Cost, Lit, Past, Propagator, Restarts, Solver, Tracer, Trail};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::rc::Rc;
use tokeru_core::{Budget, Limit, Meter, Rng};

const VARIABLES: usize = 11;

/// An even number of the literals are true.
struct Even {
    literals: Vec<Lit>,
    waits_for_the_end: bool,
}

impl Propagator for Even {
    fn cost(&self) -> Cost {
        if self.waits_for_the_end {
            Cost::High
        } else {
            Cost::Low
        }
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let open = Vec::from_iter(self.literals.iter().filter(|&&lit| trail.is_open(lit)));
        if open.len() > 1 || self.waits_for_the_end && !trail.is_complete() {
            return Ok(());
        }
        let last = *open.first().copied().unwrap_or(&self.literals[0]);
        let others = self
            .literals
            .iter()
            .filter(|&&lit| lit != last && trail.is_true(lit));
        trail.imply(last.is(others.count() % 2 == 1), 0)
    }

    fn explain(&mut self, lit: Lit, _: u32, past: Past, reason: &mut Vec<Lit>) {
        let others = self
            .literals
            .iter()
            .filter(|other| other.variable() != lit.variable());
        reason.extend(others.map(|&other| other.is(past.is_true(other))));
    }
}

struct Formula {
    clauses: Vec<Vec<Lit>>,
    groups: Vec<Vec<Lit>>,
    parities: Vec<Vec<Lit>>,
}

fn some_literals(rng: &mut Rng, count: usize) -> Vec<Lit> {
    let mut variables = Vec::from_iter(1..=VARIABLES);
    rng.shuffle(&mut variables);
    let signed = |&variable: &usize| Lit::of(variable).is(rng.chance(0.5));
    variables[..count].iter().map(signed).collect()
}

fn holds(lit: Lit, bits: usize) -> bool {
    (bits >> lit.variable() & 1 == 1) != lit.is_negative()
}

fn true_among(literals: &[Lit], bits: usize) -> usize {
    literals.iter().filter(|&&lit| holds(lit, bits)).count()
}

fn assignments() -> impl Iterator<Item = usize> {
    (0..1 << VARIABLES).map(|bits| bits << 1 | 1)
}

fn bits_of(trail: &Trail) -> usize {
    let is_true = |&variable: &usize| trail.is_true(Lit::of(variable));
    (0..=VARIABLES)
        .filter(is_true)
        .map(|variable| 1 << variable)
        .sum()
}

impl Formula {
    fn random(rng: &mut Rng) -> Self {
        let mut lists = |most: usize, shortest: usize| {
            let count = rng.below(most);
            let list = |_| {
                let length = if rng.chance(0.03) {
                    1
                } else {
                    shortest + rng.below(3)
                };
                some_literals(rng, length)
            };
            Vec::from_iter((0..count).map(list))
        };
        Self {
            clauses: lists(70, 3),
            groups: lists(3, 2),
            parities: lists(4, 3),
        }
    }

    fn solutions(&self) -> Vec<usize> {
        let is_solution = |&bits: &usize| {
            self.clauses
                .iter()
                .all(|clause| true_among(clause, bits) >= 1)
                && self.groups.iter().all(|group| true_among(group, bits) <= 1)
                && self
                    .parities
                    .iter()
                    .all(|even| true_among(even, bits).is_multiple_of(2))
        };
        assignments().filter(is_solution).collect()
    }

    /// A solver that has the short clauses in its table.
    fn state_with_table(&self) -> Solver {
        let (short, long): (Vec<_>, _) = self
            .clauses
            .iter()
            .cloned()
            .partition(|clause| clause.len() <= 3);
        let padded = |clause: &Vec<Lit>| [0, 1, 2].map(|at| *clause.get(at).unwrap_or(&Lit::FALSE));
        let table = Vec::from_iter(short.iter().map(padded));
        let rest = Self {
            clauses: long,
            groups: self.groups.clone(),
            parities: self.parities.clone(),
        };
        rest.state(Solver::with_short_clauses(VARIABLES + 1, &table))
    }

    fn state(&self, mut solver: Solver) -> Solver {
        solver.tuning.restarts = Restarts::Luby(1);
        solver.tuning.reduce_interval = 2;
        while solver.variables() <= VARIABLES {
            solver.variable();
        }
        self.clauses.iter().for_each(|clause| solver.clause(clause));
        self.groups
            .iter()
            .for_each(|group| solver.at_most_one(group));
        for (index, literals) in self.parities.iter().enumerate() {
            let even = Even {
                literals: literals.clone(),
                waits_for_the_end: index == 1,
            };
            solver.propagator(Box::new(even), literals.iter().flat_map(|&lit| [lit, !lit]));
        }
        solver
    }
}

fn meter() -> Meter {
    Meter::start(&Budget::unlimited())
}

#[test]
fn verdicts_and_cores_under_assumptions_agree_with_brute_force() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed, 0);
        let formula = Formula::random(rng);
        let solutions = formula.solutions();
        let allows = |all: &[Lit]| {
            solutions
                .iter()
                .any(|&bits| true_among(all, bits) == all.len())
        };
        let mut solver = formula.state(if seed % 3 == 0 {
            Solver::verbatim()
        } else {
            Solver::new()
        });
        if seed % 2 == 0 {
            solver
                .probe(&some_literals(rng, VARIABLES), &mut meter())
                .unwrap();
        }
        for round in 0..12 {
            let assumptions = some_literals(rng, round % 6);
            let found = solver.solve(&assumptions, &mut meter()).unwrap();
            assert_eq!(found, allows(&assumptions), "seed {seed}");
            if found {
                let bits = bits_of(solver.trail());
                assert!(solutions.contains(&bits));
                assert_eq!(true_among(&assumptions, bits), assumptions.len());
            } else {
                assert!(solver.core().iter().all(|lit| assumptions.contains(lit)));
                assert!(!allows(solver.core()));
            }
        }
    }
}

#[test]
fn enumerating_and_excluding_give_each_answer_once() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed, 1);
        let formula = Formula::random(rng);
        let answer = some_literals(rng, 4 + seed as usize % 8);
        let mask: usize = answer.iter().map(|lit| 1 << lit.variable()).sum();
        let expected = BTreeSet::from_iter(formula.solutions().iter().map(|bits| bits & mask));
        let expected = Vec::from_iter(expected);

        let mut solver = formula.state(Solver::new());
        let mut listed = Vec::new();
        let mut visit = |trail: &Trail| {
            listed.push(bits_of(trail) & mask);
            ControlFlow::Continue(())
        };
        solver.enumerate(&answer, &mut meter(), &mut visit).unwrap();
        listed.sort_unstable();
        assert_eq!(listed, expected, "seed {seed}");

        let mut excluded = Vec::new();
        while solver.solve(&[], &mut meter()).unwrap() {
            excluded.push(bits_of(solver.trail()) & mask);
            solver.exclude(&answer);
        }
        excluded.sort_unstable();
        assert_eq!(excluded, expected, "seed {seed}");
    }
}

#[test]
fn a_steered_search_with_a_table_finds_each_solution_once() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed, 3);
        let formula = Formula::random(rng);
        let mut solver = formula.state_with_table();
        let mut found = Vec::new();
        while solver.deduce(&meter()).unwrap() {
            let own = some_literals(rng, 1)[0];
            if solver.trail().is_complete() {
                found.push(bits_of(solver.trail()));
                solver.reject();
            } else if solver.is_reduction_due() {
                solver.reduce();
            } else if solver.trail().is_open(own) {
                solver.decide(own);
            } else {
                let lit = solver.choice().unwrap();
                solver.decide(lit);
            }
        }
        found.sort_unstable();
        assert_eq!(found, formula.solutions(), "seed {seed}");
    }
}

/// Checks each step of a proof as it is told.
struct Checker {
    clauses: Vec<Vec<Lit>>,
    parities: Vec<Vec<Lit>>,
    is_refuted: Rc<RefCell<bool>>,
}

impl Tracer for Checker {
    fn lemma(&mut self, propagator: usize, clause: &[Lit]) {
        let is_even =
            |&bits: &usize| true_among(&self.parities[propagator], bits).is_multiple_of(2);
        assert!(
            assignments()
                .filter(is_even)
                .all(|bits| true_among(clause, bits) > 0)
        );
        self.clauses.push(clause.to_vec());
    }

    fn learned(&mut self, clause: &[Lit]) {
        let mut known = BTreeSet::from_iter(clause.iter().map(|&lit| !lit));
        loop {
            let unsatisfied = self
                .clauses
                .iter()
                .filter(|old| !old.iter().any(|lit| known.contains(lit)));
            let open = |old: &Vec<Lit>| {
                Vec::from_iter(old.iter().copied().filter(|&lit| !known.contains(&!lit)))
            };
            let shortest = unsatisfied.map(open).min_by_key(Vec::len);
            match shortest.as_deref() {
                Some([]) => break,
                Some(&[unit]) => known.insert(unit),
                _ => panic!("{clause:?} does not follow by unit propagation"),
            };
        }
        self.clauses.push(clause.to_vec());
        *self.is_refuted.borrow_mut() |= clause.is_empty();
    }

    fn forgotten(&mut self, clause: &[Lit]) {
        let is_same = |old: &Vec<Lit>| BTreeSet::from_iter(old) == BTreeSet::from_iter(clause);
        let found = self.clauses.iter().rposition(is_same);
        self.clauses
            .remove(found.expect("only a learned clause is forgotten"));
    }
}

#[test]
fn the_trace_of_a_refutation_is_a_proof() {
    let mut refutations = 0;
    for seed in 0..400 {
        let formula = Formula::random(&mut Rng::new(seed, 2));
        let mut clauses = formula.clauses.clone();
        clauses.push(vec![Lit::TRUE]);
        for group in &formula.groups {
            for (index, &one) in group.iter().enumerate() {
                clauses.extend(group[..index].iter().map(|&other| vec![!one, !other]));
            }
        }
        let is_refuted = Rc::new(RefCell::new(false));
        let checker = Checker {
            clauses,
            parities: formula.parities.clone(),
            is_refuted: is_refuted.clone(),
        };
        let mut solver = formula.state(Solver::traced(Box::new(checker)));
        let found = solver.solve(&[], &mut meter()).unwrap();
        assert_eq!(*is_refuted.borrow(), !found);
        refutations += usize::from(!found);
    }
    assert!(refutations > 40);
}

#[test]
fn a_limit_stops_the_search_and_a_later_call_finishes_it() {
    let mut solver = Solver::new();
    let pigeons: [[Lit; 6]; 7] =
        std::array::from_fn(|_| std::array::from_fn(|_| solver.variable()));
    pigeons.iter().for_each(|holes| solver.clause(holes));
    for hole in 0..6 {
        solver.at_most_one(&pigeons.map(|holes| holes[hole]));
    }
    let mut tight = Meter::start(&Budget::unlimited().with_memory(100));
    assert_eq!(solver.solve(&[], &mut tight), Err(Limit::Memory));
    let mut short = Meter::start(&Budget::unlimited().with_nodes(50));
    assert_eq!(solver.solve(&[], &mut short), Err(Limit::Nodes));
    assert_eq!(solver.solve(&[], &mut meter()), Ok(false));
}
