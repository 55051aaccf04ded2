//! The parts that requests share.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use tokeru_service::input::{self, Item, Options};
use tokeru_service::{Loaded, catalog};
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};

/// The largest puzzle, in cells or queens.
const LARGEST: usize = 40_000;

pub fn keys(request: &Value) -> Result<&Record, InputError> {
    request
        .as_object()
        .ok_or_else(|| InputError::malformed("the request must be a JSON object"))
}

pub fn text<'a>(request: &'a Value, key: &str) -> Result<&'a str, InputError> {
    json::text(keys(request)?, key)?.ok_or_else(|| json::missing(key))
}

pub fn bytes(request: &Value, key: &str) -> Result<Option<Vec<u8>>, InputError> {
    json::optional(keys(request)?, key, "base64", |value| {
        BASE64_STANDARD.decode(value.as_str()?).ok()
    })
}

pub fn size(request: &Value) -> Result<Option<(usize, usize)>, InputError> {
    let size: Option<(usize, usize)> =
        json::optional(keys(request)?, "size", "[width, height]", |size| {
            serde_json::from_value(size.clone()).ok()
        })?;
    size.map_or(Ok(()), |(width, height)| {
        require_small(width.saturating_mul(height))
    })
    .map(|()| size)
}

fn require_small(cells: usize) -> Result<(), InputError> {
    (cells <= LARGEST).then_some(()).ok_or_else(|| {
        InputError::too_large("this puzzle is too large for the studio; use the command line")
    })
}

/// The puzzles of a text. It is never taken for the name of a file.
pub fn puzzles(
    request: &Value,
    text: &str,
) -> Result<impl Iterator<Item = Item> + use<>, InputError> {
    let kind = json::text(keys(request)?, "kind")?
        .map(catalog::named)
        .transpose()?;
    let small = |puzzle: Box<dyn Loaded>| Ok(require_small(puzzle.size().1).map(|()| puzzle)?);
    Ok(input::read_text(
        text,
        &Options {
            kind,
            ..Options::default()
        },
    )
    .into_iter()
    .map(move |item| item.and_then(small)))
}

/// The one puzzle of `puzzle`, which is a record or a text in any format.
pub fn puzzle(request: &Value) -> Result<Box<dyn Loaded>, InputError> {
    let given = keys(request)?
        .get("puzzle")
        .ok_or_else(|| json::missing("puzzle"))?;
    let mut all = puzzles(
        request,
        &given
            .as_str()
            .map_or_else(|| given.to_string(), str::to_owned),
    )?;
    match (all.next(), all.next()) {
        // A place in a record that the client never saw as text would only mislead.
        (Some(only), None) => only.map_err(|bad| {
            if given.is_string() {
                bad.error
            } else {
                InputError::malformed(bad.error.message())
            }
        }),
        _ => Err(InputError::malformed(
            "expected one puzzle; /api/open lists those of a collection",
        )),
    }
}

pub fn record(puzzle: &dyn Loaded) -> Result<Value, InputError> {
    Ok(serde_json::from_str(&puzzle.write("jsonl")?).unwrap_or_default())
}
