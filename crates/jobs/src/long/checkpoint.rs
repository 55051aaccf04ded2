//! The checkpoint file, which is only ever appended to.
//!
//! ```text
//! {"format":"tokeru-checkpoint","version":1,"job":{…}}    the header
//! CHECKSUM settings {…}                                   what may change between runs
//! CHECKSUM PHASE INDEX RESULT                             a finished unit
//! ```
//!
//! The last settings hold, and so does the last result of a unit. A line reaches the system as soon
//! as its unit ends, and the disk within about a second. A line whose checksum fails is as if it
//! were not there.

use super::journal::{self, Journal};
use serde::Serialize;
use serde_json::Value;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tokeru_core::{Message, message};

const FORMAT: &str = "tokeru-checkpoint";
const VERSION: u64 = 1;
/// How every header starts.
const START: &str = r#"{"format":"tokeru-checkpoint","#;
const SYNC_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_HEADER: u64 = 64 << 20;

#[derive(Serialize)]
struct Header<'a> {
    format: &'a str,
    version: u64,
    job: &'a Value,
}

/// The system's own words for an error.
fn said(error: io::Error) -> Message {
    error.to_string().into()
}

fn in_file(path: &Path, reason: Message) -> Message {
    message!("in-file", path = path.display().to_string(), reason)
}

fn open_locked(path: &Path, for_writing: bool) -> Result<File, Message> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(message!("not-a-file"));
    }
    // Windows cannot truncate a file that is opened for appending.
    let file = File::options()
        .read(true)
        .write(for_writing)
        .truncate(false)
        .create(for_writing)
        .open(path)
        .map_err(said)?;
    let locked = if for_writing {
        file.try_lock()
    } else {
        file.try_lock_shared()
    };
    match locked {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(message!("in-use")),
        Err(TryLockError::Error(error)) => Err(message!("cannot-lock", error = said(error))),
    }
}

/// Whether the first line is empty, or is a header whose writing was cut short.
fn is_torn_header(line: &[u8]) -> bool {
    let starts_well = line.iter().zip(START.as_bytes()).all(|(a, b)| a == b);
    starts_well && !line.ends_with(b"\n") && (line.len() as u64) < LONGEST_HEADER
}

/// The job that a header names.
fn read_header(line: &[u8]) -> Result<Value, Message> {
    // Another version may have another shape, so the header is not read into its type.
    let mut header: Value = serde_json::from_slice(line).unwrap_or_default();
    if header["format"] != FORMAT {
        return Err(message!("not-a-checkpoint"));
    }
    if header["version"] != VERSION {
        let found = header["version"].to_string();
        return Err(message!("other-version", found, known = VERSION));
    }
    if !header["job"].is_object() {
        return Err(message!("not-a-checkpoint"));
    }
    Ok(header["job"].take())
}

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
    pub fn open(path: &Path, for_writing: bool) -> Result<Self, Message> {
        Self::scan(path, for_writing).map_err(|reason| in_file(path, reason))
    }

    fn scan(path: &Path, for_writing: bool) -> Result<Self, Message> {
        let file = open_locked(path, for_writing)?;
        let mut reader = BufReader::new(file.try_clone().map_err(said)?);
        let mut checkpoint = Self {
            path: path.to_owned(),
            file,
            journal: Journal::default(),
            length: 0,
            unsynced: None,
            job: Value::Null,
            settings: Value::Null,
            results: 0,
            damaged: 0,
        };
        let mut line = Vec::new();
        let mut start = reader.by_ref().take(LONGEST_HEADER);
        start.read_until(b'\n', &mut line).map_err(said)?;
        if for_writing && is_torn_header(&line) {
            return Ok(checkpoint);
        }
        checkpoint.job = read_header(&line)?;
        checkpoint.length = line.len() as u64;
        loop {
            line.clear();
            reader.read_until(b'\n', &mut line).map_err(said)?;
            if !line.ends_with(b"\n") {
                return Ok(checkpoint);
            }
            checkpoint.note(&line);
        }
    }

    /// Takes in the next whole line after the header.
    fn note(&mut self, line: &[u8]) {
        let start = self.length;
        self.length += line.len() as u64;
        let body = journal::unsealed(line).unwrap_or("");
        if let Some((phase, index, _)) = journal::unit(body) {
            self.journal.note(phase, index, start..self.length);
            self.results += 1;
        } else if let Some(Ok(settings)) = body.strip_prefix("settings ").map(serde_json::from_str)
        {
            self.settings = settings;
        } else {
            self.damaged += 1;
        }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts a run: drops a torn last line, and writes the header if the file is new.
    pub fn begin(&mut self, job: &Value, settings: &Value) -> Result<(), Message> {
        self.file
            .set_len(self.length)
            .map_err(|error| self.unwritable(error))?;
        if self.job.is_null() {
            let header = Header {
                format: FORMAT,
                version: VERSION,
                job,
            };
            let header = serde_json::to_string(&header).expect("a header holds nothing but JSON");
            self.append(&format!("{header}\n"))?;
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

    fn unwritable(&self, error: io::Error) -> Message {
        in_file(&self.path, message!("cannot-write", error = said(error)))
    }

    fn append(&mut self, line: &str) -> Result<(), Message> {
        // Looking for a stored unit moves the cursor.
        let at_end = self.file.seek(SeekFrom::Start(self.length));
        if let Err(error) = at_end.and_then(|_| self.file.write_all(line.as_bytes())) {
            // If this fails too, the next run drops the torn line.
            let _ = self.file.set_len(self.length);
            return Err(self.unwritable(error));
        }
        self.length += line.len() as u64;
        self.unsynced.get_or_insert_with(Instant::now);
        Ok(())
    }

    pub(super) fn record(&mut self, phase: u64, index: u64, result: &Value) -> Result<(), Message> {
        self.append(&journal::sealed(&format!("{phase} {index} {result}")))
    }

    /// Puts the lines on the disk, if they have waited long enough or `is_last`.
    pub(super) fn sync(&mut self, is_last: bool) -> Result<(), Message> {
        let is_due = |since: Instant| is_last || since.elapsed() >= SYNC_INTERVAL;
        if !self.unsynced.is_some_and(is_due) {
            return Ok(());
        }
        self.unsynced = None;
        self.file
            .sync_data()
            .map_err(|error| self.unwritable(error))
    }

    pub(super) fn take(&mut self, phase: u64, index: u64) -> Result<Option<Value>, Message> {
        let found = self
            .journal
            .take(&self.file, phase, index)
            .map_err(|error| in_file(&self.path, said(error)))?;
        Ok(found.and_then(|text| serde_json::from_str(&text).ok()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;
    use tokeru_core::Language;

    #[test]
    fn the_header_has_the_bytes_of_version_1() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut checkpoint = Checkpoint::open(file.path(), true).unwrap();
        checkpoint.begin(&json!({"n": 8}), &Value::Null).unwrap();
        assert_eq!(
            std::fs::read_to_string(file.path()).unwrap(),
            "{\"format\":\"tokeru-checkpoint\",\"version\":1,\"job\":{\"n\":8}}\n"
        );
    }

    #[test]
    fn a_unit_goes_to_the_end_after_a_torn_line_is_dropped_and_a_stored_one_is_read() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let open = || {
            let mut checkpoint = Checkpoint::open(file.path(), true).unwrap();
            checkpoint.begin(&json!({}), &Value::Null).unwrap();
            checkpoint
        };
        let mut first = open();
        for index in 0..1000 {
            first.record(0, index, &json!(index)).unwrap();
        }
        first.file.write_all(b"torn").unwrap();
        drop(first);
        let mut second = open();
        assert_eq!(second.take(0, 0).unwrap(), Some(json!(0)));
        second.record(0, 1000, &json!(1000)).unwrap();
        drop(second);
        let third = open();
        assert_eq!((third.results, third.damaged), (1001, 0));
    }

    #[test]
    fn another_version_is_refused_in_both_languages() {
        let refusal = read_header(br#"{"format":"tokeru-checkpoint","version":2}"#).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            "this checkpoint has version 2; this Tokeru reads version 1"
        );
        assert!(refusal.text(Language::Japanese).contains("バージョンは 2"));
    }

    #[test]
    fn the_latest_result_is_found_across_runs_that_overlap() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let job = json!({});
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
