//! Holds the program to release 0.1.0, which is commit 51bd437: its flags, records, routes, stored
//! files, node counts and Rust surface.
//!
//! The transcripts in `calls/` and the table `nodes.txt` are what that release answered, in a copy
//! of `files/`. It also wrote the checkpoints, the replay and the weights there. `promise.rs` says
//! how far an answer may differ.
//!
//! `TOKERU_BINARY` names another program to test. To add a call, write its line into a transcript
//! and run the tests with `TOKERU_BINARY` at the release and `TOKERU_RECORD=1`.

#![cfg(feature = "cli")]

mod nodes;
mod program;
mod promise;
mod surface;
mod transcript;

macro_rules! transcripts {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            transcript::replay(stringify!($name));
        }
    )*};
}

transcripts!(flags, routes, play, stored);
transcripts!(cryptarithm, klondike, nonogram, puyo, queens);
transcripts!(sliding, slitherlink, sokoban, sudoku);
