//! Expands the base 64 form of Pieroxy's LZ-string, in which f-puzzles packs its links.
//!
//! A text may grow with the square of its packed length. The crate `lz-str` cannot be told to stop,
//! nor does it say that a text was cut short, so it serves only to test this reader.

use std::ops::Range;
use tokeru_core::{malformed, too_large};
use tokeru_pencil::code::Flaw;

/// The most UTF-16 units of an expanded text. A full board of the largest size needs a tenth.
const MOST_UNITS: usize = 1 << 22;

/// The codes below this announce a new unit of 8 or 16 bits, or the end. The others are phrases.
const FIRST_PHRASE: usize = 3;

struct Bits<'a> {
    signs: &'a [u8],
    /// The offset of the signs in their link.
    start: usize,
    read: usize,
}

impl Bits<'_> {
    fn damage(&self) -> Flaw {
        Flaw::At(self.start + self.read / 6, malformed!("fpuzzles-damaged"))
    }

    /// Reads a number, whose lowest bit comes first.
    fn number(&mut self, width: u32) -> Result<usize, Flaw> {
        let mut number = 0;
        for place in 0..width {
            // The form for addresses has `-` for `/`.
            let value = match self.signs.get(self.read / 6) {
                Some(sign @ b'A'..=b'Z') => sign - b'A',
                Some(sign @ b'a'..=b'z') => sign - b'a' + 26,
                Some(sign @ b'0'..=b'9') => sign - b'0' + 52,
                Some(b'+' | b' ') => 62,
                Some(b'/' | b'-') => 63,
                Some(_) => return Err(self.damage()),
                None => return Err(Flaw::Cut(malformed!("fpuzzles-cut-short"))),
            };
            number |= usize::from(value >> (5 - self.read % 6) & 1) << place;
            self.read += 1;
        }
        Ok(number)
    }
}

/// The text that is packed in a link from the offset `start`.
pub(super) fn expand(packed: &str, start: usize) -> Result<String, Flaw> {
    let mut bits = Bits {
        signs: packed.as_bytes(),
        start,
        read: 0,
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last: Option<Range<usize>> = None;
    loop {
        let at = text.len();
        // The last phrase and the unit after it form a new one, which may be used at once.
        let longer = last.map(|last| last.start..at + 1);
        let highest = FIRST_PHRASE + phrases.len();
        match bits.number(highest.ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(bits.number(8 << code)? as u16);
                phrases.push(at..at + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code => {
                let newest = longer.as_ref().filter(|_| code == highest);
                let phrase = phrases.get(code - FIRST_PHRASE).or(newest);
                for index in phrase.ok_or_else(|| bits.damage())?.clone() {
                    text.push(text[index]);
                }
            }
        }
        if text.len() > MOST_UNITS {
            let error = too_large!("fpuzzles-too-large", most = MOST_UNITS);
            return Err(Flaw::At(start, error));
        }
        phrases.extend(longer);
        last = Some(at..text.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Rng;

    #[test]
    fn texts_come_back_as_another_program_packed_them() {
        let signs = ['a', 'b', '{', 'é', '数', '😀'];
        for seed in 0..200 {
            let rng = &mut Rng::new(seed, 0);
            let kinds = 1 + rng.below(signs.len());
            let text = String::from_iter((0..seed * 3).map(|_| signs[rng.below(kinds)]));
            let packed = lz_str::compress_to_base64(&text);
            assert_eq!(expand(&packed, 0).ok(), Some(text));
            let half = packed.trim_end_matches('=').len() / 2;
            assert!(matches!(expand(&packed[..half], 0), Err(Flaw::Cut(_))));
        }
    }

    #[test]
    fn a_huge_text_is_refused() {
        // The unit 0, and then each phrase as soon as it exists: each is longer than the last.
        let mut bits = vec![0; 10];
        for code in 4_usize..4000 {
            bits.extend((0..=code.ilog2()).map(|place| code >> place & 1));
        }
        let signs = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        let sign = |six: &[usize]| char::from(signs[six.iter().fold(0, |sum, bit| 2 * sum + bit)]);
        let packed = String::from_iter(bits.chunks_exact(6).map(sign));
        let Err(Flaw::At(0, error)) = expand(&packed, 0) else {
            panic!("the text was not refused");
        };
        assert!(error.to_string().contains("more than"), "{error}");
    }
}
