//! A nazo-puyo, as its record states it.

use super::goal::Goal;
use crate::record::{self, require};
use crate::{Limits, Refusal};
use serde_json::Value;

pub(super) const EMPTY: char = '.';
pub(super) const NUISANCE: char = 'O';
pub(super) const MOST_COLUMNS: usize = 4_000_000;
const MOST_PAIRS: usize = 100_000;
const MOST_PUYOS: usize = 16_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Board {
    Tsu,
    /// With the number of columns in which pairs may be placed, if that is limited.
    Unbounded(Option<usize>),
}

pub(super) struct Puzzle {
    pub board: Board,
    /// The puyos of each column from the floor, up to the last column that has any.
    pub columns: Vec<Vec<char>>,
    /// Each pair has its pivot first.
    pub pairs: Vec<[char; 2]>,
    pub goal: Goal,
    /// The number of puyos on the field and in the pairs.
    puyos: usize,
}

impl Puzzle {
    pub fn read(puzzle: &Value, limits: &Limits) -> Result<Self, Refusal> {
        // As with the solver, a verdict is about the puzzle as it was set, whatever its `progress`.
        record::limit_to(
            puzzle,
            &["board", "width", "field", "pairs", "goal", "progress"],
        )?;
        let name = puzzle.get("board").map_or(Some("tsu"), Value::as_str);
        let board = match (name, record::number(puzzle, "width")?) {
            (Some("tsu"), None | Some(6)) => Board::Tsu,
            (Some("unbounded"), width @ (None | Some(1..=MOST_COLUMNS))) => Board::Unbounded(width),
            _ => return Err(Refusal::Puzzle("board")),
        };
        let is_puyo = |sign: char| match board {
            Board::Tsu => "RGBYPO".contains(sign),
            Board::Unbounded(_) => sign != EMPTY,
        };

        let rows = record::texts(puzzle, "field")?;
        let mut columns = Vec::<Vec<char>>::new();
        let mut puyos = 0;
        for (y, row) in rows.iter().rev().enumerate() {
            require(board != Board::Tsu || (row.len() == 6 && y < 13), "field")?;
            let width = columns.len().max(row.len());
            limits.hold(width.saturating_mul(64).saturating_add(8 * puyos))?;
            // A puyo with nothing beneath it falls.
            for (x, sign) in row.chars().enumerate().filter(|&(_, sign)| sign != EMPTY) {
                require(
                    is_puyo(sign) && x < MOST_COLUMNS && puyos < MOST_PUYOS,
                    "field",
                )?;
                columns.resize(columns.len().max(x + 1), Vec::new());
                columns[x].push(sign);
                puyos += 1;
            }
        }

        let is_colour = |sign: char| is_puyo(sign) && sign != NUISANCE;
        let mut pairs = Vec::new();
        for text in record::texts(puzzle, "pairs")? {
            let pair = Vec::from_iter(text.chars().take(3));
            require(pair.len() == 2 && pairs.len() < MOST_PAIRS, "pairs")?;
            require(is_colour(pair[0]) && is_colour(pair[1]), "pairs")?;
            pairs.push([pair[0], pair[1]]);
        }
        Ok(Self {
            board,
            columns,
            goal: Goal::read(&puzzle["goal"])?,
            puyos: puyos + 2 * pairs.len(),
            pairs,
        })
    }

    /// About the most bytes of a position with so many columns.
    pub fn bytes(&self, width: usize) -> usize {
        256 + 48 * width + 8 * self.puyos
    }
}
