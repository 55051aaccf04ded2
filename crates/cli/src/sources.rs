//! What an INPUT stands for: standard input, a file, or a puzzle written in the argument itself.

use crate::failure::Failure;
use crate::{language, status_line};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use tokeru_core::{Cancel, InputError, Message, malformed, message};

use tokeru_service::input::{self, BadPuzzle, Item, Puzzles, ReadOptions};

/// The most bytes of input that are read twice, to give a progress bar its total.
const MOST_COUNTED: u64 = 16 << 20;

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
            status_line::set_typing(stdin.is_terminal());
            loop {
                let chunk = stdin.fill_buf().map(<[u8]>::to_vec);
                let length = chunk.as_ref().map_or(0, Vec::len);
                stdin.consume(length);
                if sender.send(chunk).is_err() || length == 0 {
                    return status_line::set_typing(false);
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

/// A sender that is silent for so long is taken to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(500);

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = Instant::now();
        while self.chunk.fill_buf()?.is_empty() {
            // This is how a pause is told to `Puzzles`. Any other reader just tries again.
            if start.elapsed() > PAUSE {
                return Err(io::ErrorKind::Interrupted.into());
            }
            match self.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if self.cancel.is_cancelled() => {
                    return Err(io::Error::other(language::text(message!(
                        "wait-interrupted"
                    ))));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        self.chunk.read(buffer)
    }
}

/// Whether standard input is redirected from a regular file.
fn stdin_is_file() -> bool {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let found = copy.and_then(|copy| File::from(copy).metadata());
    // Windows calls a pipe a file too, but gives it no length.
    found.is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Opens an argument. If it names no file, it is its own content provided that `is_inline` agrees.
fn open(
    argument: &OsStr,
    cancel: &Cancel,
    is_inline: impl Fn(&str) -> bool,
) -> Result<Box<dyn Read + Send>, InputError> {
    if argument == "-" {
        return Ok(Box::new(Stdin::open(cancel)));
    }
    match (File::open(argument), argument.to_str()) {
        (Ok(file), _) => Ok(Box::new(file)),
        (Err(_), Some(text)) if !Path::new(text).exists() && is_inline(text) => {
            Ok(Box::new(Cursor::new(text.to_owned())))
        }
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => {
            Err(malformed!("no-such-file"))
        }
        (Err(error), _) => Err(malformed!("cannot-read", cause = error.to_string())),
    }
}

/// An argument's name in messages.
pub fn name(argument: &OsStr) -> Message {
    let text = argument.to_string_lossy();
    match text.char_indices().nth(60) {
        _ if argument == "-" => message!("standard-input"),
        _ if text.contains('\n') => message!("given-text"),
        Some((end, _)) if !Path::new(argument).exists() => format!("{}…", &text[..end]).into(),
        _ => text.into_owned().into(),
    }
}

/// Whether a text has the signs of a grid, a record or a list of moves, and so is no file's name.
fn is_content(text: &str) -> bool {
    let is_moves = text.chars().all(|c| "UDLRudlr0123456789 ()".contains(c));
    let is_cell = |c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || c == '.';
    let is_grid = text.len() >= 16 && text.chars().all(is_cell);
    is_moves
        || is_grid
        || text
            .trim()
            .contains(['\n', '{', '[', '"', '>', '@', ',', '='])
}

/// The text of a file, of standard input, or of the argument itself.
pub fn text(argument: &OsStr, cancel: &Cancel) -> Result<String, InputError> {
    input::whole_text(open(argument, cancel, is_content)?)
}

/// The [`text`] of an argument without which a command cannot go on.
pub fn required_text(argument: &OsStr, cancel: &Cancel) -> Result<String, Failure> {
    text(argument, cancel).map_err(|error| Failure::Input(name(argument), error.into()))
}

/// The failure for an error in the text of an argument.
pub fn fault_in(argument: &OsStr, text: &str, error: InputError) -> Failure {
    Failure::Input(name(argument), BadPuzzle::new(error, text, 1))
}

/// The options with the name of a file, if that is what an argument is.
pub fn options_for(path: &Path, options: &ReadOptions) -> ReadOptions {
    match path.file_name().filter(|_| path.exists()) {
        Some(name) => options.clone().with_file_name(&name.to_string_lossy()),
        None => options.clone(),
    }
}

/// Somewhere to take puzzles from.
pub enum Input {
    /// An argument that is yet to be opened.
    Argument(OsString),
    /// What a command has made of an argument by itself.
    Made { source: Message, items: Vec<Item> },
}

impl Input {
    pub fn arguments(arguments: &[OsString]) -> Vec<Input> {
        arguments.iter().cloned().map(Input::Argument).collect()
    }

    /// The bytes that counting its puzzles would read, or `None` if they can be read only once.
    fn bytes(&self) -> Option<u64> {
        match self {
            Input::Argument(argument) if argument == "-" => None,
            Input::Argument(argument) => match std::fs::metadata(argument) {
                Ok(file) => file.is_file().then_some(file.len()),
                Err(_) => Some(0),
            },
            Input::Made { .. } => Some(0),
        }
    }
}

/// A puzzle with the place that it came from.
pub struct Sourced {
    pub source: Arc<Message>,
    /// Its position in the source, from 1.
    pub number: usize,
    pub item: Item,
    /// Whether the next can be had without waiting.
    pub has_next: bool,
}

/// The puzzles of one input: those that are known already, and then those of a stream.
struct Reader {
    source: Arc<Message>,
    number: usize,
    known: std::vec::IntoIter<Item>,
    stream: Option<Puzzles<BufReader<Box<dyn Read + Send>>>>,
}

impl Reader {
    fn of_known(source: Message, items: Vec<Item>) -> Self {
        Self {
            source: Arc::new(source),
            number: 0,
            known: items.into_iter(),
            stream: None,
        }
    }

    fn open(input: &Input, options: &ReadOptions, cancel: &Cancel) -> Self {
        let argument = match input {
            Input::Argument(argument) => argument,
            Input::Made { source, items } => return Self::of_known(source.clone(), items.clone()),
        };
        match open(argument, cancel, |text| input::holds_puzzle(text, options)) {
            Ok(bytes) => {
                let bytes = BufReader::with_capacity(1 << 18, bytes);
                let stream = if argument == "-" && !stdin_is_file() {
                    Puzzles::of_pipe(bytes, options.clone())
                } else {
                    Puzzles::new(bytes, options_for(argument.as_ref(), options))
                };
                Self {
                    stream: Some(stream),
                    ..Self::of_known(name(argument), Vec::new())
                }
            }
            Err(error) => Self::of_known(name(argument), vec![Err(error.into())]),
        }
    }
}

impl Iterator for Reader {
    type Item = Sourced;

    fn next(&mut self) -> Option<Sourced> {
        let item = self.known.next().or_else(|| self.stream.as_mut()?.next())?;
        self.number += 1;
        Some(Sourced {
            source: self.source.clone(),
            number: self.number,
            item,
            has_next: self.stream.as_ref().is_some_and(Puzzles::is_ready),
        })
    }
}

/// The puzzles of all the inputs, read as they are needed, until `cancel` is thrown.
pub fn puzzles<'a>(
    inputs: &'a [Input],
    options: ReadOptions,
    cancel: &'a Cancel,
) -> impl Iterator<Item = Sourced> + Send + 'a {
    inputs
        .iter()
        .flat_map(move |input| Reader::open(input, &options, cancel))
        .take_while(|_| !cancel.is_cancelled())
}

/// Whether the puzzles can be counted quickly, and without using up a pipe.
pub fn can_be_counted(inputs: &[Input]) -> bool {
    let bytes: Option<u64> = inputs.iter().map(Input::bytes).sum();
    bytes.is_some_and(|bytes| bytes < MOST_COUNTED)
}
