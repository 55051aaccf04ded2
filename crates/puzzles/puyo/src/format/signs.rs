//! What marks a link or a text as Puyo's.

use super::{OLD_NEXUS, pndsng, puzzle_of, site, text};
use tokeru_core::Signs;

pub(super) const SIGNS: Signs = Signs {
    link: |link| site(link).is_some(),
    may_go_on: is_open_ended,
    // Its brackets and commas would end any other link, so it is taken with its whole line.
    id: |line| line.contains(OLD_NEXUS),
    header: |text| text::has_header(text) || has_wrapped_old_link(text),
    record: |record| record.contains_key("field") && record.contains_key("pairs"),
    shape: text::shape,
    ..Signs::NONE
};

/// Whether a link reads well, but states neither its length nor a goal, which comes last.
pub(super) fn is_open_ended(link: &str) -> bool {
    !link.to_ascii_lowercase().contains(pndsng::MARK)
        && puzzle_of(link).is_some_and(|puzzle| puzzle.goal.is_none())
}

/// Whether an old Puyo Nexus link goes on in a line of its own.
fn has_wrapped_old_link(text: &str) -> bool {
    let is_rest = |line: &str| {
        let cells = line.trim_matches(['>', ' ']);
        !cells.is_empty() && cells.bytes().all(|cell| cell.is_ascii_hexdigit())
    };
    let mut neighbours = text.lines().zip(text.lines().skip(1));
    text.contains(OLD_NEXUS)
        && neighbours.any(|(line, next)| line.contains(OLD_NEXUS) && is_rest(next))
}
