//! Links and ids, as mail programs and chat leave them: quoted, wrapped or percent-encoded.

use crate::{Line, lines};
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
    /// Places an error at a byte of the link. Within a percent-encoded line the column is approximate.
    pub fn place(&self, offset: usize, error: InputError) -> InputError {
        let (start, line, column) = *self.pieces.iter().rfind(|piece| piece.0 <= offset).unwrap_or(&self.pieces[0]);
        error.at(line, column + offset - start)
    }

    /// Whether it was joined from several lines.
    pub fn is_joined(&self) -> bool {
        self.pieces.len() > 1
    }

    fn extend(&mut self, line: usize, column: usize, word: &str) {
        self.pieces.push((self.text.len(), line, column));
        self.text.push_str(word);
    }
}

/// Punctuation that may stand around a link.
const WRAPPING: [char; 8] = ['<', '>', '"', '\'', '(', ')', ',', ';'];

/// Undoes percent-encoding, however often it was applied, and HTML's `&amp;`.
fn unescape(text: &str) -> String {
    let mut text = text.replace("&amp;", "&");
    for _ in 0..3 {
        if text.contains('%') {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
    }
    text
}

/// Every word of `text` for which `is_link` holds. A line of one word directly below a link continues it as long as
/// `is_complete` says that the link is not whole.
pub fn links(text: &str, is_link: impl Fn(&str) -> bool, is_complete: impl Fn(&str) -> bool) -> Vec<Link> {
    let mut found: Vec<Link> = Vec::new();
    let mut above: Option<Line> = None;
    let mut open = false;
    let tidy = |text: &str| {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "#:<>\"',;([]".contains(c));
        (!text.is_empty()).then(|| text.to_owned())
    };
    for line in lines(text) {
        let words: Vec<_> = line.words(&WRAPPING).collect();
        let before = found.len();
        for &(column, word) in words.iter().filter(|(_, word)| is_link(&unescape(word))) {
            let lead: String = line.text.chars().take(if found.len() == before { column - 1 } else { 0 }).collect();
            let title = tidy(&lead).or_else(|| tidy(above.take()?.text));
            found.push(Link { text: word.to_owned(), title, pieces: vec![(0, line.number, column)] });
        }
        if found.len() > before {
            (open, above) = (true, None);
        } else if let (true, Some(link), &[(column, word)]) = (open, found.last_mut(), words.as_slice())
            // Testing costs time in proportion to the link, so very long links are not tested on every line.
            && (link.pieces.len() > 200 || !is_complete(&unescape(&link.text)))
        {
            link.extend(line.number, column, word);
        } else {
            open = false;
            above = if line.is_blank() { above } else { Some(line) };
        }
    }
    for link in &mut found {
        link.text = unescape(&link.text);
    }
    found
}

/// The part of a puzz.link or pzv.jp link after the `?`, and its offset. Mirrors have many hosts, so none is checked.
pub fn pzpr_query(link: &str) -> Option<(usize, &str)> {
    // A redirector's own query may come first, so the last page that fits is taken.
    let lower = link.to_ascii_lowercase();
    let start = ["p?", "p.html?"].iter().filter_map(|page| Some(lower.rfind(page)? + page.len())).max()?;
    let query = link[start..].split(['&', '#']).next()?;
    (query.contains('/') || lower.contains("puzz.link/") || lower.contains("pzv.jp/")).then_some((start, query))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mailed_links_are_restored() {
        let text = "Monday\n> <http://x/p%3Fa/12\n> 34>\nTuesday\nhttp://x/p?a/5678\nThird: \"http://x/p?a/9012\"";
        let found = links(text, |word| pzpr_query(word).is_some(), |link| link.len() == 17);
        let read: Vec<_> = found.iter().map(|link| (link.title.as_deref().unwrap(), &link.text[13..])).collect();
        assert_eq!(read, [("Monday", "1234"), ("Tuesday", "5678"), ("Third", "9012")]);
    }
}
