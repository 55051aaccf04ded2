//! Ctrl-C, SIGTERM and SIGHUP.

use crate::command;
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

fn id(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}

fn start(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).process_group(0);
    command.spawn().unwrap()
}

fn next_line(output: impl Read) -> String {
    BufReader::new(output).lines().next().unwrap().unwrap()
}

#[test]
fn sigterm_acts_as_ctrl_c_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("board.svg");
    let mut child = start(command(&format!("render - -o '{}'", picture.display())));
    let mut input = child.stdin.take().unwrap();
    input
        .write_all(b"{\"kind\":\"queens\",\"n\":4,\"odd\":1}\n")
        .unwrap();
    assert!(next_line(child.stderr.as_mut().unwrap()).contains("odd"));
    kill(id(&child), Signal::SIGTERM).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_second_signal_leaves_no_file_either() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("links.svg");
    // The first signal cannot end a command that waits to print.
    let fields = "examples/puyo/stairs.txt ".repeat(3000);
    let arguments = format!("puyo fire {fields} -o '{}'", picture.display());
    let mut child = start(command(&arguments));
    next_line(child.stdout.as_mut().unwrap());
    for signal in [Signal::SIGTERM, Signal::SIGINT] {
        kill(id(&child), signal).unwrap();
    }
    assert!(matches!(child.wait().unwrap().code(), Some(3 | 130)));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_tokeru"), "count", "-", "-q"]);
    let mut child = start(nohup);
    for _ in 0..3 {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(b"queens:6\n")
            .unwrap();
        assert_eq!(next_line(child.stdout.as_mut().unwrap()), "4 counted");
        kill(id(&child), Signal::SIGHUP).unwrap();
    }
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn ctrl_c_ends_a_bot_without_storing_a_loss() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = folder.path().join("checkpoint");
    let bot = r#"'run:sh -c "echo $$ >&2; sleep 600; true"'"#;
    let flags = format!(
        "--bot-timeout 600 --jobs 1 --checkpoint '{}'",
        checkpoint.display()
    );
    let mut child = start(command(&format!("puyo match {bot} easy {flags}")));
    let bot = Pid::from_raw(next_line(child.stderr.as_mut().unwrap()).parse().unwrap());
    assert_eq!(nix::unistd::getpgid(Some(bot)), Ok(bot));
    killpg(id(&child), Signal::SIGINT).unwrap();
    // Standard error ends only once the bot and its own child have.
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(3));
    let stored = fs::read_to_string(checkpoint).unwrap();
    assert!(
        stored
            .lines()
            .skip(1)
            .all(|line| line.contains(" settings "))
    );
}
