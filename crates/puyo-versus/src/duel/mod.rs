//! The protocol of puyoai's duel server. A message is a length of four bytes, lowest first, and
//! that much text.

mod client;
mod server;

pub use crate::frame::{Frame, read_answer};
pub use client::Client;

/// The longest message.
pub const MOST_BYTES: usize = 1024;

/// A message with its length.
pub fn framed(text: &str) -> Vec<u8> {
    [&(text.len() as u32).to_le_bytes(), text.as_bytes()].concat()
}
