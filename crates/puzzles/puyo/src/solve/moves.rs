//! Sets of placements on the Tsu field, as masks: bit 8r + x is rotation r with the pivot in column
//! x, from 0.

use crate::tsu::{FLOOR, Lanes, Planes, VISIBLE};
use crate::{Placement, rules};

pub(super) fn placement(bit: u32) -> Placement {
    Placement {
        column: bit as usize % 8 + 1,
        rotation: (bit / 8) as u8,
    }
}

pub(super) fn bit(placement: Placement) -> u32 {
    8 * u32::from(placement.rotation) + placement.column as u32 - 1
}

/// One of a pair's placements, each for as many values of `random`.
#[inline(always)]
pub(super) fn any(random: u16, is_double: bool) -> u32 {
    const ALL: [u8; 22] = [
        0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 16, 17, 18, 19, 20, 21, 25, 26, 27, 28, 29,
    ];
    let placements = if is_double { 11 } else { 22 };
    ALL[(usize::from(random) * placements) >> 16].into()
}

/// The placement on the same cells, with the two puyos exchanged.
#[inline(always)]
pub(super) fn turned_over(bit: u32) -> u32 {
    let step = 16 + bit / 8 % 2;
    if bit < 16 { bit + step } else { bit - step }
}

/// The mask with these pivot columns for rotation 0, for rotations 1 and 3, and for rotation 2.
#[inline(always)]
fn mask(over: u32, beside: (u32, u32), under: u32) -> u32 {
    over | (beside.0 & 0x1f) << 8 | under << 16 | (beside.1 & 0x3e) << 24
}

/// The legal placements. A pair of one colour has only rotations 0 and 1.
#[inline(always)]
pub(super) fn legal<V: Lanes>(field: Planes<V>, is_double: bool) -> u32 {
    let occupied = field.occupied();
    let mut all = mask(0x3f, (0x3f, 0x3f), 0x3f);
    let high = (occupied & V::of(FLOOR << 11)).columns();
    if high != 0 {
        let heights = std::array::from_fn(|x| ((occupied.bits() >> (16 * x)) as u16).count_ones());
        let columns = rules::reach(heights).map_or(0, |(left, right)| (2 << right) - (1 << left));
        all = mask(
            columns,
            (columns & columns >> 1, columns & columns << 1),
            columns & !high,
        );
    }
    if is_double { all & 0xffff } else { all }
}

/// The placements that may pop something, on a field at rest. No other does.
#[inline(always)]
pub(super) fn triggers<V: Lanes>(field: Planes<V>, [pivot, other]: [usize; 2]) -> u32 {
    let joins = field.joins();
    let [one, two, _] = joins.degrees();
    let in_two = one;
    let in_three = two | joins.to(two);
    let first = field.occupied().plus_one() & V::of(VISIBLE);
    let second = first.up();
    // For a colour, the cells with at least one, two and three of its puyos in the groups around
    // them. A group that touches a cell twice is counted twice, which errs on the safe side.
    let touching = |code: usize| {
        let own = field.holding(code);
        let [once, twice, thrice] = crate::tsu::Joins {
            above: own.down(),
            below: own.up(),
            right: own.left(),
            left: own.right(),
        }
        .degrees();
        let beside_two = (own & in_two).around();
        [
            once,
            twice | beside_two,
            thrice | (twice & beside_two) | (own & in_three).around(),
        ]
    };
    let [once, twice, thrice] = touching(pivot);
    if pivot == other {
        let near = (once & first).columns();
        let close = (twice & first).columns();
        let upright = close | (twice & second).columns() | (near & (once & second).columns());
        return mask(upright, (close | close >> 1 | (near & near >> 1), 0), 0);
    }
    let others = touching(other)[2];
    let own = (thrice & first).columns();
    let theirs = (others & first).columns();
    mask(
        own | (others & second).columns(),
        (own | theirs >> 1, own | theirs << 1),
        theirs | (thrice & second).columns(),
    )
}

/// The column and code of the puyo that lands first, and of the other.
#[inline(always)]
pub(super) fn puyos(pair: [usize; 2], bit: u32) -> [(usize, usize); 2] {
    let x = bit as usize % 8;
    let rotation = bit as usize / 8 % 4;
    let flipped = usize::from(rotation == 2);
    [
        (x, pair[flipped]),
        (x + [1, 2, 1, 0][rotation] - 1, pair[1 - flipped]),
    ]
}

/// The field as a pair lands.
#[inline(always)]
pub(super) fn landed<V: Lanes>(field: Planes<V>, pair: [usize; 2], bit: u32) -> Planes<V> {
    let [(x, lower), (other_x, upper)] = puyos(pair, bit);
    field.with_puyo(x, lower).with_puyo(other_x, upper)
}
