//! Cages with sums.
//!
//! Each combination of digits that has a cage's sum is a variable, and so is the presence of each
//! digit in the cage. The search can then learn about a cage before it knows where its digits go.

use super::houses::{Houses, without};
use super::rules::SUM;
use super::sieve::{MOST_DIGITS, fits};
use tokeru_core::message;
use tokeru_pencil::model::{Digits, Lit, combinations};
use tokeru_pencil::{Model, Rule, Tier};

/// The rule of sums, where a cage has two cells or only one combination.
const EASY_SUM: Rule = Rule::new("sum", Tier::Glance, SUM.text);
const NEEDED: Rule = Rule::new("needed", Tier::Reckoning, || message!("variant-needed"));

/// Whether to stop stating sums. Only those of a large board take long enough to ask the budget.
pub(super) fn is_out_of_budget(model: &mut Model) -> bool {
    model.grid().width > MOST_DIGITS as usize && model.is_out_of_budget(0)
}

/// States a cage's sum, and what players conclude from it. A cage with more cells than there are
/// digits is left to the rule that its digits differ.
pub(super) fn state(
    model: &mut Model,
    digits: &Digits,
    houses: &Houses,
    cells: &[usize],
    sum: u32,
) {
    if cells.len() > digits.most() as usize || is_out_of_budget(model) {
        return;
    }
    if !model.is_plain() {
        return distinct_sum(model, digits, houses, cells, sum);
    }
    let is_listed = digits.most() <= MOST_DIGITS;
    let has_one_way = is_listed && combinations(digits.most(), cells.len(), sum).len() == 1;
    let is_easy = cells.len() <= 2 || has_one_way;
    let rule = if is_easy { &EASY_SUM } else { &SUM };
    model.rule(rule, cells.iter().copied());
    model.distinct_sum(digits, cells, sum);
    if is_listed && cells.len() > 1 {
        model.rule(&NEEDED, cells.iter().copied());
        let present = choose_combination(model, digits, cells, sum);
        keep_needed_digits(model, digits, houses, cells, &present);
    }
}

/// The cells hold different digits that add up to `sum`. This is for the search, not for people.
pub(super) fn distinct_sum(
    model: &mut Model,
    digits: &Digits,
    houses: &Houses,
    cells: &[usize],
    sum: u32,
) {
    if let [cell] = *cells {
        return model.clause(&[digits.is(cell, sum)]);
    }
    if let [one, other] = *cells {
        for digit in 1..=digits.most() {
            let rest = sum.saturating_sub(digit);
            model.implies(&[digits.is(one, digit)], digits.is(other, rest));
            model.implies(&[digits.is(other, digit)], digits.is(one, rest));
        }
    }
    if digits.most() > MOST_DIGITS {
        return match cells {
            [_, _] => model.all_different(digits, cells),
            _ => model.distinct_sum(digits, cells, sum),
        };
    }
    let present = choose_combination(model, digits, cells, sum);
    // A house that holds the whole cage has each digit either there or in one of its other cells.
    let mut places = Vec::new();
    for house in houses.holding(cells) {
        let rest = without(&house.cells, cells);
        for (digit, &is_present) in (1..).zip(&present) {
            if is_present != Lit::FALSE {
                places.clear();
                places.push(is_present);
                places.extend(rest.iter().map(|&cell| digits.is(cell, digit)));
                model.exactly(&places, 1);
            }
        }
    }
}

/// The digits that have a literal in a cell, as a mask.
fn candidates(digits: &Digits, cell: usize) -> u16 {
    let literals = digits.of(cell).iter().rev();
    literals.fold(0, |mask, &lit| mask << 1 | u16::from(lit != Lit::FALSE))
}

/// The cells hold the digits of one combination. Returns whether each digit is among them.
fn choose_combination(model: &mut Model, digits: &Digits, cells: &[usize], sum: u32) -> Vec<Lit> {
    let mut sets = combinations(digits.most(), cells.len(), sum);
    if !model.is_plain() {
        let candidates = Vec::from_iter(cells.iter().map(|&cell| candidates(digits, cell)));
        sets.retain(|&set| fits(candidates.iter().copied(), set));
    }
    let chosen = match sets[..] {
        [_] => vec![Lit::TRUE],
        _ => Vec::from_iter(sets.iter().map(|_| model.variable())),
    };
    // The search starts with the cages that have the fewest combinations.
    for &lit in chosen.iter().filter(|&&lit| lit != Lit::TRUE) {
        model.search().prefer(lit);
        model.search().promote(lit, 1.0 / sets.len() as f64);
    }
    model.clause(&chosen);
    let mut present = Vec::with_capacity(digits.most() as usize);
    let mut clause = Vec::new();
    for digit in 1..=digits.most() {
        let has_digit = |set: u16| set >> (digit - 1) & 1 == 1;
        let is_present = match sets.iter().filter(|&&set| has_digit(set)).count() {
            0 => Lit::FALSE,
            count if count == sets.len() => Lit::TRUE,
            _ => model.variable(),
        };
        if is_present.variable() != Lit::TRUE.variable() {
            for value in [true, false] {
                clause.clear();
                clause.push(is_present.is(!value));
                for (&set, &is_chosen) in sets.iter().zip(&chosen) {
                    if has_digit(set) == value {
                        model.implies(&[is_chosen], is_present.is(value));
                        clause.push(is_chosen);
                    }
                }
                model.clause(&clause);
            }
        }
        clause.clear();
        clause.push(!is_present);
        clause.extend(cells.iter().map(|&cell| digits.is(cell, digit)));
        model.exactly(&clause, 1);
        present.push(is_present);
    }
    present
}

/// A digit that a cage needs, and can hold only within one house, is nowhere else in that house.
/// One that a house can hold only within the cage is needed there.
fn keep_needed_digits(
    model: &mut Model,
    digits: &Digits,
    houses: &Houses,
    cells: &[usize],
    present: &[Lit],
) {
    for house in &houses.all {
        let only_in_cage = without(cells, &house.cells);
        if cells.len() - only_in_cage.len() < 2 {
            continue;
        }
        let only_in_house = without(&house.cells, cells);
        for (digit, &is_present) in (1..).zip(present) {
            let places =
                |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| digits.is(cell, digit)));
            let outside = places(&only_in_house);
            model.clause(&[&outside[..], &[is_present]].concat());
            for lit in outside {
                model.clause(&[places(&only_in_cage), vec![!is_present, !lit]].concat());
            }
        }
    }
}
