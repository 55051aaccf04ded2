//! One command of a benchmark: its input files, and its runs.

use super::corpus::{Corpus, Printed};
use crate::failure::Failure;
use crate::signals::{self, Leftover, Listed};
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use tokeru_core::message;

/// The words that start this program.
pub static PROGRAM: std::sync::OnceLock<Vec<OsString>> = std::sync::OnceLock::new();

pub struct Contestant {
    pub name: String,
    words: Vec<OsString>,
    reads_stdin: bool,
    /// The exit statuses of a run that did its work.
    statuses: &'static [i32],
    folder: TempDir,
    _listed: Listed,
    seconds: Vec<f64>,
}

/// The user and system time of all the child processes that have ended.
#[cfg(unix)]
fn children_seconds() -> Result<f64, Failure> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).map_err(std::io::Error::from)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
fn children_seconds() -> Result<f64, Failure> {
    Err(message!("no-cpu-time").into())
}

impl Contestant {
    pub fn ours(arguments: &str, corpus: &Corpus, format: &str) -> Result<Self, Failure> {
        let mut ours = Self::peer(arguments, corpus, format)?;
        ours.words
            .splice(..0, PROGRAM.get().into_iter().flatten().cloned());
        Ok(Self {
            name: format!("tokeru {arguments}"),
            statuses: &[0, 1, 3],
            ..ours
        })
    }

    pub fn peer(command: &str, corpus: &Corpus, format: &str) -> Result<Self, Failure> {
        let template = crate::words::split(command);
        let template =
            template.ok_or_else(|| message!("bad-command", command = format!("{command:?}")))?;
        let (folder, _listed) = signals::listing(tempfile::tempdir, |folder| {
            Leftover::Folder(folder.path().to_owned())
        })?;
        let texts = corpus
            .cases
            .iter()
            .map(|case| case.puzzle.write(format))
            .collect::<Result<Vec<_>, _>>()?;
        let all = folder.path().join("all");
        fs::write(&all, texts.concat())?;
        let mut words = Vec::new();
        for word in &template {
            if word == "{each}" {
                for (index, text) in texts.iter().enumerate() {
                    let path = folder.path().join(index.to_string());
                    fs::write(&path, text)?;
                    words.push(path.into());
                }
            } else {
                words.push(word.replace("{}", &all.to_string_lossy()).into());
            }
        }
        let reads_stdin = !command.contains("{}") && !command.contains("{each}");
        Ok(Self {
            name: command.to_owned(),
            words,
            reads_stdin,
            statuses: &[0],
            folder,
            _listed,
            seconds: Vec::new(),
        })
    }

    pub fn run(&mut self) -> Result<(), Failure> {
        let path = |name: &str| self.folder.path().join(name);
        let input = if self.reads_stdin {
            File::open(path("all"))?.into()
        } else {
            Stdio::null()
        };
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(input)
            .stdout(File::create(path("output"))?)
            .stderr(File::create(path("errors"))?);
        let before = children_seconds()?;
        let started = signals::listing(|| command.spawn(), |child| Leftover::Process(child.id()));
        let status = started.and_then(|(mut child, _listed)| child.wait());
        let status = status.map_err(|error| {
            message!(
                "cannot-run",
                command = &self.name,
                cause = error.to_string()
            )
        })?;
        self.seconds.push(children_seconds()? - before);
        if status
            .code()
            .is_some_and(|code| self.statuses.contains(&code))
        {
            return Ok(());
        }
        let errors: String = String::from_utf8_lossy(&fs::read(path("errors"))?)
            .chars()
            .take(400)
            .collect();
        let status = status.to_string();
        Err(message!(
            "command-failed",
            command = &self.name,
            status,
            errors = errors.trim()
        )
        .into())
    }

    pub fn median(&self) -> f64 {
        let mut seconds = self.seconds.clone();
        seconds.sort_by(f64::total_cmp);
        (seconds[(seconds.len() - 1) / 2] + seconds[seconds.len() / 2]) / 2.0
    }

    /// The records that the last run printed.
    pub fn records(&self) -> Result<Vec<Printed>, Failure> {
        let output = fs::read(self.folder.path().join("output"))?;
        let records = serde_json::Deserializer::from_slice(&output).into_iter();
        let records: Result<_, _> = records.collect();
        records.map_err(|_| message!("needs-json", command = &self.name).into())
    }
}
