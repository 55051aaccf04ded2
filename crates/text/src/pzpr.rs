//! puzz.link and pzv.jp links, `p?NAME/[flags/]W/H/body`, and the code for numbers that many of
//! their puzzles share.

use crate::link::{Link, links, pzpr_query, without_citations};
use crate::quoted;
use tokeru_core::{Entry, InputError, Message, malformed, message, unsupported};

/// What is wrong with a link.
#[derive(Debug)]
pub enum Flaw {
    /// It stops short, perhaps because it goes on in the next line.
    Cut(InputError),
    /// It is wrong at this byte.
    At(usize, InputError),
}

impl Link {
    /// Gives a puzzle that was read from this link its title, or an error its place.
    pub fn finish<P>(&self, read: Result<Entry<P>, Flaw>) -> Result<Entry<P>, InputError> {
        let mut entry = read.map_err(|flaw| match flaw {
            Flaw::Cut(error) => self.place(self.text.len(), error),
            Flaw::At(offset, error) => self.place(offset, error),
        })?;
        if let Some(title) = self
            .title
            .as_deref()
            .filter(|_| entry.label.title().is_none())
        {
            entry.label.set("title", title);
        }
        Ok(entry)
    }
}

/// A link, taken apart. Offsets count bytes of the link.
#[derive(Debug)]
pub struct Parts<'a> {
    /// The width and the height.
    pub size: (usize, usize),
    /// The offset of the size.
    pub size_at: usize,
    /// The body.
    pub body: &'a str,
    /// The offset of the body.
    pub body_at: usize,
    /// A warning, if the link is marked as a variant.
    pub warning: Option<Message>,
}

/// Whether a puzzle's name in a link or a pzprv3 file is one of `names`.
pub fn is_named(name: &str, names: &[&str]) -> bool {
    names.contains(
        &name
            .to_ascii_lowercase()
            .trim_end_matches("_edit")
            .trim_end_matches("_play"),
    )
}

impl<'a> Parts<'a> {
    /// Takes apart a link to a puzzle that has one of `names`. `refuse` gives the error for flags,
    /// which ask for other rules.
    pub fn of(link: &'a str, names: &[&str], refuse: fn(&str) -> InputError) -> Result<Self, Flaw> {
        Self::judging_flags(link, names, |flags| {
            if flags.starts_with("v:") {
                Ok(Some(message!("link-is-variant")))
            } else {
                Err(refuse(flags))
            }
        })
    }

    /// As [`Parts::of`]. `judge` sees each part between the name and the size, and may warn of it.
    pub fn judging_flags(
        link: &'a str,
        names: &[&str],
        judge: impl Fn(&str) -> Result<Option<Message>, InputError>,
    ) -> Result<Self, Flaw> {
        let (mut offset, query) = pzpr_query(link).unwrap_or_default();
        let mut parts = query.split('/').map(|part| {
            offset += part.len() + 1;
            (offset - part.len() - 1, part)
        });
        let mut next = || {
            parts
                .next()
                .ok_or_else(|| Flaw::Cut(malformed!("link-without-size")))
        };
        let (at, name) = next()?;
        if !is_named(name, names) {
            return Err(Flaw::At(at, other_puzzle(name, names)));
        }
        // A number too large for `usize` is still a size, so that it is refused as one.
        let side = |text: &str| {
            (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
                .then(|| text.parse().unwrap_or(usize::MAX))
        };
        let mut warning = None;
        let (size_at, width) = loop {
            match next()? {
                (at, part) if side(part).is_some() => break (at, side(part).unwrap_or(0)),
                (_, "") => {}
                (at, flags) => warning = judge(flags).map_err(|error| Flaw::At(at, error))?,
            }
        };
        let (at, height) = next()?;
        let height = side(height).ok_or_else(|| {
            let error = malformed!("not-a-row-count", found = quoted(height));
            if height.is_empty() {
                Flaw::Cut(error)
            } else {
                Flaw::At(at, error)
            }
        })?;
        let (body_at, body) = parts.next().unwrap_or((link.len(), ""));
        Ok(Self {
            size: (width, height),
            size_at,
            body,
            body_at,
            warning,
        })
    }

    /// Reads the body as `count` numbers from 1, with 0 for a blank. Each comes with its offset.
    ///
    /// `0`-`f` is a number in base 16, `-` starts one of two digits and `+` one of three, and
    /// `g`-`z` is 1 to 20 blanks.
    pub fn numbers(&self, count: usize) -> Result<Vec<(usize, u32)>, Flaw> {
        let mut numbers = Vec::new();
        let mut rest = self.body;
        let cut = |read: usize| Flaw::Cut(malformed!("link-too-short", read, count));
        while let Some(c) = rest.chars().next() {
            let at = self.body_at + self.body.len() - rest.len();
            let wrong = |error| Flaw::At(at, error);
            rest = &rest[c.len_utf8()..];
            match (c, c.to_digit(36)) {
                // After the last cell, this is the punctuation of the sentence that holds the link.
                _ if numbers.len() == count && c.is_ascii_punctuation() => {}
                (_, Some(blanks @ 16..)) => numbers.extend((15..blanks).map(|_| (at, 0))),
                (_, Some(number)) => numbers.push((at, number)),
                ('-' | '+', _) => {
                    let digits;
                    (digits, rest) = rest
                        .split_at_checked(if c == '-' { 2 } else { 3 })
                        .ok_or_else(|| cut(numbers.len()))?;
                    let number = digits
                        .chars()
                        .try_fold(0, |number, digit| Some(16 * number + digit.to_digit(16)?));
                    numbers.push((
                        at,
                        number.ok_or_else(|| {
                            wrong(malformed!("not-hexadecimal", found = quoted(digits)))
                        })?,
                    ));
                }
                ('.', _) => {
                    return Err(wrong(malformed!("link-has-unknown-clue")));
                }
                _ => {
                    return Err(wrong(malformed!(
                        "link-has-stray-sign",
                        sign = format!("{c:?}")
                    )));
                }
            }
            if numbers.len() > count {
                return Err(wrong(malformed!("link-too-long", count)));
            }
        }
        if numbers.len() < count {
            Err(cut(numbers.len()))
        } else {
            Ok(numbers)
        }
    }
}

/// Whether a line is the first of a pzprv3 file.
pub fn starts_file(line: &str) -> bool {
    let line = line.trim();
    line.get(..6)
        .is_some_and(|start| start.eq_ignore_ascii_case("pzprv3"))
        && !line.contains(' ')
}

/// The puzzle's name in a pzprv3 file, which is its second line.
pub fn name_in_file(file: &str) -> &str {
    let mut lines = file
        .lines()
        .filter(|line| !tokeru_core::json::is_filler(line));
    lines.nth(1).unwrap_or("").trim()
}

/// The pzprv3 file that a link holds, with slashes for its line ends. "Duplicate the board" on
/// puzz.link makes such links.
pub fn file_in_link(link: &str) -> Option<String> {
    let start = ["?pzprv3", "&pzprv3"]
        .iter()
        .find_map(|mark| link.find(mark))?;
    Some(link[start + 1..].replace('/', "\n"))
}

/// The puzzle's name in a link to puzz.link or to one of its mirrors.
pub fn name_in_link(link: &str) -> Option<String> {
    if let Some(file) = file_in_link(link) {
        return Some(name_in_file(&file).to_owned());
    }
    let (_, query) = pzpr_query(link)?;
    let name = query.split('/').next()?;
    // Other sites' pages may end in `p` too, as `index.php?page=a/b` does.
    let is_name = name
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    is_name.then(|| name.to_owned())
}

/// The error for a puzzle that has none of `names`.
pub fn other_puzzle(name: &str, names: &[&str]) -> InputError {
    unsupported!(
        "link-to-other-puzzle",
        found = quoted(name),
        wanted = names[0]
    )
}

/// The error for flags that mean nothing to us.
pub fn unknown_flags(flags: &str) -> InputError {
    unsupported!("link-has-unknown-flag", flags = quoted(flags))
}

/// The links of a text, if one of them is to a puzzle with one of `names`. Those in comments are
/// left out, since a grid often cites its source.
pub fn find<P>(text: &str, names: &[&str], read: fn(&str) -> Result<Entry<P>, Flaw>) -> Vec<Link> {
    if !text.contains('?') && !text.contains('%') {
        return Vec::new();
    }
    let bare = without_citations(text);
    let found = links(
        &bare,
        |word| pzpr_query(word).is_some(),
        |link| !matches!(read(link), Err(Flaw::Cut(_))),
    );
    let name = |link: &Link| Some(pzpr_query(&link.text)?.1.split('/').next()?.to_owned());
    if found
        .iter()
        .filter_map(name)
        .any(|name| is_named(&name, names))
    {
        found
    } else {
        Vec::new()
    }
}

/// A link whose body is these numbers, with 0 for a blank. None may pass 4,095.
pub fn write(name: &str, (width, height): (usize, usize), numbers: &[u32]) -> String {
    let runs = numbers
        .chunk_by(|a, b| *a == 0 && *b == 0)
        .flat_map(|run| run.chunks(20));
    let code = |run: &[u32]| match run[0] {
        0 => String::from_iter(char::from_digit(15 + run.len() as u32, 36)),
        number @ ..16 => format!("{number:x}"),
        number @ ..256 => format!("-{number:x}"),
        number => format!("+{number:x}"),
    };
    format!(
        "https://puzz.link/p?{name}/{width}/{height}/{}\n",
        String::from_iter(runs.map(code))
    )
}
