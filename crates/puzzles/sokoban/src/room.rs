//! Random rooms: a winding path of small chambers, with pillars in open floor and no dead ends.

use crate::{Sokoban, Square, Step};
use tokeru_core::Rng;

const BRUSHES: [(usize, usize); 6] = [(2, 2), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2)];

fn carve((width, height): (usize, usize), wanted: usize, rng: &mut Rng) -> Vec<Vec<bool>> {
    let mut is_floor = vec![vec![false; width]; height];
    let mut at = (1 + rng.below(height - 2), 1 + rng.below(width - 2));
    while is_floor.iter().flatten().filter(|&&is| is).count() < wanted {
        let (rows, columns) = BRUSHES[rng.below(BRUSHES.len())];
        let top =
            at.0.saturating_sub(rng.below(rows))
                .clamp(1, height - 1 - rows);
        let left =
            at.1.saturating_sub(rng.below(columns))
                .clamp(1, width - 1 - columns);
        for row in &mut is_floor[top..top + rows] {
            row[left..left + columns].fill(true);
        }
        let step = Step::ALL[rng.below(4)];
        for _ in 0..=rng.below(3) {
            at = (
                step.beyond(at).0.clamp(1, height - 2),
                step.beyond(at).1.clamp(1, width - 2),
            );
            is_floor[at.0][at.1] = true;
        }
    }
    is_floor
}

/// A room with its boxes on goals from which they can be pulled; `None` if this one came out too
/// cramped.
pub(crate) fn solved(size: (usize, usize), boxes: usize, rng: &mut Rng) -> Option<Sokoban> {
    let inside = (size.0 - 2) * (size.1 - 2);
    let mut is_floor = carve(
        size,
        (inside * (50 + rng.below(20)) / 100).clamp(inside.min(5 * boxes + 4), 24 + 12 * boxes),
        rng,
    );
    let mut squares: Vec<Square> = (1..size.1 - 1)
        .flat_map(|y| (1..size.0 - 1).map(move |x| (y, x)))
        .collect();
    rng.shuffle(&mut squares);
    // Open floor adds walking, not thinking.
    for &(y, x) in &squares {
        let is_open = is_floor[y - 1..y + 2]
            .iter()
            .all(|row| row[x - 1..x + 2] == [true; 3]);
        if is_open && inside > 12 && rng.chance(0.6) {
            is_floor[y][x] = false;
        }
    }
    let exits = |is_floor: &[Vec<bool>], at: Square| {
        Step::ALL
            .into_iter()
            .map(|step| step.beyond(at))
            .filter(|&(y, x)| is_floor[y][x])
            .count()
    };
    while let Some(&(y, x)) = squares
        .iter()
        .find(|&&(y, x)| is_floor[y][x] && exits(&is_floor, (y, x)) < 2)
    {
        is_floor[y][x] = false;
    }
    let has = |(y, x): Square| is_floor.get(y).and_then(|row| row.get(x)) == Some(&true);
    squares.retain(|&at| has(at));
    let (&player, rest) = squares.split_first()?;
    let goals: Vec<Square> = rest
        .iter()
        .copied()
        .filter(|&at| {
            Step::ALL
                .iter()
                .any(|step| has(step.beyond(at)) && has(step.beyond(step.beyond(at))))
        })
        .take(boxes)
        .collect();
    let symbol = |at: Square| {
        if at == player {
            '@'
        } else if goals.contains(&at) {
            '*'
        } else if has(at) {
            ' '
        } else {
            '#'
        }
    };
    let rows: Vec<String> = (0..size.1)
        .map(|y| (0..size.0).map(|x| symbol((y, x))).collect())
        .collect();
    Sokoban::new(&rows)
        .ok()
        .filter(|level| level.boxes().len() == boxes && level.floor.len() == squares.len())
}
