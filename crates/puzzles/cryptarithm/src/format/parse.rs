//! Tokens to a puzzle, by recursive descent. This is the one place where a puzzle is made.

use super::token::{Glyph, Kind, Token, tokens};
use crate::Cryptarithm;
use crate::expression::{Expression, Sign};
use crate::magnitude::are_decidable;
use crate::spelling::folded;
use std::collections::HashMap;
use tokeru_core::{InputError, Message, malformed, message, too_large, unsupported};
use tokeru_text::Line;

/// The most brackets, exponents and minus signs around a word.
const MAX_DEPTH: usize = 50;
const MAX_WILDCARDS: usize = 1000;

struct Parser<'a> {
    tokens: &'a [Token],
    next: usize,
    base: u32,
    names: Vec<String>,
    /// The unknowns that can come again: letters by their folded form, and wildcards by their
    /// label.
    known: HashMap<String, usize>,
    wildcards: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<&Kind> {
        self.tokens.get(self.next).map(|token| &token.kind)
    }

    fn eat(&mut self, operator: char) -> bool {
        let is_next = match self.peek() {
            Some(Kind::Operator(next)) => *next == operator,
            // Where an operator is due, a lone x can only be a times sign.
            Some(Kind::Word(word)) => {
                operator == '*' && matches!(&word[..], [(Glyph::Letter(x), _)] if folded(x) == "x")
            }
            None => false,
        };
        self.next += usize::from(is_next);
        is_next
    }

    fn expected(&self, what: Message) -> InputError {
        match (self.tokens.get(self.next), self.tokens.last()) {
            (Some(token), _) => token.error(message!("expected-here", what)),
            (None, Some(last)) => last.error(message!("expected-after", what)),
            (None, None) => malformed!("empty-equation"),
        }
    }

    fn sign(&mut self, glyph: &Glyph) -> Result<Sign, InputError> {
        let key = match glyph {
            Glyph::Digit(digit) if u32::from(*digit) < self.base => return Ok(Sign::Digit(*digit)),
            Glyph::Digit(digit) => {
                return Err(malformed!("not-a-digit", digit = *digit, base = self.base));
            }
            Glyph::Letter(letter) => Some(folded(letter)),
            Glyph::Wildcard(label) => label.map(|label| label.to_string()),
        };
        let fresh = self.names.len();
        let unknown = key.map_or(fresh, |key| *self.known.entry(key).or_insert(fresh));
        if unknown == fresh {
            self.names.push(match glyph {
                Glyph::Letter(letter) => letter.clone(),
                _ if self.wildcards == MAX_WILDCARDS => {
                    return Err(too_large!("too-many-wildcards", most = MAX_WILDCARDS));
                }
                _ => {
                    self.wildcards += 1;
                    format!("?{}", self.wildcards)
                }
            });
        }
        Ok(Sign::Unknown(unknown))
    }

    /// A power binds more tightly than a minus before it, and a tower is read from the top.
    fn factor(&mut self, depth: usize) -> Result<Expression, InputError> {
        let base = self.operand(depth)?;
        let start = self.next;
        let exponent = if self.eat('^') {
            self.factor(depth + 1)?
        } else if self.eat('⁽') {
            // It is written back with a caret and with brackets.
            let exponent = self.sum(depth + 2)?;
            if !self.eat('⁾') {
                return Err(self.expected(message!("an-operator")));
            }
            exponent
        } else {
            return Ok(base);
        };
        if !exponent.is_whole() {
            let sign = &self.tokens[start];
            return Err(unsupported!("fractional-exponent").at(sign.line, sign.column));
        }
        Ok(Expression::Power(Box::new(base), Box::new(exponent)))
    }

    fn operand(&mut self, depth: usize) -> Result<Expression, InputError> {
        let token = self
            .tokens
            .get(self.next)
            .ok_or_else(|| self.expected(message!("a-word")))?;
        if depth > MAX_DEPTH {
            return Err(too_large!("too-deep", most = MAX_DEPTH).at(token.line, token.column));
        }
        if !matches!(token.kind, Kind::Word(_) | Kind::Operator('-' | '(' | '[')) {
            return Err(self.expected(message!("a-word")));
        }
        self.next += 1;
        match &token.kind {
            Kind::Word(word) if word.len() > 1 && word[0].0 == Glyph::Digit(0) => {
                Err(token.error(message!("word-starts-with-zero")))
            }
            Kind::Word(word) => {
                let signs = word
                    .iter()
                    .map(|(glyph, column)| self.sign(glyph).map_err(|e| e.at(token.line, *column)));
                signs.collect::<Result<_, _>>().map(Expression::Word)
            }
            Kind::Operator('-') => Ok(Expression::Sum(vec![(true, self.factor(depth + 1)?)])),
            Kind::Operator(opening) => {
                let inner = self.sum(depth + 1)?;
                let closing = if *opening == '(' { ')' } else { ']' };
                if self.eat(closing) {
                    Ok(inner)
                } else {
                    Err(self.expected(message!("an-operator-or", sign = closing)))
                }
            }
        }
    }

    /// Whether the next of two operators is the second, if either is next.
    fn either(&mut self, plain: char, inverse: char) -> Option<bool> {
        if self.eat(plain) {
            Some(false)
        } else {
            self.eat(inverse).then_some(true)
        }
    }

    fn product(&mut self, depth: usize) -> Result<Expression, InputError> {
        let mut factors = vec![(false, self.factor(depth)?)];
        while let Some(divides) = self.either('*', '/') {
            factors.push((divides, self.factor(depth)?));
        }
        Ok(if factors.len() == 1 {
            factors.remove(0).1
        } else {
            Expression::Product(factors)
        })
    }

    fn sum(&mut self, depth: usize) -> Result<Expression, InputError> {
        let mut terms = vec![(self.eat('-'), self.product(depth)?)];
        while let Some(is_minus) = self.either('+', '-') {
            terms.push((is_minus, self.product(depth)?));
        }
        Ok(if matches!(terms[..], [(false, _)]) {
            terms.remove(0).1
        } else {
            Expression::Sum(terms)
        })
    }

    fn chain(&mut self) -> Result<Vec<Expression>, InputError> {
        let mut sides = vec![self.sum(0)?];
        while self.eat('=') {
            sides.push(self.sum(0)?);
        }
        if sides.len() > 1 {
            Ok(sides)
        } else {
            Err(self.expected(message!("an-operator-or", sign = '=')))
        }
    }
}

/// Reads equations that stand on this line of their source.
pub(super) fn read_equation(text: &str, line: usize, base: u32) -> Result<Cryptarithm, InputError> {
    let tokens = tokens(Line { number: line, text }, false)?;
    puzzle(&tokens, base).map_err(|error| error.at(line, 1))
}

pub(super) fn puzzle(tokens: &[Token], base: u32) -> Result<Cryptarithm, InputError> {
    let mut parser = Parser {
        tokens,
        next: 0,
        base,
        names: Vec::new(),
        known: HashMap::new(),
        wildcards: 0,
    };
    let mut chains = vec![parser.chain()?];
    while parser.eat(';') && parser.peek().is_some() {
        chains.push(parser.chain()?);
    }
    match parser.peek() {
        Some(Kind::Operator(')' | ']')) => {
            return Err(tokens[parser.next].error(message!("stray-bracket")));
        }
        Some(_) => return Err(parser.expected(message!("an-operator"))),
        None => {}
    }
    let puzzle = Cryptarithm {
        chains,
        progress: vec![None; parser.names.len()],
        names: parser.names.into(),
        base,
    };
    if !are_decidable(puzzle.equalities(), base) {
        return Err(too_large!("powers-too-large"));
    }
    Ok(puzzle)
}
