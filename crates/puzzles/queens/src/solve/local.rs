//! Local search after Sosič and Gu: the columns stay a permutation, nearly all queens are placed
//! greedily, and the last few by swaps. A node is a square tried.

use super::lines::Lines;
use crate::Queens;
use crate::puzzle::STRETCH;
use tokeru_core::{Limit, Meter, Rng};

/// The order that `Rng::shuffle` gives, which takes seconds on the largest boards.
fn shuffle(columns: &mut [u32], rng: &mut Rng, meter: &Meter) -> Result<(), Limit> {
    let mut left = columns.len();
    while left > STRETCH {
        meter.poll()?;
        for last in (left - STRETCH..left).rev() {
            columns.swap(last, rng.below(last + 1));
        }
        left -= STRETCH;
    }
    rng.shuffle(&mut columns[..left]);
    Ok(())
}

/// Gives rows safe columns for as long as there are any, and returns how many have one. The columns
/// are shuffled once, so a cursor that circles through the unused ones draws at random and yet
/// reads memory in order.
fn place_greedily(lines: &mut Lines, meter: &mut Meter) -> Result<usize, Limit> {
    let count = lines.columns.len();
    let mut cursor = 0;
    let mut tried = 0;
    for index in 0..count {
        let row = lines.row(index);
        let mut left = count - index;
        loop {
            cursor = if cursor + 1 < count {
                index.max(cursor + 1)
            } else {
                index
            };
            tried += 1;
            left -= 1;
            if lines.is_safe(row, lines.columns[cursor]) {
                break;
            } else if left == 0 {
                return meter.spend(tried).map(|()| index);
            }
        }
        lines.columns.swap(index, cursor);
        lines.toggle(row, lines.columns[index]);
        if index % STRETCH == 0 {
            meter.spend(std::mem::take(&mut tried))?;
        }
    }
    meter.spend(tried).map(|()| count)
}

/// Searches until it finds a solution or a limit runs out, or gives `None` when it seems stuck.
pub(super) fn attempt(
    puzzle: &Queens,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Limit> {
    let mut lines = Lines::new(puzzle, meter)?;
    shuffle(&mut lines.columns, rng, meter)?;
    let count = lines.columns.len();
    // The rows that hold a column but have no queen on the board.
    let mut waiting = Vec::from_iter(place_greedily(&mut lines, meter)?..count);
    let mut is_waiting = vec![false; count];
    waiting.iter().for_each(|&index| is_waiting[index] = true);
    for _ in 0..count.saturating_mul(200).max(20_000) {
        let slot = rng.below(waiting.len());
        let Some(&index) = waiting.get(slot) else {
            return lines.into_solution(puzzle, meter).map(Some);
        };
        meter.node()?;
        let other = rng.below(count);
        let [(row, column), (other_row, other_column)] =
            [index, other].map(|i| (lines.row(i), lines.columns[i]));
        if !lines.is_safe(row, other_column) {
            // Rows that wait trade their columns freely, so that each gets to try them all.
            if is_waiting[other] {
                lines.columns.swap(index, other);
            }
            continue;
        }
        lines.columns.swap(index, other);
        lines.toggle(row, other_column);
        is_waiting[index] = false;
        waiting.swap_remove(slot);
        if other != index && !is_waiting[other] {
            // The other row has lost its column. If the one that it gets is not safe, it waits in
            // turn.
            lines.toggle(other_row, other_column);
            if lines.is_safe(other_row, column) {
                lines.toggle(other_row, column);
            } else {
                is_waiting[other] = true;
                waiting.push(other);
            }
        }
    }
    let solution = waiting
        .is_empty()
        .then(|| lines.into_solution(puzzle, meter));
    solution.transpose()
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Budget;

    #[test]
    fn looking_at_the_budget_keeps_a_seeds_meaning() {
        let meter = Meter::start(&Budget::unlimited());
        for count in [STRETCH, STRETCH + 1, 3 * STRETCH + 7] {
            let mut polled = Vec::from_iter(0..count as u32);
            let mut plain = polled.clone();
            shuffle(&mut polled, &mut Rng::new(5, 0), &meter).unwrap();
            Rng::new(5, 0).shuffle(&mut plain);
            assert!(polled == plain);
        }
    }
}
