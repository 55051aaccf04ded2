//! Checks a certificate against a puzzle's record, by the plain rules.
//!
//! This crate shares no code with the solvers. It is meant to be read: start here, go on to
//! [`reader`], and then to the module of the puzzle that you doubt. `docs/certificates.md` has the
//! format, and the proofs of the lemmas.
//!
//! ```
//! use tokeru_verify::{Claim, Limits, Reader, verify};
//!
//! let puzzle = serde_json::json!({"kind": "sudoku", "grid": "11.............."});
//! let text = "tokeru-certificate 1\nkind sudoku\nlemmas\nclaim unsolvable\n";
//! let mut reader = Reader::plain(text.as_bytes(), Limits::none());
//! assert_eq!(verify(&puzzle, &mut reader).unwrap().claim, Claim::Unsolvable);
//! ```

#![forbid(unsafe_code)]

mod claim;
pub mod fill_in;
pub mod formula;
mod klondike;
mod lemmas;
mod limits;
mod puyo;
pub mod reader;
pub mod record;
mod refusal;
mod sliding;
mod sokoban;

pub use claim::{Claim, Verified};
pub use lemmas::Lemmas;
pub use limits::Limits;
pub use reader::Reader;
pub use refusal::{Flaw, Refusal};

use formula::proof::Listener;
use serde_json::Value;

/// Checks the next certificate of a reader against a puzzle's record.
///
/// Whatever comes of it, the reader's next call goes on with the following certificate.
pub fn verify(puzzle: &Value, reader: &mut Reader) -> Result<Verified, Refusal> {
    verify_aloud(puzzle, reader, &mut ())
}

/// As [`verify`], and tells a listener each step of a clausal proof once it has been checked.
pub fn verify_aloud(
    puzzle: &Value,
    reader: &mut Reader,
    listener: &mut dyn Listener,
) -> Result<Verified, Refusal> {
    let heading = reader.heading()?;
    reader.limits.hold(0)?;
    let kind = record::text(puzzle, "kind")?;
    if heading.kind != kind {
        return Err(Flaw::OtherKind.into());
    }
    if reader.is_blank()? {
        return Err(Flaw::NoClaim.into());
    }
    let lemmas = heading.lemmas;
    // Each module works out for itself what the body proves.
    let claim = match kind {
        "klondike" => klondike::verify(puzzle, &lemmas, reader)?,
        "puyo" => puyo::verify(puzzle, &lemmas, reader)?,
        "sliding" => sliding::verify(puzzle, &lemmas, reader)?,
        "sokoban" => sokoban::verify(puzzle, &lemmas, reader)?,
        _ => fill_in::verify(puzzle, &lemmas, reader, listener)?,
    };
    if reader.claim()? != claim.to_string() {
        return Err(Flaw::OtherClaim.into());
    }
    Ok(Verified { claim, lemmas })
}
