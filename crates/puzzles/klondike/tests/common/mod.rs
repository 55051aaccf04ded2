//! Random games, and the positions of a plain search.

use std::hash::Hash;
use tokeru_core::Rng;
use tokeru_klondike::{Klondike, Rules};

/// Equal for positions that differ only in the order of their piles.
pub fn key(position: &Klondike) -> impl Hash + Eq + use<> {
    let piles = position.piles().iter();
    let mut piles = Vec::from_iter(piles.map(|pile| (pile.cards.clone(), pile.face_down)));
    piles.sort();
    let talon = [position.waste().to_vec(), position.stock().to_vec()];
    (piles, talon, position.rules().redeals)
}

pub fn random_rules(rng: &mut Rng) -> Rules {
    let mut rules = Rules::drawing([1, 1, 2, 3][rng.below(4)]);
    rules.redeals = rng.chance(0.25).then(|| rng.below(3) as u8);
    rules.worry_back = rng.chance(0.7);
    rules.partial_runs = rng.chance(0.75);
    rules
}

pub fn wander(position: &mut Klondike, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        let legal = position.moves();
        if let Some(&step) = legal.get(rng.below(legal.len().max(1))) {
            position.play(step).unwrap();
        }
    }
}
