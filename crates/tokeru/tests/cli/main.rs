//! The command line, as a user runs it.

mod batch;
mod book;
mod certificates;
mod cryptarithm;
mod embed;
mod gallery;
mod inputs;
mod klondike;
mod language;
mod long;
mod manual;
mod nonogram;
mod optimise;
mod pencil;
mod printable;
mod puyo;
mod queens;
mod serve;
mod setting;
#[cfg(unix)]
mod signals;
mod sliding;
mod slitherlink;
mod sokoban;
mod streams;
mod sudoku;
mod versus;

use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn records(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// One key of every record.
    fn column(&self, key: &str) -> Value {
        self.records()
            .iter()
            .map(|record| record[key].clone())
            .collect()
    }
}

fn command(arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tokeru"));
    command
        .env("TOKERU_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .current_dir(ROOT)
        .args(shlex::split(arguments).unwrap());
    command
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let output = assert_cmd::Command::from_std(command(arguments))
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
