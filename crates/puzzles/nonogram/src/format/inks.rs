//! Colours as files declare them, by name, and the step from them to a puzzle.

use super::Read;
use crate::palette::{self, BLACK, Colour, WHITE};
use crate::puzzle::used_colours;
use crate::{MAX_COLOURS, Nonogram, Run, Solution, rules};
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::quoted;

struct Ink {
    name: String,
    /// What stands for it in the file's pictures.
    sign: Option<char>,
    rgb: [u8; 3],
    is_declared: bool,
}

/// A file's colours. The background is the first.
pub(super) struct Inks(Vec<Ink>);

impl Inks {
    /// Black and white are known without being declared.
    pub(super) fn new(background: &str) -> Self {
        let known = |name: &str| {
            let (sign, rgb) = if name.eq_ignore_ascii_case("black") {
                ('X', BLACK.rgb)
            } else {
                ('.', WHITE.rgb)
            };
            Ink {
                name: name.to_owned(),
                sign: Some(sign),
                rgb,
                is_declared: false,
            }
        };
        let others = ["black", "white"]
            .into_iter()
            .filter(|name| !name.eq_ignore_ascii_case(background));
        Self([background].into_iter().chain(others).map(known).collect())
    }

    /// The colour with this name, or else with one that differs only in case.
    pub(super) fn find(&self, name: &str) -> Result<u8, InputError> {
        let exact = self.0.iter().position(|ink| ink.name == name);
        let found = exact.or_else(|| {
            self.0
                .iter()
                .position(|ink| ink.name.eq_ignore_ascii_case(name))
        });
        let unknown = || malformed!("undeclared-colour", name = quoted(name));
        found.map(|index| index as u8).ok_or_else(unknown)
    }

    /// The colour of a run.
    pub(super) fn of_run(&self, name: &str) -> Result<u8, InputError> {
        match self.find(name)? {
            0 => Err(malformed!("background-run", name = quoted(name))),
            colour => Ok(colour),
        }
    }

    /// The colour that a character of a picture stands for.
    pub(super) fn signed(&self, sign: char) -> Option<u8> {
        let find = |is_declared| {
            self.0
                .iter()
                .position(|ink| ink.is_declared == is_declared && ink.sign == Some(sign))
        };
        find(true).or_else(|| find(false)).map(|index| index as u8)
    }

    pub(super) fn declare(
        &mut self,
        name: &str,
        hex: &str,
        sign: Option<char>,
    ) -> Result<(), InputError> {
        let ink = Ink {
            name: name.to_owned(),
            sign,
            rgb: palette::named(hex).map_or_else(|| palette::read_hex(hex), Ok)?,
            is_declared: true,
        };
        let is_same =
            |old: &Ink| old.name == name || !old.is_declared && old.name.eq_ignore_ascii_case(name);
        match self.0.iter().position(is_same) {
            Some(old) if self.0[old].is_declared && self.0[old].rgb != ink.rgb => {
                return Err(malformed!("colour-twice", name = quoted(name)));
            }
            Some(old) => self.0[old] = ink,
            None if self.0.len() > u8::MAX.into() => return Err(palette::too_many()),
            None => self.0.push(ink),
        }
        Ok(())
    }

    /// Gives each used colour a sign: its own letter, `#` for black, its initial, or the first
    /// letter that is free.
    fn palette(&self, used: &[u8]) -> Vec<Colour> {
        let mut palette = Vec::from_iter(self.0.iter().map(|ink| Colour {
            sign: '.',
            rgb: ink.rgb,
        }));
        for choice in 0..4 {
            for index in used.iter().map(|&colour| usize::from(colour)) {
                let ink = &self.0[index];
                let is_free = |sign: &char| palette.iter().all(|other| other.sign != *sign);
                let sign = match choice {
                    0 if used.len() == 1 => Some('#'),
                    0 => ink
                        .sign
                        .filter(|&sign| sign.is_ascii_alphabetic() && sign != 'X'),
                    1 => (ink.rgb == BLACK.rgb).then_some('#'),
                    2 => ink.name.chars().next().filter(char::is_ascii_alphabetic),
                    _ => palette::letters().find(is_free),
                };
                if let Some(sign) = sign.filter(is_free).filter(|_| palette[index].sign == '.') {
                    palette[index].sign = sign;
                }
            }
        }
        palette
    }

    /// The puzzle. `goal` is the file's answer, with `None` for what could not be read.
    pub(super) fn finish(
        &self,
        rows: Vec<Vec<Run>>,
        columns: Vec<Vec<Run>>,
        goal: Option<Vec<Option<u8>>>,
    ) -> Read {
        let used = used_colours(&rows, &columns);
        if used.len() > MAX_COLOURS {
            return Err(palette::too_many());
        }
        let palette = self.palette(&used);
        let mut entry = Entry::new(Nonogram::coloured(rows.clone(), columns.clone(), &palette)?);
        let Some(goal) = goal else { return Ok(entry) };
        let cells = Option::<Vec<u8>>::from_iter(goal)
            .filter(|cells| cells.len() == rows.len() * columns.len());
        let goal = cells.map(|cells| Solution {
            width: columns.len(),
            cells,
        });
        match goal {
            Some(goal) if rules::clues_of(&goal) == (rows, columns) => {
                let signs = |row: &[u8]| {
                    String::from_iter(row.iter().map(|&colour| palette[usize::from(colour)].sign))
                };
                entry
                    .label
                    .set("solution", Vec::from_iter(goal.rows().map(signs)));
            }
            _ => entry.label.warn(message!("wrong-goal")),
        }
        Ok(entry)
    }
}

/// The name under which a colour is written.
pub(super) fn name(colour: &Colour) -> String {
    if colour.sign == '#' {
        "black".to_owned()
    } else {
        colour.sign.to_string()
    }
}
