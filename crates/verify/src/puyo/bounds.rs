//! The lemmas `counting` and `columns`, which find that too few puyos are left for the goal.

use super::goal::Measure;
use super::puzzle::{Board, NUISANCE, Puzzle};
use super::rules::Position;
use crate::Lemmas;
use std::collections::BTreeMap;

/// The puyos of one colour.
#[derive(Default)]
struct Stock {
    lying: usize,
    coming: usize,
    /// Those that lie in each column, on the Tsu field.
    columns: [usize; 6],
}

/// Whether the listed lemmas show that no further moves win.
pub(super) fn is_hopeless(puzzle: &Puzzle, position: &Position, lemmas: &Lemmas) -> bool {
    // The lemma `columns` only sharpens two numbers of `counting`.
    if !lemmas.has("counting") {
        return false;
    }
    let by_columns = lemmas.has("columns");
    let goal = &puzzle.goal;
    let mut stocks = stocks(puzzle, position);
    let nuisance = stocks.remove(&NUISANCE).unwrap_or_default().lying;
    let all_must_land = goal.at_end && puzzle.board != Board::Tsu;

    // Each colour that can still pop, with the most groups and the most puyos of it that can.
    let mut live = Vec::new();
    for (&colour, stock) in &stocks {
        let puyos = stock.lying + stock.coming;
        let is_stuck = if by_columns {
            fewest_to_clear(&stock.columns, 0) > stock.coming
        } else {
            puyos < 4 && (stock.lying > 0 || all_must_land)
        };
        if is_stuck && goal.clear.contains(colour) {
            return true;
        }
        let groups = if by_columns {
            most_groups(&stock.columns, 0, stock.coming)
        } else {
            puyos / 4
        };
        if groups > 0 {
            live.push((colour, groups, puyos));
        }
    }

    let counted = || live.iter().filter(|(colour, ..)| goal.counts(*colour));
    let sizes = || counted().map(|&(_, _, puyos)| puyos);
    let puyos = sizes().sum::<usize>() + nuisance * usize::from(goal.counts(NUISANCE));
    let is_short = |most: usize| (most as u64) < goal.n;
    let is_past = |total: usize| !goal.at_least && total as u64 > goal.n;
    match goal.measure {
        None => false,
        Some(Measure::Chain) => is_short(live.iter().map(|&(_, groups, _)| groups).sum()),
        Some(Measure::ColoursAtOnce) => is_short(live.len()),
        Some(Measure::PuyosAtOnce) => is_short(puyos),
        Some(Measure::GroupsAtOnce) => is_short(counted().map(|&(_, groups, _)| groups).sum()),
        Some(Measure::GroupSize) => sizes().all(is_short),
        Some(Measure::ColoursTotal) => {
            let popped = &position.colours;
            let new = live.iter().filter(|(colour, ..)| !popped.contains(colour));
            is_short(popped.len() + new.count()) || is_past(popped.len())
        }
        Some(Measure::PuyosTotal) => is_short(position.puyos + puyos) || is_past(position.puyos),
    }
}

fn stocks(puzzle: &Puzzle, position: &Position) -> BTreeMap<char, Stock> {
    let mut stocks = BTreeMap::<char, Stock>::new();
    for (x, column) in position.columns.iter().enumerate() {
        for &puyo in column {
            let stock = stocks.entry(puyo).or_default();
            stock.lying += 1;
            if puzzle.board == Board::Tsu {
                stock.columns[x] += 1;
            }
        }
    }
    for &puyo in puzzle.pairs[position.played..].as_flattened() {
        stocks.entry(puyo).or_default().coming += 1;
    }
    stocks
}

/// The most groups of one colour, if `spare` puyos may be added in any columns. A group lies within
/// a run of columns that all have the colour, and `run` puyos are in the run that ends on the left.
fn most_groups(columns: &[usize], run: usize, spare: usize) -> usize {
    match columns {
        [] => (run + spare) / 4,
        [0, rest @ ..] if run > 0 => {
            // The run ends as it is, or it ends with one more group, or a puyo bridges the gap.
            let mut most = run / 4 + most_groups(rest, 0, spare);
            if let Some(spare) = spare.checked_sub(4 - run % 4) {
                most = most.max(run / 4 + 1 + most_groups(rest, 0, spare));
            }
            if spare > 0 {
                most = most.max(most_groups(rest, run + 1, spare - 1));
            }
            most
        }
        [puyos, rest @ ..] => most_groups(rest, run + puyos, spare),
    }
}

/// The fewest puyos to add so that every run has at least four.
fn fewest_to_clear(columns: &[usize], run: usize) -> usize {
    let lacking = if run == 0 { 0 } else { 4 - run.min(4) };
    match columns {
        [] => lacking,
        [0, rest @ ..] if run > 0 => {
            let ended = lacking + fewest_to_clear(rest, 0);
            let bridged = 1 + fewest_to_clear(rest, run + 1);
            ended.min(bridged)
        }
        [puyos, rest @ ..] => fewest_to_clear(rest, run + puyos),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The most groups, and whether every run can have four, over all ways to add up to `spare`.
    fn try_all(mut columns: [usize; 6], from: usize, spare: usize) -> (usize, bool) {
        let runs = columns.split(|&puyos| puyos == 0);
        let runs = Vec::from_iter(runs.map(|run| run.iter().sum::<usize>()));
        let mut groups = runs.iter().map(|run| run / 4).sum::<usize>();
        let mut can_clear = runs.iter().all(|&run| run == 0 || run >= 4);
        for x in (from..6).filter(|_| spare > 0) {
            columns[x] += 1;
            let further = try_all(columns, x, spare - 1);
            columns[x] -= 1;
            groups = groups.max(further.0);
            can_clear |= further.1;
        }
        (groups, can_clear)
    }

    #[test]
    fn the_bounds_by_columns_are_those_of_brute_force() {
        for code in 0..4096 {
            let columns = std::array::from_fn(|x| [0, 1, 2, 5][code >> (2 * x) & 3]);
            for spare in 0..6 {
                let can_clear = fewest_to_clear(&columns, 0) <= spare;
                let bounds = (most_groups(&columns, 0, spare), can_clear);
                assert_eq!(bounds, try_all(columns, 0, spare), "{columns:?} {spare}");
            }
        }
    }
}
