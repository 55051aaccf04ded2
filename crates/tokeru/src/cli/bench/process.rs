//! One command of a benchmark: its input files, and its runs.

use super::corpus::Corpus;
use crate::console::Failure;
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use tokeru_core::json::{self, Record};

pub struct Contestant {
    pub name: String,
    words: Vec<OsString>,
    reads_stdin: bool,
    /// The exit statuses of a run that did its work.
    statuses: &'static [i32],
    folder: TempDir,
    seconds: Vec<f64>,
}

/// The user and system time of all the child processes that have ended.
#[cfg(unix)]
fn children_seconds() -> Result<f64, Failure> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
fn children_seconds() -> Result<f64, Failure> {
    Err(Failure::new(
        "bench reads CPU time through getrusage, which this system lacks",
    ))
}

impl Contestant {
    pub fn ours(arguments: &str, corpus: &Corpus, format: &str) -> Result<Self, Failure> {
        let mut ours = Self::peer(arguments, corpus, format)?;
        ours.words.insert(0, std::env::current_exe()?.into());
        Ok(Self {
            name: format!("tokeru {arguments}"),
            statuses: &[0, 1, 3],
            ..ours
        })
    }

    pub fn peer(command: &str, corpus: &Corpus, format: &str) -> Result<Self, Failure> {
        let template = shlex::split(command).filter(|words| !words.is_empty());
        let template = template
            .ok_or_else(|| Failure::new(format!("{command:?} is empty or has an open quote")))?;
        let folder = tempfile::tempdir()?;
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
        let status = command
            .status()
            .map_err(|error| Failure::new(format!("cannot run {}: {error}", self.name)))?;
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
        Err(Failure::new(format!(
            "{} failed ({status}): {}",
            self.name,
            errors.trim()
        )))
    }

    pub fn median(&self) -> f64 {
        let mut seconds = self.seconds.clone();
        seconds.sort_by(f64::total_cmp);
        (seconds[(seconds.len() - 1) / 2] + seconds[seconds.len() / 2]) / 2.0
    }

    /// The records that the last run printed.
    pub fn records(&self) -> Result<Vec<Record>, Failure> {
        let output = fs::read_to_string(self.folder.path().join("output"))?;
        let records = json::records(&output, 1).map(|found| found.map(|found| found.record));
        records.collect::<Result<_, _>>().map_err(|_| {
            Failure::new(format!(
                "{} needs --json, so that it can be checked",
                self.name
            ))
        })
    }
}
