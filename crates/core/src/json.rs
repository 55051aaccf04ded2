//! JSON records: finding them in a text, and reading their keys with errors that name the key.

use crate::{BigUint, InputError};
use serde_json::{Deserializer, Value};

/// One JSON object.
pub type Record = serde_json::Map<String, Value>;

/// A record with its source.
#[derive(Clone, Debug)]
pub struct Found<'a> {
    /// The record.
    pub record: Record,
    /// Its text, from the start of its first line.
    pub source: &'a str,
    /// The number of its first line.
    pub line: usize,
}

impl Found<'_> {
    /// Gives an error about this record its place.
    pub fn locate(&self, error: InputError) -> InputError {
        error.locate(self.source, self.line)
    }
}

/// Whether a line is blank or a comment, which may stand between records.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    line.is_empty() || line.starts_with('#') || line.starts_with("//") || line.starts_with("```")
}

/// Files joined end to end keep their byte order marks, so one counts as space.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Whether a line looks like one whole record.
pub fn is_record_line(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    line.starts_with('{') && line.ends_with('}')
}

/// Whether a text starts as JSON records do.
pub fn holds_records(text: &str) -> bool {
    let mut signs = text
        .lines()
        .filter(|line| !is_filler(line))
        .flat_map(str::chars)
        .filter(|&c| !is_space(c));
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), _) | (Some('['), Some('{'))
    )
}

/// The objects in a text: one a line, spread over lines, or in an array. After a syntax error, reading goes on at the
/// next line that starts an object.
pub fn records(
    text: &str,
    first_line: usize,
) -> impl Iterator<Item = Result<Found<'_>, InputError>> {
    let (mut start, mut line_start, mut line) = (0, 0, first_line);
    let (mut counted_to, mut end) = (0, 0);
    std::iter::from_fn(move || {
        loop {
            let rest = text[start..].trim_start_matches(|c| is_space(c) || "[],".contains(c));
            start = text.len() - rest.len();
            if rest.is_empty() {
                return None;
            } else if !is_filler(rest) {
                break;
            }
            start += rest.find('\n').unwrap_or(rest.len());
        }
        for (offset, _) in text[counted_to..start].match_indices('\n') {
            (line, line_start) = (line + 1, counted_to + offset + 1);
        }
        counted_to = start;
        // A record never continues into a line that starts another, so a torn line cannot swallow its neighbour.
        if end <= start {
            end = text[start..]
                .find("\n{")
                .map_or(text.len(), |offset| start + offset);
        }
        let mut stream = Deserializer::from_str(&text[start..end]).into_iter::<Record>();
        Some(match stream.next()? {
            Ok(mut record) => {
                record
                    .iter_mut()
                    .filter(|(key, value)| value.is_f64() && *key != "score")
                    .for_each(|(_, value)| make_whole(value));
                start += stream.byte_offset();
                Ok(Found {
                    record,
                    source: &text[line_start..start],
                    line,
                })
            }
            Err(error) => {
                let indent = if error.line() == 1 {
                    start - line_start
                } else {
                    0
                };
                let faulty = text[line_start..]
                    .lines()
                    .nth(error.line().saturating_sub(1))
                    .unwrap_or("");
                let column = faulty
                    .char_indices()
                    .take_while(|&(byte, _)| byte < indent + error.column())
                    .count();
                let message = error.to_string();
                let cause = message
                    .rsplit_once(" at line ")
                    .map_or(message.as_str(), |(cause, _)| cause);
                let cause = if cause.starts_with("recursion limit") {
                    "it nests more than 127 deep"
                } else {
                    cause
                };
                start = end;
                let error_line = line + error.line().saturating_sub(1);
                Err(
                    InputError::malformed(format!("this is not a JSON record: {cause}"))
                        .at(error_line, column.max(1)),
                )
            }
        })
    })
}

/// Data tools write a column with gaps as fractions: `3.0`.
fn make_whole(value: &mut Value) {
    if let Some(number) = value
        .as_f64()
        .filter(|number| number.fract() == 0.0 && (0.0..1e15).contains(number))
    {
        *value = (number as u64).into();
    }
}

/// The record of a text that must hold exactly one.
pub fn only_record(text: &str) -> Result<Found<'_>, InputError> {
    let mut all = records(text, 1);
    let first = all
        .next()
        .unwrap_or_else(|| Err(InputError::malformed("there is no record")))?;
    match all.next() {
        Some(second) => Err(
            InputError::malformed("expected one record, but here is another").at(second?.line, 1),
        ),
        None => Ok(first),
    }
}

/// An answer that is a text: the text itself, or the `progress` or `solution` of a record.
pub fn answer_text(answer: &str) -> Result<String, InputError> {
    if !holds_records(answer) {
        return Ok(answer.to_owned());
    }
    let found = only_record(answer)?;
    let moves = |key| text(&found.record, key).map_err(|error| found.locate(error));
    let moves = moves("progress")?.or(moves("solution")?).map(str::to_owned);
    moves.ok_or_else(|| found.locate(missing("solution\" or \"progress")))
}

/// The error for a key whose value has the wrong shape.
pub fn mistyped(key: &str, expected: &str) -> InputError {
    InputError::malformed(format!("\"{key}\" must be {expected}")).within(&format!("\"{key}\""), 0)
}

/// The error for a key that is needed.
pub fn missing(key: &str) -> InputError {
    InputError::malformed(format!("the record has no \"{key}\""))
}

/// An optional key, converted by `convert`. `null` counts as absent.
pub fn optional<'a, T>(
    record: &'a Record,
    key: &str,
    expected: &str,
    convert: impl FnOnce(&'a Value) -> Option<T>,
) -> Result<Option<T>, InputError> {
    let value = record.get(key).filter(|value| !value.is_null());
    value
        .map(|value| convert(value).ok_or_else(|| mistyped(key, expected)))
        .transpose()
}

/// An optional string.
pub fn text<'a>(record: &'a Record, key: &str) -> Result<Option<&'a str>, InputError> {
    optional(record, key, "a string", Value::as_str)
}

/// An optional whole number.
pub fn number(record: &Record, key: &str) -> Result<Option<u64>, InputError> {
    optional(record, key, "a whole number", Value::as_u64)
}

/// An optional list of strings.
pub fn rows<'a>(record: &'a Record, key: &str) -> Result<Option<Vec<&'a str>>, InputError> {
    optional(record, key, "a list of strings", |value| {
        value.as_array()?.iter().map(Value::as_str).collect()
    })
}

/// An integer as records hold it: a decimal string above 2⁵³, where JavaScript would round it.
pub fn integer(number: impl Into<BigUint>) -> Value {
    let number = number.into();
    match u64::try_from(&number) {
        Ok(small) if small <= 1 << 53 => small.into(),
        _ => number.to_string().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<Result<usize, (usize, usize)>> {
        let place = |error: InputError| {
            error
                .place()
                .map(|place| (place.line, place.column))
                .unwrap()
        };
        records(text, 1)
            .map(|found| found.map(|found| found.line).map_err(place))
            .collect()
    }

    #[test]
    fn records_stand_on_lines_across_lines_or_in_an_array() {
        assert_eq!(lines("{}\n\n# note\n{} {}\n"), [Ok(1), Ok(4), Ok(4)]);
        assert_eq!(lines("[\n  {\n    \"a\": 1\n  },\n  {}\n]"), [Ok(2), Ok(5)]);
    }

    #[test]
    fn a_torn_line_costs_only_itself() {
        assert_eq!(
            lines("{}\n{\"é\":\n{\"a\":x}\n{}"),
            [Ok(1), Err((2, 5)), Err((3, 6)), Ok(4)]
        );
    }

    #[test]
    fn whole_fractions_are_whole_numbers() {
        let record = only_record(r#"{"draw": 3.0, "n": 2.5, "score": 2.0}"#)
            .unwrap()
            .record;
        assert_eq!(
            Value::Object(record).to_string(),
            r#"{"draw":3,"n":2.5,"score":2.0}"#
        );
    }

    #[test]
    fn a_long_array_is_read_in_one_pass() {
        assert_eq!(
            lines(&format!("[\n{}]", "  {},\n".repeat(200_000))).last(),
            Some(&Ok(200_001))
        );
    }

    #[test]
    fn nesting_is_limited() {
        let nested = |depth: usize| {
            format!(
                "{{\"a\":{}{}}}",
                "[".repeat(depth - 1),
                "]".repeat(depth - 1)
            )
        };
        assert!(only_record(&nested(127)).is_ok());
        assert!(
            only_record(&nested(128))
                .unwrap_err()
                .message()
                .ends_with("more than 127 deep")
        );
    }

    #[test]
    fn large_integers_are_strings() {
        assert_eq!(integer(1u64 << 53), Value::from(1u64 << 53));
        assert_eq!(integer((1u64 << 53) + 1), Value::from("9007199254740993"));
    }
}
