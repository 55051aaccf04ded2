//! The pass of [`super::kernel`] in WebAssembly's vectors, which a build either has or lacks.
//!
//! Vectors are stored whole. In `from` that overwrites only boards that have been loaded, since
//! `kept` never passes `index`.

use super::kernel::{Ahead, Level};
use std::arch::wasm32::*;

const LANES: usize = 4;

/// For each set of lanes, the order of bytes that brings them to the front.
static PACKINGS: [[u32; LANES]; 16] = {
    let mut table = [[0; LANES]; 16];
    let mut cell = 0usize;
    while cell < 16 * LANES {
        let lanes = cell / LANES;
        let lane = cell % LANES;
        let bytes = 0x0302_0100 + 0x0404_0404 * lane as u32;
        table[lanes][(lanes % (1 << lane)).count_ones() as usize] = bytes;
        cell += 1;
    }
    table
};

// In a build for size, `v128_load` and `v128_store` are calls. These two are one instruction each.
#[inline(always)]
#[allow(unsafe_code)]
fn load(words: &[u32], at: usize) -> v128 {
    let mut lanes = [0; LANES];
    lanes.copy_from_slice(&words[at..][..LANES]);
    // SAFETY: any 128 bits are a valid vector.
    unsafe { std::mem::transmute::<[u32; LANES], v128>(lanes) }
}

#[inline(always)]
fn store(words: &mut [u32], at: usize, value: v128) {
    let words = &mut words[at..][..LANES];
    words[0] = u32x4_extract_lane::<0>(value);
    words[1] = u32x4_extract_lane::<1>(value);
    words[2] = u32x4_extract_lane::<2>(value);
    words[3] = u32x4_extract_lane::<3>(value);
}

/// Stores the boards whose lanes of `nonzero` are not 0, and returns the place after them.
#[inline(always)]
fn pack(level: &mut Level, at: usize, nonzero: v128, [a, b, c, d]: [v128; 4]) -> usize {
    let lanes = u32x4_bitmask(u32x4_ne(nonzero, u32x4_splat(0)));
    let order = load(&PACKINGS[usize::from(lanes & 15)], 0);
    store(&mut level.masks[0], at, u8x16_swizzle(a, order));
    store(&mut level.masks[1], at, u8x16_swizzle(b, order));
    store(&mut level.masks[2], at, u8x16_swizzle(c, order));
    store(&mut level.masks[3], at, u8x16_swizzle(d, order));
    at + lanes.count_ones() as usize
}

#[inline(always)]
fn open_in(row: Ahead, columns: v128, left: v128, right: v128) -> v128 {
    v128_andnot(
        u32x4_splat(row.allowed),
        v128_or(columns, v128_or(left, right)),
    )
}

pub fn pass(from: &mut Level, start: usize, to: &mut Level, [next, after]: [Ahead; 2]) {
    // The batch ends with boards that have no open column.
    store(&mut from.masks[3], from.len, u32x4_splat(0));
    let mut kept = start;
    let mut made = to.len;
    for index in (start..from.len).step_by(LANES) {
        let columns = load(&from.masks[0], index);
        let left = load(&from.masks[1], index);
        let right = load(&from.masks[2], index);
        let open = load(&from.masks[3], index);
        let queen = v128_and(open, i32x4_neg(open));
        let rest = v128_xor(open, queen);
        kept = pack(from, kept, rest, [columns, left, right, rest]);
        let columns = v128_or(columns, queen);
        let left = u32x4_shl(v128_or(left, queen), next.gap);
        let right = u32x4_shr(v128_or(right, queen), next.gap);
        let open = open_in(next, columns, left, right);
        let later = open_in(
            after,
            columns,
            u32x4_shl(left, after.gap),
            u32x4_shr(right, after.gap),
        );
        let is_alive = u32x4_min(queen, u32x4_min(open, later));
        made = pack(to, made, is_alive, [columns, left, right, open]);
    }
    from.len = kept;
    to.len = made;
}
