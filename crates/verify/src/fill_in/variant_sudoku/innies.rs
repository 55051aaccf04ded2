//! Innies and outies: sums that follow from the rules, and that make proofs much shorter.
//!
//! An area of whole rows, whole columns or a box holds each digit equally often, so its total is
//! known. Less the cages within it, that is the sum of its other cells, the innies. If cages cover
//! the area, their sums less its total are the sum of their cells outside it, the outies.

use crate::Refusal;
use crate::fill_in::digits;
use crate::fill_in::latin::Square;
use crate::formula::Formula;
use std::collections::BTreeSet;

/// A longer sum costs more than it saves.
const MOST_CELLS: usize = 4;
const MOST_LINES: usize = 8;

/// `cages` are those with sums, which share no cell.
pub(super) fn state(
    formula: &mut Formula,
    square: &Square,
    boxes: &[Vec<usize>],
    cages: &[(Vec<usize>, usize)],
) -> Result<(), Refusal> {
    if cages.is_empty() {
        return Ok(());
    }
    let rows = Vec::from_iter(square.grid.rows());
    let columns = Vec::from_iter(square.grid.columns());
    let mut areas = Vec::from_iter(boxes.chunks(1));
    for count in 1..=MOST_LINES {
        areas.extend(rows.windows(count).chain(columns.windows(count)));
    }
    let mut sums = BTreeSet::new();
    for houses in areas {
        formula.make_room(0)?;
        let area = BTreeSet::from_iter(houses.concat());
        let total = houses.len() * square.side * (square.side + 1) / 2;
        let mut innies = area.clone();
        let mut covered = BTreeSet::new();
        let mut sum_within = 0_usize;
        let mut sum_touching = 0_usize;
        for (cage, sum) in cages {
            if cage.iter().any(|cell| area.contains(cell)) {
                covered.extend(cage);
                sum_touching = sum_touching.saturating_add(*sum);
            }
            if cage.iter().all(|cell| area.contains(cell)) {
                innies.retain(|cell| !cage.contains(cell));
                sum_within = sum_within.saturating_add(*sum);
            }
        }
        // Where a difference is negative the puzzle has no solution, so any sum may be stated.
        sums.insert((innies, total.saturating_sub(sum_within)));
        if area.is_subset(&covered) {
            sums.insert((&covered - &area, sum_touching.saturating_sub(total)));
        }
        sums.retain(|(cells, _)| cells.len() <= MOST_CELLS);
    }
    for (cells, sum) in sums {
        let cells = Vec::from_iter(cells);
        let holds_all = |house: &Vec<usize>| cells.iter().all(|cell| house.contains(cell));
        if rows.iter().chain(&columns).chain(boxes).any(holds_all) {
            digits::distinct_sum(formula, &square.at(&cells), sum)?;
        } else {
            digits::sum(formula, &square.at(&cells), sum)?;
        }
    }
    Ok(())
}
