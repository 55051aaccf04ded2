//! The checkpoint file, which is only ever appended to.
//!
//! ```text
//! {"format":"tokeru-checkpoint","version":1,"job":{…}}     the header
//! CHECKSUM settings {…}                                    what may change between runs; the last one holds
//! CHECKSUM PHASE INDEX RESULT                              a finished unit; the last one of an index holds
//! ```
//!
//! A line reaches the system as soon as its unit ends, and the disk within about a second. A line whose checksum fails is
//! as if it were not there.

use super::journal::{self, Journal};
use serde_json::{Value, json};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const VERSION: u64 = 1;
const START: &str = r#"{"format":"tokeru-checkpoint","#;
const SYNC_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_HEADER: u64 = 64 << 20;

/// An open checkpoint. No other process can write it meanwhile.
pub struct Checkpoint {
    path: PathBuf,
    file: File,
    journal: Journal,
    /// Where the last whole line ends.
    length: u64,
    /// When the oldest line that may not be on the disk was written.
    unsynced: Option<Instant>,
    /// What the job is; null if the file is new.
    pub job: Value,
    /// The settings of the last run.
    pub settings: Value,
    /// The number of results.
    pub results: u64,
    /// The number of damaged lines, apart from a torn last one.
    pub damaged: u64,
}

impl Checkpoint {
    /// Opens a file without changing it. If it is `for_writing`, it is created when missing.
    pub fn open(path: &Path, for_writing: bool) -> Result<Self, String> {
        Self::scan(path, for_writing).map_err(|error| format!("{}: {error}", path.display()))
    }

    fn scan(path: &Path, for_writing: bool) -> io::Result<Self> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("this is not a regular file"));
        }
        let file = File::options()
            .read(true)
            .append(for_writing)
            .create(for_writing)
            .open(path)?;
        match if for_writing {
            file.try_lock()
        } else {
            file.try_lock_shared()
        } {
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another process is using this checkpoint"));
            }
            Err(TryLockError::Error(error)) => {
                return Err(io::Error::other(format!(
                    "cannot lock the checkpoint: {error}"
                )));
            }
            Ok(()) => {}
        }
        let (mut reader, mut line) = (BufReader::new(file.try_clone()?), Vec::new());
        let (path, journal, job, settings) = (
            path.to_owned(),
            Journal::default(),
            Value::Null,
            Value::Null,
        );
        let mut own = Self {
            path,
            file,
            journal,
            length: 0,
            unsynced: None,
            job,
            settings,
            results: 0,
            damaged: 0,
        };
        let mut offset = reader
            .by_ref()
            .take(LONGEST_HEADER)
            .read_until(b'\n', &mut line)? as u64;
        let header: Value = serde_json::from_slice(&line).unwrap_or_default();
        let is_torn = !line.ends_with(b"\n")
            && offset < LONGEST_HEADER
            && line.iter().zip(START.bytes()).all(|(a, b)| *a == b);
        if is_torn && for_writing {
            return Ok(own);
        } else if header["format"] != "tokeru-checkpoint"
            || !header["job"].is_object() && header["version"] == VERSION
        {
            return Err(io::Error::other(
                "this is not a Tokeru checkpoint; it is left as it is",
            ));
        } else if header["version"] != VERSION {
            return Err(io::Error::other(format!(
                "this checkpoint has version {}; this Tokeru reads version {VERSION}",
                header["version"]
            )));
        }
        (own.job, own.length) = (header["job"].clone(), offset);
        loop {
            line.clear();
            let bytes = offset..offset + reader.read_until(b'\n', &mut line)? as u64;
            if !line.ends_with(b"\n") {
                return Ok(own);
            }
            (offset, own.length) = (bytes.end, bytes.end);
            let body = journal::unsealed(&line).unwrap_or("");
            match (
                journal::unit(body),
                body.strip_prefix("settings ").map(serde_json::from_str),
            ) {
                (Some((phase, index, _)), _) => {
                    own.journal.note(phase, index, bytes);
                    own.results += 1;
                }
                (_, Some(Ok(settings))) => own.settings = settings,
                _ => own.damaged += 1,
            }
        }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts a run: drops a torn last line, and writes the header if the file is new.
    pub fn begin(&mut self, job: &Value, settings: &Value) -> Result<(), String> {
        self.file
            .set_len(self.length)
            .map_err(|error| self.unwritable(&error))?;
        if self.job.is_null() {
            self.append(&format!(
                "{}\n",
                json!({"format": "tokeru-checkpoint", "version": VERSION, "job": job})
            ))?;
            // A new file is only durable once its folder is. Some systems cannot sync a folder.
            let folder = self
                .path
                .parent()
                .filter(|folder| !folder.as_os_str().is_empty())
                .unwrap_or(Path::new("."));
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        if self.settings == *settings {
            Ok(())
        } else {
            self.append(&journal::sealed(&format!("settings {settings}")))
        }
    }

    fn unwritable(&self, error: &io::Error) -> String {
        format!(
            "{}: cannot write the checkpoint: {error}. The units in it are kept; run the same command to resume",
            self.path.display()
        )
    }

    fn append(&mut self, line: &str) -> Result<(), String> {
        if let Err(error) = self.file.write_all(line.as_bytes()) {
            // If this fails too, the next run drops the torn line.
            let _ = self.file.set_len(self.length);
            return Err(self.unwritable(&error));
        }
        self.length += line.len() as u64;
        self.unsynced.get_or_insert_with(Instant::now);
        Ok(())
    }

    pub(super) fn record(&mut self, phase: u64, index: u64, result: &Value) -> Result<(), String> {
        self.append(&journal::sealed(&format!("{phase} {index} {result}")))
    }

    /// Puts the lines on the disk, if they have waited long enough or `is_last`.
    pub(super) fn sync(&mut self, is_last: bool) -> Result<(), String> {
        let due = self
            .unsynced
            .take_if(|since| is_last || since.elapsed() >= SYNC_INTERVAL);
        due.map_or(Ok(()), |_| {
            self.file
                .sync_data()
                .map_err(|error| self.unwritable(&error))
        })
    }

    pub(super) fn take(&mut self, phase: u64, index: u64) -> Result<Option<Value>, String> {
        let found = self
            .journal
            .take(&self.file, phase, index)
            .map_err(|error| format!("{}: {error}", self.path.display()))?;
        Ok(found.and_then(|text| serde_json::from_str(&text).ok()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_result_is_found_across_runs_that_overlap() {
        let (file, job) = (tempfile::NamedTempFile::new().unwrap(), json!({}));
        let mut expected = std::collections::BTreeMap::new();
        for (run, phase, step) in [(0, 0, 2), (1, 1, 999), (2, 0, 7), (3, 0, 50_000)] {
            let mut checkpoint = Checkpoint::open(file.path(), true).unwrap();
            checkpoint.begin(&job, &json!(run)).unwrap();
            for index in (0..140_000u64).step_by(step).map(|index| index ^ 300) {
                checkpoint.record(phase, index, &json!(run)).unwrap();
                expected.insert((phase, index), json!(run));
            }
            checkpoint.file.write_all(b"0123 0 5 tor").unwrap();
        }
        let mut checkpoint = Checkpoint::open(file.path(), false).unwrap();
        assert_eq!((&checkpoint.settings, checkpoint.damaged), (&json!(3), 0));
        for (phase, index) in (0..2).flat_map(|phase| (0..141_000).map(move |index| (phase, index)))
        {
            assert_eq!(
                checkpoint.take(phase, index).unwrap().as_ref(),
                expected.get(&(phase, index))
            );
        }
    }
}
