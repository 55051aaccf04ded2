//! A puzzle that Tokeru does not have: sort a stack of pancakes by turning over its top few.
//!
//! `cargo run --release --example pancakes`

use tokeru::Budget;
use tokeru::search::{Method, Space};

const PANCAKES: usize = 9;

struct Kitchen;

impl Space for Kitchen {
    /// The sizes from the top, and then the plate.
    type State = [u8; PANCAKES + 1];
    /// How many pancakes are turned over.
    type Move = usize;
    type Moves = std::ops::Range<usize>;

    fn moves(&self, _: &Self::State) -> Self::Moves {
        2..PANCAKES + 1
    }

    fn apply(&self, stack: &mut Self::State, count: usize) {
        stack[..count].reverse();
    }

    fn undo(&self, stack: &mut Self::State, count: usize) {
        stack[..count].reverse();
    }

    fn is_goal(&self, stack: &Self::State) -> bool {
        stack.is_sorted()
    }

    /// Neighbours that do not belong together must be parted, and a move parts only two.
    fn estimate(&self, stack: &Self::State) -> u32 {
        stack
            .windows(2)
            .filter(|two| two[0].abs_diff(two[1]) > 1)
            .count() as u32
    }
}

fn main() {
    let start = [4, 7, 2, 9, 1, 6, 3, 8, 5, 10];
    let budget = Budget::unlimited().with_nodes(2_000_000);
    for (name, method) in Method::NAMED {
        let outcome = method.solve(&Kitchen, &start, &budget);
        let length = outcome
            .verdict
            .solution()
            .map_or("unknown".to_owned(), |moves| {
                format!("{} moves", moves.len())
            });
        let proof = if outcome.optimal { ", optimal" } else { "" };
        println!(
            "{name:12} {:>8} nodes {:>10} bytes  {length}{proof}",
            outcome.nodes, outcome.memory
        );
    }
}
