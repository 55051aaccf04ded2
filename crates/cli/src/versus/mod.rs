//! `tokeru puyo match`, `solo`, `tune` and `bot`.

mod entrant;
mod matches;
mod outside;
mod series;
mod standings;

use crate::console::Console;
use crate::failure::Failure;
use crate::files::Draft;
use crate::flags;
use crate::long::Job;
use clap::{Args, Subcommand};
use entrant::{Entrant, Settings};
use serde::Serialize;
use series::Series;
use std::io::Write;
use std::path::PathBuf;
use tokeru_core::{Report, Status, message};
use tokeru_puyo_versus::duel::{Client, framed};
use tokeru_puyo_versus::{Practice, Tuner, solo};

#[derive(Subcommand)]
pub enum Command {
    /// Play two bots against each other, and measure the first one's win rate
    #[command(after_help = "Example:\n  \
            tokeru puyo match harasser baseline --timing paper --pairs independent \
            --games 20 --seed 1")]
    Match(matches::Arguments),
    /// Measure the chains that a bot builds alone
    #[command(after_help = "Example:\n  tokeru puyo solo --games 4 --seed 1")]
    Solo {
        /// A built-in bot, as for `match`
        #[arg(default_value = "best")]
        bot: Entrant,
        /// The pairs in a game
        #[arg(long, value_name = "N", default_value_t = 50)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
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
    #[command(after_help = "Example, as the script that the server starts:\n  \
            exec tokeru puyo bot best \"$1\"")]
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

#[derive(Serialize)]
struct SoloKeys {
    bot: String,
    moves: u32,
    mean_score: f64,
    scores: Vec<u64>,
}

fn run_solo(
    bot: &Entrant,
    moves: u32,
    series: &Series,
    settings: &Settings,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    let profile = settings.built_in(bot)?;
    let mut scores = Vec::new();
    let play = |seed, game| {
        Ok(solo(
            &mut profile.player(),
            series.source(),
            moves,
            seed,
            game,
        ))
    };
    let keep = |_: &mut Console, _, score| {
        scores.push(score);
        Ok(())
    };
    let Some(summary) = series.run(job, console, play, |_| true, keep)? else {
        return Ok(());
    };
    let games = scores.len().max(1) as f64;
    let mean_score = scores.iter().sum::<u64>() as f64 / games;
    let percent_from = |least: u64| {
        let reached = scores.iter().filter(|&&score| score >= least).count();
        format!("{:.1}", 100.0 * reached as f64 / games)
    };
    let mean = message!("solo-mean", moves, mean = format!("{mean_score:.0}"));
    let shares = message!(
        "solo-shares",
        good = percent_from(80_000),
        great = percent_from(100_000)
    );
    let keys = SoloKeys {
        bot: bot.name().to_owned(),
        moves,
        mean_score,
        scores,
    };
    let report = Report::new(Status::Done, "played", mean.and_line(shares)).with(keys);
    series.show(
        message!("alone", bot = bot.name()),
        &summary,
        report,
        console,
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
    let draft = Draft::if_wanted(&tuning.output, tuning.force)?;
    let practice = if tuning.duels {
        Practice::Duels
    } else {
        Practice::Building
    };
    let mut tuner = Tuner::new(
        tuning.settings.built_in(&tuning.bot)?,
        practice,
        tuning.seed,
    );
    let cancel = console.interruptible();
    let rounds = tuning.rounds;
    for round in (0..rounds).take_while(|_| !cancel.is_cancelled()) {
        let pace = 1.0 - 0.9 * f64::from(round) / f64::from(rounds);
        let points = tuner.round(pace, flags::threads(tuning.jobs));
        let points = format!("{points:.0}");
        console.say(message!("tuning-round", round = round + 1, rounds, points));
    }
    let text = format!("{}\n", tuner.weights());
    match draft {
        Some(draft) => draft.finish(text.as_bytes()),
        None => console.print(&text),
    }
}

fn serve(bot: &Entrant, player: Option<&str>, settings: &Settings) -> Result<(), Failure> {
    let side = usize::from(player == Some("Player2"));
    let mut client = Client::new(settings.built_in(bot)?.player(), side);
    let mut input = std::io::stdin().lock();
    let mut output = std::io::stdout().lock();
    while let Some(request) = outside::read_message(&mut input)? {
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
