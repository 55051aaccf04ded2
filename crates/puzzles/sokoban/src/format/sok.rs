//! XSB, SOK and plain text: boards, with titles, notes and games between them.

use super::games::{self, Found};
use super::runs::Allowance;
use super::steps::Game;
use super::{boards, progress_text};
use crate::Sokoban;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::ops::Range;
use tokeru_core::{Entry, InputError, Label, malformed};
use tokeru_text::{Line, lines};

fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.trim_start_matches([';', ' ']).split_once(':')?;
    name.trim()
        .eq_ignore_ascii_case(key)
        .then(|| value.trim())
        .filter(|value| !value.is_empty())
}

/// A title or an author, with the number of the line that gives it.
type Name<'a> = (usize, &'a str);

fn find<'a>(mut lines: impl Iterator<Item = &'a Line<'a>>, key: &str) -> Option<Name<'a>> {
    lines.find_map(|line| Some((line.number, value(line, key)?)))
}

/// The last text before a board is its title if a blank line is above that, or if it is a comment.
fn bare_title<'a>(above: &[Line<'a>]) -> Option<Name<'a>> {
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
    let title = text.trim_start_matches(';').trim();
    (stands_alone && !is_keyed && !title.is_empty()).then_some((line.number, title))
}

/// All that a file says around a board beside its title and its author. It travels in the label,
/// so that SOK can be written again without loss.
#[derive(Default, Serialize, Deserialize)]
struct Notes {
    /// The notes of the file, which its first level carries.
    above: String,
    /// The notes of the level.
    below: String,
    /// The games, each with its heading and its notes.
    games: String,
    /// The solution and the progress that those games give, which need no writing again.
    solution: String,
    progress: String,
}

impl Notes {
    const KEY: &str = "notes";

    fn of(label: &Label) -> Self {
        let stored = label.get(Self::KEY).map(Self::deserialize);
        stored.and_then(Result::ok).unwrap_or_default()
    }

    fn store(self, label: &mut Label) {
        if !(self.above.is_empty() && self.below.is_empty() && self.games.is_empty()) {
            label.set(Self::KEY, serde_json::to_value(self).unwrap_or_default());
        }
    }

    /// Gives a level its notes, without the lines that are `taken` as titles and authors.
    fn keep(level: &mut Level, above: &[Line], taken: &HashSet<usize>) {
        let kept = |lines: &[Line]| -> String {
            let own = lines.iter().filter(|line| !taken.contains(&line.number));
            let is_hidden = |c: char| c.is_control() && c != '\t';
            own.map(|line| line.text.replace(is_hidden, " ") + "\n")
                .collect()
        };
        let below = level.below;
        let first_game = level.games.first().map_or(below.len(), |game| {
            // Its paragraph starts with its heading.
            let blank = below[..game.lines.start].iter().rposition(Line::is_blank);
            blank.unwrap_or(0)
        });
        let mut games = String::new();
        let mut next = first_game;
        for game in &level.games {
            if let Some(plain) = &game.plain {
                games += &kept(&below[next..game.lines.start]);
                games += &(plain.join("\n") + "\n");
                next = game.lines.end;
            }
        }
        games += &kept(&below[next..]);
        let entry = &mut level.entry;
        let notes = Self {
            above: kept(above).trim_matches('\n').to_owned(),
            below: kept(&below[..first_game]).trim_end().to_owned(),
            games: games.trim_matches('\n').to_owned(),
            solution: solution_text(&entry.label).to_owned(),
            progress: progress_text(&entry.puzzle),
        };
        notes.store(&mut entry.label);
    }
}

/// Gives the first level of a collection in another format the collection's notes.
pub(super) fn keep_file_notes(label: &mut Label, text: &str) {
    let lines = Vec::from_iter(
        text.lines()
            .map(|line| line.trim().replace(char::is_control, " ")),
    );
    let notes = Notes {
        above: lines.join("\n"),
        ..Notes::default()
    };
    notes.store(label);
}

/// A level that has been read, with the lines up to the next board and the games in them.
struct Level<'a> {
    entry: Entry<Sokoban>,
    below: &'a [Line<'a>],
    games: Vec<Found>,
}

impl Level<'_> {
    /// Whether the line of this number belongs to one of its games.
    fn plays_on(&self, number: usize) -> bool {
        let mut lines = self
            .games
            .iter()
            .flat_map(|game| &self.below[game.lines.clone()]);
        lines.any(|line| line.number == number)
    }
}

/// The lines above the first board, and those below each.
fn gaps<'a>(lines: &'a [Line<'a>], boards: &[Range<usize>]) -> Vec<&'a [Line<'a>]> {
    let starts = [0].into_iter().chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines.len()]);
    starts
        .zip(ends)
        .map(|(start, end)| &lines[start..end])
        .collect()
}

pub(super) fn read(text: &str) -> Vec<Result<Entry<Sokoban>, InputError>> {
    let lines: Vec<Line> = lines(text).map(boards::unquoted).collect();
    let boards = boards::find(&lines);
    if boards.is_empty() {
        return vec![Err(malformed!("no-level").at(1, 1))];
    }
    let gaps = gaps(&lines, &boards);
    // Keys belong to the board above them, unless the last board has none below it and there are
    // enough for every board.
    let titles = lines.iter().filter_map(|line| value(line, "title")).count();
    let keys_lead = find(gaps[boards.len()].iter(), "title").is_none() && titles >= boards.len();
    let collector = find(gaps[0].iter(), "author").filter(|_| !keys_lead);

    let mut for_boards = Allowance::FILE;
    let mut for_games = Allowance::FILE;
    let mut taken = HashSet::new();
    let mut levels: Vec<Result<Level, InputError>> = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        let above = gaps[index];
        let below = gaps[index + 1];
        let keyed = |key: &str| {
            if keys_lead {
                find(above.iter().rev(), key)
            } else {
                find(below.iter(), key)
            }
        };
        let previous = levels.last().and_then(|level| level.as_ref().ok());
        let is_free = |name: &Name| previous.is_none_or(|level| !level.plays_on(name.0));
        let title = keyed("title").or_else(|| bare_title(above).filter(is_free));
        let author = keyed("author");
        taken.extend(title.iter().chain(&author).map(|name| name.0));

        let level = boards::read(&lines[board.clone()], &mut for_boards).map(|mut entry| {
            for (key, name) in [("title", title), ("author", author.or(collector))] {
                if let Some((_, text)) = name {
                    entry.label.set(key, text);
                }
            }
            let next_title = bare_title(below).filter(|_| index + 1 < boards.len());
            let next_title = next_title.map(|name| name.0);
            let games = games::read(&mut entry, below, next_title, &mut for_games);
            Level {
                entry,
                below,
                games,
            }
        });
        levels.push(level);
    }

    let mut file_notes = gaps[0];
    let mut finish = |mut level: Level| {
        Notes::keep(&mut level, std::mem::take(&mut file_notes), &taken);
        level.entry
    };
    levels
        .into_iter()
        .map(|level| level.map(&mut finish))
        .collect()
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
fn write_level(entry: &Entry<Sokoban>) -> String {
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

fn solution_text(label: &Label) -> &str {
    let solution = label.get("solution");
    solution.and_then(|value| value.as_str()).unwrap_or("")
}

/// The solution and the saved game, which must both hold, unless the notes have them.
fn write_new_games(entry: &Entry<Sokoban>, notes: &Notes) -> Result<String, InputError> {
    let level = &entry.puzzle;
    let mut text = String::new();
    let lurd = solution_text(&entry.label);
    if !lurd.is_empty() && lurd != notes.solution {
        let checked = level.check(&Game::alone(lurd)?.steps);
        let solution = checked.map_err(|fault| malformed!("wrong-solution", fault))?;
        let heading = format!("Solution {}/{}", solution.moves(), solution.pushes());
        text += &games::write(&heading, &solution);
    }
    if !level.progress.is_empty() {
        let played = level.play(&level.progress);
        let (_, game) = played.map_err(|fault| malformed!("wrong-progress", fault))?;
        if game.lurd != notes.progress {
            text += &games::write("Savegame", &game);
        }
    }
    Ok(text)
}

pub(super) fn write_xsb(entry: &Entry<Sokoban>) -> String {
    write_level(entry) + "\n"
}

pub(super) fn write_sok(entry: &Entry<Sokoban>) -> Result<String, InputError> {
    let notes = Notes::of(&entry.label);
    let mut text = String::new();
    if !notes.above.is_empty() {
        text += &format!("{}\n\n", notes.above);
    }
    text += &write_level(entry);
    if !notes.below.is_empty() {
        text += &format!("{}\n", notes.below);
    }
    text += &write_new_games(entry, &notes)?;
    if !notes.games.is_empty() {
        text += &format!("\n{}\n", notes.games);
    }
    Ok(text + "\n")
}
