//! Playing a reduction's board a whole number at a time.

use crate::{Placement, Reduction};
use tokeru_core::prelude::*;

fn bucket_id(bucket: usize) -> String {
    format!("bucket-{}", bucket + 1)
}

/// A button for each bucket, and one that plays the pairs after the numbers.
pub(super) fn buttons(reduction: &Reduction) -> Vec<Button> {
    let into = |bucket: usize| {
        let number = bucket + 1;
        let key = char::from_digit(number as u32, 36).unwrap_or('0');
        let label = message!("into-bucket", number);
        Button::new(bucket_id(bucket), label, &key.to_string())
    };
    let fire = Button::new("fire", message!("fire"), "f").slow();
    let buckets = (0..reduction.bucket_count()).map(into);
    buckets.chain([fire]).collect()
}

/// The progress after a gesture, if that presses one of `buttons`.
pub(super) fn press(
    reduction: &Reduction,
    progress: &[Placement],
    gesture: &Gesture,
) -> Option<Result<Vec<Placement>, Message>> {
    let filling = reduction.filling(progress);
    if gesture.presses("fire") {
        return Some(filling.fire());
    }
    let mut buckets = 0..reduction.bucket_count();
    let bucket = buckets.find(|&bucket| gesture.presses(&bucket_id(bucket)))?;
    Some(filling.pour(bucket))
}

/// How to play, and then why a chain is a 3-partition.
pub(super) fn help(reduction: &Reduction) -> Message {
    let target = reduction.target();
    Message::lines([
        message!("buckets-help", target),
        message!("why-numbers", target, puyos = 4 * target),
        message!("why-chain", target, links = reduction.links()),
    ])
}
