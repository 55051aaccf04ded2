//! A puzzle that Tokeru does not ship, in the constraint library: Futoshiki, a Latin square with
//! inequalities.
//!
//! `cargo run --example futoshiki`

use tokeru::constraint::{Method, Model, Relation};
use tokeru::{Budget, Goal, Verdict};

const SIDE: usize = 5;
/// Cells count row by row. These have a given digit.
const GIVEN: [(usize, i64); 3] = [(1, 2), (13, 5), (20, 3)];
/// In each pair, the first cell is the greater.
const GREATER: [(usize, usize); 5] = [(4, 9), (10, 5), (11, 6), (18, 19), (23, 24)];

fn main() {
    let mut model = Model::new();
    let cells =
        Vec::from_iter((0..SIDE * SIDE).map(
            |cell| match GIVEN.iter().find(|given| given.0 == cell) {
                Some(&(_, digit)) => model.variable([digit]),
                None => model.variable(1..=SIDE as i64),
            },
        ));
    for line in 0..SIDE {
        model.all_different((0..SIDE).map(|column| cells[line * SIDE + column]));
        model.all_different((0..SIDE).map(|row| cells[row * SIDE + line]));
    }
    for (greater, less) in GREATER {
        model.linear(
            [(1, cells[greater]), (-1, cells[less])],
            Relation::AtLeast,
            1,
        );
    }

    let budget = Budget::unlimited().with_nodes(1_000_000);
    for solution in model.solutions(Method::DynamicOrdering, &budget) {
        solution
            .values()
            .chunks(SIDE)
            .for_each(|row| println!("{row:?}"));
    }
    for &(name, method) in Method::NAMED {
        let outcome = model.solve(method, Goal::Uniqueness, &budget);
        let verdict = match outcome.verdict {
            Verdict::Unique(_) => "unique",
            Verdict::Solved(_) | Verdict::Ambiguous(..) => "solved",
            Verdict::Unsolvable => "unsolvable",
            _ => "unknown",
        };
        println!("{name:20} {verdict:10} {:8} nodes", outcome.nodes);
    }
}
