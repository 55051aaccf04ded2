//! The game ids of Simon Tatham's Fifteen, such as `2x2:1,2,0,3`, and links that hold them.

const PAGE: &str = "fifteen.html#";
const NAME: &str = "fifteen:";

pub(super) struct Id {
    pub(super) size: (usize, usize),
    /// The byte of the line at which its tiles start.
    pub(super) start: usize,
}

pub(super) fn is_link(text: &str) -> bool {
    text.contains(PAGE)
}

/// The size that a line states before its tiles. A square's may be one number after the game's
/// name.
pub(super) fn find(line: &str) -> Option<Id> {
    let text = line.trim_start().trim_start_matches('"');
    let has_name = |name: &str| name.eq_ignore_ascii_case(NAME);
    let after_name = match text.split_once(PAGE) {
        Some((_, id)) => Some(id),
        None => text
            .get(..NAME.len())
            .filter(|name| has_name(name))
            .map(|_| &text[NAME.len()..]),
    };
    let (size, tiles) = after_name.unwrap_or(text).split_once(':')?;
    let size = size.trim_start();
    let (width, height) = size.split_once('x').or(after_name.map(|_| (size, size)))?;
    let size = (width.parse().ok()?, height.parse().ok()?);
    tiles.contains(',').then_some(Id {
        size,
        start: line.len() - tiles.len(),
    })
}

/// A text with the punctuation in its links as it was before they were encoded.
pub(super) fn decoded(text: &str) -> String {
    let codes = [("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ",")];
    let replace = |text: String, (code, sign)| text.replace::<&str>(code, sign);
    codes.into_iter().fold(text.to_owned(), replace)
}
