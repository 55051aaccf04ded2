//! puzz.link's codes.

use crate::{Bridges, Pearls, Rooms, Walls, assert_refused, assert_round_trips, read};
use tokeru_core::{Formats, Puzzle, Rng};
use tokeru_pencil::{BLANK, Board, Genre, Grid, Pencil, Regions, Site};

#[track_caller]
fn assert_link<G: Genre>(text: &str, query: &str) {
    let link = format!("https://puzz.link/p?{query}\n");
    assert_eq!(read::<G>(text).write("puzzlink").unwrap(), link);
    assert_eq!(read::<G>(&link), read(text));
}

#[test]
fn each_code_is_that_of_pzprjs() {
    assert_link::<Bridges>("15 . . ? 16 256", "n/6/1/fh.-10+100");
    assert_link::<Bridges>("4096 8192 77776", "n/3/1/=000@000$00000");
    assert_link::<Walls>("12.3...#4", "w/9/1/17dg.e");
    assert_link::<Walls>(".#", "w/2/1/g./");
    assert_link::<Pearls>("ox.\n..x\nx..", "p/3/3/f2i");
    assert_link::<Rooms>("aab\nccb\ncounts:\n..3\n...", "r/3/2/aog3g");
    assert_link::<Rooms>("aa\ntop: 1 .\nleft: .", "r/2/1/0g1h");
}

fn random<G: Genre>(clues: &[u32], rng: &mut Rng) -> Pencil<G> {
    let width = 1 + rng.below(9);
    let height = 1 + rng.below(9);
    let grid = Grid { width, height };
    let density = [0.0, 0.05, 0.5, 1.0][rng.below(4)];
    let mut board = Board::new(G::FIELDS, grid);
    for field in G::FIELDS.iter().filter(|field| field.site != Site::Switch) {
        if field.site == Site::Regions {
            let borders = Vec::from_iter((0..grid.edges()).map(|_| rng.chance(0.6)));
            board.set_regions(field, Regions::of_borders(grid, |edge| borders[edge]));
            continue;
        }
        for place in board.clues_mut(field) {
            *place = rng.chance(density).then(|| clues[rng.below(clues.len())]);
        }
    }
    Pencil::new(board).unwrap()
}

#[test]
fn random_boards_come_back_from_every_format() {
    for unit in 0..300 {
        let rng = &mut Rng::new(1, unit);
        let numbers = [1, 15, 16, 255, 256, 4095, 4096, 8191, 8192, 12239, BLANK];
        assert_round_trips(&random::<Bridges>(&numbers, rng));
        assert_round_trips(&random::<Walls>(&[0, 1, 4, BLANK], rng));
        assert_round_trips(&random::<Pearls>(&[0, 1], rng));
        assert_round_trips(&random::<Rooms>(&[0, 3, 20], rng));
    }
}

#[test]
fn a_link_may_be_wrapped_titled_or_flagged_for_its_looks() {
    let text = "Bridges\n<https://puzz.link/p?n/b/3/1/1\ng2>.\n";
    let entry = Pencil::<Bridges>::read(text).remove(0).unwrap();
    assert_eq!(entry.puzzle, read("1.2"));
    assert_eq!(entry.label.title(), Some("Bridges"));
}

#[test]
fn what_a_link_cannot_hold_is_named() {
    let puzzle = read::<Bridges>("1.2\nfill_all: yes");
    assert_eq!(puzzle.left_out("puzzlink")[0].to_string(), "\"fill_all\"");
    assert!(puzzle.left_out("text").is_empty());
}

#[test]
fn errors_name_the_place_and_the_cause() {
    assert_refused::<Bridges>(&[
        ("p?n/3/1/1g", (1, 11), "after 2 of its 3"),
        ("p?n/3/1/1g-1", (1, 13), "after 2 of its 3"),
        ("p?n/3/1/1i", (1, 10), "past the end"),
        ("p?n/3/1/1h1", (1, 11), "past the end"),
        ("p?n/3/1/1h/1", (1, 11), "past the end"),
        ("p?n/3/1/10g", (1, 10), "from 1 to"),
        ("p?n/f/3/1/1h", (1, 5), "flag \"f\""),
        ("p?n/v:/3/1/1h", (1, 5), "variant"),
        ("p?n/300/1/1h", (1, 5), "limit"),
    ]);
    assert_refused::<Walls>(&[("p?w/2/1/1f", (1, 10), "'f'")]);
    assert_refused::<Pearls>(&[("p?p/2/1/1", (1, 9), "'1'")]);
    assert_refused::<Rooms>(&[
        ("p?r/2/2/g0g", (1, 9), "one region on both sides"),
        ("p?r/2/2/0", (1, 10), "too soon"),
    ]);
}
