//! Cuts a stream of bytes into passages. The cuts depend on the bytes, never on how they arrive.
//!
//! Records, and the plainest puzzles of one line, are read as they come, so a file of any length
//! takes no memory. In a dialogue, so is every line that stands alone. All else is read whole.

use super::passage::{self, not_recognised, stands_alone};
use super::source::{Item, Passage, ReadOptions};
use super::{names, records, shapes};
use crate::Kind;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use tokeru_core::{InputError, json, malformed, too_large};
use tokeru_text::link::{Link, shortest_wrapped};

/// The most bytes of a file that is read whole, or of one line of JSON Lines.
pub const MAX_BYTES: u64 = 128 << 20;
/// The most plain lines that are read together.
const MOST_PLAIN_LINES: usize = 256;

fn unreadable(error: &io::Error) -> InputError {
    malformed!("cannot-read", cause = error.to_string())
}

fn too_large() -> InputError {
    too_large!("piece-too-large", most = MAX_BYTES >> 20)
}

/// Reads and decodes a whole text.
pub fn whole_text(reader: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    tokeru_text::decode(&bytes)
}

/// Whether a line says nothing by itself: it is blank, a comment, or an array's punctuation.
fn is_filler(line: &str) -> bool {
    json::is_filler(line.trim_start_matches([']', ',']))
}

/// The puzzles of one input.
pub struct Puzzles<R> {
    /// `None` once it has ended or failed.
    reader: Option<R>,
    options: ReadOptions,
    /// Whether the sender may wait for each line's answer before it sends the next.
    is_pipe: bool,
    ready: VecDeque<Item>,
    /// The lines read so far.
    lines: usize,
    /// The lines that wait for the rest of their passage, and how many they are.
    waiting: Vec<u8>,
    waiting_lines: usize,
    /// Whether they hold more than fillers.
    is_in_passage: bool,
    /// Whether they start with a puzzle of one line, below which its goal or its progress may
    /// stand.
    is_held: bool,
    /// Whether the input began with a line that stands alone.
    is_by_line: bool,
    /// The kind of the last plain line, unless a record came after it.
    plain_kind: Option<Kind>,
}

impl<R: Read> Puzzles<BufReader<R>> {
    /// Whether another item can be had without waiting for the source.
    pub fn is_ready(&self) -> bool {
        let has_item = |reader: &BufReader<R>| {
            let line = reader
                .buffer()
                .split_inclusive(|&byte| byte == b'\n')
                .next();
            line.is_some_and(|line| {
                line.starts_with(b"{") && line.ends_with(b"\n")
                    || self.kind_of_plain(line).is_some()
            })
        };
        !self.ready.is_empty() || !self.is_in_passage && self.reader.as_ref().is_some_and(has_item)
    }
}

impl<R: BufRead> Puzzles<R> {
    /// Starts to read a file or a text.
    pub fn new(reader: R, options: ReadOptions) -> Self {
        Self {
            reader: Some(reader),
            options,
            is_pipe: false,
            ready: VecDeque::new(),
            lines: 0,
            waiting: Vec::new(),
            waiting_lines: 0,
            is_in_passage: false,
            is_held: false,
            is_by_line: false,
            plain_kind: None,
        }
    }

    /// Starts to read a pipe. If its first line is a whole puzzle, a dialogue follows: each line is
    /// answered as it arrives, and a puzzle of several lines needs a blank line above it.
    ///
    /// A board or an equation on one line waits for the next puzzle, since a goal or moves may
    /// stand below it. The reader ends that wait by failing with `ErrorKind::Interrupted`.
    pub fn of_pipe(reader: R, options: ReadOptions) -> Self {
        Self {
            is_pipe: true,
            ..Self::new(reader, options)
        }
    }

    /// The kind of which a line, with its end, is a plain puzzle.
    fn kind_of_plain(&self, line: &[u8]) -> Option<Kind> {
        let line = line
            .strip_suffix(b"\n")
            .filter(|_| self.waiting.is_empty())?;
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        self.options.kind_of_plain(line)
    }

    /// Reads a plain line, and those like it in `arrived`. Returns the bytes of those.
    fn read_plain(&mut self, kind: Kind, mut bytes: Vec<u8>, arrived: &[u8]) -> usize {
        let width = bytes.len();
        let following = arrived.chunks_exact(width).take(MOST_PLAIN_LINES);
        let count = following
            .take_while(|line| self.kind_of_plain(line) == Some(kind))
            .count();
        bytes.extend(&arrived[..count * width]);
        let text = str::from_utf8(&bytes).expect("plain lines are ASCII");
        let passage = Passage {
            text,
            first_line: self.lines,
        };
        self.ready.extend(passage.read_as(kind, &self.options));
        self.lines += count;
        self.is_by_line = true;
        self.plain_kind = Some(kind);
        count * width
    }

    /// Whether a pipe's first line holds good puzzles, and cannot be the start of another.
    fn opens_dialogue(&self, line: &str) -> bool {
        let options = &self.options;
        let shortest = shortest_wrapped(line);
        let is_whole = |link: &Link| names::is_whole_link(&link.text, shortest, options);
        let passage = Passage {
            text: line,
            first_line: 1,
        };
        stands_alone(line, options)
            && (line.len() < shortest || names::links(line, options).iter().all(is_whole))
            && passage::read(passage, options).iter().all(Result::is_ok)
    }

    /// Decodes the waiting lines, and hands them to `read`.
    fn flush(&mut self, read: impl FnOnce(&Self, Passage) -> Vec<Item>) {
        let first_line = self.lines + 1 - std::mem::take(&mut self.waiting_lines);
        let items = match tokeru_text::decode(&std::mem::take(&mut self.waiting)) {
            Ok(text) => read(
                self,
                Passage {
                    text: &text,
                    first_line,
                },
            ),
            Err(error) => vec![Err(error.below(first_line - 1).into())],
        };
        self.ready.extend(items);
        self.is_in_passage = false;
    }

    fn flush_held(&mut self) {
        if std::mem::take(&mut self.is_held) {
            self.flush(|own, lines| passage::read(lines, &own.options));
        }
    }

    /// Reads the lines after a run of records or of plain lines.
    fn read_rest(&self, rest: Passage) -> Vec<Item> {
        let options = &self.options;
        if !self.is_in_passage {
            // The walls of Sokoban look like comments.
            return passage::read_gap(rest, options)
                .into_iter()
                .filter(Result::is_ok)
                .collect();
        }
        if let Some(items) = passage::recognise(rest, options) {
            return items;
        }
        if let Some(kind) = self.plain_kind {
            return rest.read_as(kind, options);
        }
        let lines = rest.text.lines().zip(rest.first_line..);
        let lines = lines.filter(|(line, _)| !is_filler(line));
        lines
            .map(|(text, first_line)| Passage { text, first_line }.refuse(not_recognised()))
            .collect()
    }

    fn wait(&mut self, line: &[u8]) -> Result<(), InputError> {
        self.lines += 1;
        self.waiting_lines += 1;
        self.waiting.extend(line);
        if self.waiting.len() as u64 > MAX_BYTES {
            return Err(too_large().at(self.lines, 1));
        }
        Ok(())
    }

    /// Takes a line that is not plain. Returns false if all the rest must be read with it.
    fn read_line(&mut self, bytes: &[u8]) -> Result<bool, InputError> {
        let line = String::from_utf8_lossy(bytes);
        // A zero byte belongs to UTF-16, and a lone carriage return ends lines within this one.
        let is_one_line = !bytes.contains(&0) && !line.trim_end().contains('\r');
        let is_record = if self.is_by_line && !self.is_in_passage {
            line.trim_start().starts_with('{')
        } else {
            json::is_record_line(&line)
        };
        if self.is_held {
            // A line below one puzzle may be meant for the next, so those two are read together.
            let is_next = is_record || !self.is_in_passage && stands_alone(&line, &self.options);
            if !is_next {
                self.is_in_passage |= !line.trim().is_empty();
                self.wait(bytes)?;
                return Ok(true);
            }
            self.flush_held();
        }
        if is_one_line && is_record {
            if self.waiting_lines > 0 {
                self.flush(Self::read_rest);
            }
            self.wait(bytes)?;
            self.flush(|own, line| {
                records::read(
                    Passage {
                        text: line.text.trim_end(),
                        ..line
                    },
                    &own.options,
                )
            });
            self.is_by_line = true;
            self.plain_kind = None;
            return Ok(true);
        }
        let is_after_puzzle = self.waiting_lines == 0;
        self.wait(bytes)?;
        if is_one_line && is_filler(&line) {
            return Ok(true);
        }
        if self.is_pipe && is_one_line && !self.is_in_passage {
            let is_alone = match self.is_by_line {
                true => stands_alone(&line, &self.options),
                false => self.opens_dialogue(&line),
            };
            if is_alone {
                self.is_by_line = true;
                self.is_held = shapes::kind_of_line(&line, &self.options).is_some();
                if !self.is_held {
                    self.flush(|own, lines| passage::read(lines, &own.options));
                }
                return Ok(true);
            }
            if self.is_by_line && is_after_puzzle {
                self.flush(|_, line| vec![line.refuse(malformed!("not-a-whole-line"))]);
                return Ok(true);
            }
        }
        self.is_in_passage = true;
        Ok(self.is_by_line)
    }

    fn read_more(&mut self, mut reader: R) -> Result<(), InputError> {
        let arrived = match reader.fill_buf() {
            Ok(arrived) => arrived.len(),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                self.flush_held();
                self.reader = Some(reader);
                return Ok(());
            }
            Err(error) => return Err(unreadable(&error)),
        };
        let mut bytes = Vec::new();
        let line = (&mut reader)
            .take(MAX_BYTES + 1)
            .read_until(b'\n', &mut bytes);
        line.map_err(|error| unreadable(&error))?;
        if let Some(kind) = self.kind_of_plain(&bytes) {
            self.lines += 1;
            // Asking an empty buffer for more would wait for it.
            let arrived = if arrived > bytes.len() {
                reader.fill_buf().unwrap_or_default()
            } else {
                &[]
            };
            let taken = self.read_plain(kind, bytes, arrived);
            reader.consume(taken);
        } else if bytes.is_empty() && self.is_by_line {
            self.flush_held();
            self.flush(Self::read_rest);
            return Ok(());
        } else if bytes.is_empty() || !self.read_line(&bytes)? {
            let text = whole_text(self.waiting.as_slice().chain(reader))?;
            self.ready.extend(super::read_text(&text, &self.options));
            return Ok(());
        }
        self.reader = Some(reader);
        Ok(())
    }
}

impl<R: BufRead> Iterator for Puzzles<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            let reader = self.reader.take()?;
            if let Err(error) = self.read_more(reader) {
                return Some(Err(error.into()));
            }
        }
        self.ready.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (
            self.ready.len(),
            self.reader.is_none().then_some(self.ready.len()),
        )
    }
}
