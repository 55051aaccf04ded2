//! The value of fields, many at a time.
//!
//! One chain is a long line of steps that each wait for the last. So the chains of all the triggers
//! of a batch of fields advance together, a link at a time, and the processor always has other
//! work.

use super::triggers::{EXPECTED_DRAWS, Trigger, reachable, triggers};
use super::weights::{Term, Weights};
use crate::stack::Skyline;
use tokeru_puyo::tsu::{Field, Kernel, Lanes, Planes, VISIBLE, dispatched};

/// The fields in a batch; their chains fit the first cache. A field has at most 30 triggers.
pub(crate) const BATCH: usize = 32;
const ROOM: usize = 1024;

/// What the harasser sees in a field that holds a short chain beside a longer one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Keep {
    pub links: u8,
    pub bonus: i32,
}

pub(crate) struct Scratch {
    fields: [[u128; 3]; ROOM],
    triggers: [Trigger; ROOM],
    links: [u8; ROOM],
    running: [u16; ROOM],
}

impl Scratch {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            fields: [[0; 3]; ROOM],
            triggers: [Trigger::default(); ROOM],
            links: [0; ROOM],
            running: [0; ROOM],
        })
    }
}

#[inline(always)]
fn count<V: Lanes>(cells: V) -> i32 {
    cells.bits().count_ones() as i32
}

/// The coloured cells that hold the same as these planes do.
#[inline(always)]
fn alike<V: Lanes>(Planes([a, b, c]): Planes<V>, [x, y, z]: [V; 3]) -> V {
    (b | c).without((a ^ x) | (b ^ y) | (c ^ z))
}

macro_rules! moved {
    ($planes:expr, $($step:ident).+) => {
        [$planes.0[0].$($step()).+, $planes.0[1].$($step()).+, $planes.0[2].$($step()).+]
    };
}

#[inline(always)]
fn diagonals<V: Lanes>(planes: Planes<V>) -> i32 {
    count(alike(planes, moved!(planes, down.left)))
        + count(alike(planes, moved!(planes, down.right)))
}

#[inline(always)]
fn colours_value<V: Lanes>(planes: Planes<V>, weights: &Weights) -> i32 {
    let joins = planes.joins();
    let knights = count(alike(planes, moved!(planes, down.down.left)))
        + count(alike(planes, moved!(planes, down.down.right)));
    weights[Term::Upright] * count(joins.above)
        + weights[Term::Level] * count(joins.right)
        + weights[Term::Triples] * count(joins.degrees()[1])
        + weights[Term::Diagonals] * diagonals(planes)
        + weights[Term::UprightGaps]
            * count(alike(planes, moved!(planes, down.down)).without(joins.above))
        + weights[Term::LevelGaps]
            * count(alike(planes, moved!(planes, left.left)).without(joins.right))
        + weights[Term::Knights] * knights
        + weights[Term::Nuisance] * count(planes.holding(1))
}

#[inline(always)]
fn leftover_value<V: Lanes>(planes: Planes<V>, weights: &Weights) -> i32 {
    let joins = planes.joins();
    weights[Term::LeftJoins] * (count(joins.above) + count(joins.right))
        + weights[Term::LeftTriples] * count(joins.degrees()[1])
        + weights[Term::LeftDiagonals] * diagonals(planes)
}

#[inline(always)]
fn shape_value(skyline: Skyline, weights: &Weights) -> i32 {
    let h = skyline.0.map(|height| height as i32);
    let sum = h.iter().sum::<i32>();
    let mut value = 0;
    for x in 0..6 {
        let left = h[if x == 0 { 1 } else { x - 1 }];
        let right = h[if x == 5 { 4 } else { x + 1 }];
        let step = if x == 5 { 0 } else { (h[x] - right).abs() };
        value += weights[Term::Wells] * (left.min(right) - h[x]).max(0)
            + weights[Term::Peaks]
                * if x == 0 || x == 5 {
                    0
                } else {
                    (h[x] - left.max(right)).max(0)
                }
            + (weights[Term::Steps] + weights[Term::SquaredSteps] * step) * step
            + ((weights[Term::Unevenness] * (6 * h[x] - sum - [9, 0, -9, -9, 0, 9][x]).abs()) >> 3)
            + weights[Term::Hidden] * i32::from(h[x] == 13);
    }
    value
        + weights[Term::Outer] * (h[0] + h[5])
        + weights[Term::Inner] * (h[1] + h[4])
        + weights[Term::Tilt] * (h[0] + h[1] + h[2] - h[3] - h[4] - h[5])
        + weights[Term::Danger] * (h[2] - 9).max(0)
}

/// For each column, the value of a trigger there.
#[inline(always)]
fn column_values(skyline: Skyline, weights: &Weights) -> [i32; 8] {
    let h = skyline.0;
    let mut values = [0; 8];
    for x in 0..6 {
        let no_higher = |other: usize| i32::from(other < 6 && h[other % 6] <= h[x]);
        let left = no_higher(x.wrapping_sub(1));
        let right = no_higher(x + 1);
        let room = left + left * no_higher(x.wrapping_sub(2)) + right + right * no_higher(x + 2);
        values[x] = weights[Term::TriggerRow] * h[x] as i32 + weights[Term::TriggerRoom] * room;
    }
    values
}

/// Adds to the value of each of at most `BATCH` fields at rest.
#[inline(always)]
pub(crate) fn evaluate<V: Lanes>(
    fields: &[Field],
    values: &mut [i32],
    weights: &Weights,
    keep: Keep,
    scratch: &mut Scratch,
) {
    let mut total = 0;
    let mut ends = [0; BATCH];
    let mut skylines = [Skyline([0; 6]); BATCH];
    for (index, field) in fields.iter().enumerate() {
        let planes = Planes::<V>::load(&field.0);
        let skyline = Skyline::of(field);
        let within = reachable(skyline);
        triggers(
            planes,
            within,
            #[inline(always)]
            |trigger| {
                let slot = total % ROOM;
                scratch.fields[slot] = trigger.pulled(planes).store();
                scratch.triggers[slot] = trigger;
                scratch.running[slot] = slot as u16;
                total += 1;
            },
        );
        ends[index] = total;
        skylines[index] = skyline;
        values[index] += colours_value(planes, weights)
            + shape_value(skyline, weights)
            + weights[Term::Blocked] * count(V::of(VISIBLE & !within).without(planes.occupied()));
    }
    let mut running = total;
    let mut links = 0;
    while running > 0 {
        let mut kept = 0;
        for index in 0..running {
            let slot = usize::from(scratch.running[index % ROOM]) % ROOM;
            let planes = Planes::<V>::load(&scratch.fields[slot]);
            let (popped, is_at_rest) = planes.going();
            scratch.fields[slot] = planes.fallen(popped).store();
            scratch.links[slot] = links;
            scratch.running[kept % ROOM] = slot as u16;
            kept += usize::from(!is_at_rest);
        }
        running = kept;
        links += 1;
    }
    let mut start = 0;
    for (index, field) in fields.iter().enumerate() {
        let columns = column_values(skylines[index], weights);
        let crowding = skylines[index].0.iter().sum::<u32>().saturating_sub(54) as i32;
        let weight = weights[Term::Draws] + weights[Term::CrowdedDraws] * crowding / 10;
        let draws = EXPECTED_DRAWS.map(|draws| weight * (draws as i32 - 625) / 100);
        let mut best = -1i64 << 60;
        let mut has_short = false;
        for slot in start..ends[index] {
            let trigger = scratch.triggers[slot % ROOM];
            let links = scratch.links[slot % ROOM];
            let value = weights[Term::Links] * i32::from(links)
                + draws[usize::from(trigger.puyos) % 4]
                + columns[usize::from(trigger.column) % 8];
            best = best.max(i64::from(value) << 16 | slot as i64);
            has_short |= links == keep.links && trigger.puyos < 3;
        }
        if start < ends[index] {
            let slot = best as usize % ROOM;
            let planes = Planes::<V>::load(&field.0);
            let left = Planes::<V>::load(&scratch.fields[slot]);
            let links = scratch.links[slot];
            let popped = count(planes.0[1] | planes.0[2]) + i32::from(scratch.triggers[slot].puyos)
                - count(left.0[1] | left.0[2]);
            values[index] += (best >> 16) as i32
                + weights[Term::Excess] * (popped - 4 * i32::from(links))
                + leftover_value(left, weights)
                + keep.bonus * i32::from(has_short && links > keep.links);
        }
        start = ends[index];
    }
}

/// Values fields outside a beam.
pub(crate) struct Valuer<'a> {
    pub weights: &'a Weights,
    pub scratch: &'a mut Scratch,
}

#[inline(always)]
fn values_with<V: Lanes>(valuer: &mut Valuer, fields: &[Field]) -> Vec<i32> {
    let mut values = vec![0; fields.len()];
    for (fields, values) in fields.chunks(BATCH).zip(values.chunks_mut(BATCH)) {
        evaluate::<V>(
            fields,
            values,
            valuer.weights,
            Keep::default(),
            valuer.scratch,
        );
    }
    values
}

dispatched! { fn values(valuer: &mut Valuer, fields: &[Field]) -> Vec<i32> = values_with; }

impl Valuer<'_> {
    pub(crate) fn values(&mut self, fields: &[Field]) -> Vec<i32> {
        values(Kernel::best(), self, fields)
    }
}
