//! The ids of generated puzzles.

use serde_json::{Value, json};
use std::collections::BTreeMap;
use tokeru_core::Spec;

/// FNV-1a, which unlike the standard library's hash is the same in every build.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// What the ids of an order's puzzles start with, such as `sudoku-hard-6x6`. Any further options
/// are one digest of 48 bits. The kind comes first, so that no tool takes an id for a number or a
/// date.
pub(crate) fn of_order(kind: &str, spec: &Spec) -> String {
    let mut parts = vec![kind.to_owned()];
    if let Some(level) = spec.level {
        parts.push(level.name().to_owned());
    }
    if let Some((width, height)) = spec.size {
        parts.push(format!("{width}x{height}"));
    }
    let own = spec
        .options
        .iter()
        .map(|(key, value)| (key.as_str(), value.clone()));
    let common = [
        (
            "symmetry",
            spec.symmetry.map(|symmetry| symmetry as u8).into(),
        ),
        ("clues", spec.clues.into()),
        ("layout", spec.layout.as_deref().into()),
    ];
    let mut options = BTreeMap::<&str, Value>::new();
    options.extend(own.chain(common).filter(|(_, value)| !value.is_null()));
    if !options.is_empty() || spec.picture.is_some() {
        let picture = spec.picture.iter().flatten().copied();
        let digest = hash(json!(options).to_string().bytes().chain(picture));
        parts.push(format!(
            "{:012x}",
            (digest ^ digest >> 48) & 0xffff_ffff_ffff
        ));
    }
    parts.join("-")
}
