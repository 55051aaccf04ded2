//! Every genre's example comes back from each of its formats.

use tokeru_core::{Formats, Puzzle};
use tokeru_genres::akari::Akari;
use tokeru_pencil::{Genre, Pencil};

fn round_trips<G: Genre>() {
    let puzzle: Pencil<G> = G::EXAMPLE.parse().unwrap();
    for format in [&["jsonl"], Pencil::<G>::FORMATS].concat() {
        let written = puzzle.write(format).unwrap();
        assert_eq!(written.parse(), Ok(puzzle.clone()), "{written}");
    }
}

macro_rules! tests {
    ($($module:ident::$genre:ident,)*) => {$(
        #[test]
        fn $module() {
            round_trips::<tokeru_genres::$module::$genre>();
        }
    )*};
}

tokeru_genres::with_genres!(tests);

#[test]
fn light_up_ids_are_akari() {
    let puzzle: Pencil<Akari> = "akari 3x2\n.1.\n..#".parse().unwrap();
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/lightup.html#3x2:a1cB";
    for id in [
        "3x2b20s4d0:a1cB",
        "lightup:3x2:a1cB",
        "akari:3x2:a1cB",
        page,
    ] {
        assert_eq!(id.parse(), Ok(puzzle.clone()), "{id}");
    }
}
