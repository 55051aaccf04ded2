//! What the general IDA* costs a node, against a loop written for the 15-puzzle alone.
//!
//! `cargo run --release -p tokeru-sliding --example overhead`

use std::time::Instant;
use tokeru_core::{Budget, Goal};
use tokeru_search::Method;
use tokeru_sliding::{Engine, Generator, Layout};

struct ByHand {
    tiles: [u8; 16],
    distances: [[i8; 16]; 16],
    /// For each cell, how many neighbours it has, and which.
    neighbours: [(usize, [u8; 4]); 16],
    nodes: u64,
}

impl ByHand {
    fn descend(&mut self, blank: usize, last: usize, estimate: i8, left: i8) -> bool {
        let (count, neighbours) = self.neighbours[blank % 16];
        for to in neighbours
            .into_iter()
            .take(count)
            .map(usize::from)
            .filter(|&to| to != last)
        {
            let tile = self.tiles[to % 16];
            let distances = &self.distances[usize::from(tile) % 16];
            let estimate = estimate + distances[blank % 16] - distances[to % 16];
            self.nodes += 1;
            if estimate < left {
                self.tiles[blank % 16] = tile;
                if estimate == 0 || self.descend(to, blank, estimate, left - 1) {
                    return true;
                }
                self.tiles[to % 16] = tile;
            }
        }
        false
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let distance = |a: usize, b: usize| ((a % 4).abs_diff(b % 4) + (a / 4).abs_diff(b / 4)) as i8;
    let neighbours = std::array::from_fn(|cell: usize| {
        let mut list: Vec<u8> = [-4, 4, -1, 1]
            .into_iter()
            .filter_map(|step| cell.checked_add_signed(step))
            .filter(|&to| to < 16 && distance(cell, to) == 1)
            .map(|to| to as u8)
            .collect();
        let count = list.len();
        list.resize(4, 0);
        (count, [list[0], list[1], list[2], list[3]])
    });
    let mut seconds = [0.0; 2];
    let mut nodes = [0; 2];
    let budget = Budget::unlimited();
    for unit in 0..20 {
        let puzzle = Generator::new(4, 4, Layout::BlankFirst)?
            .length(50)
            .generate(1, unit, &budget)?
            .puzzle;
        let start = Instant::now();
        nodes[0] += puzzle
            .solve_with(Engine::Search(Method::IdaStar), Goal::First, &budget)
            .nodes;
        seconds[0] += start.elapsed().as_secs_f64();

        let start = Instant::now();
        let tiles = std::array::from_fn(|cell| puzzle.tiles()[cell] as u8);
        let mut hand = ByHand {
            tiles,
            distances: std::array::from_fn(|tile| std::array::from_fn(|cell| distance(tile, cell))),
            neighbours,
            nodes: 0,
        };
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        let estimate = puzzle.manhattan() as i8;
        assert_eq!(
            (estimate..=80)
                .step_by(2)
                .find(|&bound| hand.descend(blank, 16, estimate, bound)),
            Some(50)
        );
        nodes[1] += hand.nodes;
        seconds[1] += start.elapsed().as_secs_f64();
    }
    assert_eq!(nodes[0], nodes[1]);
    let [general, by_hand] = seconds.map(|seconds| 1e9 * seconds / nodes[0] as f64);
    println!(
        "{} nodes: {general:.2} ns each, by hand {by_hand:.2} ns; ratio {:.2}",
        nodes[0],
        general / by_hand
    );
    Ok(())
}
