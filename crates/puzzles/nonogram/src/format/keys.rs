//! The keys of a `.non` file, each with the lines below it.

use tokeru_text::Line;

/// The keys that a puzzle has at most once, and that show where it is.
pub(super) const NEEDED: [&str; 4] = ["width", "height", "rows", "columns"];
const OTHERS: [&str; 8] = [
    "title",
    "by",
    "goal",
    "saved",
    "color",
    "catalogue",
    "copyright",
    "license",
];
/// Other words for keys.
const ALIASES: [(&str, &str); 4] = [
    ("cols", "columns"),
    ("author", "by"),
    ("colour", "color"),
    ("grid", "name"),
];

/// A key's line, and the lines up to the next key.
pub(super) struct Block<'a> {
    pub(super) key: &'static str,
    pub(super) value: &'a str,
    pub(super) line: Line<'a>,
    pub(super) body: Vec<Line<'a>>,
}

fn key_of<'a>(line: &Line<'a>) -> Option<(&'static str, &'a str)> {
    let text = line.text.trim();
    let is_gap = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let (word, value) = text.split_once(is_gap).unwrap_or((text, ""));
    let keys = NEEDED.iter().chain(&OTHERS).map(|&key| (key, key));
    let (_, key) = keys
        .chain(ALIASES)
        .find(|(name, _)| name.eq_ignore_ascii_case(word))?;
    Some((key, value.trim_start_matches(is_gap)))
}

pub(super) fn blocks<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    for line in lines {
        if let Some((key, value)) = key_of(&line) {
            blocks.push(Block {
                key,
                value,
                line,
                body: Vec::new(),
            });
        } else if let Some(block) = blocks.last_mut() {
            block.body.push(line);
        }
    }
    blocks
}
