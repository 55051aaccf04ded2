//! Reads equations as a record has them: in ASCII operators, with a space only after a semicolon.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const DEEPEST: usize = 200;

/// The characters that are a letter by themselves. Any other may join its neighbour, as an accent
/// does, and is refused: telling where such a letter ends takes Unicode's tables.
const LETTERS: &[RangeInclusive<char>] = &[
    'A'..='\u{2af}',           // Latin
    '\u{370}'..='\u{58f}',     // Greek, Cyrillic and Armenian
    '\u{5d0}'..='\u{5ea}',     // Hebrew
    '\u{620}'..='\u{64a}',     // Arabic
    '\u{904}'..='\u{939}',     // Devanagari
    '\u{e01}'..='\u{e2e}',     // Thai
    '\u{10a0}'..='\u{10ff}',   // Georgian
    '\u{1e00}'..='\u{1fff}',   // Latin and Greek with accents
    '\u{3005}'..='\u{3007}',   // Ideographic marks
    '\u{3041}'..='\u{30ff}',   // Kana
    '\u{3400}'..='\u{9fff}',   // Ideographs
    '\u{ac00}'..='\u{d7a3}',   // Hangul
    '\u{20000}'..='\u{2ebef}', // Rare ideographs
];
/// Shapes and emoji, without the skin tones.
const PICTURES: &[RangeInclusive<char>] = &[
    '\u{25a0}'..='\u{27bf}',
    '\u{2b1b}'..='\u{2b55}',
    '\u{1f300}'..='\u{1f3fa}',
    '\u{1f400}'..='\u{1faff}',
];
/// The pictures that people type for an operator or a wildcard.
const NOT_LETTERS: &str = "✕✖➗➕➖□☐◻⬜";

/// One place of a word.
#[derive(Clone, Copy)]
pub enum Sign {
    /// A digit that is written out.
    Digit(usize),
    /// The letter or wildcard with this number.
    Unknown(usize),
}

/// A side of an equation, or a part of one.
#[derive(Clone)]
pub enum Expression {
    /// A number, from its highest place.
    Word(Vec<Sign>),
    /// Terms, each marked if it is subtracted.
    Sum(Vec<(bool, Expression)>),
    /// Factors, each marked if it divides.
    Product(Vec<(bool, Expression)>),
    /// A base and an exponent.
    Power(Box<[Expression; 2]>),
}

/// A letter or a wildcard.
pub(super) struct Unknown {
    pub is_letter: bool,
    /// Whether it starts a word of two or more signs.
    pub leads: bool,
}

pub(super) struct Parser<'a> {
    rest: &'a str,
    base: usize,
    /// The numbers of the letters, and of the wildcards that have a label such as `?{3}`.
    numbers: BTreeMap<String, usize>,
    pub unknowns: Vec<Unknown>,
}

fn is_letter(sign: char) -> bool {
    let is_in = |ranges: &[RangeInclusive<char>]| ranges.iter().any(|it| it.contains(&sign));
    (sign.is_alphabetic() && is_in(LETTERS)) || (is_in(PICTURES) && !NOT_LETTERS.contains(sign))
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, base: usize) -> Self {
        Self {
            rest: text,
            base,
            numbers: BTreeMap::new(),
            unknowns: Vec::new(),
        }
    }

    /// For each two neighbouring sides, the left less the right.
    pub fn differences(&mut self) -> Option<Vec<Expression>> {
        let mut differences = Vec::new();
        loop {
            let mut left = self.sum(0)?;
            self.rest.starts_with('=').then_some(())?;
            while self.take("=") {
                let right = self.sum(0)?;
                differences.push(Expression::Sum(vec![(false, left), (true, right.clone())]));
                left = right;
            }
            if !self.take("; ") {
                return self.rest.is_empty().then_some(differences);
            }
        }
    }

    fn take(&mut self, text: &str) -> bool {
        let rest = self.rest.strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Takes one of two operators, and says whether it was the second.
    fn either(&mut self, plain: &str, inverse: &str) -> Option<bool> {
        if self.take(plain) {
            return Some(false);
        }
        self.take(inverse).then_some(true)
    }

    fn sum(&mut self, depth: usize) -> Option<Expression> {
        let mut terms = vec![(false, self.product(depth)?)];
        while let Some(is_minus) = self.either("+", "-") {
            terms.push((is_minus, self.product(depth)?));
        }
        Some(match terms.len() {
            1 => terms.remove(0).1,
            _ => Expression::Sum(terms),
        })
    }

    fn product(&mut self, depth: usize) -> Option<Expression> {
        let mut factors = vec![(false, self.factor(depth)?)];
        while let Some(divides) = self.either("*", "/") {
            factors.push((divides, self.factor(depth)?));
        }
        Some(match factors.len() {
            1 => factors.remove(0).1,
            _ => Expression::Product(factors),
        })
    }

    /// A power binds more tightly than a minus before it, and a tower is read from the top.
    fn factor(&mut self, depth: usize) -> Option<Expression> {
        if depth > DEEPEST {
            return None;
        }
        if self.take("-") {
            return Some(Expression::Sum(vec![(true, self.factor(depth + 1)?)]));
        }
        let operand = if self.take("(") {
            self.sum(depth + 1).filter(|_| self.take(")"))?
        } else {
            self.word()?
        };
        if !self.take("^") {
            return Some(operand);
        }
        let exponent = self.factor(depth + 1)?;
        Some(Expression::Power(Box::new([operand, exponent])))
    }

    fn word(&mut self) -> Option<Expression> {
        let mut signs = Vec::new();
        while let Some(next) = self.rest.chars().next() {
            if "+-*/^()=;".contains(next) {
                break;
            }
            self.rest = &self.rest[next.len_utf8()..];
            signs.push(self.sign(next)?);
        }
        match signs[..] {
            [] | [Sign::Digit(0), _, ..] => return None,
            [Sign::Unknown(first), _, ..] => self.unknowns[first].leads = true,
            _ => {}
        }
        Some(Expression::Word(signs))
    }

    fn sign(&mut self, sign: char) -> Option<Sign> {
        if let Some(digit) = sign.to_digit(10).map(|digit| digit as usize) {
            return (digit < self.base).then_some(Sign::Digit(digit));
        }
        let fresh = self.unknowns.len();
        let name = match sign {
            '?' if self.take("{") => {
                let (label, rest) = self.rest.split_once('}')?;
                self.rest = rest;
                label.parse::<u16>().ok()?.to_string()
            }
            '?' => format!("?{fresh}"),
            _ if is_letter(sign) => sign.to_lowercase().to_string().replace('ς', "σ"),
            _ => return None,
        };
        let number = *self.numbers.entry(name).or_insert(fresh);
        if number == fresh {
            self.unknowns.push(Unknown {
                is_letter: sign != '?',
                leads: false,
            });
        }
        Some(Sign::Unknown(number))
    }
}
