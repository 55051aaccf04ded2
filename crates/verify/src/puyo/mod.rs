//! Certificates of nazo-puyo. `docs/certificates/puyo.md` has the format and the proofs.
//!
//! A position is dead if no further moves win. A certificate lists dead positions, each after
//! those that it leads to.

mod bounds;
mod goal;
mod puzzle;
mod rules;

use crate::reader::{Line, number};
use crate::{Claim, Flaw, Lemmas, Limits, Reader, Refusal};
use puzzle::{Board, MOST_COLUMNS, Puzzle};
use rules::{Move, Position};
use serde_json::Value;
use std::collections::HashSet;

pub(crate) fn verify(
    record: &Value,
    lemmas: &Lemmas,
    reader: &mut Reader,
) -> Result<Claim, Refusal> {
    let puzzle = Puzzle::read(record, &reader.limits)?;
    lemmas.limit_to(match puzzle.board {
        Board::Tsu => &["counting", "columns"],
        Board::Unbounded(Some(_)) => &["counting"],
        Board::Unbounded(None) => &["counting", "far-columns"],
    })?;
    let mut proof = Proof {
        puzzle: &puzzle,
        lemmas,
        limits: reader.limits.clone(),
        dead: HashSet::new(),
        held: 0,
    };

    let mut solutions = Vec::new();
    while solutions.len() < 2 && reader.peek()? == "solution" {
        let moves = read_moves(reader.expect("solution")?)?;
        let (_, is_won) = proof.replay(&moves, Flaw::WrongSolution)?;
        Flaw::WrongSolution.unless(is_won && !solutions.contains(&moves))?;
        solutions.push(moves);
    }
    if solutions.len() == 2 {
        return Ok(Claim::Ambiguous);
    }
    if solutions.len() == 1 && reader.peek()? == "claim" {
        return Ok(Claim::Solvable);
    }

    while reader.peek()? == "dead" {
        let moves = read_moves(reader.expect("dead")?)?;
        let (position, is_won) = proof.replay(&moves, Flaw::Malformed)?;
        Flaw::HoldsWin.unless(!is_won)?;
        proof.check_moves(&position, None)?;
        proof.held = proof
            .held
            .saturating_add(puzzle.bytes(position.columns.len()));
        proof.dead.insert(position);
    }
    reader.expect("closed")?.end()?;

    let mut position = Position::start(&puzzle);
    let Some(solution) = solutions.first() else {
        proof.check_dead(&position, Flaw::StartMissing)?;
        return Ok(Claim::Unsolvable);
    };
    // The lemma `far-columns` keeps one solution of many, so it says nothing of their number.
    Flaw::OtherClaim.unless(puzzle.board != Board::Unbounded(None))?;
    // Any other solution parts from this one at some move. The positions on this one's way are
    // not dead, so a second way into one of them fails here too.
    for &step in solution {
        proof.check_moves(&position, Some(step))?;
        proof.play(&mut position, step)?;
    }
    Ok(Claim::Unique)
}

/// The rest of a line, as words of the form `COLUMN,ROTATION`.
fn read_moves(mut line: Line) -> Result<Vec<Move>, Refusal> {
    let read = |word: &str| {
        let (column, rotation) = word.split_once(',').ok_or(Flaw::Malformed)?;
        Ok(Move {
            column: number(column)?,
            rotation: number(rotation)?,
        })
    };
    line.words().map(read).collect()
}

struct Proof<'a> {
    puzzle: &'a Puzzle,
    lemmas: &'a Lemmas,
    limits: Limits,
    /// The positions that have been shown to be dead.
    dead: HashSet<Position>,
    /// About the bytes of those.
    held: usize,
}

impl Proof<'_> {
    /// Makes a legal move within the limits, and tells whether it wins.
    fn play(&self, position: &mut Position, step: Move) -> Result<bool, Refusal> {
        // Beside the set there are a few positions at a time, and the cells that a chain moves.
        let width = position.columns.len().max(step.column + 1);
        let working = self.puzzle.bytes(width).saturating_mul(8);
        let poll = || self.limits.hold(self.held.saturating_add(working));
        position.play(self.puzzle, step, poll)
    }

    /// The position after some moves from the start, and whether the last wins. No other may.
    fn replay(&self, moves: &[Move], flaw: Flaw) -> Result<(Position, bool), Refusal> {
        let mut position = Position::start(self.puzzle);
        let mut is_won = false;
        for &step in moves {
            flaw.unless(!is_won && position.allows(self.puzzle, step))?;
            is_won = self.play(&mut position, step)?;
        }
        Ok((position, is_won))
    }

    /// The number of columns in which moves have to be tried.
    fn width(&self) -> Result<usize, Refusal> {
        match self.puzzle.board {
            Board::Tsu => Ok(6),
            Board::Unbounded(Some(width)) => Ok(width),
            Board::Unbounded(None) => {
                self.lemmas.require("far-columns")?;
                Ok(MOST_COLUMNS.min(self.puzzle.columns.len() + 3 * self.puzzle.pairs.len()))
            }
        }
    }

    /// Fails unless every move but the excepted one fails to win and leads to a dead position.
    fn check_moves(&self, position: &Position, except: Option<Move>) -> Result<(), Refusal> {
        self.limits.hold(self.held)?;
        for column in 1..=self.width()? {
            for rotation in 0..4 {
                let step = Move { column, rotation };
                if Some(step) != except && position.allows(self.puzzle, step) {
                    let mut next = position.clone();
                    Flaw::HoldsWin.unless(!self.play(&mut next, step)?)?;
                    self.check_dead(&next, Flaw::CanBeLeft)?;
                }
            }
        }
        Ok(())
    }

    /// Fails unless a position is seen to be dead. A last pair is simply tried everywhere.
    fn check_dead(&self, position: &Position, flaw: Flaw) -> Result<(), Refusal> {
        let pairs_left = self.puzzle.pairs.len() - position.played;
        if pairs_left == 0 || bounds::is_hopeless(self.puzzle, position, self.lemmas) {
            Ok(())
        } else if pairs_left == 1 {
            self.check_moves(position, None)
        } else {
            flaw.unless(self.dead.contains(position))
        }
    }
}
