//! Symmetries of rectangular boards.

use crate::{InputError, malformed};
use std::str::FromStr;

/// A symmetry of the pattern of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// None.
    None,
    /// A half turn.
    Rotate180,
    /// A quarter turn; the board must be square.
    Rotate90,
    /// Left and right mirror each other.
    Mirror,
    /// Left and right, and top and bottom, mirror each other.
    MirrorBoth,
    /// A mirror along the diagonal from the top left; the board must be square.
    Diagonal,
    /// Every rotation and reflection; the board must be square.
    Full,
}

/// Where a cell goes under one of the eight turns. Bit 0 flips the columns, bit 1 the rows, and bit
/// 2 then swaps rows with columns.
fn turned(index: usize, width: usize, height: usize, turn: u8) -> usize {
    let column = if turn & 1 == 0 {
        index % width
    } else {
        width - 1 - index % width
    };
    let row = if turn & 2 == 0 {
        index / width
    } else {
        height - 1 - index / width
    };
    if turn & 4 == 0 {
        row * width + column
    } else {
        column * height + row
    }
}

impl Symmetry {
    const ALL: [Symmetry; 7] = [
        Symmetry::None,
        Symmetry::Rotate180,
        Symmetry::Rotate90,
        Symmetry::Mirror,
        Symmetry::MirrorBoth,
        Symmetry::Diagonal,
        Symmetry::Full,
    ];

    /// The names of `ALL`.
    pub(crate) const NAMES: [&str; 7] = [
        "none",
        "rotate180",
        "rotate90",
        "mirror",
        "mirror-both",
        "diagonal",
        "full",
    ];

    /// The cells of a board, counted row by row, in the groups that have clues all or not at all.
    #[doc(hidden)]
    pub fn orbits(self, width: usize, height: usize) -> Result<Vec<Vec<usize>>, InputError> {
        let turns: &[u8] = match self {
            Symmetry::None => &[0],
            Symmetry::Rotate180 => &[0, 3],
            Symmetry::Rotate90 => &[0, 3, 5, 6],
            Symmetry::Mirror => &[0, 1],
            Symmetry::MirrorBoth => &[0, 1, 2, 3],
            Symmetry::Diagonal => &[0, 4],
            Symmetry::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        if width != height && turns.iter().any(|&turn| turn >= 4) {
            return Err(malformed!("symmetry-needs-square", width, height));
        }
        let orbit = |index: usize| {
            let mut orbit: Vec<usize> = turns
                .iter()
                .map(|&turn| turned(index, width, height, turn))
                .collect();
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == index).then_some(orbit)
        };
        Ok((0..width * height).filter_map(orbit).collect())
    }
}

impl FromStr for Symmetry {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name));
        let found = found.map(|index| Self::ALL[index]);
        found.ok_or_else(|| malformed!("unknown-symmetry", known = Self::NAMES.join(", ")))
    }
}

/// Bytes that are equal for two grids exactly if one is a rotation or reflection of the other.
pub fn canonical_grid(cells: &[u8], width: usize) -> Vec<u8> {
    let height = cells.len() / width;
    let image = |turn: u8| {
        let mut image = vec![0; cells.len()];
        cells
            .iter()
            .enumerate()
            .for_each(|(index, &cell)| image[turned(index, width, height, turn)] = cell);
        image.extend((if turn & 4 == 0 { width } else { height } as u32).to_le_bytes());
        image
    };
    (0..8).map(image).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orbits_cover_the_board_once() {
        let counts = Symmetry::ALL.map(|symmetry| {
            let orbits = symmetry.orbits(5, 5).unwrap();
            let mut cells = orbits.concat();
            cells.sort_unstable();
            assert!(cells.into_iter().eq(0..25));
            orbits.len()
        });
        assert_eq!(counts, [25, 13, 7, 15, 9, 15, 6]);
        assert!(Symmetry::Rotate90.orbits(4, 5).is_err());
    }

    #[test]
    fn turned_grids_are_one_grid() {
        let key = canonical_grid(b"abcdef", 3);
        assert!(
            [(b"cbafed", 3), (b"fedcba", 3), (b"daebfc", 2)]
                .iter()
                .all(|(cells, width)| canonical_grid(*cells, *width) == key)
        );
        assert_ne!(canonical_grid(b"abcdef", 2), key);
    }
}
