//! Reads the keys of a puzzle's record, as `tokeru convert --to jsonl` writes it.

use crate::Refusal;
use serde_json::Value;

/// The keys that describe a puzzle of any kind, and say nothing of its rules.
const LABELS: &[&str] = &[
    "kind", "version", "id", "title", "author", "solution", "level", "score", "seed", "expect",
];

/// Fails on a key that is neither a label nor one of these: it might state a rule.
pub fn limit_to(puzzle: &Value, known: &[&str]) -> Result<(), Refusal> {
    let keys = puzzle.as_object().ok_or(Refusal::Puzzle("kind"))?.keys();
    let mut rules = keys.filter(|key| !LABELS.contains(&key.as_str()));
    require(rules.all(|key| known.contains(&key.as_str())), "kind")?;
    require(puzzle.get("version").is_none_or(|it| it == 1), "version")
}

/// Refuses the puzzle because of a key, unless something holds.
pub fn require(holds: bool, key: &'static str) -> Result<(), Refusal> {
    if holds {
        Ok(())
    } else {
        Err(Refusal::Puzzle(key))
    }
}

/// A string.
pub fn text<'a>(puzzle: &'a Value, key: &'static str) -> Result<&'a str, Refusal> {
    puzzle[key].as_str().ok_or(Refusal::Puzzle(key))
}

/// A list.
pub fn list<'a>(puzzle: &'a Value, key: &'static str) -> Result<&'a [Value], Refusal> {
    Ok(puzzle[key].as_array().ok_or(Refusal::Puzzle(key))?)
}

/// A list of strings.
pub fn texts<'a>(puzzle: &'a Value, key: &'static str) -> Result<Vec<&'a str>, Refusal> {
    let text = |item: &'a Value| item.as_str().ok_or(Refusal::Puzzle(key));
    list(puzzle, key)?.iter().map(text).collect()
}

/// A value that is a whole number below 2³², found under a key.
pub fn whole(value: &Value, key: &'static str) -> Result<usize, Refusal> {
    let number = value.as_u64().and_then(|number| u32::try_from(number).ok());
    Ok(number.ok_or(Refusal::Puzzle(key))? as usize)
}

/// A whole number, if the record has the key.
pub fn number(puzzle: &Value, key: &'static str) -> Result<Option<usize>, Refusal> {
    puzzle.get(key).map(|value| whole(value, key)).transpose()
}

/// A list of whole numbers.
pub fn numbers(puzzle: &Value, key: &'static str) -> Result<Vec<usize>, Refusal> {
    let items = list(puzzle, key)?.iter();
    items.map(|item| whole(item, key)).collect()
}

/// True or false, if the record has the key.
pub fn flag(puzzle: &Value, key: &'static str) -> Result<Option<bool>, Refusal> {
    let flag = |value: &Value| value.as_bool().ok_or(Refusal::Puzzle(key));
    puzzle.get(key).map(flag).transpose()
}
