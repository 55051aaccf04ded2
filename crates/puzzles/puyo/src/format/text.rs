//! The form that a person can type: "Name: value" lines, and the rows of the field.
//!
//! ```text
//! Pairs: RG BB
//! Goal: chain=3
//! .R....
//! RRGB..
//! ```

use super::record;
use crate::{Board, Goal, MAX_PAIRS, Placement, Puyo, Solution};
use tokeru_core::{Entry, Fit, InputError, Label, json, message, unsupported};
use tokeru_text::{Line, lines, narrow, paragraphs, quoted};

const NAMES: [&str; 8] = [
    "title", "author", "board", "width", "pairs", "goal", "moves", "field",
];

const COMMENT_MARKS: [&str; 3] = ["# ", "//", "```"];
/// The lines that are looked at to tell whether a text is in this form.
const SAMPLE: usize = 200;
/// The most bytes of a line that is taken for a row, however it is spaced.
const LONGEST_ROW: usize = 200;

/// The index of a line's name, and its value.
fn named<'a>(line: &Line<'a>) -> Option<(usize, &'a str)> {
    let (name, value) = line.text.split_once([':', '：'])?;
    let name: String = name.trim().chars().map(narrow).collect();
    let index = NAMES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(&name))?;
    Some((index, value.trim()))
}

/// A row of the Tsu field, which may be spaced, full-width or in lower case.
fn tidy(text: &str) -> String {
    let cells = text.chars().map(narrow).filter(|c| !c.is_whitespace());
    cells
        .map(|c| {
            if "-_".contains(c) {
                '.'
            } else {
                c.to_ascii_uppercase()
            }
        })
        .collect()
}

fn is_row(line: &Line) -> bool {
    let row = tidy(line.text);
    row.len() == 6 && row.chars().all(|c| "RGBYPO.".contains(c))
}

/// The first lines that are not comments.
fn head(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_comment = |line: &Line| {
        COMMENT_MARKS
            .iter()
            .any(|mark| line.text.trim_start().starts_with(mark))
    };
    lines(text)
        .filter(move |line| !is_comment(line))
        .take(SAMPLE)
}

/// Whether a named line has a value in Puyo's own words. The names alone are anybody's.
fn is_own(name: &str, value: &str) -> bool {
    let is_pair = |pair: &&String| pair.len() == 2 && pair.chars().all(|c| "RGBYP".contains(c));
    match name {
        "goal" => value.parse::<Goal>().is_ok(),
        "board" => record::board(value, None).is_ok(),
        "pairs" => {
            let pairs = pair_names(Board::Tsu, value);
            2 * pairs.iter().filter(is_pair).count() > pairs.len()
        }
        _ => false,
    }
}

pub(super) fn has_header(text: &str) -> bool {
    let mut values = head(text).filter_map(|line| named(&line));
    values.any(|(index, value)| is_own(NAMES[index], value))
}

/// How well a text is made of rows of the Tsu field, with at most a title for each.
pub(super) fn shape(text: &str) -> Fit {
    let mut rows = Vec::new();
    let mut mistyped = 0;
    let mut others = 0;
    let mut has_pairs = false;
    for line in head(text).filter(|line| !line.is_blank()) {
        match named(&line) {
            Some((index, _)) => has_pairs |= NAMES[index] == "pairs",
            None if line.text.len() > LONGEST_ROW => others += 1,
            None if is_row(&line) => rows.push(tidy(line.text)),
            None if is_title(&line) => others += 1,
            None => mistyped += 1,
        }
    }
    let has = |signs: &str| rows.iter().any(|row| row.contains(|c| signs.contains(c)));
    let is_mostly_rows = others <= rows.len() && mistyped <= rows.len();
    if !is_mostly_rows || !has("RGBYPO") && !has_pairs {
        return Fit::No;
    }
    let sample = String::from_iter(head(text).flat_map(|line| [line.text, "\n"]));
    let reads = read(&sample).iter().any(Result::is_ok);
    match (has("RGBYP"), reads) {
        // Six columns of just these letters are no accident.
        (true, true) if rows.len() > 1 => Fit::Sure,
        (true, true) => Fit::Usual,
        (true, false) => Fit::Flawed,
        (false, true) => Fit::Possible,
        (false, false) => Fit::No,
    }
}

pub(super) fn read(text: &str) -> Vec<Result<Entry<Puyo>, InputError>> {
    // A blank line starts another puzzle only once the puzzle above has its field and the next
    // repeats something.
    let mut puzzles: Vec<Vec<Line>> = Vec::new();
    let paragraphs = paragraphs(text, &COMMENT_MARKS, |line, _| line.is_blank());
    let is_double_spaced = paragraphs
        .iter()
        .all(|paragraph| paragraph.lines.len() == 1);
    for paragraph in paragraphs {
        let kind = |line: &Line| {
            named(line)
                .map(|(index, _)| index)
                .or(is_row(line).then_some(NAMES.len()))
        };
        let repeats = |above: &[Line]| {
            paragraph
                .lines
                .iter()
                .filter_map(kind)
                .any(|new| above.iter().any(|line| kind(line) == Some(new)))
        };
        let first = &paragraph.lines[0];
        let is_next_row = |line: &Line| {
            is_double_spaced && line.number + 2 == first.number && is_row(line) && is_row(first)
        };
        match puzzles
            .last_mut()
            .filter(|above| above.last().is_some_and(is_next_row) || !repeats(above))
        {
            Some(above) => above.extend(paragraph.lines),
            None => puzzles.push(paragraph.lines),
        }
    }
    puzzles.iter().map(|lines| read_one(lines)).collect()
}

/// Reads placements as pairs of numbers with anything between them, or in a list as records have
/// them.
pub(super) fn read_placements(text: &str) -> Result<Vec<Placement>, InputError> {
    let mut words = Vec::new();
    for line in lines(text).filter(|line| !json::is_filler(line.text)) {
        for (column, word) in line.words(&[',', ';', '[', ']', '(', ')']) {
            let number = String::from_iter(word.chars().map(narrow)).parse::<usize>();
            words.push((line, column, number));
        }
    }
    let mut placements = Vec::new();
    for two in words.chunks(2) {
        let &[(_, _, Ok(column)), (_, _, Ok(rotation @ 0..4))] = two else {
            let (line, column, _) = two[0];
            return Err(line.error(column, message!("not-a-placement")));
        };
        placements.push(Placement {
            column,
            rotation: rotation as u8,
        });
    }
    Ok(placements)
}

/// A line that has a name, and what follows the name.
type Named<'a> = Option<(Line<'a>, &'a str)>;

fn read_board(board: Named, width: Named, first: Line) -> Result<Board, InputError> {
    let read_width = |(line, text): (Line, &str)| {
        text.parse()
            .map_err(|_| line.error(1, message!("not-a-width", text = quoted(text))))
    };
    let width = width.map(read_width).transpose()?;
    let (line, name) = board.unwrap_or((first, "tsu"));
    record::board(name, width).map_err(|error| error.at(line.number, 1))
}

/// A row or a pair. Only the Tsu field has other spellings of its colours.
fn cleaned(board: Board, text: &str) -> String {
    match board {
        Board::Tsu => tidy(text),
        Board::Unbounded { .. } => text.trim().to_owned(),
    }
}

fn pair_names(board: Board, text: &str) -> Vec<String> {
    let is_separator =
        |c: char| c.is_whitespace() || c == ',' || board == Board::Tsu && narrow(c) == ',';
    text.split(is_separator)
        .filter(|name| !name.is_empty())
        .take(MAX_PAIRS + 1)
        .map(|name| cleaned(board, name))
        .collect()
}

/// Whether a line has too many other signs to be a mistyped row of the Tsu field.
fn is_title(line: &Line) -> bool {
    tidy(line.text).matches(|c| !"RGBYPO.".contains(c)).count() > 2
}

fn read_one(lines: &[Line]) -> Result<Entry<Puyo>, InputError> {
    let mut values: [Named; NAMES.len()] = [None; NAMES.len()];
    let mut rows = Vec::new();
    for line in lines {
        match named(line) {
            Some((index, _)) if values[index].is_some() => {
                return Err(line.error(1, message!("line-twice")));
            }
            Some((index, value)) => values[index] = Some((*line, value)),
            None => rows.push(*line),
        }
    }
    let [title, author, board, width, pairs, goal, moves, _] = values;
    let first = lines[0];
    let on_line = |line: Line, error: InputError| line.error(1, error.problem().clone());
    let board = read_board(board, width, first)?;

    let mut label = Label::default();
    if board == Board::Tsu && named(&first).is_none() && is_title(&first) {
        label.set("title", rows.remove(0).text.trim());
    }
    for (key, found) in [("title", title), ("author", author)] {
        if let Some((_, value)) = found {
            label.set(key, value);
        }
    }

    // The parts are checked one by one, so that an error names its own line.
    let field = Vec::from_iter(rows.iter().map(|row| cleaned(board, row.text)));
    for (&line, row) in rows.iter().zip(&field) {
        board
            .check_row(row, 1, || message!("this-row"))
            .and_then(|()| board.check_width())
            .map_err(|error| on_line(line, error))?;
    }
    let (line, pairs) = pairs.unwrap_or((first, ""));
    let pairs = pair_names(board, pairs);
    Puyo::new(board, &[""; 0], &pairs, None).map_err(|error| on_line(line, error))?;
    let goal = goal.map(|(line, text)| text.parse().map_err(|error| on_line(line, error)));
    let mut puzzle = Puyo::new(board, &field, &pairs, goal.transpose()?)
        .map_err(|error| error.at(first.number, 1))?;
    if let Some((line, text)) = moves {
        puzzle.progress = read_placements(text).map_err(|error| on_line(line, error))?;
    }
    let mut entry = Entry::new(puzzle);
    entry.label = label;
    Ok(entry)
}

pub(super) fn write(entry: &Entry<Puyo>) -> Result<String, InputError> {
    let puzzle = &entry.puzzle;
    let moves = Solution(puzzle.progress.clone()).to_string();
    let values = [
        ("Title", entry.label.title().map(str::to_owned)),
        ("Author", entry.label.author().map(str::to_owned)),
        (
            "Board",
            (puzzle.board != Board::Tsu).then(|| "unbounded".to_owned()),
        ),
        (
            "Width",
            puzzle.board.stated_width().map(|width| width.to_string()),
        ),
        ("Pairs", Some(puzzle.pair_names().join(" "))),
        ("Goal", puzzle.goal.as_ref().map(ToString::to_string)),
        ("Moves", Some(moves).filter(|moves| !moves.is_empty())),
    ];
    let named = values.into_iter().filter_map(|(name, value)| {
        Some(format!("{name}: {}", value?.replace(char::is_control, " ")))
    });
    let text = String::from_iter(named.chain(puzzle.rows()).map(|line| line + "\n"));
    // Any sign may be a colour of the unbounded board, also one that has a meaning in this form.
    let puyos = puzzle
        .columns
        .iter()
        .flatten()
        .chain(puzzle.pairs.as_flattened());
    let mut colours = puyos
        .copied()
        .chain(puzzle.goal.iter().flat_map(Goal::named_colours));
    let is_kept = || matches!(&read(&text)[..], [Ok(back)] if back.puzzle == *puzzle);
    if colours.all(|c| c.is_ascii_alphanumeric()) || is_kept() {
        Ok(text)
    } else {
        Err(unsupported!("text-loses-colours"))
    }
}
