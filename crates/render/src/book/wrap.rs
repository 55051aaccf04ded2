//! Breaks paragraphs into lines: at spaces, and between Japanese characters where that is allowed.

use crate::fonts::Fonts;
use crate::terminal::printable;
use unicode_width::UnicodeWidthChar;

const NEVER_FIRST: &str = "、。，．・：；？！）」』】〕〉》］｝ー〜…々ゝゞヽヾ\
    ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%";
const NEVER_LAST: &str = "（「『【〔〈《［｛([{";

fn may_break(before: char, after: char) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    let is_boundary = before == ' ' || is_wide(before) || is_wide(after);
    let is_attached = after == ' ' || after.width() == Some(0);
    is_boundary && !is_attached && !NEVER_FIRST.contains(after) && !NEVER_LAST.contains(before)
}

/// The bytes of the first line. A word that is longer than a line is cut.
fn first_line(text: &str, ems: f32, fonts: &Fonts) -> usize {
    let mut width = 0.0;
    let mut last_break = None;
    let mut previous = None;
    for (index, c) in text.char_indices() {
        if previous.is_some_and(|previous| may_break(previous, c)) {
            last_break = Some(index);
        }
        width += fonts.advance(c);
        if width > ems && c != ' ' && index > 0 {
            return last_break.unwrap_or(index);
        }
        previous = Some(c);
    }
    text.len()
}

/// The lines of one paragraph, each at most `ems` wide.
pub(super) fn lines(paragraph: &str, ems: f32, fonts: &Fonts) -> Vec<String> {
    let paragraph = printable(&paragraph.replace(['\t', '\n'], " "));
    let mut rest = paragraph.trim();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let (line, next) = rest.split_at(first_line(rest, ems, fonts));
        lines.push(line.trim_end().to_owned());
        rest = next;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, ems: f32) -> Vec<String> {
        lines(text, ems, &Fonts::default().without_system_fonts())
    }

    #[test]
    fn english_breaks_at_spaces_and_cuts_only_what_is_too_long() {
        assert_eq!(wrapped("draw one  loop", 5.0), ["draw one", "loop"]);
        assert_eq!(wrapped("0000000", 2.0), ["000", "000", "0"]);
        assert_eq!(wrapped("ab", 0.0), ["a", "b"]);
    }

    #[test]
    fn japanese_keeps_punctuation_with_its_words() {
        assert_eq!(wrapped("線を引く。次へ", 4.0), ["線を引", "く。次へ"]);
        assert_eq!(wrapped("数字は「三」だ", 4.0), ["数字は", "「三」だ"]);
        assert_eq!(wrapped("盤面に120個", 4.0), ["盤面に", "120個"]);
    }
}
