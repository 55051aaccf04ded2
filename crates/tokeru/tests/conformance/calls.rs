//! The calls of the bindings, held to the command line.

use crate::{called, record_of};
use serde_json::{Value, json};
use std::process::Command;
use tokeru::Budget;
use tokeru::common::Language;
use tokeru::service::{AnyPuzzle, Kind, calls};

const MONEY: &str = "SEND+MORE=MONEY";
const PUYO: &str = r#"{"kind":"puyo","field":["RG....","RRG..B"],"pairs":["RY","BB"]}"#;

/// A record without its sentence and its times.
fn steady(value: &Value) -> Value {
    match value {
        Value::Object(record) => {
            let kept = record
                .iter()
                .filter(|(key, _)| !["text", "seconds"].contains(&key.as_str()));
            kept.map(|(key, value)| (key.clone(), steady(value)))
                .collect()
        }
        Value::Array(items) => items.iter().map(steady).collect(),
        other => other.clone(),
    }
}

fn printed(command: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_tokeru"))
        .args(command.split(' '))
        .args(["--json", "--lang", "en"])
        .output()
        .unwrap();
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let records: Vec<Value> = records.map(Result::unwrap).collect();
    assert!(!records.is_empty(), "{command}: {output:?}");
    steady(&records.into())
}

#[test]
fn a_call_gives_the_commands_record() {
    let cases = [
        ("solve", "--first", json!({"first": true})),
        ("solve", "--all", json!({"all": true})),
        ("solve", "--node-limit 1", json!({"node_limit": 1.0})),
        (
            "count",
            "--memory-limit 500M",
            json!({"memory_limit": "500M"}),
        ),
        ("grade", "--time-limit 60", json!({"time_limit": 60})),
        ("hint", "--jobs 2", json!({"jobs": 2, "stage": null})),
        ("check", "S=1", json!({"answer": "S=1"})),
        (
            "compare",
            "--engine default,learning",
            json!({"engine": ["default", "learning"]}),
        ),
    ];
    for (name, flags, mut keys) in cases {
        keys["puzzle"] = MONEY.into();
        let expected = printed(&format!("{name} {MONEY} {flags}"));
        assert_eq!(steady(&called(name, keys)), expected[0], "{name} {flags}");
    }
}

#[test]
fn the_commands_of_one_kind_are_calls() {
    let cases = [
        ("puyo sequence", "--seed 7", json!({"seed": 7})),
        ("puyo fire", PUYO, json!({"puzzle": PUYO})),
        ("puyo longest", PUYO, json!({"puzzle": PUYO})),
        ("puyo reduce", "4 5 6", json!({"numbers": [4, 5, 6]})),
        ("sliding census", "2x3", json!({"size": "2x3"})),
    ];
    for (name, flags, keys) in cases {
        assert_eq!(
            steady(&called(name, keys)),
            printed(&format!("{name} {flags}"))[0],
            "{name}"
        );
    }
}

#[test]
fn a_batch_has_the_commands_puzzles() {
    let cases = [
        (
            "sudoku --size 6x6 --level easy --symmetry mirror",
            json!({"size": 6, "level": "easy", "symmetry": "Mirror"}),
        ),
        (
            "klondike --size 3x4 --no-worry-back --draw 3",
            json!({"size": [3, 4], "draw": 3, "worry_back": false}),
        ),
        (
            "klondike --size 3x4 --no-worry-back",
            json!({"size": "3x4", "no_worry_back": true}),
        ),
        (
            "nonogram --size 5x5 --density 0.6",
            json!({"size": "5", "density": 0.6}),
        ),
    ];
    for (order, mut keys) in cases {
        keys["kind"] = order.split(' ').next().into();
        keys["count"] = 3.into();
        keys["seed"] = u64::MAX.to_string().into();
        let expected = printed(&format!("generate {order} --count 3 --seed {}", u64::MAX));
        assert_eq!(called("generate", keys.clone())["puzzles"], expected);

        keys["exclude"] = json!([expected[0]]);
        assert_eq!(called("generate", keys)["puzzles"][0], expected[1]);
    }
    let short = called("generate", json!({"kind": "sudoku", "clues": 5}));
    assert_eq!(short["status"], "impossible");
    assert_eq!(short["puzzles"], json!([]));
}

#[test]
fn a_survey_has_the_commands_records() {
    let cases = [
        (
            "klondike --piles 3 --ranks 3-4 --draw 1,3 --deals 40 --seed 1 --certify",
            json!({
                "piles": 3, "ranks": "3-4", "draw": [1, 3], "deals": 40, "seed": 1, "certify": true
            }),
        ),
        (
            "klondike --piles 2 --ranks 2 --black 1 --red 1 --exact",
            json!({"piles": 2, "ranks": 2, "black": 1, "red": 1, "exact": true}),
        ),
        (
            "klondike --piles 3 --ranks 4 --deals 20 --seed 2 --fair",
            json!({"piles": 3, "ranks": 4, "deals": 20, "seed": 2, "fair": true}),
        ),
        (
            "sliding --size 2x3 --samples 70 --seed 1 --steps 5,9",
            json!({"size": "2x3", "samples": 70, "seed": 1, "steps": [5, 9]}),
        ),
    ];
    for (command, mut keys) in cases {
        keys["kind"] = command.split(' ').next().into();
        keys["memory_limit"] = "1G".into();
        keys["jobs"] = 2.into();
        let expected = printed(&format!("survey {command} --memory-limit 1G"));
        assert_eq!(
            steady(&called("survey", keys)["records"]),
            expected,
            "{command}"
        );
    }
}

#[test]
fn a_bad_option_is_named() {
    let cases = [
        ("solve", json!({"puzzle": MONEY, "frist": true}), "frist"),
        ("solve", json!({"puzzle": MONEY, "first": "yes"}), "first"),
        (
            "solve",
            json!({"puzzle": MONEY, "first": true, "all": true}),
            "all",
        ),
        (
            "solve",
            json!({"puzzle": MONEY, "time_limit": -1}),
            "time_limit",
        ),
        (
            "solve",
            json!({"puzzle": MONEY, "node_limit": 1.5}),
            "node_limit",
        ),
        ("solve", json!({"puzzle": MONEY, "jobs": 0}), "jobs"),
        (
            "count",
            json!({"puzzle": MONEY, "memory_limit": "lots"}),
            "memory_limit",
        ),
        ("grade", json!({"puzzle": MONEY, "draw": "x"}), "draw"),
        (
            "render",
            json!({"puzzle": MONEY, "format": "gif"}),
            "format",
        ),
        ("generate", json!({"kind": "sudoku", "boxes": 3}), "boxes"),
        ("generate", json!({"kind": "sudoku", "size": "big"}), "size"),
        (
            "generate",
            json!({"kind": "sudoku", "exclude": "?"}),
            "exclude",
        ),
        ("generate", json!({}), "kind"),
        ("survey", json!({"ranks": 300}), "ranks"),
        ("puyo sequence", json!({"seed": 65536}), "seed"),
        ("dissolve", json!({}), "dissolve"),
    ];
    for (name, keys, key) in cases {
        let answer = called(name, keys);
        let error = answer["error"].as_str().unwrap_or_default();
        assert!(error.contains(&format!("\"{key}\"")), "{name}: {answer}");
    }
}

#[test]
fn a_puzzle_is_read_written_drawn_and_certified() {
    let read = called("read", json!({"puzzle": "queens:4\nqueens:300"}));
    assert_eq!(read["puzzles"][1]["n"], 300);
    let bad = called(
        "read",
        json!({"puzzle": "queens:4\n{\"kind\": \"queens\"}"}),
    );
    assert_eq!(bad["line"], 2);

    let converted = called(
        "convert",
        json!({"puzzle": MONEY, "to": "jsonl", "solve": true}),
    );
    let puzzle: AnyPuzzle = converted["text"].as_str().unwrap().parse().unwrap();
    assert_eq!(record_of(&puzzle)["solution"]["M"], 1);

    let draw = |solution| {
        called(
            "render",
            json!({"puzzle": "queens:4", "solution": solution}),
        )
    };
    assert!(draw(false)["text"].as_str().unwrap().contains("<svg"));
    assert_ne!(draw(false), draw(true));

    let certificate = &called("certify", json!({"puzzle": "queens:3"}))["certificate"];
    let verified = called(
        "verify",
        json!({"puzzle": "queens:3", "certificate": certificate}),
    );
    assert_eq!(verified["claim"], "unsolvable");
}

#[test]
fn a_book_is_made_of_the_files_that_come_with_its_plan() {
    let plan = "title = 'One'\n[[section]]\nfile = 'one.txt'";
    // "SEND+MORE=MONEY" in base64.
    let files = json!({"one.txt": "U0VORCtNT1JFPU1PTkVZ"});
    let book = called("book", json!({"plan": plan, "files": files}));
    assert_eq!(book["puzzles"][0]["solution"]["M"], 1);
    assert!(book["file"].as_str().unwrap().starts_with("JVBER"));
    assert_eq!(called("book", json!({"plan": plan}))["line"], 3);
}

#[test]
fn any_text_is_an_answer_to_a_puzzle_that_is_given() {
    let solving = Kind::all().iter().filter(|kind| !kind.engines().is_empty());
    for puzzle in solving.map(|kind| kind.examples(Language::English).remove(0)) {
        for answer in [json!(""), json!("Cargo.toml"), json!(null), json!([1, {}])] {
            let keys = json!({ "answer": answer });
            let keys = keys.as_object().unwrap();
            let budget = Budget::unlimited();
            let text = calls::call("check", keys, Some(&puzzle), Language::Japanese, &budget);
            let judged: Value = serde_json::from_str(&text).unwrap();
            assert_eq!(judged["status"], "wrong", "{judged}");
            assert_eq!(judged["kind"], puzzle.kind());
        }
    }
}

#[test]
fn a_sudoku_of_one_line_is_read_and_judged_like_any_other() {
    let budget = Budget::unlimited();
    let made = called("generate", json!({"kind": "sudoku", "level": "easy"}));
    let [grid, solution] =
        ["grid", "solution"].map(|key| made["puzzles"][0][key].as_str().unwrap());
    // A comment above a line keeps it from the short way.
    let commented = |line: &str| format!("# A note\n{line}\n");
    let parse = |text: &str| text.parse::<AnyPuzzle>().map(|puzzle| record_of(&puzzle));
    for line in [grid, &grid.replace('.', "0"), &grid.replace('9', "0")] {
        assert_eq!(parse(line), parse(&commented(line)));
    }
    let puzzle: AnyPuzzle = grid.parse().unwrap();
    let relabelled = solution
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2");
    let mut answers = vec![solution.to_owned(), relabelled, grid.to_owned()];
    for (cell, sign) in (0..81).zip("1234567890.".chars().cycle()) {
        answers.push(format!(
            "{}{sign}{}",
            &solution[..cell],
            &solution[cell + 1..]
        ));
    }
    for answer in answers {
        let expected = puzzle.check(&commented(&answer), &budget).unwrap();
        let scored = puzzle.score(&answer, &budget).unwrap();
        assert_eq!(json!(scored), json!(expected));
        assert_eq!(scored.is_correct(), answer == solution);
        assert_eq!(puzzle.is_correct(&answer, &budget), Ok(answer == solution));
    }
}
