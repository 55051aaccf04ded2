//! The pencil genres, each by its example.

use crate::{call, record_of};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use tokeru::common::{Answer, Language};
use tokeru::pencil::Genre;
use tokeru::service::{AnyPuzzle, Kind, ReadOptions, SolveOptions, read};
use tokeru::{Budget, Rng, Verdict};

macro_rules! kinds {
    ($($module:ident::$genre:ident,)*) => {
        pub const KINDS: &[&str] = &[$(<tokeru::genres::$module::$genre>::KIND),*];
    };
}

tokeru::genres::with_genres!(kinds);

/// Each genre's first example, without its title.
pub fn examples() -> impl Iterator<Item = (Kind, AnyPuzzle)> {
    KINDS.iter().map(|name| {
        let kind = Kind::named(name).unwrap();
        let mut record = record_of(&kind.examples(Language::English)[0]);
        record.as_object_mut().unwrap().shift_remove("title");
        (kind, record.to_string().parse().unwrap())
    })
}

/// Each example's record, with each of its texts.
fn texts() -> Vec<(Value, String)> {
    let mut texts = Vec::new();
    for (kind, puzzle) in examples() {
        for format in kind.formats().iter().chain(&["jsonl"]) {
            texts.push((record_of(&puzzle), puzzle.write(format).unwrap()));
        }
    }
    texts
}

fn verdict(puzzle: &AnyPuzzle) -> Verdict<Answer> {
    let solved = puzzle.solve(&SolveOptions::default(), &Budget::unlimited());
    solved.unwrap().outcome.verdict
}

/// The examples with a solution each. One test holds all of them to having just one.
fn solved() -> impl Iterator<Item = (AnyPuzzle, Answer)> {
    examples().filter_map(|(_, puzzle)| {
        let solution = verdict(&puzzle).solution()?.clone();
        Some((puzzle, solution))
    })
}

/// The record of each puzzle of a text, or its error.
fn records(text: &str, options: &ReadOptions) -> Vec<Value> {
    let record = |puzzle: Result<AnyPuzzle, tokeru::InputError>| match puzzle {
        Ok(puzzle) => record_of(&puzzle),
        Err(error) => json!(error.to_string()),
    };
    read(text, options).into_iter().map(record).collect()
}

#[test]
fn every_format_is_read_back_without_being_named() {
    for (record, text) in texts() {
        assert_eq!(records(&text, &ReadOptions::default()), [record], "{text}");
    }
}

#[test]
fn a_named_kind_needs_no_heading() {
    for (kind, puzzle) in examples() {
        let text = puzzle.write("text").unwrap();
        let (_, bare) = text.split_once('\n').unwrap();
        let options = ReadOptions::default().with_kind(kind);
        let twice = [record_of(&puzzle), record_of(&puzzle)];
        assert_eq!(records(&bare.repeat(2), &options), twice, "{bare}");
    }
}

#[test]
fn genres_mix_with_each_other_and_with_other_kinds() {
    let mut pieces = texts();
    for other in [
        "queens:6\n",
        "#####\n#@$.#\n#####\n",
        "SEND+MORE=MONEY\n",
        "https://puzz.link/p?slither/2/1/33\n",
    ] {
        pieces.push((record_of(&other.parse().unwrap()), other.to_owned()));
    }
    for unit in 0..200 {
        Rng::new(20, unit).shuffle(&mut pieces);
        let chosen = &pieces[..5];
        let text = Vec::from_iter(chosen.iter().map(|(_, text)| text.as_str())).join("\n");
        let expected = Vec::from_iter(chosen.iter().map(|(record, _)| record.clone()));
        let mut found = records(&text, &ReadOptions::default());
        // The line above a link is its title, even if it is a puzzle too.
        for record in found.iter_mut().filter_map(Value::as_object_mut) {
            record.shift_remove("title");
        }
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn a_genres_name_may_be_the_title_of_another_puzzle() {
    let sudoku =
        "....45.76...3..2......8.4.3.6....94....9.2....93....5.2.1.3......6..1...38.46....";
    let others = [
        ("slitherlink", "https://puzz.link/p?slither/2/1/33"),
        (
            "slitherlink",
            "by Ann\nvery hard\nhttps://puzz.link/p?slither/2/1/33",
        ),
        ("queens", "{\"kind\": \"queens\", \"n\": 4}"),
        ("queens", "queens:4"),
        ("sokoban", "#####\n#@$.#\n#####"),
        ("sudoku", sudoku),
        ("nonogram", "rows:\n2\n1\n\ncolumns:\n2\n1"),
    ];
    for (kind, _) in examples() {
        let title = kind.title().text(Language::English);
        for (expected, text) in others {
            for text in [
                format!("{title}\n{text}\n"),
                format!("{title} 9x9\n{text}\n"),
            ] {
                let mut found = records(&text, &ReadOptions::default());
                // A word above a record is no title, whatever the word.
                found.retain(|record| !record.is_string() || !text.contains('{'));
                assert_eq!(found.len(), 1, "{text}{found:?}");
                assert_eq!(found[0]["kind"], expected, "{text}{found:?}");
            }
        }
    }
}

#[test]
fn a_faulty_block_is_an_error_of_its_genre_and_the_rest_go_on() {
    let text = "queens:4\n\nakari 3x2\n. 1 .\n. 1 . .\n\nakari\n.1.\n..#\n";
    let found = records(text, &ReadOptions::default());
    let error = "line 5, column 7: the board is 3 wide, but row 2 of \"walls\" is 4";
    assert_eq!(found[1], error);
    assert_eq!(found[2]["walls"], json!([". 1 .", ". . #"]));
    for (text, part) in [
        ("akari 3x2\n", "no \"walls\""),
        ("akari\n010\n005\n", "line 3, column 3"),
        ("pzprv3\nlightup\n1\n1\n.\n", "pzprv3"),
        ("lightup:7x7b20s4d0#12345\n", "seed"),
    ] {
        let found = records(text, &ReadOptions::default());
        assert!(found[0].as_str().unwrap().contains(part), "{found:?}");
    }
}

#[test]
fn a_bare_id_belongs_to_the_named_kind() {
    let akari = ReadOptions::default().with_kind(Kind::named("akari").unwrap());
    let found = records("3x2:a1c2\n3x2:a1cB\n", &akari);
    assert_eq!(found[0]["walls"], json!([". 1 .", ". . 2"]));
    assert_eq!(
        found[1],
        records("lightup:3x2:a1cB", &ReadOptions::default())[0]
    );
}

#[test]
fn each_example_has_one_solution_which_is_counted_and_listed() {
    let budget = Budget::unlimited();
    let has_just_one = |puzzle: &AnyPuzzle| {
        let mut listed = Vec::new();
        let visit = |solution| {
            listed.push(Verdict::Unique(solution));
            ControlFlow::Continue(())
        };
        puzzle.for_each_solution(&budget, visit).unwrap();
        listed == [verdict(puzzle)] && puzzle.count(&budget).unwrap().tally.count == 1u8.into()
    };
    let others = examples().filter(|(_, puzzle)| !has_just_one(puzzle));
    assert_eq!(Vec::from_iter(others.map(|(kind, _)| kind)), []);
}

#[test]
fn a_solution_is_correct_in_each_form_of_its_record() {
    let budget = Budget::unlimited();
    for (puzzle, solution) in solved() {
        let record = call("solve", &json!({"puzzle": puzzle}), &budget).to_string();
        for answer in [solution.to_string(), format!("{solution} unique\n"), record] {
            assert!(
                puzzle.check(&answer, &budget).unwrap().is_correct(),
                "{answer}"
            );
        }
    }
}

#[test]
fn an_answer_may_be_the_board_that_solve_prints() {
    for (puzzle, _) in solved() {
        let mut solve = assert_cmd::Command::new(env!("CARGO_BIN_EXE_tokeru"));
        let solve = solve.args(["solve", &record_of(&puzzle).to_string()]);
        let printed = String::from_utf8(solve.output().unwrap().stdout).unwrap();
        let judgement = puzzle.score(&printed, &Budget::unlimited()).unwrap();
        assert!(judgement.is_correct(), "{printed}{}", judgement.text);
    }
}

#[test]
fn an_answer_with_any_sign_changed_is_judged_without_harm() {
    let budget = Budget::unlimited();
    for (puzzle, solution) in solved() {
        let kind = puzzle.kind();
        let answer = solution.to_string();
        let mut wrong = 0;
        for (at, old) in answer.match_indices(|sign| !"[]\",".contains(sign)) {
            for new in ["0", "1", "f", "#", "*", ".", "999999", "-1", "あ"] {
                let changed = [&answer[..at], new, &answer[at + old.len()..]].concat();
                let judgement = puzzle.score(&changed, &budget).unwrap();
                wrong += usize::from(!judgement.is_correct());
                assert!(new != old || judgement.is_correct(), "{kind:?} {changed}");
            }
        }
        assert!(wrong > 0, "{kind:?}");
    }
}

#[test]
fn a_text_with_any_sign_changed_or_cut_short_is_read_without_harm() {
    for (record, text) in texts() {
        let kind = Kind::named(record["kind"].as_str().unwrap()).unwrap();
        let options = ReadOptions::default().with_kind(kind);
        let signs = [
            "",
            "0",
            "9",
            "z",
            "-",
            ".",
            " ",
            "\n",
            "/",
            "4294967295",
            "é",
        ];
        for unit in 0..150 {
            let mut rng = Rng::new(21, unit);
            let at = text.floor_char_boundary(rng.below(text.len()));
            let rest = &text[text.ceil_char_boundary(at + 1)..];
            let rest = if rng.chance(0.1) { "" } else { rest };
            let changed = [&text[..at], signs[rng.below(signs.len())], rest].concat();
            for puzzle in read(&changed, &options) {
                match puzzle {
                    Ok(puzzle) => drop(puzzle.write("jsonl").unwrap()),
                    Err(error) => assert!(!error.text(Language::Japanese).is_ascii()),
                }
            }
        }
    }
}
