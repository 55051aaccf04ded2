//! Answers and progress.

use crate::{Direction, Sliding};
use tokeru_core::{InputError, json, message, too_large};
use tokeru_text::{Line, lines, narrow, quoted};

/// A count repeats a move at most so often; no board is longer.
const MOST_REPEATS: usize = 1000;
/// The most moves that a text may stand for. The largest board takes a fifth of them.
const MOST_MOVES: usize = 128_000_000;

impl Sliding {
    /// Sets a person's moves so far: the blank's directions, such as `UUR` or `U2 R`, or the tiles
    /// that move, such as `7 4 1`.
    pub fn with_progress(mut self, moves: &str) -> Result<Self, InputError> {
        self.progress = read(&self, moves)?;
        Ok(self)
    }
}

fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !json::is_filler(line.text))
}

/// The blank's directions, each with an optional count after it; or the tiles that move.
pub(crate) fn read(puzzle: &Sliding, text: &str) -> Result<Vec<Direction>, InputError> {
    if content(text).any(|line| line.text.chars().map(narrow).any(char::is_alphabetic)) {
        read_directions(puzzle, text)
    } else {
        read_tiles(puzzle, text)
    }
}

fn read_tiles(puzzle: &Sliding, text: &str) -> Result<Vec<Direction>, InputError> {
    let mut moves = Vec::new();
    let mut tiles = puzzle.tiles.clone();
    let mut blank = puzzle.blank();
    for line in content(text) {
        for (column, word) in line.words(&[',']) {
            let tile = String::from_iter(word.chars().map(narrow)).parse();
            let mut neighbours = Direction::exits(blank, puzzle.size);
            let Some((way, cell)) = neighbours.find(|&(_, cell)| tile == Ok(tiles[cell])) else {
                return Err(line.error(column, message!("not-beside-blank", found = quoted(word))));
            };
            tiles.swap(blank, cell);
            blank = cell;
            moves.push(way);
        }
    }
    Ok(moves)
}

fn read_directions(puzzle: &Sliding, text: &str) -> Result<Vec<Direction>, InputError> {
    // No legal run is as long as the board, so this refuses only moves that leave it.
    let side = puzzle.width().max(puzzle.height());
    let most_on_board = text.len().saturating_mul(side).max(MOST_REPEATS);
    let mut moves = Vec::new();
    for line in content(text) {
        let mut chars = line.text.chars().map(narrow).zip(1..).peekable();
        while let Some((c, column)) = chars.find(|&(c, _)| !c.is_whitespace() && c != ',') {
            let is_named = |way: &Direction| way.letter().eq_ignore_ascii_case(&c);
            let Some(way) = Direction::ALL.into_iter().find(is_named) else {
                let found = format!("{c:?}");
                return Err(line.error(column, message!("not-a-direction", found)));
            };
            let mut digits = String::new();
            while let Some((digit, _)) = chars.next_if(|(c, _)| c.is_ascii_digit()) {
                digits.push(digit);
            }
            let count = match digits.parse() {
                Ok(count @ ..=MOST_REPEATS) => count,
                _ if digits.is_empty() => 1,
                _ => {
                    let problem = message!("count-too-large", most = MOST_REPEATS);
                    return Err(line.error(column, problem));
                }
            };
            moves.extend(std::iter::repeat_n(way, count));
            if moves.len() > most_on_board {
                return Err(too_large!("counts-leave-board").at(line.number, column));
            } else if moves.len() > MOST_MOVES {
                return Err(too_large!("too-many-moves", most = MOST_MOVES).at(line.number, column));
            }
        }
    }
    Ok(moves)
}
