//! One step of bit-parallel backtracking, taken for many boards at once.
//!
//! A board that has reached a row is four masks over that row's columns. A pass takes the lowest
//! open column of each board in a batch, and packs the boards that still have one, and the children
//! that have a future, without a branch. So every lane of a vector always works, however uneven the
//! tree.

/// The most boards in a pass. The busy levels then stay in the first cache.
pub const BATCH: usize = 256;
/// The boards in the widest vector.
pub const LANES: usize = 8;
const CAPACITY: usize = 2 * BATCH + 2 * LANES;

/// The boards that wait at one row: the columns taken, those attacked along either diagonal, and
/// those still to try.
#[derive(Clone)]
#[repr(align(64))]
pub struct Level {
    pub masks: [[u32; CAPACITY]; 4],
    pub len: usize,
}

impl Level {
    pub const EMPTY: Self = Self {
        masks: [[0; CAPACITY]; 4],
        len: 0,
    };
}

/// A later row without a queen.
#[derive(Clone, Copy)]
pub struct Ahead {
    /// How far it is below the row before it.
    pub gap: u32,
    /// The columns that the unit's own queens leave it.
    pub allowed: u32,
}

/// Takes a step for the boards of `from` from an index on. A child needs an open column in the next
/// row, and in the one after that, whose gap is 0 if there is none.
pub type Pass = fn(from: &mut Level, start: usize, to: &mut Level, rows: [Ahead; 2]);

/// The pass for any machine.
pub fn portable(from: &mut Level, start: usize, to: &mut Level, [next, after]: [Ahead; 2]) {
    let mut kept = start;
    let mut made = to.len;
    for index in start..from.len {
        let [columns, left, right, open] = [0, 1, 2, 3].map(|mask| from.masks[mask][index]);
        let queen = open & open.wrapping_neg();
        for (mask, value) in from
            .masks
            .iter_mut()
            .zip([columns, left, right, open ^ queen])
        {
            mask[kept] = value;
        }
        kept += usize::from(open != queen);
        let columns = columns | queen;
        let left = (left | queen) << next.gap;
        let right = (right | queen) >> next.gap;
        let open = next.allowed & !(columns | left | right);
        let later = after.allowed & !(columns | left << after.gap | right >> after.gap);
        for (mask, value) in to.masks.iter_mut().zip([columns, left, right, open]) {
            mask[made] = value;
        }
        made += usize::from((open != 0) & (later != 0));
    }
    from.len = kept;
    to.len = made;
}
