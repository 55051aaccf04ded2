//! `tokeru puyo match`

use super::entrant::{Entrant, Pool, Settings};
use super::series::Series;
use super::standings::{Game, Standings};
use crate::console::Console;
use crate::failure::Failure;
use crate::files::Draft;
use crate::long::Job;
use crate::values::{parsed, seconds};
use clap::Args;
use serde::Serialize;
use std::path::PathBuf;
use std::time::Duration;
use tokeru_core::message;
use tokeru_jobs::long::Stop;
use tokeru_puyo_versus::{Bot, Rules, Thresholds, Timing, play};

#[derive(Args)]
pub struct Arguments {
    /// Two of best, baseline, harasser, hard, medium and easy. NAME:NODES sets the nodes for a
    /// move, and run:COMMAND is a program that speaks puyoai's duel protocol
    #[arg(value_name = "BOT", num_args = 2, required = true)]
    bots: Vec<Entrant>,
    #[command(flatten)]
    series: Series,
    /// The table of frames: puyoai or paper
    #[arg(long, value_name = "TABLE", default_value = "puyoai", value_parser = parsed::<Timing>)]
    timing: Timing,
    /// When nuisance starts to get cheaper
    #[arg(long, value_name = "SECONDS", default_value_t = 96)]
    margin: u32,
    /// No margin time
    #[arg(long, conflicts_with = "margin")]
    no_margin: bool,
    /// How long another program may take to answer before it loses the game
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "20")]
    bot_timeout: Duration,
    /// Save the games, one record a line; `render` draws them
    #[arg(long, value_name = "FILE")]
    replays: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    tactic: Tactic,
}

#[derive(Args, Clone, Copy, Serialize)]
#[command(next_help_heading = "The harasser's thresholds")]
struct Tactic {
    /// The links that both sides must hold first
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().held_links)]
    held_links: u32,
    /// A short chain takes no longer than one of so many links
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().short_links)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=19))]
    short_links: u32,
    /// The least nuisance that it must send
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().least_nuisance)]
    least_nuisance: u32,
    /// The links that an opponent's chain needs to count as an answer
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().answer_links)]
    answer_links: u32,
    /// Fire even if the answer is expected so many frames before the short chain ends
    #[arg(long, value_name = "FRAMES", default_value_t = Thresholds::default().slack)]
    slack: u32,
}

impl Tactic {
    fn thresholds(&self) -> Thresholds {
        let mut set = Thresholds::default();
        set.held_links = self.held_links;
        set.short_links = self.short_links;
        set.least_nuisance = self.least_nuisance;
        set.answer_links = self.answer_links;
        set.slack = self.slack;
        set
    }
}

/// The keys that say how a match was set up.
#[derive(Serialize)]
struct RuleKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    thresholds: Option<Tactic>,
    timing: &'static str,
    margin: Option<u32>,
}

impl Arguments {
    fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.timing = self.timing;
        rules.pairs = self.series.source();
        rules.margin = if self.no_margin {
            None
        } else {
            Some(self.margin)
        };
        rules
    }

    fn pool(&self, mut entrant: Entrant) -> Pool {
        if let Entrant::BuiltIn(_, profile) = &mut entrant
            && profile.harassment.is_some()
        {
            profile.harassment = Some(self.tactic.thresholds());
        }
        Pool::new(entrant, self.bot_timeout)
    }
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let Arguments {
        bots,
        series,
        tactic,
        ..
    } = arguments;
    let names = [bots[0].name(), bots[1].name()];
    let harass = [bots[0].harasses(), bots[1].harasses()];
    let has_harasser = harass.contains(&true);
    if tactic.thresholds() != Thresholds::default() && !has_harasser {
        return Err(message!("thresholds-without-harasser").into());
    }
    let mut draft = Draft::if_wanted(&arguments.replays, arguments.force)?;
    let keeps_replays = draft.is_some();
    let first_pool = arguments.pool(arguments.settings.applied(&bots[0])?);
    let second_pool = arguments.pool(bots[1].clone());
    let rules = arguments.rules();

    let play_game = |seed, index: u64| {
        let played = first_pool.with(|first| {
            second_pool.with(|second| Ok(play([first as &mut dyn Bot, second], rules, seed, index)))
        });
        let played = played.map_err(Stop::Failed)?;
        let mut game = Game::from(&played);
        if keeps_replays {
            // The bots change sides from game to game.
            let sides = if index.is_multiple_of(2) {
                names
            } else {
                [names[1], names[0]]
            };
            game.replay = Some(played.replay.named(sides).to_string());
        }
        Ok(game)
    };
    let is_final = |stored: &Game| !keeps_replays || stored.replay.is_some();
    let mut standings = Standings::new(names, harass);
    let keep = |console: &mut Console, index: u64, game: Game| {
        standings.add(&game);
        if let (Some(why), Some(winner)) = (&game.forfeit, game.winner()) {
            console.say(message!(
                "forfeit",
                game = index + 1,
                bot = names[1 - winner],
                why
            ));
        }
        if let (Some(draft), Some(replay)) = (&mut draft, game.replay) {
            draft.write(format!("{replay}\n").as_bytes())?;
        }
        Ok(())
    };
    let Some(summary) = series.run(job, console, play_game, is_final, keep)? else {
        return Ok(());
    };
    if let Some(draft) = draft {
        draft.finish(&[])?;
    }
    let report = standings.report().with(RuleKeys {
        thresholds: has_harasser.then_some(*tactic),
        timing: rules.timing.name(),
        margin: rules.margin,
    });
    let players = message!("against", first = names[0], second = names[1]);
    series.show(players, &summary, report, console)
}
