//! The files of other programs, and of people.

use serde_json::json;
use tokeru_core::{Budget, Check, Entry, Fit, Formats, Rng};
use tokeru_nonogram::Nonogram;

/// The clues of `##.#`, `....` and `.###`.
const WIDE: &str = r#"{"rows": [[2, 1], [], [3]], "columns": [[1], [1, 1], [1], [1, 1]]}"#;
const ROWS: &str = "2 1\n0\n3\n";
const COLUMNS: &str = "1\n1 1\n1\n1 1\n";

fn puzzle(text: &str) -> Nonogram {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn read(text: &str, options: serde_json::Value) -> Entry<Nonogram> {
    let mut entries = Nonogram::read_text(text, options.as_object().unwrap());
    assert_eq!(entries.len(), 1, "{text}");
    entries
        .remove(0)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn with_headers() -> Vec<String> {
    vec![
        format!("Rows:\n{ROWS}\nCols:\n{COLUMNS}\nEnjoy it!\n"),
        "GRID Wide\nCOLUMNS\n[ 1 ]\n[ 1 1 ]\n[1]\n[1, 1]\nROWS\n[ 2 1 ]\n[ ]\n[ 3 ]\n".into(),
        format!("By me\n: rows\n2 1\n\n3\n: columns\n{COLUMNS}: end\n"),
        "% wide\nX = 4;\nY = 3;\nrows = [|2, 1 % top\n|-1, -1|3, -1|];\n\
         cols = [|1, 0|1, 1|0, 1|1, 1|];"
            .into(),
        "rows = 3;\nrow_rules = array2d(1..rows, 1..2, [2,1, 0,0, 0,3]);\n\
         col_rules = array2d(1..4, 1..2, [0,1, 1,1, 0,1, 1,1]);"
            .into(),
        format!("[clues]\nrows = '2 1, 0, 3 # last'\ncolumns = \"\"\"\n{COLUMNS}\"\"\"\n"),
    ]
}

fn without_headers() -> Vec<String> {
    let table = ". . . 1 . 1 /. . 1 1 1 1 /2 1 . . . . /. . . . . . /. 3 . . . . /";
    vec![
        format!("4 3\n{ROWS}{COLUMNS}"),
        format!("3 4\n{ROWS}#\n{COLUMNS}"),
        format!("3 4\n2 1\n\n3\n#\n{COLUMNS}"),
        format!("3\n4\n{ROWS}\n{COLUMNS}"),
        format!("3\n4\n2 1\n\n3\n\n{COLUMNS}"),
        "4x3:1/1.1/1/1.1/2.1//3".into(),
        "https://example.org/js/pattern.html#4x3:1/1.1/1/1.1/2.1/0/3".into(),
        format!("pzprv3\nnonogram\n3\n4\n{}", table.replace('/', "\n")),
        format!(
            "https://puzz.link/p?pzprv3/nonogram/3/4/{}",
            table.replace(' ', "%20")
        ),
        "1101\n0000\n0111\n".into(),
        "1,1,0,1\n0,0,0,0\n0,1,1,1\n".into(),
        "##.#\n....\n.###\n".into(),
    ]
}

#[test]
fn every_form_gives_the_same_puzzle_with_no_warning() {
    for text in with_headers().iter().chain(&without_headers()) {
        let entry = read(text, json!({}));
        assert_eq!(entry.puzzle, puzzle(WIDE), "{text}");
        assert!(entry.label.warnings().is_empty(), "{text}");
    }
    for text in with_headers() {
        assert!((Nonogram::SIGNS.header)(&text), "{text}");
    }
    let short = WIDE.replace("columns", "cols");
    assert_eq!(puzzle(&short), puzzle(WIDE));
    assert!((Nonogram::SIGNS.record)(
        &serde_json::from_str(&short).unwrap()
    ));
    assert!((Nonogram::SIGNS.id)("4x3:1/1.1/1/1.1/2.1//3"));
    assert_eq!((Nonogram::SIGNS.shape)("1101\n0000\n0111\n"), Fit::Possible);
}

#[test]
fn an_open_order_is_told_and_can_be_chosen() {
    let open = read(&format!("3 4\n{ROWS}{COLUMNS}"), json!({}));
    assert_eq!(open.puzzle, puzzle(WIDE));
    assert!(open.label.warnings()[0].contains("--clue-order columns-first"));
    let chosen = read(
        &format!("4 3\n{COLUMNS}{ROWS}"),
        json!({"clue_order": "columns-first"}),
    );
    assert_eq!(chosen, Entry::new(puzzle(WIDE)));

    let square = "2 2\n2\n0\n1\n1\n";
    assert_eq!(read(square, json!({})).label.warnings().len(), 1);
    for options in [
        json!({"extension": "nin"}),
        json!({"clue_order": "rows-first"}),
    ] {
        assert!(read(square, options).label.warnings().is_empty());
    }
}

#[test]
fn an_extension_settles_the_size() {
    // The third clue is empty, so the totals agree whichever side it is on.
    let text = "3 2\n1\n1\n0\n1\n1\n";
    assert_eq!(read(text, json!({"extension": "nin"})).puzzle.width(), 3);
    assert_eq!(read(text, json!({"extension": "mk"})).puzzle.width(), 2);
    assert_eq!(read(text, json!({})).label.warnings().len(), 1);
    let swapped = read(
        &format!("3 4\n{ROWS}{COLUMNS}"),
        json!({"extension": "nin"}),
    );
    assert!(swapped.label.warnings()[0].contains("swapped"));
}

#[test]
fn colours_are_read_from_olsak_and_nonogrid() {
    let expected = puzzle(
        r##"{"rows": [[[1, "r"], [1, "g"]]], "columns": [[[1, "r"]], [[1, "g"]]],
        "palette": {"r": "#ff0000", "g": "#00cc00"}}"##,
    );
    for text in [
        "#d\n 0:  #FFFFFF white\n r:* #FF0000 red\n g:% #00CC00\n: rows\n1r 1g\n: columns\n1r\n1g",
        "[clues]\nrows = '1r 1g'\ncolumns = '1r, 1g'\n\
         [colors]\ndefs = ['r=red *', 'g=(0, 204, 0) %']",
    ] {
        assert_eq!(puzzle(text), expected, "{text}");
    }
}

#[test]
fn a_title_stays_with_its_puzzle() {
    for (layout, expected) in [
        ("A*====\nB*", "A B"),
        ("*A====\n*B", "A B"),
        ("*A====\n*", "A -"),
        ("*====\nB*====\n", "- B"),
        ("*A*B", "A B"),
        ("*A\n*", "A -"),
        ("*\nB*", "- B"),
        ("A**B*", "A - B"),
        ("*AB*", "A B"),
    ] {
        let text = layout.replace('A', "title A\n").replace('B', "title B\n");
        let text = text.replace('*', "width 1\nheight 1\nrows\n1\ncolumns\n1\ngoal 1\n");
        let entries = Vec::from_iter(tokeru_nonogram::read(&text).into_iter().map(Result::unwrap));
        let titles = Vec::from_iter(
            entries
                .iter()
                .map(|entry| entry.label.title().unwrap_or("-")),
        );
        assert_eq!(titles.join(" "), expected, "{layout:?}");
    }
    let entry = read(
        "title \"Na&iuml;ve &#x732b; & co\"\nrows\n1\ncolumns\n1",
        json!({}),
    );
    assert_eq!(entry.label.title(), Some("Naïve 猫 & co"));
}

#[test]
fn marks_are_read_from_pzprv3_and_their_loss_is_told() {
    let marked = puzzle("pzprv3\nnonogram\n1\n2\n. 1 .\n1 # +\n");
    assert_eq!(
        Entry::new(marked.clone()).to_record()["progress"],
        json!(["#."])
    );
    assert_eq!(marked.left_out("non").len(), 1);
    assert!(puzzle(WIDE).left_out("non").is_empty());
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, expected) in [
        (
            "2x1:1/1/2,aB",
            "line 1, column 10: this ID gives some cells",
        ),
        ("2x1:1/1", "needs 3 clues, but has 2"),
        ("rows\n1\nl\ncolumns\n1\n", "line 3, column 1"),
        (
            "rows = [|1|];\ncols = [|1, x|];",
            "line 2, column 13: \"x\"",
        ),
        ("X = 2;\nrows = [|1|];\ncols = [|1|];", "expected 2 clues"),
        (
            "[clues]\nrows = '1'\ncolumns = \"\"\"\n1\n1, 2.5\n\"\"\"",
            "line 5, column 4",
        ),
        ("#t\n: rows\n1\n: columns\n1\n", "triddler"),
        ("0110\n0120\n", "line 2, column 3"),
    ] {
        let error = text.parse::<Nonogram>().unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn damaged_texts_never_panic() {
    let mut rng = Rng::new(8, 0);
    let patches = [
        "", "\n", "0", "99", "é", "#", ":", "|", "/", "=", "\n====\n", "'", ";",
    ];
    for text in with_headers().iter().chain(&without_headers()) {
        for _ in 0..500 {
            let at = rng.below(text.len());
            let mut damaged = text.clone();
            let end = (at + rng.below(4)).min(text.len());
            damaged.replace_range(at..end, patches[rng.below(patches.len())]);
            (Nonogram::SIGNS.shape)(&damaged);
            for error in tokeru_nonogram::read(&damaged)
                .into_iter()
                .filter_map(Result::err)
            {
                assert!(error.place().is_some(), "{error}: {damaged}");
            }
        }
    }
}

#[test]
fn the_verdict_on_a_huge_answer_is_short() {
    let puzzle = puzzle(&format!("1000 1000\n{}", "1\n".repeat(2000)));
    let answer = format!("{}\n{}\n", "#.".repeat(500), ".#".repeat(500)).repeat(500);
    let judgement = Check::check(&puzzle, &answer, &Budget::unlimited()).unwrap();
    assert_eq!(judgement.faults.len(), 100);
    assert!(judgement.scene.is_none());
}
