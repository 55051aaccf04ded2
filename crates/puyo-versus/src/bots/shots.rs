//! The chains that a side can fire with the pairs that it sees.

use crate::Timing;
use crate::observation::View;
use crate::stack::{DROP_LIMIT, Skyline, WAYS, buried, census};
use tokeru_puyo::tsu::{Field, Kernel, Lanes, Planes, dispatched, fire_with};

/// The columns in which nuisance is taken to fall. The third is the one to fear.
const FEARED: [usize; 6] = [2, 0, 5, 1, 4, 3];

/// A few placements, of which only the last may pop anything.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    /// The first placement, as an index of `WAYS`.
    pub way: usize,
    /// The pairs that it takes.
    pub pairs: usize,
    pub links: u32,
    /// The points of the chain, with the side's credit.
    pub points: u32,
    /// The frames until the last pair is under control, and until its chain is over.
    pub start: u32,
    pub end: u32,
    /// The nuisance that falls on the way.
    pub fallen: u32,
    /// The coloured puyos that pop.
    pub spent: u32,
    pub after: Field,
}

/// A side, and the nuisance that can fall on it once so many frames have passed.
#[derive(Clone, Copy)]
pub(crate) struct Shooter<'a> {
    pub view: &'a View,
    pub coming: (u32, u32),
    pub timing: Timing,
}

pub(crate) fn coloured(field: &Field) -> u32 {
    let (puyos, nuisance) = census(field);
    puyos - nuisance
}

/// The field after so much nuisance has fallen in the worst columns.
pub(crate) fn feared(field: &Field, count: u32) -> Field {
    buried(field, count, FEARED)
}

impl Shooter<'_> {
    /// The nuisance that may fall in a frame, if none has fallen or been offset.
    pub(crate) fn due_at(self, frame: u32) -> u32 {
        self.view.due + self.coming.0 * u32::from(frame >= self.coming.1)
    }

    /// No placement yet.
    fn idle(self) -> Shot {
        Shot {
            way: 0,
            pairs: 0,
            links: 0,
            points: 0,
            start: self.view.ready_in,
            end: self.view.ready_in,
            fallen: 0,
            spent: 0,
            after: self.view.field,
        }
    }

    /// One placement of the pair in hand, whether it pops anything or not.
    pub(crate) fn placing(self, way: usize) -> Shot {
        let idle = self.idle();
        let placed = WAYS[way].placed(&idle.after, self.view.pairs[0]);
        self.extended::<tokeru_puyo::tsu::Plain>(&idle, way, placed)
    }

    #[inline(always)]
    fn extended<V: Lanes>(self, before: &Shot, way: usize, placed: Field) -> Shot {
        let mut after = placed;
        let (links, score) = fire_with::<V>(&mut after.0);
        let landing = Skyline::of(&before.after).landing(WAYS[way], self.timing);
        Shot {
            way: if before.pairs == 0 { way } else { before.way },
            pairs: before.pairs + 1,
            links,
            points: score as u32 + self.view.credit * u32::from(links > 0),
            start: before.end,
            end: before.end + landing + self.timing.chain(links),
            fallen: before.fallen,
            spent: coloured(&placed) - coloured(&after),
            after,
        }
    }

    /// Lets the nuisance fall after a placement that pops nothing, and waits for the next pair.
    #[inline(always)]
    fn rested(self, mut shot: Shot) -> Shot {
        let count = (self.due_at(shot.end) - shot.fallen).min(DROP_LIMIT);
        if count > 0 {
            shot.after = feared(&shot.after, count);
            shot.fallen += count;
        }
        shot.end += self.timing.nuisance(count, 6) + self.timing.presenting();
        shot
    }

    /// Every way to fire a chain and survive it, with the fewest pairs first.
    pub(crate) fn shots(self) -> Vec<Shot> {
        shots(Kernel::best(), self)
    }
}

#[inline(always)]
fn shots_with<V: Lanes>(shooter: Shooter) -> Vec<Shot> {
    let pairs = &shooter.view.pairs;
    let mut found = Vec::new();
    let mut quiet = vec![shooter.idle()];
    for (index, &pair) in pairs.iter().enumerate() {
        let is_last = index + 1 == pairs.len();
        for before in std::mem::take(&mut quiet) {
            let planes = Planes::<V>::load(&before.after.0);
            for way in Skyline::of(&before.after).ways(pair) {
                let placed = WAYS[way].apply(planes, pair);
                if is_last && placed.going().1 {
                    continue;
                }
                let shot = shooter.extended::<V>(&before, way, Field(placed.store()));
                if shot.links == 0 {
                    quiet.push(shooter.rested(shot));
                } else if !Skyline::of(&shot.after).is_dead() {
                    found.push(shot);
                }
            }
        }
    }
    found
}

dispatched! { fn shots(shooter: Shooter) -> Vec<Shot> = shots_with; }

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stack::Pair;
    use tokeru_core::Rng;

    /// The first way, the pairs, the links and the points of each chain, by plain recursion.
    fn plain(field: &Field, pairs: &[Pair], path: &[usize], found: &mut Vec<[usize; 4]>) {
        let Some((&pair, later)) = pairs.split_first() else {
            return;
        };
        for way in Skyline::of(field).ways(pair) {
            let mut after = WAYS[way].placed(field, pair);
            let (links, score) = after.fire();
            let path = [path, &[way]].concat();
            if links == 0 {
                plain(&after, later, &path, found);
            } else if !Skyline::of(&after).is_dead() {
                found.push([path[0], path.len(), links as usize, score as usize]);
            }
        }
    }

    fn shooter(view: &View, coming: (u32, u32)) -> Shooter<'_> {
        Shooter {
            view,
            coming,
            timing: Timing::Puyoai,
        }
    }

    #[test]
    fn every_kernel_finds_the_chains_of_plain_recursion() {
        for unit in 0..60 {
            let mut rng = Rng::new(1, unit);
            let mut planes = Planes([0u128; 3]);
            for _ in 0..rng.below(100) {
                planes = planes.with_puyo(rng.below(6), 1 + rng.below(5));
            }
            let mut field = Field(planes.0);
            field.fire();
            let pairs = [(); 3].map(|()| [(); 2].map(|()| 2 + rng.below(4) as u8));
            let view = View::idle(field, pairs.to_vec());
            let mut expected = Vec::new();
            plain(&field, &pairs, &[], &mut expected);
            expected.sort_unstable();
            for kernel in Kernel::available() {
                let brief = |shot: &Shot| {
                    [
                        shot.way,
                        shot.pairs,
                        shot.links as usize,
                        shot.points as usize,
                    ]
                };
                let mut found =
                    Vec::from_iter(shots(kernel, shooter(&view, (0, 0))).iter().map(brief));
                found.sort_unstable();
                assert_eq!(found, expected, "{:#?}", field.rows());
            }
        }
    }

    #[test]
    fn nuisance_that_falls_first_covers_the_trigger() {
        let field = Field::of(&"RRR...".parse().unwrap()).unwrap();
        let view = View::idle(field, vec![[3, 4], [2, 5]]);
        assert!(!shooter(&view, (12, 1000)).shots().is_empty());
        assert!(shooter(&view, (12, 10)).shots().is_empty());
    }
}
