//! The rules of Sokoban.

use crate::{Refusal, record};
use serde_json::Value;
use std::collections::{BTreeSet, VecDeque};

/// A square's index in the level's lists.
pub(super) type Square = usize;

/// Stands for every wall, and for all that is off the board.
pub(super) const WALL: Square = 0;

const LONGEST_SIDE: usize = 100;

/// A square's name is this times its row, plus its column. Both count from 1.
const ROW: usize = 1000;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    pub player: Square,
    /// In rising order.
    pub boxes: Vec<Square>,
}

#[derive(Clone)]
pub(super) struct Level {
    /// Each square's name, in rising order.
    pub names: Vec<usize>,
    /// Each square's neighbours: left, right, up and down.
    pub next: Vec<[Square; 4]>,
    /// In rising order.
    pub goals: Vec<Square>,
    pub start: Position,
}

fn names_around(name: usize) -> [usize; 4] {
    [name - 1, name + 1, name - ROW, name + ROW]
}

impl Level {
    /// What walls keep the player from is decoration, and is left out. The claim is about the
    /// board, as the solver's verdict is, so a saved game in `progress` changes nothing.
    pub fn read(puzzle: &Value) -> Result<Self, Refusal> {
        record::limit_to(puzzle, &["board", "progress"])?;
        let rows = record::texts(puzzle, "board")?;
        let rows = Vec::from_iter(rows.iter().map(|row| row.trim_end_matches(' ').as_bytes()));
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        record::require(width.max(rows.len()) <= LONGEST_SIDE, "board")?;
        let is_known = |symbol| b"# .$*@+".contains(symbol);
        record::require(rows.concat().iter().all(is_known), "board")?;
        let symbol = |name: usize| {
            let row = name / ROW;
            let column = name % ROW;
            if (1..=rows.len()).contains(&row) && (1..=width).contains(&column) {
                *rows[row - 1].get(column - 1).unwrap_or(&b' ')
            } else {
                b'#'
            }
        };

        let board = (1..=rows.len()).flat_map(|row| (1..=width).map(move |at| ROW * row + at));
        let mut waiting = Vec::from_iter(board.filter(|&name| b"@+".contains(&symbol(name))));
        record::require(waiting.len() == 1, "board")?;
        let mut floor = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            if symbol(name) != b'#' && floor.insert(name) {
                waiting.extend(names_around(name));
            }
        }

        let names = Vec::from_iter([WALL].into_iter().chain(floor));
        let mut next = vec![[WALL; 4]];
        for &name in &names[1..] {
            next.push(names_around(name).map(|near| names.binary_search(&near).unwrap_or(WALL)));
        }
        let holding = |symbols: &[u8]| {
            Vec::from_iter((1..names.len()).filter(|&at| symbols.contains(&symbol(names[at]))))
        };
        let goals = holding(b".*+");
        let start = Position {
            player: holding(b"@+")[0],
            boxes: holding(b"$*"),
        };
        record::require(start.boxes.len() == goals.len(), "board")?;
        Ok(Self {
            names,
            next,
            goals,
            start,
        })
    }

    pub fn is_goal(&self, square: Square) -> bool {
        self.goals.binary_search(&square).is_ok()
    }

    pub fn is_won(&self, position: &Position) -> bool {
        position.boxes.iter().all(|&square| self.is_goal(square))
    }

    /// The position after one step from a square, if the rules allow it.
    pub fn step(&self, from: Square, boxes: &[Square], direction: usize) -> Option<Position> {
        let player = self.next[from][direction];
        if player == WALL {
            return None;
        }
        let mut boxes = boxes.to_vec();
        if let Ok(pushed) = boxes.binary_search(&player) {
            let beyond = self.next[player][direction];
            if beyond == WALL || boxes.contains(&beyond) {
                return None;
            }
            boxes[pushed] = beyond;
            boxes.sort();
        }
        Some(Position { player, boxes })
    }

    /// The squares that the player can walk to without a push, each with the fewest steps.
    pub fn walk(&self, from: Square, boxes: &[Square]) -> impl Iterator<Item = (Square, u64)> {
        let mut is_closed = vec![false; self.next.len()];
        for &square in boxes.iter().chain(&[WALL, from]) {
            is_closed[square] = true;
        }
        let mut queue = VecDeque::from([(from, 0)]);
        std::iter::from_fn(move || {
            let (square, steps) = queue.pop_front()?;
            for near in self.next[square] {
                if !is_closed[near] {
                    is_closed[near] = true;
                    queue.push_back((near, steps + 1));
                }
            }
            Some((square, steps))
        })
    }

    /// The position after each push that the player can walk to, with the fewest moves to it.
    pub fn pushes(&self, position: &Position) -> impl Iterator<Item = (Position, u64)> {
        let boxes = &position.boxes;
        self.walk(position.player, boxes)
            .flat_map(move |(square, steps)| {
                (0..4)
                    .filter(move |&way| boxes.binary_search(&self.next[square][way]).is_ok())
                    .filter_map(move |way| Some((self.step(square, boxes, way)?, steps + 1)))
            })
    }
}
