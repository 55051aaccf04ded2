//! The boards in a text. A board is a run of lines that look like its rows.

use super::runs::{self, Allowance};
use crate::puzzle::symbol;
use crate::{MAX_SIDE, Sokoban};
use std::ops::Range;
use tokeru_core::{Cause, Entry, Fit, InputError, message, too_large};
use tokeru_text::{Line, lines, narrow};

/// The most symbols that one line may stand for.
const MOST_SYMBOLS: usize = 2 * MAX_SIDE * MAX_SIDE;
/// The most stray signs of a board that is still plainly meant as one.
const MOST_STRAYS: usize = 3;

/// The signs of another program, in the order of `Dialect::USUAL`.
#[derive(Clone, Copy)]
struct Dialect([char; 5]);

impl Dialect {
    const USUAL: [char; 5] = ['@', '+', '$', '*', '.'];
    const ALL: [Self; 2] = [
        Self(['&', '%', 'B', 'X', '.']),
        Self(['P', 'S', 'X', '√', 'O']),
    ];

    /// The dialect that has all of a board's signs, and gives it one player and a box. The usual
    /// symbols can never read such a board.
    fn of(board: &[Line]) -> Option<Self> {
        let signs = || board.iter().flat_map(|line| line.text.chars().map(narrow));
        Self::ALL.into_iter().find(|Self(own)| {
            signs().all(|c| "# -_".contains(c) || own.contains(&c))
                && signs().filter(|c| own[..2].contains(c)).count() == 1
                && signs().any(|c| own[2..4].contains(&c))
        })
    }

    fn translate(self, row: &str) -> String {
        let usual = |c: char| match self.0.iter().position(|&own| own == c) {
            Some(index) => Self::USUAL[index],
            None => c,
        };
        row.chars().map(narrow).map(usual).collect()
    }
}

/// A line without the marks with which mail quotes it, and without the tabs that indent it.
pub(super) fn unquoted(line: Line) -> Line {
    let marks = line.text.len() - line.text.trim_start_matches(['>', ' ']).len();
    let text = line.text[..marks]
        .rfind('>')
        .map_or(line.text, |last| &line.text[last + 1..]);
    Line {
        text: text.trim_start_matches('\t').trim_end(),
        ..line
    }
}

/// The number of symbols that a line stands for, if it has only a board's symbols.
fn measure(line: &Line) -> Option<Result<usize, InputError>> {
    let chars = || line.text.chars().map(narrow);
    if line.is_blank() || chars().any(is_stray) {
        return None;
    }
    match runs::measure(chars(), MOST_SYMBOLS) {
        Ok(length) => Some(Ok(length)),
        Err((index, error)) => (error.cause() == Cause::TooLarge).then(|| {
            let error = too_large!("past-the-limit", problem = error.problem(), most = MAX_SIDE);
            Err(error.at(line.number, index + 1))
        }),
    }
}

fn is_stray(c: char) -> bool {
    symbol(c).is_none() && !"0123456789()|".contains(narrow(c))
}

fn is_in_symbols(line: &Line) -> bool {
    measure(line).is_some()
}

/// A row with a stray symbol stays in its board, to be reported there.
fn is_row(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() > 2 && text.starts_with('#') && text.ends_with('#') || is_in_symbols(line)
}

fn has_any(line: &Line, symbols: &str) -> bool {
    line.text.chars().any(|c| symbols.contains(narrow(c)))
}

/// Whether a board has one of `sure`, or one of `common` in a row without a stray symbol. A comment
/// in a frame of `#` has common ones too.
fn holds(board: &[Line], sure: &str, common: &str) -> bool {
    board
        .iter()
        .any(|line| has_any(line, sure) || has_any(line, common) && is_in_symbols(line))
}

/// The lines of each board.
pub(super) fn find(lines: &[Line]) -> Vec<Range<usize>> {
    let is_walled = |line: &Line| has_any(line, "#*") && is_in_symbols(line);
    let mut found = Vec::new();
    let mut next = 0;
    while let Some(start) = (next..lines.len()).find(|&index| is_walled(&lines[index])) {
        next = (start..lines.len())
            .find(|&index| !is_row(&lines[index]))
            .unwrap_or(lines.len());
        let end = (start..next)
            .rfind(|&index| has_any(&lines[index], "#*"))
            .map_or(next, |last| last + 1);
        let board = &lines[start..end];
        let has_pieces = holds(board, "@$", "+*pPbB") || Dialect::of(board).is_some();
        if has_pieces && (board.len() > 1 || has_any(&board[0], "|")) {
            found.push(start..end);
        }
    }
    found
}

/// The rows that a line stands for.
fn rows(line: &Line, allowance: &mut Allowance) -> Result<Vec<String>, InputError> {
    let Some(length) = measure(line).transpose()? else {
        return Ok(vec![line.text.to_owned()]);
    };
    let spent = allowance.spend(length, line.text.len());
    spent.map_err(|error| error.at(line.number, 1))?;
    let text = String::from_iter(runs::expand(line.text.chars().map(narrow), length));
    let text = text.strip_suffix('|').unwrap_or(&text);
    Ok(text.split('|').map(str::to_owned).collect())
}

/// Reads the lines of one board.
pub(super) fn read(
    board: &[Line],
    allowance: &mut Allowance,
) -> Result<Entry<Sokoban>, InputError> {
    let dialect = Dialect::of(board);
    let mut all_rows = Vec::new();
    let mut line_numbers = Vec::new();
    for line in board {
        match dialect {
            Some(dialect) => all_rows.push(dialect.translate(line.text)),
            None => all_rows.extend(rows(line, allowance)?),
        }
        line_numbers.resize(all_rows.len(), line.number);
        if all_rows.len() > 10 * MAX_SIDE {
            let problem = message!("too-many-rows", rows = 10 * MAX_SIDE);
            let error = too_large!("past-the-limit", problem, most = MAX_SIDE);
            return Err(error.at(line_numbers[0], 1));
        }
    }
    let mut entry = Entry::new(Sokoban::located(&all_rows, |(row, column), error| {
        error.at(line_numbers[row], column + 1)
    })?);
    if let Some(Dialect(own)) = dialect {
        let signs = own.map(String::from).join(" ");
        entry.label.warn(message!("other-signs", signs));
    }
    Ok(entry)
}

fn fit(board: &[Line]) -> Fit {
    let mut allowance = Allowance::VALUE;
    if read(board, &mut allowance).is_ok() {
        return Fit::Sure;
    }
    let signs = board.iter().flat_map(|line| line.text.chars());
    let strays = signs.filter(|&c| is_stray(c)).count();
    let has = |signs: &str| holds(board, signs, "");
    let has_pieces = holds(board, "@", "+pP") && holds(board, "$", "*bB")
        || has("@$") && has(".") && board.len() > 2;
    if has("#") && has_pieces && strays <= MOST_STRAYS || Dialect::of(board).is_some() {
        Fit::Flawed
    } else {
        Fit::No
    }
}

/// How well the first boards of a text, below notes of any length, are levels.
pub(super) fn shape(text: &str) -> Fit {
    if !text.contains('#') && !text.contains('＃') {
        return Fit::No;
    }
    let all = lines(text).map(unquoted);
    let has_piece = |line: Line| is_row(&line) && has_any(&line, "@+$pPS&%");
    let Some(first) = all.clone().position(has_piece) else {
        return Fit::No;
    };
    let head = Vec::from_iter(all.skip(first.saturating_sub(MAX_SIDE)).take(50 * MAX_SIDE));
    let mut best = Fit::No;
    for board in find(&head).into_iter().take(20) {
        best = best.max(fit(&head[board]));
        if best == Fit::Sure {
            break;
        }
    }
    best
}
