//! Pencil puzzles, each declared in a file of its own on the kernel in `tokeru_pencil`.
//!
//! A genre is a type without values, such as [`akari::Akari`], and its puzzles are of the type
//! `Pencil<Akari>`.

tokeru_core::catalogue!();

mod ids;
mod latin;
mod make;
mod shading;
#[cfg(test)]
mod testing;

// Akari
pub mod akari;

// Fillomino
pub mod fillomino;

// Futoshiki
pub mod futoshiki;

// Hashi
pub mod hashi;

// Heyawake
pub mod heyawake;

// Hitori
pub mod hitori;

// Jigsaw Sudoku
pub mod jigsaw_sudoku;

// Kakuro
pub mod kakuro;

// KenKen
pub mod kenken;

// Killer Sudoku
pub mod killer_sudoku;

// LITS
pub mod lits;

// Masyu
pub mod masyu;

// Numberlink
pub mod numberlink;

// Nurikabe
pub mod nurikabe;

// Shikaku
pub mod shikaku;

// Skyscrapers
pub mod skyscrapers;

// Star Battle
pub mod star_battle;

// Tents
pub mod tents;

// Variant Sudoku
pub mod variant_sudoku;

// Yajilin
pub mod yajilin;

/// Calls a macro with every genre, each as `module::Type,`. The catalog and the tests follow this
/// list.
#[doc(hidden)]
#[macro_export]
macro_rules! with_genres {
    ($then:ident) => {
        $then! {
            // Akari
            akari::Akari,

            // Fillomino
            fillomino::Fillomino,

            // Futoshiki
            futoshiki::Futoshiki,

            // Hashi
            hashi::Hashi,

            // Heyawake
            heyawake::Heyawake,

            // Hitori
            hitori::Hitori,

            // Jigsaw Sudoku
            jigsaw_sudoku::JigsawSudoku,

            // Kakuro
            kakuro::Kakuro,

            // KenKen
            kenken::KenKen,

            // Killer Sudoku
            killer_sudoku::KillerSudoku,

            // LITS
            lits::Lits,

            // Masyu
            masyu::Masyu,

            // Numberlink
            numberlink::Numberlink,

            // Nurikabe
            nurikabe::Nurikabe,

            // Shikaku
            shikaku::Shikaku,

            // Skyscrapers
            skyscrapers::Skyscrapers,

            // Star Battle
            star_battle::StarBattle,

            // Tents
            tents::Tents,

            // Variant Sudoku
            variant_sudoku::VariantSudoku,

            // Yajilin
            yajilin::Yajilin,
        }
    };
}
