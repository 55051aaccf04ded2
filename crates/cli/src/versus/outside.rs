//! Another program as a Puyo player, through puyoai's duel protocol on its standard input and
//! output.

use crate::language;
use crate::signals::{self, Leftover, Listed};
use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use tokeru_core::{Message, message};
use tokeru_puyo::Placement;
use tokeru_puyo_versus::duel::{Frame, MOST_BYTES, framed, read_answer};
use tokeru_puyo_versus::{Bot, Decision, Observation};

/// The frames that a program may let pass before it decides. After them the pair falls where it
/// is.
const PATIENCE: u32 = 60;

/// How often a wait for an answer looks for Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A scheduler signals every process of a job, and the program may die before we hear of it. So its
/// failure counts only if no signal follows within this time.
const GRACE: Duration = Duration::from_millis(200);

type Answer = Result<Option<Placement>, Message>;

/// Reads one message; `None` at the end of the input.
pub fn read_message(input: &mut impl Read) -> Result<Option<String>, Message> {
    let mut length = [0; 4];
    match input.read_exact(&mut length) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        other => other.map_err(|error| error.to_string())?,
    }
    let length = u32::from_le_bytes(length) as usize;
    if length > MOST_BYTES {
        return Err(message!("message-too-long", length, most = MOST_BYTES));
    }
    let mut bytes = vec![0; length];
    input
        .read_exact(&mut bytes)
        .map_err(|error| error.to_string())?;
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

fn exchange(input: &mut ChildStdin, output: &mut ChildStdout, frame: &Frame) -> Answer {
    input
        .write_all(&framed(&frame.to_string()))
        .map_err(|_| message!("bot-closed-input"))?;
    loop {
        let text = read_message(output)?.ok_or_else(|| message!("bot-closed-output"))?;
        match read_answer(&text)? {
            (id, placement) if id == frame.id => return Ok(placement),
            (id, _) if id > frame.id => {
                return Err(message!(
                    "bot-answered-early",
                    answered = id,
                    asked = frame.id
                ));
            }
            _ => {}
        }
    }
}

/// Keeps the terminal's Ctrl-C, which goes to a whole group of processes, from the program.
fn set_own_group(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

/// A running program. A thread talks to it, so that one which neither reads nor writes can be given
/// up on.
struct Process {
    child: Child,
    group: Listed,
    requests: Sender<Frame>,
    answers: Receiver<Answer>,
}

impl Process {
    fn start(words: &[String]) -> io::Result<Self> {
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| io::Error::from(io::ErrorKind::InvalidInput))?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        set_own_group(&mut command);
        let (mut child, group) =
            signals::listing(|| command.spawn(), |child| Leftover::Group(child.id()))?;
        let (requests, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        if let Some((mut input, mut output)) = child.stdin.take().zip(child.stdout.take()) {
            std::thread::spawn(move || {
                asked
                    .iter()
                    .try_for_each(|frame| answered.send(exchange(&mut input, &mut output, &frame)))
            });
        }
        Ok(Self {
            child,
            group,
            requests,
            answers,
        })
    }

    /// The next answer. Ctrl-C ends the wait, and the game is then not counted.
    fn answer(&self, timeout: Duration) -> Answer {
        let start = Instant::now();
        while !signals::is_interrupted() {
            let left = timeout.saturating_sub(start.elapsed());
            let failure = match self.answers.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(Ok(placement)) => return Ok(placement),
                Ok(Err(failure)) => failure,
                Err(RecvTimeoutError::Disconnected) => message!("bot-ended"),
                Err(RecvTimeoutError::Timeout) if left > POLL_INTERVAL => continue,
                Err(RecvTimeoutError::Timeout) => {
                    let seconds = timeout.as_secs_f64().to_string();
                    return Err(message!("bot-silent", seconds));
                }
            };
            std::thread::sleep(GRACE);
            return Err(failure);
        }
        Err(message!("wait-interrupted"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.0.remove();
        // Either fails only if the program has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A program that plays one game after another. If it fails, it loses that game and is started
/// again for the next.
pub struct Outside {
    words: Vec<String>,
    timeout: Duration,
    process: Option<Process>,
    /// The last frame that it was sent in this game, or 0.
    last: u64,
    choice: Option<Placement>,
}

impl Outside {
    /// Starts the program. It must answer each frame within `timeout`.
    pub fn start(words: &[String], timeout: Duration) -> io::Result<Self> {
        Ok(Self {
            words: words.to_vec(),
            timeout,
            process: Some(Process::start(words)?),
            last: 0,
            choice: None,
        })
    }

    fn ask(&mut self, mut frame: Frame) -> Answer {
        let started = || {
            Process::start(&self.words)
                .map_err(|error| message!("bot-not-restarted", cause = error.to_string()))
        };
        let process = self.process.take().map_or_else(started, Ok)?;
        frame.id = frame.id.max(self.last + 1);
        self.last = frame.id;
        let _ = process.requests.send(frame);
        let answer = process.answer(self.timeout)?;
        self.process = Some(process);
        Ok(answer)
    }

    fn end_game(&mut self, frame: &Frame) -> Result<(), Message> {
        let is_playing = self.process.is_some() && self.last > 0;
        let told = if is_playing {
            self.ask(frame.clone())
        } else {
            Ok(None)
        };
        self.last = 0;
        told.map(drop)
    }

    /// Shows the program a frame, and keeps its choice if it has a pair to place.
    fn show(&mut self, frame: &Frame) -> Result<(), Message> {
        if frame.is_last() {
            return self.end_game(frame);
        }
        if self.last == 0 {
            for opening in frame.opening() {
                self.ask(opening)?;
            }
        }
        let controls = frame.controls();
        let mut choice = self.ask(frame.clone())?;
        if controls.contains(&true) {
            // The third pair is seen at once here, but programs expect to hear of it in a frame of
            // its own.
            let events = controls.map(|controls| if controls { "W" } else { "" });
            choice = self.ask(frame.with_events(events))?.or(choice);
        }
        if controls[0] {
            for _ in 0..PATIENCE {
                if choice.is_some() {
                    break;
                }
                choice = self.ask(frame.with_events([""; 2]))?;
            }
            self.choice = choice;
        }
        Ok(())
    }
}

impl Bot for Outside {
    fn decide(&mut self, _: &Observation) -> Result<Decision, String> {
        Ok(Decision::new(self.choice.take().unwrap_or(Placement {
            column: 3,
            rotation: 0,
        })))
    }

    fn watches(&self) -> bool {
        true
    }

    fn watch(&mut self, frame: &Frame) -> Result<(), String> {
        self.show(frame).map_err(language::text)
    }
}
