//! How each genre's puzzles are made.

// Shared by the genres that revise a draft
mod draft;
mod revise;
mod ring;

// Akari
mod akari;

// Fillomino
mod fillomino;

// Futoshiki
mod futoshiki;

// Shared by the genres of digits
mod cages;
mod squares;
mod sudokus;
mod walk;

#[cfg(test)]
mod testing;

// Hashi
mod hashi;

// Heyawake
mod heyawake;

// Hitori
mod hitori;

// Jigsaw Sudoku
mod jigsaw_sudoku;

// Kakuro
mod kakuro;

// KenKen
mod kenken;

// Killer Sudoku
mod killer_sudoku;

// LITS
mod lits;

// Masyu
mod masyu;

// Numberlink
mod numberlink;

// Nurikabe
mod nurikabe;

// Shikaku
mod shikaku;

// Skyscrapers
mod skyscrapers;

// Star Battle
mod star_battle;

// Tents
mod tents;

// Variant Sudoku
mod variant_sudoku;

// Yajilin
mod yajilin;

/// Calls a macro with every genre that can be made, as `with_genres` does.
#[doc(hidden)]
#[macro_export]
macro_rules! with_makers {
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
