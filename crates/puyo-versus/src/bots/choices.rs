//! Attacking by judgement. The beam proposes a move, the visible pairs offer attacks, and the judge
//! takes the one whose forecast gives the best odds of winning.

use super::beam::Effort;
use super::evaluate::{Keep, Valuer};
use super::exchange::{Exchange, Forecast, shooter};
use super::judge::LEARNT;
use super::{Player, Weights, ranked};
use crate::Observation;
use crate::observation::View;

/// Even a small search must see as far as a main chain, or the judge learns another game.
const LEAST_DEPTH: usize = 13;

/// The beam's next best quiet moves that are offered, if they keep so much of its favourite's
/// worth.
const RUNNERS_UP: usize = 2;
const LEAST_KEPT: f32 = 0.85;

type Choose = fn(&mut Player, &Observation, &View) -> Option<(usize, u32)>;
tokeru_core::part!(pub(crate) BY_JUDGE: Choose = Player::choose_by_judge);

/// A move, with the forecast of the shot that it begins.
pub(crate) struct Choice {
    pub way: usize,
    /// The points that it is expected to lead to.
    pub points: u32,
    pub forecast: Forecast,
}

/// The index of the first of the largest odds.
pub(crate) fn favourite(odds: impl Iterator<Item = f32>) -> Option<usize> {
    let best = odds.enumerate().min_by(|a, b| b.1.total_cmp(&a.1));
    best.map(|(index, _)| index)
}

impl Player {
    /// The beam's move first, and then the others that are worth judging.
    pub(crate) fn choices(&mut self, seen: &Observation, rival: &View) -> Vec<Choice> {
        let effort = Effort::at_depth(self.profile.nodes, LEAST_DEPTH);
        let worths = self.search_with(seen, Keep::default(), u32::MAX, effort);
        let ways = ranked(seen, &worths);
        let Some((&way, other_ways)) = ways.split_first() else {
            return Vec::new();
        };
        let expected = worths[way].points;
        let kept = |way: usize| (worths[way].points + 1.0) / (expected + 1.0);
        // The judge has learnt what the values of these weights mean.
        let valuer = Valuer {
            weights: &Weights::LEVELS,
            scratch: &mut self.beam.scratch,
        };
        let mut exchange = Exchange::new(seen, rival, valuer, expected);
        let built = shooter(seen).placing(way);
        let mut others = exchange.attacks();
        let placings = other_ways.iter().map(|&way| shooter(seen).placing(way));
        let quiet = placings.filter(|shot| shot.links == 0).take(RUNNERS_UP);
        for (rank, shot) in quiet.enumerate() {
            let holds_fire = rank == 0 && built.links > 0;
            if holds_fire || kept(shot.way) > LEAST_KEPT {
                others.push(shot);
            }
        }
        let mut choices = vec![Choice {
            way,
            points: expected as u32,
            forecast: exchange.forecast(&built, true, 1.0),
        }];
        choices.extend(others.iter().map(|shot| Choice {
            way: shot.way,
            points: if shot.links > 0 {
                shot.points
            } else {
                worths[shot.way].points as u32
            },
            forecast: exchange.forecast(shot, false, kept(shot.way)),
        }));
        choices
    }

    /// The move, and the points that it is expected to lead to.
    fn choose_by_judge(&mut self, seen: &Observation, rival: &View) -> Option<(usize, u32)> {
        let choices = self.choices(seen, rival);
        let best = favourite(choices.iter().map(|choice| LEARNT.odds(&choice.forecast)))?;
        Some((choices[best].way, choices[best].points))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Profile;
    use crate::bots::judge::{OUTPUT, UNITS};
    use crate::stack::{EMPTY, WAYS};
    use tokeru_puyo::Field;

    fn field(rows: &str) -> Field {
        Field::of(&rows.parse().unwrap()).unwrap()
    }

    /// The odds of building on and of firing a chain of three at once, against this field.
    fn odds_against(rival: Field) -> [f32; 2] {
        let own = field(".GB...\nRRGB..\nRGBY..\nYGBYY.");
        let pairs = vec![[2, 2], [3, 4], [5, 3]];
        let mut seen = Observation::alone(own, pairs.clone(), u32::MAX);
        let rival = View::idle(rival, pairs);
        seen.rival = Some(rival.clone());
        let mut profile = Profile::named("best").unwrap();
        profile.nodes = 20_000;
        let choices = profile.player().choices(&seen, &rival);
        [0, 3].map(|links| {
            let fires = |choice: &&Choice| WAYS[choice.way].placed(&own, [2, 2]).fire().0 == links;
            LEARNT.odds(&choices.iter().find(fires).unwrap().forecast)
        })
    }

    #[test]
    fn a_short_chain_wins_against_a_buried_opponent_and_is_wasted_on_one_with_room() {
        let [_, killing] = odds_against(field(&["OOOOOO"; 10].join("\n")));
        let [building, wasting] = odds_against(EMPTY);
        assert!(killing > 2.0 && killing > wasting, "{killing} {wasting}");
        assert!(building > wasting, "{building} {wasting}");
    }

    #[test]
    fn the_stored_judge_has_a_weight_for_every_input_and_unit() {
        let lines = Vec::from_iter(include_str!("judge.txt").lines());
        let numbers = |line: &str| line.split(' ').flat_map(str::parse::<i16>).count();
        assert_eq!(lines.len(), OUTPUT + 1);
        assert!(lines.into_iter().all(|line| numbers(line) == UNITS));
    }
}
