//! `tokeru puyo match`, `solo`, `tune` and `bot`.

mod entrant;
mod matches;
mod standings;

use crate::console::{Console, Failure};
use crate::files::Draft;
use crate::flags::whole;
use crate::long::{self, GO_ON, Job};
use clap::{Args, Subcommand, ValueEnum};
use entrant::{Entrant, Pool, Settings};
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;
use tokeru::puyo_versus::duel::{Client, framed};
use tokeru::puyo_versus::{Pairs, Practice, Tuner, solo};
use tokeru_core::json::{self, Record};
use tokeru_core::{Cancel, Report, Status};
use tokeru_jobs::long::Stop;

#[derive(Subcommand)]
pub enum Command {
    /// Play two bots against each other, and measure the first one's win rate
    #[command(
        after_help = "Example:\n  tokeru puyo match harasser baseline --timing paper --pairs independent --games 20 --seed 1"
    )]
    Match(matches::Arguments),
    /// Measure the chains that a bot builds alone
    #[command(after_help = "Example:\n  tokeru puyo solo --games 4 --seed 1")]
    Solo {
        /// A built-in bot, as for `match`
        #[arg(default_value = "best")]
        bot: Entrant,
        /// The pairs in a game
        #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        moves: u32,
        #[command(flatten)]
        series: Series,
        #[command(flatten)]
        settings: Settings,
    },
    /// Tune a bot's weights by its own play
    #[command(after_help = "Example:\n  tokeru puyo tune best --rounds 2 --seed 1 -o weights.json")]
    Tune(Tuning),
    /// Play in puyoai's duel server, on standard input and output
    #[command(
        after_help = "Example, as the script that the server starts:\n  exec tokeru puyo bot best \"$1\""
    )]
    Bot {
        /// A built-in bot, as for `match`
        #[arg(default_value = "best")]
        bot: Entrant,
        /// The name that the server passes: Player1 or Player2
        player: Option<String>,
        #[command(flatten)]
        settings: Settings,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Source {
    /// The real game's sequences
    Real,
    /// Independent draws from four colours, as in the paper
    Independent,
}

/// Seeded games on all cores.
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

impl Series {
    fn source(&self) -> Pairs {
        [Pairs::Real, Pairs::Independent][self.pairs as usize]
    }

    /// Plays the games until Ctrl-C, and hands them to `sink` in order. A stored game must have the key `wanted`, if one is
    /// given. Returns the keys that describe the series, except on a rank that only works.
    fn run(
        &self,
        (job, wanted): (Job, Option<&str>),
        console: &mut Console,
        play: impl Fn(u64, u64) -> Result<Value, Stop> + Sync,
        mut sink: impl FnMut(&mut Console, u64, Value) -> Result<(), Failure>,
    ) -> Result<Option<Record>, Failure> {
        if self.games == 0 {
            return Err(Failure::new("--games must be at least 1"));
        }
        let (seed, start, mut played) = (job.seed(self.seed), Instant::now(), None);
        let work = |game: Value, _| play(seed, game.as_u64().unwrap_or(0));
        job.drive(
            (crate::flags::threads(self.jobs), &Cancel::new()),
            console,
            work,
            |run, console| {
                let (played, games) = (
                    played.insert(0),
                    (0..self.games).map(|game| (game, game.into())),
                );
                run.expect("games", Some(self.games), console);
                let is_final =
                    |_: &Value, stored: &Value| wanted.is_none_or(|key| !stored[key].is_null());
                run.phase((0, games), is_final, console, |console, game, result| {
                    *played += u64::from(result.is_some());
                    result
                        .map_or(Ok(()), |result| sink(console, game, result))
                        .and(GO_ON)
                })
            },
        )?;
        let keys = |played: u64| {
            json!({
                "kind": "puyo", "games": played, "seed": json::integer(seed), "pairs": (["real", "independent"][self.pairs as usize]),
                "partial": played < self.games, "seconds": start.elapsed().as_millis() as f64 / 1e3,
            })
        };
        Ok(played.and_then(|played| keys(played).as_object().cloned()))
    }
}

/// The line above a series' results.
fn heading(what: &str, keys: &Record) -> String {
    let partial = if keys["partial"] == true {
        " (partial)"
    } else {
        ""
    };
    let games = tokeru_core::counted(keys["games"].as_u64().unwrap_or(0) as usize, "game");
    format!("{what}: {games}{partial} from seed {}", keys["seed"])
}

fn run_solo(
    bot: &Entrant,
    moves: u32,
    series: &Series,
    settings: &Settings,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    let (profile, mut scores) = (settings.built_in(bot)?, Vec::new());
    let play =
        |seed, game| Ok(solo(&mut profile.player(), series.source(), moves, seed, game).into());
    let keys = series.run((job, None), console, play, |_, _, score| {
        scores.extend(score.as_u64());
        Ok(())
    })?;
    let Some(keys) = keys else { return Ok(()) };
    let games = scores.len().max(1) as f64;
    let mean = scores.iter().sum::<u64>() as f64 / games;
    let share =
        |least: u64| 100.0 * scores.iter().filter(|&&score| score >= least).count() as f64 / games;
    let text = format!(
        "The best chain in {moves} moves has {mean:.0} points on average.\n{:.1}% reach 80,000, and {:.1}% reach 100,000.",
        share(80_000),
        share(100_000)
    );
    let report = Report::new(Status::Done, "played", text)
        .with("bot", bot.name())
        .with("moves", moves);
    let heading = heading(&format!("{} alone", bot.name()), &keys);
    console.report(
        series.json,
        keys,
        &heading,
        report.with("mean_score", mean).with("scores", scores),
    )
}

#[derive(Args)]
pub struct Tuning {
    /// The built-in bot to start from; for --duels, give it few nodes, as in best:3000
    #[arg(default_value = "best")]
    bot: Entrant,
    /// Tune the tactics by games against itself, not the building of chains
    #[arg(long)]
    duels: bool,
    /// The rounds, each of 64 random changes against their opposites
    #[arg(long, value_name = "N", default_value_t = 100)]
    rounds: u32,
    /// The same seed gives the same weights
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The file for the weights [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    settings: Settings,
}

fn tune(tuning: &Tuning, console: &mut Console) -> Result<(), Failure> {
    let draft = tuning
        .output
        .as_ref()
        .map(|path| Draft::new(path, tuning.force))
        .transpose()?;
    let practice = if tuning.duels {
        Practice::Duels
    } else {
        Practice::Building
    };
    let (mut tuner, cancel) = (
        Tuner::new(
            tuning.settings.built_in(&tuning.bot)?,
            practice,
            tuning.seed,
        ),
        console.interruptible(),
    );
    for round in (0..tuning.rounds).take_while(|_| !cancel.is_cancelled()) {
        let points = tuner.round(
            1.0 - 0.9 * f64::from(round) / f64::from(tuning.rounds),
            crate::flags::threads(tuning.jobs),
        );
        console.say(&format!(
            "round {} of {}: {points:.0} points a game",
            round + 1,
            tuning.rounds
        ));
    }
    let text = format!("{}\n", tuner.weights());
    draft.map_or_else(
        || console.print(&text),
        |draft| draft.finish(text.as_bytes()),
    )
}

fn serve(bot: &Entrant, player: Option<&str>, settings: &Settings) -> Result<(), Failure> {
    let mut client = Client::new(
        settings.built_in(bot)?.player(),
        usize::from(player == Some("Player2")),
    );
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    while let Some(request) = tokeru_service::outside::read_message(&mut input)? {
        output
            .write_all(&framed(&client.answer(&request)?))
            .and_then(|()| output.flush())
            .map_err(|_| Failure::PipeClosed)?;
    }
    Ok(())
}

pub fn run(command: &Command, job: Job, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Match(arguments) => matches::run(arguments, job, console),
        Command::Solo {
            bot,
            moves,
            series,
            settings,
        } => run_solo(bot, *moves, series, settings, job, console),
        Command::Tune(tuning) => tune(tuning, console),
        Command::Bot {
            bot,
            player,
            settings,
        } => serve(bot, player.as_deref(), settings),
    }
}
