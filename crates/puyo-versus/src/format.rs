//! The record of a replay. It is a stored format, at version 1.

use crate::game::Deal;
use crate::stack::{Pair, coded, spelt};
use crate::{Decision, Replay, Rules};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Formats, InputError, Message};
use tokeru_core::{malformed, message, unknown_format};
use tokeru_puyo::Placement;

const VERSION: u8 = 1;

/// A game of two-player Puyo Puyo.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The version of this format: 1.
    version: u8,
    /// The names of the players on the left and on the right.
    players: [String; 2],
    /// 1 or 2, or null for a draw.
    winner: Option<usize>,
    /// The table of frames: `puyoai` or `paper`.
    timing: &'static str,
    /// The seconds after which nuisance gets ever cheaper, or null for never.
    margin: Option<u32>,
    /// The seed of the columns in which nuisance falls.
    scatter: u32,
    /// The pairs, with spaces between them.
    pairs: String,
    /// Each player's moves.
    moves: [Vec<StoredMove>; 2],
}

/// A move's column, its rotation, its delay in frames, and the points that its player expected.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct StoredMove(u32, u8, u32, u32);

pub(crate) fn stored_moves(moves: &[Vec<Decision>; 2]) -> [Vec<StoredMove>; 2] {
    let stored = |made: &Decision| {
        let Placement { column, rotation } = made.placement;
        StoredMove(column as u32, rotation, made.delay, made.value)
    };
    moves
        .each_ref()
        .map(|moves| moves.iter().map(stored).collect())
}

/// An optional key of a type that serde reads.
fn typed<T: DeserializeOwned>(
    record: &Record,
    key: &str,
    expected: fn() -> Message,
) -> Result<Option<T>, InputError> {
    json::optional(record, key, expected, |value| T::deserialize(value).ok())
}

pub(crate) fn read_moves(record: &Record) -> Result<Option<[Vec<Decision>; 2]>, InputError> {
    let decision = |StoredMove(column, rotation, delay, value)| {
        let column = column as usize;
        Decision {
            delay,
            value,
            ..Decision::new(Placement { column, rotation })
        }
    };
    let stored: Option<[Vec<StoredMove>; 2]> =
        typed(record, "moves", || message!("two-lists-of-moves"))?;
    Ok(stored.map(|sides| sides.map(|moves| moves.into_iter().map(decision).collect())))
}

fn read_pair(text: &str) -> Option<Pair> {
    let pair = coded(Vec::from_iter(text.chars()).try_into().ok()?);
    pair.iter().all(|&code| code >= 2).then_some(pair)
}

fn read_deal(record: &Record) -> Result<Deal, InputError> {
    let pairs = json::optional(
        record,
        "pairs",
        || message!("a-text-of-pairs"),
        |value| value.as_str()?.split(' ').map(read_pair).collect(),
    )?;
    Ok(Deal {
        pairs: pairs.ok_or_else(|| json::missing("pairs"))?,
        scatter: typed(record, "scatter", || message!("a-small-number"))?
            .ok_or_else(|| json::missing("scatter"))?,
    })
}

impl Formats for Replay {
    const KIND: &'static str = "puyo-replay";
    const KEYS: &'static [&'static str] = &[
        "players", "winner", "timing", "margin", "scatter", "pairs", "moves",
    ];
    const FORMATS: &'static [&'static str] = &[];

    fn read_text(_: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        vec![Err(malformed!("replay-is-json").at(1, 1))]
    }

    fn write_as(_: &Entry<Self>, format: &str) -> Result<String, InputError> {
        Err(unknown_format::<Self>(format))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let timing = json::text(record, "timing")?.ok_or_else(|| json::missing("timing"))?;
        let timing = timing.parse()?;
        let deal = read_deal(record)?;
        let margin = typed(record, "margin", || message!("a-small-number"))?;
        let mut replay = Self::new(
            Rules {
                timing,
                margin,
                ..Rules::default()
            },
            deal,
        );
        if let Some(names) = typed(record, "players", || message!("two-names"))? {
            replay.names = names;
        }
        replay.moves = read_moves(record)?.ok_or_else(|| json::missing("moves"))?;
        replay.winner = json::optional(
            record,
            "winner",
            || message!("a-winner"),
            |value| [1, 2].iter().position(|side| value == side),
        )?;
        replay.run(|_, _, _| ())?;
        Ok(replay)
    }

    fn keys(&self) -> Details {
        let pairs = self
            .deal
            .pairs
            .iter()
            .map(|&pair| String::from_iter(spelt(pair)));
        Details::of(Keys {
            version: VERSION,
            players: self.names.clone(),
            winner: self.winner.map(|side| side + 1),
            timing: self.rules.timing.name(),
            margin: self.rules.margin,
            scatter: self.deal.scatter,
            pairs: Vec::from_iter(pairs).join(" "),
            moves: stored_moves(&self.moves),
        })
    }
}

/// Reads every replay in a text. A bad one is an error in its place, and the rest go on.
pub fn read(text: &str) -> Vec<Result<Entry<Replay>, InputError>> {
    Entry::read_all(text)
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = Entry::new(self.clone()).to_record();
        f.write_str(&serde_json::to_string(&record).map_err(|_| fmt::Error)?)
    }
}

impl std::str::FromStr for Replay {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
