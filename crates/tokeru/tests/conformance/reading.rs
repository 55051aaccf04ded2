//! Telling kinds apart, however they are mixed and however their bytes arrive.

use crate::verbs::generated;
use crate::{call, record_of};
use serde_json::{Value, json};
use std::io::{BufReader, Read};
use tokeru::common::Language;
use tokeru::service::{AnyPuzzle, Kind, ReadOptions, read};
use tokeru::{Budget, Cancel, Rng};
use tokeru_service::input::Puzzles;

/// Bytes that arrive in chunks of random lengths.
struct Trickle<'a> {
    bytes: &'a [u8],
    rng: Rng,
    longest: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(1 + self.rng.below(self.longest));
        self.bytes.read(&mut buffer[..length])
    }
}

/// Each puzzle's record with its warnings, or its error.
fn results(puzzles: Puzzles<impl std::io::BufRead>) -> Vec<Value> {
    let result = |item: tokeru_service::input::Item| match item {
        Ok(puzzle) => json!([puzzle, puzzle.label().warnings()]),
        Err(bad) => json!(bad.error.to_string()),
    };
    puzzles.map(result).collect()
}

/// Every generated puzzle in every format that is read back.
fn texts() -> Vec<(AnyPuzzle, &'static str, String)> {
    let mut texts = Vec::new();
    for (kind, puzzle) in generated().into_iter().step_by(3) {
        for &format in kind.formats().iter().chain(&["jsonl"]) {
            if let Ok(text) = puzzle.write(format)
                && format != "layout"
            {
                texts.push((puzzle.clone(), format, text));
            }
        }
    }
    texts
}

#[test]
fn the_same_bytes_in_any_chunks_give_the_same_puzzles() {
    let mut pieces = Vec::from_iter(texts().into_iter().map(|(_, _, text)| text));
    let others = [
        "\n",
        "A title\n",
        "# a comment\n",
        "{\"torn\n",
        "queens:5\n",
        "3.3\n",
        "é",
    ];
    pieces.extend(others.map(String::from));
    for unit in 0..300 {
        let mut rng = Rng::new(19, unit);
        let count = 1 + rng.below(4);
        let mut text =
            String::from_iter((0..count).map(|_| pieces[rng.below(pieces.len())].as_str()));
        if rng.chance(0.2) {
            text = text.replace('\n', "\r\n");
        }
        for start in [Puzzles::new, Puzzles::of_pipe] {
            let [whole, chunked @ ..] = [usize::MAX >> 1, 1, 7, 90].map(|longest| {
                let trickle = Trickle {
                    bytes: text.as_bytes(),
                    rng: rng.clone(),
                    longest,
                };
                results(start(BufReader::new(trickle), ReadOptions::default()))
            });
            assert!(!whole.is_empty(), "{text}");
            assert_eq!(chunked, [(); 3].map(|()| whole.clone()), "{text}");
        }
    }
}

fn kinds(text: &str, options: &ReadOptions) -> Vec<String> {
    let name = |puzzle: Result<AnyPuzzle, _>| match puzzle {
        Ok(puzzle) => puzzle.kind().to_owned(),
        Err(error) => format!("{error}"),
    };
    read(text, options).into_iter().map(name).collect()
}

const SUDOKU: &str =
    "....45.76...3..2......8.4.3.6....94....9.2....93....5.2.1.3......6..1...38.46....";

#[test]
fn a_file_may_mix_kinds_and_formats() {
    let items = [
        (
            "slitherlink",
            "Monday\nhttps://puzz.link/p?slither/2/1/33\n",
        ),
        ("sudoku", &format!("{SUDOKU}\n")),
        ("sokoban", "#####\n#@$.#\n#####\n"),
        ("queens", "queens:6\n"),
        ("cryptarithm", "SEND+MORE=MONEY\n"),
        ("klondike", "pysolfc:24\n"),
        ("sliding", "4 1 3\n7 2 5\n0 8 6\n"),
        ("queens", "{\"kind\": \"queens\", \"n\": 4}\n"),
    ];
    for unit in 0..40 {
        let mut items = items;
        Rng::new(19, unit).shuffle(&mut items);
        let text = items.map(|(_, text)| text).join("\n");
        assert_eq!(
            kinds(&text, &ReadOptions::default()),
            items.map(|(kind, _)| kind),
            "{text}"
        );
    }
}

#[test]
fn a_sudoku_may_be_an_array_in_braces_or_nine_rows_of_candidates() {
    let digits = SUDOKU.replace('.', "0");
    let rows = Vec::from_iter(digits.as_bytes().chunks(9).map(|row| {
        let cells = Vec::from_iter(row.iter().map(|&sign| char::from(sign).to_string()));
        format!("{{{}}}", cells.join(","))
    }));
    let puzzle = read(SUDOKU, &ReadOptions::default()).remove(0).unwrap();
    let candidates = puzzle.write("sukaku").unwrap();
    let candidates = candidates.trim().as_bytes().chunks(81);
    let candidates = Vec::from_iter(candidates.map(|row| str::from_utf8(row).unwrap()));
    for text in [
        format!("{{{}}}\n", rows.join(",")),
        format!("{{\n{}\n}}\n", rows.join(",\n")),
        candidates.join("\n") + "\n",
    ] {
        let read = results(Puzzles::of_pipe(text.as_bytes(), ReadOptions::default()));
        assert_eq!(read.len(), 1, "{text}");
        assert_eq!(read[0][0]["grid"], json!(puzzle)["grid"], "{text}");
    }
}

#[test]
fn an_id_keeps_what_stands_beside_it() {
    let only = |text: &str| {
        let puzzles = read(text, &ReadOptions::default());
        assert_eq!(puzzles.len(), 1, "{text}");
        puzzles[0].clone().map(|puzzle| json!(puzzle))
    };
    assert_eq!(only("Monday\n2x1t0:33\n").unwrap()["title"], "Monday");
    let with_goal = only("2x2:1,0,2,3\nGoal: blank-first\n").unwrap();
    assert_eq!(with_goal["goal"], "blank-first");
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js";
    let tiles = only(&format!("See {page}/fifteen.html#2x2:1,2,0,3, please.")).unwrap();
    assert_eq!(tiles["tiles"], json!([[1, 2], [0, 3]]));
    for text in ["pysolfc:24\nDraw: 3\n", "queen:7\nqueens:8\n"] {
        let puzzles = read(text, &ReadOptions::default());
        assert_eq!(
            puzzles.iter().filter(|each| each.is_err()).count(),
            1,
            "{text}"
        );
    }
    for text in [
        "1 2/0 3\nGoal: blank-first\n",
        "1 2/0 3\n\nGoal:\n1 2\n0 3\n",
        "A+A=BC\nBase: 16\n",
        "A+A=B\nA+A=BC\nBase: 16\nC+C=DE\n",
        "A+A=B\n# title: Second\nC+C=DE\n",
    ] {
        let piped = results(Puzzles::of_pipe(text.as_bytes(), ReadOptions::default()));
        let stored = results(Puzzles::new(text.as_bytes(), ReadOptions::default()));
        assert!(piped.iter().all(Value::is_array), "{text}");
        assert_eq!(piped, stored, "{text}");
    }
    // Given cells follow the comma, and a nonogram has none.
    assert!(only(&format!("{page}/pattern.html#2x2:1/1/1/1,aB")).is_err());
}

#[test]
fn an_error_has_its_own_line_and_kind() {
    let text =
        "queens:4\n\nhttps://puzz.link/p?slither/2/1/3!\nhttps://puzz.link/p?kurotto/1/1/1\n";
    let read = read(text, &ReadOptions::default());
    let errors = Vec::from_iter(read.iter().filter_map(|puzzle| puzzle.as_ref().err()));
    let lines = Vec::from_iter(errors.iter().map(|error| error.place().unwrap().line));
    assert_eq!(lines, [3, 4]);
    assert!(errors[1].message().contains("\"kurotto\""), "{}", errors[1]);
}

#[test]
fn unknown_text_is_not_recognised() {
    for text in [
        "Dear Ann,\n\nthe meeting is at 10.\n",
        "2025-01-07\n2026-03-09\n",
        "name,age\nAnn,31\nBob,42\n",
        "[section]\nwidth=10\npath=a/b\n",
        "fn main() {\n    let x = 1 + 2;\n}\n",
        "https://example.org/index.php?page=a/b\n",
        "<html><body><p>Hello</p></body></html>\n",
        "12.5 13.1\n14.0 9.75\n",
    ] {
        let found = kinds(text, &ReadOptions::default());
        assert!(
            found.len() == 1 && found[0].contains("not recognised"),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn a_second_reading_is_named_and_can_be_chosen() {
    for (text, other) in [
        ("12.4\n.3.1\n2.4.\n3.12\n", "sudoku"),
        ("0110\n1111\n0110\n", "nonogram"),
    ] {
        let guessed: AnyPuzzle = text.parse().unwrap();
        assert_eq!(guessed.kind(), "slitherlink");
        assert!(
            guessed
                .label()
                .warnings()
                .concat()
                .contains(&format!("--kind {other}")),
            "{text}"
        );
        let chosen = ReadOptions::default().with_kind(Kind::named(other).unwrap());
        assert_eq!(kinds(text, &chosen), [other]);
    }
}

#[test]
fn an_extension_names_the_kind_unless_it_is_plainly_wrong() {
    let options = ReadOptions::default().with_file_name("small.SDK");
    assert_eq!(kinds("12.4\n.3.1\n2.4.\n3.12\n", &options), ["sudoku"]);
    assert_eq!(kinds("queens:4\n", &options), ["queens"]);
}

#[test]
fn a_format_that_loses_a_part_of_a_puzzle_says_so() {
    let own_keys = |puzzle: &AnyPuzzle| {
        let mut record = record_of(puzzle);
        let described = ["id", "title", "author", "solution", "level", "seed"];
        record
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !described.contains(&key.as_str()));
        record
    };
    let mut warned = 0;
    for &kind in Kind::all() {
        for example in kind.examples(Language::English) {
            for &format in kind.formats().iter().filter(|&&format| format != "layout") {
                let Ok(text) = example.write(format) else {
                    continue;
                };
                let back = read(&text, &ReadOptions::default().with_kind(kind))
                    .remove(0)
                    .unwrap();
                let is_whole = own_keys(&back) == own_keys(&example);
                assert!(
                    is_whole || !example.left_out(format).is_empty(),
                    "{format}: {example:?}\n{back:?}"
                );
                warned += usize::from(!is_whole);
            }
        }
    }
    assert!(warned > 0);
}

#[test]
fn any_text_can_be_scored_and_only_a_solution_is_correct() {
    let budget = Budget::unlimited();
    for (kind, puzzle) in generated() {
        let solution = &record_of(&puzzle)["solution"];
        let score = |answer: &str| puzzle.score(answer, &budget).unwrap();
        let text = solution
            .as_str()
            .map_or(solution.to_string(), str::to_owned);
        assert!(score(&text).is_correct(), "{kind:?} {text}");
        assert!(
            score(&solution.to_string()).is_correct(),
            "{kind:?} {solution}"
        );
        let half = &text[..text.len() / 2];
        for wrong in [
            "",
            "null",
            "Cargo.toml",
            "{}",
            "[]",
            "[[9e99]]",
            "\u{1b}[2J",
            "あ",
            half,
        ] {
            let judgement = score(wrong);
            assert!(
                !judgement.is_correct() && judgement.limit.is_none(),
                "{kind:?} {wrong:?}"
            );
        }
    }
}

#[test]
fn opening_and_exporting_stop_with_their_budget() {
    let cancel = Cancel::new();
    cancel.cancel();
    let cancelled = Budget::unlimited().with_cancel(cancel);
    let opened = call("open", &json!({"text": "queens:4\nqueens:5\n"}), &cancelled);
    assert!(
        opened["puzzles"][0]["error"]
            .as_str()
            .unwrap()
            .contains("interrupted"),
        "{opened}"
    );
    let export = json!({"puzzle": SUDOKU, "format": "png"});
    let starved = Budget::unlimited().with_memory(1000);
    assert!(call("export", &export, &Budget::unlimited())["file"].is_string());
    for (budget, cause) in [(cancelled, "interrupted"), (starved, "memory")] {
        let refused = call("export", &export, &budget);
        assert!(
            refused["error"].as_str().unwrap().contains(cause),
            "{refused}"
        );
    }
}

#[test]
fn ranges_of_ids_are_bounded_by_the_whole_input() {
    let found = kinds(&"queens:1-9000\n".repeat(1000), &ReadOptions::default());
    assert_eq!(
        found,
        ["line 12, column 1: the ids stand for more than 100000 puzzles"]
    );
}
