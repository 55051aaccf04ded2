//! The rules of Klondike, written to be obvious. The searches have their own.

use crate::{Card, Klondike, Move, Solution, Spot};
use std::fmt;
use tokeru_core::{Message, message};

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The stock and the waste are both empty.
    NothingToDraw,
    /// The waste may not be turned over again.
    NoRedealLeft,
    /// The card is not face up where the move says, or not on top of the waste or its foundation.
    NotThere,
    /// The target does not exist, is the waste, or is the source.
    NoSuchTarget,
    /// The rules forbid taking a card back from its foundation.
    NoWorryBack,
    /// The rules forbid moving part of a sequence.
    NoPartialRuns,
    /// A card with others on it cannot go to its foundation.
    Covered,
    /// The foundation needs another card first.
    OutOfOrder,
    /// The card does not fit on this one.
    DoesNotFit(Card),
    /// An empty pile takes only the highest rank.
    NotHighest,
}

impl From<Illegal> for Message {
    fn from(why: Illegal) -> Self {
        match why {
            Illegal::NothingToDraw => message!("nothing-to-draw"),
            Illegal::NoRedealLeft => message!("no-redeal-left"),
            Illegal::NotThere => message!("not-there"),
            Illegal::NoSuchTarget => message!("no-such-target"),
            Illegal::NoWorryBack => message!("no-worry-back"),
            Illegal::NoPartialRuns => message!("no-partial-runs"),
            Illegal::Covered => message!("covered"),
            Illegal::OutOfOrder => message!("out-of-order"),
            Illegal::DoesNotFit(top) => message!("does-not-fit", top = top.to_string()),
            Illegal::NotHighest => message!("not-highest"),
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Message::from(*self))
    }
}

impl std::error::Error for Illegal {}

fn require(condition: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Klondike {
    /// Whether `card` may lie on `base`.
    pub(crate) fn fits(&self, card: Card, base: Card) -> bool {
        card.rank + 1 == base.rank && self.is_red(card) != self.is_red(base)
    }

    /// Makes a move. An illegal one changes nothing; a legal one discards the file's
    /// [`progress`](Self::progress).
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        match step {
            Move::Draw => self.draw_cards()?,
            Move::Play { card, from, to } => self.move_cards(card, from, to)?,
        }
        self.progress.clear();
        Ok(())
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        let mut sources = Vec::new();
        for (index, pile) in self.piles.iter().enumerate() {
            for &card in &pile.cards[pile.face_down..] {
                sources.push((card, Spot::Pile(index)));
            }
        }
        if let Some(&card) = self.waste().last() {
            sources.push((card, Spot::Waste));
        }
        for card in self.foundations() {
            sources.push((card, Spot::Foundation));
        }
        let mut moves = Vec::new();
        for (card, from) in sources {
            let piles = (0..self.piles.len()).map(Spot::Pile);
            for to in piles.chain([Spot::Foundation]) {
                if self.judge_move(card, from, to).is_ok() {
                    moves.push(Move::Play { card, from, to });
                }
            }
        }
        if self.judge_draw().is_ok() {
            moves.push(Move::Draw);
        }
        moves
    }

    /// The length of legal moves from this position: turning the waste over does not count.
    pub fn length_of(&self, moves: &[Move]) -> usize {
        let mut position = self.clone();
        let counts = |&&step: &&Move| {
            let is_redeal = step == Move::Draw && position.stock().is_empty();
            position.play(step).is_ok() && !is_redeal
        };
        moves.iter().filter(counts).count()
    }

    /// Moves cards to their foundations for as long as one can go, and returns those moves.
    pub(crate) fn send_home(&mut self) -> Vec<Move> {
        let goes_home =
            |step: &Move| matches!(step, Move::Play { to, .. } if *to == Spot::Foundation);
        let mut played = Vec::new();
        while let Some(step) = self.moves().into_iter().find(goes_home)
            && self.play(step).is_ok()
        {
            played.push(step);
        }
        played
    }

    fn judge_draw(&self) -> Result<(), Illegal> {
        require(!self.talon.is_empty(), Illegal::NothingToDraw)?;
        require(
            !self.stock().is_empty() || self.rules.redeals != Some(0),
            Illegal::NoRedealLeft,
        )
    }

    fn draw_cards(&mut self) -> Result<(), Illegal> {
        self.judge_draw()?;
        if self.stock().is_empty() {
            self.waste = 0;
            self.rules.redeals = self.rules.redeals.map(|left| left - 1);
        } else {
            self.waste = self
                .talon
                .len()
                .min(self.waste + usize::from(self.rules.draw));
        }
        Ok(())
    }

    /// The number of cards that the move takes along, if it is legal.
    fn judge_move(&self, card: Card, from: Spot, to: Spot) -> Result<usize, Illegal> {
        let founded = self
            .suits
            .iter()
            .find(|suit| suit.letter == card.suit)
            .ok_or(Illegal::NotThere)?
            .founded;
        require(from != to, Illegal::NoSuchTarget)?;
        let length = match from {
            Spot::Waste => {
                require(self.waste().last() == Some(&card), Illegal::NotThere)?;
                1
            }
            Spot::Foundation => {
                require(founded == card.rank, Illegal::NotThere)?;
                require(self.rules.worry_back, Illegal::NoWorryBack)?;
                1
            }
            Spot::Pile(index) => {
                let pile = self.piles.get(index).ok_or(Illegal::NotThere)?;
                let sequence = &pile.cards[pile.face_down..];
                let start = sequence
                    .iter()
                    .position(|&other| other == card)
                    .ok_or(Illegal::NotThere)?;
                require(
                    self.rules.partial_runs || start == 0 || to == Spot::Foundation,
                    Illegal::NoPartialRuns,
                )?;
                sequence.len() - start
            }
        };
        match to {
            Spot::Waste => return Err(Illegal::NoSuchTarget),
            Spot::Foundation => {
                require(length == 1, Illegal::Covered)?;
                require(founded + 1 == card.rank, Illegal::OutOfOrder)?;
            }
            Spot::Pile(index) => {
                let pile = self.piles.get(index).ok_or(Illegal::NoSuchTarget)?;
                match pile.cards.last() {
                    Some(&top) => require(self.fits(card, top), Illegal::DoesNotFit(top))?,
                    None => require(card.rank == self.ranks, Illegal::NotHighest)?,
                }
            }
        }
        Ok(length)
    }

    fn move_cards(&mut self, card: Card, from: Spot, to: Spot) -> Result<(), Illegal> {
        let length = self.judge_move(card, from, to)?;
        let mut run = [card; 13];
        match from {
            Spot::Waste => {
                self.waste -= 1;
                self.talon.remove(self.waste);
            }
            Spot::Foundation => self.found(card.suit, card.rank - 1),
            Spot::Pile(index) => {
                let pile = &mut self.piles[index];
                let left = pile.cards.len() - length;
                run[..length].copy_from_slice(&pile.cards[left..]);
                pile.cards.truncate(left);
                pile.face_down = pile.face_down.min(left.saturating_sub(1));
            }
        }
        match to {
            Spot::Pile(index) => self.piles[index].cards.extend(&run[..length]),
            _ => self.found(card.suit, card.rank),
        }
        Ok(())
    }

    fn found(&mut self, letter: u8, rank: u8) {
        for suit in &mut self.suits {
            if suit.letter == letter {
                suit.founded = rank;
            }
        }
    }
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(position: &Klondike, moves: Vec<Move>) -> Solution {
    let mut replay = position.clone();
    let wins = moves.iter().all(|&step| replay.play(step).is_ok()) && replay.is_won();
    assert!(
        wins,
        "a bug in Tokeru: its solution does not win {position:?}"
    );
    Solution(moves)
}
