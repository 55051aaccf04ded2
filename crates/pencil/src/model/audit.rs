//! Holds a constraint, and each reason that it gives, against brute force.

use super::citations::Selection;
use super::state::Model;
use crate::grid::Grid;
use std::ops::ControlFlow;
use tokeru_core::{Budget, Meter, Rng};
use tokeru_sat::{Lit, Trail};

/// States a constraint on so many variables, and checks that its solutions are those that `holds`
/// accepts, and that all it implies under random suppositions follows from the reasons given.
///
/// # Panics
///
/// If not.
pub fn audit(
    grid: Grid,
    variables: usize,
    state: impl Fn(&mut Model, &[Lit]),
    holds: impl Fn(&[bool]) -> bool,
) {
    let values = |bits: usize| Vec::from_iter((0..variables).map(|at| bits >> at & 1 == 1));
    let expected = Vec::from_iter((0..1 << variables).filter(|&bits| holds(&values(bits))));
    for plain in [None, Some(Selection::ALL)] {
        let mut model = Model::new(grid, plain, Meter::start(&Budget::unlimited()));
        let literals = Vec::from_iter((0..variables).map(|_| model.variable()));
        state(&mut model, &literals);
        check_reasons(&mut model, &literals, &expected);

        let mut found = Vec::new();
        let mut visit = |trail: &Trail| {
            let set = (0..variables).filter(|&at| trail.is_true(literals[at]));
            found.push(set.map(|at| 1 << at).sum::<usize>());
            ControlFlow::Continue(())
        };
        let ended = model
            .solver
            .enumerate(&literals, &mut model.meter, &mut visit);
        found.sort_unstable();
        assert_eq!((ended, &found), (Ok(()), &expected));
    }
}

fn check_reasons(model: &mut Model, literals: &[Lit], solutions: &[usize]) {
    // Nothing can be said here of a reason with a variable that the constraint made for itself.
    let assert_impossible = |all: &[Lit]| {
        let holds = |lit: Lit, bits: usize| (bits << 1 | 1) >> lit.variable() & 1 == 1;
        let fits = |&bits: &usize| all.iter().all(|&lit| holds(lit, bits) != lit.is_negative());
        let is_judged = all.iter().all(|lit| lit.variable() <= literals.len());
        assert!(
            !is_judged || !solutions.iter().any(fits),
            "{all:?} is possible"
        );
    };
    let solver = &mut model.solver;
    let mut rng = Rng::new(0, 0);
    let mut order = literals.to_vec();
    for _ in 0..30 {
        if !solver.settle() {
            return;
        }
        rng.shuffle(&mut order);
        for &lit in &order {
            if solver.trail().is_open(lit) && !solver.suppose(lit.is(rng.chance(0.5))) {
                assert_impossible(solver.conflict().0);
                break;
            }
        }
        let (root, later): (Vec<Lit>, Vec<Lit>) = solver
            .trail()
            .literals()
            .iter()
            .partition(|&&lit| solver.trail().level_of(lit) == 0);
        for lit in root {
            assert_impossible(&[!lit]);
        }
        for lit in later {
            let mut reason = vec![!lit];
            if solver.reason(lit, &mut reason) != tokeru_sat::Source::Supposed {
                assert_impossible(&reason);
            }
        }
    }
}

/// As [`audit`], for a constraint on the digits of a row of cells.
#[cfg(test)]
pub(super) fn audit_digits(
    cells: usize,
    most: u32,
    state: impl Fn(&mut Model, &super::layers::Digits),
    holds: impl Fn(&[u32]) -> bool,
) {
    let grid = Grid {
        width: cells,
        height: 1,
    };
    let state = |model: &mut Model, literals: &[Lit]| {
        literals
            .chunks(most as usize)
            .for_each(|own| model.exactly(own, 1));
        state(model, &super::layers::Digits::new(most, literals.to_vec()));
    };
    audit(grid, cells * most as usize, state, |values| {
        let digit =
            |own: &[bool]| match Vec::from_iter((1..=most).filter(|&d| own[d as usize - 1]))[..] {
                [only] => Some(only),
                _ => None,
            };
        let digits: Option<Vec<u32>> = values.chunks(most as usize).map(digit).collect();
        digits.is_some_and(|digits| holds(&digits))
    });
}
