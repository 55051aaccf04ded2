//! XSB, SOK and plain text. A level is a run of lines that look like a board; the rest is titles,
//! notes and solutions.

use super::runs;
use super::steps::{is_lurd, read_steps};
use crate::puzzle::{symbol, wrapped};
use crate::{MAX_SIDE, Sokoban, Solution};
use std::ops::Range;
use tokeru_core::{Cause, Entry, InputError, malformed, message, too_large};
use tokeru_text::{Line, lines, narrow};

/// A line without the marks with which mail quotes it, and without the tabs that indent it.
fn unquoted(line: Line) -> Line {
    let marks = line.text.len() - line.text.trim_start_matches(['>', ' ']).len();
    let text = line.text[..marks]
        .rfind('>')
        .map_or(line.text, |last| &line.text[last + 1..]);
    Line {
        text: text.trim_start_matches('\t').trim_end(),
        ..line
    }
}

/// The rows that a line stands for, if it has only a board's symbols.
fn rows(line: &Line) -> Option<Result<Vec<String>, InputError>> {
    let chars = || line.text.chars().map(narrow);
    let is_board =
        !line.is_blank() && chars().all(|c| symbol(c).is_some() || "0123456789()|".contains(c));
    match runs::expand(is_board.then(chars)?, 2 * MAX_SIDE * MAX_SIDE) {
        Ok(symbols) => {
            let text = String::from_iter(symbols);
            Some(Ok(text
                .strip_suffix('|')
                .unwrap_or(&text)
                .split('|')
                .map(str::to_owned)
                .collect()))
        }
        Err((index, error)) => (error.cause() == Cause::TooLarge).then(|| {
            let error = too_large!("past-the-limit", problem = error.problem(), most = MAX_SIDE);
            Err(error.at(line.number, index + 1))
        }),
    }
}

fn has_any(line: &Line, symbols: &str) -> bool {
    line.text.chars().any(|c| symbols.contains(narrow(c)))
}

/// Whether a board has one of `sure`, or one of `common` in a row without a stray symbol. A comment
/// in a frame of `#` has common ones too.
fn holds(board: &[Line], sure: &str, common: &str) -> bool {
    board
        .iter()
        .any(|line| has_any(line, sure) || has_any(line, common) && rows(line).is_some())
}

/// The lines of each board.
fn boards(lines: &[Line]) -> Vec<Range<usize>> {
    let is_walled = |line: &Line| has_any(line, "#*") && rows(line).is_some();
    // A row with a stray symbol stays in its board, to be reported there.
    let is_row = |line: &Line| {
        rows(line).is_some()
            || line.text.trim().len() > 2
                && line.text.trim().starts_with('#')
                && line.text.ends_with('#')
    };
    let mut found = Vec::new();
    let mut next = 0;
    while let Some(start) = (next..lines.len()).find(|&index| is_walled(&lines[index])) {
        next = (start..lines.len())
            .find(|&index| !is_row(&lines[index]))
            .unwrap_or(lines.len());
        let end = (start..next)
            .rfind(|&index| has_any(&lines[index], "#*"))
            .map_or(next, |last| last + 1);
        let is_level = holds(&lines[start..end], "@$", "+*pPbB")
            && (end - start > 1 || has_any(&lines[start], "|"));
        if is_level {
            found.push(start..end);
        }
    }
    found
}

/// Whether a text has a board with a player and a box in it.
pub(super) fn has_level(text: &str) -> bool {
    let lines: Vec<Line> = lines(text).map(unquoted).collect();
    let is_level = |board: &[Line]| {
        holds(board, "#", "") && holds(board, "@", "+pP") && holds(board, "$", "*bB")
    };
    boards(&lines)
        .into_iter()
        .any(|board| is_level(&lines[board]))
}

fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.trim_start_matches([';', ' ']).split_once(':')?;
    name.trim()
        .eq_ignore_ascii_case(key)
        .then(|| value.trim())
        .filter(|value| !value.is_empty())
}

fn find<'a>(lines: &[Line<'a>], key: &str) -> Option<&'a str> {
    lines.iter().find_map(|line| value(line, key))
}

/// The last text before a board is its title if a blank line is above that, or if it is a comment.
fn bare_title<'a>(above: &[Line<'a>]) -> Option<&'a str> {
    let last = above
        .iter()
        .rposition(|line| !line.is_blank() && !line.text.starts_with("::"))?;
    let line = &above[last];
    let text = line.text.trim();
    let is_keyed = ["title", "author", "id"]
        .iter()
        .any(|key| value(line, key).is_some());
    let stands_alone = last == 0
        || above[last - 1].is_blank()
        || text.starts_with(';') && !above[last - 1].text.starts_with(';');
    Some(text.trim_start_matches(';').trim())
        .filter(|title| stands_alone && !is_keyed && !title.is_empty())
}

/// Takes the solution with the fewest pushes of those that hold, and the first saved game.
fn read_games(entry: &mut Entry<Sokoban>, notes: &[Line]) {
    let lengths = |solution: &Solution| (solution.pushes(), solution.moves());
    let mut best = None;
    let mut has_solution = false;
    let mut is_saved = false;
    let mut is_headed = false;
    for run in notes.chunk_by(|a, b| is_lurd(a.text) && is_lurd(b.text)) {
        let heading = run[0].text.to_ascii_lowercase();
        if is_lurd(run[0].text) {
            let steps = read_steps(&run.iter().map(|line| line.text).collect::<String>())
                .ok()
                .filter(|_| is_headed);
            match steps {
                Some(steps) if !is_saved => {
                    has_solution = true;
                    if let Ok(solution) = entry.puzzle.check(&steps)
                        && best
                            .as_ref()
                            .is_none_or(|best| lengths(&solution) < lengths(best))
                    {
                        best = Some(solution);
                    }
                }
                Some(steps)
                    if entry.puzzle.progress.is_empty() && entry.puzzle.after(&steps).is_ok() =>
                {
                    entry.puzzle.progress = steps
                }
                _ => {}
            }
        } else if !run[0].is_blank() {
            is_saved = ["savegame", "saved game", "snapshot"]
                .iter()
                .any(|word| heading.contains(word));
            is_headed = is_saved || heading.contains("solution");
        }
    }
    match best {
        Some(solution) => entry.label.set("solution", solution.lurd),
        None if has_solution => entry.label.warn(message!("bad-stored-solution")),
        None => {}
    }
}

fn read_board(board: &[Line]) -> Result<Sokoban, InputError> {
    let mut all_rows = Vec::new();
    let mut line_numbers = Vec::new();
    for line in board {
        match rows(line) {
            Some(rows) => all_rows.extend(rows?),
            None => all_rows.push(line.text.to_owned()),
        }
        line_numbers.resize(all_rows.len(), line.number);
        if all_rows.len() > 10 * MAX_SIDE {
            let problem = message!("too-many-rows", rows = 10 * MAX_SIDE);
            let error = too_large!("past-the-limit", problem, most = MAX_SIDE);
            return Err(error.at(line_numbers[0], 1));
        }
    }
    Sokoban::located(&all_rows, |(row, column), error| {
        error.at(line_numbers[row], column + 1)
    })
}

pub(super) fn read(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    let lines: Vec<Line> = lines(text).map(unquoted).collect();
    let boards = boards(&lines);
    let Some((first, last)) = boards.first().zip(boards.last()) else {
        return vec![Err(malformed!("no-level").at(1, 1))];
    };
    // Keys belong to the board above them, unless the last board has none below it and there are
    // enough for every board.
    let titles = lines
        .iter()
        .filter(|line| value(line, "title").is_some())
        .count();
    let keys_lead = find(&lines[last.end..], "title").is_none() && titles >= boards.len();
    let entry = |(index, board): (usize, &Range<usize>)| {
        let above =
            &lines[index.checked_sub(1).map_or(0, |before| boards[before].end)..board.start];
        let below = &lines[board.end..boards.get(index + 1).map_or(lines.len(), |next| next.start)];
        let mut entry = Entry::new(read_board(&lines[board.clone()])?);
        let keyed = |key: &str| {
            if keys_lead {
                above.iter().rev().find_map(|line| value(line, key))
            } else {
                find(below, key)
            }
        };
        if let Some(title) = keyed("title").or_else(|| bare_title(above)) {
            entry.label.set("title", title);
        }
        let collector = || find(&lines[..first.start], "author").filter(|_| !keys_lead);
        if let Some(author) = keyed("author").or_else(collector) {
            entry.label.set("author", author);
        }
        read_games(&mut entry, below);
        Ok(entry)
    };
    boards.iter().enumerate().map(entry).collect()
}

/// The rows, with `-` for the floor of a row that has no wall, which would otherwise end the board.
fn board_text(level: &Sokoban) -> String {
    level
        .rows()
        .iter()
        .map(|row| {
            if row.contains('#') {
                format!("{row}\n")
            } else {
                format!("{:-<1}\n", row.replace(' ', "-"))
            }
        })
        .collect()
}

/// The board, its title and its author.
pub(super) fn write_level(entry: &Entry<Sokoban>) -> String {
    let line =
        |key: &str, value: &str| format!("{key}: {}\n", value.replace(char::is_control, " "));
    let mut text = board_text(&entry.puzzle);
    let id = entry.label.id();
    if let Some(title) = entry.label.title().or(id.as_deref()) {
        text += &line("Title", title);
    }
    if let Some(author) = entry.label.author() {
        text += &line("Author", author);
    }
    text
}

fn write_game(heading: &str, game: &Solution) -> String {
    let lines = wrapped(&game.lurd, 70).into_iter().map(|line| line + "\n");
    format!("\n{heading}\n{}", String::from_iter(lines))
}

/// The solution and the saved game, which must both hold.
pub(super) fn write_games(entry: &Entry<Sokoban>) -> Result<String, InputError> {
    let level = &entry.puzzle;
    let mut text = String::new();
    if let Some(solution) = entry.label.get("solution")
        && let Some(lurd) = solution.as_str()
        && !lurd.is_empty()
    {
        let checked = level.check(&read_steps(lurd)?);
        let solution = checked.map_err(|fault| malformed!("wrong-solution", fault))?;
        let heading = format!("Solution {}/{}", solution.moves(), solution.pushes());
        text += &write_game(&heading, &solution);
    }
    if !level.progress.is_empty() {
        let played = level.play(&level.progress);
        let (_, game) = played.map_err(|fault| malformed!("wrong-progress", fault))?;
        text += &write_game("Savegame", &game);
    }
    Ok(text)
}
