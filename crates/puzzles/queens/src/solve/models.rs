//! The survey's two constraint models.

use crate::Queens;
use tokeru_constraint::{Assignment, Model, Relation};
use tokeru_core::{Limit, Meter};

/// A variable for each row, whose value is the queen's column.
pub(super) fn by_rows(puzzle: &Queens, meter: &Meter) -> Result<Model, Limit> {
    let mut model = Model::new();
    let mut rows = Vec::new();
    for row in 0..puzzle.n {
        meter.poll()?;
        rows.push(
            match puzzle.placed.binary_search_by_key(&row, |queen| queen.0) {
                Ok(index) => model.variable([puzzle.placed[index].1 as i64]),
                Err(_) => model.variable(0..puzzle.n as i64),
            },
        );
    }
    for slope in [0, 1, -1] {
        model.all_different_shifted(
            rows.iter()
                .zip(0..)
                .map(|(&variable, row)| (variable, slope * row)),
        );
    }
    Ok(model)
}

/// A variable for each square, which is 1 for a queen.
pub(super) fn by_squares(puzzle: &Queens, meter: &Meter) -> Result<Model, Limit> {
    let n = puzzle.n;
    let mut model = Model::new();
    let mut lines = vec![Vec::new(); 6 * n];
    for (row, column) in (0..n * n).map(|index| (index / n, index % n)) {
        if column == 0 {
            meter.poll()?;
        }
        let square =
            model.variable(i64::from(puzzle.placed.binary_search(&(row, column)).is_ok())..=1);
        for line in [row, n + column, 2 * n + row + column, 5 * n + row - column] {
            lines[line].push((1, square));
        }
    }
    for (line, squares) in lines.into_iter().enumerate() {
        meter.poll()?;
        model.linear(
            squares,
            if line < 2 * n {
                Relation::Equal
            } else {
                Relation::AtMost
            },
            1,
        );
    }
    Ok(model)
}

/// Each row's column, from a solution of either model.
pub(super) fn columns(n: usize, is_by_rows: bool, found: &Assignment) -> Vec<u32> {
    if is_by_rows {
        return found.values().iter().map(|&column| column as u32).collect();
    }
    (0..n * n)
        .filter(|&index| found.values()[index] == 1)
        .map(|index| (index % n) as u32)
        .collect()
}
