//! What a bot sees, and what it answers.

use crate::Timing;
use crate::frame::Frame;
use crate::stack::{EMPTY, Pair, coded, spelt};
use tokeru_core::{InputError, malformed, unsupported};
use tokeru_puyo::{Field, Placement, Puyo};

/// One side as it can be seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// The field once its running chain is over.
    pub field: Field,
    pub pairs: Vec<Pair>,
    /// The frames until it controls the first of those pairs.
    pub ready_in: u32,
    /// The nuisance that falls after its next placement.
    pub due: u32,
    /// The points that its next chain gets for nothing: the carry, and an all clear.
    pub credit: u32,
}

impl View {
    pub(crate) fn idle(field: Field, pairs: Vec<Pair>) -> Self {
        Self {
            field,
            pairs,
            ready_in: 0,
            due: 0,
            credit: 0,
        }
    }
}

/// All that a bot is told when it gets a pair. It holds no pair beyond the two after that one, and
/// no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub(crate) timing: Timing,
    /// The points for one nuisance puyo.
    pub(crate) rate: u32,
    pub(crate) own: View,
    pub(crate) rival: Option<View>,
    /// The nuisance of the rival's running chain, which can fall once that ends in so many frames.
    pub(crate) coming: (u32, u32),
    /// The pairs until the game is over, this one included.
    pub(crate) moves_left: u32,
    /// It varies a bot's imagined futures between the two sides.
    pub(crate) side: usize,
}

impl Observation {
    pub(crate) fn alone(field: Field, pairs: Vec<Pair>, moves_left: u32) -> Self {
        Self {
            timing: Timing::Puyoai,
            rate: 70,
            own: View::idle(field, pairs),
            rival: None,
            coming: (0, 0),
            moves_left,
            side: 0,
        }
    }

    /// A Tsu field with no opponent, after the placements in its progress. The next three pairs are
    /// seen.
    pub fn of(puzzle: &Puyo) -> Result<Self, InputError> {
        let mut field = Field::of(puzzle).ok_or_else(|| unsupported!("needs-tsu"))?;
        let mut pairs = puzzle.pairs().iter().copied().map(coded);
        for (index, &placement) in puzzle.progress().iter().enumerate() {
            let illegal = || malformed!("illegal-progress", number = index + 1, placement);
            let (way, pair) = crate::stack::Way::on(&field, placement)
                .zip(pairs.next())
                .ok_or_else(illegal)?;
            field = way.placed(&field, pair);
            field.fire();
        }
        let pairs = Vec::from_iter(pairs.take(3));
        if pairs.is_empty() {
            return Err(malformed!("no-pair-left"));
        }
        Ok(Self::alone(field, pairs, u32::MAX))
    }

    /// The bot's own field.
    pub fn field(&self) -> Field {
        self.own.field
    }

    /// The pair to place, and up to two more.
    pub fn pairs(&self) -> Vec<[char; 2]> {
        self.own.pairs.iter().copied().map(spelt).collect()
    }

    /// The opponent's field, as it will be once its running chain is over.
    pub fn rival_field(&self) -> Option<Field> {
        self.rival.as_ref().map(|rival| rival.field)
    }

    /// The nuisance that is waiting or that the opponent's running chain will send.
    pub fn incoming(&self) -> u32 {
        self.own.due + self.coming.0
    }

    /// The legal placements.
    pub fn placements(&self) -> Vec<Placement> {
        let legal = crate::stack::Skyline::of(&self.own.field).legal();
        crate::stack::bits(legal)
            .map(|index| crate::stack::WAYS[index].placement)
            .collect()
    }

    /// Settles what is waiting over both sides against the points that the rival's running chain
    /// has yet to make.
    pub(crate) fn with_running_chain(mut self, points: u32, frames: u32) -> Self {
        if let Some(rival) = self.rival.as_mut().filter(|_| points > 0) {
            let sent = (points + rival.credit) / self.rate;
            self.coming.0 += sent.saturating_sub(rival.due);
            rival.due = rival.due.saturating_sub(sent);
            rival.credit = if rival.field == EMPTY { 2100 } else { 0 };
        }
        self.coming.1 = frames;
        self
    }
}

/// What a move has to do with the short chain of Ueda and others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tactic {
    #[default]
    None,
    Holding,
    Firing,
}

/// A bot's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Where the pair goes.
    pub placement: Placement,
    /// The frames for which the bot hesitates first.
    pub delay: u32,
    /// The points that it expects from its chain, for replays.
    pub value: u32,
    pub(crate) tactic: Tactic,
}

impl Decision {
    /// A placement made at once.
    pub fn new(placement: Placement) -> Self {
        Self {
            placement,
            delay: 0,
            value: 0,
            tactic: Tactic::None,
        }
    }
}

/// A player.
pub trait Bot {
    /// Its move, or why it cannot go on. That loses the game, and so does an illegal placement.
    fn decide(&mut self, observation: &Observation) -> Result<Decision, String>;

    /// Whether it is shown each event, as a frame of puyoai's protocol.
    #[doc(hidden)]
    fn watches(&self) -> bool {
        false
    }

    #[doc(hidden)]
    fn watch(&mut self, _frame: &Frame) -> Result<(), String> {
        Ok(())
    }
}
