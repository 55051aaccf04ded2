//! Arrays, as programs write them: in any brackets, nested or flat, with numbers or strings.

use super::line::{Field, LONGEST_ROW, Row, is_comment};
use std::ops::RangeInclusive;
use tokeru_text::{Line, lines};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// A list of grids in a call or two is no deeper.
const DEEPEST: usize = 6;
/// With more items that are no cells, the brackets hold something else.
const MOST_STRAYS: usize = 2;
/// The words that stand for an empty cell.
const NOTHING: [&str; 8] = [
    "-1",
    "null",
    "none",
    "nil",
    "nan",
    "na",
    "undefined",
    "nothing",
];

/// The rows of one grid or more.
pub(super) struct Array<'a> {
    /// The numbers of the lines that it covers.
    pub lines: RangeInclusive<usize>,
    pub rows: Vec<Row<'a>>,
}

/// A place in the text.
#[derive(Clone, Copy)]
struct Cursor<'a, 'b> {
    line: Line<'a>,
    /// What is left of the line, and of the lines below it.
    rest: &'a str,
    below: &'b [Line<'a>],
    column: usize,
}

impl<'a> Cursor<'a, '_> {
    /// The next sign, past the ends of lines and past comments.
    fn peek(&mut self) -> Option<char> {
        while self.rest.is_empty() || is_comment(self.rest) {
            self.line = *self.below.split_off_first()?;
            self.rest = self.line.text;
            self.column = 1;
        }
        self.rest.chars().next()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.column += taken.chars().count();
        taken
    }

    fn field(&self, column: usize, word: &str) -> Field {
        let is_nothing = NOTHING.iter().any(|own| own.eq_ignore_ascii_case(word));
        Field::of_word(self.line.number, column, if is_nothing { "" } else { word })
    }
}

fn ends_word(sign: char) -> bool {
    sign.is_whitespace() || "[]{}(),;|\"'".contains(sign)
}

/// The rows that have been read, and the cells of the next.
#[derive(Default)]
struct Rows<'a> {
    done: Vec<Row<'a>>,
    line: Option<Line<'a>>,
    fields: Vec<Field>,
    strays: usize,
}

impl<'a> Rows<'a> {
    fn add(&mut self, line: Line<'a>, field: Field) {
        self.line.get_or_insert(line);
        self.strays += usize::from(field.digit.is_err());
        self.fields.push(field);
    }

    /// `None` if the row is too short for any grid.
    fn end(&mut self) -> Option<()> {
        let Some(line) = self.line.take() else {
            return Some(());
        };
        let fields = std::mem::take(&mut self.fields);
        (fields.len() >= 4).then(|| self.done.push(Row { line, fields }))
    }

    /// Forgets the words before a bracket, such as `new int` or `vec!`.
    fn drop_names(&mut self) {
        if self.fields.iter().all(|field| field.digit.is_err()) {
            self.strays -= self.fields.len();
            self.fields.clear();
            self.line = None;
        }
    }

    /// Adds a string, which is a cell, a row or a whole grid.
    fn add_string(&mut self, cursor: &Cursor<'a, '_>, column: usize, string: &str) -> Option<()> {
        if string.chars().count() < 4 {
            self.add(cursor.line, cursor.field(column, string.trim()));
            return Some(());
        }
        self.end()?;
        for (sign, column) in string.chars().zip(column..) {
            self.add(cursor.line, cursor.field(column, &sign.to_string()));
        }
        self.end()
    }
}

/// Reads from an opening bracket to its mate.
fn read_brackets<'a>(cursor: &mut Cursor<'a, '_>) -> Option<Vec<Row<'a>>> {
    let mut rows = Rows::default();
    let mut depth = 0;
    while depth <= DEEPEST && rows.strays <= MOST_STRAYS {
        let sign = cursor.peek()?;
        let column = cursor.column;
        if !ends_word(sign) {
            let word = cursor.take(cursor.rest.find(ends_word).unwrap_or(cursor.rest.len()));
            if !cursor.rest.starts_with(OPENING) {
                rows.add(cursor.line, cursor.field(column, word));
            }
            continue;
        }
        cursor.take(sign.len_utf8());
        match sign {
            '"' | '\'' => {
                let string = cursor.take(cursor.rest.find(sign)?);
                cursor.take(1);
                rows.add_string(cursor, column + 1, string)?;
            }
            ';' | '|' => rows.end()?,
            _ if OPENING.contains(&sign) => {
                rows.drop_names();
                rows.end()?;
                depth += 1;
            }
            _ if CLOSING.contains(&sign) => {
                rows.end()?;
                depth -= 1;
                if depth == 0 {
                    return Some(rows.done);
                }
            }
            _ => {}
        }
    }
    None
}

/// The rows of an array, unless they are too few for a grid. Sixteen cells in a flat list are a
/// grid only if they stand alone, since they may be a row.
fn as_grids(rows: Vec<Row>, is_alone: bool) -> Option<Vec<Row>> {
    if let [Row { line, fields }] = &rows[..]
        && fields.len() == 16
        && is_alone
    {
        let row = |fields: &[Field]| Row {
            line: *line,
            fields: fields.to_vec(),
        };
        return Some(fields.chunks(4).map(row).collect());
    }
    (rows.len() >= 4 || rows.first()?.fields.len() > LONGEST_ROW).then_some(rows)
}

/// The arrays of a text that can hold grids.
pub(super) fn find(text: &str) -> Vec<Array<'_>> {
    let mut found = Vec::new();
    // A search for one sign is vector code.
    if !OPENING.iter().any(|&bracket| text.contains(bracket)) {
        return found;
    }
    let is_content = |line: &Line| !line.is_blank() && !is_comment(line.text.trim_start());
    let all = Vec::from_iter(lines(text).filter(is_content));
    let mut cursor = Cursor {
        line: Line { number: 0, text },
        rest: "",
        below: &all,
        column: 1,
    };
    while let Some(sign) = cursor.peek() {
        let mut end = cursor;
        let rows = OPENING.contains(&sign).then(|| read_brackets(&mut end));
        let Some(rows) = rows
            .flatten()
            .and_then(|rows| as_grids(rows, all.len() == 1))
        else {
            cursor.take(sign.len_utf8());
            continue;
        };
        found.push(Array {
            lines: cursor.line.number..=end.line.number,
            rows,
        });
        cursor = end;
    }
    found
}
