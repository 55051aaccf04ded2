//! `--select`: some puzzles of a collection, by number, range or title.

use crate::sources::Sourced;
use crate::values::Invalid;
use std::ops::RangeInclusive;
use std::sync::Arc;
use tokeru_core::{malformed, message};

/// One value of the flag.
#[derive(Clone)]
pub struct Selection(Vec<Choice>);

#[derive(Clone)]
struct Choice {
    text: String,
    /// `None` for a title or an id.
    numbers: Option<RangeInclusive<usize>>,
}

/// The numbers of `7`, `3-9` or `12-`.
fn numbers(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = match last.trim() {
        "" => usize::MAX,
        last => last.parse().ok()?,
    };
    Some(first.trim().parse().ok()?..=last)
}

impl std::str::FromStr for Selection {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let are_numbers = text.split(',').all(|part| numbers(part).is_some());
        let mut parts: Vec<String> = Vec::new();
        for part in text.split(',') {
            match parts.last_mut() {
                // A comma with a space after it belongs to a title.
                Some(title) if part.starts_with(' ') && !are_numbers => title.extend([",", part]),
                _ => parts.push(part.to_owned()),
            }
        }
        let choice = |part: &String| {
            let text = part.trim().to_owned();
            if text.is_empty() {
                return Err(Invalid(message!("expected-selection")));
            }
            let numbers = numbers(&text);
            Ok(Choice { text, numbers })
        };
        parts.iter().map(choice).collect::<Result<_, _>>().map(Self)
    }
}

impl Choice {
    fn picks(&self, sourced: &Sourced) -> bool {
        if let Some(numbers) = &self.numbers {
            return numbers.contains(&sourced.number);
        }
        let is_named = |name: &str| name.trim().to_lowercase() == self.text.to_lowercase();
        match &sourced.item {
            Ok(puzzle) => {
                let label = puzzle.label();
                label.title().is_some_and(is_named) || label.id().is_some_and(|id| is_named(&id))
            }
            Err(bad) => bad.names.id.as_str().is_some_and(is_named),
        }
    }

    fn unmatched(&self) -> Sourced {
        Sourced {
            source: Arc::new(format!("--select {}", self.text).into()),
            number: 1,
            item: Err(malformed!("nothing-selected").into()),
            has_next: false,
        }
    }
}

/// Whether it stands for a whole input that cannot be read, which no selection may hide.
fn is_bad_input(sourced: &Sourced) -> bool {
    sourced.number == 1 && (sourced.item.as_ref()).is_err_and(|bad| bad.names.kind.is_null())
}

/// The puzzles that are picked, and then an error for each choice that picked none.
pub fn apply(
    selections: &[Selection],
    mut puzzles: impl Iterator<Item = Sourced>,
) -> impl Iterator<Item = Sourced> {
    let choices = Vec::from_iter(selections.iter().flat_map(|selection| &selection.0));
    let mut unmatched = choices.clone();
    std::iter::from_fn(move || {
        if choices.is_empty() {
            return puzzles.next();
        }
        for mut sourced in &mut puzzles {
            if is_bad_input(&sourced) || choices.iter().any(|choice| choice.picks(&sourced)) {
                unmatched.retain(|choice| !choice.picks(&sourced));
                // The next that is ready may not be picked.
                sourced.has_next = false;
                return Some(sourced);
            }
        }
        (!unmatched.is_empty()).then(|| unmatched.remove(0).unmatched())
    })
}
