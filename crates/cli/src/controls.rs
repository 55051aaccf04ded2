//! Keeps control characters in titles, ids and file names from commanding a terminal.

use crate::language;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::borrow::Cow;
use std::io::{self, Write};

/// C0 apart from line ends and tabs, DEL, C1, and the characters that reorder text.
fn is_control(character: char) -> bool {
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || character.is_control() && !matches!(character, '\n' | '\t')
}

/// Lines of text with U+FFFD for each control character.
pub fn replaced(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// JSON of the same values, with an escape for each control character.
pub fn escaped(json: &str) -> Cow<'_, str> {
    if !json.contains(is_control) {
        return json.into();
    }
    let mut text = String::new();
    for character in json.chars() {
        if is_control(character) {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text.into()
}

/// JSON itself only asks for C0 to be escaped.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        if fragment.is_ascii() && !fragment.contains('\u{7f}') {
            return writer.write_all(fragment.as_bytes());
        }
        writer.write_all(escaped(fragment).as_bytes())
    }

    fn write_raw_fragment<W>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        self.write_string_fragment(writer, fragment)
    }
}

/// Writes a value as JSON, with its sentences in the current language.
pub fn write_json(output: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut serializer = Serializer::with_formatter(output, Escaping);
    Ok(language::current().serialising(|| value.serialize(&mut serializer))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_its_lines_and_tabs() {
        let text = replaced("a\t解\u{1b}\r\u{9b}\u{202e}\n");
        assert_eq!(text, "a\t解\u{fffd}\u{fffd}\u{fffd}\u{fffd}\n");
    }
}
