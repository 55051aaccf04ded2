//! What a puzzle asks for.

use std::fmt;
use std::str::FromStr;
use tokeru_core::InputError;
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
        let unknown = || {
            InputError::malformed(format!(
                "{} is not one of {}",
                quoted(&name),
                MEASURES.map(|known| known.0).join(", ")
            ))
        };
        MEASURES
            .iter()
            .find(|known| known.0 == name)
            .map(|known| known.1)
            .ok_or_else(unknown)
    }

    /// Whether a goal's `colours` restricts it.
    pub(crate) fn takes_colours(self) -> bool {
        !matches!(
            self,
            Measure::Chain | Measure::ColoursAtOnce | Measure::ColoursTotal
        )
    }
}

/// A puzzle's goal. Its text form is like `chain=5`, `puyos_at_once:RG>=8` or `clear:RGBYPO at_end`; a bare `clear`
/// is every colour of the Tsu field and nuisance.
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
    /// Whether the goal is judged only after the last pair. Otherwise the first move that meets it ends the puzzle.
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

    pub(crate) fn validate(self) -> Result<Self, InputError> {
        let is_empty = self.clear.is_empty() && self.measure.is_none();
        if is_empty {
            Err(InputError::malformed(
                "a goal needs colours to clear, or a measure and its number",
            ))
        } else {
            Ok(self)
        }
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
        for word in text
            .split([' ', ','])
            .filter(|word| !word.is_empty() && *word != "and")
        {
            let (head, number) = word
                .rsplit_once('=')
                .map_or((word, None), |(head, number)| (head, Some(number)));
            let (name, colours) = head
                .trim_end_matches('>')
                .split_once(':')
                .map_or((head.trim_end_matches('>'), None), |(name, colours)| {
                    (name, Some(colours))
                });
            match (
                name.to_ascii_lowercase().as_str(),
                number.and_then(|number| number.parse().ok()),
            ) {
                ("clear", None) if number.is_none() => goal.clear += colours.unwrap_or(EVERYTHING),
                ("at_end" | "at-end", None) => goal.at_end = true,
                (name, Some(number)) if goal.measure.is_none() => {
                    (goal.measure, goal.at_least, goal.colours) = (
                        Some((Measure::named(name)?, number)),
                        head.ends_with('>'),
                        colours.map(str::to_owned),
                    );
                }
                _ => {
                    return Err(InputError::malformed(format!(
                        "{} does not fit a goal such as chain=5, chain>=5 or clear:R",
                        quoted(word)
                    )));
                }
            }
        }
        goal.validate()
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colours = self
            .colours
            .as_ref()
            .map_or(String::new(), |colours| format!(":{colours}"));
        let measure = self.measure.map(|(measure, n)| {
            format!(
                "{}{colours}{}{n}",
                measure.name(),
                if self.at_least { ">=" } else { "=" }
            )
        });
        let clear = (!self.clear.is_empty()).then(|| {
            if self.clear == EVERYTHING {
                "clear".to_owned()
            } else {
                format!("clear:{}", self.clear)
            }
        });
        f.write_str(
            &[measure, clear, self.at_end.then(|| "at_end".to_owned())]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}
