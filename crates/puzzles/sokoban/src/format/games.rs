//! The solutions and saved games below a board. Any may have any title or none, so each is told by
//! replaying it.

use super::runs::Allowance;
use super::steps::Game;
use crate::puzzle::wrapped;
use crate::{Sokoban, Solution};
use std::ops::Range;
use tokeru_core::{Cause, Entry, InputError, Message, message};
use tokeru_text::Line;

/// The letters in a written line of steps.
const WIDTH: usize = 70;

/// Whether a text has only the signs of moves. Square brackets and braces belong to games that are
/// played in reverse or by several players.
fn is_lurd(text: &str) -> bool {
    let is_sign = |c: char| "lurdLURD0123456789()*[]{} \t".contains(c);
    !text.trim().is_empty() && text.chars().all(is_sign)
}

fn has_step(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn mentions(heading: &str, words: &[&str]) -> bool {
    words.iter().any(|word| heading.contains(word))
}

/// A line's key and moves, as in `Solution: rrU`.
fn keyed_moves(line: &str) -> Option<(&str, &str)> {
    let (key, moves) = line.rsplit_once(':')?;
    let name = key.to_ascii_lowercase();
    let is_game = mentions(
        &name,
        &["solution", "moves", "pushes", "lurd", "save", "snapshot"],
    ) && !mentions(&name, &["name", "comment"]);
    (is_game && is_lurd(moves) && has_step(moves)).then_some((key, moves))
}

/// Moves in the notes.
struct Stored {
    lines: Range<usize>,
    moves: String,
    /// Whether the moves start on the line of their heading.
    is_keyed: bool,
    /// The last text above them, in small letters.
    heading: String,
}

fn find(notes: &[Line]) -> Vec<Stored> {
    let mut found = Vec::new();
    let mut heading = "";
    let mut next = 0;
    while let Some(line) = notes.get(next) {
        let start = next;
        next += 1;
        let keyed = keyed_moves(line.text);
        if keyed.is_none() && !is_lurd(line.text) {
            if !line.is_blank() {
                heading = line.text;
            }
            continue;
        }
        let (own_heading, first) = keyed.unwrap_or((heading, line.text));
        let below = notes[next..].iter().map(|line| line.text);
        let mut moves = vec![first];
        moves.extend(below.take_while(|text| is_lurd(text)));
        next = start + moves.len();
        // A number below the moves is the next level's title.
        while moves
            .last()
            .is_some_and(|last| !has_step(last) && !last.contains([')', ']', '*']))
        {
            moves.pop();
        }
        if moves.iter().any(|text| has_step(text)) {
            found.push(Stored {
                lines: start..start + moves.len(),
                moves: moves.concat(),
                is_keyed: keyed.is_some(),
                heading: own_heading
                    .chars()
                    .take(200)
                    .collect::<String>()
                    .to_ascii_lowercase(),
            });
        }
    }
    found
}

impl Stored {
    fn read(&self, level: &Sokoban, allowance: &mut Allowance) -> Result<Game, InputError> {
        // Replaying even the shortest game goes over the whole board.
        let squares = level.grid.len() * level.grid[0].len();
        let approve = |steps: usize| allowance.spend(steps.max(squares), self.moves.len());
        Game::read(&self.moves, approve)
    }

    fn left_out(&self, notes: &[Line], problem: impl Into<Message>) -> Message {
        let line = notes[self.lines.start].number;
        message!("moves-left-out", line, problem = problem.into())
    }
}

/// A game that was found in the notes.
pub(super) struct Found {
    /// Its lines among the notes.
    pub lines: Range<usize>,
    /// Its lines without run lengths and with capitals for pushes, if they would say all of it.
    pub plain: Option<Vec<String>>,
}

/// Gives a level the solution with the fewest pushes, and then moves, of those that hold, and the
/// first saved game. `next_title` is the number of the line that may be the next level's title.
pub(super) fn read(
    entry: &mut Entry<Sokoban>,
    notes: &[Line],
    next_title: Option<usize>,
    allowance: &mut Allowance,
) -> Vec<Found> {
    let Entry { puzzle, label, .. } = entry;
    let mut found = Vec::new();
    let mut solutions = Vec::new();
    let mut progress = None;
    let mut has_bad_solution = false;
    for stored in find(notes) {
        let is_saved = mentions(&stored.heading, &["savegame", "saved game", "snapshot"]);
        let is_named_solution = !is_saved && stored.heading.contains("solution");
        // A word such as "Dull" is also a game.
        let may_be_title = !stored.is_keyed && next_title == Some(notes[stored.lines.start].number);
        let mut plain = None;
        match stored.read(puzzle, allowance) {
            Err(error) if may_be_title && error.cause() != Cause::TooLarge => continue,
            Err(error) => label.warn(stored.left_out(notes, error.problem().clone())),
            Ok(game) => {
                let solution = puzzle.check(&game.steps).ok();
                if solution.is_none() && may_be_title {
                    continue;
                } else if solution.is_none() && is_named_solution {
                    has_bad_solution = true;
                } else if solution.is_none() || is_saved {
                    match puzzle.play(game.played()) {
                        Ok((_, played)) => progress = progress.or(Some(played.steps)),
                        Err(fault) => label.warn(stored.left_out(notes, fault)),
                    }
                }
                if game.mark.is_none() && !stored.is_keyed {
                    plain = solution
                        .as_ref()
                        .map(|solution| wrapped(&solution.lurd, WIDTH));
                }
                solutions.extend(solution);
            }
        }
        found.push(Found {
            lines: stored.lines,
            plain,
        });
    }
    let lengths = |solution: &Solution| (solution.pushes(), solution.moves());
    if let Some(best) = solutions.into_iter().min_by_key(lengths) {
        label.set("solution", best.lurd);
    }
    if has_bad_solution {
        label.warn(message!("bad-stored-solution"));
    }
    puzzle.progress = progress.unwrap_or_default();
    found
}

/// A game below a blank line and its heading.
pub(super) fn write(heading: &str, game: &Solution) -> String {
    let lines = wrapped(&game.lurd, WIDTH)
        .into_iter()
        .map(|line| line + "\n");
    format!("\n{heading}\n{}", String::from_iter(lines))
}
