//! A request, which shows both screens, and the answer to it.

use crate::stack::{EMPTY, Pair};
use tokeru_core::{InputError, malformed};
use tokeru_puyo::tsu::Planes;
use tokeru_puyo::{Field, Placement};
use tokeru_text::quoted;

/// The protocol's digit for each of our codes. It has no fifth colour, so a sequence's purple
/// stands in for the colour that the sequence lacks.
const DIGITS: [u8; 6] = *b"014756";
const EVENTS: [char; 7] = ['W', 'G', 'P', 'D', 'A', 'O', 'E'];

/// One player's screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Screen {
    /// The twelve visible rows, with what floats brought down.
    pub field: Field,
    pub pairs: Vec<Pair>,
    /// The letters of what has just happened.
    pub events: String,
    pub nuisance: u32,
    pub score: u32,
}

/// What a bot is shown in one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Its number, which the answer repeats.
    pub id: u64,
    /// Its own screen, and the opponent's.
    pub(crate) screens: [Screen; 2],
    /// Once the game is over: 1 if the viewer has won, -1 if it has lost, and 0 for a draw.
    pub(crate) end: Option<i32>,
    /// The code that purple is sent as.
    pub(crate) purple: usize,
}

impl Screen {
    pub(crate) fn has(&self, event: char) -> bool {
        self.events.contains(event)
    }
}

impl Frame {
    /// Whether the game is over.
    pub fn is_last(&self) -> bool {
        self.end.is_some()
    }

    /// Whether the viewer has got a pair, and whether the opponent has.
    pub fn controls(&self) -> [bool; 2] {
        self.screens.each_ref().map(|screen| screen.has('D'))
    }

    /// The same screens with these events instead.
    #[must_use]
    pub fn with_events(&self, events: [&str; 2]) -> Self {
        let mut frame = self.clone();
        for (screen, events) in frame.screens.iter_mut().zip(events) {
            screen.events = events.to_owned();
        }
        frame
    }

    /// The two frames that come before a game's first, in which no pair is in hand yet.
    pub fn opening(&self) -> [Self; 2] {
        [(1, ""), (2, "W")].map(|(id, events)| {
            let mut frame = Self {
                id,
                ..self.with_events([events; 2])
            };
            for screen in &mut frame.screens {
                screen.pairs = [&[[0, 0]], &screen.pairs[..2]].concat();
            }
            frame
        })
    }
}

impl std::fmt::Display for Frame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digit = |code: usize| char::from(DIGITS[if code == 6 { self.purple } else { code }]);
        write!(f, "ID={} ", self.id)?;
        for (screen, who) in self.screens.iter().zip(['Y', 'O']) {
            let code = |cell: usize| {
                (0..3)
                    .map(|plane| {
                        (screen.field.0[plane] >> (16 * (cell % 6) + 11 - cell / 6) & 1) << plane
                    })
                    .sum::<u128>()
            };
            let field: String = (0..72).map(|cell| digit(code(cell) as usize)).collect();
            let pairs: String = screen
                .pairs
                .as_flattened()
                .iter()
                .map(|&code| digit(code.into()))
                .collect();
            let events: String = EVENTS
                .iter()
                .map(|&event| if screen.has(event) { event } else { '-' })
                .collect();
            let Screen {
                nuisance, score, ..
            } = screen;
            write!(f, "{who}F={field} {who}P={pairs} {who}E={events} ")?;
            write!(f, "{who}X=3 {who}Y=12 {who}R=0 ")?;
            write!(f, "{who}O={nuisance} {who}S={score} ")?;
        }
        if let Some(end) = self.end {
            write!(f, "END={end} ")?;
        }
        Ok(())
    }
}

fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_whitespace()
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

fn number<T: std::str::FromStr>(text: &str, key: &str) -> Result<Option<T>, InputError> {
    let parse = |word: &str| {
        word.parse()
            .map_err(|_| malformed!("not-a-number", key, word = quoted(word)))
    };
    value(text, key).map(parse).transpose()
}

fn id(text: &str) -> Result<u64, InputError> {
    number(text, "ID")?.ok_or_else(|| malformed!("no-id", text = quoted(text)))
}

/// The codes of up to so many puyos under a key.
fn codes(text: &str, key: &str, most: usize) -> Result<Vec<usize>, InputError> {
    let digits = value(text, key).unwrap_or("");
    let code = |digit: u8| DIGITS.iter().position(|&known| known == digit);
    let codes: Option<Vec<usize>> = digits.bytes().map(code).collect();
    codes
        .filter(|codes| codes.len() <= most)
        .ok_or_else(|| malformed!("not-digits", key, digits = quoted(digits), most))
}

/// The screen whose keys start with a letter: `Y` for the viewer's, and `O` for the opponent's.
fn read_screen(text: &str, who: char) -> Result<Screen, InputError> {
    let key = |letter: char| format!("{who}{letter}");
    let mut planes = Planes(EMPTY.0);
    for (cell, code) in codes(text, &key('F'), 78)?.into_iter().rev().enumerate() {
        if code > 0 {
            planes = planes.with_puyo(5 - cell % 6, code);
        }
    }
    let puyos = codes(text, &key('P'), 6)?;
    let pair = |two: &[usize]| [two[0] as u8, two[1] as u8];
    Ok(Screen {
        field: Field(planes.0),
        pairs: puyos.chunks_exact(2).map(pair).collect(),
        events: value(text, &key('E')).unwrap_or("").replace('-', ""),
        nuisance: number(text, &key('O'))?.unwrap_or(0u32).min(100_000),
        score: number(text, &key('S'))?.unwrap_or(0),
    })
}

impl std::str::FromStr for Frame {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self {
            id: id(text)?,
            screens: [read_screen(text, 'Y')?, read_screen(text, 'O')?],
            end: number(text, "END")?,
            purple: 2,
        })
    }
}

/// The frame that an answer is for, and its placement if it has one.
pub fn read_answer(text: &str) -> Result<(u64, Option<Placement>), InputError> {
    let placement = number(text, "X")?
        .filter(|&column| column > 0)
        .zip(number(text, "R")?);
    Ok((
        id(text)?,
        placement.map(|(column, rotation)| Placement { column, rotation }),
    ))
}
