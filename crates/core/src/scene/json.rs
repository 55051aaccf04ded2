//! A scene's numbers in JSON, to a thousandth of a unit.

use super::Point;
use serde::{Serialize, Serializer};

fn rounded(length: f32) -> f64 {
    (f64::from(length) * 1e3).round() / 1e3
}

pub(crate) fn length<S: Serializer>(length: &f32, serializer: S) -> Result<S::Ok, S::Error> {
    rounded(*length).serialize(serializer)
}

pub(crate) fn point<S: Serializer>(&(x, y): &Point, serializer: S) -> Result<S::Ok, S::Error> {
    [rounded(x), rounded(y)].serialize(serializer)
}

pub(crate) fn points<S: Serializer>(points: &[Point], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(points.iter().map(|&(x, y)| [rounded(x), rounded(y)]))
}
