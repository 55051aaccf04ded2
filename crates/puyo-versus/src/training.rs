//! Teaches the judge by self-play, with temporal differences (Sutton's TD(λ)).
//!
//! A pupil follows the judge, and now and then tries another shot. Each forecast that was acted on
//! is then moved towards what the judge makes of the moves that followed, and towards the result.
//! Half of the games are between pupils, and half are sparring against a bot that attacks by rule.

use crate::bots::choices::favourite;
use crate::bots::exchange::Forecast;
use crate::bots::judge::{BIASES, Judge, OUTPUT, Row, UNITS};
use crate::stack::WAYS;
use crate::tune::TRIALS;
use crate::{Bot, Decision, Observation, Pairs, Practice, Rules, Tuner, Weights, arena};
use crate::{Player, Profile};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::Write;
use std::ops::ControlFlow;
use tokeru_core::Rng;

/// The latest games that are learnt from.
const MEMORY: usize = 20_000;
/// The batches that are learnt from after a round, and the games in each.
const BATCHES: usize = 400;
const BATCH_GAMES: usize = 8;
/// How much of a move's target comes from further on than the next move.
const LAMBDA: f32 = 0.85;
/// The chance that a move is tried, and how far below the favourite the odds of a try tend to be.
const CURIOSITY: f64 = 0.04;
const DARING: f32 = 0.5;

struct Move {
    bot: usize,
    chosen: Forecast,
    /// The judge's favourite, if another shot was tried.
    favourite: Option<Box<Forecast>>,
}

struct Game {
    moves: Vec<Move>,
    /// 1 if the first bot won, and 0 if it lost.
    result: f32,
}

struct Pupil<'a> {
    bot: usize,
    player: Player,
    judge: &'a Judge,
    rng: Rng,
    moves: &'a RefCell<Vec<Move>>,
}

fn uniform(rng: &mut Rng) -> f32 {
    (rng.below(1 << 20) as f32 + 0.5) / (1 << 20) as f32
}

impl Bot for Pupil<'_> {
    fn decide(&mut self, seen: &Observation) -> Result<Decision, String> {
        let rival = seen.rival.as_ref().ok_or("no opponent")?;
        let choices = self.player.choices(seen, rival);
        let odds = Vec::from_iter(
            choices
                .iter()
                .map(|choice| self.judge.odds(&choice.forecast)),
        );
        let best = favourite(odds.iter().copied()).ok_or("no placement")?;
        let mut chosen = best;
        if self.rng.chance(CURIOSITY) {
            // With Gumbel's noise, each other choice is drawn as a softmax would draw it.
            let mut noisy = |odds: f32| odds - DARING * (-uniform(&mut self.rng).ln()).ln();
            let others =
                odds.iter().enumerate().map(
                    |(index, &odds)| {
                        if index == best { f32::MIN } else { noisy(odds) }
                    },
                );
            chosen = favourite(others).unwrap_or(best);
        }
        self.moves.borrow_mut().push(Move {
            bot: self.bot,
            chosen: choices[chosen].forecast,
            favourite: (chosen != best).then(|| Box::new(choices[best].forecast)),
        });
        Ok(Decision::new(WAYS[choices[chosen].way].placement))
    }
}

fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// A judge that is being taught, with the state of its optimiser, Kingma and Ba's Adam.
pub struct Learner {
    judge: Judge,
    /// The running mean of the weights, which is steadier than they are.
    mean: Judge,
    momentum: Vec<Row>,
    variance: Vec<Row>,
    games: VecDeque<Game>,
    tuner: Tuner,
    seed: u64,
    played: u64,
}

impl Learner {
    /// Starts from a judge in the form that `judge` gives, or else from a random one.
    pub fn new(profile: Profile, text: Option<&str>, seed: u64) -> Self {
        let mut rng = Rng::new(seed, u64::MAX);
        let mut judge = Judge(vec![[0.0; UNITS]; OUTPUT + 1]);
        for weight in judge.0[..OUTPUT].as_flattened_mut() {
            *weight = 0.4 * (uniform(&mut rng) - 0.5);
        }
        let judge = text.map_or(judge, Judge::read);
        Self {
            mean: judge.clone(),
            judge,
            momentum: vec![[0.0; UNITS]; OUTPUT + 1],
            variance: vec![[1e-3; UNITS]; OUTPUT + 1],
            games: VecDeque::new(),
            tuner: Tuner::new(profile, Practice::Duels, seed),
            seed,
            played: 0,
        }
    }

    /// The weights of tactics, which are tuned in the same games.
    pub fn weights(&self) -> Weights {
        self.tuner.weights()
    }

    /// The text of `judge.txt`.
    pub fn judge(&self) -> String {
        let mut text = String::new();
        for row in &self.mean.0 {
            let words = row.map(|weight| ((1000.0 * weight).round() as i16).to_string());
            let _ = writeln!(text, "{}", words.join(" "));
        }
        text
    }

    /// Plays a game against a second pupil, or against a bot that attacks by rule.
    fn play(&self, profiles: [Profile; 2], is_sparring: bool, unit: u64) -> Game {
        let moves = RefCell::default();
        let [mut first, mut second] = [0, 1].map(|bot| Pupil {
            bot,
            player: profiles[bot].player(),
            judge: &self.mean,
            rng: Rng::new(self.seed, 2 * unit + bot as u64),
            moves: &moves,
        });
        let second: &mut dyn Bot = if is_sparring {
            &mut second.player
        } else {
            &mut second
        };
        // Independent pairs keep the real game's sequences for judging the result.
        let rules = Rules {
            pairs: Pairs::Independent,
            ..Rules::default()
        };
        let played = arena::play([&mut first, second], rules, self.seed, unit);
        Game {
            moves: moves.take(),
            result: played.winner.map_or(0.5, |winner| [1.0, 0.0][winner]),
        }
    }

    /// Tries a change of the weights and its opposite in two games. Returns how much better it was.
    fn trial(&self, unit: u64) -> (Vec<f64>, f64, [Game; 2]) {
        let direction = self.tuner.direction(&mut Rng::new(!self.seed, unit));
        let [plus, minus] = [1.0, -1.0].map(|distance| self.tuner.moved(&direction, distance));
        let is_sparring = unit % 2 == 1;
        let partner = Profile {
            weights: Weights::LEVELS,
            is_judged: false,
            ..plus
        };
        let against = |pupil| if is_sparring { partner } else { pupil };
        let games = [
            self.play([plus, against(minus)], is_sparring, 2 * unit),
            self.play([minus, against(plus)], is_sparring, 2 * unit + 1),
        ];
        (
            direction,
            f64::from(games[0].result - games[1].result),
            games,
        )
    }

    /// Adds the gradient of the cross-entropy of a game's moves.
    fn add_gradient(&self, game: &Game, gradient: &mut [Row]) {
        // Chances of the first bot, and of the bot that moves, turn into each other alike.
        let turned = |chance: f32, bot: usize| if bot == 0 { chance } else { 1.0 - chance };
        let mut target = game.result;
        for step in game.moves.iter().rev() {
            let hidden = self.judge.hidden(&step.chosen);
            let judged = chance(self.judge.output(&hidden));
            let error = judged - turned(target, step.bot);
            let blame: Row = std::array::from_fn(|unit| {
                if hidden[unit] > 0.0 {
                    error * self.judge.0[OUTPUT][unit]
                } else {
                    0.0
                }
            });
            for (row, &input) in gradient.iter_mut().zip(&step.chosen) {
                add(row, &blame, input);
            }
            add(&mut gradient[BIASES], &blame, 1.0);
            add(&mut gradient[OUTPUT], &hidden, error);
            target = match &step.favourite {
                // What followed a try says nothing of the moves before it.
                Some(favourite) => turned(chance(self.judge.odds(favourite)), step.bot),
                None => LAMBDA * target + (1.0 - LAMBDA) * turned(judged, step.bot),
            };
        }
    }

    fn descend(&mut self, gradient: &[Row], pace: f32) {
        for (index, &slope) in gradient.as_flattened().iter().enumerate() {
            let momentum = &mut self.momentum.as_flattened_mut()[index];
            let variance = &mut self.variance.as_flattened_mut()[index];
            let weight = &mut self.judge.0.as_flattened_mut()[index];
            let mean = &mut self.mean.0.as_flattened_mut()[index];
            *momentum += 0.1 * (slope - *momentum);
            *variance += 0.005 * (slope * slope - *variance);
            *weight -= 1e-3 * pace * (*momentum / (variance.sqrt() + 1e-6) + 0.02 * *weight);
            *mean += 0.005 * (*weight - *mean);
        }
    }

    /// Plays 128 games, moves the weights of tactics, and teaches the judge from the latest games.
    /// `pace` should fall from 1 towards 0 as the run ends. Returns the share of wins in sparring.
    pub fn round(&mut self, pace: f32, threads: usize) -> f32 {
        let mut gains = Vec::new();
        let mut games = Vec::new();
        let units = self.played..self.played + TRIALS;
        let keep = |(direction, gain, played): (_, _, [Game; 2])| {
            gains.push((direction, gain));
            games.extend(played);
            ControlFlow::Continue(())
        };
        tokeru_jobs::in_order(threads, units, |unit| self.trial(unit), keep);
        self.tuner.follow(&gains, 0.5 * f64::from(pace));
        let sparring = games.chunks(2).skip(1).step_by(2).flatten();
        let wins = sparring.map(|game| game.result).sum::<f32>() / TRIALS as f32;
        self.played += TRIALS;
        self.games.extend(games);
        self.games.drain(..self.games.len().saturating_sub(MEMORY));
        let mut rng = Rng::new(self.seed, !self.played);
        for _ in 0..BATCHES {
            let mut gradient = vec![[0.0; UNITS]; OUTPUT + 1];
            for _ in 0..BATCH_GAMES {
                self.add_gradient(&self.games[rng.below(self.games.len())], &mut gradient);
            }
            self.descend(&gradient, pace);
        }
        wins
    }
}

fn add(sums: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often the judge names the winner, from the last move of each game.
    fn share_foreseen(learner: &Learner) -> f32 {
        let is_foreseen = |game: &&Game| {
            let last = &game.moves[game.moves.len() - 1];
            let has_won = (game.result > 0.5) == (last.bot == 0);
            (learner.judge.odds(&last.chosen) > 0.0) == has_won
        };
        learner.games.iter().filter(is_foreseen).count() as f32 / learner.games.len() as f32
    }

    #[test]
    fn a_random_judge_learns_who_is_winning_and_is_read_back() {
        let mut profile = Profile::named("best").unwrap();
        profile.nodes = 300;
        let mut learner = Learner::new(profile, None, 1);
        learner.round(1.0, 2);
        assert!(
            share_foreseen(&learner) > 0.85,
            "{}",
            share_foreseen(&learner)
        );
        let text = learner.judge();
        assert_eq!(Learner::new(profile, Some(&text), 2).judge(), text);
        assert_ne!(learner.weights(), profile.weights);
    }
}
