//! Puzzles to start from, as their pictures.

use crate::{Colour, Picture, Solution};
use tokeru_core::{Message, Puzzle, message};

const HEART: &str = "
    .#.#.
    #####
    #####
    .###.
    ..#..";

const BOAT: &str = "
    ....#.....
    ....##....
    ...####...
    ..######..
    .########.
    ....#.....
    ##########
    .#.#.#.##.
    .########.
    ..######..";

const TULIP: &str = "
    ..d.dd.d..
    ..dddddd..
    ..ddbbdd..
    ..dddddd..
    ...dddd...
    c...cc...c
    cc..cc..cc
    .cc.cc.cc.
    ..cccccc..
    bbbbbbbbbb";

const CAT: &str = "
    ##.......##....
    ###.....###....
    ###########....
    ###########....
    ##..###..##....
    ##..###..##..##
    #####.#####..##
    .###...###....#
    ..#######.....#
    ..########...##
    .##########..##
    .###########.##
    .##.###.#######
    .##.###.######.
    ###.###.#####..";

/// Each example's title and record, the easiest first.
pub(crate) fn all() -> Vec<(Message, String)> {
    vec![
        (message!("example-heart"), record(HEART)),
        (message!("example-boat"), record(BOAT)),
        (message!("example-tulip"), record(TULIP)),
        (message!("example-cat"), record(CAT)),
    ]
}

fn record(rows: &str) -> String {
    const SIGNS: &str = ".#bcd";
    let colours = rows.chars().filter_map(|sign| SIGNS.find(sign));
    let cells = Solution {
        width: rows.split_whitespace().next().map_or(1, str::len),
        cells: colours.map(|colour| colour as u8).collect(),
    };
    let picture = Picture::new(cells, SIGNS.chars().map(Colour::of).collect());
    let (puzzle, _) = picture.puzzle();
    puzzle.write("jsonl").expect("every puzzle has a record")
}
