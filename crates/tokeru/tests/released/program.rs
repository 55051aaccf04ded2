//! Runs the program under test in a scratch copy of `files/`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// The path of one of these tests' data files.
pub fn data(name: &str) -> PathBuf {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.join("tests/released").join(name)
}

/// Whether the answers are to be written down instead of compared.
pub fn is_recording() -> bool {
    let is_asked = std::env::var_os("TOKERU_RECORD").is_some();
    assert!(
        !is_asked || std::env::var_os("TOKERU_BINARY").is_some(),
        "only a release is recorded: name it in TOKERU_BINARY"
    );
    is_asked
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

/// What a call gives.
#[derive(Default)]
pub struct Answer {
    /// The exit status of a command, or the HTTP status of a route unless that is 200.
    pub status: i32,
    pub lines: Vec<String>,
    /// Standard error, which is only shown beside a failure.
    pub remarks: String,
}

impl Answer {
    pub fn of(text: &str) -> Self {
        Self {
            lines: text.lines().map(str::to_owned).collect(),
            ..Self::default()
        }
    }
}

/// A studio on a loopback port, which ends when it is dropped.
struct Studio {
    process: Child,
    port: u16,
    /// It stays open, so that the studio can go on writing.
    output: BufReader<ChildStderr>,
}

impl Studio {
    fn start(mut command: Command) -> Self {
        command.args(["serve", "--no-open", "--port", "0", "--jobs", "1"]);
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stderr.take().unwrap());
        let mut studio = Self {
            process,
            port: 0,
            output,
        };
        let mut line = String::new();
        studio.output.read_line(&mut line).unwrap();
        let (_, rest) = line.split_once("127.0.0.1:").expect("an address");
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap();
        studio.port = digits.parse().unwrap();
        studio
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Program {
    studio: Option<Studio>,
    folder: TempDir,
}

impl Program {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&data("files"), folder.path());
        Self {
            studio: None,
            folder,
        }
    }

    fn command(&self) -> Command {
        let binary = std::env::var_os("TOKERU_BINARY");
        let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_tokeru").into()));
        command
            .current_dir(self.folder.path())
            .env("LC_ALL", "C")
            .env("NO_COLOR", "1")
            .env("TOKERU_CACHE", self.folder.path().join("cache"));
        command
    }

    /// A file of the scratch folder; empty if there is none.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> Answer {
        let path = self.folder.path().join("standard-input");
        fs::write(&path, format!("{input}\n")).unwrap();
        let mut command = self.command();
        command.args(arguments).stdin(fs::File::open(path).unwrap());
        let output = command.output().unwrap();
        Answer {
            status: output.status.code().unwrap_or(-1),
            remarks: String::from_utf8_lossy(&output.stderr).into_owned(),
            ..Answer::of(str::from_utf8(&output.stdout).unwrap())
        }
    }

    pub fn post(&mut self, route: &str, body: &str) -> Answer {
        let command = self.command();
        let studio = self.studio.get_or_insert_with(|| Studio::start(command));
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, studio.port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        let request = format!(
            "POST /api/{route} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        match head.split(' ').nth(1).unwrap().parse().unwrap() {
            200 => Answer::of(body),
            status => Answer {
                status,
                remarks: body.to_owned(),
                ..Answer::default()
            },
        }
    }
}
