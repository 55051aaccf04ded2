//! What every XML format needs around its parser: limits before it, and places for errors after it.

use std::cell::Cell;
use std::ops::Range;
use tokeru_core::{InputError, too_large, unsupported};

/// No format needs half as many levels, and a reader may walk through all of them for each puzzle.
const DEEPEST: usize = 32;

/// A text of XML.
pub struct Source<'a> {
    text: &'a str,
    /// The byte that was last placed, with its line and column. Errors come in order, so counting
    /// goes on from there.
    last: Cell<(usize, usize, usize)>,
}

impl<'a> Source<'a> {
    /// Wraps a text.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            last: Cell::new((0, 1, 1)),
        }
    }

    /// The line and the column of a byte.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let (start, line, column) = Some(self.last.get())
            .filter(|last| last.0 <= offset)
            .unwrap_or((0, 1, 1));
        let step = |(line, column), c| {
            if c == '\n' {
                (line + 1, 1)
            } else {
                (line, column + 1)
            }
        };
        let (line, column) = self.text[start..offset].chars().fold((line, column), step);
        self.last.set((offset, line, column));
        (line, column)
    }

    /// Places an error at a byte, unless it has a place.
    pub fn place(&self, error: InputError, offset: usize) -> InputError {
        if error.place().is_some() {
            return error;
        }
        let (line, column) = self.position(offset);
        error.at(line, column)
    }

    /// The documents of a text, which holds several if outputs were written one after another. It
    /// is an error if they nest too deeply or declare entities, which can stand for any amount of
    /// text.
    pub fn documents(&self) -> Result<Vec<Range<usize>>, InputError> {
        let text = self.text;
        let mut found = Vec::new();
        let mut start = None;
        let mut at = 0;
        let mut depth = 0usize;
        while let Some(open) = text[at..].find('<').map(|offset| at + offset) {
            let tag = &text[open..open + markup(&text[open..]).unwrap_or(text.len() - open)];
            at = open + tag.len();
            if tag.starts_with("<!ENTITY") {
                return Err(self.place(unsupported!("xml-entity"), open));
            } else if depth > DEEPEST {
                return Err(self.place(too_large!("xml-too-deep", most = DEEPEST), open));
            } else if start.is_none() && tag.starts_with("<!--") {
                continue;
            }
            let first = *start.get_or_insert(open);
            if !tag.starts_with("<!") && !tag.starts_with("<?") {
                depth = if tag.starts_with("</") {
                    depth.saturating_sub(1)
                } else {
                    depth + usize::from(!tag.ends_with("/>"))
                };
                if depth == 0 {
                    found.push(first..at);
                    start = None;
                }
            }
        }
        if let Some(start) = start {
            found.push(start..text.len());
        }
        Ok(found)
    }
}

/// The length of the markup at the start of a text.
fn markup(text: &str) -> Option<usize> {
    for (open, close) in [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")] {
        if let Some(inside) = text.strip_prefix(open) {
            return Some(open.len() + inside.find(close)? + close.len());
        }
    }
    let mut quote = None;
    let end = text.find(|c| {
        quote = if quote == Some(c) {
            None
        } else {
            quote.or("\"'".contains(c).then_some(c))
        };
        quote.is_none() && (c == '>' || c == '[')
    });
    Some(end? + 1)
}
