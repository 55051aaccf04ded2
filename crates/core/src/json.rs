//! JSON records: finding them in a text, and reading their keys with errors that name the key.

use crate::{InputError, Message, malformed, message};
use serde::Serialize;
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
    holds_records(line) && line.starts_with('{') && line.ends_with('}')
}

/// Whether a text starts as JSON records do.
pub fn holds_records(text: &str) -> bool {
    let mut signs = text
        .lines()
        .filter(|line| !is_filler(line))
        .flat_map(str::chars)
        .filter(|&c| !is_space(c));
    match (signs.next(), signs.next()) {
        // Braces also hold the arrays of C and Java.
        (Some('{'), Some('{' | '0'..='9')) => false,
        (Some('{'), _) | (Some('['), Some('{')) => true,
        _ => false,
    }
}

/// The objects in a text: one a line, spread over lines, or in an array. After a syntax error,
/// reading goes on at the next line that starts an object.
pub fn records(
    text: &str,
    first_line: usize,
) -> impl Iterator<Item = Result<Found<'_>, InputError>> {
    Records {
        text,
        start: 0,
        end: 0,
        line: first_line,
        line_start: 0,
        counted_to: 0,
    }
}

struct Records<'a> {
    text: &'a str,
    /// The byte at which the next record may start.
    start: usize,
    /// The byte before which it must end.
    end: usize,
    /// The number and the first byte of the line that holds the byte `counted_to`.
    line: usize,
    line_start: usize,
    counted_to: usize,
}

impl Records<'_> {
    /// Moves past comments and an array's punctuation. Returns false at the end of the text.
    fn skip_to_record(&mut self) -> bool {
        loop {
            let rest =
                self.text[self.start..].trim_start_matches(|c| is_space(c) || "[],".contains(c));
            self.start = self.text.len() - rest.len();
            if rest.is_empty() || !is_filler(rest) {
                return !rest.is_empty();
            }
            self.start += rest.find('\n').unwrap_or(rest.len());
        }
    }

    fn count_lines(&mut self) {
        for (offset, _) in self.text[self.counted_to..self.start].match_indices('\n') {
            self.line += 1;
            self.line_start = self.counted_to + offset + 1;
        }
        self.counted_to = self.start;
    }

    /// serde_json counts lines from the start of the record, and columns in bytes.
    fn syntax_error(&self, error: &serde_json::Error) -> InputError {
        let lines_in = error.line().saturating_sub(1);
        let indent = if lines_in == 0 {
            self.start - self.line_start
        } else {
            0
        };
        let faulty = self.text[self.line_start..]
            .lines()
            .nth(lines_in)
            .unwrap_or("");
        let before = faulty
            .char_indices()
            .take_while(|&(byte, _)| byte < indent + error.column());
        malformed!("not-json", cause = syntax_cause(error))
            .at(self.line + lines_in, before.count().max(1))
    }
}

/// What is wrong with a JSON text, without the place.
pub fn syntax_cause(error: &serde_json::Error) -> Message {
    let words = error.to_string();
    let words = words
        .rsplit_once(" at line ")
        .map_or(words.as_str(), |(words, _)| words);
    if words.starts_with("recursion limit") {
        message!("json-too-deep")
    } else if error.is_eof() {
        message!("json-cut-short", words)
    } else {
        message!("json-syntax", words)
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Result<Found<'a>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if !self.skip_to_record() {
            return None;
        }
        self.count_lines();
        // A record never continues into a line that starts another, so a torn line cannot swallow
        // its neighbour.
        if self.end <= self.start {
            let rest = &self.text[self.start..];
            self.end = self.start + rest.find("\n{").unwrap_or(rest.len());
        }
        let mut stream =
            Deserializer::from_str(&self.text[self.start..self.end]).into_iter::<Record>();
        let mut record = match stream.next()? {
            Ok(record) => record,
            Err(error) => {
                let error = self.syntax_error(&error);
                self.start = self.end;
                return Some(Err(error));
            }
        };
        for (key, value) in &mut record {
            if value.is_f64() && key != "score" {
                make_whole(value);
            }
        }
        self.start += stream.byte_offset();
        Some(Ok(Found {
            record,
            source: &self.text[self.line_start..self.start],
            line: self.line,
        }))
    }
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
    let first = all.next().unwrap_or_else(|| Err(malformed!("no-record")))?;
    match all.next() {
        Some(second) => Err(malformed!("second-record").at(second?.line, 1)),
        None => Ok(first),
    }
}

/// Reads a person's answer. If it is a record, `of_key` reads its `progress` or else its
/// `solution`. Any other text goes to `of_text`.
pub fn answer<T>(
    answer: &str,
    of_key: impl Fn(&Record, &str) -> Result<Option<T>, InputError>,
    of_text: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    if !holds_records(answer) {
        return of_text(answer);
    }
    let found = only_record(answer)?;
    let read = |key| of_key(&found.record, key).map_err(|error| found.locate(error));
    let given = read("progress")?.or(read("solution")?);
    given.ok_or_else(|| found.locate(malformed!("no-answer-key")))
}

/// An answer that is a text: the text itself, or the `progress` or `solution` of a record.
pub fn answer_text(given: &str) -> Result<String, InputError> {
    let of_key = |record: &Record, key: &str| Ok(text(record, key)?.map(str::to_owned));
    answer(given, of_key, |text| Ok(text.to_owned()))
}

/// The error for a key whose value has the wrong shape.
pub fn mistyped(key: &str, expected: Message) -> InputError {
    malformed!("mistyped-key", key, expected).within(&format!("\"{key}\""), 0)
}

/// The error for a key that is needed.
pub fn missing(key: &str) -> InputError {
    malformed!("missing-key", key)
}

/// An optional key, converted by `convert`. `null` counts as absent.
pub fn optional<'a, T>(
    record: &'a Record,
    key: &str,
    expected: impl FnOnce() -> Message,
    convert: impl FnOnce(&'a Value) -> Option<T>,
) -> Result<Option<T>, InputError> {
    match record.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(value) => convert(value)
            .map(Some)
            .ok_or_else(|| mistyped(key, expected())),
    }
}

/// An optional string.
pub fn text<'a>(record: &'a Record, key: &str) -> Result<Option<&'a str>, InputError> {
    optional(record, key, || message!("a-string"), Value::as_str)
}

/// An optional whole number.
pub fn number(record: &Record, key: &str) -> Result<Option<u64>, InputError> {
    optional(record, key, || message!("a-whole-number"), Value::as_u64)
}

/// An optional number that need not be whole.
pub fn fraction(record: &Record, key: &str) -> Result<Option<f64>, InputError> {
    optional(record, key, || message!("a-number"), Value::as_f64)
}

/// An optional `true` or `false`.
pub fn switch(record: &Record, key: &str) -> Result<Option<bool>, InputError> {
    optional(record, key, || message!("true-or-false"), Value::as_bool)
}

/// An optional `[width, height]`.
pub fn size(record: &Record, key: &str) -> Result<Option<(usize, usize)>, InputError> {
    let convert = |value| serde::Deserialize::deserialize(value).ok();
    optional(record, key, || message!("a-size"), convert)
}

/// An optional object.
pub fn object<'a>(record: &'a Record, key: &str) -> Result<Option<&'a Record>, InputError> {
    optional(record, key, || message!("an-object"), Value::as_object)
}

/// An optional list of strings.
pub fn rows<'a>(record: &'a Record, key: &str) -> Result<Option<Vec<&'a str>>, InputError> {
    let convert = |value: &'a Value| value.as_array()?.iter().map(Value::as_str).collect();
    optional(record, key, || message!("a-list-of-strings"), convert)
}

/// The keys of a struct.
///
/// # Panics
///
/// If `keys` is not written as a JSON object, which is a bug in its type.
pub fn to_record(keys: &impl Serialize) -> Record {
    match serde_json::to_value(keys) {
        Ok(Value::Object(record)) => record,
        Ok(Value::Null) => Record::new(),
        other => panic!("a bug in Tokeru: {other:?} is no JSON object"),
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
}
