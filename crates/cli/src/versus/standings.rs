//! The results of a match: its win rate, and the use and effect of the short chain.

use crate::console::table;
use serde::{Deserialize, Serialize};
use tokeru_core::{Message, Report, Status, message};
use tokeru_jobs::statistics::interval;
use tokeru_puyo_versus::{Played, Tactics};

/// The rows of the paper's Table 3 are grouped by the nuisance that fell: less than a row, one row,
/// two, and more.
const BANDS: [(u32, u32); 4] = [(1, 5), (6, 11), (12, 17), (18, 30)];

/// A bot's [`Tactics`] in a checkpoint: the short chains that it fired, whether it held one in
/// vain, and for each that landed the nuisance with the opponent's options before and after.
#[derive(Serialize, Deserialize)]
struct StoredTactics(u64, bool, Vec<(usize, [u64; 2])>);

impl From<&Tactics> for StoredTactics {
    fn from(tactics: &Tactics) -> Self {
        let landed = tactics.landed.iter();
        let landed = landed.map(|each| {
            (
                each.nuisance as usize,
                each.options.map(|count| count as u64),
            )
        });
        Self(tactics.fired.into(), tactics.held_in_vain, landed.collect())
    }
}

/// A game in a checkpoint.
#[derive(Serialize, Deserialize)]
pub struct Game {
    winner: Option<usize>,
    pub forfeit: Option<String>,
    frames: u64,
    tactics: [StoredTactics; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

impl From<&Played> for Game {
    fn from(played: &Played) -> Self {
        Self {
            winner: played.winner,
            forfeit: played.forfeit.clone(),
            frames: played.frames.into(),
            tactics: played.tactics.each_ref().map(StoredTactics::from),
            replay: None,
        }
    }
}

impl Game {
    /// The first bot or the second, whatever a stored game claims.
    pub fn winner(&self) -> Option<usize> {
        self.winner.map(|winner| winner.min(1))
    }
}

/// The sums over the short chains of one band.
#[derive(Clone, Copy, Default)]
struct Band {
    chains: u64,
    before: u64,
    after: u64,
    reduced: u64,
}

/// The mean options of the opponent, before and after the short chains of one band.
#[derive(Serialize)]
struct Effect {
    nuisance: (u32, u32),
    chains: u64,
    before: f64,
    after: f64,
    reduced: u64,
}

impl Effect {
    fn header() -> Vec<Message> {
        vec![
            message!("column-nuisance"),
            message!("column-chains"),
            message!("column-options-before"),
            message!("column-options-after"),
            message!("column-fewer-in"),
        ]
    }

    fn row(&self) -> Vec<Message> {
        let (least, most) = self.nuisance;
        vec![
            format!("{least}-{most}").into(),
            self.chains.into(),
            format!("{:.2}", self.before).into(),
            format!("{:.2}", self.after).into(),
            self.reduced.into(),
        ]
    }
}

/// How one bot used its short chains.
#[derive(Default, Serialize)]
struct Usage {
    fired: u64,
    games_fired: u64,
    wins_fired: u64,
    games_held_in_vain: u64,
    #[serde(rename = "options", serialize_with = "write_effects")]
    bands: [Band; 4],
}

fn effects(bands: &[Band; 4]) -> Vec<Effect> {
    let used = bands.iter().zip(BANDS).filter(|(band, _)| band.chains > 0);
    Vec::from_iter(used.map(|(band, nuisance)| Effect {
        nuisance,
        chains: band.chains,
        before: band.before as f64 / band.chains as f64,
        after: band.after as f64 / band.chains as f64,
        reduced: band.reduced,
    }))
}

fn write_effects<S: serde::Serializer>(bands: &[Band; 4], to: S) -> Result<S::Ok, S::Error> {
    effects(bands).serialize(to)
}

impl Usage {
    fn add(&mut self, tactics: &StoredTactics, has_won: bool) {
        let StoredTactics(fired, held_in_vain, landed) = tactics;
        self.fired += fired;
        self.games_fired += u64::from(*fired > 0);
        self.wins_fired += u64::from(*fired > 0 && has_won);
        self.games_held_in_vain += u64::from(*held_in_vain);
        for &(nuisance, [before, after]) in landed {
            let band = &mut self.bands[(nuisance / 6).min(3)];
            band.chains += 1;
            band.before += before;
            band.after += after;
            band.reduced += u64::from(after < before);
        }
    }

    fn text(&self, name: &str) -> Message {
        let summary = message!(
            "short-chains",
            name,
            fired = self.fired,
            games = self.games_fired,
            wins = self.wins_fired,
            in_vain = self.games_held_in_vain,
        );
        let effects = effects(&self.bands);
        if effects.is_empty() {
            return summary.and("\n");
        }
        let mut rows = vec![Effect::header()];
        rows.extend(effects.iter().map(Effect::row));
        summary.and_line(table(&rows))
    }
}

/// The keys of a match's record. Wins and losses are the first bot's.
#[derive(Serialize)]
struct MatchKeys {
    bots: [String; 2],
    wins: u64,
    losses: u64,
    draws: u64,
    win_rate: f64,
    interval: (f64, f64),
    forfeits: [u64; 2],
    mean_frames: u64,
    short_chains: [Option<Usage>; 2],
}

pub struct Standings<'a> {
    names: [&'a str; 2],
    wins: [u64; 2],
    draws: u64,
    forfeits: [u64; 2],
    frames: u64,
    usage: [Option<Usage>; 2],
}

impl<'a> Standings<'a> {
    pub fn new(names: [&'a str; 2], harass: [bool; 2]) -> Self {
        Self {
            names,
            wins: [0; 2],
            draws: 0,
            forfeits: [0; 2],
            frames: 0,
            usage: harass.map(|harasses| harasses.then(Usage::default)),
        }
    }

    pub fn add(&mut self, game: &Game) {
        match game.winner() {
            Some(winner) => self.wins[winner] += 1,
            None => self.draws += 1,
        }
        self.frames += game.frames;
        for (bot, tactics) in game.tactics.iter().enumerate() {
            let has_won = game.winner() == Some(bot);
            self.forfeits[bot] += u64::from(game.forfeit.is_some() && !has_won);
            if let Some(usage) = &mut self.usage[bot] {
                usage.add(tactics, has_won);
            }
        }
    }

    pub fn report(self) -> Report {
        let [wins, losses] = self.wins;
        let draws = self.draws;
        let games = wins + losses + draws;
        let win_rate = (wins as f64 + draws as f64 / 2.0) / games.max(1) as f64;
        let (low, high) = interval(wins, wins + draws, games);
        let percent = |share: f64| format!("{:.1}", 100.0 * share);
        let mut text = message!(
            "match-result",
            wins,
            losses,
            draws,
            rate = percent(win_rate),
            low = percent(low),
            high = percent(high),
        );
        for (usage, name) in self.usage.iter().zip(self.names) {
            if let Some(usage) = usage {
                text = text.and_line(usage.text(name));
            }
        }
        Report::new(Status::Done, "played", text).with(MatchKeys {
            bots: self.names.map(str::to_owned),
            wins,
            losses,
            draws,
            win_rate,
            interval: (low, high),
            forfeits: self.forfeits,
            mean_frames: self.frames / games.max(1),
            short_chains: self.usage,
        })
    }
}
