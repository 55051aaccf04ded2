//! Finds units in a checkpoint by rising index, in memory that does not grow with their number.
//!
//! Units are written as they finish, which is nearly in order. So the file falls into a few
//! stretches, in each of which no index lags far behind an earlier one. A unit is looked for by
//! reading each stretch just far enough.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::ops::Range;

/// An index that lags further behind starts a new stretch.
const MOST_LAG: u64 = 1 << 16;
/// A read goes on for this many indices more than it must, so that the next ones need no seek.
const READ_AHEAD: u64 = 64;

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", twox_hash::XxHash3_64::oneshot(body))
}

/// A line of the file: a checksum, and the body.
pub fn sealed(body: &str) -> String {
    format!("{} {body}\n", checksum(body.as_bytes()))
}

/// The body of a line that is whole.
pub fn unsealed(line: &[u8]) -> Option<&str> {
    let (sum, body) = str::from_utf8(line)
        .ok()?
        .strip_suffix('\n')?
        .trim_end_matches('\r')
        .split_once(' ')?;
    (sum == checksum(body.as_bytes())).then_some(body)
}

/// A unit's phase, index and result.
pub fn unit(body: &str) -> Option<(u64, u64, &str)> {
    let mut parts = body.splitn(3, ' ');
    Some((
        parts.next()?.parse().ok()?,
        parts.next()?.parse().ok()?,
        parts.next()?,
    ))
}

struct Stretch {
    phase: u64,
    /// The bytes that are yet to be read.
    unread: Range<u64>,
    lowest: u64,
    highest: u64,
    /// The furthest that an index is behind an earlier one.
    lag: u64,
    highest_read: Option<u64>,
    /// The results that are read but not yet asked for.
    ahead: BTreeMap<u64, String>,
}

impl Stretch {
    /// Whether an index up to this one may be among the unread lines.
    fn may_have_unread(&self, index: u64) -> bool {
        let furthest = index.saturating_add(self.lag);
        !self.unread.is_empty() && self.highest_read.is_none_or(|read| read <= furthest)
    }

    fn take(&mut self, mut file: &File, index: u64) -> io::Result<Option<String>> {
        if self.may_have_unread(index) {
            file.seek(SeekFrom::Start(self.unread.start))?;
            let mut reader = BufReader::new(file);
            let mut line = Vec::new();
            while self.may_have_unread(index.saturating_add(READ_AHEAD)) {
                line.clear();
                // Counting at least one byte ends the loop even if the file has shrunk.
                self.unread.start += reader.read_until(b'\n', &mut line)?.max(1) as u64;
                let Some((_, found, result)) = unsealed(&line).and_then(unit) else {
                    continue;
                };
                self.highest_read = self.highest_read.max(Some(found));
                if found >= index {
                    self.ahead.insert(found, result.to_owned());
                }
            }
        }
        Ok(self.ahead.remove(&index))
    }
}

#[derive(Default)]
pub struct Journal(Vec<Stretch>);

impl Journal {
    /// Notes a unit's line while the file is scanned.
    pub fn note(&mut self, phase: u64, index: u64, bytes: Range<u64>) {
        if let Some(last) = self.0.last_mut()
            && last.phase == phase
            && last.highest.saturating_sub(index) <= MOST_LAG
        {
            last.lag = last.lag.max(last.highest.saturating_sub(index));
            last.lowest = last.lowest.min(index);
            last.highest = last.highest.max(index);
            last.unread.end = bytes.end;
            return;
        }
        self.0.push(Stretch {
            phase,
            unread: bytes,
            lowest: index,
            highest: index,
            lag: 0,
            highest_read: None,
            ahead: BTreeMap::new(),
        });
    }

    /// A unit's latest result. Within a phase, indices must be asked for in rising order.
    pub fn take(&mut self, file: &File, phase: u64, index: u64) -> io::Result<Option<String>> {
        let mut latest = None;
        for stretch in &mut self.0 {
            if stretch.phase == phase && (stretch.lowest..=stretch.highest).contains(&index) {
                latest = stretch.take(file, index)?.or(latest);
            }
        }
        Ok(latest)
    }
}
