//! The verifier. The input is a puzzle's record on one line, and then an uncompressed certificate.
#![no_main]

use std::cell::Cell;
use tokeru_verify::{Limits, Reader, verify};

const MOST_BYTES: usize = 64 << 20;
const MOST_POLLS: u32 = 500;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let (Some(record), Some(certificate)) = (parts.next(), parts.next()) else {
        return;
    };
    let Ok(puzzle) = serde_json::from_slice(record) else {
        return;
    };
    let polls = Cell::new(0);
    let limits = Limits::new(move |held| {
        polls.set(polls.get() + 1);
        held < MOST_BYTES && polls.get() < MOST_POLLS
    });
    let mut reader = Reader::plain(certificate, limits);
    let _ = verify(&puzzle, &mut reader);
    let _ = reader.is_at_end();
});
