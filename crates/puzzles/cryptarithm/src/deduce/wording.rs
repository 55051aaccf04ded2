//! Deductions in words.

use super::{Deduction, Reasoner, Rule};
use crate::digits::{in_words, is_open, only};
use crate::expression::{Expression, Sign, chain_pieces, unknowns};

impl Reasoner<'_> {
    fn sides(&self, equality: usize) -> &[Expression] {
        self.puzzle.equalities().nth(equality).unwrap_or_default()
    }

    /// The unknowns and carries on which a deduction rests, when only its news about `wanted` matters.
    fn premises(&self, deduction: &Deduction, wanted: &[usize]) -> Vec<usize> {
        let (letters, Deduction { before, after, .. }) =
            (self.search.letters.iter().copied(), deduction);
        match deduction.rule {
            Rule::Taken => {
                let lost = wanted
                    .iter()
                    .fold(0, |lost, &each| lost | before[each] & !after[each]);
                letters
                    .filter(|&letter| !is_open(before[letter]) && before[letter] & lost != 0)
                    .collect()
            }
            Rule::Column(index) => self.columns[index].scope().collect(),
            Rule::Size(index) | Rule::LastDigits(index) => self
                .sides(index)
                .iter()
                .flat_map(Expression::words)
                .flat_map(unknowns)
                .map(|each| each.0)
                .collect(),
            Rule::OnlyPlace => letters.collect(),
        }
    }

    fn column_in_words(&self, index: usize, deduction: &Deduction) -> String {
        let column = &self.columns[index];
        let side = |signs: &[Sign], carry: usize, extra: String| {
            let name = |sign: &Sign| match *sign {
                Sign::Digit(digit) => digit.to_string(),
                Sign::Unknown(unknown) => self.puzzle.names[unknown].clone(),
            };
            let has_carry = deduction.before[carry] != only(column.offset as u32);
            let terms = Vec::from_iter(signs.iter().map(name).chain(has_carry.then_some(extra)));
            if terms.is_empty() {
                "0".to_owned()
            } else {
                terms.join(" + ")
            }
        };
        let carry = |index: usize, name: &str| match deduction.before[index] {
            set if is_open(set) => format!("{name} ({})", in_words(set, column.offset)),
            set => format!("{name} {}", in_words(set, column.offset)),
        };
        let left = side(
            &column.signs.left,
            column.carry,
            carry(column.carry, "carry"),
        );
        let out = format!(
            "{} × {}",
            self.puzzle.base,
            carry(column.carry + 1, "carry")
        );
        let right = side(&column.signs.right, column.carry + 1, out);
        let whose = if self.search.pruners.len() > 1 {
            format!(" of {}", self.written(column.equality))
        } else {
            String::new()
        };
        format!(
            "column {} from the right{whose} says {left} = {right}",
            column.place + 1
        )
    }

    fn written(&self, equality: usize) -> String {
        self.puzzle.in_letters(&chain_pieces(self.sides(equality)))
    }

    fn sentence(&self, deduction: &Deduction, wanted: &[usize]) -> String {
        let has = |each: usize, sets: &[u64]| {
            format!("{} is {}", self.puzzle.names[each], in_words(sets[each], 0))
        };
        let ground = match deduction.rule {
            Rule::Taken => {
                let holders = self
                    .premises(deduction, wanted)
                    .into_iter()
                    .map(|each| has(each, &deduction.before));
                format!("letters differ and {}", Vec::from_iter(holders).join(", "))
            }
            Rule::Column(index) => self.column_in_words(index, deduction),
            Rule::Size(index) => {
                format!("the sides of {} must be equally large", self.written(index))
            }
            Rule::LastDigits(index) => format!(
                "the sides of {} must end in the same digits",
                self.written(index)
            ),
            Rule::OnlyPlace => {
                "every digit that is left is needed, and one fits no other letter".to_owned()
            }
        };
        let news = wanted.iter().map(|&each| match deduction.rule {
            Rule::Column(index) if each >= self.puzzle.names.len() => {
                let column = &self.columns[index];
                let way = if each == column.carry { "in" } else { "out" };
                format!(
                    "the carry {way} is {}",
                    in_words(deduction.after[each], column.offset)
                )
            }
            _ => has(each, &deduction.after),
        });
        format!("{ground}, so {}", Vec::from_iter(news).join(" and "))
    }

    /// The deductions on which the digits left to `unknown` rest, in order, each as a sentence.
    pub fn account(&self, deductions: &[Deduction], unknown: usize) -> Vec<String> {
        let mut matters = vec![false; self.puzzle.names.len() + self.carries.len()];
        matters[unknown] = true;
        let mut sentences = Vec::new();
        for deduction in deductions.iter().rev() {
            let is_news =
                |&each: &usize| matters[each] && deduction.before[each] != deduction.after[each];
            let wanted = Vec::from_iter((0..matters.len()).filter(is_news));
            if !wanted.is_empty() {
                sentences.push(self.sentence(deduction, &wanted));
                self.premises(deduction, &wanted)
                    .into_iter()
                    .for_each(|each| matters[each] = true);
            }
        }
        sentences.reverse();
        sentences
    }
}
