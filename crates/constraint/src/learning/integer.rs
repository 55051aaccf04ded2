//! A variable as literals: one for each value, and where sums need them, one for each lower bound.

use tokeru_sat::{Lit, Solver, Trail};

pub(super) struct Integer {
    /// Rising, and never empty.
    pub values: Vec<i64>,
    /// For each value, that the variable has it.
    pub equals: Vec<Lit>,
    /// For each value, that the variable is no less, and then one false literal. It is empty unless
    /// bounds were asked for.
    pub at_least: Vec<Lit>,
}

impl Integer {
    pub fn new(values: &[i64], solver: &mut Solver) -> Self {
        // One literal tells two values apart, and is their bound as well.
        if values.len() <= 2 {
            return Self::with_bounds(values, solver);
        }
        let equals = Vec::from_iter(values.iter().map(|_| solver.variable()));
        equals.iter().for_each(|&lit| solver.prefer(lit));
        solver.clause(&equals);
        solver.at_most_one(&equals);
        Self {
            values: values.to_vec(),
            equals,
            at_least: Vec::new(),
        }
    }

    pub fn with_bounds(values: &[i64], solver: &mut Solver) -> Self {
        let mut at_least = vec![Lit::TRUE];
        at_least.extend(values[1..].iter().map(|_| solver.variable()));
        at_least.push(Lit::FALSE);
        let steps = at_least.windows(2);
        let equals = steps
            .map(|step| between(step[0], step[1], solver))
            .collect();
        Self {
            values: values.to_vec(),
            equals,
            at_least,
        }
    }

    /// Its value on a complete trail.
    pub fn value(&self, trail: &Trail) -> i64 {
        let position = self.equals.iter().position(|&lit| trail.is_true(lit));
        self.values[position.expect("a complete trail gives each variable a value")]
    }
}

/// The literal that says that one lower bound holds and the next does not.
fn between(bound: Lit, next: Lit, solver: &mut Solver) -> Lit {
    if bound == Lit::TRUE {
        return !next;
    } else if next == Lit::FALSE {
        return bound;
    }
    let equals = solver.variable();
    solver.clause(&[!next, bound]);
    solver.clause(&[!equals, bound]);
    solver.clause(&[!equals, !next]);
    solver.clause(&[equals, !bound, next]);
    equals
}
