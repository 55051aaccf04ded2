//! `tokeru book`. What is on the pages is tested by `.ci/book.py`.

use crate::{ROOT, Ran, run};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

const SMALL: &str = "[[section]]\nkind = 'sudoku'\nsize = 4\ncount = 2\n";

/// A folder for a plan and its books.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Makes `name`.pdf from a plan, whose title is its first line.
    fn make(&self, name: &str, plan: &str, flags: &str) -> Ran {
        self.write("plan.toml", &format!("title = 'T'\n{plan}"));
        let folder = self.0.path().display();
        let command = format!("book '{folder}/plan.toml' -o '{folder}/{name}.pdf' --json {flags}");
        run(&command, "")
    }

    /// The records of a book that must succeed.
    fn puzzles(&self, name: &str, plan: &str, flags: &str) -> Vec<Value> {
        let ran = self.make(name, plan, flags);
        assert_eq!(ran.status, 0, "{}", ran.err);
        let lines = String::from_utf8(self.read(&format!("{name}.jsonl"))).unwrap();
        let records = lines.lines().map(|line| line.parse().unwrap());
        let records = Vec::from_iter(records);
        assert_eq!(ran.records()[0]["count"], records.len());
        records
    }
}

fn column(puzzles: &[Value], key: &str) -> Value {
    puzzles.iter().map(|puzzle| puzzle[key].clone()).collect()
}

#[test]
fn a_book_follows_from_its_plan_and_seed_and_rises_in_difficulty() {
    let desk = Desk::new();
    let plan = "hints = true\n[[section]]\nkind = 'slitherlink'\nsize = '6x5'\n\
                level = ['medium', 'easy']\ncount = 5";
    let puzzles = desk.puzzles("one", plan, "--jobs 1");
    let levels = json!(["easy", "easy", "medium", "medium", "medium"]);
    assert_eq!(column(&puzzles, "level"), levels);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle["score"].as_f64()));
    assert_eq!(desk.puzzles("two", plan, "--jobs 3"), puzzles);
    assert!(desk.read("one.pdf") == desk.read("two.pdf"));
    assert_ne!(desk.puzzles("other", plan, "--seed 2"), puzzles);
    let longer = plan.replace("hints = true\n", SMALL);
    assert_eq!(desk.puzzles("longer", &longer, "")[2..], puzzles);
}

#[test]
fn no_puzzle_comes_twice_in_a_book_or_a_series() {
    let desk = Desk::new();
    let order = "[[section]]\nkind = 'sudoku'\nsize = 4\ncount = 6\n";
    let mut all = desk.puzzles("one", &order.repeat(2), "");
    all.extend(desk.puzzles("two", &format!("exclude = 'one.jsonl'\n{order}"), ""));
    assert_eq!(all.len(), 18);

    // Files that repeat each other give each puzzle once, and an order before them avoids theirs.
    let files = "[[section]]\nfile = ['one.jsonl', 'two.jsonl', 'one.jsonl']";
    let ran = desk.make("omnibus", &format!("{order}{files}"), "");
    assert_eq!(ran.records()[0]["count"], 6 + 18);
    assert!(
        ran.err.contains("12 puzzles, from one.jsonl, puzzle 1 on"),
        "{}",
        ran.err
    );

    let queen_in = |column| json!({"kind": "queens", "n": 4, "placed": [[0, column]]});
    desk.write(
        "mirrored.jsonl",
        &format!("{}\n{}", queen_in(1), queen_in(2)),
    );
    let plan = "[[section]]\nfile = 'mirrored.jsonl'";
    assert_eq!(desk.puzzles("pair", plan, "").len(), 1);
}

#[test]
fn files_are_filtered_sorted_and_printed_unplayed() {
    let desk = Desk::new();
    let made = |level| {
        run(
            &format!("generate sudoku --level {level} --count 2 --seed 1 --json"),
            "",
        )
    };
    desk.write("mixed.jsonl", &(made("hard").out + &made("easy").out));
    let levels = |keys: &str| {
        let plan = format!("[[section]]\nfile = 'mixed.jsonl'\nrules = false\n{keys}");
        column(&desk.puzzles("book", &plan, "--force"), "level")
    };
    assert_eq!(levels(""), json!(["easy", "easy", "hard", "hard"]));
    assert_eq!(
        levels("sort = false\ncount = 3"),
        json!(["hard", "hard", "easy"])
    );
    assert_eq!(
        levels("level = { easy = 1, hard = 2 }"),
        json!(["easy", "hard", "hard"])
    );

    let begun = fs::read_to_string(format!("{ROOT}/examples/slitherlink/stuck.jsonl")).unwrap();
    assert!(begun.contains("progress"));
    desk.write("begun.jsonl", &begun);
    let printed = &desk.puzzles("book", "[[section]]\nfile = 'begun.jsonl'", "--force")[0];
    assert!(printed.get("progress").is_none() && printed.get("solution").is_some());
}

#[test]
fn a_mistake_is_named_with_its_line_and_nothing_is_written() {
    let desk = Desk::new();
    let queens = |n| json!({"kind": "queens", "n": n, "placed": [[0, 1]]});
    desk.write("open.txt", &format!("{}\n{}\n", queens(4), queens(8)));
    desk.write("bare.txt", "queens:8\n");
    desk.write("none.txt", "queens:3\n");
    desk.write("one.txt", &queens(4).to_string());
    desk.write("bad.txt", "queens:1\n{\"kind\": \"queens\"}\n");
    let cases = [
        ("author = 'A", 2, 2, "not TOML"),
        ("\nautor = 'A'", 2, 3, "\"autor\""),
        ("author = 7", 2, 2, "\"author\""),
        ("version = 2\nnovelty = 1", 2, 2, "version 2"),
        ("language = 'fr'", 2, 2, "en and ja"),
        ("seed = -1", 2, 2, "\"seed\""),
        ("hints = 4", 2, 2, "\"hints\""),
        ("exclude = [\n'one.txt',\n'lost.txt']", 2, 4, "lost.txt"),
        ("", 2, 1, "[[section]]"),
        ("[design]\npaper = 'a3½'", 2, 3, "\"paper\""),
        ("[design]\nink = 'red'", 2, 3, "inks"),
        ("[design]\nfont = 'one.txt'", 2, 3, "one.txt"),
        ("[[section]]\ntitle = 'S'", 2, 2, "\"kind\""),
        ("[[section]]\nkind = 'sudoko'", 2, 3, "sudoko"),
        ("[[section]]\nkind = 'sudoku'", 2, 2, "\"count\""),
        ("[[section]]\nkind = 'sudoku'\ncount = 0", 2, 4, "\"count\""),
        ("[[section]]\nkind = 'sudoku'\nboxes = 3", 2, 4, "\"boxes\""),
        (
            "[[section]]\nkind = 'sudoku'\nlevel = 'evil'",
            2,
            4,
            "levels",
        ),
        (
            "[[section]]\nkind = 'sudoku'\ncount = 1\nsize = '9x8'",
            2,
            5,
            "\"size\"",
        ),
        ("[[section]]\nfile = 'bad.txt'", 2, 3, "bad.txt: line 2"),
        (
            "[[section]]\nfile = 'one.txt'\ncount = 2",
            2,
            2,
            "1 found, 2 wanted",
        ),
        (
            "[[section]]\nfile = 'open.txt'",
            1,
            3,
            "puzzle 2: it has more than one",
        ),
        ("[[section]]\nfile = 'bare.txt'", 3, 3, "not proved"),
        ("[[section]]\nfile = 'none.txt'", 1, 3, "none.txt, puzzle 1"),
        (
            "[design]\nleast_cell = '9in'\n[[section]]\nfile = 'one.txt'",
            2,
            4,
            "",
        ),
    ];
    for (plan, status, line, words) in cases {
        let ran = desk.make("book", plan, "");
        let found = (ran.status, &ran.records()[0]["line"]);
        assert_eq!(found, (status, &line.into()), "{plan}\n{}", ran.err);
        assert!(ran.err.contains(words), "{plan}\n{}", ran.err);
        assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 6, "{plan}");
    }
}

#[test]
fn a_puzzle_that_a_limit_leaves_unproved_is_not_printed() {
    let desk = Desk::new();
    desk.write("sum.txt", "SEND+MORE=MONEY");
    let ran = desk.make("book", "[[section]]\nfile = 'sum.txt'", "--time-limit 0");
    assert_eq!(ran.status, 3, "{}", ran.err);
    assert!(!desk.0.path().join("book.pdf").exists());
}

#[test]
fn no_file_is_replaced_unasked_and_an_input_never() {
    let desk = Desk::new();
    desk.write("book.jsonl", "queens:1");
    assert_eq!(desk.make("book", SMALL, "").status, 2);
    let sequel = format!("exclude = './book.jsonl'\n{SMALL}");
    assert_eq!(desk.make("book", &sequel, "--force").status, 2);
    assert_eq!(desk.read("book.jsonl"), b"queens:1");
    assert!(!desk.0.path().join("book.pdf").exists());
    assert_eq!(desk.puzzles("book", SMALL, "--force").len(), 2);
}

#[test]
fn a_puzzle_of_moves_is_only_said_to_be_solvable() {
    let plan = format!("{SMALL}[[section]]\nkind = 'sliding'\nsize = 3\ncount = 1");
    let ran = Desk::new().make("book", &plan, "");
    let record = &ran.records()[0];
    assert_eq!([&record["count"], &record["proved_unique"]], [3, 2]);
}
