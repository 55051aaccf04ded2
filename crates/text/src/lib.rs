//! Bytes to lines, for every puzzle: encodings, line ends and positions for errors.
//!
//! Every input passes [`decode`]. The other modules are helpers that a format opts into, because
//! `#` and spaces are comments and padding in one format and data in the next.

mod decode;
pub mod grid;
mod line;
pub mod link;
pub mod pzpr;
#[doc(hidden)]
pub mod xml;

#[doc(hidden)]
pub use decode::OTHER_ENCODINGS;
pub use decode::decode;
pub use line::{Line, Paragraph, lines, narrow, paragraphs, quoted};

tokeru_core::catalogue!();
