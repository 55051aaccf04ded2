//! From an idea to a book.

use crate::run;
use serde_json::json;

const ORDER: &str = "generate slitherlink --size 7x6 --level medium --count 12 --seed 5 --json";

#[test]
fn a_seed_gives_the_same_book_on_any_number_of_threads() {
    let book = run(&format!("{ORDER} --jobs 1"), "");
    assert_eq!(
        (book.status, book.column("level")),
        (0, json!(vec!["medium"; 12]))
    );
    assert_eq!(book.out, run(&format!("{ORDER} --jobs 5"), "").out);
    let solved = run("solve - --json", &book.out);
    assert_eq!(
        (solved.column("solution"), solved.err.as_str()),
        (book.column("solution"), "")
    );
    assert_eq!(
        run("grade - --json", &book.out).column("level"),
        book.column("level")
    );
}

#[test]
fn an_excluded_book_is_kept_out() {
    let book = run(ORDER, "");
    let second = run(&format!("{ORDER} --exclude -"), &book.out);
    assert_eq!(second.records().len(), 12);
    assert!(second.records().iter().all(|new| {
        book.records()
            .iter()
            .all(|old| old["clues"] != new["clues"])
    }));
}

#[test]
fn a_failure_keeps_what_was_made() {
    let ran = run(
        "generate slitherlink --layout - --count 2 --json",
        "###\n###\n###\n\n03#\n###\n\n####\n####\n",
    );
    assert_eq!((ran.status, ran.records().len()), (1, 4));
    assert!(
        ran.err.contains("layout 2: made 0 of 2; no puzzle fits"),
        "{}",
        ran.err
    );
    let ran = run("generate slitherlink --clues 4 --node-limit 500", "");
    assert!(ran.status == 3 && ran.err.contains("the node limit ran out"));
    assert!(
        run("generate slitherlink --layout -", "##\n#x")
            .err
            .contains("line 2, column 2")
    );
}

#[test]
fn a_layout_is_not_misread_as_a_puzzle_with_comments() {
    let draft = "3#.#\n#..2\n.##.\n";
    assert!(run("solve -", draft).err.contains("line 2, column 1"));
    let record = &run("slitherlink assist - --json", draft).records()[0];
    assert_eq!(
        (
            &record["status"],
            record["candidates"].as_array().unwrap().len()
        ),
        (&json!("ambiguous"), 5)
    );
    assert_eq!(
        run("slitherlink assist - --json", "03.\n...\n").column("conflict"),
        json!([[[1, 1], [1, 2]]])
    );
}

#[test]
fn hints_give_a_step_or_the_mistake() {
    assert_eq!(
        run("hint examples/slitherlink/stuck.jsonl --json", "").records()[0]["step"]["technique"],
        "look-ahead"
    );
    let progress = json!({"horizontal": ["-.", ".."], "vertical": [".|."]});
    let wrong = json!({"kind": "slitherlink", "clues": ["33"], "progress": progress});
    let ran = run("hint -", wrong.to_string());
    assert!(
        ran.status == 1
            && ran
                .out
                .contains("the line along the left of row 1, column 2"),
        "{}",
        ran.out
    );
    let explained = &run("solve examples/slitherlink/first.txt --explain --json", "").records()[0];
    assert!(explained["unique"] == true && explained["steps"].as_array().unwrap().len() > 20);
}

#[test]
fn render_writes_each_type_and_overwrites_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [
        ("a.svg", &b"<svg"[..]),
        ("a.PNG", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
    ] {
        let path = folder.path().join(name);
        let render = |flags: &str| {
            run(
                &format!(
                    "render examples/slitherlink/book.jsonl -o {} {flags}",
                    path.display()
                ),
                "",
            )
            .status
        };
        assert_eq!(render("--paper letter --gutter 1cm"), 0);
        let written = std::fs::read(&path).unwrap();
        assert!(written.starts_with(magic));
        assert_eq!((render(""), render("--force missing.txt")), (2, 2));
        assert_eq!(std::fs::read(&path).unwrap(), written);
        assert!(name != "a.pdf" || written.windows(9).any(|bytes| bytes == b"FontFile2"));
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);
}
