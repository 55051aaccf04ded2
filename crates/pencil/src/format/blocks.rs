//! Cutting the text form into puzzles, and a puzzle into its labelled sections.

use crate::field::Site;
use crate::genre::Declaration;
use tokeru_core::{Fit, InputError};
use tokeru_text::{Line, narrow};

/// A line, or what follows its label.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub line: usize,
    /// The number of characters before `text` on its line.
    pub indent: usize,
}

impl Row<'_> {
    /// Places an error at a column of the row, from 1.
    pub fn place(&self, column: usize, error: InputError) -> InputError {
        error.at(self.line, self.indent + column)
    }
}

/// A label and the rows after it and below it.
pub(super) struct Section<'a> {
    /// `None` for the rows of the first field, which need none.
    pub label: Option<&'a str>,
    pub line: usize,
    pub rows: Vec<Row<'a>>,
}

/// The lines of one puzzle.
pub(super) struct Block<'a> {
    pub line: usize,
    /// The size that its heading states.
    pub size: Option<(usize, usize)>,
    pub sections: Vec<Section<'a>>,
}

/// The labels that name a puzzle, and so take only the rest of their line.
pub(super) const NAMES: [&str; 2] = ["title", "author"];

/// The labels of a player's work: in cells, on the two sorts of edges, and in pencil.
pub(super) const PROGRESS: [&str; 4] = [
    "progress",
    "progress across",
    "progress down",
    "progress notes",
];

/// Whether a line says nothing. A row may start with a wall, so a comment with `#` needs words.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let has_words = || {
        let mut pieces = line.split(|c: char| !c.is_alphabetic());
        pieces.any(|piece| piece.len() > 1)
    };
    line.starts_with("//") || line.starts_with("```") || line.starts_with('#') && has_words()
}

/// Whether a line could be a row of a board, since it has no words.
pub(super) fn is_row(line: &str) -> bool {
    let is_word = |piece: &str| piece.len() > 2 && !piece.bytes().all(|c| c.is_ascii_uppercase());
    !line.trim().is_empty() && !line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// The size in a line that is a genre's heading, if the line is that.
pub(crate) fn heading(genre: &Declaration, line: &str) -> Option<Option<(usize, usize)>> {
    let (name, rest) = line.trim_start().split_at_checked(genre.kind.len())?;
    let is_same =
        |(own, typed): (u8, u8)| own == typed.to_ascii_lowercase() || own == b'-' && typed == b' ';
    if !genre.kind.bytes().zip(name.bytes()).all(is_same) {
        return None;
    } else if rest.trim().is_empty() {
        return Some(None);
    } else if !rest.starts_with(char::is_whitespace) {
        return None;
    }
    let size = String::from_iter(rest.chars().map(narrow));
    let (width, height) = match size.split_once(['x', 'X', '×']) {
        Some(sides) => sides,
        None if genre.sizes.is_square() => (&size[..], &size[..]),
        None => return None,
    };
    // A number too large for `usize` is still a size, so that it is refused as one.
    let side = |text: &str| {
        let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| text.parse().unwrap_or(usize::MAX))
    };
    Some(Some((side(width.trim())?, side(height.trim())?)))
}

/// The label that a line starts with, and the rest of the line.
pub(super) fn labelled<'a>(line: &Line<'a>) -> Option<(&'a str, Row<'a>)> {
    let (before, text) = line.text.split_once([':', '：'])?;
    let label = before.trim();
    let is_word = label.len() > 1 && label.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() || b"_- ".contains(&byte);
    let row = Row {
        text,
        line: line.number,
        indent: before.chars().count() + 1,
    };
    (is_word && label.bytes().all(is_plain)).then_some((label, row))
}

/// Whether a label is a key, in any case and with any sign between its words.
pub(super) fn is_label_of(label: &str, key: &str) -> bool {
    let plain = |byte: u8| match byte {
        b'-' | b' ' => b'_',
        _ => byte.to_ascii_lowercase(),
    };
    label.bytes().map(plain).eq(key.bytes().map(plain))
}

impl Section<'_> {
    /// The key of its field, or else its label.
    pub fn key<'a>(&'a self, genre: &Declaration) -> &'a str {
        let Some(label) = self.label else {
            return genre.fields[0].key;
        };
        let fields = genre.fields.iter().map(|field| field.key);
        let mut keys = fields.chain(NAMES).chain(PROGRESS);
        keys.find(|key| is_label_of(label, key)).unwrap_or(label)
    }
}

impl<'a> Block<'a> {
    pub fn new(line: usize, size: Option<(usize, usize)>) -> Self {
        Self {
            line,
            size,
            sections: Vec::new(),
        }
    }

    /// Whether it has a field's label or the rows of a board, and so is more than a title.
    pub fn has_clues(&self, genre: &Declaration) -> bool {
        let rows = self
            .sections
            .iter()
            .filter(|section| section.label.is_none());
        let rows = rows.flat_map(|section| &section.rows);
        let rows = rows.filter(|row| is_row(row.text)).count();
        let is_one_row = rows == 1 && self.size.is_some_and(|(_, height)| height == 1);
        rows > 1 || is_one_row || self.has_field_label(genre)
    }

    fn has_field_label(&self, genre: &Declaration) -> bool {
        let mut labels = self.sections.iter().filter_map(|section| section.label);
        labels.any(|label| {
            genre
                .fields
                .iter()
                .any(|field| is_label_of(label, field.key))
        })
    }

    /// The last section, if rows may be added to it.
    fn open(&self, genre: &Declaration) -> Option<&Section<'a>> {
        let last = self.sections.last();
        last.filter(|section| !NAMES.contains(&section.key(genre)))
    }

    /// Whether a line below a blank one still belongs to this puzzle.
    pub fn goes_on_with(&self, genre: &Declaration, line: &Line) -> bool {
        let mut keys = self.sections.iter().map(|section| section.key(genre));
        if let Some((label, _)) = labelled(line) {
            let is_name = NAMES.iter().any(|name| is_label_of(label, name));
            return keys.all(|key| !is_label_of(label, key) && (!is_name || NAMES.contains(&key)));
        }
        let Some(section) = self.open(genre) else {
            return keys.all(|key| NAMES.contains(&key));
        };
        let key = section.key(genre);
        let is_grid = |site: Site| site.is_grid() || matches!(site, Site::Rooms(_));
        let mut fields = genre.fields.iter();
        let is_grid = fields.any(|field| field.key == key && is_grid(field.site));
        let lacks_rows = self.size.is_some_and(|size| section.rows.len() < size.1);
        section.rows.is_empty() || is_grid && lacks_rows
    }

    /// Whether its last section has all its rows on the line of its label, so that other rows are
    /// the first field's.
    fn is_closed(&self, genre: &Declaration) -> bool {
        self.open(genre).is_none_or(|section| {
            let key = section.key(genre);
            let is_one_row = genre.fields.iter().any(|field| {
                let is_list = matches!(field.site, Site::Rows | Site::Columns);
                field.key == key && (is_list || matches!(field.site, Site::Whole(_) | Site::Switch))
            });
            let has_first = self
                .sections
                .iter()
                .any(|section| section.key(genre) == genre.fields[0].key);
            is_one_row && !has_first && section.rows.first().is_some_and(|row| row.indent > 0)
        })
    }

    /// Adds a line that is neither blank nor a comment.
    pub fn add(&mut self, genre: &Declaration, line: &Line<'a>) {
        // One of so many labels is unknown or repeated, and the rest need not be kept.
        if self.sections.len() > genre.fields.len() + NAMES.len() + PROGRESS.len() {
            return;
        }
        let whole = Row {
            text: line.text,
            line: line.number,
            indent: 0,
        };
        let (label, row) = match labelled(line) {
            Some((label, row)) => (Some(label), row),
            None => (None, whole),
        };
        if label.is_some() || self.is_closed(genre) {
            self.sections.push(Section {
                label,
                line: line.number,
                rows: Vec::new(),
            });
        }
        if let Some(section) = self.sections.last_mut()
            && !row.text.trim().is_empty()
        {
            section.rows.push(row);
        }
    }
}

/// The puzzles of a text. Each starts at a heading, or below a blank line that ends another.
pub(super) fn blocks<'a>(genre: &Declaration, text: &'a str) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut is_below_blank = false;
    for line in tokeru_text::lines(text).filter(|line| !is_comment(line.text)) {
        if line.is_blank() {
            is_below_blank = true;
            continue;
        }
        match (heading(genre, line.text), blocks.last_mut()) {
            (Some(size), _) => blocks.push(Block::new(line.number, size)),
            (None, Some(block)) if !is_below_blank || block.goes_on_with(genre, &line) => {
                block.add(genre, &line);
            }
            (None, _) => {
                let mut block = Block::new(line.number, None);
                block.add(genre, &line);
                blocks.push(block);
            }
        }
        is_below_blank = false;
    }
    blocks
}

/// For some lines that start with a heading: how many of them are that puzzle's, and how plainly
/// they are meant as one.
pub(crate) fn headed(genre: &Declaration, lines: &[&str]) -> (usize, Fit) {
    let Some(size) = lines.first().and_then(|first| heading(genre, first)) else {
        return (0, Fit::No);
    };
    let mut block = Block::new(1, size);
    let mut length = 1;
    let mut is_below_blank = false;
    for (&text, number) in lines.iter().zip(1..).skip(1) {
        let line = Line { number, text };
        if line.is_blank() {
            is_below_blank = true;
        } else if !is_comment(text) {
            if is_below_blank && !block.goes_on_with(genre, &line) {
                break;
            }
            block.add(genre, &line);
            length = number;
            is_below_blank = false;
        }
    }
    // A title is seldom in lower case, and hardly ever with a size or a hyphen as well.
    let is_exact = lines[0].trim_start().starts_with(genre.kind);
    let is_formal = is_exact && (size.is_some() || genre.kind.contains('-'));
    let fit = if !block.has_clues(genre) {
        Fit::No
    } else if is_formal || is_exact && block.has_field_label(genre) {
        Fit::Sure
    } else if is_exact || block.has_field_label(genre) {
        Fit::Usual
    } else {
        Fit::Flawed
    };
    (length, fit)
}
