//! A saved game: the pairs, and each side's moves. The rest follows by the rules.

use crate::game::{Deal, Event, Game, LAST_FRAME};
use crate::stack::{coded, spelt};
use crate::{Decision, Pairs, Rules, draw};
use serde_json::{Value, json};
use tokeru_core::json::{self, Record};
use tokeru_core::{Confidence, Entry, InputError, Puzzle, Scene, counted};
use tokeru_puyo::Placement;

/// A game that can be played back. Its text form is a JSON record of kind `puyo-replay`.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    rules: Rules,
    deal: Deal,
    pub(crate) names: [String; 2],
    pub(crate) moves: [Vec<Decision>; 2],
    pub(crate) winner: Option<usize>,
}

impl Replay {
    pub(crate) fn new(rules: Rules, deal: Deal) -> Self {
        let names = ["left", "right"].map(str::to_owned);
        Self {
            rules: Rules {
                pairs: Pairs::default(),
                ..rules
            },
            deal,
            names,
            moves: Default::default(),
            winner: None,
        }
    }

    pub(crate) fn record(&mut self, side: usize, decision: Decision) {
        self.moves[side].push(Decision {
            delay: decision.delay.min(LAST_FRAME),
            value: decision.value,
            ..Decision::new(decision.placement)
        });
    }

    pub(crate) fn ended(mut self, game: &Game, winner: Option<usize>) -> Self {
        self.deal
            .pairs
            .truncate(game.sides[0].landed.max(game.sides[1].landed) + 3);
        Self { winner, ..self }
    }

    /// Names the players on the left and on the right.
    #[must_use]
    pub fn named(self, names: [&str; 2]) -> Self {
        Self {
            names: names.map(str::to_owned),
            ..self
        }
    }

    /// Plays it back until a side has no move left, and returns the game as it then stands.
    pub(crate) fn run(
        &self,
        mut visit: impl FnMut(&Game, usize, Event),
    ) -> Result<Game, InputError> {
        let mut game = Game::new(self.rules, self.deal.clone());
        while let Some((side, event)) = game.step() {
            if event == Event::Control {
                let number = game.sides[side].landed;
                let Some(&decision) = self.moves[side].get(number) else {
                    break;
                };
                if !game.decide(side, decision) {
                    let message = format!(
                        "move {} of player {}, {}, cannot be reached",
                        number + 1,
                        side + 1,
                        decision.placement
                    );
                    return Err(InputError::malformed(message).within("\"moves\"", 0));
                }
            }
            visit(&game, side, event);
        }
        Ok(game)
    }
}

impl std::fmt::Display for Replay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", Value::Object(Entry::new(self.clone()).to_record()))
    }
}

impl std::str::FromStr for Replay {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}

fn two<T>(value: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<[T; 2]> {
    value
        .as_array()?
        .iter()
        .map(read)
        .collect::<Option<Vec<T>>>()?
        .try_into()
        .ok()
}

/// Each side's moves, as lists of `[column, rotation, delay, value]`.
pub(crate) fn read_moves(record: &Record) -> Result<Option<[Vec<Decision>; 2]>, InputError> {
    let moves = |value: &Value| {
        two(value, |moves| {
            moves.as_array()?.iter().map(decision).collect()
        })
    };
    json::optional(
        record,
        "moves",
        "two lists of [column, rotation, delay, value]",
        moves,
    )
}

pub(crate) fn moves_value(moves: &[Vec<Decision>; 2]) -> Value {
    let one = |made: &Decision| {
        json!([
            made.placement.column,
            made.placement.rotation,
            made.delay,
            made.value
        ])
    };
    moves
        .iter()
        .map(|moves| moves.iter().map(one).collect::<Value>())
        .collect()
}

fn decision(value: &Value) -> Option<Decision> {
    let numbers: Vec<u32> = value
        .as_array()?
        .iter()
        .map(|number| number.as_u64()?.try_into().ok())
        .collect::<Option<_>>()?;
    let [column, rotation, delay, value] = numbers.try_into().ok()?;
    Some(Decision {
        delay,
        value,
        ..Decision::new(Placement {
            column: column as usize,
            rotation: rotation.try_into().ok()?,
        })
    })
}

impl Puzzle for Replay {
    const KIND: &'static str = "puyo-replay";
    const KEYS: &'static [&'static str] = &[
        "players", "winner", "timing", "margin", "scatter", "pairs", "moves",
    ];
    const FORMATS: &'static [&'static str] = &[];

    type Solution = std::convert::Infallible;

    fn recognise(_: &str) -> Confidence {
        Confidence::No
    }

    fn read(_: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        vec![Err(
            InputError::malformed("a replay is a JSON record").at(1, 1)
        )]
    }

    fn write(_: &Entry<Self>, format: &str) -> Result<String, InputError> {
        Err(InputError::unsupported(format!(
            "a replay has no format {format:?}"
        )))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let small = |key| {
            json::optional(record, key, "a whole number below 2³²", |value| {
                u32::try_from(value.as_u64()?).ok()
            })
        };
        let pair = |text: &str| {
            <[char; 2]>::try_from(text.chars().collect::<Vec<_>>())
                .ok()
                .map(coded)
                .filter(|pair| pair.iter().all(|&code| code >= 2))
        };
        let pairs = |value: &Value| {
            value
                .as_str()?
                .split(' ')
                .map(pair)
                .collect::<Option<Vec<_>>>()
        };
        let timing = json::text(record, "timing")?
            .ok_or_else(|| json::missing("timing"))?
            .parse()?;
        let pairs = json::optional(record, "pairs", "pairs such as \"RG BB\"", pairs)?
            .ok_or_else(|| json::missing("pairs"))?;
        let deal = Deal {
            pairs,
            scatter: small("scatter")?.ok_or_else(|| json::missing("scatter"))?,
        };
        let blank = Self::new(
            Rules {
                timing,
                margin: small("margin")?,
                ..Rules::default()
            },
            deal,
        );
        let names = json::optional(record, "players", "two names", |value| {
            two(value, |name| name.as_str().map(str::to_owned))
        })?;
        let replay = Self {
            names: names.unwrap_or_else(|| blank.names.clone()),
            moves: read_moves(record)?.ok_or_else(|| json::missing("moves"))?,
            winner: json::optional(record, "winner", "1, 2 or null", |value| {
                [1, 2].iter().position(|side| value == side)
            })?,
            ..blank
        };
        replay.run(|_, _, _| ())?;
        Ok(replay)
    }

    fn to_record(&self, record: &mut Record) {
        let pairs: Vec<String> = self
            .deal
            .pairs
            .iter()
            .map(|&pair| String::from_iter(spelt(pair)))
            .collect();
        let values = [
            json!(self.names),
            json!(self.winner.map(|side| side + 1)),
            json!(self.rules.timing.name()),
            json!(self.rules.margin),
            json!(self.deal.scatter),
            json!(pairs.join(" ")),
            moves_value(&self.moves),
        ];
        record.insert("version".to_owned(), 1.into());
        record.extend(Self::KEYS.iter().map(|&key| key.to_owned()).zip(values));
    }

    fn solution_value(&self, solution: &Self::Solution) -> Value {
        match *solution {}
    }

    fn size(&self) -> (String, usize) {
        let moves = self.moves[0].len() + self.moves[1].len();
        (counted(moves, "move"), moves)
    }

    fn draw(&self, _: Option<&Self::Solution>) -> Scene {
        draw::replay(self)
    }
}
