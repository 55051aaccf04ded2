//! Reading and writing.

use tokeru_core::{Budget, Entry, Fit, Formats, Puzzle};
use tokeru_nonogram::{Generator, Nonogram};

const CORNER: &str = r#"{"rows": [[3], [], [1]], "columns": [[1, 1], [1], [1]]}"#;
const NON: &str = "title \"Corner\"\nwidth 3\nheight 3\nrows\n3\n\n1\n\n\
                   columns\n1,1\n1\n1\ngoal \"111000100\"\n";
const NIN: &str = "3 3\n3\n0\n1\n1 1\n1\n1\n";
const LINK: &str = "https://puzz.link/p?nonogram/3/3/111g1g3i1g";
const XML: &str = "<!DOCTYPE pbn SYSTEM \"pbn.dtd\">\n<puzzleset><puzzle><title>&copy;</title>\n\
                   <solution><image>|XXX| |...| |X..|</image></solution></puzzle></puzzleset>";

fn puzzle(text: &str) -> Nonogram {
    text.parse().unwrap()
}

fn error(text: &str) -> String {
    text.parse::<Nonogram>().unwrap_err().to_string()
}

#[test]
fn every_format_gives_the_same_puzzle() {
    for text in [NON, NIN, LINK, XML] {
        assert_eq!(puzzle(text), puzzle(CORNER), "{text}");
    }
    assert!([NON, XML].into_iter().all(Nonogram::SIGNS.header));
    assert_eq!((Nonogram::SIGNS.shape)(NIN), Fit::Sure);
    let tournament = format!("$7\n2\n{}1\n1\n{}", "0\n".repeat(24), "\n".repeat(23));
    let entries = Entry::<Nonogram>::read_all(&tournament.repeat(2));
    let record = entries[1].as_ref().unwrap().to_record();
    assert_eq!(record["id"], "7");
    assert_eq!(record["columns"][0][0], 2);
    assert_eq!(record["rows"][1][0], 1);
}

#[test]
fn a_link_lists_runs_from_the_grid_outwards() {
    let expected = puzzle(r#"{"rows": [[2, 1]], "columns": [[1], [1], [], [1]]}"#);
    assert_eq!(puzzle("http://pzv.jp/p.html?nonogram/4/1/11g112"), expected);
}

#[test]
fn both_colour_dialects_are_read() {
    let head = "width 2\nheight 1\ncolor r #f00\ncolor g 00ff00\n";
    let by_name = puzzle(&format!("{head}rows\nr 1 g 1\ncolumns\nr 1\ng 1"));
    assert_eq!(
        by_name,
        puzzle(&format!("{head}rows\n1r,1g\ncolumns\n1r\n1g"))
    );
    assert_eq!(
        Vec::from_iter(by_name.palette().iter().map(|colour| colour.sign)),
        ['.', 'g', 'r']
    );
    assert!(
        Entry::new(by_name)
            .write("puzzlink")
            .unwrap_err()
            .message()
            .contains("colours")
    );
}

#[test]
fn puzzles_written_one_after_another_read_back() {
    for (format, colours) in [
        ("non", 1),
        ("non", 4),
        ("xml", 1),
        ("xml", 4),
        ("jsonl", 4),
        ("puzzlink", 1),
    ] {
        let entry = |unit: u64| {
            let generator = Generator::new(5 + 9 * unit as usize, 7, colours).unwrap();
            let made = generator.generate(1, unit, &Budget::unlimited()).unwrap();
            let signs = made.puzzle.signs(&made.solution);
            let mut entry = Entry::new(made.puzzle);
            if format != "puzzlink" && unit % 2 == 1 {
                entry.label.set("title", "<b>\"rows\" &amp; 猫</b>");
                entry.label.set("author", "007");
                entry.label.set("solution", signs);
            }
            entry
        };
        let entries = Vec::from_iter((0..5).map(entry));
        let text = String::from_iter(entries.iter().map(|entry| entry.write(format).unwrap()));
        assert_eq!(
            Result::from_iter(Entry::read_all(&text)),
            Ok(entries),
            "{text}"
        );
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, expected) in [
        (
            NON.replace("1,1", "1,1.5"),
            "line 10, column 3: \"1.5\" is not the length",
        ),
        (
            NON.replace("1,1", "1 pink 1"),
            "line 10, column 3: no colour named \"pink\"",
        ),
        (
            NON.replace("1,1", "1,1\n1"),
            "line 13, column 1: expected 3 clues",
        ),
        (
            NON.replace("width 3", "width 99999999999999999999999"),
            "line 2, column 7: a nonogram has at most",
        ),
        (
            NIN.replace("1 1\n", ""),
            "line 1, column 1: expected 6 clues",
        ),
        (
            LINK.replace("3i1g", "3i"),
            "line 1, column 42: the link ends after 10",
        ),
        (
            XML.replace("</title>", ""),
            "line 3, column 54: this is not well-formed XML",
        ),
        (
            XML.replace("SYSTEM \"pbn.dtd\"", "[<!ENTITY a \"b\">]"),
            "line 1, column 16: entities",
        ),
        (
            format!("<puzzleset>{}", "<a><!--</a>-->".repeat(100_000)),
            "nest at most 32 deep",
        ),
        (
            CORNER.replace("[3]", "[[3, \"red\"]]"),
            "line 1, column 2: clue 1 of \"rows\"",
        ),
        (
            CORNER.replace('}', r#", "progress": ["???", "?z?", "???"]}"#),
            "line 1, column 79: 'z'",
        ),
    ] {
        assert!(error(&text).contains(expected), "{}", error(&text));
    }
}

#[test]
fn damaged_texts_never_panic() {
    let coloured = Entry::new(puzzle(include_str!(
        "../../../../examples/nonogram/sailboat.non"
    )));
    let written = ["non", "xml", "jsonl"].map(|format| coloured.write(format).unwrap());
    let mut rng = tokeru_core::Rng::new(3, 0);
    for text in [NON, NIN, LINK, XML]
        .into_iter()
        .chain(written.iter().map(String::as_str))
    {
        for _ in 0..1000 {
            let at = rng.below(text.len());
            let patch = ["", "\n", "0", "99", "é", "<", "\"", " a", "-"][rng.below(9)];
            let damaged = format!(
                "{}{patch}{}",
                &text[..at],
                &text[(at + rng.below(4)).min(text.len())..]
            );
            (Nonogram::SIGNS.shape)(&damaged);
            for entry in Entry::<Nonogram>::read_all(&damaged) {
                match entry {
                    Ok(entry) => _ = entry.puzzle.draw(None),
                    Err(error) => assert!(error.place().is_some(), "{error}: {damaged}"),
                }
            }
        }
    }
}

#[test]
fn other_texts_are_left_alone() {
    let others = [
        "3 3\n1 2 3\n4 5 6\n7 8 0",
        "1 2\n3 4\n5 6\n7 0",
        "2 2\n3 3\n2 2",
        "#####\n#@$.#\n#####",
        "<opensudoku/>",
        "rows\ncolumns\nand other words",
        "width: 80\nrows:\n  - name: first\n",
        "3\n1\n4\n1\n5\n9\n",
    ];
    for text in others
        .into_iter()
        .chain(["https://puzz.link/p?slither/2/2/cc"])
    {
        assert_eq!((Nonogram::SIGNS.shape)(text), Fit::No, "{text}");
        assert!(!(Nonogram::SIGNS.header)(text), "{text}");
    }
}

#[test]
fn miscounts_are_explained() {
    assert_eq!((Nonogram::SIGNS.shape)("3 2\n2\n1\n1\n1\n2"), Fit::Usual);
    assert_eq!(puzzle(CORNER).miscount(), None);
    let reason = puzzle(&CORNER.replace("[3]", "[2, 1], [1]"))
        .miscount()
        .unwrap();
    assert!(
        reason.contains("row 1 (2 1) needs 4 cells")
            && reason.contains("fill 5 cells, but the columns fill 4")
    );
}
