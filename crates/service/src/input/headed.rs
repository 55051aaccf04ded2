//! The puzzles that stand below a heading, such as `akari 7x7`.

use super::names::{self, Named};
use super::shapes::Guess;
use super::source::{Passage, ReadOptions};
use crate::Kind;
use tokeru_core::{Fit, InputError, json};
use tokeru_text::pzpr;

/// The kind whose name a line is, with or without a size.
pub(super) fn kind_of_heading(line: &str) -> Option<Kind> {
    if !line.trim_start().starts_with(char::is_alphabetic) {
        return None;
    }
    let mut kinds = Kind::all().iter().copied();
    kinds.find(|kind| (kind.signs().heading)(line))
}

/// Whether a line starts another puzzle, even without a blank line above it.
fn starts_another(line: &str, options: &ReadOptions) -> bool {
    let label = line.split(':').next().unwrap_or("").trim();
    let is_name = ["title", "author"].map(|name| label.eq_ignore_ascii_case(name));
    kind_of_heading(line).is_some()
        || pzpr::starts_file(line)
        || json::is_record_line(line)
        || names::kind_of_id(line, options).is_some()
        || !is_name.contains(&true) && !names::links(line, options).is_empty()
}

/// Whether some lines are one good puzzle of a kind whose header they have.
fn has_own_header(lines: &[&str], options: &ReadOptions) -> bool {
    let text = lines.join("\n") + "\n";
    let kind = options.find_kind(|kind| (kind.signs().header)(&text));
    kind.is_some_and(|kind| matches!(kind.read(&text, &options.values)[..], [Ok(_)]))
}

/// The puzzle below the heading that is the line `start`, unless that is only another's title.
fn block(
    kind: Kind,
    lines: &[&str],
    start: usize,
    first_line: usize,
    options: &ReadOptions,
) -> Option<Named> {
    let below = lines[start + 1..].iter();
    let below = below.take_while(|line| !starts_another(line, options));
    let reach = &lines[start..=start + below.count()];
    let (length, fit) = (kind.signs().headed)(reach);
    let is_overruled = fit < Fit::Sure && options.kind.is_some_and(|chosen| chosen != kind);
    if fit == Fit::No || is_overruled {
        return None;
    }
    let text = &(lines[start..start + length].join("\n") + "\n");
    let first_line = first_line + start;
    let items = Passage { text, first_line }.read_as(kind, options);
    let is_others = || {
        let fits_better = Guess::of(text).is_some_and(|other| other.fit > fit);
        options.kind.is_none() && (fits_better || has_own_header(reach, options))
    };
    if fit < Fit::Sure && items.iter().any(Result::is_err) && is_others() {
        return None;
    }
    Some(Named {
        lines: start..start + length,
        items,
        id_of: None,
    })
}

/// All the puzzles below headings in some lines, in their order.
pub(super) fn find(
    lines: &[&str],
    first_line: usize,
    options: &ReadOptions,
) -> Result<Vec<Named>, InputError> {
    let mut found = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let Some(kind) = kind_of_heading(line) else {
            continue;
        };
        options.poll()?;
        // The second line of a pzprv3 file is the genre's name too.
        if index == 0 || !pzpr::starts_file(lines[index - 1]) {
            found.extend(block(kind, lines, index, first_line, options));
        }
    }
    Ok(found)
}
