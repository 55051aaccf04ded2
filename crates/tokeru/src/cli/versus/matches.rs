//! `tokeru puyo match`

use super::standings::{self, Standings};
use super::{Entrant, Pool, Series, Settings, heading};
use crate::console::{Console, Failure};
use crate::files::Draft;
use clap::Args;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::time::Duration;
use tokeru::puyo_versus::{Bot, Rules, Thresholds, Timing, play};
use tokeru_jobs::long::Stop;

#[derive(Args)]
pub struct Arguments {
    /// Two of best, baseline, harasser, hard, medium and easy. NAME:NODES sets the nodes for a move, and run:COMMAND is a
    /// program that speaks puyoai's duel protocol
    #[arg(value_name = "BOT", num_args = 2, required = true)]
    bots: Vec<Entrant>,
    #[command(flatten)]
    series: Series,
    /// The table of frames: puyoai or paper
    #[arg(long, value_name = "TABLE", default_value = "puyoai")]
    timing: Timing,
    /// When nuisance starts to get cheaper
    #[arg(long, value_name = "SECONDS", default_value_t = 96)]
    margin: u32,
    /// No margin time
    #[arg(long, conflicts_with = "margin")]
    no_margin: bool,
    /// How long another program may take to answer before it loses the game
    #[arg(long, value_name = "SECONDS", value_parser = crate::flags::seconds, default_value = "20")]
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

#[derive(Args)]
#[command(next_help_heading = "The harasser's thresholds")]
struct Tactic {
    /// The links that both sides must hold first
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().held_links)]
    held_links: u32,
    /// A short chain takes no longer than one of so many links
    #[arg(long, value_name = "N", default_value_t = Thresholds::default().short_links, value_parser = clap::value_parser!(u32).range(1..=19))]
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
        (set.held_links, set.short_links, set.least_nuisance) =
            (self.held_links, self.short_links, self.least_nuisance);
        (set.answer_links, set.slack) = (self.answer_links, self.slack);
        set
    }
}

pub fn run(
    arguments: &Arguments,
    job: crate::long::Job,
    console: &mut Console,
) -> Result<(), Failure> {
    let Arguments {
        bots,
        series,
        tactic,
        ..
    } = arguments;
    let (names, thresholds) = ([bots[0].name(), bots[1].name()], tactic.thresholds());
    if thresholds != Thresholds::default() && !bots.iter().any(Entrant::harasses) {
        return Err(Failure::new(
            "the thresholds are for `harasser`, which is not playing",
        ));
    }
    let mut draft = arguments
        .replays
        .as_ref()
        .map(|path| Draft::new(path, arguments.force))
        .transpose()?;
    let pools = [arguments.settings.applied(&bots[0])?, bots[1].clone()].map(|mut entrant| {
        if let Entrant::BuiltIn(_, profile) = &mut entrant {
            profile.harassment = profile.harassment.and(Some(thresholds));
        }
        Pool::new(entrant, arguments.bot_timeout)
    });
    let mut rules = Rules::default();
    (rules.timing, rules.pairs, rules.margin) = (
        arguments.timing,
        series.source(),
        Some(arguments.margin).filter(|_| !arguments.no_margin),
    );
    let game = |seed, game: u64| {
        let played = pools[0].with(|first| {
            pools[1].with(|second| Ok(play([first as &mut dyn Bot, second], rules, seed, game)))
        });
        let played = played.map_err(|failure| {
            if let Failure::Message(reason) = failure {
                Stop::Failed(reason)
            } else {
                Stop::Cancelled
            }
        })?;
        let mut stored = standings::stored(&played);
        if arguments.replays.is_some() {
            stored["replay"] = played
                .replay
                .named(if game.is_multiple_of(2) {
                    names
                } else {
                    [names[1], names[0]]
                })
                .to_string()
                .into();
        }
        Ok(stored)
    };
    let mut standings = Standings::new(names, [bots[0].harasses(), bots[1].harasses()]);
    let keys = series.run(
        (job, arguments.replays.as_ref().map(|_| "replay")),
        console,
        game,
        |console, game, played: Value| {
            let winner = standings
                .add(&played)
                .ok_or_else(|| Failure::new("a stored game cannot be read"))?;
            if let Some((why, winner)) = played["forfeit"].as_str().zip(winner) {
                console.say(&format!(
                    "game {}: {} loses, because {why}",
                    game + 1,
                    names[1 - winner]
                ));
            }
            let replay = played["replay"].as_str().unwrap_or("");
            draft.as_mut().map_or(Ok(()), |draft| {
                draft.write(format!("{replay}\n").as_bytes())
            })
        },
    )?;
    let Some(mut keys) = keys else { return Ok(()) };
    draft.map_or(Ok(()), |draft| draft.finish(&[]))?;
    let heading = heading(&format!("{} against {}", names[0], names[1]), &keys);
    let Tactic {
        held_links,
        short_links,
        least_nuisance,
        answer_links,
        slack,
    } = tactic;
    let set = json!({"held_links": held_links, "short_links": short_links, "least_nuisance": least_nuisance, "answer_links": answer_links, "slack": slack});
    keys.extend(
        bots.iter()
            .any(Entrant::harasses)
            .then(|| ("thresholds".to_owned(), set)),
    );
    console.report(
        series.json,
        keys,
        &heading,
        standings
            .report()
            .with("timing", rules.timing.name())
            .with("margin", rules.margin),
    )
}
