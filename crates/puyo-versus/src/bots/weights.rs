//! The numbers that a bot values fields and attacks by.

use crate::Observation;
use serde::Serialize;
use std::fmt;
use std::ops::Index;
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, as_map, malformed, message, unsupported};

const VERSION: u64 = 1;

macro_rules! terms {
    ($(
        $(#[$doc:meta])* $term:ident $name:literal
        $best:literal $levels:literal $baseline:literal $step:literal;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Term { $($(#[$doc])* $term,)* }

        /// Each term's name, and a change in its weight that is just large enough to matter.
        pub(crate) const TERMS: &[(&str, f64)] = &[$(($name, $step as f64),)*];

        impl Weights {
            pub(crate) const BEST: Self = Self([$($best,)*]);
            pub(crate) const LEVELS: Self = Self([$($levels,)*]);
            pub(crate) const BASELINE: Self = Self([$($baseline,)*]);
        }
    };
}

// The columns are the weights of `best`, of `hard`, `medium` and `easy`, and of `baseline`, and the
// step.
terms! {
    /// The links of the best chain that up to three more puyos of one colour, in one column, would
    /// fire.
    Links "links" 1000 1000 1000 0;
    /// Each pair that it is expected to take to draw those puyos.
    Draws "draws" -61 -61 -100 15;
    /// The row in which they land, and the columns beside it that are no higher.
    TriggerRow "trigger_row" 244 244 200 25;
    TriggerRoom "trigger_room" -12 -12 0 25;
    /// Each puyo that the chain pops beyond four a link.
    Excess "excess" 106 106 0 25;
    /// Neighbours of one colour, groups of three, and diagonal neighbours in what the chain would
    /// leave.
    LeftJoins "left_joins" 161 161 0 20;
    LeftTriples "left_triples" 61 61 0 25;
    LeftDiagonals "left_diagonals" 1 1 0 15;
    /// Puyos of one colour on the field as it is, by where one is from the other.
    Upright "upright" 34 34 100 20;
    Level "level" 59 59 100 20;
    Triples "triples" -33 -33 50 25;
    Diagonals "diagonals" -2 -2 0 15;
    UprightGaps "upright_gaps" 20 20 0 15;
    LevelGaps "level_gaps" 20 20 0 15;
    Knights "knights" 6 6 0 10;
    /// The heights of the outer columns and of the inner ones beside them.
    Outer "outer" 34 34 30 15;
    Inner "inner" -15 -15 10 15;
    /// The heights on the left, less those on the right.
    Tilt "tilt" 32 32 0 8;
    /// The steps between neighbouring columns, and their squares.
    Steps "steps" 20 20 -20 15;
    SquaredSteps "squared_steps" -18 -18 -5 4;
    /// How far columns are below or above both their neighbours.
    Wells "wells" -121 -121 -80 20;
    Peaks "peaks" -99 -99 -80 20;
    /// How far columns are from a shallow U.
    Unevenness "unevenness" -35 -35 -60 15;
    /// Each row of the third column above the ninth, each puyo in the hidden row, and each cell
    /// that cannot be reached.
    Danger "danger" -196 -196 -100 40;
    Hidden "hidden" -137 -137 0 40;
    Blocked "blocked" -281 -281 -200 40;
    /// Each puyo popped on the way.
    Waste "waste" -113 -113 -150 25;
    /// `Crowding` when there is no opponent. A search through known pairs cannot tune it.
    CrowdingAlone "crowding_alone" 25 25 25 0;
    /// The thousands of points that a game alone adds to a chain of 100,000 or more.
    Mark "mark" 40 0 0 0;
    /// From here on, terms that matter only against an opponent. Each nuisance puyo, fallen or
    /// waiting.
    Nuisance "nuisance" -31 -102 -102 40;
    /// Each frame that a split takes.
    Split "split" -16 -4 -4 3;
    /// The thousandths of a chain's worth that are lost with each nuisance puyo that falls first,
    /// with each pair, and with each pair that has not been seen while an attack is coming.
    Burial "burial" 43 34 34 10;
    Haste "haste" 15 6 6 4;
    Doubt "doubt" 7 12 12 8;
    /// The ten-thousandths lost with each unseen pair for each puyo by which the field is crowded.
    Crowding "crowding" 1 11 11 8;
    /// The hundredths of its points that a chain loses beyond what is ample to win with.
    Surplus "surplus" 27 0 0 20;
    /// The hundredths that it loses if it cannot beat the opponent's answer.
    Stake "stake" 97 0 0 20;
    /// The hundredths of that answer by which its forecast may be out, the nuisance by which it
    /// must be beaten, and the hundredths of a puyo that each pair adds to it.
    Spread "spread" 30 0 0 12;
    Lead "lead" 16 0 0 40;
    Pace "pace" 206 0 0 35;
    /// What is added to `Waste` against an opponent.
    Thrift "thrift" 76 0 0 35;
    /// What is added to `Draws` for each ten puyos by which the field is crowded.
    CrowdedDraws "crowded_draws" -110 0 0 60;
    /// From here on, terms of attacking by rule, which `best` does not use. The nuisance beyond
    /// what fills the opponent's field that an attack must be expected to win by.
    Overkill "overkill" 6 6 -13 10;
    /// The tenths of a pair in which an opponent is taken to add a link.
    Growth "growth" 16 16 16 5;
    /// The thousandths of its own chain's worth that a bot sees in each nuisance puyo that cannot
    /// be answered.
    Strike "strike" 6 6 0 4;
}

/// The first term that matters only against an opponent.
pub(crate) const FIRST_TACTICAL: usize = Term::Nuisance as usize;

/// A bot's weights. Their text form is a JSON record, as `tokeru puyo tune` writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub(crate) [i32; TERMS.len()]);

/// The largest weight. With it no sum overflows.
pub(crate) const MOST: i32 = 10_000;

impl Weights {
    /// The weights that a search uses: against an opponent, in a game alone, or for a hint.
    pub(crate) fn in_play(mut self, seen: &Observation) -> Self {
        let is_solo_game = seen.moves_left < u32::MAX;
        if !is_solo_game {
            self.0[Term::Mark as usize] = 0;
        }
        if seen.rival.is_none() {
            self.0[Term::CrowdedDraws as usize] = 0;
        } else {
            self.0[Term::Waste as usize] += self[Term::Thrift];
        }
        self
    }
}

impl Index<Term> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

/// The record of weights. It is a stored format.
#[derive(Serialize)]
struct Stored {
    kind: &'static str,
    version: u64,
    #[serde(serialize_with = "as_map")]
    weights: Vec<(&'static str, i32)>,
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stored = Stored {
            kind: "puyo-weights",
            version: VERSION,
            weights: TERMS.iter().map(|&(name, _)| name).zip(self.0).collect(),
        };
        f.write_str(&serde_json::to_string(&stored).map_err(|_| fmt::Error)?)
    }
}

fn read(record: &Record) -> Result<Weights, InputError> {
    if let Some(found) = json::number(record, "version")?
        && found != VERSION
    {
        return Err(unsupported!("weights-version", found, known = VERSION));
    }
    let named = json::object(record, "weights")?.ok_or_else(|| json::missing("weights"))?;
    let mut weights = Weights::LEVELS;
    for (name, value) in named {
        let weight = value
            .as_i64()
            .and_then(|value| i32::try_from(value).ok())
            .filter(|value| (-MOST..=MOST).contains(value))
            .ok_or_else(|| json::mistyped(name, message!("a-weight", most = MOST)))?;
        let Some(index) = TERMS.iter().position(|(known, _)| known == name) else {
            return Err(malformed!("unknown-weight", name = format!("{name:?}")).within(name, 0));
        };
        weights.0[index] = weight;
    }
    Ok(weights)
}

/// A weight that is not named is that of `hard`. Those are the weights that `best` had in version
/// 0.1.0, so a file from then means what it did.
impl FromStr for Weights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let found = json::only_record(text)?;
        read(&found.record).map_err(|error| found.locate(error))
    }
}
