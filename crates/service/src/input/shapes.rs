//! Guessing the kind of a text that nothing names.

use super::source::{Item, Passage, ReadOptions};
use crate::Kind;
use std::cmp::Reverse;
use std::ops::Range;
use tokeru_core::{Fit, message};

/// A longer text is taken to hold one kind, since every kind must look at each of its paragraphs.
const LONGEST_MIXTURE: usize = 1 << 18;

/// The kind whose shape a text has best.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) kind: Kind,
    pub(super) fit: Fit,
    /// Another kind that would read it too.
    other: Option<Kind>,
}

impl Guess {
    /// Among equal fits, the catalog's order decides.
    pub(super) fn of(text: &str) -> Option<Self> {
        let fits = Kind::all()
            .iter()
            .map(|&kind| ((kind.signs().shape)(text), kind));
        let mut fits = Vec::from_iter(fits.filter(|(fit, _)| *fit > Fit::No));
        fits.sort_by_key(|(fit, _)| Reverse(*fit));
        let &(fit, kind) = fits.first()?;
        let is_rival = |other: Fit| other >= Fit::Possible && (fit < Fit::Sure || other == fit);
        let other = fits.get(1).filter(|(other, _)| is_rival(*other));
        Some(Self {
            kind,
            fit,
            other: other.map(|(_, other)| *other),
        })
    }

    /// Reads the passage. If another reading remains, the first puzzle says so.
    fn read(self, passage: Passage, options: &ReadOptions) -> Vec<Item> {
        let mut items = passage.read_as(self.kind, options);
        if let (Some(other), Some(Ok(first))) = (self.other, items.first_mut()) {
            let mut label = first.label().clone();
            label.warn(message!(
                "other-reading",
                taken = self.kind.name(),
                other = other.name(),
                taken_title = self.kind.title(),
                other_title = other.title()
            ));
            *first = first.with_label(label);
        }
        items
    }
}

/// The kind of which a line by itself has the shape.
pub(super) fn kind_of_line(line: &str, options: &ReadOptions) -> Option<Kind> {
    let has_shape = |kind: &Kind| (kind.signs().line)(line);
    match options.kind {
        Some(kind) => Some(kind).filter(has_shape),
        None => Kind::all().iter().copied().find(has_shape),
    }
}

/// The runs of lines between blank ones. A run of one-line puzzles gives one for each.
fn paragraphs(lines: &[&str], options: &ReadOptions) -> Vec<Range<usize>> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let mut found = Vec::new();
    let mut start = 0;
    for run in lines.chunk_by(|one, next| is_blank(one) == is_blank(next)) {
        let own = start..start + run.len();
        start = own.end;
        if run.iter().all(|line| kind_of_line(line, options).is_some()) {
            found.extend(own.map(|line| line..line + 1));
        } else if !is_blank(&run[0]) {
            found.push(own);
        }
    }
    found
}

/// The puzzles of a text in which several kinds follow one another, if all of them are good.
fn read_mixture(passage: Passage, options: &ReadOptions) -> Option<Vec<Item>> {
    let lines = Vec::from_iter(passage.text.lines());
    let text_of = |range: Range<usize>| lines[range].join("\n") + "\n";
    let paragraphs = paragraphs(&lines, options);
    if paragraphs.len() < 2 {
        return None;
    }
    // Each kind's run of paragraphs, with the line after its last.
    let mut runs: Vec<(Guess, usize)> = Vec::new();
    for paragraph in paragraphs {
        options.poll().ok()?;
        let guess = Guess::of(&text_of(paragraph.clone())).filter(|guess| guess.fit >= Fit::Usual);
        match (guess, runs.last_mut()) {
            (Some(guess), Some((last, end))) if guess.kind == last.kind => *end = paragraph.end,
            (Some(guess), _) => runs.push((guess, paragraph.end)),
            // One line is the title of what follows, and more are notes on what came before.
            (None, Some((_, end))) if paragraph.len() > 1 => *end = paragraph.end,
            (None, _) => {}
        }
    }
    if runs.len() < 2 {
        return None;
    }
    runs.last_mut()?.1 = lines.len();
    let mut items = Vec::new();
    let mut start = 0;
    for (guess, end) in runs {
        let text = text_of(start..end);
        items.extend(guess.read(
            Passage {
                text: &text,
                first_line: passage.first_line + start,
            },
            options,
        ));
        start = end;
    }
    items.iter().all(Result::is_ok).then_some(items)
}

/// The puzzles of a passage, or `None` if it has no kind's shape.
pub(super) fn read(passage: Passage, options: &ReadOptions) -> Option<Vec<Item>> {
    if passage.text.len() <= LONGEST_MIXTURE
        && let Some(items) = read_mixture(passage, options)
    {
        return Some(items);
    }
    Some(Guess::of(passage.text)?.read(passage, options))
}
