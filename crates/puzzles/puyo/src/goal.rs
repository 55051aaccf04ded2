//! What a puzzle asks for.

use std::fmt;
use std::str::FromStr;
use tokeru_core::{InputError, malformed};
use tokeru_text::{narrow, quoted};

/// Something that can be counted in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The links of the last move's chain.
    Chain,
    /// The colours that pop in one link.
    ColoursAtOnce,
    /// The puyos that go in one link, nuisance included if it counts.
    PuyosAtOnce,
    /// The groups that pop in one link.
    GroupsAtOnce,
    /// The size of one group that pops.
    GroupSize,
    /// The colours that have popped in all moves.
    ColoursTotal,
    /// The puyos that have gone in all moves.
    PuyosTotal,
}

/// The measures, in the order of pon2's numbers.
pub(crate) const MEASURES: [(&str, Measure); 7] = [
    ("chain", Measure::Chain),
    ("colours_at_once", Measure::ColoursAtOnce),
    ("puyos_at_once", Measure::PuyosAtOnce),
    ("groups_at_once", Measure::GroupsAtOnce),
    ("group_size", Measure::GroupSize),
    ("colours_total", Measure::ColoursTotal),
    ("puyos_total", Measure::PuyosTotal),
];

impl Measure {
    /// Its name in records.
    pub fn name(self) -> &'static str {
        MEASURES[self as usize].0
    }

    pub(crate) fn named(name: &str) -> Result<Self, InputError> {
        let name = name
            .to_ascii_lowercase()
            .replace('-', "_")
            .replace("colors", "colours");
        match MEASURES.iter().find(|(known, _)| *known == name) {
            Some(&(_, measure)) => Ok(measure),
            None => {
                let known = MEASURES.map(|(known, _)| known).join(", ");
                Err(malformed!("unknown-measure", name = quoted(&name), known))
            }
        }
    }

    /// Whether a goal's `colours` restricts it.
    pub(crate) fn takes_colours(self) -> bool {
        !matches!(
            self,
            Measure::Chain | Measure::ColoursAtOnce | Measure::ColoursTotal
        )
    }
}

/// A puzzle's goal. Its text form is like `chain=5`, `puyos_at_once:RG>=8` or `clear:RGBYPO
/// at_end`; a bare `clear` is every colour of the Tsu field and nuisance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Goal {
    /// The colours of which none may remain; `O` is nuisance.
    pub clear: String,
    /// What must reach a number.
    pub measure: Option<(Measure, u64)>,
    /// Whether more than that number will do.
    pub at_least: bool,
    /// The colours that the measure counts; `None` for all.
    pub colours: Option<String>,
    /// Whether the goal is judged only after the last pair. Otherwise the first move that meets it
    /// ends the puzzle.
    pub at_end: bool,
}

pub(crate) const EVERYTHING: &str = "RGBYPO";

impl Goal {
    /// A chain of at least so many links.
    pub(crate) fn chain_of_at_least(links: u64) -> Self {
        Self {
            measure: Some((Measure::Chain, links)),
            at_least: true,
            ..Self::default()
        }
    }

    pub(crate) fn counts(&self, colour: char) -> bool {
        self.colours
            .as_ref()
            .is_none_or(|colours| colours.contains(colour))
    }

    /// The colours that it clears or counts.
    pub(crate) fn named_colours(&self) -> impl Iterator<Item = char> {
        let counted = self.colours.as_deref().unwrap_or("");
        self.clear.chars().chain(counted.chars())
    }

    pub(crate) fn validate(self) -> Result<Self, InputError> {
        if self.clear.is_empty() && self.measure.is_none() {
            return Err(malformed!("empty-goal"));
        }
        Ok(self)
    }

    /// Adds what one word of the text form says.
    fn read_word(&mut self, word: &str) -> Result<(), InputError> {
        let (head, number) = match word.rsplit_once('=') {
            Some((head, number)) => (head, Some(number.parse())),
            None => (word, None),
        };
        let subject = head.trim_end_matches('>');
        let (name, colours) = match subject.split_once(':') {
            Some((name, colours)) => (name, Some(colours)),
            None => (subject, None),
        };
        match (name.to_ascii_lowercase().as_str(), number) {
            ("clear", None) => self.clear += colours.unwrap_or(EVERYTHING),
            ("at_end" | "at-end", None | Some(Err(_))) => self.at_end = true,
            (name, Some(Ok(number))) if self.measure.is_none() => {
                self.measure = Some((Measure::named(name)?, number));
                self.at_least = head.ends_with('>');
                self.colours = colours.map(str::to_owned);
            }
            _ => return Err(malformed!("not-a-goal", word = quoted(word))),
        }
        Ok(())
    }
}

impl FromStr for Goal {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut text: String = text
            .chars()
            .map(narrow)
            .collect::<String>()
            .replace('≥', ">=");
        for (spaced, tight) in [(" >=", ">="), (" =", "="), ("= ", "="), (": ", ":")] {
            text = text.replace(spaced, tight);
        }
        let mut goal = Self::default();
        for word in text.split([' ', ',']) {
            if !word.is_empty() && word != "and" {
                goal.read_word(word)?;
            }
        }
        goal.validate()
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        if let Some((measure, n)) = self.measure {
            let name = measure.name();
            let relation = if self.at_least { ">=" } else { "=" };
            words.push(match &self.colours {
                Some(colours) => format!("{name}:{colours}{relation}{n}"),
                None => format!("{name}{relation}{n}"),
            });
        }
        match self.clear.as_str() {
            "" => {}
            EVERYTHING => words.push("clear".to_owned()),
            colours => words.push(format!("clear:{colours}")),
        }
        if self.at_end {
            words.push("at_end".to_owned());
        }
        f.write_str(&words.join(" "))
    }
}
