//! What the modules of the JavaScript package are made of. See [`tokeru_core::part`].
//!
//! A module calls some of these functions before anything else. None is inlined, so that all that
//! they refer to is compiled once, with this crate.

#[allow(unused_imports, reason = "a build may have no puzzle")]
use crate::{calls, catalog, routes};

/// Each line has a puzzle's feature, its function, and its parts.
macro_rules! puzzles {
    ($($feature:literal, $name:ident: $($part:path),*;)*) => {$(
        /// Links a puzzle, with the calls and routes that only it has.
        #[cfg(feature = $feature)]
        #[inline(never)]
        pub fn $name() {
            $($part.link();)*
        }
    )*};
}

puzzles! {
    "tokeru-cryptarithm", cryptarithm: catalog::cryptarithm::KIND;
    "tokeru-klondike", klondike:
        catalog::klondike::KIND, calls::survey::KLONDIKE, routes::OF_KLONDIKE;
    "tokeru-nonogram", nonogram: catalog::nonogram::KIND, routes::OF_NONOGRAM;
    "genres", pencil: catalog::GENRES;
    "puyo-versus", puyo:
        catalog::puyo::KIND, catalog::puyo_versus::KIND, calls::OF_PUYO, routes::OF_PUYO;
    "tokeru-queens", queens: catalog::queens::KIND;
    "tokeru-sliding", sliding:
        catalog::sliding::KIND, calls::survey::SLIDING, calls::OF_SLIDING;
    "tokeru-slitherlink", slitherlink: catalog::slitherlink::KIND;
    "tokeru-sokoban", sokoban: catalog::sokoban::KIND;
    "tokeru-sudoku", sudoku: catalog::sudoku::KIND;
}

/// Links pictures and books with their font, certificates, picture and TOML input, Sokoban's
/// optimiser, Klondike's rare engines, and the encodings beside UTF-8. It comes after the puzzles.
#[inline(never)]
pub fn heavy_parts() {
    #[cfg(feature = "pictures")]
    {
        crate::pictures::PICTURE.link();
        calls::book::BOOK.link();
    }
    #[cfg(feature = "certificates")]
    {
        catalog::link_certifiers();
        crate::certificates::CERTIFY.link();
        crate::certificates::VERIFY.link();
    }
    #[cfg(feature = "tokeru-klondike")]
    tokeru_klondike::link_rare_engines();
    #[cfg(feature = "tokeru-nonogram")]
    tokeru_nonogram::link_heavy_readers();
    #[cfg(feature = "puyo-versus")]
    tokeru_puyo_versus::link_judge();
    #[cfg(feature = "tokeru-sokoban")]
    tokeru_sokoban::link_optimiser();
    tokeru_text::OTHER_ENCODINGS.link();
}
