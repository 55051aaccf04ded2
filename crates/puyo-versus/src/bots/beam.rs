//! Beam search through the visible pairs and on through imagined ones.
//!
//! Each future is searched as if it were known, and a move is worth the mean of the best chains
//! that follow it. That method is takapt's and citrus610's. Here the search also keeps the time, so
//! nuisance falls when it would, and digging, offsetting and counter-attacking are all judged by
//! the chain that they lead to.

use super::evaluate::{BATCH, Keep, Scratch, evaluate};
use super::stakes::Stakes;
use super::weights::{Term, Weights};
use crate::Observation;
use crate::stack::{DROP_LIMIT, EMPTY, Pair, Skyline, WAYS, buried, offset};
use tokeru_core::Rng;
use tokeru_puyo::tsu::{COLOURS, Field, Kernel, Lanes, Planes, dispatched, fire_with};

/// The puyos from which a field is crowded.
const CROWDED: u32 = 58;

/// The points by which chains that are built alone are commonly measured.
const MARK: u32 = 100_000;

/// How far a search looks. It visits about 20 × width × depth × futures nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub width: usize,
    pub depth: usize,
    pub futures: usize,
}

impl Effort {
    pub(crate) fn of_nodes(nodes: u64) -> Self {
        // A search that is too shallow fires whatever it can, so a small one is narrow instead.
        Self::at_depth(nodes, 7)
    }

    /// The same, but at least so deep if the nodes allow.
    pub(crate) fn at_depth(nodes: u64, least: usize) -> Self {
        let fields = (nodes / 20).clamp(2, 1 << 24) as usize;
        let depth = (2 * fields.ilog2() as usize)
            .saturating_sub(7)
            .clamp(least, 22)
            .min(fields);
        let futures = ((2 * (fields / depth).isqrt() + 3) / 5).clamp(1, 32);
        Self {
            width: (fields / depth / futures).max(1),
            depth,
            futures,
        }
    }
}

/// What is known of a line of play beside its field.
#[derive(Clone, Copy, Debug)]
struct Line {
    /// What its splits and wasted puyos cost.
    cost: i32,
    /// The points of the small chains on the way.
    points: u32,
    frames: u32,
    due: u32,
    coming: u32,
    /// The share of a chain's points that still counts.
    share: f32,
    first: u8,
}

#[derive(Clone, Default)]
struct Layer {
    fields: Vec<Field>,
    lines: Vec<Line>,
}

/// What a search found for one first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Worth {
    /// The mean worth of its best chains, in points.
    pub points: f32,
    /// How many pairs it is known to survive, and the value of its best field after them.
    pub field: (usize, i32),
}

pub(crate) struct Plan<'a> {
    pub observation: &'a Observation,
    pub weights: &'a Weights,
    pub effort: Effort,
    pub keep: Keep,
    pub stakes: Option<Stakes>,
    /// Points beyond these are worth no more.
    pub enough: u32,
    /// A bit for each of `WAYS` that may come first.
    pub first: u32,
}

pub(crate) struct Beam {
    pub kernel: Kernel,
    pub scratch: Box<Scratch>,
    children: Layer,
    values: Vec<i32>,
    order: Vec<i64>,
    seen: Vec<u32>,
    /// The best chain after each first move in the future being searched.
    best: [f32; 22],
}

#[inline(always)]
fn fingerprint(field: &Field, salt: u64) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let [a, b, c] = field.0;
    let low = fold(
        a as u64 ^ 0x9e37_79b9_7f4a_7c15,
        b as u64 ^ 0xd1b5_4a32_d192_ed03,
    );
    let high = fold(
        c as u64 ^ 0x8cb9_2ba7_2f3d_8dd7,
        ((a >> 64) as u64 | ((b >> 64) as u64) << 32) ^ 0xaef1_7502_108e_f2d9,
    );
    fold(low ^ (c >> 64) as u64, high ^ salt)
}

impl Plan<'_> {
    /// The rest of a move after which something pops or nuisance is waiting. Returns whether the
    /// line goes on.
    #[inline(always)]
    fn resolve<V: Lanes>(&self, field: &mut Field, line: &mut Line, best: &mut f32) -> bool {
        let seen = self.observation;
        let before = Planes(field.0).occupied().count_ones();
        let (links, score) = fire_with::<V>(&mut field.0);
        line.frames += seen.timing.chain(links);
        if links > 0 {
            let points = score as u32 + if line.points == 0 { seen.own.credit } else { 0 };
            let mut sent = points / seen.rate;
            offset(&mut sent, &mut line.coming);
            offset(&mut sent, &mut line.due);
            line.points += points;
            line.cost += self.weights[Term::Waste]
                * (before - Planes(field.0).occupied().count_ones()) as i32;
            // Alone, only one chain counts. An all clear is worth its bonus, and more for the
            // threat of it.
            let points = if seen.rival.is_none() {
                points
            } else {
                line.points + 6000 * u32::from(*field == EMPTY)
            };
            let is_safe = line.due + line.coming == 0 && !Skyline::of(field).is_dead();
            let survival = if is_safe || seen.rival.is_none() {
                1.0
            } else {
                0.7
            };
            let points = points.min(self.enough);
            let ahead = sent as f32 - (line.due + line.coming) as f32;
            let worth = match self.stakes {
                Some(stakes) => stakes.worth(points, ahead, line.frames),
                None if points >= MARK => points as f32 + 1000.0 * self.weights[Term::Mark] as f32,
                None => points as f32,
            };
            *best = best.max(worth * line.share * survival);
        }
        if line.frames >= seen.coming.1 {
            line.due += line.coming;
            line.coming = 0;
        }
        if line.due > 0 {
            let count = line.due.min(DROP_LIMIT);
            let turn = line.frames as usize;
            // The third column is the one to fear, so it always gets a share of the remainder.
            *field = buried(
                field,
                count,
                [
                    2,
                    [0, 1][turn % 2],
                    [4, 5][turn / 2 % 2],
                    3,
                    [1, 0][turn % 2],
                    [5, 4][turn / 2 % 2],
                ],
            );
            line.due -= count;
            line.frames += seen.timing.nuisance(count, 6);
            line.share *=
                1.0 / (1.0 + self.weights[Term::Burial].max(0) as f32 * 1e-3 * count as f32);
        }
        links < 5
    }
}

/// Replaces the layer by the best of its children. Returns the value of each first move's best
/// child.
#[inline(always)]
fn advance_with<V: Lanes>(
    beam: &mut Beam,
    plan: &Plan,
    layer: &mut Layer,
    pair: Pair,
    depth: usize,
) -> [Option<i32>; 22] {
    let Beam {
        children,
        values,
        seen,
        ..
    } = beam;
    let observation = plan.observation;
    let weights = plan.weights;
    let timing = plan.observation.timing;
    let is_versus = observation.rival.is_some();
    let is_unseen = depth >= observation.own.pairs.len();
    children.fields.clear();
    children.lines.clear();
    values.clear();
    seen.clear();
    seen.resize((64 * layer.fields.len()).next_power_of_two(), 0);
    for (field, &parent) in layer.fields.iter().zip(&layer.lines) {
        let planes = Planes::<V>::load(&field.0);
        let skyline = Skyline::of(field);
        let is_threatened = parent.due + parent.coming > 0;
        // A future is searched as if it were known, which hides the risk of waiting for a colour on
        // a full field.
        let crowding = skyline.0.iter().sum::<u32>().saturating_sub(CROWDED) as i32;
        let doubt = weights[if is_versus {
            Term::Crowding
        } else {
            Term::CrowdingAlone
        }] * crowding
            / 10
            + weights[Term::Doubt] * i32::from(is_threatened);
        let loss = if is_versus { weights[Term::Haste] } else { 1 } + doubt * i32::from(is_unseen);
        let share = parent.share * (1.0 - 1e-3 * loss.clamp(0, 500) as f32);
        for index in skyline
            .ways(pair)
            .filter(|index| depth > 0 || plan.first >> index & 1 == 1)
        {
            let way = WAYS[index];
            let first = if depth == 0 {
                index as u8
            } else {
                parent.first
            };
            let child = way.apply(planes, pair);
            let mut field = Field(child.store());
            let mut line = Line {
                first,
                share,
                ..parent
            };
            if is_versus {
                line.cost += weights[Term::Split] * timing.split(skyline.descent(way).1) as i32;
                line.frames += skyline.landing(way, timing);
            }
            let goes_on = !is_threatened && child.going().1
                || plan.resolve::<V>(&mut field, &mut line, &mut beam.best[usize::from(first)]);
            let print = fingerprint(&field, u64::from(line.due + line.coming));
            let mask = seen.len() - 1;
            if goes_on
                && Planes(field.0).occupied() >> (2 * 16 + 11) & 1 == 0
                && std::mem::replace(&mut seen[print as usize & mask], (print >> 32) as u32)
                    != (print >> 32) as u32
            {
                line.frames += timing.presenting();
                values.push(
                    line.cost + weights[Term::Nuisance] * (line.due + line.coming).min(1000) as i32,
                );
                children.fields.push(field);
                children.lines.push(line);
            }
        }
    }
    for (fields, values) in children.fields.chunks(BATCH).zip(values.chunks_mut(BATCH)) {
        evaluate::<V>(fields, values, weights, plan.keep, &mut beam.scratch);
    }
    let order = &mut beam.order;
    let mut best = [None; 22];
    order.clear();
    order.extend(
        values
            .iter()
            .zip(0..)
            .map(|(&value, index)| -i64::from(value) << 32 | index),
    );
    if !is_unseen {
        for (line, &value) in children.lines.iter().zip(&*values) {
            let best = &mut best[usize::from(line.first)];
            *best = (*best).max(Some(value));
        }
    }
    if order.len() > plan.effort.width {
        order.select_nth_unstable(plan.effort.width);
        order.truncate(plan.effort.width);
    }
    order.sort_unstable();
    layer.fields.clear();
    layer.lines.clear();
    layer.fields.extend(
        order
            .iter()
            .map(|&key| children.fields[key as u32 as usize]),
    );
    layer
        .lines
        .extend(order.iter().map(|&key| children.lines[key as u32 as usize]));
    best
}

dispatched! {
    fn advance(beam: &mut Beam, plan: &Plan, layer: &mut Layer, pair: Pair, depth: usize)
        -> [Option<i32>; 22] = advance_with;
}

/// The four colours of the game, as far as they have been seen; five if there are five.
fn palette(observation: &Observation) -> Vec<u8> {
    let views = || [&observation.own].into_iter().chain(&observation.rival);
    let is_seen = |&code: &usize| {
        views().any(|view| {
            Planes(view.field.0).holding(code) != 0
                || view.pairs.as_flattened().contains(&(code as u8))
        })
    };
    let (mut seen, unseen): (Vec<usize>, Vec<usize>) = COLOURS.partition(is_seen);
    seen.extend(&unseen[..4usize.saturating_sub(seen.len())]);
    seen.into_iter().map(|code| code as u8).collect()
}

impl Beam {
    pub(crate) fn new() -> Self {
        let children = Layer::default();
        let scratch = Scratch::new();
        Self {
            kernel: Kernel::best(),
            scratch,
            children,
            values: Vec::new(),
            order: Vec::new(),
            seen: Vec::new(),
            best: [0.0; 22],
        }
    }

    /// The worth of each of `WAYS` as the first move.
    pub(crate) fn search(&mut self, plan: &Plan) -> [Worth; 22] {
        let seen = plan.observation;
        let mut worths = [Worth::default(); 22];
        let line = Line {
            cost: 0,
            points: 0,
            frames: 0,
            due: seen.own.due,
            coming: seen.coming.0,
            share: 1.0,
            first: 0,
        };
        let mut trunk = Layer {
            fields: vec![seen.own.field],
            lines: vec![line],
        };
        let depth = plan.effort.depth.min(seen.moves_left as usize);
        let known = seen.own.pairs.len().min(depth);
        self.best = [0.0; 22];
        for (depth, &pair) in seen.own.pairs[..known].iter().enumerate() {
            let values = advance(self.kernel, self, plan, &mut trunk, pair, depth);
            for (worth, value) in worths.iter_mut().zip(values) {
                if let Some(value) = value {
                    worth.field = (depth + 1, value);
                }
            }
        }
        // The futures are drawn from what is on the screen, so they owe nothing to the sequence's
        // seed.
        let certain = self.best;
        let palette = palette(seen);
        // Pairs of one colour flatter a field, so a search that aims at the mark imagines none.
        let copies = if plan.weights[Term::Mark] > 0 { 1 } else { 2 };
        let mut rng = Rng::new(fingerprint(&seen.own.field, 0), seen.side as u64);
        for _ in 0..plan.effort.futures {
            let mut layer = trunk.clone();
            let mut bag = Vec::new();
            self.best = certain;
            for depth in known..depth {
                if bag.len() < 2 {
                    bag = palette.repeat(copies);
                    rng.shuffle(&mut bag);
                }
                let pair = [(); 2].map(|()| bag.pop().unwrap_or(2));
                advance(self.kernel, self, plan, &mut layer, pair, depth);
            }
            for (worth, best) in worths.iter_mut().zip(self.best) {
                worth.points += best / plan.effort.futures as f32;
            }
        }
        worths
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_gives_the_same_worths() {
        let rows = "R.....\nGB..OY\nGGB.YB\nRRBYYB".parse().unwrap();
        let mut observation =
            Observation::alone(Field::of(&rows).unwrap(), vec![[2, 3], [4, 4], [5, 2]], 50);
        observation.rival = Some(observation.own.clone());
        observation.coming = (9, 200);
        let plan = Plan {
            observation: &observation,
            weights: &Weights::BEST,
            effort: Effort::of_nodes(20_000),
            keep: Keep::default(),
            stakes: Stakes::of(&observation, &Weights::BEST),
            enough: u32::MAX,
            first: u32::MAX,
        };
        let worths: Vec<_> = Kernel::available()
            .map(|kernel| {
                Beam {
                    kernel,
                    ..Beam::new()
                }
                .search(&plan)
            })
            .collect();
        assert!(
            worths.iter().all(|each| *each == worths[0])
                && worths[0].iter().any(|worth| worth.points > 0.0)
        );
    }
}
