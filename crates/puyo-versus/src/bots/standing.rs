//! How one side stands, as the numbers that the judge reads.

use super::shots::{Shot, coloured};
use super::triggers::{Latent, latent_chains};
use crate::observation::View;
use crate::stack::{Skyline, census};
use tokeru_puyo::Field;
use tokeru_puyo::tsu::{Lanes, Planes, VISIBLE};

/// The numbers of one side.
pub(crate) const NUMBERS: usize = 19;

/// An amount of nuisance of either sign, on a scale on which a row shows and a main chain is about
/// 2.
pub(crate) fn scaled(nuisance: f32) -> f32 {
    nuisance.signum() * nuisance.abs().sqrt() / 16.0
}

/// How much of `full` an amount is, from 0 to 1.
pub(crate) fn part(amount: f32, full: f32) -> f32 {
    (amount / full).clamp(0.0, 1.0)
}

/// The coloured puyos that nuisance has not cut off from the open air.
fn exposed(field: &Field) -> u32 {
    let planes = Planes(field.0);
    let passable = VISIBLE & !planes.holding(1);
    let mut reached = VISIBLE & !planes.occupied();
    loop {
        let wider = reached | reached.around() & passable;
        if wider == reached {
            return (reached & planes.occupied()).count_ones();
        }
        reached = wider;
    }
}

/// A side's field and the chains that it holds. Chains are measured in the nuisance that they send.
pub(crate) struct Standing {
    pub numbers: [f32; NUMBERS],
    /// The largest chain that it can fire or has a trigger for.
    pub main: f32,
    /// The nuisance that fills its third column.
    pub room: f32,
}

impl Standing {
    /// `shots` are those of the view, and `value` is what the beam makes of its field.
    pub(crate) fn of(view: &View, shots: &[Shot], value: i32, rate: u32) -> Self {
        let nuisance = |points: Option<u32>| points.unwrap_or(0) as f32 / rate as f32;
        let latent = latent_chains(&view.field);
        let held = |puyos: u8, links: u32| {
            let fits = |chain: &&Latent| chain.trigger.puyos <= puyos && chain.links <= links;
            nuisance(latent.iter().filter(fits).map(|chain| chain.score).max())
        };
        let ready = |pairs: usize, links: u32| {
            let fits = |shot: &&Shot| shot.pairs <= pairs && shot.links <= links;
            nuisance(shots.iter().filter(fits).map(|shot| shot.points).max())
        };
        let any = u32::MAX;
        let heights = Skyline::of(&view.field).0.map(|height| height as f32);
        let lowest = heights.into_iter().fold(13.0, f32::min);
        let highest = heights.into_iter().fold(0.0, f32::max);
        let main = held(3, any).max(ready(3, any));
        let numbers = [
            coloured(&view.field) as f32 / 36.0 - 1.0,
            exposed(&view.field) as f32 / 36.0 - 1.0,
            census(&view.field).1 as f32 / 24.0,
            heights[2] / 6.0 - 1.0,
            part(heights[2] - 9.0, 3.0),
            lowest / 6.0 - 1.0,
            highest / 6.0 - 1.0,
            value as f32 / 8000.0,
            scaled(nuisance(Some(view.credit))),
            scaled(main),
            main / 1000.0,
            scaled(held(1, any)),
            scaled(held(2, any)),
            2.0 * scaled(held(2, 3)),
            scaled(ready(1, any)),
            scaled(ready(2, any)),
            scaled(ready(3, any)),
            3.0 * scaled(ready(3, 2)),
            2.0 * scaled(ready(3, 4)),
        ];
        Self {
            numbers,
            main,
            room: 6.0 * (12.0 - heights[2]),
        }
    }
}
