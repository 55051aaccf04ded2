//! Sets of pairs, and the literals for their sides.

use tokeru_sat::Lit;

/// Some of the pairs that have sides, a bit for each.
pub type Pairs = u64;

/// The point that stands for the whole rim. Any other has the number of the cell at whose top left
/// corner it lies.
pub const RIM: usize = 0;

/// The members of a set of pairs.
pub fn members(mut pairs: Pairs) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pair = (pairs != 0).then_some(pairs.trailing_zeros() as usize)?;
        pairs &= pairs - 1;
        Some(pair)
    })
}

/// Whether a set has a pair.
#[inline]
pub fn has(pairs: Pairs, pair: usize) -> bool {
    pairs >> pair & 1 == 1
}

/// The set of the first so many pairs.
pub fn first_pairs(count: usize) -> Pairs {
    (0..count).map(|pair| 1 << pair).sum()
}

/// The literal for a pair, at a point with this first variable or on the rim.
#[inline]
pub fn side(first: Option<Lit>, pair: usize) -> Lit {
    first.map_or(Lit::FALSE, |first| Lit::of(first.variable() + pair))
}
