//! The forecast of the exchange that a shot starts: who is left owing how much nuisance, how many
//! pairs each side gets before it falls, and what each can answer with in that time.

use super::evaluate::Valuer;
use super::shots::{Shooter, Shot, coloured, feared};
use super::standing::{NUMBERS, Standing, part, scaled};
use super::triggers::latent_chains;
use crate::Observation;
use crate::observation::View;
use crate::stack::{ALL_CLEAR, DROP_LIMIT, EMPTY, census};
use std::collections::BTreeMap;

/// The numbers of a forecast: both sides, the shot, and the nuisance over each side.
pub(crate) const INPUTS: usize = 2 * NUMBERS + 21 + 2 * 10;

pub(crate) type Forecast = [f32; INPUTS];

/// An attack of fewer points is not worth a forecast: it is three nuisance puyos at first.
const LEAST_POINTS: u32 = 210;

/// The position in which shots are forecast.
pub(crate) struct Exchange<'a> {
    seen: &'a Observation,
    valuer: Valuer<'a>,
    own_shots: Vec<Shot>,
    own: Standing,
    rival_view: &'a View,
    rival_shots: Vec<Shot>,
    rival: Standing,
    /// The nuisance of the chain that the beam expects to build.
    expected: f32,
}

/// Nuisance over a side, which can fall from `deadline` on.
struct Threat {
    nuisance: f32,
    deadline: u32,
}

impl Threat {
    fn numbers(
        &self,
        seen: &Observation,
        view: &View,
        side: &Standing,
        shots: &[Shot],
    ) -> [f32; 10] {
        if self.nuisance < 1.0 {
            return [0.0; 10];
        }
        let sends = |shot: &Shot| shot.points as f32 / seen.rate as f32;
        // The pair that is in hand at the deadline is still placed before anything falls.
        let in_time = || {
            let last_start = self.deadline + seen.timing.presenting();
            shots
                .iter()
                .filter(move |shot| shot.pairs == 1 || shot.start < last_start)
        };
        let largest = in_time().map(sends).fold(0.0, f32::max);
        let answers = in_time().filter(|shot| sends(shot) + 3.0 >= self.nuisance);
        let cheapest = answers.map(|shot| shot.spent).min();
        let covered = feared(&view.field, (self.nuisance as u32).min(DROP_LIMIT));
        let survives = latent_chains(&covered)
            .iter()
            .map(|chain| chain.score)
            .max()
            .unwrap_or(0);
        let pairs = self.deadline.saturating_sub(view.ready_in) as f32 / seen.timing.turn() as f32;
        [
            part(self.nuisance, 6.0),
            part(self.nuisance, 30.0),
            part(self.nuisance, side.room.max(1.0)),
            part(pairs, 5.0),
            pairs / 15.0,
            part(self.nuisance - largest, 18.0),
            cheapest.map_or(1.0, |spent| part(spent as f32, 32.0)),
            scaled(side.main - self.nuisance),
            scaled(side.main) - scaled(survives as f32 / seen.rate as f32),
            part(
                census(&view.field).0 as f32 + 2.0 * pairs + self.nuisance.min(30.0) - 54.0,
                30.0,
            ),
        ]
    }
}

impl<'a> Exchange<'a> {
    /// `expected` is the points of the chain that the beam expects to build.
    pub(crate) fn new(
        seen: &'a Observation,
        rival: &'a View,
        mut valuer: Valuer<'a>,
        expected: f32,
    ) -> Self {
        let own_shots = shooter(seen).shots();
        let rival_shots = Shooter {
            view: rival,
            coming: (0, 0),
            timing: seen.timing,
        }
        .shots();
        let values = valuer.values(&[seen.own.field, rival.field]);
        Self {
            own: Standing::of(&seen.own, &own_shots, values[0], seen.rate),
            rival: Standing::of(rival, &rival_shots, values[1], seen.rate),
            seen,
            valuer,
            own_shots,
            rival_view: rival,
            rival_shots,
            expected: expected / seen.rate as f32,
        }
    }

    /// The attacks worth a forecast. Of the shots that take as many pairs and links and are of
    /// about one size, it is the one that leaves the best field, or for a main chain the largest.
    pub(crate) fn attacks(&mut self) -> Vec<Shot> {
        let least = match self.seen.incoming() {
            0 => LEAST_POINTS,
            incoming => LEAST_POINTS.min(incoming * self.seen.rate),
        };
        let mut shots = self.own_shots.clone();
        shots.retain(|shot| shot.points >= least);
        let (long, short): (Vec<_>, Vec<_>) = shots.into_iter().partition(|shot| shot.links > 5);
        let fields = Vec::from_iter(short.iter().map(|shot| shot.after));
        let values = self.valuer.values(&fields);
        let long = long.iter().map(|shot| (shot, shot.points as i32));
        let mut best = BTreeMap::new();
        for (shot, value) in short.iter().zip(values).chain(long) {
            let size = u64::from(shot.points).pow(2).ilog2();
            let class = (shot.pairs, shot.links, size, shot.fallen > 0);
            let value = value - 4 * shot.end as i32;
            let kept = best.entry(class).or_insert((*shot, value));
            if value > kept.1 {
                *kept = (*shot, value);
            }
        }
        best.into_values().map(|(shot, _)| shot).collect()
    }

    /// The own side after a shot, when what is due has fallen, and the nuisance that is still
    /// coming.
    fn after(&self, shot: &Shot) -> (View, u32) {
        let seen = self.seen;
        let left = (seen.incoming() - shot.fallen).saturating_sub(shot.points / seen.rate);
        // A chain offsets the latest nuisance first.
        let due = left.min(shooter(seen).due_at(shot.end) - shot.fallen);
        let falls = due.min(DROP_LIMIT);
        let credit = match shot.links {
            0 => seen.own.credit,
            _ if shot.after == EMPTY => ALL_CLEAR * seen.rate,
            _ => 0,
        };
        let view = View {
            field: feared(&shot.after, falls),
            pairs: seen.own.pairs[shot.pairs..].to_vec(),
            ready_in: shot.end + seen.timing.nuisance(falls, 6) + seen.timing.presenting(),
            due: due - falls,
            credit,
        };
        (view, left - due)
    }

    /// `is_built` tells the beam's own choice, and `kept` is the share of that one's worth which
    /// the beam sees in the shot's first move.
    pub(crate) fn forecast(&mut self, shot: &Shot, is_built: bool, kept: f32) -> Forecast {
        let seen = self.seen;
        let (view, coming) = self.after(shot);
        let follow_ups = Shooter {
            view: &view,
            coming: (coming, seen.coming.1),
            timing: seen.timing,
        }
        .shots();
        let value = self.valuer.values(&[view.field])[0];
        let own = Standing::of(&view, &follow_ups, value, seen.rate);
        let owed = (seen.incoming() - shot.fallen) as f32;
        let sent = (shot.points / seen.rate) as f32;
        let over_own = Threat {
            nuisance: (view.due + coming) as f32,
            deadline: if coming > 0 { seen.coming.1 } else { 0 },
        };
        let over_rival = Threat {
            nuisance: (sent - owed).max(0.0) + self.rival_view.due as f32,
            deadline: if sent > owed { shot.end } else { 0 },
        };
        let balance = over_rival.nuisance - over_own.nuisance;
        let lag = view.ready_in as f32 - self.rival_view.ready_in as f32;
        let flag = |is_so: bool| f32::from(u8::from(is_so));
        let of_shot: [f32; 21] = [
            flag(is_built),
            flag(kept == 1.0),
            kept,
            flag(shot.links == 0),
            flag(shot.pairs == 2),
            flag(shot.pairs == 3),
            part(shot.links as f32, 4.0),
            scaled(sent),
            part(shot.fallen as f32, 12.0),
            scaled(lag),
            lag / 800.0,
            scaled(balance),
            balance / 800.0,
            scaled(balance + own.main - self.rival.main),
            scaled(self.own.main),
            coloured(&seen.own.field) as f32 / 36.0 - 1.0,
            scaled(self.expected),
            flag(is_built) * scaled(self.expected),
            flag(is_built && owed > 0.0) * scaled(self.expected - owed),
            flag(owed > 0.0) * scaled(sent.max(self.own.main) - owed),
            1.0 - seen.rate as f32 / 70.0,
        ];
        let parts = [
            &own.numbers[..],
            &self.rival.numbers,
            &of_shot,
            &over_own.numbers(seen, &view, &own, &follow_ups),
            &over_rival.numbers(seen, self.rival_view, &self.rival, &self.rival_shots),
        ];
        let mut forecast = [0.0; INPUTS];
        for (input, number) in forecast.iter_mut().zip(parts.concat()) {
            // Late in margin time a chain sends many thousands, which no judge has seen.
            *input = number.clamp(-4.0, 4.0);
        }
        forecast
    }
}

/// The bot's own side.
pub(crate) fn shooter(seen: &Observation) -> Shooter<'_> {
    Shooter {
        view: &seen.own,
        coming: seen.coming,
        timing: seen.timing,
    }
}
