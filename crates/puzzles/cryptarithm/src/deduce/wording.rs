//! What a digit rests on, and those deductions in the short form that records have.

use super::column::Column;
use super::{Deduction, Reasoner, Rule};
use crate::digits::{Digits, in_words, is_open, only};
use crate::expression::{Expression, Sign, chain_pieces, unknowns};
use tokeru_core::{Message, message, words};

impl Reasoner<'_> {
    fn sides(&self, equality: usize) -> &[Expression] {
        self.puzzle.equalities().nth(equality).unwrap_or_default()
    }

    /// The unknowns and carries on which a deduction rests, when only its news about `wanted`
    /// matters.
    pub(super) fn premises(&self, deduction: &Deduction, wanted: &[usize]) -> Vec<usize> {
        let letters = self.search.letters.iter().copied();
        let Deduction { before, after, .. } = deduction;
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
                .map(|(unknown, _)| unknown)
                .collect(),
            Rule::OnlyPlace => letters.collect(),
        }
    }

    /// A carry as it stood before a deduction, unless it was known to be none.
    fn carry_in_words(column: &Column, before: Digits) -> Option<Message> {
        if before == only(column.offset as u32) {
            return None;
        }
        let digits = in_words(before, column.offset);
        Some(if is_open(before) {
            message!("open-carry", digits)
        } else {
            message!("carry", digits)
        })
    }

    /// One side of a column's equation.
    fn side_in_words(&self, signs: &[Sign], carry: Option<Message>) -> Message {
        let name = |sign: &Sign| match *sign {
            Sign::Digit(digit) => Message::from(digit),
            Sign::Unknown(unknown) => Message::from(&self.puzzle.names[unknown]),
        };
        let terms = Vec::from_iter(signs.iter().map(name).chain(carry));
        if terms.is_empty() {
            "0".into()
        } else {
            Message::join(terms, " + ")
        }
    }

    fn column_sentence(&self, column: &Column, before: &[Digits], news: Message) -> Message {
        let carry_in = Self::carry_in_words(column, before[column.carry]);
        let carry_out = Self::carry_in_words(column, before[column.carry + 1]);
        let times_base = |carry| Message::from(format!("{} × ", self.puzzle.base)).and(carry);
        let left = self.side_in_words(&column.signs.left, carry_in);
        let right = self.side_in_words(&column.signs.right, carry_out.map(times_base));
        let number = column.place + 1;
        if self.search.pruners.len() > 1 {
            let equation = self.written(column.equality);
            message!("by-column-of", column = number, equation, left, right, news)
        } else {
            message!("by-column", column = number, left, right, news)
        }
    }

    pub(super) fn written(&self, equality: usize) -> String {
        self.puzzle.in_letters(&chain_pieces(self.sides(equality)))
    }

    pub(super) fn unknown_is(&self, unknown: usize, domains: &[Digits]) -> Message {
        let digits = in_words(domains[unknown], 0);
        message!("unknown-is", name = &self.puzzle.names[unknown], digits)
    }

    /// What a deduction leaves of an unknown or a carry.
    fn news(&self, deduction: &Deduction, each: usize) -> Message {
        match deduction.rule {
            Rule::Column(index) if each >= self.puzzle.names.len() => {
                let column = &self.columns[index];
                let digits = in_words(deduction.after[each], column.offset);
                if each == column.carry {
                    message!("carry-in-is", digits)
                } else {
                    message!("carry-out-is", digits)
                }
            }
            _ => self.unknown_is(each, &deduction.after),
        }
    }

    fn sentence(&self, deduction: &Deduction, wanted: &[usize]) -> Message {
        let before = &deduction.before;
        let news = wanted.iter().map(|&each| self.news(deduction, each));
        let news = Message::join(news, message!("between-facts"));
        match deduction.rule {
            Rule::Taken => {
                let holders = self.premises(deduction, wanted).into_iter();
                let holders = words::commas(holders.map(|each| self.unknown_is(each, before)));
                message!("by-taken", holders, news)
            }
            Rule::Column(index) => self.column_sentence(&self.columns[index], before, news),
            Rule::Size(index) => message!("by-size", equation = self.written(index), news),
            Rule::LastDigits(index) => {
                message!("by-last-digits", equation = self.written(index), news)
            }
            Rule::OnlyPlace => message!("by-only-place", news),
        }
    }

    /// The deductions on which the digits left to `unknown` rest, in order, each as a sentence.
    pub fn account(&self, deductions: &[Deduction], unknown: usize) -> Vec<Message> {
        let grounds = self.grounds(deductions, unknown).into_iter();
        grounds
            .map(|(deduction, wanted)| self.sentence(deduction, &wanted))
            .collect()
    }

    /// The same deductions, each with the unknowns and carries about which its news matters.
    pub(super) fn grounds<'a>(
        &self,
        deductions: &'a [Deduction],
        unknown: usize,
    ) -> Vec<(&'a Deduction, Vec<usize>)> {
        let mut matters = vec![false; self.puzzle.names.len() + self.carries.len()];
        matters[unknown] = true;
        let mut grounds = Vec::new();
        for deduction in deductions.iter().rev() {
            let is_news =
                |&each: &usize| matters[each] && deduction.before[each] != deduction.after[each];
            let wanted = Vec::from_iter((0..matters.len()).filter(is_news));
            if !wanted.is_empty() {
                for each in self.premises(deduction, &wanted) {
                    matters[each] = true;
                }
                grounds.push((deduction, wanted));
            }
        }
        grounds.reverse();
        grounds
    }
}
