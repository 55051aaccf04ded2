//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;
use tokeru_core::{InputError, malformed, part, unsupported};

/// A text and, if some of its bytes were not valid, the name of its encoding.
type Decoded<'a> = (Cow<'a, str>, Option<&'static str>);

part! {
    /// Decodes what is not plain UTF-8. Its tables are large.
    pub OTHER_ENCODINGS: fn(&[u8]) -> Decoded = |bytes| {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
        let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
        (text, is_damaged.then(|| encoding.name()))
    }
}

/// Decodes UTF-8, UTF-16, Shift-JIS or another legacy encoding, drops byte order marks, and ends
/// every line with `\n`.
///
/// It also undoes what passing a puzzle on does to it: zero-width spaces, an ellipsis for three
/// dots in a row of cells, and the `>` with which mail quotes every line.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err(unsupported!("utf-32"));
    }
    let is_plain = bytes.iter().fold(true, |all, &byte| {
        all & ((b' '..0x80).contains(&byte) | (byte == b'\n'))
    });
    if is_plain && let Ok(text) = std::str::from_utf8(bytes) {
        return Ok(unquoted(text.to_owned()));
    }
    let (text, damaged) = match std::str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => (text.into(), None),
        _ => OTHER_ENCODINGS.get()(bytes),
    };
    let text = if text.contains(['\r', '\u{feff}', '\u{200b}', '\u{1a}']) {
        // `\r\r\n` is what a CRLF file becomes when it is converted twice; `\x1a` ends old DOS
        // files.
        let text = text
            .trim_end_matches('\u{1a}')
            .replace(['\u{feff}', '\u{200b}'], "");
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    } else {
        text.into_owned()
    };
    if text.contains('\0') {
        Err(malformed!("binary-file").within("\0", 0).locate(&text, 1))
    } else if let Some(encoding) = damaged {
        Err(malformed!("damaged-bytes", encoding)
            .within("\u{fffd}", 0)
            .locate(&text, 1))
    } else {
        Ok(unquoted(with_dots(text)))
    }
}

/// Phones and word processors join three dots. A line with small or foreign letters is prose, and
/// keeps its ellipsis.
fn with_dots(text: String) -> String {
    if !text.contains('…') {
        return text;
    }
    let is_row = |line: &str| {
        line.chars()
            .all(|c| c == '…' || c.is_ascii() && !c.is_ascii_lowercase())
    };
    text.split_inclusive('\n')
        .map(|line| {
            if is_row(line) {
                line.replace('…', "...")
            } else {
                line.to_owned()
            }
        })
        .collect()
}

/// Takes off the quote marks that all lines share. A space after a mark goes only if every line has
/// it, since it may be a cell.
fn unquoted(text: String) -> String {
    let is_empty = |line: &str| line.trim_start_matches(['>', ' ']).trim().is_empty();
    let mut lines = text.lines().filter(|line| !is_empty(line));
    let Some(first) = lines.next().filter(|line| line.starts_with('>')) else {
        return text;
    };
    let marks = &first[..first.len() - first.trim_start_matches(['>', ' ']).len()];
    let shared = lines.fold(marks, |shared, line| {
        &shared[..shared
            .bytes()
            .zip(line.bytes())
            .take_while(|(own, other)| own == other)
            .count()]
    });
    let Some(last) = shared.rfind('>') else {
        return text;
    };
    let quote = &shared[..shared.len().min(last + 2)];
    let bare = |line| str::strip_prefix(line, quote).unwrap_or("\n");
    text.split_inclusive('\n').map(bare).collect()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Line ends and digits put a zero byte in every UTF-16 file, and no other text has one.
    if bytes.contains(&0) && bytes.len().is_multiple_of(2) {
        let ends = |end: [u8; 2]| bytes.chunks(2).filter(|&unit| unit == end).count();
        let zeros = |side: usize| {
            bytes
                .iter()
                .skip(side)
                .step_by(2)
                .filter(|&&byte| byte == 0)
                .count()
        };
        return if (ends([b'\n', 0]), zeros(1)) >= (ends([0, b'\n']), zeros(0)) {
            UTF_16LE
        } else {
            UTF_16BE
        };
    }
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // A detector needs prose. A grid has only full-width signs, which Western bytes hardly ever
    // decode to.
    let japanese = |c: char| matches!(c, '\u{3000}'..='\u{30ff}' | '\u{ff01}'..='\u{ff5e}');
    if SHIFT_JIS
        .decode_without_bom_handling_and_without_replacement(bytes)
        .is_some_and(|text| text.contains(japanese))
    {
        return SHIFT_JIS;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(1 << 20)], false);
    detector.guess(None, Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in ["問題\n３．\n．２\n", "３．\n．２\n", "3.\n.2\n"] {
            let crlf = text.replace('\n', "\r\n");
            let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
                text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
            };
            let marked = format!("\u{feff}{crlf}");
            let files = [
                marked.clone().into_bytes(),
                text.replace('\n', "\r").into_bytes(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                utf16(&crlf, u16::to_le_bytes),
                utf16(&crlf, u16::to_be_bytes),
                SHIFT_JIS.encode(&crlf).0.into_owned(),
            ];
            for file in files {
                assert_eq!(decode(&file).as_deref(), Ok(text), "{file:?}");
            }
        }
    }

    #[test]
    fn what_mail_and_phones_add_is_taken_off() {
        for (sent, text) in [
            ("> 3.\n>\n>  2\n", "3.\n\n 2\n"),
            ("> > 3.\r\n> > .2", "3.\n.2"),
            (">3 \n> 2\n", "3 \n 2\n"),
            ("> 3.\n.2\n", "> 3.\n.2\n"),
            ("Wait…\n3…\u{200b}\n…R\n", "Wait…\n3...\n...R\n"),
        ] {
            assert_eq!(decode(sent.as_bytes()).as_deref(), Ok(text));
        }
    }

    #[test]
    fn western_titles_are_not_taken_for_japanese() {
        assert_eq!(
            decode(b"R\xe4tsel f\xfcr M\xfcller\n").unwrap(),
            "Rätsel für Müller\n"
        );
    }

    #[test]
    fn damage_is_placed() {
        let error = decode(b"\xef\xbb\xbf12\n3\xff").unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2, column 2: these bytes are not valid UTF-8"
        );
        assert!(
            decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
                .unwrap_err()
                .message()
                .contains("binary")
        );
    }
}
