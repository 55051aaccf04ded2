//! The form that a person can type: "Name: value" lines, and the rows of the field.
//!
//! ```text
//! Pairs: RG BB
//! Goal: chain=3
//! .R....
//! RRGB..
//! ```

use super::{read_placements, record};
use crate::{Board, MAX_PAIRS, Puyo, Solution};
use tokeru_core::{Confidence, Entry, InputError, Label};
use tokeru_text::{Line, lines, narrow, paragraphs, quoted};

const NAMES: [&str; 8] = [
    "title", "author", "board", "width", "pairs", "goal", "moves", "field",
];

/// The index of a line's name, and its value.
fn named<'a>(line: &Line<'a>) -> Option<(usize, &'a str)> {
    let (name, value) = line.text.split_once([':', '：'])?;
    let name: String = name.trim().chars().map(narrow).collect();
    Some((
        NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(&name))?,
        value.trim(),
    ))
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

pub(super) fn recognise(text: &str) -> Confidence {
    let mut lines = lines(text).take(200);
    // Sliding tiles have a goal too.
    let is_ours = |(index, value): (usize, &str)| match NAMES[index] {
        "goal" => !value.to_ascii_lowercase().starts_with("blank"),
        name => ["board", "pairs"].contains(&name),
    };
    if lines.clone().filter_map(|line| named(&line)).any(is_ours) {
        Confidence::Certain
    } else if lines.any(|line| is_row(&line) && line.text.contains(char::is_alphabetic)) {
        Confidence::Likely
    } else {
        Confidence::No
    }
}

pub(super) fn read(text: &str) -> Vec<Result<Entry<Puyo>, InputError>> {
    // A blank line starts another puzzle only once the puzzle above has its field and the next repeats something.
    let mut puzzles: Vec<Vec<Line>> = Vec::new();
    let paragraphs = paragraphs(text, &["# ", "//", "```"], |line, _| line.is_blank());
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

fn read_one(lines: &[Line]) -> Result<Entry<Puyo>, InputError> {
    let (mut values, mut rows, mut label) = ([None; NAMES.len()], Vec::new(), Label::default());
    for line in lines {
        match named(line) {
            Some((index, _)) if values[index].is_some() => {
                return Err(line.error(
                    1,
                    "this line comes twice; a blank line must separate puzzles",
                ));
            }
            Some((index, value)) => values[index] = Some((*line, value)),
            None => rows.push(*line),
        }
    }
    let [title, author, board, width, pairs, goal, moves, _] = values;
    let at = |Line { number, .. }: Line| {
        move |error: InputError| InputError::malformed(error.message()).at(number, 1)
    };
    let width = width
        .map(|(line, value)| {
            value
                .parse()
                .map_err(|_| line.error(1, format!("{} is not a width", quoted(value))))
        })
        .transpose()?;
    let board = record::board(board.map_or("tsu", |(_, name)| name), width)
        .map_err(|error| error.at(board.map_or(lines[0].number, |(line, _)| line.number), 1))?;
    let is_title = |line: &Line| {
        board == Board::Tsu
            && tidy(line.text)
                .chars()
                .filter(|c| !"RGBYPO.".contains(*c))
                .count()
                > 2
    };
    if let Some(first) = rows
        .first()
        .copied()
        .filter(|first| first.number == lines[0].number && is_title(first))
    {
        label.set("title", first.text.trim());
        rows.remove(0);
    }
    [("title", title), ("author", author)]
        .into_iter()
        .for_each(|(key, found)| found.iter().for_each(|(_, value)| label.set(key, *value)));
    let clean = |text: &str| {
        if board == Board::Tsu {
            tidy(text)
        } else {
            text.trim().to_owned()
        }
    };
    for row in &rows {
        Puyo::new(board, &[clean(row.text)], &[""; 0], None)
            .map_err(|error| row.error(1, error.message().replacen("row 1", "this row", 1)))?;
    }
    let names: Vec<String> = pairs
        .iter()
        .flat_map(|(_, value)| {
            value.split(|c: char| {
                c.is_whitespace() || c == ',' || board == Board::Tsu && narrow(c) == ','
            })
        })
        .filter(|name| !name.is_empty())
        .take(MAX_PAIRS + 1)
        .map(clean)
        .collect();
    Puyo::new(board, &[""; 0], &names, None)
        .map_err(at(pairs.map_or(lines[0], |(line, _)| line)))?;
    let goal = goal
        .map(|(line, value)| value.parse().map_err(at(line)))
        .transpose()?;
    let puzzle = Puyo::new(
        board,
        &rows.iter().map(|row| clean(row.text)).collect::<Vec<_>>(),
        &names,
        goal,
    )
    .map_err(|error| error.at(lines[0].number, 1))?;
    let progress = moves
        .map(|(line, value)| read_placements(value).map_err(at(line)))
        .transpose()?
        .unwrap_or_default();
    let mut entry = Entry::new(Puyo { progress, ..puzzle });
    entry.label = label;
    Ok(entry)
}

pub(super) fn write(entry: &Entry<Puyo>) -> Result<String, InputError> {
    let puzzle = &entry.puzzle;
    let (board, width) = if let Board::Unbounded { width } = puzzle.board {
        (Some("unbounded".to_owned()), width)
    } else {
        (None, None)
    };
    let values = [
        ("Title", entry.label.title().map(str::to_owned)),
        ("Author", entry.label.author().map(str::to_owned)),
        ("Board", board),
        ("Width", width.map(|width| width.to_string())),
        ("Pairs", Some(puzzle.pair_names().join(" "))),
        ("Goal", puzzle.goal.as_ref().map(ToString::to_string)),
        (
            "Moves",
            (!puzzle.progress.is_empty()).then(|| Solution(puzzle.progress.clone()).to_string()),
        ),
    ];
    let named = values.into_iter().filter_map(|(name, value)| {
        Some(format!("{name}: {}", value?.replace(char::is_control, " ")))
    });
    let text = String::from_iter(named.chain(puzzle.rows()).map(|line| line + "\n"));
    // Any sign may be a colour of the unbounded board, also one that has a meaning in this form.
    let goal = puzzle.goal.iter().flat_map(|goal| {
        goal.clear
            .chars()
            .chain(goal.colours.as_deref().unwrap_or("").chars())
    });
    let mut colours = puzzle
        .columns
        .iter()
        .flatten()
        .chain(puzzle.pairs.as_flattened())
        .copied()
        .chain(goal);
    let is_kept = || matches!(&read(&text)[..], [Ok(back)] if back.puzzle == *puzzle);
    if colours.all(|c| c.is_ascii_alphanumeric()) || is_kept() {
        Ok(text)
    } else {
        Err(InputError::unsupported(
            "text cannot hold the signs of these colours; use letters, or jsonl",
        ))
    }
}
