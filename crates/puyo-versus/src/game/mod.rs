//! The match in frame time. Each side waits for its next event, and the earlier of the two happens
//! first.

use crate::observation::View;
use crate::stack::{ALL_CLEAR, DROP_LIMIT, EMPTY, Pair, Skyline, Way, buried, coded, finish};
use crate::stack::{offset, pop};
use crate::{Decision, Observation, Timing, timing};
use tokeru_core::Rng;
use tokeru_puyo::Field;

/// A game that lasts ten minutes is drawn.
pub(crate) const LAST_FRAME: u32 = 36_000;

/// Where the pairs come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairs {
    /// One of the real game's 65,536 sequences.
    #[default]
    Real,
    /// Each puyo is drawn from four colours by itself, as in the paper.
    Independent,
}

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How long things take.
    pub timing: Timing,
    /// Where the pairs come from.
    pub pairs: Pairs,
    /// The seconds after which nuisance gets ever cheaper; `None` for never.
    pub margin: Option<u32>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            timing: Timing::Puyoai,
            pairs: Pairs::Real,
            margin: Some(96),
        }
    }
}

/// All that chance decides in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    /// They repeat after the last.
    pub pairs: Vec<Pair>,
    /// The seed of the columns in which nuisance falls.
    pub scatter: u32,
}

impl Deal {
    pub(crate) fn new(source: Pairs, seed: u64, unit: u64) -> Self {
        let mut rng = Rng::new(seed, unit);
        let pairs = match source {
            Pairs::Real => tokeru_puyo::sequence(rng.below(1 << 16) as u16)
                .into_iter()
                .map(coded)
                .collect(),
            // Nobody can place this many before the last frame.
            Pairs::Independent => (0..1024)
                .map(|_| [(); 2].map(|()| 2 + rng.below(4) as u8))
                .collect(),
        };
        Self {
            pairs,
            scatter: rng.bits() as u32,
        }
    }

    pub(crate) fn pairs(&self, indices: std::ops::Range<usize>) -> Vec<Pair> {
        indices
            .map(|index| self.pairs[index % self.pairs.len()])
            .collect()
    }
}

/// What a side waits for. Within one frame, earlier phases of either side come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Land,
    Pop,
    /// Its chain is over, so the nuisance that it sent may fall.
    Commit,
    Bury,
    Survive,
    Control,
    Dead,
}

#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub field: Field,
    /// The pairs that have landed.
    pub landed: usize,
    pub score: u32,
    /// The nuisance that may fall on it, and that of a chain which still runs.
    pub due: u32,
    pub coming: u32,
    /// The links of its latest chain so far.
    pub links: u32,
    carry: u32,
    has_all_clear: bool,
    pub phase: Phase,
    /// The frame of its next event.
    pub at: u32,
    /// Where the pair in hand will land.
    pub way: Option<Way>,
    scatter: Rng,
}

impl Side {
    /// Whether it has a pair in hand, or is about to.
    pub(crate) fn has_control(&self) -> bool {
        matches!(self.phase, Phase::Control | Phase::Land)
    }
}

/// What happened to a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// It must now be given a decision.
    Control,
    Landed,
    /// A link popped from this field.
    Popped(Field),
    /// So much nuisance fell on this field.
    Buried(u32, Field),
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub rules: Rules,
    pub deal: Deal,
    pub sides: [Side; 2],
    pub frame: u32,
}

impl Game {
    pub(crate) fn new(rules: Rules, deal: Deal) -> Self {
        let side = |index: u64| Side {
            field: EMPTY,
            landed: 0,
            score: 0,
            due: 0,
            coming: 0,
            links: 0,
            carry: 0,
            has_all_clear: false,
            phase: Phase::Control,
            at: 0,
            way: None,
            scatter: Rng::new(deal.scatter.into(), index),
        };
        Self {
            rules,
            sides: [side(0), side(1)],
            deal,
            frame: 0,
        }
    }

    fn rate(&self) -> u32 {
        timing::rate(
            self.rules
                .margin
                .and_then(|seconds| self.frame.checked_sub(seconds.saturating_mul(60))),
        )
    }

    /// The side that is left, if just one is.
    pub(crate) fn survivor(&self) -> Option<usize> {
        (0..2).find(|&index| {
            self.sides[index].phase != Phase::Dead && self.sides[1 - index].phase == Phase::Dead
        })
    }

    /// Runs to the next event; `None` once the game is over.
    pub(crate) fn step(&mut self) -> Option<(usize, Event)> {
        self.step_until(LAST_FRAME)
    }

    /// The same, but also `None` if the next event comes after this frame.
    pub(crate) fn step_until(&mut self, last: u32) -> Option<(usize, Event)> {
        loop {
            let index =
                (0..2).min_by_key(|&index| (self.sides[index].at, self.sides[index].phase))?;
            let phase = self.sides[index].phase;
            let at = self.sides[index].at;
            let is_lost = self.sides.iter().any(|side| side.phase == Phase::Dead);
            if at > last || is_lost && phase > Phase::Survive {
                return None;
            }
            self.frame = at;
            if let Some(event) = self.advance(index) {
                return Some((index, event));
            }
        }
    }

    fn advance(&mut self, index: usize) -> Option<Event> {
        let timing = self.rules.timing;
        let rate = self.rate();
        let [first, second] = &mut self.sides;
        let (side, rival) = if index == 0 {
            (first, second)
        } else {
            (second, first)
        };
        let before = side.field;
        match side.phase {
            Phase::Control => return Some(Event::Control),
            Phase::Land => {
                let way = side.way.take()?;
                let (down, split) = Skyline::of(&before).descent(way);
                let soft_drop = if timing == Timing::Puyoai { down } else { 0 };
                side.field = way.placed(
                    &before,
                    self.deal.pairs[side.landed % self.deal.pairs.len()],
                );
                side.landed += 1;
                side.links = 0;
                side.carry += soft_drop;
                side.score += soft_drop;
                side.phase = if side.field.is_at_rest() {
                    Phase::Commit
                } else {
                    Phase::Pop
                };
                side.at += timing.split(split) + timing.settling(side.phase == Phase::Pop);
                return Some(Event::Landed);
            }
            Phase::Pop => {
                side.links += 1;
                let (points, frames) = pop(&mut side.field, side.links, timing)?;
                let mut sent =
                    (points + side.carry) / rate + ALL_CLEAR * u32::from(side.has_all_clear);
                side.carry = (points + side.carry) % rate;
                side.score += points;
                side.at += frames;
                offset(&mut sent, &mut side.coming);
                offset(&mut sent, &mut side.due);
                rival.coming += sent;
                side.has_all_clear = side.field == EMPTY;
                side.phase = if side.field.is_at_rest() {
                    Phase::Commit
                } else {
                    Phase::Pop
                };
                return Some(Event::Popped(before));
            }
            Phase::Commit => {
                rival.due += rival.coming;
                rival.coming = 0;
                side.phase = Phase::Bury;
            }
            Phase::Bury => {
                let count = side.due.min(DROP_LIMIT);
                let mut columns = [0, 1, 2, 3, 4, 5];
                side.phase = Phase::Survive;
                if count > 0 {
                    side.scatter.shuffle(&mut columns);
                    let lowest = columns
                        .iter()
                        .take(count as usize)
                        .map(|&x| Skyline::of(&before).0[x])
                        .min()?;
                    side.field = buried(&before, count, columns);
                    side.due -= count;
                    side.at += timing.nuisance(count, 12u32.saturating_sub(lowest));
                    return Some(Event::Buried(count, before));
                }
            }
            Phase::Survive if Skyline::of(&before).is_dead() => side.phase = Phase::Dead,
            Phase::Survive => {
                side.phase = Phase::Control;
                side.at += timing.presenting();
            }
            Phase::Dead => {}
        }
        None
    }

    /// Answers `Event::Control`. Returns false, and changes nothing, if the placement is illegal.
    pub(crate) fn decide(&mut self, index: usize, decision: Decision) -> bool {
        let side = &mut self.sides[index];
        let Some(way) = Way::on(&side.field, decision.placement) else {
            return false;
        };
        let steering = self.rules.timing.steering(
            way.columns[0].abs_diff(2) as u32,
            Skyline::of(&side.field).descent(way).0,
        );
        side.phase = Phase::Land;
        side.way = Some(way);
        side.at += steering + decision.delay.min(LAST_FRAME);
        true
    }

    pub(crate) fn observe(&self, index: usize) -> Observation {
        let side = &self.sides[index];
        let rival = &self.sides[1 - index];
        let timing = self.rules.timing;
        let rate = self.rate();
        // A rival who is ahead shows pairs that this side has not been shown; they are kept from
        // it.
        let view = |of: &Side| View {
            due: of.due + of.coming,
            credit: of.carry + ALL_CLEAR * rate * u32::from(of.has_all_clear),
            ..View::idle(
                of.field,
                self.deal.pairs(of.landed..of.landed.min(side.landed) + 3),
            )
        };
        let mut seen = view(rival);
        let (points, frames) = finish(&mut seen.field, rival.links, timing);
        let resting = if rival.phase == Phase::Land {
            0
        } else {
            rival.at - self.frame + frames
        };
        seen.ready_in = resting
            + if (Phase::Pop..Phase::Control).contains(&rival.phase) {
                timing.presenting()
            } else {
                0
            };
        let own = View {
            due: side.due,
            ..view(side)
        };
        let coming = (side.coming, 0);
        Observation {
            timing,
            rate,
            own,
            rival: Some(seen),
            coming,
            moves_left: u32::MAX,
            side: index,
        }
        .with_running_chain(points, resting)
    }
}

#[cfg(test)]
mod tests;
