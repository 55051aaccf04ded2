//! Grids as people save them.

use tokeru_text::grid::{Syntax, blocks};

const SYNTAX: Syntax = Syntax {
    symbols: "01234",
    blanks: ".-_ ",
    comment_marks: &["#"],
    expected: || "a clue".into(),
    max_side: 20,
};

fn read(text: &str) -> Vec<String> {
    let show = |block: &tokeru_text::grid::Block| match block.grid(&SYNTAX) {
        Ok(grid) => grid
            .cells
            .chunks(grid.width)
            .map(String::from_utf8_lossy)
            .collect::<Vec<_>>()
            .join("/"),
        Err(error) => error.to_string(),
    };
    blocks(text, &SYNTAX).iter().map(show).collect()
}

#[test]
fn every_spelling_gives_the_same_grid() {
    for text in [
        ".31.\n....\n2..0",
        "  -31-  \n  ----\n  2--0\n\n\n",
        "\t.31.\n\t....\n\t2..0\n",
        ".31.\t\n....\t\n2..0\t\n\t\n",
        " 31 \n    \n2  0\n",
        "_ 3 1 _\n_ _ _ _ \n2 _ _ 0",
        ",3,1,\n,,,\n2,,,0",
        "    \n,3.0,1.0,\n,,,\n2.0,,,0.0\n\n    \n",
        "sep=;\n;3;1;\n;;;\n2;;;0",
        "\"\",\"3\",\"1\",\"\"\n,,,\n2, , ,0",
        "\t3\t1\t\n\t\t\t\n2\t\t\t0\n",
        "．３１．\n・・・・\n２－－０",
        "　３１　\n　　　　\n２　　０",
        "# a comment\nNo. 12\n3 4\n\n.31.\n# another\n....\n\n2..0\n\nSet by me.",
        "問1\n4x3\n.31.\n....\n2..0",
        "My puzzle,,,\n3,4,,\n,3,1,\n,,,\n2,,,0",
        ".31.\n\n....\n\n2..0\n",
    ] {
        assert_eq!(read(text), [".31./..../2..0"], "{text:?}");
    }
}

#[test]
fn small_numbers_are_a_size_only_if_the_grid_agrees() {
    assert_eq!(read("3 2\n1 .\n. 2"), ["32/1./.2"]);
    assert_eq!(read("2 3\n1 . .\n. 2 ."), ["1../.2."]);
    assert_eq!(read("3,,2,\n\n,1,,\n2,,,3"), ["3.2.", ".1../2..3"]);
    assert_eq!(read("21 03\n1   2\n 3 3 "), ["21.03/1...2/.3.3."]);
}

#[test]
fn a_blank_first_row_is_kept() {
    assert_eq!(read("    \n 31 \n2  0"), ["..../.31./2..0"]);
    assert_eq!(read("\t\t\t\n\t3\t1\t\n2\t\t\t0"), ["..../.31./2..0"]);
}

#[test]
fn many_lines_of_spaces_are_passed_once() {
    assert_eq!(read(&("  \n".repeat(200_000) + ".31\n2..")), [".31/2.."]);
}

#[test]
fn faults_are_placed_and_the_next_grid_is_read() {
    assert_eq!(
        read("3.x.\n....\n\n11\n11"),
        ["line 1, column 3: \"x\" is not a clue", "11/11"]
    );
    assert_eq!(
        read("n/a,,2\n1,,"),
        ["line 1, column 1: \"n/a\" is not a clue"]
    );
    assert_eq!(
        read("1,,\n#REF!,,2"),
        ["line 2, column 1: \"#REF!\" is not a clue"]
    );
    assert_eq!(
        read("31x2\n....\n1..."),
        ["line 1, column 3: \"x\" is not a clue"]
    );
    assert_eq!(
        read("3.oo..\n......"),
        ["line 1, column 3: \"o\" is not a clue"]
    );
    assert_eq!(
        read("3..\n....\n1..."),
        ["line 1, column 4: this row has 3 cells, but the grid is 4 wide"]
    );
    assert_eq!(
        read("3...\n.,..\n1..."),
        ["line 2, column 2: \",\" is not a clue"]
    );
    assert_eq!(
        read("3 . .\n. 12 .\n. . ."),
        ["line 2, column 3: \"12\" is not a clue"]
    );
    assert_eq!(
        read("5 5\n3....\n....."),
        ["line 1, column 1: this line says 5 rows of 5, but the grid has 2 rows of 5"]
    );
    assert_eq!(
        read("9999 9999\n."),
        ["line 1, column 1: the board is 9999 × 9999; the limit is 20 × 20"]
    );
}

#[test]
fn a_grid_that_may_have_been_meant_otherwise_gets_a_warning() {
    let doubts = |text: &str| {
        let found = blocks(text, &SYNTAX);
        let grids: Vec<_> = found
            .iter()
            .map(|block| block.grid(&SYNTAX).unwrap())
            .collect();
        found
            .last()
            .unwrap()
            .doubt(grids.last().unwrap(), grids.iter().rev().nth(1), &SYNTAX)
            .is_some()
    };
    assert!(doubts("1,2,3,\n1,2,3,") && doubts("1,2,3\n,,") && doubts("123\n123\n\n123"));
    assert!(
        !doubts("4x2\n1,2,3,\n1,2,3,") && !doubts("1,2,3\n1,2,3") && !doubts("12\n12\n\n12\n12")
    );
}

#[test]
fn titles_belong_to_the_grid_below() {
    let found = blocks("First\n11\n11\n\n# title: 2\n# author: me\n22\n22", &SYNTAX);
    let labels: Vec<_> = found
        .iter()
        .map(|block| (block.title.as_deref(), block.author.as_deref()))
        .collect();
    assert_eq!(labels, [(Some("First"), None), (Some("2"), Some("me"))]);
}
