//! Seeded games on all cores.

use crate::console::Console;
use crate::failure::Failure;
use crate::flags;
use crate::long::{self, GO_ON, Job};
use crate::values::whole;
use clap::{Args, ValueEnum};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Instant;
use tokeru_core::{Cancel, Integer, Message, Report, message};
use tokeru_jobs::long::Stop;
use tokeru_puyo_versus::Pairs;

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    /// The real game's sequences
    Real,
    /// Independent draws from four colours, as in the paper
    Independent,
}

#[derive(Args)]
pub struct Series {
    /// The number of games
    #[arg(long, value_name = "N", value_parser = whole, default_value = "20")]
    games: u64,
    /// The same seed gives the same games [default: a random one, which the output names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Where the pairs come from
    #[arg(long, value_name = "SOURCE", default_value = "real")]
    pairs: Source,
    /// Print a JSON record
    #[arg(long)]
    json: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    long: long::Flags,
}

/// What was played.
pub struct Summary {
    games: u64,
    seed: u64,
    seconds: f64,
}

/// The keys that start a series' record.
#[derive(Serialize)]
struct SeriesKeys {
    kind: &'static str,
    games: u64,
    seed: Integer,
    pairs: Source,
    partial: bool,
    seconds: f64,
}

impl Series {
    pub fn source(&self) -> Pairs {
        match self.pairs {
            Source::Real => Pairs::Real,
            Source::Independent => Pairs::Independent,
        }
    }

    /// Plays the games until Ctrl-C, and hands them to `sink` in order. `play` takes the seed and
    /// the game's index. Returns `None` on a rank that only works.
    pub fn run<G: Serialize + DeserializeOwned>(
        &self,
        job: Job,
        console: &mut Console,
        play: impl Fn(u64, u64) -> Result<G, Stop> + Sync,
        is_final: impl Fn(&G) -> bool,
        mut sink: impl FnMut(&mut Console, u64, G) -> Result<(), Failure>,
    ) -> Result<Option<Summary>, Failure> {
        if self.games == 0 {
            return Err(message!("no-games").into());
        }
        let seed = job.seed(self.seed);
        let start = Instant::now();
        let mut summary = None;
        let work = |index, _| play(seed, index);
        job.drive(
            flags::threads(self.jobs),
            &Cancel::new(),
            console,
            work,
            |run, console| {
                run.expect(message!("noun-games"), Some(self.games));
                let mut games = 0;
                let tasks = (0..self.games).map(|index| (index, index));
                run.phase(
                    0,
                    tasks,
                    |_, stored| is_final(stored),
                    console,
                    |console, index, game| {
                        if let Some(game) = game {
                            games += 1;
                            sink(console, index, game)?;
                        }
                        GO_ON
                    },
                )?;
                let seconds = start.elapsed().as_millis() as f64 / 1e3;
                summary = Some(Summary {
                    games,
                    seed,
                    seconds,
                });
                Ok(())
            },
        )?;
        Ok(summary)
    }

    /// Prints the report of a series, whose `players` are named in its heading.
    pub fn show(
        &self,
        players: Message,
        summary: &Summary,
        report: Report,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let keys = SeriesKeys {
            kind: "puyo",
            games: summary.games,
            seed: summary.seed.into(),
            pairs: self.pairs,
            partial: summary.games < self.games,
            seconds: summary.seconds,
        };
        let mut games = message!("games", count = summary.games);
        if keys.partial {
            games = message!("partial", what = games);
        }
        let heading = message!("series", players, games, seed = summary.seed);
        console.report(self.json, &keys, heading, report)
    }
}
