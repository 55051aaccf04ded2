//! Pencil puzzles, each declared in a file of its own on the kernel in `tokeru_pencil`.
//!
//! A genre is a type without values, such as [`akari::Akari`], and its puzzles are of the type
//! `Pencil<Akari>`.

tokeru_core::catalogue!();

#[cfg(test)]
mod testing;

// Akari
pub mod akari;

// Fillomino

// Futoshiki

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

            // Futoshiki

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
