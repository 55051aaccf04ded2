//! The column layout: words in a stack, a rule, and the result; in a long multiplication, partial
//! products between.

use super::parse;
use super::token::{Glyph, Kind, MAX_LENGTH, Token, operator, tokens, too_long};
use crate::Cryptarithm;
use tokeru_core::{InputError, message};
use tokeru_text::{Line, narrow};
use unicode_width::UnicodeWidthStr;

pub(super) struct Stack<'a> {
    pub operands: Vec<Line<'a>>,
    pub rule: Line<'a>,
    pub partials: Vec<Line<'a>>,
    pub result: Option<Line<'a>>,
}

/// Whether a line is a rule of dashes. Underscores are wildcards too, so they count only if
/// `takes_underscores`.
pub(super) fn is_rule(line: &Line, takes_underscores: bool) -> bool {
    let signs = || line.text.chars().filter(|c| !c.is_whitespace());
    let is_dash = |c: char| matches!(narrow(c), '-' | '=' | '─' | '━' | '═' | '‾' | '￣');
    signs().count() > 1
        && (signs().all(is_dash) || takes_underscores && signs().all(|c| narrow(c) == '_'))
}

/// The text after a leading `x` that may be a times sign.
pub(super) fn after_x(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix(['x', 'X', 'ｘ', 'Ｘ'])?;
    let is_lone = rest.starts_with(char::is_whitespace) && !rest.trim().is_empty();
    let is_small =
        !text.trim_start().starts_with(['X', 'Ｘ']) && !rest.contains(char::is_lowercase);
    (is_lone || is_small && !rest.trim().is_empty()).then_some(rest)
}

pub(super) fn multiplies(line: &Line) -> bool {
    line.text.chars().any(|c| operator(c) == Some('*')) || after_x(line.text).is_some()
}

/// A word with the operators before and after it.
struct Row {
    before: Option<char>,
    word: Token,
    after: Option<char>,
}

fn row(line: Line, allowed: &str) -> Result<Row, InputError> {
    // Dots may hold the empty places of a partial product, and `+)` is the Japanese way to write
    // the operator.
    let text = line
        .text
        .trim_end_matches(|c: char| c == '.' || c.is_whitespace());
    let mut tokens = tokens(Line { text, ..line }, true)?.into_iter().peekable();
    let is_allowed =
        |token: &Token| matches!(token.kind, Kind::Operator(sign) if allowed.contains(sign));
    let sign = |token: Token| {
        if let Kind::Operator(sign) = token.kind {
            Some(sign)
        } else {
            None
        }
    };
    let before = tokens.next_if(is_allowed).and_then(sign);
    tokens.next_if(|token| before.is_some() && token.kind == Kind::Operator(')'));
    let word = tokens.next_if(|token| matches!(token.kind, Kind::Word(_)));
    let after = tokens.next_if(is_allowed).and_then(sign);
    match (word, tokens.next()) {
        (Some(word), None) => Ok(Row {
            before,
            word,
            after,
        }),
        (_, stray) => Err(line.error(
            stray.map_or(1, |stray| stray.column),
            message!("one-word-a-row"),
        )),
    }
}

fn glyphs(word: &mut Token) -> &mut Vec<(Glyph, usize)> {
    match &mut word.kind {
        Kind::Word(glyphs) => glyphs,
        Kind::Operator(_) => unreachable!("a row holds a word"),
    }
}

impl Stack<'_> {
    fn operator(&self, operator: char) -> Token {
        Token {
            kind: Kind::Operator(operator),
            line: self.rule.number,
            column: 1,
        }
    }

    /// The operands with operators between them. A row without one takes the next below it, or else
    /// the last.
    fn expression(&self) -> Result<Vec<Token>, InputError> {
        let mut rows = self
            .operands
            .iter()
            .map(|&line| row(line, "+-*/"))
            .collect::<Result<Vec<_>, _>>()?;
        let mut operators =
            Vec::from_iter(rows.windows(2).map(|pair| pair[1].before.or(pair[0].after)));
        let mut below = operators
            .iter()
            .rev()
            .find_map(|&sign| sign)
            .or(rows.last().and_then(|row| row.after));
        if below.is_none() && rows.len() == 2 && after_x(self.operands[1].text).is_some() {
            glyphs(&mut rows[1].word).remove(0);
            if glyphs(&mut rows[1].word).is_empty() {
                let what = message!("a-word");
                return Err(rows[1].word.error(message!("expected-after", what)));
            }
            below = Some('*');
        }
        for sign in operators.iter_mut().rev() {
            below = sign.or(below);
            *sign = below.or(Some('+'));
        }
        operators.insert(0, rows[0].before.filter(|&sign| sign == '-'));
        let mut expression = Vec::new();
        for (sign, row) in operators.into_iter().zip(rows) {
            if let Some(sign) = sign {
                expression.push(self.operator(sign));
            }
            expression.push(row.word);
        }
        Ok(expression)
    }

    /// An equation for each partial product. The wildcards of the factors get labels, since they
    /// now stand in several.
    fn partial_products(&self, expression: &mut [Token]) -> Result<Vec<Token>, InputError> {
        let [
            multiplicand,
            Token {
                kind: Kind::Operator('*'),
                ..
            },
            multiplier,
        ] = expression
        else {
            return Err(self.partials[0].error(1, message!("no-factors")));
        };
        let all = glyphs(multiplicand).iter_mut().chain(glyphs(multiplier));
        for (glyph, label) in all
            .filter(|glyph| glyph.0 == Glyph::Wildcard(None))
            .zip(1 << 16..)
        {
            glyph.0 = Glyph::Wildcard(Some(label));
        }
        let mut places = Vec::from_iter(glyphs(multiplier).iter().rev().cloned().enumerate());
        if places.len() != self.partials.len() {
            places.retain(|(_, glyph)| glyph.0 != Glyph::Digit(0));
        }
        if places.len() != self.partials.len() {
            let wanted = places.len();
            let message = message!("partial-products", wanted, found = self.partials.len());
            return Err(self.partials[0].error(1, message));
        }
        if places.len() * glyphs(multiplicand).len() > MAX_LENGTH {
            return Err(too_long());
        }
        let edge = |line: &Line| line.text.trim_end().width();
        let mut equations = Vec::new();
        for ((place, digit), line) in places.into_iter().zip(&self.partials) {
            let mut partial = row(*line, "+")?.word;
            // A row that reaches the right edge has zeros for its shift.
            let word = glyphs(&mut partial);
            let kept = word.len().saturating_sub(place).max(1);
            if Some(edge(line)) == self.result.as_ref().map(edge)
                && !line.text.trim_end().ends_with('.')
                && word[kept..].iter().all(|glyph| glyph.0 == Glyph::Digit(0))
            {
                word.truncate(kept);
            }
            let digit = Token {
                kind: Kind::Word(vec![digit]),
                ..multiplier.clone()
            };
            let [part, times, equals] = [';', '*', '='].map(|sign| self.operator(sign));
            equations.extend([part, multiplicand.clone(), times, digit, equals, partial]);
        }
        Ok(equations)
    }

    pub fn read(&self, base: u32) -> Result<Cryptarithm, InputError> {
        let result = self
            .result
            .ok_or_else(|| self.rule.error(1, message!("no-result")))?;
        if self.operands.len() < 2 {
            return Err(self.rule.error(1, message!("too-few-operands")));
        }
        let mut all = self.expression()?;
        let partials = if self.partials.is_empty() {
            Ok(Vec::new())
        } else {
            self.partial_products(&mut all)
        };
        let partials = partials.map_err(|error| error.at(self.rule.number, 1))?;
        let result = row(result, "=-")?;
        all.push(self.operator('='));
        if result.before == Some('-') {
            all.push(self.operator('-'));
        }
        all.push(result.word);
        all.extend(partials);
        let length = |token: &Token| {
            if let Kind::Word(word) = &token.kind {
                word.len()
            } else {
                1
            }
        };
        if all.iter().map(length).sum::<usize>() > MAX_LENGTH {
            return Err(too_long().at(self.rule.number, 1));
        }
        parse::puzzle(&all, base)
    }
}
