//! Finding the positions in a text, as people and spreadsheets write them.

use super::cells::{self, Cell, Rows};
use super::fifteen;
use std::collections::HashSet;
use tokeru_text::{Line, lines};

const KEYS: [&str; 4] = ["title", "author", "goal", "moves"];

/// A `Key: value` line.
pub(super) struct Field<'a> {
    pub(super) key: &'static str,
    pub(super) value: &'a str,
    pub(super) line: usize,
}

/// The rows of one position, and the fields around them.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) fields: Vec<Field<'a>>,
    /// The width and height, if they are stated.
    pub(super) size: Option<(usize, usize)>,
    /// The line that calls it a goal, if it is another position's.
    pub(super) goal_line: Option<usize>,
    /// Whether its digits stand with nothing between them.
    pub(super) is_packed: bool,
    /// Whether there are rules or padding between its rows.
    is_ruled: bool,
    /// The line of the rule below them all.
    bottom: Option<usize>,
}

impl<'a> Block<'a> {
    pub(super) fn field(&self, key: &str) -> Option<&Field<'a>> {
        self.fields.iter().rfind(|field| field.key == key)
    }

    /// The number of the first line that is its own.
    pub(super) fn first_line(&self) -> Option<usize> {
        let fields = self.fields.iter().map(|field| field.line);
        let row = self.rows.first().map(|row| row[0].line);
        fields.chain(row).chain(self.goal_line).min()
    }

    /// Whether a rule stands between two of its rows, and so does not end it.
    fn goes_on_after_rule(&self, below: Option<&Line>) -> bool {
        let is_row = |line: &Line| cells::has_bars(line) && !cells::is_rule(line);
        (self.rows.len() == 1 || self.is_ruled) && below.is_some_and(is_row)
    }

    /// Unpacks rows of three digits, and takes off a first line that only states a square's side.
    fn tidy(&mut self) {
        if let Some(rows) = cells::unpacked(&self.rows) {
            self.rows = rows;
            self.is_packed = true;
        } else if let [first, rest @ ..] = self.rows.as_slice()
            && let [side] = first.as_slice()
            && side.tile() == Some(rest.len())
            && rest.len() > 1
            && rest[0].len() == rest.len()
        {
            self.rows.remove(0);
        }
    }

    /// The number of the line that holds its last row, or the bottom of its box.
    pub(super) fn last_line(&self) -> Option<usize> {
        self.bottom.or(self.rows.last().map(|row| row[0].line))
    }

    /// Whether a blank line ends it. In a file that is double spaced, that takes two.
    fn ends_at(&self, blank: &Line) -> bool {
        let is_close = self.rows.len() > 1 && self.rows[1][0].line <= self.rows[0][0].line + 1;
        is_close || self.is_ruled || self.last_line().is_some_and(|last| blank.number > last + 1)
    }
}

pub(super) fn is_permutation(cells: &[Cell]) -> bool {
    let tiles = cells.iter().filter_map(Cell::tile);
    let tiles: HashSet<usize> = tiles.filter(|&tile| tile < cells.len()).collect();
    tiles.len() == cells.len()
}

/// Whether a row is a whole square position, and not the top of a wide one. Korf's list starts each
/// with its number, which is then taken off.
fn is_flat(row: &mut Vec<Cell>, below: Option<&Line>) -> bool {
    let count = row.len();
    let is_square = |count: usize| count >= 9 && count.isqrt().pow(2) == count;
    let is_small = |row: &[Cell]| {
        let tiles = row.iter().skip(1).filter_map(Cell::tile);
        tiles.filter(|&tile| tile >= count).count() < 2
    };
    let is_unrelated = |next: Vec<Cell>| next.len() != count || is_small(&next);
    let is_flat = (is_square(count) || is_square(count - 1))
        && is_small(row)
        && below
            .into_iter()
            .flat_map(|line| cells::rows(line, 0).rows)
            .all(is_unrelated);
    if is_flat && !is_square(count) && is_permutation(&row[1..]) {
        row.remove(0);
    }
    is_flat
}

/// A line without a comment's mark, and without the empty cells and the quotes that a spreadsheet
/// puts around its first cell.
fn bare<'a>(line: &Line<'a>) -> &'a str {
    let text = line.text.trim_end_matches([',', ';', '\t']);
    let unquoted = text
        .strip_prefix('"')
        .and_then(|inner| inner.strip_suffix('"'));
    unquoted
        .unwrap_or(text)
        .trim_start_matches(['#', ';', '%', ' '])
        .trim()
}

fn field<'a>(line: &Line<'a>) -> Option<Field<'a>> {
    let (name, value) = bare(line).split_once([':', '：'])?;
    let is_named = |key: &&str| key.eq_ignore_ascii_case(name.trim());
    Some(Field {
        key: KEYS.into_iter().find(is_named)?,
        value: value.trim(),
        line: line.number,
    })
}

/// A line of prose is the title of the position below it.
fn title<'a>(line: &Line<'a>) -> Option<Field<'a>> {
    let text = bare(line);
    let is_title = !text.starts_with("sep=") && text.contains(char::is_alphanumeric);
    is_title.then(|| Field {
        key: "title",
        value: text.trim_matches([',', ';', '"']),
        line: line.number,
    })
}

fn is_comment(line: &Line) -> bool {
    let text = line.text.trim_start();
    ["#", "%", "; ", "```"]
        .iter()
        .any(|mark| text.starts_with(mark))
}

/// What the words before a board say that it is.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Goal,
}

fn role(words: &str) -> Option<Role> {
    let words = words
        .trim_matches(|c: char| !c.is_alphabetic())
        .to_lowercase();
    let nouns = ["state", "board", "position", "configuration"];
    let adjective = nouns.iter().find_map(|noun| words.strip_suffix(noun));
    match adjective
        .unwrap_or(&words)
        .trim_end_matches([' ', '_', '-'])
    {
        "goal" | "target" | "完成形" | "目標" | "ゴール" => Some(Role::Goal),
        "final" | "end" | "desired" if adjective.is_some() => Some(Role::Goal),
        "start" | "starting" | "initial" | "初期状態" | "初期配置" => Some(Role::Start),
        _ => None,
    }
}

/// A line such as `Goal:` or `start = 1 2/0 3`, with the tiles on it.
fn captioned(line: &Line) -> Option<(Role, Rows)> {
    let (words, rest) = match line.text.split_once([':', '：', '=']) {
        Some(parts) => parts,
        None if is_comment(line) => return None,
        None => (line.text, ""),
    };
    let role = role(words).filter(|_| !words.contains(|c: char| c.is_ascii_digit()))?;
    let found = cells::rows(line, line.text.len() - rest.len());
    let filled = || found.rows.iter().flatten().filter(|cell| !cell.is_empty());
    let is_board = filled().count() > 1 && filled().all(|cell| cell.tile().is_some());
    let heads_goal = role == Role::Goal && found.rows.is_empty();
    (heads_goal || is_board && (role == Role::Goal || !is_comment(line))).then_some((role, found))
}

#[derive(Default)]
struct Reader<'a> {
    found: Vec<Block<'a>>,
    current: Block<'a>,
    /// Whether the current block takes no more rows.
    is_over: bool,
}

impl<'a> Reader<'a> {
    /// Ends the current block, unless it still waits for its rows.
    fn close(&mut self) {
        if !self.current.rows.is_empty() {
            self.found.push(std::mem::take(&mut self.current));
        }
        self.is_over = false;
    }

    fn add(&mut self, new: Rows) {
        self.current.is_packed |= new.is_packed;
        self.current.rows.extend(new.rows);
    }

    fn read(&mut self, line: &Line<'a>, below: Option<&Line>) {
        if cells::is_padding(line) {
            self.current.is_ruled |= !self.current.rows.is_empty();
            return;
        }
        if cells::is_rule(line) {
            let is_open = !self.is_over && self.current.bottom.is_none();
            if is_open && self.current.goes_on_after_rule(below) {
                self.current.is_ruled = true;
            } else if is_open && self.current.is_ruled {
                self.current.bottom = Some(line.number);
                self.is_over = true;
            } else {
                self.close();
            }
        } else if let Some(id) = fifteen::find(line.text).filter(|_| !is_comment(line)) {
            self.close();
            self.add(cells::rows(line, id.start));
            self.current.size = Some(id.size);
            self.is_over = true;
        } else if let Some((role, new)) = captioned(line) {
            self.close();
            if role == Role::Goal {
                self.current.goal_line = Some(line.number);
            }
            let is_whole = |row: &Vec<Cell>| row.len() > 3 && is_permutation(row);
            self.is_over = new.rows.len() > 1 || new.rows.iter().any(is_whole);
            self.add(new);
        } else {
            self.read_plain(line, below);
        }
    }

    /// Reads a row, a whole position, a field or a title.
    fn read_plain(&mut self, line: &Line<'a>, below: Option<&Line>) {
        let mut new = cells::rows(line, 0);
        if new.rows.is_empty() {
            self.is_over |= self.current.ends_at(line);
            return;
        }
        let cells = new
            .rows
            .iter()
            .flatten()
            .filter(|cell| !cell.is_empty())
            .count();
        let tiles = new.rows.iter().flatten().filter_map(Cell::tile).count();
        let is_first = self.current.rows.is_empty() || self.is_over;
        let is_comment = is_comment(line);
        let is_prose = is_comment || tiles == 0 || is_first && 2 * tiles <= cells;
        let is_whole = !is_prose
            && (new.rows.len() > 1
                || is_first && (new.is_packed || is_flat(&mut new.rows[0], below)));
        let field = field(line);
        if let Some(last) = self.current.last_line() {
            let is_footer = field.is_some() && line.number == last + 1;
            let is_heading = is_prose && field.is_none() && !is_comment;
            let follows_complete = is_whole && is_permutation(&self.current.rows.concat());
            if self.is_over && !is_footer || is_heading || follows_complete {
                self.close();
            }
        }
        self.is_over = is_whole;
        if let Some(field) = field {
            self.current.fields.push(field);
        } else if !is_prose {
            self.add(new);
        } else if !is_comment && let Some(title) = title(line) {
            self.current.fields.push(title);
        }
    }
}

/// The blocks of a text. There is at least one, which may have no rows.
pub(super) fn of(text: &str) -> Vec<Block<'_>> {
    let mut reader = Reader::default();
    for (line, below) in lines(text).zip(lines(text).skip(1).map(Some).chain([None])) {
        reader.read(&line, below.as_ref());
    }
    let Reader {
        mut found,
        mut current,
        ..
    } = reader;
    match found.last_mut() {
        Some(last) if current.rows.is_empty() && current.goal_line.is_none() => {
            current.fields.retain(|field| field.key != "title");
            last.fields.append(&mut current.fields);
        }
        _ => found.push(current),
    }
    found.iter_mut().for_each(Block::tidy);
    found
}
