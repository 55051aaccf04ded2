//! How each genre's puzzles are made, and what several generators share.

mod akari;
mod cages;
mod draft;
mod fillomino;
mod futoshiki;
mod hashi;
mod heyawake;
mod hitori;
mod jigsaw_sudoku;
mod kakuro;
mod kenken;
mod killer_sudoku;
mod lits;
mod masyu;
mod numberlink;
mod nurikabe;
mod orders;
mod pairing;
mod revise;
mod ring;
mod shikaku;
mod skyscrapers;
mod squares;
mod star_battle;
mod sudokus;
mod tents;
#[cfg(test)]
mod testing;
mod variant_sudoku;
mod walk;
mod yajilin;
