//! What the formats of links have in common.

use crate::{Board, Goal, Placement, Puyo};
use tokeru_core::{Entry, InputError, malformed, message, unsupported};

/// A pair, with its placement if it has been placed.
pub(super) type Step = ([char; 2], Option<Placement>);

/// The error for something of the game that Tokeru lacks. `feature` is a case of that message.
pub(super) fn unmodelled(feature: &str) -> InputError {
    unsupported!("unmodelled", what = message!("feature", feature))
}

/// The error for a sign in a link's `field`, `pairs`, `steps` or `goal`.
pub(super) fn stray(sign: char, part: &str) -> InputError {
    malformed!("stray-sign", sign = format!("{sign:?}"), part)
}

pub(super) fn lacks_goal(site: &str, goal: &Goal) -> InputError {
    unsupported!("site-lacks-goal", site, goal = goal.to_string())
}

/// The value of a key in a link's query.
pub(super) fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.split(['?', '&', '#'])
        .find_map(|part| part.strip_prefix(key)?.strip_prefix('='))
}

/// A puzzle from cells that end at the bottom right, and from pairs of which the first few may be
/// placed.
pub(super) fn assemble(
    cells: &[char],
    steps: &[Step],
    goal: Option<Goal>,
) -> Result<Entry<Puyo>, InputError> {
    let mut padded = vec!['.'; cells.len().next_multiple_of(6) - cells.len()];
    padded.extend(cells);
    let rows = Vec::from_iter(padded.chunks(6).map(String::from_iter));
    let pairs = Vec::from_iter(steps.iter().map(|&(pair, _)| String::from_iter(pair)));
    let mut puzzle = Puyo::new(Board::Tsu, &rows, &pairs, goal)?;
    puzzle.progress = steps.iter().map_while(|&(_, placed)| placed).collect();
    let mut later = steps[puzzle.progress.len()..].iter();
    let mut entry = Entry::new(puzzle);
    if later.any(|(_, placed)| placed.is_some()) {
        entry.label.warn(message!("placements-after-gap"));
    }
    Ok(entry)
}

/// The field's cells from the first puyo on.
pub(super) fn cells(puzzle: &Puyo) -> Vec<char> {
    let all = puzzle.rows().concat();
    all.trim_start_matches('.').chars().collect()
}

/// Each pair with its placement, if it has one that a link can hold.
pub(super) fn steps(puzzle: &Puyo) -> impl Iterator<Item = Step> {
    let fits = |placement: &Placement| {
        let halves = placement.halves();
        halves.is_some_and(|halves| halves.iter().all(|&(x, _)| x < 6))
    };
    let placed = puzzle.progress.iter().copied().take_while(fits);
    let placements = placed.map(Some).chain(std::iter::repeat(None));
    puzzle.pairs.iter().copied().zip(placements)
}

/// The place of a goal's set of colours in a format's list.
pub(super) fn colour_set(sets: &[&str], colours: &str) -> Option<usize> {
    sets.iter().position(|set| {
        set.chars().all(|c| colours.contains(c)) && colours.chars().all(|c| set.contains(c))
    })
}
