//! The options that the kinds declare, from the keys of a call or a plan.

use crate::{AnyPuzzle, keys, quantities};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, PuzzleOption, Spec, Takes};

/// Whether a key is an option's own, or the name of one of its flags.
pub(crate) fn is_named(option: &PuzzleOption, key: &str) -> bool {
    let flag = key.replace('_', "-");
    key == option.key || flag == option.flag() || Some(flag.as_str()) == option.alias
}

/// The value that a key gives to the option that it names, as the puzzle takes it.
pub(crate) fn value_of(
    option: &PuzzleOption,
    keys: &Record,
    key: &str,
) -> Result<Value, InputError> {
    Ok(match option.takes {
        Takes::Number => keys::whole(keys, key)?.into(),
        Takes::Share => keys::quantity(keys, key, quantities::share)?.into(),
        Takes::Size => keys::size(keys, key)?.map(<[usize; 2]>::from).into(),
        Takes::Switch(_) if key == option.key => keys::is_on(keys, key)?.into(),
        Takes::Switch(by_flag) => (keys::is_on(keys, key)? == by_flag).into(),
        Takes::Choice(_) => json::text(keys, key)?.map(str::to_ascii_lowercase).into(),
        Takes::Text => keys::text_or_json(keys, key)?.into(),
        Takes::Puzzle => {
            let puzzle = keys::text_or_json(keys, key)?.parse::<AnyPuzzle>();
            let puzzle = puzzle.map_err(|error| keys::refused(key, error.into()))?;
            puzzle.write("jsonl")?.into()
        }
        _ => json::text(keys, key)?.into(),
    })
}

/// Moves the options that many kinds have into the spec's own fields.
pub fn lift_common_options(spec: &mut Spec) -> Result<(), InputError> {
    spec.size = json::size(&spec.options, "size")?;
    spec.symmetry = spec.text("symmetry").map(str::parse).transpose()?;
    spec.clues = spec.number("clues");
    spec.layout = spec.text("layout").map(str::to_owned);
    spec.options
        .retain(|key, _| !["size", "symmetry", "clues", "layout"].contains(&key.as_str()));
    Ok(())
}
