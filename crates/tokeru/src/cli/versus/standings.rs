//! The results of a match: its win rate, and the use and effect of the short chain.

use serde_json::{Value, json};
use tokeru::puyo_versus::{Played, Tactics};
use tokeru_core::{Report, Status};
use tokeru_jobs::statistics::interval;
use tokeru_render::terminal::table;

/// The rows of the paper's Table 3 are grouped by the nuisance that fell: less than a row, one row, two, and more.
const BANDS: [(u32, u32); 4] = [(1, 5), (6, 11), (12, 17), (18, 30)];

/// A bot's [`Tactics`] in a checkpoint.
type Stored = (u64, bool, Vec<(usize, [u64; 2])>);

/// What the standings need of a game.
pub fn stored(played: &Played) -> Value {
    let tactics = played.tactics.each_ref().map(
        |Tactics {
             fired,
             held_in_vain,
             landed,
             ..
         }| {
            json!([
                fired,
                held_in_vain,
                Vec::from_iter(landed.iter().map(|each| (each.nuisance, each.options)))
            ])
        },
    );
    json!({"winner": played.winner, "forfeit": played.forfeit, "frames": played.frames, "tactics": tactics})
}

#[derive(Clone, Copy, Default)]
struct Band {
    chains: u64,
    before: u64,
    after: u64,
    reduced: u64,
}

#[derive(Default)]
struct Usage {
    fired: u64,
    games_fired: u64,
    wins_fired: u64,
    games_in_vain: u64,
    bands: [Band; 4],
}

impl Usage {
    fn add(&mut self, (fired, held_in_vain, landed): &Stored, has_won: bool) {
        self.fired += fired;
        self.games_fired += u64::from(*fired > 0);
        self.wins_fired += u64::from(*fired > 0 && has_won);
        self.games_in_vain += u64::from(*held_in_vain);
        for &(nuisance, [before, after]) in landed {
            let band = &mut self.bands[(nuisance / 6).min(3)];
            *band = Band {
                chains: band.chains + 1,
                before: band.before + before,
                after: band.after + after,
                reduced: band.reduced + u64::from(after < before),
            };
        }
    }

    fn report(&self, name: &str) -> (Value, String) {
        let Self {
            fired,
            games_fired,
            wins_fired,
            games_in_vain,
            bands,
        } = self;
        let (mut records, mut rows) = (
            Vec::new(),
            vec![
                ["nuisance", "chains", "options before", "after", "fewer in"]
                    .map(str::to_owned)
                    .to_vec(),
            ],
        );
        for (band, (least, most)) in bands.iter().zip(BANDS).filter(|(band, _)| band.chains > 0) {
            let [before, after] =
                [band.before, band.after].map(|sum| sum as f64 / band.chains as f64);
            records.push(json!({"nuisance": [least, most], "chains": band.chains, "before": before, "after": after, "reduced": band.reduced}));
            rows.push(vec![
                format!("{least}-{most}"),
                band.chains.to_string(),
                format!("{before:.2}"),
                format!("{after:.2}"),
                band.reduced.to_string(),
            ]);
        }
        let text = format!(
            "\n{name} fired {fired} short chains in {games_fired} games, of which it won {wins_fired}. It held one in vain in {games_in_vain}.\n{}",
            if records.is_empty() {
                String::new()
            } else {
                table(&rows)
            }
        );
        (
            json!({"fired": fired, "games_fired": games_fired, "wins_fired": wins_fired, "games_held_in_vain": games_in_vain, "options": records}),
            text,
        )
    }
}

pub struct Standings<'a> {
    names: [&'a str; 2],
    /// The wins of each bot, and the draws.
    results: [u64; 3],
    forfeits: [u64; 2],
    frames: u64,
    usage: [Option<Usage>; 2],
}

impl<'a> Standings<'a> {
    pub fn new(names: [&'a str; 2], harass: [bool; 2]) -> Self {
        Self {
            names,
            results: [0; 3],
            forfeits: [0; 2],
            frames: 0,
            usage: harass.map(|harasses| harasses.then(Usage::default)),
        }
    }

    /// Adds a stored game. Returns its winner, or `None` if it cannot be read.
    pub fn add(&mut self, played: &Value) -> Option<Option<usize>> {
        let winner = played["winner"]
            .as_u64()
            .map(|winner| winner.min(1) as usize);
        let tactics: [Stored; 2] = serde_json::from_value(played["tactics"].clone()).ok()?;
        self.results[winner.unwrap_or(2)] += 1;
        self.frames += played["frames"].as_u64()?;
        for (bot, tactics) in tactics.iter().enumerate() {
            self.forfeits[bot] += u64::from(played["forfeit"].is_string() && winner != Some(bot));
            self.usage[bot]
                .iter_mut()
                .for_each(|usage| usage.add(tactics, winner == Some(bot)));
        }
        Some(winner)
    }

    pub fn report(&self) -> Report {
        let ([wins, losses, draws], games) = (self.results, self.results.iter().sum::<u64>());
        let ((low, high), rate) = (
            interval(wins, wins + draws, games),
            (wins as f64 + draws as f64 / 2.0) / games.max(1) as f64,
        );
        let [percent, from, to] = [rate, low, high].map(|share| 100.0 * share);
        let mut text = format!(
            "{wins} won, {losses} lost, {draws} drawn: {percent:.1}%, with a 95% interval of {from:.1} to {to:.1}%."
        );
        let usage = [0, 1].map(|bot| {
            self.usage[bot]
                .as_ref()
                .map(|usage| usage.report(self.names[bot]))
        });
        text.extend(usage.iter().flatten().map(|(_, text)| text.as_str()));
        let report = Report::new(Status::Done, "played", text)
            .with("bots", self.names)
            .with("wins", wins)
            .with("losses", losses)
            .with("draws", draws);
        let report = report
            .with("win_rate", rate)
            .with("interval", [low, high])
            .with("forfeits", self.forfeits)
            .with("mean_frames", self.frames / games.max(1));
        report.with(
            "short_chains",
            usage.map(|usage| usage.map(|(record, _)| record)),
        )
    }
}
