//! The manual is true: its commands run, and its guides and table of verbs are the program's.

use crate::{ROOT, run};
use std::fs;
use std::path::Path;

/// A folder that has only the examples.
#[cfg(unix)]
fn workplace() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let examples = Path::new(ROOT).join("examples");
    std::os::unix::fs::symlink(examples, folder.path().join("examples")).unwrap();
    folder
}

#[cfg(unix)]
fn shell(script: &str, folder: &Path) -> std::process::Output {
    let binaries = Path::new(env!("CARGO_BIN_EXE_tokeru")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    std::process::Command::new("sh")
        .args(["-c", script])
        .current_dir(folder)
        .env("PATH", path)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env("TOKERU_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap()
}

/// Runs the lines in a shell. Unsolvable and unknown are results; errors are not.
#[cfg(unix)]
fn follow<'a>(source: &str, lines: impl Iterator<Item = &'a str>) -> usize {
    let folder = workplace();
    let follow_line = |line: &&str| {
        let output = shell(line, folder.path());
        let errors = String::from_utf8_lossy(&output.stderr);
        let is_fine = matches!(output.status.code(), Some(0 | 1 | 3))
            && !errors.contains("error")
            && !errors.contains("panic");
        assert!(is_fine, "{source}: {line}\n{errors}");
    };
    lines.inspect(follow_line).count()
}

/// Blocks marked `sh` are run. Those marked `bash` need other programs, or hours.
#[cfg(unix)]
#[test]
fn the_commands_of_every_page_run() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let follow_page = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap().replace("\\\n", " ");
        let blocks = text
            .split("```sh\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap());
        follow(&path.to_string_lossy(), blocks.flat_map(str::lines))
    };
    assert!(
        pages
            .chain([Path::new(ROOT).join("README.md")])
            .map(follow_page)
            .sum::<usize>()
            > 80
    );
}

/// Whether a text is the one shown, in which `…` stands for any text.
fn is_as_shown(text: &str, shown: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else {
        return text == shown;
    };
    let Some(text) = text.strip_prefix(start) else {
        return false;
    };
    let mut ends = text.char_indices().map(|(index, _)| index);
    rest.is_empty() || ends.any(|end| is_as_shown(&text[end..], rest))
}

#[test]
fn an_ellipsis_stands_for_any_text_and_the_rest_is_exact() {
    assert!(is_as_shown("a board\nSolved in 2 s.", "…\nSolved in … s."));
    assert!(!is_as_shown(
        "a board\nSolved in 2 s. No.",
        "…\nSolved in … s."
    ));
    assert!(!is_as_shown("Unknown.", "Solved."));
}

#[cfg(unix)]
#[test]
fn the_guides_show_real_output() {
    let mut commands = 0;
    for entry in fs::read_dir(Path::new(ROOT).join("docs/guides")).unwrap() {
        let page = fs::read_to_string(entry.unwrap().path()).unwrap();
        let folder = workplace();
        let blocks = page.split("```console").skip(1);
        let blocks = blocks.map(|rest| rest.split("\n```").next().unwrap());
        for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let step = step.replace("\n> ", "\0");
            let (command, shown) = step.split_once('\n').unwrap_or((&step, ""));
            let script = format!("exec 2>&1\n{}", command.replace('\0', "\n"));
            let output = String::from_utf8(shell(&script, folder.path()).stdout).unwrap();
            let output = Vec::from_iter(output.trim_end().lines().map(str::trim_end)).join("\n");
            assert!(is_as_shown(&output, shown), "{script}\nprints\n{output}");
            commands += 1;
        }
    }
    assert!(commands > 20);
}

/// The help of a command and of all below it.
fn helps(command: &str) -> Vec<(String, String)> {
    let help = run(&format!("{command} --help"), "").out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    let mut all = Vec::from_iter(names.flat_map(|name| helps(&format!("{command} {name}"))));
    all.push((command.trim().to_owned(), help));
    all
}

#[cfg(unix)]
#[test]
fn every_help_has_an_example_that_runs() {
    for (command, help) in helps("") {
        let examples = help
            .split_once("\nExample")
            .unwrap_or_else(|| panic!("{command} has no example"))
            .1;
        // An example that is too long for the screen goes on in a line that is not indented.
        let examples = examples
            .split("\n\n")
            .next()
            .unwrap()
            .replace("\n  tokeru", "\0tokeru")
            .replace('\n', " ");
        assert!(examples.contains(&format!("tokeru {command}")), "{command}");
        if !["serve", "puyo tune"].contains(&command.as_str()) {
            follow(&command, examples.split('\0').skip(1));
        }
    }
}

#[test]
fn every_command_has_a_man_page_and_completions() {
    let folder = tempfile::tempdir().unwrap();
    let manual = format!("manual '{}/man1'", folder.path().display());
    assert_eq!(run(&manual, "").status, 0);
    let bash = run("completions bash", "").out;
    for (command, _) in helps("") {
        let name = format!("tokeru {command}").trim().replace(' ', "-");
        let page = fs::read_to_string(folder.path().join(format!("man1/{name}.1"))).unwrap();
        assert!(
            page.contains(".SH SYNOPSIS") && page.contains("Example"),
            "{page}"
        );
        assert!(bash.contains(command.rsplit(' ').next().unwrap()));
    }
    assert!(run(&manual, "").err.contains("--force"));
    assert!(["zsh", "fish", "powershell"].iter().all(|shell| {
        run(&format!("completions {shell}"), "")
            .out
            .contains("time-limit")
    }));
}

#[test]
fn the_help_of_a_shared_flag_names_each_kind() {
    let help = run("generate --help", "").out;
    let colours = help.split("--colours <N>").nth(1).unwrap();
    let colours = colours.split(" --").next().unwrap();
    assert!(
        colours.contains("nonogram:") && colours.contains("puyo:"),
        "{help}"
    );
    assert!(run("help solve", "").out.contains("klondike:"));
}

#[test]
fn the_schema_is_printed_and_has_no_language() {
    let printed = run("schema", "");
    assert_eq!(printed.status, 0);
    let schema: serde_json::Value = serde_json::from_str(&printed.out).unwrap();
    for name in ["puzzle", "solve", "error"] {
        assert!(schema["$defs"][name].is_object(), "{name}");
    }
    assert_eq!(run("schema --lang ja", "").out, printed.out);
}

#[test]
fn the_table_of_verbs_is_true() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/commands.md")).unwrap();
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| Verb |"))
        .take_while(|line| line.starts_with('|'));
    let rows = Vec::from_iter(table.map(|row| {
        Vec::from_iter(
            row.trim_matches('|')
                .split('|')
                .map(|cell| cell.trim_matches([' ', '`'])),
        )
    }));
    assert_eq!(rows[0].len(), 10);
    let folder = tempfile::tempdir().unwrap();
    for (column, kind) in rows[0].iter().enumerate().skip(1) {
        let puzzle = run(&format!("generate {kind} --level easy --seed 1 --json"), "").out;
        let file = folder.path().join(kind);
        fs::write(&file, &puzzle).unwrap();
        for row in &rows[2..] {
            for verb in row[0].split("`, `") {
                let arguments = match verb {
                    "check" => format!("check '{}' -", file.display()),
                    "generate" => format!("generate {kind} --level easy --seed 1"),
                    "convert" => "convert - --to jsonl".to_owned(),
                    "render" => format!("render - -o '{}.svg'", file.display()),
                    "certify" => format!("certify - -o '{}.proof' --time-limit 1", file.display()),
                    "compare" => "compare - --node-limit 100".to_owned(),
                    "survey" => format!("survey {kind} --help"),
                    "solve --optimal" => "solve - --optimal moves".to_owned(),
                    _ => format!("{verb} -"),
                };
                let ran = run(&arguments, &puzzle);
                assert_eq!(
                    ran.status != 2,
                    row[column] == "yes",
                    "{verb} {kind}: {}",
                    ran.err
                );
            }
        }
    }
}
