//! Links and ids, as mail programs and chat leave them: quoted, wrapped, encoded or behind a
//! redirector.

use crate::{Line, lines, narrow};
use percent_encoding::percent_decode_str;
use tokeru_core::InputError;

/// A link, joined and decoded.
#[derive(Clone, Debug)]
pub struct Link {
    /// The link itself.
    pub text: String,
    /// The words before it on its line, or else the line above it.
    pub title: Option<String>,
    /// Where each piece starts: its offset in `text`, its line and its column.
    pieces: Vec<(usize, usize, usize)>,
}

impl Link {
    /// Places an error at a byte of the link. Within a percent-encoded line the column is
    /// approximate.
    pub fn place(&self, offset: usize, error: InputError) -> InputError {
        let (start, line, column) = *self
            .pieces
            .iter()
            .rfind(|piece| piece.0 <= offset)
            .unwrap_or(&self.pieces[0]);
        error.at(line, column + offset - start)
    }

    /// The lines that it stands on, counted from 0.
    pub fn lines(&self) -> std::ops::Range<usize> {
        self.pieces[0].1 - 1..self.pieces[self.pieces.len() - 1].1
    }

    /// Whether it was joined from several lines.
    pub fn is_joined(&self) -> bool {
        self.pieces.len() > 1
    }

    fn extend(&mut self, line: usize, column: usize, word: &str) {
        if self.has_soft_break() {
            self.text.pop();
        }
        self.pieces.push((self.text.len(), line, column));
        self.text.push_str(word);
    }

    /// Whether it ends with the `=` by which quoted-printable mail breaks a full line.
    fn has_soft_break(&self) -> bool {
        let is_full =
            |&(start, _, column): &(usize, usize, usize)| column + self.text.len() - start > 70;
        self.pieces.last().is_some_and(is_full)
            && self.text.strip_suffix('=').is_some_and(is_quoted_printable)
    }

    /// Whether it ends in the middle of an escape, or of a line of quoted-printable mail.
    fn is_torn(&self) -> bool {
        self.text.bytes().rev().take(2).any(|byte| byte == b'%') || self.has_soft_break()
    }
}

/// Punctuation that may stand around a link.
const WRAPPING: [char; 11] = ['<', '>', '"', '\'', '(', ')', ',', ';', '`', '|', '*'];

/// Every link or id has one of these.
const MARKS: [char; 6] = ['/', ':', '%', '#', '?', '='];

/// The most lines that a link may take before it can be told from other links.
const MOST_LEADING_LINES: usize = 4;

fn is_quoted_printable(link: &str) -> bool {
    link.split('=').skip(1).all(|value| value.starts_with("3D"))
}

/// A line with a space for each character that no link has, since Japanese puts none around a link.
fn spaced(line: &str) -> String {
    let ascii = |c| Some(narrow(c)).filter(char::is_ascii).unwrap_or(' ');
    let line = String::from_iter(line.chars().map(ascii)).replace("&amp;", "&");
    line.split_inclusive(' ').map(with_commas_kept).collect()
}

/// A word with the commas encoded that belong to an id in a link to one of Simon Tatham's puzzles.
/// Any other comma ends a link.
fn with_commas_kept(word: &str) -> String {
    let Some(start) = word.find(".html#") else {
        return word.to_owned();
    };
    let mut parts = word[start..].split(',');
    let mut kept = word[..start].to_owned() + parts.next().unwrap_or_default();
    for part in parts {
        let is_code = part.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        let goes_on = is_code && !part.starts_with("http");
        kept += if goes_on { "%2C" } else { "," };
        kept += part;
    }
    kept
}

/// The link that a word stands for: without its sentence's punctuation, a redirector around it, and
/// its encodings.
fn restore(word: &str) -> String {
    let word = if is_quoted_printable(word.trim_end_matches('=')) {
        word.replace("=3D", "=")
    } else {
        word.to_owned()
    };
    let mut link = word
        .strip_prefix("URL:")
        .unwrap_or(&word)
        .trim_start_matches(':')
        .trim_end_matches('!');
    link = link
        .strip_suffix('?')
        .filter(|rest| rest.trim_end_matches('?').contains(['?', '#']))
        .unwrap_or(link);
    if let Some(inner) = link.strip_prefix('[') {
        link = inner
            .trim_end_matches('.')
            .strip_suffix(']')
            .unwrap_or(inner);
    }
    if let Some((_, inner)) = link.split_once("/v3/__") {
        link = inner.strip_suffix("__").unwrap_or(inner);
    }
    let mut link = link.to_owned();
    for _ in 0..3 {
        if let Some(at) = link
            .find("=http%3A")
            .or_else(|| link.find("=https%3A"))
            .filter(|&at| is_target(&link[..at]))
        {
            link = link[at + 1..].split('&').next().unwrap_or("").to_owned();
        }
        if link.contains('%') {
            link = percent_decode_str(&link).decode_utf8_lossy().into_owned();
        }
    }
    link
}

/// Whether a link ends with the key under which a redirector keeps its target.
fn is_target(link: &str) -> bool {
    link.rsplit_once(['?', '&'])
        .is_some_and(|(_, key)| ["url", "q", "u"].contains(&key))
}

/// Every word of `text` for which `is_link` holds. The line directly below a link continues it if
/// the link's `<` is not closed or an encoding is torn; or if the line is one word and
/// `is_complete` says that the link is not whole.
pub fn links(
    text: &str,
    is_link: impl Fn(&str) -> bool,
    is_complete: impl Fn(&str) -> bool,
) -> Vec<Link> {
    let is_link = |word: &str| word.contains(MARKS) && is_link(&restore(word));
    let tidy = |text: &str| {
        let text = text
            .trim_matches(|c: char| c.is_whitespace() || "#:<>\"',;([]`*「“".contains(narrow(c)));
        (!text.is_empty()).then(|| text.to_owned())
    };
    let mut found: Vec<Link> = Vec::new();
    let mut above: Option<Line> = None;
    // The address that ends the line above, whether it is known to be a link, and whether its `<`
    // is open.
    let mut open: Option<(Link, bool, bool)> = None;
    for line in lines(text) {
        let is_plain = open.is_none()
            && line.text.is_ascii()
            && !MARKS.iter().any(|&mark| line.text.contains(mark));
        let plain = if is_plain && !line.text.contains("http") {
            String::new()
        } else {
            spaced(line.text)
        };
        let mut words = Line {
            text: &plain,
            ..line
        }
        .words(&WRAPPING)
        .peekable();
        // `plain` is ASCII, so its columns count bytes.
        let after = |column: usize, word: &str| plain[column - 1 + word.len()..].trim();
        let mut has_link = false;
        if let Some((mut link, mut is_known, is_bracketed)) = open.take() {
            let indent = line
                .text
                .chars()
                .take_while(|&c| c == '>' || c.is_whitespace())
                .count();
            let goes_on = |&(column, word): &(usize, &str)| {
                let is_alone = after(column, word).trim_matches(WRAPPING).is_empty();
                let is_new =
                    word.starts_with("http") && word.contains("://") || is_known && is_link(word);
                let is_in_brackets =
                    is_bracketed && (is_alone || after(column, word).starts_with('>'));
                // Testing costs time in proportion to the link, so a very long one is not tested.
                let may_be_cut =
                    || !is_known || link.pieces.len() > 200 || !is_complete(&restore(&link.text));
                column == indent + 1
                    && !is_new
                    && (link.is_torn() || is_in_brackets || is_alone && may_be_cut())
            };
            let piece = words.peek().copied().filter(goes_on);
            if let Some((column, word)) = piece {
                link.extend(line.number, column, word);
                is_known = is_known || is_link(&link.text);
                if is_known {
                    has_link = true;
                    above = None;
                    words.next();
                }
            }
            let is_at_end = piece.is_some_and(|(column, word)| after(column, word).is_empty());
            if is_at_end && (is_known || link.pieces.len() < MOST_LEADING_LINES) {
                open = Some((link, is_known, is_bracketed));
            } else if is_known {
                found.push(link);
            }
        }
        for (column, word) in words {
            let is_known = is_link(word);
            let is_at_end = after(column, word).is_empty();
            if is_known || is_at_end && word.starts_with("http") {
                let lead = String::from_iter(line.text.chars().take(if has_link {
                    0
                } else {
                    column - 1
                }));
                let title = tidy(&lead).or_else(|| tidy(above?.text));
                let link = Link {
                    text: word.to_owned(),
                    title,
                    pieces: vec![(0, line.number, column)],
                };
                if is_known {
                    has_link = true;
                    above = None;
                }
                open = None;
                if is_at_end {
                    open = Some((link, is_known, plain[..column - 1].ends_with('<')));
                } else {
                    found.push(link);
                }
            }
        }
        if !has_link && !line.is_blank() {
            above = Some(line);
        }
    }
    if let Some((link, true, _)) = open {
        found.push(link);
    }
    for link in &mut found {
        link.text = restore(&link.text);
    }
    // HTML and Markdown have a link twice: as the target, and as the text that is shown.
    found.dedup_by(|link, before| {
        link.text == before.text
            && before
                .pieces
                .iter()
                .any(|piece| piece.1 == link.pieces[0].1)
    });
    found
}

/// The length, once it is restored, of the shortest link in a text that mail may have wrapped.
/// Percent-encoding makes a link longer than it then is.
pub fn shortest_wrapped(text: &str) -> usize {
    if text.contains("%2F") { 40 } else { 60 }
}

/// A text with an empty line for each comment that has a link, since a grid often cites its source.
pub fn without_citations(text: &str) -> String {
    let is_comment = |line: &str| {
        ["#", "//"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let kept = text.lines().map(|line| {
        if is_comment(line) && line.contains('/') {
            ""
        } else {
            line
        }
    });
    Vec::from_iter(kept).join("\n")
}

/// The part of a puzz.link or pzv.jp link after the `?`, and its offset. Mirrors have many hosts,
/// so none is checked.
pub fn pzpr_query(link: &str) -> Option<(usize, &str)> {
    // A redirector's own query may come first, so the last page that fits is taken.
    let lower = link.to_ascii_lowercase();
    let start = ["p?", "p.html?"]
        .iter()
        .filter_map(|page| Some(lower.rfind(page)? + page.len()))
        .max()?;
    let query = link[start..].split(['&', '#']).next()?;
    (query.contains('/') || lower.contains("puzz.link/") || lower.contains("pzv.jp/"))
        .then_some((start, query))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mailed_links_are_restored() {
        let text = "Monday\n> <http://x/p%3Fa/12\n> 34>\nTuesday\n\
                    http://x/p?a/5678\nThird: \"http://x/p?a/9012\"";
        let found = links(
            text,
            |word| pzpr_query(word).is_some(),
            |link| link.len() == 17,
        );
        let read: Vec<_> = found
            .iter()
            .map(|link| (link.title.as_deref().unwrap(), &link.text[13..]))
            .collect();
        assert_eq!(
            read,
            [("Monday", "1234"), ("Tuesday", "5678"), ("Third", "9012")]
        );
    }

    #[test]
    fn every_wrapping_gives_the_same_link() {
        const LINK: &str = "https://x.org/p?a/12&b=34";
        const ENCODED: &str = "https%3A%2F%2Fx.org%2Fp%3Fa%2F12%26b%3D34";
        let read = |text: &str| {
            let found = links(
                text,
                |word| pzpr_query(word).is_some(),
                |link| link.len() >= LINK.len(),
            );
            Vec::from_iter(found.into_iter().map(|link| link.text))
        };
        let around = [
            "<URL:@>",
            "[@](@)",
            "See [@].",
            "`@`",
            "**@**",
            "Try @!",
            "Seen @?",
            "これ「@」です",
            "問題：@です",
            "（@）",
            "“@”",
            "<a href=\"@\">@</a>",
            "@<@>",
            "<@|a puzzle>",
            "https://urldefense.com/v3/__@__;!!A$",
            "http://y.org\n@\n```",
        ];
        around
            .iter()
            .for_each(|form| assert_eq!(read(&form.replace('@', LINK)), [LINK], "{form}"));
        let safe = format!("https://eur01.safelinks.example/?url={ENCODED}&data=05%7C01");
        let lead = "word ".repeat(11);
        for text in [
            LINK.replace('&', "&amp;"),
            LINK.replace("p?a", "ｐ？ａ"),
            format!("{lead}https://x.org/p?a/1=\n2&b=3D34 and more"),
            "<https://x.org/p?a/12\n&b=34> and more".to_owned(),
        ] {
            assert_eq!(read(&text), [LINK], "{text}");
        }
        for (head, tail) in (4..=safe.len()).map(|at| safe.split_at(at)) {
            assert_eq!(read(&format!("> {head}\n> {tail}")), [LINK], "{head}");
        }
        assert_eq!(read(&format!("{LINK}\n{LINK}")), [LINK; 2]);
    }
}
