//! How each genre's puzzles are made.

// Akari

// Fillomino

// Futoshiki
mod futoshiki;

// Hashi

// Heyawake

// Hitori

// Jigsaw Sudoku

// Kakuro

// KenKen

// Killer Sudoku

// LITS

// Masyu

// Numberlink

// Nurikabe

// Shikaku

// Skyscrapers

// Star Battle

// Tents

// Variant Sudoku

// Yajilin

/// Calls a macro with every genre that can be made, as `with_genres` does.
#[doc(hidden)]
#[macro_export]
macro_rules! with_makers {
    ($then:ident) => {
        $then! {
            // Akari

            // Fillomino

            // Futoshiki
            futoshiki::Futoshiki,

            // Hashi

            // Heyawake

            // Hitori

            // Jigsaw Sudoku

            // Kakuro

            // KenKen

            // Killer Sudoku

            // LITS

            // Masyu

            // Numberlink

            // Nurikabe

            // Shikaku

            // Skyscrapers

            // Star Battle

            // Tents

            // Variant Sudoku

            // Yajilin

        }
    };
}
