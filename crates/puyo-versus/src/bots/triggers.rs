//! Where up to three more puyos of one colour would start a chain.

use crate::stack::Skyline;
use tokeru_puyo::tsu::{COLOURS, Field, Lanes, Planes, VISIBLE};

/// The hundredths of a pair that it is expected to take to draw so many puyos of one colour out of
/// four. A pair has none with probability 9/16, one with 6/16 and two with 1/16.
pub(crate) const EXPECTED_DRAWS: [u32; 4] = [0, 229, 424, 625];

/// The cells of the columns that a pair can get to.
#[inline(always)]
pub(crate) fn reachable(skyline: Skyline) -> u128 {
    if skyline.0.iter().all(|&height| height < 12) {
        return VISIBLE;
    }
    skyline.sure_reach().map_or(0, |(left, right)| {
        VISIBLE & (u128::MAX << (16 * left)) & !(u128::MAX << (16 * right + 16))
    })
}

/// So many puyos of one colour in one column.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trigger {
    pub column: u8,
    pub code: u8,
    pub puyos: u8,
}

impl Trigger {
    /// The field with its puyos dropped.
    #[inline(always)]
    pub(crate) fn pulled<V: Lanes>(self, planes: Planes<V>) -> Planes<V> {
        planes.with_puyos(self.column.into(), self.code.into(), self.puyos.into())
    }
}

/// Calls `visit` with the fewest puyos of each colour that pop something in each column of a field
/// at rest.
#[inline(always)]
pub(crate) fn triggers<V: Lanes>(
    planes: Planes<V>,
    reachable: u128,
    mut visit: impl FnMut(Trigger),
) {
    let joins = planes.joins();
    let within = V::of(reachable);
    let [in_two, middle, _] = joins.degrees();
    let in_three = middle | joins.to(middle);
    let first = planes.occupied().plus_one() & within;
    let second = first.up() & within;
    let third = second.up() & within;
    // Eight bits for each colour, one for each column.
    let mut columns = [0u64; 3];
    for code in COLOURS {
        let cells = planes.holding(code) & V::of(VISIBLE);
        let left = cells.left();
        let right = cells.right();
        let below = cells.up();
        let beside = left | right;
        let two_ways = (left & right) | (below & (left | right));
        let by_two = (cells & in_two).around();
        let by_three = (cells & in_three).around();
        // Two neighbours of the landing cell can share a group only if that has three puyos, which
        // is enough by itself.
        let one = first & (by_three | (two_ways & by_two) | (left & right & below));
        let two = second
            & ((by_two | two_ways).up()
                | by_two
                | (left & right)
                | (beside & (beside | below).up()));
        let three = third & (beside | beside.up() | (beside | below).up().up());
        for (columns, cells) in columns.iter_mut().zip([one, two, three]) {
            *columns |= u64::from(cells.columns()) << (8 * code);
        }
    }
    let mut left = columns[0] | columns[1] | columns[2];
    while left != 0 {
        let place = left.trailing_zeros();
        let puyos = 3 - (columns[0] >> place & 1) - ((columns[0] | columns[1]) >> place & 1);
        visit(Trigger {
            column: place as u8 % 8,
            code: place as u8 / 8,
            puyos: puyos as u8,
        });
        left &= left - 1;
    }
}

/// A chain that a trigger starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Latent {
    pub trigger: Trigger,
    pub links: u32,
    pub score: u32,
    pub after: Field,
    /// The puyos of the field that pop first.
    pub group: u128,
}

pub(crate) fn latent_chains(field: &Field) -> Vec<Latent> {
    let planes = Planes(field.0);
    let mut found = Vec::new();
    triggers(planes, reachable(Skyline::of(field)), |trigger| {
        let pulled = trigger.pulled(planes);
        let mut after = Field(pulled.0);
        let group = pulled.going().0.coloured & planes.occupied();
        let (links, score) = after.fire();
        found.push(Latent {
            trigger,
            links,
            score: score as u32,
            after,
            group,
        });
    });
    found
}

/// The paper's measure of a field: how many different groups can start a chain of two links or
/// more.
pub(crate) fn chain_options(field: &Field) -> u32 {
    let mut count = 0;
    let mut seen = 0;
    for chain in latent_chains(field) {
        if chain.links >= 2 {
            count += u32::from(chain.group & seen == 0);
            seen |= chain.group;
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Rng;

    #[test]
    fn triggers_are_the_fewest_puyos_that_pop() {
        for unit in 0..3000 {
            let mut rng = Rng::new(1, unit);
            let mut planes = Planes([0u128; 3]);
            for _ in 0..rng.below(110) {
                planes = planes.with_puyo(rng.below(6), 1 + rng.below(6));
            }
            let mut field = Field(planes.0);
            field.fire();
            let planes = Planes(field.0);
            let within = reachable(Skyline::of(&field));
            let mut plain = Vec::new();
            for (code, x) in COLOURS
                .flat_map(|code| (0..6).map(move |x| (code, x)))
                .filter(|(_, x)| within >> (16 * x) & 1 == 1)
            {
                let pops = |&count: &usize| {
                    (0..count)
                        .fold(planes, |planes, _| planes.with_puyo(x, code))
                        .popping()
                        .is_some()
                };
                if let Some(count) = (1..=3).find(pops) {
                    plain.push([code, x, count]);
                }
            }
            let found = latent_chains(&field);
            assert!(found.iter().all(|chain| chain.links > 0));
            let found: Vec<_> = found
                .iter()
                .map(|chain| {
                    [
                        chain.trigger.code,
                        chain.trigger.column,
                        chain.trigger.puyos,
                    ]
                    .map(usize::from)
                })
                .collect();
            assert_eq!(found, plain, "{:#?}", field.rows());
        }
    }
}
