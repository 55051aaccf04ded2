//! The way up of a photograph, which a camera notes in its Exif data.

const ORIENTATION_TAG: usize = 0x0112;
const ENTRY_BYTES: usize = 12;

/// How the upright picture lies in the stored one.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    is_transposed: bool,
    is_mirrored: bool,
    is_flipped: bool,
}

impl Orientation {
    /// A picture without a readable orientation is stored upright, as viewers take it.
    pub(super) fn of(exif: Option<&[u8]>) -> Self {
        let code = exif.and_then(code).unwrap_or(1);
        Self {
            is_transposed: matches!(code, 5..=8),
            is_mirrored: matches!(code, 2 | 3 | 7 | 8),
            is_flipped: matches!(code, 3 | 4 | 6 | 7),
        }
    }

    /// A stored size as it is seen.
    pub(super) fn upright(self, (x, y): (usize, usize)) -> (usize, usize) {
        if self.is_transposed { (y, x) } else { (x, y) }
    }

    /// Where a pixel of the upright picture is, in a stored one of this size.
    pub(super) fn stored_at(self, seen: (usize, usize), size: (usize, usize)) -> (usize, usize) {
        let (x, y) = self.upright(seen);
        (
            if self.is_mirrored { size.0 - 1 - x } else { x },
            if self.is_flipped { size.1 - 1 - y } else { y },
        )
    }
}

/// The orientation in the first directory of a TIFF structure.
fn code(tiff: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..)?.get(..length)?.iter();
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if tiff.starts_with(b"II") {
            bytes.rev().fold(0, append)
        } else {
            bytes.fold(0, append)
        })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + ENTRY_BYTES * index);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    number(entry + 8, 2)
}
