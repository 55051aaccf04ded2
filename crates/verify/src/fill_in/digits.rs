//! Cells that hold digits, and the constraints that several puzzles put on them.

use crate::Refusal;
use crate::formula::{Formula, Lit};
use std::collections::{BTreeMap, BTreeSet};

/// A literal for each digit from 1, of which exactly one is true.
pub type Cell = Vec<Lit>;

/// A cell of the answer with a digit up to `most`. It holds the `given` one, unless that is 0.
pub fn cell(formula: &mut Formula, most: usize, given: usize) -> Result<Cell, Refusal> {
    formula.make_room(most)?;
    let literal = |digit| match given {
        0 => formula.unknown(),
        _ => Lit::TRUE.is(digit == given),
    };
    let cell = Vec::from_iter((1..=most).map(literal));
    formula.exactly_one(&cell);
    Ok(cell)
}

/// For each digit, its literal in each of the cells.
fn places(cells: &[&Cell]) -> impl Iterator<Item = Vec<Lit>> {
    let most = cells.first().map_or(0, |cell| cell.len());
    (0..most).map(|index| Vec::from_iter(cells.iter().map(|cell| cell[index])))
}

/// No digit stands twice in the cells.
pub fn different(formula: &mut Formula, cells: &[&Cell]) -> Result<(), Refusal> {
    for places in places(cells) {
        formula.at_most_one(&places);
        // As many cells as digits need every digit, and more cells cannot be filled.
        if cells.len() == cells[0].len() {
            formula.clause(&places);
        } else if cells.len() > cells[0].len() {
            formula.clause(&[]);
        }
    }
    formula.make_room(0)
}

/// The digits of two cells pass a test. Each digit of either needs a partner in the other.
pub fn relate(
    formula: &mut Formula,
    [one, other]: [&Cell; 2],
    passes: impl Fn(usize, usize) -> bool,
) -> Result<(), Refusal> {
    let mut need_partners = |own: &Cell, partner: &Cell, passes: &dyn Fn(usize, usize) -> bool| {
        for (digit, &lit) in (1..).zip(own) {
            let partners = (1..).zip(partner).filter(|&(it, _)| passes(digit, it));
            formula.clause(&Vec::from_iter(partners.map(|it| *it.1).chain([!lit])));
        }
    };
    need_partners(one, other, &passes);
    need_partners(other, one, &|second, first| passes(first, second));
    formula.make_room(0)
}

/// Reading the cells in order leads from the state `start` to the state `end`. `step` gives the
/// state after a state, a cell's place in the list and its digit, unless that digit is forbidden.
pub fn automaton<State: Copy + Ord>(
    formula: &mut Formula,
    cells: &[&Cell],
    [start, end]: [State; 2],
    step: impl Fn(State, usize, usize) -> Option<State>,
) -> Result<(), Refusal> {
    // For each cell, the steps that can be reached from the start.
    let mut layers = Vec::new();
    let mut states = BTreeSet::from([start]);
    let mut size = 0;
    for (place, cell) in cells.iter().enumerate() {
        let mut steps = Vec::new();
        for &from in &states {
            for digit in (1..=cell.len()).filter(|digit| cell[digit - 1] != Lit::FALSE) {
                if let Some(to) = step(from, place, digit) {
                    steps.push((from, digit, to));
                }
            }
        }
        size += 2 * steps.len();
        formula.make_room(size)?;
        states = steps.iter().map(|&(_, _, to)| to).collect();
        layers.push(steps);
    }
    // Only those are kept from which the end can be reached.
    states = BTreeSet::from([end]);
    for steps in layers.iter_mut().rev() {
        steps.retain(|(_, _, to)| states.contains(to));
        states = steps.iter().map(|&(from, _, _)| from).collect();
    }
    formula.clause(&[Lit::TRUE.is(states.contains(&start))]);

    // For each state before the cell, the steps into it. A step's literal says that it is taken.
    let mut arrivals = BTreeMap::from([(start, vec![Lit::TRUE])]);
    for (cell, steps) in cells.iter().zip(layers) {
        formula.make_room(16 * steps.len())?;
        let before = std::mem::take(&mut arrivals);
        // A cell's digit needs a step that reads it, and a state needs a step that leaves it.
        let mut readers = Vec::from_iter(cell.iter().map(|&lit| vec![!lit]));
        for ways_on in steps.chunk_by(|one, other| one.0 == other.0) {
            let is_here = formula.any(&before[&ways_on[0].0]);
            let mut leavers = vec![!is_here];
            for &(_, digit, to) in ways_on {
                let is_taken = if ways_on.len() == 1 {
                    formula.clause(&[!is_here, cell[digit - 1]]);
                    is_here
                } else {
                    formula.all(&[is_here, cell[digit - 1]])
                };
                leavers.push(is_taken);
                readers[digit - 1].push(is_taken);
                arrivals.entry(to).or_default().push(is_taken);
            }
            if ways_on.len() > 1 {
                formula.clause(&leavers);
            }
        }
        for clause in readers {
            formula.clause(&clause);
        }
    }
    Ok(())
}

/// The digits add up to a total.
pub fn sum(formula: &mut Formula, cells: &[&Cell], total: usize) -> Result<(), Refusal> {
    if let [one, other] = *cells {
        return relate(formula, [one, other], |a, b| a + b == total);
    }
    let step = |left: usize, _, digit| left.checked_sub(digit);
    automaton(formula, cells, [total, 0], step)
}

/// Digits that are known to differ add up to a total. Then as many digits are present as there are
/// cells, and those have the total, wherever they stand.
pub fn distinct_sum(formula: &mut Formula, cells: &[&Cell], total: usize) -> Result<(), Refusal> {
    if cells.len() <= 2 {
        return sum(formula, cells, total);
    }
    // For each digit, a cell that holds 1 if the digit is absent, and 2 if it is present.
    let presence = places(cells).map(|places| formula.any(&places));
    let presence = Vec::from_iter(presence.map(|is_present| vec![!is_present, is_present]));
    let step = |(count, left): (usize, usize), place: usize, mark| match mark {
        1 => Some((count, left)),
        _ => count.checked_sub(1).zip(left.checked_sub(place + 1)),
    };
    let ends = [(cells.len(), total), (0, 0)];
    automaton(formula, &Vec::from_iter(&presence), ends, step)
}
