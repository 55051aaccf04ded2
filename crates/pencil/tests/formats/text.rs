//! The text form.

use crate::{Bridges, Every, Rooms, Walls, assert_refused, assert_round_trips, read};
use tokeru_core::{Entry, Puzzle};
use tokeru_pencil::Pencil;

pub const EVERY: &str = "every-field 3x3
1 . .
. . .
. . 3
box: 1 3
stars: 12
rooms:
A A B
A C B
C C B
cages:
A A .
B . B
. . .
products:
12*   .   .
 3*   .   .
  .   .   .
top: . 10 0
left: 1 . .
less:
r1c1 r1c2
r3c1 r2c1
paths:
r1c1 r2c2 r2c3
fill_all: yes

";

#[test]
fn every_field_is_written_as_it_is_read() {
    let puzzle = read::<Every>(EVERY);
    assert_eq!(puzzle.write("text").unwrap(), EVERY);
    assert_round_trips(&puzzle);
    assert_round_trips(&read::<Every>("every-field 2"));
}

#[test]
fn a_person_may_type_it_loosely() {
    let typed = "# From the Sunday paper
        Every Field
        Box: 1x3
        １00
        ...
        ..3

        Fill all: Yes
        stars: 12
        // The labels of regions are free.
        rooms: xx1
               x+1
               ++1
        cages:
        cc.
        d.d
        ...

        products:
        . 12* .
        . . 3*
        . . .
        top:
        . 10 0
        left: 1..
        less: r1c1<r1c2
        R2C1 > R3C1
        paths:
        r1c1, r2c2, r2c3";
    assert_eq!(read::<Every>(typed), read(EVERY));
}

#[test]
fn a_single_column_has_whole_numbers() {
    let puzzle = read::<Bridges>("bridges 1x2\n12\n.");
    assert_eq!(puzzle.board().clues(&crate::NUMBERS), [Some(12), None]);
    assert_round_trips(&puzzle);
}

#[test]
fn puzzles_follow_each_other_with_their_names() {
    let text = "walls 2x1\ntitle: See https://puzz.link/p?w/1/1/g\nauthor: Ann\n# 1\nwalls\n\
                #.\n.9\n\ntitle: Third\n..\n.#\n\nhttps://puzz.link/p?w/2/1/.1\n";
    let read = Pencil::<Walls>::read(text);
    assert_eq!(read.len(), 4);
    let first = read[0].as_ref().unwrap();
    assert_eq!(first.label.author(), Some("Ann"));
    assert_eq!(
        Entry::read_one(&first.write("text").unwrap()).as_ref(),
        Ok(first)
    );
    assert_eq!(read[1].as_ref().unwrap_err().place().unwrap().line, 7);
    assert_eq!(read[2].as_ref().unwrap().label.title(), Some("Third"));
    assert_eq!(read[3].as_ref().unwrap().puzzle, first.puzzle);
}

#[test]
fn errors_name_the_line_the_column_and_the_cause() {
    assert_refused::<Walls>(&[
        ("walls 2x2\n. .\n. 5", (3, 3), "from 0 to 4 or #"),
        ("walls 2x2\n. .\n.", (3, 2), "row 2 of \"walls\" is 1"),
        ("walls 2x2\n..\n..\n..", (4, 1), "2 high"),
        ("walls 2x2\n..", (2, 1), "2 high"),
        ("walls 0x2\n..", (1, 1), "no cells"),
        ("walls 99999999999999999999x2\n..", (1, 1), "limit is 200"),
        ("..\n..\nwrap: yes", (3, 1), "no \"wrap\""),
        ("..\nwalls: ..", (2, 1), "twice"),
        ("pzprv3\nw\n1\n1\n.", (1, 1), "pzprv3"),
    ]);
    assert_refused::<Rooms>(&[
        ("aba\nbbb", (1, 3), "not connected"),
        ("aa.\nbbb", (1, 3), "no region"),
        ("aa\nbb\ncounts:\n1 2\n. .", (4, 3), "already"),
        ("aa\nbb\ntop: 1 2 3", (3, 10), "must be 2"),
        ("top: 1 2", (1, 1), "no \"rooms\""),
    ]);
    assert_refused::<Every>(&[
        ("every-field 2x3", (1, 1), "square"),
        ("stars: 2", (1, 1), "nothing shows the size"),
        ("..\n.3", (2, 2), "from 1 to 2"),
        ("..\n..\nbox: 2 .", (3, 1), "needs 2 values"),
        ("..\n..\nfill_all: maybe", (3, 11), "yes or no"),
        (
            "..\n..\nless:\nr1c1 r1c2\n r1c1 r2c2",
            (5, 2),
            "shares no side",
        ),
        ("..\n..\nless: r1c1 r1c3", (3, 12), "not on the board"),
        ("..\n..\nless: r1c1 r0c1", (3, 12), "not a cell"),
        ("..\n..\nless: r1c1", (3, 7), "has 2 cells"),
        ("..\n..\npaths: r1c1 r1c1", (3, 8), "does not touch"),
        (
            "..\n..\ncages:\naa\n..\nproducts:\n. .\n2* .",
            (8, 1),
            "none of",
        ),
    ]);
}
