//! A cryptarithm's equality. It tries digits, and strikes those that the verifier's rule refutes.

use super::{Witnessed, lit};
use std::collections::BTreeMap;
use std::rc::Rc;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};
use tokeru_verify::fill_in::cryptarithm::{Equality, Expression, Sign};

/// The witnesses that ask for an exact test, and for bounds alone.
const EXACT: u32 = 0;
const BOUNDS: u32 = 1;

/// The least and the greatest digit of each unknown.
type Ranges = Vec<[usize; 2]>;

struct Trials {
    rule: Equality,
    /// The equality's unknowns, each after the lowest place at which it stands, in that order.
    unknowns: Vec<(u32, usize)>,
    /// The powers of the base from 1, as far as a witness goes.
    moduli: Vec<u32>,
}

struct Shared(Rc<Trials>);

pub(super) fn of(rule: &Equality) -> Witnessed {
    let mut places = BTreeMap::new();
    note_places(&rule.difference, &mut places);
    let mut unknowns = Vec::from_iter(places.into_iter().map(|(unknown, place)| (place, unknown)));
    unknowns.sort_unstable();
    let digits = unknowns.iter().flat_map(|it| &rule.digits[it.1]);
    let watched = digits.flat_map(|&own| [lit(own), !lit(own)]).collect();
    let powers = std::iter::successors(Some(1_u32), |power| power.checked_mul(rule.base as u32));
    let trials = Rc::new(Trials {
        rule: rule.clone(),
        unknowns,
        moduli: powers.collect(),
    });
    Witnessed {
        propagator: Box::new(Shared(Rc::clone(&trials))),
        watched,
        witness: Box::new(move |clause| vec![trials.witness(clause) as usize]),
    }
}

fn note_places(expression: &Expression, places: &mut BTreeMap<usize, u32>) {
    match expression {
        Expression::Word(signs) => {
            for (sign, place) in signs.iter().rev().zip(0..) {
                if let Sign::Unknown(unknown) = *sign {
                    let lowest = places.entry(unknown).or_insert(place);
                    *lowest = place.min(*lowest);
                }
            }
        }
        Expression::Sum(parts) | Expression::Product(parts) => {
            parts.iter().for_each(|(_, part)| note_places(part, places));
        }
        Expression::Power(parts) => parts.iter().for_each(|part| note_places(part, places)),
    }
}

impl Trials {
    fn ranges(&self, is_true: impl Fn(Lit) -> bool) -> Ranges {
        let mut ranges = vec![[0, 0]; self.rule.digits.len()];
        for &(_, unknown) in &self.unknowns {
            ranges[unknown] = self.rule.range(unknown, |own| is_true(lit(own)));
        }
        ranges
    }

    fn is_refuted(&self, ranges: &Ranges, witness: u32) -> bool {
        self.rule.is_refuted(&|unknown| ranges[unknown], witness)
    }

    /// The simplest witness that refutes the ranges, as that needs the fewest digits.
    fn simplest(&self, ranges: &Ranges) -> u32 {
        let mut moduli = self.moduli.iter().copied();
        let found = moduli.find(|&modulus| self.is_refuted(ranges, modulus));
        found.unwrap_or(EXACT)
    }

    fn witness(&self, clause: &[Lit]) -> u32 {
        self.simplest(&self.ranges(|lit| clause.contains(&!lit)))
    }

    /// The strongest witness that needs no digit from this unknown's place on.
    fn witness_below(&self, open: Option<&(u32, usize)>) -> u32 {
        let last = self.moduli.len() - 1;
        open.map_or(EXACT, |&(place, _)| self.moduli[last.min(place as usize)])
    }

    /// Widens refuted ranges as far as they stay refuted, and adds the literals that set the rest.
    /// The unknown whose digit is only `supposed` is left as it is.
    fn blame(&self, mut ranges: Ranges, supposed: Option<usize>, past: Past) -> Vec<Lit> {
        let witness = self.simplest(&ranges);
        let top = self.rule.base - 1;
        let mut reason = Vec::new();
        for &(_, unknown) in self.unknowns.iter().rev() {
            if Some(unknown) == supposed {
                continue;
            }
            let [low, high] = ranges[unknown];
            for wider in [[0, top], [low, top], [0, high], [low, high]] {
                ranges[unknown] = wider;
                if wider == [low, high] || self.is_refuted(&ranges, witness) {
                    break;
                }
            }
            let [low, high] = ranges[unknown];
            let digits = &self.rule.digits[unknown];
            if low == high && past.is_true(lit(digits[low])) {
                reason.push(lit(digits[low]));
            } else {
                let outside = digits[..low].iter().chain(&digits[high + 1..]);
                reason.extend(outside.map(|&own| !lit(own)));
            }
        }
        reason
    }

    /// Strikes a digit if it is refuted, and says whether it is now out of the question.
    fn strike(
        &self,
        trail: &mut Trail,
        ranges: &mut Ranges,
        [unknown, digit]: [usize; 2],
        witness: u32,
    ) -> Result<bool, Conflict> {
        let has_digit = lit(self.rule.digits[unknown][digit]);
        if trail.is_false(has_digit) {
            return Ok(true);
        }
        let range = std::mem::replace(&mut ranges[unknown], [digit, digit]);
        let is_refuted = self.is_refuted(ranges, witness);
        ranges[unknown] = range;
        if is_refuted {
            trail.imply(!has_digit, (unknown * self.rule.base + digit) as u32)?;
        }
        Ok(is_refuted)
    }
}

impl Propagator for Shared {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let trials = &*self.0;
        let mut ranges = trials.ranges(|lit| trail.is_true(lit));
        let mut open = trials.unknowns.clone();
        open.retain(|&(_, unknown)| ranges[unknown][0] < ranges[unknown][1]);
        if trials.is_refuted(&ranges, trials.witness_below(open.first())) {
            let reason = trials.blame(ranges, None, trail.before(usize::MAX));
            return Err(trail.contradiction(&reason));
        }
        let settled = trail.literals().len();
        for (index, &(place, unknown)) in open.iter().enumerate() {
            let [low, high] = ranges[unknown];
            let mut strike =
                |digit, witness| trials.strike(trail, &mut ranges, [unknown, digit], witness);
            // Residues can only tell on an unknown that is alone in the lowest open column.
            if index == 0 && open.get(1).is_none_or(|next| next.0 > place) {
                for digit in low..=high {
                    strike(digit, trials.witness_below(open.get(1)))?;
                }
            } else {
                let mut least = low;
                while least <= high && strike(least, BOUNDS)? {
                    least += 1;
                }
                let mut greatest = high;
                while greatest > least && strike(greatest, BOUNDS)? {
                    greatest -= 1;
                }
            }
            // The clauses follow this up first, and then the propagator runs again.
            if trail.literals().len() > settled {
                break;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _lit: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let trials = &*self.0;
        let unknown = tag as usize / trials.rule.base;
        let mut ranges = trials.ranges(|lit| past.is_true(lit));
        ranges[unknown] = [tag as usize % trials.rule.base; 2];
        reason.extend(trials.blame(ranges, Some(unknown), past));
    }
}
