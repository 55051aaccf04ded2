//! Cutting a `.non` file into its puzzles.
//!
//! A line of `====` parts two puzzles. Without one, a repeated key shows that another has begun,
//! and the keys between the two must be shared out.

use super::keys::{Block, NEEDED};
use std::ops::Range;
use tokeru_text::Line;

/// The blocks of one puzzle.
pub(super) struct Part {
    pub(super) blocks: Range<usize>,
    /// Whether its title or author might be those of the puzzle above.
    pub(super) has_doubtful_name: bool,
}

pub(super) fn is_divider(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() >= 4 && text.bytes().all(|byte| byte == b'=')
}

fn is_needed(block: &Block) -> bool {
    NEEDED.contains(&block.key)
}

fn is_name(block: &Block) -> bool {
    ["title", "name", "by"].contains(&block.key)
}

/// Where a file has its titles.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Above,
    Below,
    Unknown,
}

impl Style {
    fn of(blocks: &[Block]) -> Self {
        let is_other = |block: &&Block| !is_needed(block);
        if blocks.iter().take_while(is_other).any(is_name) {
            Self::Above
        } else if blocks.iter().rev().take_while(is_other).any(is_name) {
            Self::Below
        } else {
            Self::Unknown
        }
    }
}

/// The index at which the next puzzle starts, and whether that is in doubt. `blocks` are those of a
/// puzzle, up to the first needed key of the next.
fn cut(blocks: &[Block], style: Style) -> (usize, bool) {
    let gap = blocks
        .iter()
        .rposition(is_needed)
        .map_or(0, |last| last + 1);
    let mut seen = Vec::from_iter(blocks[..gap].iter().map(|block| block.key));
    seen.sort_unstable();
    seen.dedup();
    let mut belongs_below = |block: &Block| {
        let is_repeated = block.key != "color" && seen.contains(&block.key);
        if !seen.contains(&block.key) {
            seen.push(block.key);
        }
        is_repeated
            || ["title", "name"].contains(&block.key) && style == Style::Above
            || block.key == "color" && style != Style::Below
    };
    let latest = (gap..blocks.len()).find(|&at| belongs_below(&blocks[at]));
    let latest = latest.unwrap_or(blocks.len());
    // Of two titles between the puzzles, each has one.
    let is_second_name = |next: &Block| {
        is_name(next)
            && blocks[gap..latest]
                .iter()
                .any(|block| block.key == next.key)
    };
    if style == Style::Below || blocks.get(latest).is_some_and(is_second_name) {
        return (latest, false);
    }
    let goal = (gap..latest).rfind(|&at| ["goal", "saved"].contains(&blocks[at].key));
    let earliest = goal.map_or(gap, |goal| goal + 1);
    let follows_blank = |&at: &usize| blocks[at - 1].body.last().is_some_and(Line::is_blank);
    if let [only] = Vec::from_iter((earliest..=latest).filter(follows_blank))[..] {
        return (only, false);
    }
    let has_name = blocks[earliest..latest].iter().any(is_name);
    (earliest, has_name && style == Style::Unknown)
}

/// The puzzles among blocks that no divider parts.
pub(super) fn parts(blocks: &[Block]) -> Vec<Part> {
    let style = Style::of(blocks);
    let mut parts = Vec::new();
    let mut start = 0;
    let mut has_doubtful_name = false;
    let mut needed = Vec::new();
    for (index, block) in blocks
        .iter()
        .enumerate()
        .filter(|(_, block)| is_needed(block))
    {
        if needed.contains(&block.key) {
            let (length, is_in_doubt) = cut(&blocks[start..index], style);
            parts.push(Part {
                blocks: start..start + length,
                has_doubtful_name,
            });
            start += length;
            has_doubtful_name = is_in_doubt;
            needed.clear();
        }
        needed.push(block.key);
    }
    parts.push(Part {
        blocks: start..blocks.len(),
        has_doubtful_name,
    });
    parts
}
