//! Finds units in a checkpoint by rising index, in memory that does not grow with their number.
//!
//! Units are written as they finish, which is nearly in order. So the file falls into a few stretches, in each of which no
//! index lags far behind an earlier one. A unit is looked for by reading each stretch just far enough.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};

/// An index that lags further behind starts a new stretch.
const MOST_LAG: u64 = 1 << 16;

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
    unread: std::ops::Range<u64>,
    indices: [u64; 2],
    lag: u64,
    highest_read: Option<u64>,
    /// The results that are read but not yet asked for.
    ahead: BTreeMap<u64, String>,
}

#[derive(Default)]
pub struct Journal(Vec<Stretch>);

impl Journal {
    /// Notes a unit's line while the file is scanned.
    pub fn note(&mut self, phase: u64, index: u64, bytes: std::ops::Range<u64>) {
        match self
            .0
            .last_mut()
            .filter(|last| last.phase == phase && last.indices[1].saturating_sub(index) <= MOST_LAG)
        {
            Some(last) => {
                last.lag = last.lag.max(last.indices[1].saturating_sub(index));
                (last.indices, last.unread.end) = (
                    [last.indices[0].min(index), last.indices[1].max(index)],
                    bytes.end,
                );
            }
            None => self.0.push(Stretch {
                phase,
                unread: bytes,
                indices: [index; 2],
                lag: 0,
                highest_read: None,
                ahead: BTreeMap::new(),
            }),
        }
    }

    /// A unit's latest result. Within a phase, indices must be asked for in rising order.
    pub fn take(&mut self, mut file: &File, phase: u64, index: u64) -> io::Result<Option<String>> {
        let mut latest = None;
        for stretch in self
            .0
            .iter_mut()
            .filter(|own| own.phase == phase && (own.indices[0]..=own.indices[1]).contains(&index))
        {
            let is_behind = |stretch: &Stretch, margin: u64| {
                !stretch.unread.is_empty()
                    && stretch
                        .highest_read
                        .is_none_or(|high| high <= index.saturating_add(stretch.lag + margin))
            };
            if is_behind(stretch, 0) {
                file.seek(SeekFrom::Start(stretch.unread.start))?;
                let (mut reader, mut line) = (BufReader::new(file), Vec::new());
                while is_behind(stretch, 64) {
                    line.clear();
                    stretch.unread.start += reader.read_until(b'\n', &mut line)?.max(1) as u64;
                    if let Some((_, found, result)) = unsealed(&line).and_then(unit) {
                        stretch.highest_read = stretch.highest_read.max(Some(found));
                        stretch
                            .ahead
                            .extend((found >= index).then(|| (found, result.to_owned())));
                    }
                }
            }
            latest = stretch.ahead.remove(&index).or(latest);
        }
        Ok(latest)
    }
}
