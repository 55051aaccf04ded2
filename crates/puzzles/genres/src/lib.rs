//! Pencil puzzles, each declared in a file of its own on the kernel in `tokeru_pencil`.
//!
//! A genre is a type without values, such as [`akari::Akari`], and its puzzles are of the type
//! `Pencil<Akari>`.

tokeru_core::catalogue!();

pub mod akari;
pub mod fillomino;
pub mod futoshiki;
pub mod hashi;
pub mod heyawake;
pub mod hitori;
mod ids;
pub mod jigsaw_sudoku;
pub mod kakuro;
pub mod kenken;
pub mod killer_sudoku;
mod latin;
pub mod lits;
mod make;
pub mod masyu;
pub mod numberlink;
pub mod nurikabe;
mod shading;
pub mod shikaku;
pub mod skyscrapers;
pub mod star_battle;
pub mod tents;
#[cfg(test)]
mod testing;
pub mod variant_sudoku;
pub mod yajilin;

/// Calls a macro with every genre, each as `module::Type,`. The catalog and the tests follow this
/// list.
#[doc(hidden)]
#[macro_export]
macro_rules! with_genres {
    ($then:ident) => {
        $then! {
            akari::Akari,
            fillomino::Fillomino,
            futoshiki::Futoshiki,
            hashi::Hashi,
            heyawake::Heyawake,
            hitori::Hitori,
            jigsaw_sudoku::JigsawSudoku,
            kakuro::Kakuro,
            kenken::KenKen,
            killer_sudoku::KillerSudoku,
            lits::Lits,
            masyu::Masyu,
            numberlink::Numberlink,
            nurikabe::Nurikabe,
            shikaku::Shikaku,
            skyscrapers::Skyscrapers,
            star_battle::StarBattle,
            tents::Tents,
            variant_sudoku::VariantSudoku,
            yajilin::Yajilin,
        }
    };
}
