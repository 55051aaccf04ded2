//! Deductions as a person would say them.

use super::column::Column;
use super::{Deduction, Reasoner, Rule};
use crate::digits::{Digits, each, in_words, is_open, least, only};
use crate::expression::Sign;
use tokeru_core::{Message, message, words};

/// The reasoning for a digit as it is taught.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub look: Message,
    pub idea: Message,
    /// The deductions that lead to the digit, unless the idea alone does.
    pub chain: Vec<Message>,
    /// The unknowns that the idea is about.
    pub uses: Vec<usize>,
}

impl Lesson {
    /// A lesson about one unknown.
    pub fn about(name: &str, unknown: usize, idea: Message) -> Self {
        Self {
            look: message!("look-at", what = name),
            idea,
            chain: Vec::new(),
            uses: vec![unknown],
        }
    }
}

/// The carries that a set stands for. A subtraction is told as the addition that undoes it, whose
/// carries are never negative.
fn carries(column: &Column, set: Digits) -> Message {
    if column.is_subtraction {
        let mirrored = each(set).map(|bit| only(column.offset as u32 - bit));
        in_words(mirrored.sum(), 0)
    } else {
        in_words(set, column.offset)
    }
}

impl Reasoner<'_> {
    fn column_name(&self, column: &Column) -> Message {
        let name = match column.place {
            place @ ..4 if self.puzzle.base == 10 => message!("named-column", place),
            place => message!("numbered-column", number = place + 1),
        };
        if self.search.pruners.len() > 1 {
            message!("column-of", name, equation = self.written(column.equality))
        } else {
            name
        }
    }

    /// A sign, with its digit if that is known.
    fn term(&self, sign: Sign, domains: &[Digits]) -> Message {
        match sign {
            Sign::Digit(digit) => digit.into(),
            Sign::Unknown(unknown) if is_open(domains[unknown]) => {
                (&self.puzzle.names[unknown]).into()
            }
            Sign::Unknown(unknown) => {
                let name = &self.puzzle.names[unknown];
                message!("known-term", name, digit = least(domains[unknown]))
            }
        }
    }

    /// What a column must add up to.
    fn column_idea(&self, column: &Column, before: &[Digits]) -> Message {
        let terms =
            |signs: &[Sign]| Vec::from_iter(signs.iter().map(|&sign| self.term(sign, before)));
        let mut added = terms(&column.signs.left);
        let mut total = terms(&column.signs.right);
        if column.is_subtraction {
            std::mem::swap(&mut added, &mut total);
        }
        if total.is_empty() {
            total.push(0.into());
        }
        let target = Message::join(total, message!("plus"));
        let none = only(column.offset as u32);
        let carry_in = before[column.carry];
        let carry_out = before[column.carry + 1];
        let mut name = self.column_name(column);
        if column.is_subtraction {
            name = message!("read-as-addition", name);
        }
        if added.is_empty() && carry_out == none {
            return message!(
                "idea-only-carry",
                name,
                target,
                carry = carries(column, carry_in)
            );
        }
        if carry_in != none || added.is_empty() {
            added.push(message!("a-carry-of", digits = carries(column, carry_in)));
        }
        let sum = Message::join(added, message!("plus"));
        if carry_out == none {
            message!("idea-column-exact", name, sum, target)
        } else if is_open(carry_out) {
            message!("idea-column-ends", name, sum, target)
        } else {
            message!(
                "idea-column-carries",
                name,
                sum,
                target,
                carry = carries(column, carry_out)
            )
        }
    }

    /// The letters of a column that would leave more open if they could be 0, but start a word.
    fn leading(&self, column: &Column, before: &[Digits]) -> Vec<usize> {
        let start = self.puzzle.domains();
        let matters = |&unknown: &usize| {
            let mut wider = before.to_vec();
            wider[unknown] |= 1;
            is_open(before[unknown])
                && start[unknown] & 1 == 0
                && column.outcome(&wider) != column.outcome(before)
        };
        column
            .scope()
            .filter(|&each| each < start.len())
            .filter(matters)
            .collect()
    }

    /// What a deduction rests on, without its result.
    fn idea(&self, deduction: &Deduction, wanted: &[usize]) -> Message {
        let before = &deduction.before;
        match deduction.rule {
            Rule::Taken => {
                let holders = self.premises(deduction, wanted).into_iter();
                let holders = words::commas(holders.map(|each| self.unknown_is(each, before)));
                message!("idea-taken", holders)
            }
            Rule::Column(index) => {
                let column = &self.columns[index];
                let idea = self.column_idea(column, before);
                let leading = self.leading(column, before);
                if leading.is_empty() {
                    return idea;
                }
                let names = words::all_of(self.puzzle.names_of(&leading));
                message!("idea-and-leading", idea, names)
            }
            Rule::Size(index) => message!("idea-size", equation = self.written(index)),
            Rule::LastDigits(index) => message!("idea-last-digits", equation = self.written(index)),
            Rule::OnlyPlace => message!("idea-only-place"),
        }
    }

    fn result(&self, deduction: &Deduction, each: usize) -> Message {
        match deduction.rule {
            Rule::Column(index) if each >= self.puzzle.names.len() => {
                let column = &self.columns[index];
                let digits = carries(column, deduction.after[each]);
                message!("column-carry-is", digits, is_in = each == column.carry)
            }
            _ => self.unknown_is(each, &deduction.after),
        }
    }

    /// The deductions on which the digits left to `unknown` rest, each with its result.
    pub fn chain(&self, deductions: &[Deduction], unknown: usize) -> Vec<Message> {
        let link = |(deduction, wanted): (&Deduction, Vec<usize>)| {
            let is_still_open = |&each: &usize| is_open(deduction.after[each]);
            if deduction.rule == Rule::Taken && wanted.iter().all(is_still_open) {
                let lost =
                    |all, &each: &usize| all | deduction.before[each] & !deduction.after[each];
                let digits = in_words(wanted.iter().fold(0, lost), 0);
                return message!("link-taken", idea = self.idea(deduction, &wanted), digits);
            }
            let results = wanted.iter().map(|&each| self.result(deduction, each));
            let news = Message::join(results, message!("between-results"));
            message!("link", idea = self.idea(deduction, &wanted), news)
        };
        self.grounds(deductions, unknown)
            .into_iter()
            .map(link)
            .collect()
    }

    /// The lesson for an unknown that the last of the deductions has settled.
    pub fn lesson(&self, deductions: &[Deduction], unknown: usize) -> Lesson {
        let last = &deductions[deductions.len() - 1];
        let what = match last.rule {
            Rule::Taken => message!("digits-in-use"),
            Rule::Column(index) => self.column_name(&self.columns[index]),
            Rule::Size(index) => message!("size-of", equation = self.written(index)),
            Rule::LastDigits(index) => message!("last-digits-of", equation = self.written(index)),
            Rule::OnlyPlace => message!("digits-left"),
        };
        let mut chain = self.chain(deductions, unknown);
        let mut idea = self.idea(last, &[unknown]);
        if chain.len() == 1 {
            chain.clear();
        } else {
            idea = message!("idea-after-others", idea);
        }
        let mut uses = self.premises(last, &[unknown]);
        uses.retain(|&each| each < self.puzzle.names.len());
        Lesson {
            look: message!("look-at", what),
            idea,
            chain,
            uses,
        }
    }
}
