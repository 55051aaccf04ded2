//! Lengths and paper sizes, as a user writes them.

use crate::error::Error;
use std::str::FromStr;
use tokeru_core::message;
use tokeru_core::scene::Point;

/// Points to a millimetre.
pub(crate) const MM: f32 = 72.0 / 25.4;
/// 200 inches is the most that PDF readers must accept.
const LONGEST: f32 = 14_400.0;

const UNITS: [(&str, f32); 4] = [("mm", MM), ("cm", 10.0 * MM), ("in", 72.0), ("pt", 1.0)];
const PAPERS: [(&str, &str); 5] = [
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("b5", "182x257mm"),
    ("b6", "128x182mm"),
    ("letter", "8.5x11in"),
];

/// A length such as `12mm`, `1.5cm`, `0.5in` or `36pt`, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub f32);

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        points(text)
            .map(Length)
            .ok_or_else(|| Error::Layout(message!("not-a-length")))
    }
}

/// A trim size: a name such as `a4`, or `WxH` with a unit, such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub Point);

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_ascii_lowercase();
        let named = PAPERS.iter().find(|(name, _)| *name == text);
        let text = named.map_or(text.as_str(), |(_, size)| size);
        size(text)
            .map(Paper)
            .ok_or_else(|| Error::Layout(message!("not-a-paper")))
    }
}

fn points(text: &str) -> Option<f32> {
    if text == "0" {
        return Some(0.0);
    }
    let length = UNITS.iter().find_map(|(unit, points)| {
        let number: f32 = text.trim().strip_suffix(unit)?.trim().parse().ok()?;
        Some(number * points)
    });
    length.filter(|length| (0.0..=LONGEST).contains(length))
}

fn size(text: &str) -> Option<Point> {
    let (width, height) = text.split_once(['x', '×'])?;
    // A width without a unit has that of the height.
    let unit = height.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    let width = points(width).or_else(|| points(&format!("{width}{unit}")))?;
    Some((width, points(height)?))
}
