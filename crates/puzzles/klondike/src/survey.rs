//! The win rate of a family, from random deals or from every deal.
//!
//! A survey is a list of work units. Each depends only on the survey and its index, and their
//! results add up in any order and grouping, so threads, shards or a restart cannot change the
//! total.

use crate::solve::{self, Engine};
use crate::{Card, Family, Klondike, fair};
use std::collections::BTreeMap;
use tokeru_core::{Budget, InputError, Limit, Meter, Rng, too_large};
use tokeru_jobs::statistics;

/// The random deals in a unit.
const DEALS_PER_UNIT: u64 = 16;
/// The cards at the start of an ordering that a unit of an exact survey fixes.
const PREFIX: usize = 3;
/// An exact survey is refused beyond this many searches.
const MOST_SEARCHES: f64 = 1e13;

/// What a survey has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The deals proved winnable.
    pub won: u128,
    /// The deals proved lost.
    pub lost: u128,
    /// The deals on which a limit ran out.
    pub undecided: u128,
    /// The nodes searched.
    pub nodes: u128,
    /// The decided deals by the nodes that they took. A key is the top of its range: 1 to 10, then
    /// steps of 10 to 100, of 100 to 1,000, and so on.
    pub effort: BTreeMap<u64, u128>,
}

impl Counts {
    /// All the deals.
    pub fn deals(&self) -> u128 {
        self.won + self.lost + self.undecided
    }

    /// Adds the counts of other units.
    pub fn merge(&mut self, other: &Counts) {
        self.won += other.won;
        self.lost += other.lost;
        self.undecided += other.undecided;
        self.nodes += other.nodes;
        for (&top, deals) in &other.effort {
            *self.effort.entry(top).or_default() += deals;
        }
    }

    fn add(&mut self, verdict: Result<bool, Limit>, nodes: u64, deals: u128) {
        match verdict {
            Ok(true) => self.won += deals,
            Ok(false) => self.lost += deals,
            Err(_) => self.undecided += deals,
        }
        self.nodes += u128::from(nodes);
        if verdict.is_ok() {
            *self.effort.entry(statistics::bucket(nodes)).or_default() += deals;
        }
    }
}

/// One deal of a survey.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Surveyed<'a> {
    /// The deal.
    pub deal: &'a Klondike,
    /// Whether it was won, or the limit that left that open.
    pub verdict: Result<bool, Limit>,
    /// The nodes searched.
    pub nodes: u64,
    /// For a random deal, its index under the seed.
    pub index: Option<u64>,
    /// The number of orderings of the deck that it stands for.
    pub weight: u128,
}

#[derive(Clone, Debug)]
enum Deals {
    Random {
        count: u64,
        seed: u64,
    },
    /// The starts of the orderings.
    All(Vec<Ordering>),
}

/// The start of an ordering of the deck, standing for all that differ from it by renaming suits.
#[derive(Clone, Debug)]
struct Ordering {
    cards: Vec<Card>,
    /// The suits of each colour that have appeared.
    suits: [usize; 2],
    weight: u128,
}

impl Ordering {
    /// Calls `visit` with each way to go on to `length` cards. Suits of one colour that have not
    /// appeared are alike, so the first stands for all; so does black for red, if there are as many
    /// of each.
    fn extend(
        &mut self,
        family: &Family,
        length: usize,
        visit: &mut dyn FnMut(&Self) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if self.cards.len() >= length {
            return visit(self);
        }
        let colours = if self.cards.is_empty() && family.suits[0] == family.suits[1] {
            1
        } else {
            2
        };
        let suits = self.suits;
        let weight = self.weight;
        let choices = (0..colours).flat_map(|colour| {
            let candidates = family.suits[colour].min(suits[colour] + 1);
            (0..candidates).map(move |suit| (colour, suit))
        });
        for (colour, suit) in choices {
            let alike = if suit == suits[colour] {
                family.suits[colour] - suit
            } else {
                1
            };
            for card in (0..family.ranks).map(|rank| Family::card(colour, suit, rank)) {
                if !self.cards.contains(&card) {
                    self.cards.push(card);
                    self.suits[colour] = suits[colour].max(suit + 1);
                    self.weight = weight * (alike * (3 - colours)) as u128;
                    self.extend(family, length, visit)?;
                    self.cards.pop();
                    self.suits = suits;
                    self.weight = weight;
                }
            }
        }
        Ok(())
    }
}

/// A measurement of a family's win rate.
///
/// ```
/// # mod tokeru { pub use tokeru_core::*; pub mod klondike { pub use tokeru_klondike::*; } }
/// use tokeru::Budget;
/// use tokeru::klondike::{Family, Rules, Survey};
///
/// let survey = Survey::exact(Family::new(1, 1, 2, 3, Rules::default())?)?;
/// let counts = survey.run(&Budget::unlimited())?;
/// assert_eq!((counts.won, counts.deals()), (696, 720));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    family: Family,
    deals: Deals,
    /// `None` for the player who does not peek.
    engine: Option<Engine>,
}

impl Survey {
    /// The deals [`Family::deal`] gives for `seed` and the indices below `deals`.
    pub fn sampled(family: Family, deals: u64, seed: u64) -> Self {
        Self {
            family,
            deals: Deals::Random { count: deals, seed },
            engine: Some(Engine::Default),
        }
    }

    /// Every ordering of the deck. Orderings that differ by renaming suits are searched once, and
    /// so are those that differ in the stock when its order does not matter.
    pub fn exact(family: Family) -> Result<Self, InputError> {
        let cards = family.deck().len();
        let length = Self::searched_length(&family);
        let orderings: f64 = (cards - length + 1..=cards)
            .map(|choices| choices as f64)
            .product();
        if cards > 30 || orderings > MOST_SEARCHES {
            return Err(too_large!("too-many-deals", cards));
        }
        let mut starts = Vec::new();
        let mut empty = Ordering {
            cards: Vec::new(),
            suits: [0, 0],
            weight: 1,
        };
        let prefix = length.saturating_sub(6).clamp(PREFIX, 5).min(length);
        // Only the visitor can fail, and this one does not.
        let _ = empty.extend(&family, prefix, &mut |start| {
            starts.push(start.clone());
            Ok(())
        });
        Ok(Self {
            family,
            deals: Deals::All(starts),
            engine: Some(Engine::Default),
        })
    }

    fn searched_length(family: &Family) -> usize {
        if family.rules.has_open_stock() {
            family.pile_sizes.iter().sum()
        } else {
            family.deck().len()
        }
    }

    /// Decides the deals with another engine.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Self {
        Self {
            engine: Some(engine),
            ..self
        }
    }

    /// Measures the player who does not peek instead. Its losses are games that it did not win, and
    /// prove nothing. The player is not symmetric in the suits, so an exact survey is then exact
    /// only for the orderings that it plays.
    #[must_use]
    pub fn fair(self) -> Self {
        Self {
            engine: None,
            ..self
        }
    }

    /// The number of work units.
    pub fn units(&self) -> u64 {
        match &self.deals {
            Deals::Random { count, .. } => count.div_ceil(DEALS_PER_UNIT),
            Deals::All(starts) => starts.len() as u64,
        }
    }

    /// Runs one unit, with the budget for each deal, and tells `observe` of each deal. It fails
    /// only if it is cancelled.
    pub fn run_unit(
        &self,
        unit: u64,
        budget: &Budget,
        observe: impl FnMut(Surveyed),
    ) -> Result<Counts, Limit> {
        self.resume_unit(unit, budget, |_| None, observe)
    }

    /// The deals in a unit of random deals.
    #[doc(hidden)]
    pub fn deals_in(&self, unit: u64) -> Option<u64> {
        let Deals::Random { count, .. } = self.deals else {
            return None;
        };
        Some(
            count
                .saturating_sub(unit * DEALS_PER_UNIT)
                .min(DEALS_PER_UNIT),
        )
    }

    /// Runs a unit without searching the deals whose verdict and nodes are `known`, by their
    /// position in it.
    #[doc(hidden)]
    pub fn resume_unit(
        &self,
        unit: u64,
        budget: &Budget,
        known: impl Fn(usize) -> Option<(Result<bool, Limit>, u64)>,
        mut observe: impl FnMut(Surveyed),
    ) -> Result<Counts, Limit> {
        let mut counts = Counts::default();
        let mut positions = 0..;
        let mut decide = |deal: Klondike, index: Option<u64>, weight: u128| {
            let (verdict, nodes) = positions.next().and_then(&known).unwrap_or_else(|| {
                let meter = &mut Meter::start(budget);
                let verdict = match self.engine {
                    Some(engine) => solve::is_winnable(&deal, engine, meter),
                    None => fair::play(
                        &deal,
                        fair::Effort::CAREFUL,
                        &mut Rng::new(u64::MAX, index.unwrap_or(0)),
                        meter,
                    ),
                };
                (verdict, meter.nodes())
            });
            if verdict == Err(Limit::Cancelled) {
                return Err(Limit::Cancelled);
            }
            counts.add(verdict, nodes, weight);
            observe(Surveyed {
                deal: &deal,
                verdict,
                nodes,
                index,
                weight,
            });
            Ok(())
        };
        match &self.deals {
            _ if unit >= self.units() => {}
            &Deals::Random { count, seed } => {
                let first = unit * DEALS_PER_UNIT;
                for index in first..count.min(first.saturating_add(DEALS_PER_UNIT)) {
                    decide(self.family.deal(seed, index), Some(index), 1)?;
                }
            }
            Deals::All(starts) => {
                let deck = self.family.deck();
                starts[unit as usize].clone().extend(
                    &self.family,
                    Self::searched_length(&self.family),
                    &mut |ordering| {
                        let rest = deck.iter().filter(|card| !ordering.cards.contains(card));
                        let cards: Vec<Card> = ordering.cards.iter().chain(rest).copied().collect();
                        let stocks: u128 =
                            (1..=(deck.len() - ordering.cards.len()) as u128).product();
                        decide(self.family.lay_out(&cards), None, ordering.weight * stocks)
                    },
                )?;
            }
        }
        Ok(counts)
    }

    /// Runs every unit on this thread.
    pub fn run(&self, budget: &Budget) -> Result<Counts, Limit> {
        let mut total = Counts::default();
        for unit in 0..self.units() {
            total.merge(&self.run_unit(unit, budget, |_| {})?);
        }
        Ok(total)
    }

    /// Bounds on the win rate that count the undecided deals as lost at the low end and as won at
    /// the high end. For random deals they are Clopper and Pearson's 95% interval; for an exact
    /// survey they are certain.
    pub fn interval(&self, counts: &Counts) -> (f64, f64) {
        let least = counts.won;
        let most = counts.won + counts.undecided;
        match self.deals {
            Deals::Random { .. } => {
                statistics::interval(least as u64, most as u64, counts.deals() as u64)
            }
            Deals::All(_) => {
                let all = (1..=self.family.deck().len() as u128).product::<u128>();
                (
                    least as f64 / all as f64,
                    all.saturating_sub(counts.lost) as f64 / all as f64,
                )
            }
        }
    }
}
