use crate::run;
use serde_json::json;

#[test]
fn quiet_gives_a_line_a_puzzle_with_the_verdicts_of_json() {
    let made = run("generate sudoku --count 40 --seed 1 --json", "").out;
    let lines = run("convert - --to sdm", &made).out;
    let input = format!(
        "{lines}{}\n55{}\n{}\n{lines}",
        ".".repeat(81),
        ".".repeat(79),
        "5".repeat(80)
    );
    let quiet = run("solve - --quiet", &input);
    let full = run("solve - --json", &input).records();
    let words = Vec::from_iter(quiet.out.lines().filter_map(|line| line.rsplit(' ').next()));
    assert_eq!(
        (quiet.status, words.len(), &words[39..44]),
        (
            2,
            83,
            &["unique", "ambiguous", "unsolvable", "error", "unique"][..]
        )
    );
    assert!(
        quiet
            .out
            .lines()
            .zip(&full)
            .all(|(line, record)| line.starts_with(record["solution"].as_str().unwrap_or("")))
    );
    assert_eq!(
        full[41]["reason"],
        "the givens r1c1 and r1c2 both hold 5 in row 1"
    );
    assert_eq!(
        run("solve - -q --jobs 1", made.repeat(2))
            .out
            .lines()
            .count(),
        80
    );
    assert_eq!(
        run("count queens:5-6 -q", "").out,
        "10 counted\n4 counted\n"
    );
}

#[test]
fn answers_are_judged() {
    let file = "examples/sudoku/morning.sdk";
    let solved = run(&format!("solve {file} --json"), "");
    assert_eq!(run(&format!("check {file} -"), &solved.out).status, 0);
    let mut digits = solved.records()[0]["solution"]
        .as_str()
        .unwrap()
        .as_bytes()
        .to_vec();
    digits.swap(0, 80);
    let wrong = run(
        &format!("check {file} {} --json", String::from_utf8(digits).unwrap()),
        "",
    );
    assert_eq!(
        (wrong.status, &wrong.records()[0]["faults"][0]["rule"]),
        (1, &json!("repeat"))
    );
}
