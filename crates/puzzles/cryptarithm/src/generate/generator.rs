//! Sums with one solution, from a word list.
//!
//! Each word is tried as the total, in a seeded order, with the sets of addends whose lengths and
//! letters allow it. Rounds give each total ever more tries, so that a large list is sampled and a
//! small one is searched to its end.

use super::words::{self, Word};
use crate::grade::grade;
use crate::{Cryptarithm, Solution, format, solve};
use tokeru_core::{Budget, GenerateError, Generated, Goal, InputError, Level, Limit, Meter};
use tokeru_core::{Message, NotGenerated, Rng, Verdict, malformed, message, unsupported};

const MAX_TERMS: usize = 20;
/// The nodes after which one puzzle is given up.
const EFFORT: u64 = 30_000_000;
/// What building a candidate costs, in nodes.
const CANDIDATE: u64 = 50;

type Made = Generated<Cryptarithm, Solution>;

/// Makes sums of words that have exactly one solution.
///
/// ```
/// # use tokeru_core::Budget;
/// # use tokeru_cryptarithm::Generator;
/// let made = Generator::from_words("send more money")?.generate(1, 0, &Budget::unlimited())?;
/// assert_eq!(made.solution.digit("M"), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    words: Vec<Word>,
    base: u32,
    terms: usize,
    level: Option<Level>,
}

/// Two addends in base 10, from a built-in list of English words.
impl Default for Generator {
    fn default() -> Self {
        Self {
            words: words::read(include_str!("words.txt")),
            base: 10,
            terms: 2,
            level: None,
        }
    }
}

impl Generator {
    /// Two addends in base 10, from words parted by white space or commas. Those with anything but
    /// letters are skipped.
    pub fn from_words(list: &str) -> Result<Self, InputError> {
        let words = words::read(list);
        if words.is_empty() {
            return Err(malformed!("no-words"));
        }
        Ok(Self {
            words,
            base: 10,
            terms: 2,
            level: None,
        })
    }

    /// In this base, from 2 to 36.
    pub fn base(self, base: u32) -> Result<Self, InputError> {
        Ok(Self {
            base: format::checked_base(base.into())?,
            ..self
        })
    }

    /// With this many addends, from 2 to 20.
    pub fn terms(self, terms: usize) -> Result<Self, InputError> {
        if !(2..=MAX_TERMS).contains(&terms) {
            return Err(unsupported!("terms-range", most = MAX_TERMS));
        }
        Ok(Self { terms, ..self })
    }

    /// At this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Makes the puzzle of this seed and unit.
    pub fn generate(&self, seed: u64, unit: u64, budget: &Budget) -> Result<Made, GenerateError> {
        Ok(self.make(seed, unit, budget)?)
    }

    pub(super) fn make(&self, seed: u64, unit: u64, budget: &Budget) -> Result<Made, NotGenerated> {
        let rng = &mut Rng::new(seed, unit);
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        match meter.capped(EFFORT, |meter| self.search(rng, meter))? {
            Some(Some(made)) => Ok(made),
            Some(None) => Err(NotGenerated::Impossible(self.lack())),
            None => {
                let advice = message!("none-tried", lack = self.lack());
                Err(NotGenerated::NotFound(advice))
            }
        }
    }

    /// That there is no such sum as is wanted.
    fn lack(&self) -> Message {
        let Self { terms, base, .. } = *self;
        match self.level {
            Some(level) => message!("no-sum-at-level", terms, base, level),
            None => message!("no-sum", terms, base),
        }
    }

    /// `None` if every sum has been tried.
    fn search(&self, rng: &mut Rng, meter: &mut Meter) -> Result<Option<Made>, Limit> {
        let usable = Vec::from_iter(
            self.words
                .iter()
                .filter(|word| word.letters.len() <= self.base as usize),
        );
        let mut totals = usable.clone();
        let mut nodes = 5_000;
        while !totals.is_empty() {
            rng.shuffle(&mut totals);
            let mut unfinished = Vec::new();
            for total in totals {
                meter.spend(1 + usable.len() as u64 / 16)?;
                let fits = |word: &&Word| {
                    word.length <= total.length && self.has_digits(&total.letters, word)
                };
                let mut addends = Vec::from_iter(usable.iter().copied().filter(fits));
                rng.shuffle(&mut addends);
                let end = meter.nodes() + nodes;
                match self.extend(&mut vec![total], &total.letters, &addends, end, meter)? {
                    Some(made) => return Ok(Some(made)),
                    None if meter.nodes() >= end => unfinished.push(total),
                    None => {}
                }
            }
            totals = unfinished;
            nodes *= 8;
        }
        Ok(None)
    }

    fn has_digits(&self, letters: &[usize], word: &Word) -> bool {
        let new = word.letters.iter().filter(|each| !letters.contains(each));
        letters.len() + new.count() <= self.base as usize
    }

    /// Adds addends to `chosen`, which starts with the total, until the meter reads `end`.
    fn extend<'a>(
        &self,
        chosen: &mut Vec<&'a Word>,
        letters: &[usize],
        addends: &[&'a Word],
        end: u64,
        meter: &mut Meter,
    ) -> Result<Option<Made>, Limit> {
        if chosen.len() > self.terms {
            return self.judge(chosen, meter);
        }
        // The first of `addends` was chosen last; it comes again only after the others.
        for index in (1..=addends.len()).map(|turn| turn % addends.len()) {
            if meter.nodes() >= end {
                break;
            }
            meter.node()?;
            if self.has_digits(letters, addends[index]) {
                let new = addends[index]
                    .letters
                    .iter()
                    .filter(|letter| !letters.contains(letter));
                let letters = Vec::from_iter(letters.iter().chain(new).copied());
                chosen.push(addends[index]);
                let made = self.extend(chosen, &letters, &addends[index..], end, meter)?;
                chosen.pop();
                if made.is_some() {
                    return Ok(made);
                }
            }
        }
        Ok(None)
    }

    fn judge(&self, chosen: &[&Word], meter: &mut Meter) -> Result<Option<Made>, Limit> {
        let total = chosen[0];
        let mut addends = chosen[1..].to_vec();
        addends.sort_by_key(|word| std::cmp::Reverse(word.length));
        // The sum is less than the number of terms times the unit above the longest.
        let carried = 1 + (self.terms - 1).ilog(self.base as usize) as usize;
        if total.length > addends[0].length + carried {
            return Ok(None);
        }
        meter.spend(CANDIDATE)?;
        let sum = Vec::from_iter(addends.iter().map(|word| word.text.as_str())).join("+");
        let Ok(puzzle) = Cryptarithm::new(&format!("{sum}={}", total.text), self.base) else {
            return Ok(None);
        };
        if solve::Search::new(&puzzle, meter)?.count_to(2, &puzzle.domains(), meter)? != 1 {
            return Ok(None);
        }
        let crate::Grade { level, score, .. } = grade(&puzzle, meter)?;
        if self.level.is_some_and(|wanted| wanted != level) {
            return Ok(None);
        }
        let outcome = solve::outcome(&puzzle, Goal::Uniqueness, meter);
        match outcome.verdict {
            Verdict::Unique(solution) => {
                Ok(Some(Generated::new(puzzle, solution, level).scored(score)))
            }
            _ => outcome.limit.map_or(Ok(None), Err),
        }
    }
}
