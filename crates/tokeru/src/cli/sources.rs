//! What an INPUT argument stands for: standard input, a file, or a puzzle written in the argument itself.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use tokeru_service::catalog;
use tokeru_service::input::{self, Item, Options, Puzzles};
use tokeru_core::{Cancel, Confidence, InputError, json};

/// Standard input, read on a thread of its own so that Ctrl-C can end a wait for it.
struct Stdin {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    cancel: Cancel,
}

impl Stdin {
    fn open(cancel: &Cancel) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            loop {
                let chunk = stdin.fill_buf().map(<[u8]>::to_vec);
                let length = chunk.as_ref().map_or(0, Vec::len);
                stdin.consume(length);
                if sender.send(chunk).is_err() || length == 0 {
                    return;
                }
            }
        });
        Self {
            chunks,
            chunk: Cursor::default(),
            cancel: cancel.clone(),
        }
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.fill_buf()?.is_empty() {
            match self.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if self.cancel.is_cancelled() => {
                    return Err(io::Error::other("interrupted"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        self.chunk.read(buffer)
    }
}

/// Opens an argument. If it names no file, it is its own content provided that `is_inline` agrees.
fn open(
    argument: &OsStr,
    cancel: &Cancel,
    is_inline: fn(&str) -> bool,
) -> Result<Box<dyn Read + Send>, InputError> {
    if argument == "-" {
        return Ok(Box::new(Stdin::open(cancel)));
    }
    match (File::open(argument), argument.to_str()) {
        (Ok(file), _) => Ok(Box::new(file)),
        (Err(_), Some(text)) if !Path::new(text).exists() && is_inline(text) => {
            Ok(Box::new(Cursor::new(text.to_owned())))
        }
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => Err(InputError::malformed(
            "there is no such file, and it is not a link or id that holds a puzzle",
        )),
        (Err(error), _) => Err(InputError::malformed(format!("cannot read: {error}"))),
    }
}

/// An argument's name in messages.
pub fn name(argument: &OsStr) -> String {
    let text = argument.to_string_lossy();
    match text.char_indices().nth(60) {
        _ if argument == "-" => "standard input".to_owned(),
        _ if text.contains('\n') => "the given text".to_owned(),
        Some((end, _)) if !Path::new(argument).exists() => format!("{}…", &text[..end]),
        _ => text.into_owned(),
    }
}

/// The text of a file, of standard input, or of the argument itself if it does not look like a file's name.
pub fn text(argument: &OsStr, cancel: &Cancel) -> Result<String, InputError> {
    input::whole_text(open(argument, cancel, |text| {
        text.trim().contains(['\n', '{', '[', '>', '@', ',', '='])
            || !text.is_empty() && text.chars().all(|c| "UDLRudlr0123456789 ()".contains(c))
    })?)
}

/// A puzzle with the place that it came from.
pub struct Sourced {
    pub source: Arc<str>,
    /// Its position in the source, from 1.
    pub number: usize,
    pub item: Item,
    /// Whether the next can be had without waiting.
    pub has_next: bool,
}

/// The puzzles of all the arguments, read as they are needed, until `cancel` is thrown.
pub fn puzzles<'a>(
    arguments: &'a [OsString],
    options: &'a Options,
    cancel: &'a Cancel,
) -> impl Iterator<Item = Sourced> + Send + 'a {
    let is_puzzle = |text: &str| {
        let least = if text.contains('\n') {
            Confidence::Likely
        } else {
            Confidence::Probable
        };
        json::holds_records(text) || catalog::recognise(text, least).is_ok()
    };
    let read = move |argument: &OsString| {
        let source: Arc<str> = name(argument).into();
        let opened = open(argument, cancel, is_puzzle);
        let mut opened = opened
            .map(|reader| Puzzles::new(BufReader::with_capacity(1 << 18, reader), options.clone()))
            .map_err(Some);
        (1..).map_while(move |number| {
            let item = match &mut opened {
                Ok(puzzles) => puzzles.next()?,
                Err(error) => Err(error.take()?.into()),
            };
            Some(Sourced {
                source: source.clone(),
                number,
                item,
                has_next: opened.as_ref().is_ok_and(Puzzles::is_ready),
            })
        })
    };
    arguments
        .iter()
        .flat_map(read)
        .take_while(|_| !cancel.is_cancelled())
}

/// The number of puzzles, if that can be had quickly and without using up a pipe.
pub fn total(arguments: &[OsString], options: &Options) -> Option<u64> {
    let size = |argument: &OsString| match std::fs::metadata(argument) {
        _ if argument == "-" => None,
        Ok(file) => file.is_file().then_some(file.len()),
        Err(_) => Some(0),
    };
    let bytes: u64 = arguments.iter().map(size).sum::<Option<u64>>()?;
    (bytes < 16 << 20).then(|| puzzles(arguments, options, &Cancel::new()).count() as u64)
}
