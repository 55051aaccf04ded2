//! Certificates of klondike.

use crate::{Claim, Lemmas, Reader, Refusal};
use serde_json::Value;

pub(crate) fn verify(_: &Value, _: &Lemmas, _: &mut Reader) -> Result<Claim, Refusal> {
    Err(Refusal::Puzzle("kind"))
}
