//! `--lang` and the locale change sentences, and nothing that a program reads.

use crate::{command, run};

const SUM: &str = "SEND+MORE=MONEY";

fn is_japanese(text: &str) -> bool {
    text.chars().any(|sign| ('ぁ'..='ん').contains(&sign))
}

#[test]
fn results_and_errors_are_in_the_language_wherever_the_flag_stands() {
    assert!(
        run(&format!("solve {SUM}"), "")
            .out
            .contains("The solution is unique.")
    );
    for line in [
        format!("--lang ja solve {SUM}"),
        format!("hint {SUM} --lang=ja"),
        "sliding census 2x2 --lang ja".to_owned(),
        "puyo solo easy --games 1 --moves 5 --lang ja".to_owned(),
    ] {
        assert!(is_japanese(&run(&line, "").out), "{line}");
    }
    let missing = run("solve no-such-file --lang ja", "");
    assert_eq!(missing.status, 2);
    assert!(missing.err.starts_with("エラー") && is_japanese(&missing.err));
    assert_eq!(run(&format!("solve {SUM} --lang fr"), "").status, 2);
}

#[test]
fn a_bad_value_is_explained_in_the_language_even_before_the_flag() {
    for flag in [
        "--time-limit soon",
        "--shard 3/2",
        "--optimal fun",
        "--box wide",
    ] {
        let refused = run(&format!("solve {SUM} {flag} --lang ja"), "");
        assert_eq!(refused.status, 2);
        assert!(is_japanese(&refused.err), "{}", refused.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_is_the_default() {
    let speaks_japanese = |variables: &[(&str, &str)], flags: &str| {
        let mut solve = command(&format!("solve {SUM} {flags}"));
        for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
            solve.env_remove(name);
        }
        let output = solve.envs(variables.iter().copied()).output().unwrap();
        is_japanese(&String::from_utf8(output.stdout).unwrap())
    };
    for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        assert!(speaks_japanese(&[(name, "ja_JP.UTF-8")], ""), "{name}");
    }
    assert!(!speaks_japanese(&[], ""));
    assert!(!speaks_japanese(&[("LANG", "fr_FR.UTF-8")], ""));
    assert!(!speaks_japanese(&[("LC_ALL", "C"), ("LANG", "ja_JP")], ""));
    assert!(!speaks_japanese(&[("LANG", "ja_JP")], "--lang en"));
}

#[test]
fn only_the_sentences_of_a_record_change() {
    let english = run("solve - --json", "nonsense").records().remove(0);
    let mut japanese = run("solve - --json --lang ja", "nonsense")
        .records()
        .remove(0);
    assert!(is_japanese(japanese["error"].as_str().unwrap()));
    japanese["error"] = english["error"].clone();
    assert_eq!(japanese, english);
}

#[test]
fn quiet_lines_and_files_have_no_language() {
    for line in [
        format!("solve {SUM} queens:3 no:such --quiet"),
        format!("grade {SUM} --quiet"),
        "count queens:6 --quiet".to_owned(),
        "convert pysolfc:24 --to jsonl".to_owned(),
        "generate sudoku --seed 1 --json".to_owned(),
    ] {
        let english = run(&line, "").out;
        assert!(!english.is_empty());
        assert_eq!(run(&format!("{line} --lang ja"), "").out, english);
    }
}

#[test]
fn a_checkpoint_resumes_and_merges_in_another_language() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("queens");
    let job = format!("count queens:11 --checkpoint '{}'", file.display());
    assert!(is_japanese(&run(&format!("{job} --lang ja"), "").out));
    let resumed = run(&job, "");
    assert!(resumed.err.contains("resuming") && resumed.out.contains("2680 solutions."));
    for flags in ["--lang ja", "-- --lang ja"] {
        let merged = run(&format!("merge '{}' {flags}", file.display()), "");
        assert!(merged.out.contains("2680個の解"), "{}", merged.err);
    }
}
