//! Colours, and the signs that stand for them in text.

use tokeru_core::{InputError, malformed, too_large};
use tokeru_text::quoted;

/// The most colours beside the background.
pub const MAX_COLOURS: usize = 31;

/// A colour of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Colour {
    /// `.` for the background, `#` for the colour of bare numbers, or a letter.
    pub sign: char,
    /// Red, green and blue.
    pub rgb: [u8; 3],
}

pub(crate) const BLACK: Colour = Colour {
    sign: '#',
    rgb: [0; 3],
};
pub(crate) const WHITE: Colour = Colour {
    sign: '.',
    rgb: [255; 3],
};

/// Hues that differ in lightness too.
const HUES: [u32; 8] = [
    0x0072b2, 0xe69f00, 0x009e73, 0xd55e00, 0x56b4e9, 0xcc79a7, 0xf0e442, 0x333333,
];

impl Colour {
    /// The colour of a sign for which no palette says otherwise.
    pub(crate) fn of(sign: char) -> Self {
        let Some(index) = letters().position(|letter| letter == sign) else {
            return if sign == '.' { WHITE } else { BLACK };
        };
        let [_, rgb @ ..] = HUES[index % HUES.len()].to_be_bytes();
        let shade = index / HUES.len();
        Self {
            sign,
            rgb: rgb.map(|part| (usize::from(part) * (8 - shade) / 8 + shade % 2 * 30) as u8),
        }
    }

    /// Six hexadecimal digits.
    pub(crate) fn hex(&self) -> String {
        self.rgb.iter().map(|part| format!("{part:02x}")).collect()
    }
}

/// The signs of colours, in the order in which they are handed out.
pub(crate) fn letters() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z')
}

/// The background and so many colours: black alone, or letters.
pub(crate) fn standard(colours: usize) -> Vec<Colour> {
    match colours {
        1 => vec![WHITE, BLACK],
        _ => [WHITE]
            .into_iter()
            .chain(letters().take(colours).map(Colour::of))
            .collect(),
    }
}

pub(crate) fn too_many() -> InputError {
    too_large!("too-many-colours", most = MAX_COLOURS)
}

/// The colour that a plain English name stands for, as in CSS.
pub(crate) fn named(name: &str) -> Option<[u8; 3]> {
    Some(match name.to_ascii_lowercase().as_str() {
        "black" => BLACK.rgb,
        "white" => WHITE.rgb,
        "gray" | "grey" => [128, 128, 128],
        "red" => [255, 0, 0],
        "green" => [0, 128, 0],
        "blue" => [0, 0, 255],
        "yellow" => [255, 255, 0],
        "orange" => [255, 165, 0],
        "brown" => [165, 42, 42],
        "purple" => [128, 0, 128],
        "pink" => [255, 192, 203],
        _ => return None,
    })
}

/// Reads three or six hexadecimal digits, perhaps after `#`.
pub(crate) fn read_hex(text: &str) -> Result<[u8; 3], InputError> {
    let digits = text
        .trim()
        .trim_start_matches('#')
        .chars()
        .map(|c| c.to_digit(16).map(|digit| digit as u8));
    match digits.collect::<Option<Vec<u8>>>().as_deref() {
        Some(&[r, g, b]) => Ok([r, g, b].map(|digit| 17 * digit)),
        Some(digits) if digits.len() == 6 => {
            Ok([0, 2, 4].map(|at| 16 * digits[at] + digits[at + 1]))
        }
        _ => Err(malformed!("not-a-colour", found = quoted(text.trim()))),
    }
}
