//! One step of bit-parallel backtracking, taken for many boards at once.
//!
//! A board that has reached a row is four masks over that row's columns. A pass takes the lowest open column of each board
//! in a batch, and packs the boards that still have one, and the children that have a future, without a branch. So every
//! lane of a vector always works, however uneven the tree.

/// The most boards in a pass. The busy levels then stay in the first cache.
pub const BATCH: usize = 256;
/// The boards in a vector.
pub const LANES: usize = 8;
const CAPACITY: usize = 2 * BATCH + 2 * LANES;

/// The boards that wait at one row: the columns taken, those attacked along either diagonal, and those still to try.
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

/// Takes a step for the boards of `from` from an index on. A child needs an open column in the next row, and in the one
/// after that, whose gap is 0 if there is none.
pub type Pass = fn(from: &mut Level, start: usize, to: &mut Level, rows: [Ahead; 2]);

fn portable(from: &mut Level, start: usize, to: &mut Level, [next, after]: [Ahead; 2]) {
    let (mut kept, mut made) = (start, to.len);
    for index in start..from.len {
        let [columns, left, right, open] = [0, 1, 2, 3].map(|mask| from.masks[mask][index]);
        let queen = open & open.wrapping_neg();
        from.masks
            .iter_mut()
            .zip([columns, left, right, open ^ queen])
            .for_each(|(mask, value)| mask[kept] = value);
        kept += usize::from(open != queen);
        let (columns, left, right) = (
            columns | queen,
            (left | queen) << next.gap,
            (right | queen) >> next.gap,
        );
        let open = next.allowed & !(columns | left | right);
        let later = after.allowed & !(columns | left << after.gap | right >> after.gap);
        to.masks
            .iter_mut()
            .zip([columns, left, right, open])
            .for_each(|(mask, value)| mask[made] = value);
        made += usize::from((open != 0) & (later != 0));
    }
    (from.len, to.len) = (kept, made);
}

/// The passes that this machine can run, the fastest first. The last is portable.
pub fn passes() -> impl Iterator<Item = Pass> {
    #[cfg(target_arch = "x86_64")]
    let vector = super::vector::pass();
    #[cfg(not(target_arch = "x86_64"))]
    let vector = None;
    vector.into_iter().chain([portable as Pass])
}
