//! The pass of [`super::kernel`] in AVX2.
//!
//! Vectors are stored whole. In `from` that overwrites only boards that have been loaded, since
//! `kept` never passes `index`.
#![allow(unsafe_code)]

use super::kernel::{Ahead, LANES, Level, Pass};
use std::arch::x86_64::*;

pub fn pass() -> Option<Pass> {
    // SAFETY: it is only handed out if its features are detected.
    let pass: Pass = |from, start, to, rows| unsafe { avx2(from, start, to, rows) };
    (is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("avx2")).then_some(pass)
}

/// Checks once that no vector of a pass can leave the arrays, and ends the batch with boards that
/// have no open column.
#[inline]
fn prepare(from: &mut Level, start: usize, to: &Level) {
    assert!(start <= from.len && to.len + from.len - start + LANES <= to.masks[0].len());
    from.masks[3][from.len..][..LANES].fill(0);
}

/// For each set of lanes, the order that brings them to the front.
static PACKINGS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut cell = 0usize;
    while cell < 256 * 8 {
        let lanes = cell / 8;
        let lane = cell % 8;
        table[lanes][(lanes % (1 << lane)).count_ones() as usize] = lane as u32;
        cell += 1;
    }
    table
};

#[target_feature(enable = "avx2,popcnt")]
fn avx2(from: &mut Level, start: usize, to: &mut Level, [next, after]: [Ahead; 2]) {
    prepare(from, start, to);
    let all = |value: u32| _mm256_set1_epi32(value as i32);
    let open_in = |row: Ahead, a, b, c| {
        _mm256_andnot_si256(_mm256_or_si256(a, _mm256_or_si256(b, c)), all(row.allowed))
    };
    let pack = |level: &mut Level, at: &mut usize, nonzero: __m256i, masks: [__m256i; 4]| {
        let lanes =
            !_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(nonzero, all(0)))) as u8;
        // SAFETY: a row of the table is one vector long.
        let order = unsafe { _mm256_loadu_si256(PACKINGS[usize::from(lanes)].as_ptr().cast()) };
        for (mask, value) in level.masks.iter_mut().zip(masks) {
            // SAFETY: `prepare` has checked that a vector fits behind every board that the pass can
            // make.
            unsafe {
                _mm256_storeu_si256(
                    mask.as_mut_ptr().add(*at).cast(),
                    _mm256_permutevar8x32_epi32(value, order),
                )
            };
        }
        *at += lanes.count_ones() as usize;
    };
    let mut kept = start;
    let mut made = to.len;
    for index in (start..from.len).step_by(8) {
        // SAFETY: `prepare` has checked that a vector fits behind the last board.
        let load = |mask: usize| unsafe {
            _mm256_loadu_si256(from.masks[mask].as_ptr().add(index).cast())
        };
        let [columns, left, right, open] = [load(0), load(1), load(2), load(3)];
        let queen = _mm256_and_si256(open, _mm256_sub_epi32(all(0), open));
        let rest = _mm256_xor_si256(open, queen);
        pack(from, &mut kept, rest, [columns, left, right, rest]);
        let columns = _mm256_or_si256(columns, queen);
        let left = _mm256_sllv_epi32(_mm256_or_si256(left, queen), all(next.gap));
        let right = _mm256_srlv_epi32(_mm256_or_si256(right, queen), all(next.gap));
        let open = open_in(next, columns, left, right);
        let later = open_in(
            after,
            columns,
            _mm256_sllv_epi32(left, all(after.gap)),
            _mm256_srlv_epi32(right, all(after.gap)),
        );
        pack(
            to,
            &mut made,
            _mm256_min_epu32(queen, _mm256_min_epu32(open, later)),
            [columns, left, right, open],
        );
    }
    from.len = kept;
    to.len = made;
}
