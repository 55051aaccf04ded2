//! A request, which shows both screens, and the answer to it.

use crate::game::{Event, Game};
use crate::stack::{EMPTY, Pair};
use tokeru_core::InputError;
use tokeru_puyo::tsu::Planes;
use tokeru_puyo::{Field, Placement};
use tokeru_text::quoted;

/// The protocol's digit for each of our codes. It has no fifth colour, so a sequence's purple stands in for the colour
/// that the sequence lacks.
const DIGITS: [u8; 6] = *b"014756";
const EVENTS: [char; 7] = ['W', 'G', 'P', 'D', 'A', 'O', 'E'];

/// One player's screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Screen {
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
    pub id: u64,
    /// Its own screen, and the opponent's.
    pub(super) screens: [Screen; 2],
    end: Option<i32>,
    /// The code that purple is sent as.
    purple: usize,
}

impl Screen {
    pub(super) fn has(&self, event: char) -> bool {
        self.events.contains(event)
    }
}

impl Frame {
    fn of(game: &Game, viewer: usize) -> Self {
        let screen = |index: usize| {
            let side = &game.sides[index];
            // The pair that has landed stays first until the next is in hand.
            let current = side.landed - usize::from(!side.has_control());
            let pairs = game.deal.pairs(current..current + 3);
            Screen {
                field: side.field,
                pairs,
                events: String::new(),
                nuisance: side.due + side.coming,
                score: side.score,
            }
        };
        let purple = (2..6)
            .find(|&code| !game.deal.pairs.as_flattened().contains(&(code as u8)))
            .unwrap_or(2);
        Self {
            id: u64::from(game.frame) + 3,
            screens: [screen(viewer), screen(1 - viewer)],
            end: None,
            purple,
        }
    }

    pub(crate) fn of_event(game: &Game, viewer: usize, side: usize, event: Event) -> Self {
        let mut frame = Self::of(game, viewer);
        let screen = &mut frame.screens[side ^ viewer];
        let (letter, field) = match event {
            Event::Control => ('D', screen.field),
            Event::Landed => ('G', screen.field),
            Event::Popped(before) => ('E', before),
            Event::Buried(..) => ('O', screen.field),
        };
        (screen.events, screen.field) = (letter.to_string(), field);
        frame
    }

    pub(crate) fn of_end(game: &Game, viewer: usize, winner: Option<usize>) -> Self {
        Self {
            end: Some(winner.map_or(0, |winner| if winner == viewer { 1 } else { -1 })),
            ..Self::of(game, viewer)
        }
    }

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
        frame
            .screens
            .iter_mut()
            .zip(events)
            .for_each(|(screen, events)| screen.events = events.to_owned());
        frame
    }

    /// The two frames that come before a game's first, in which no pair is in hand yet.
    pub fn opening(&self) -> [Self; 2] {
        [(1, ""), (2, "W")].map(|(id, events)| {
            let mut frame = Self {
                id,
                ..self.with_events([events; 2])
            };
            frame
                .screens
                .iter_mut()
                .for_each(|screen| screen.pairs = [&[[0, 0]], &screen.pairs[..2]].concat());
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
            write!(
                f,
                "{who}F={field} {who}P={pairs} {who}E={events} {who}X=3 {who}Y=12 {who}R=0 {who}O={nuisance} {who}S={score} "
            )?;
        }
        self.end.iter().try_for_each(|end| write!(f, "END={end} "))
    }
}

fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_whitespace()
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

fn number<T: std::str::FromStr>(text: &str, key: &str) -> Result<Option<T>, InputError> {
    let parse = |word: &str| {
        word.parse().map_err(|_| {
            InputError::malformed(format!(
                "{key} is {}, which is not a number that fits",
                quoted(word)
            ))
        })
    };
    value(text, key).map(parse).transpose()
}

fn id(text: &str) -> Result<u64, InputError> {
    number(text, "ID")?
        .ok_or_else(|| InputError::malformed(format!("the message {} has no ID", quoted(text))))
}

impl std::str::FromStr for Frame {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let screen = |who: char| {
            let codes = |key: char, most: usize| {
                let digits = value(text, &format!("{who}{key}")).unwrap_or("");
                let codes: Option<Vec<usize>> = digits
                    .bytes()
                    .map(|digit| DIGITS.iter().position(|&known| known == digit))
                    .collect();
                let wrong = || {
                    InputError::malformed(format!(
                        "{who}{key} is {}; expected up to {most} of the digits 0, 1 and 4 to 7",
                        quoted(digits)
                    ))
                };
                codes.filter(|codes| codes.len() <= most).ok_or_else(wrong)
            };
            let cells = codes('F', 78)?
                .into_iter()
                .rev()
                .enumerate()
                .filter(|&(_, code)| code > 0);
            Ok::<_, InputError>(Screen {
                field: Field(
                    cells
                        .fold(Planes(EMPTY.0), |planes, (cell, code)| {
                            planes.with_puyo(5 - cell % 6, code)
                        })
                        .0,
                ),
                pairs: codes('P', 6)?
                    .chunks_exact(2)
                    .map(|pair| [pair[0] as u8, pair[1] as u8])
                    .collect(),
                events: value(text, &format!("{who}E"))
                    .unwrap_or("")
                    .replace('-', ""),
                nuisance: number(text, &format!("{who}O"))?
                    .unwrap_or(0u32)
                    .min(100_000),
                score: number(text, &format!("{who}S"))?.unwrap_or(0),
            })
        };
        Ok(Self {
            id: id(text)?,
            screens: [screen('Y')?, screen('O')?],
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
