//! A survey's units as they are stored, so that a later run can return to the undecided deals or
//! add more.

use serde::{Deserialize, Serialize};
use tokeru_core::{Budget, Limit};
use tokeru_klondike::{Counts, Survey, Surveyed};
use tokeru_service::surveys::klondike::Losses;

/// How a deal ended: with a verdict, or at a limit.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Won,
    Lost,
    Nodes,
    Time,
    Memory,
}

impl Ending {
    fn of(verdict: Result<bool, Limit>) -> Self {
        match verdict {
            Ok(true) => Ending::Won,
            Ok(false) => Ending::Lost,
            Err(Limit::Nodes) => Ending::Nodes,
            Err(Limit::Memory) => Ending::Memory,
            // A unit that is cancelled is never stored.
            Err(_) => Ending::Time,
        }
    }

    fn verdict(self) -> Result<bool, Limit> {
        match self {
            Ending::Won => Ok(true),
            Ending::Lost => Ok(false),
            Ending::Nodes => Err(Limit::Nodes),
            Ending::Time => Err(Limit::Time),
            Ending::Memory => Err(Limit::Memory),
        }
    }
}

/// What a deal may spend.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub nodes: u64,
    pub milliseconds: u64,
    pub bytes: u64,
}

impl Allowance {
    /// The amount of the limit at which a deal ended, unless it was decided.
    fn amount(self, ending: Ending) -> Option<u64> {
        match ending {
            Ending::Won | Ending::Lost => None,
            Ending::Nodes => Some(self.nodes),
            Ending::Time => Some(self.milliseconds),
            Ending::Memory => Some(self.bytes),
        }
    }
}

/// How a deal ended, its nodes, and for an undecided one the amount of the limit that ran out.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Deal(
    Ending,
    u64,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<u64>,
);

impl Deal {
    fn ending(self) -> Ending {
        self.0
    }

    /// Its verdict and its nodes.
    fn result(self) -> (Result<bool, Limit>, u64) {
        let Deal(ending, nodes, _) = self;
        (ending.verdict(), nodes)
    }

    /// Whether it is decided, or there is now no more of what it ran out of.
    fn is_settled(self, allowance: Allowance) -> bool {
        let Deal(ending, _, had) = self;
        allowance
            .amount(ending)
            .is_none_or(|has| has <= had.unwrap_or(u64::MAX))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Unit {
    Listed {
        deals: Vec<Deal>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        losses: Option<Losses>,
    },
    /// A unit of an exact survey may have millions of deals. Its numbers are decimal strings.
    Summed {
        /// The deals that are won, lost and undecided, and the nodes.
        sums: [String; 4],
        effort: Vec<(u64, String)>,
        /// One deal for each limit that ran out.
        undecided: Vec<Deal>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        losses: Option<Losses>,
    },
}

/// What one run asks of each unit.
#[derive(Clone, Copy)]
pub struct Pass {
    pub allowance: Allowance,
    /// Whether units keep each deal's verdict.
    pub is_listed: bool,
    /// Whether each loss is certified and verified.
    pub certifies: bool,
}

impl Pass {
    /// Whether a stored unit has the deals that are `wanted`, and none to return to. An exact
    /// survey wants no number.
    pub fn is_final(self, stored: &Unit, wanted: Option<u64>) -> bool {
        let deals = match stored {
            Unit::Listed { deals, .. } => deals,
            Unit::Summed { .. } if self.is_listed => return false,
            Unit::Summed { undecided, .. } => undecided,
        };
        // The certificates are counted a unit at a time, so they hold only for the same deals.
        let is_whole = wanted.is_none_or(|wanted| deals.len() as u64 == wanted);
        let is_proved = |losses: Losses| is_whole && losses.unproved == 0;
        wanted.is_none_or(|wanted| deals.len() as u64 >= wanted)
            && (!self.certifies || stored.losses().is_some_and(is_proved))
            && deals.iter().all(|deal| deal.is_settled(self.allowance))
    }

    /// Runs a unit, apart from the deals that `earlier` settles.
    pub fn run(
        self,
        survey: &Survey,
        unit: u64,
        earlier: Option<&Unit>,
        budget: &Budget,
    ) -> Result<Unit, Limit> {
        let earlier = match earlier {
            Some(Unit::Listed { deals, .. }) => deals.as_slice(),
            _ => &[],
        };
        let settled = |position: usize| {
            earlier
                .get(position)
                .copied()
                .filter(|deal| deal.is_settled(self.allowance))
        };
        let mut deals: Vec<Deal> = Vec::new();
        let budget = budget.clone().with_nodes(self.allowance.nodes);
        let for_proofs = Losses::budget(&budget, self.allowance.nodes);
        let mut losses = self.certifies.then(Losses::default);
        let mut certified = Ok(());
        let keep = |surveyed: Surveyed| {
            if let (Some(losses), Ok(false), Ok(())) = (&mut losses, surveyed.verdict, certified) {
                certified = losses.add(surveyed.deal, surveyed.weight, &for_proofs);
            }
            let ending = Ending::of(surveyed.verdict);
            let deal = Deal(ending, surveyed.nodes, self.allowance.amount(ending));
            if self.is_listed {
                deals.push(settled(deals.len()).unwrap_or(deal));
            } else if surveyed.verdict.is_err() && deals.iter().all(|kept| kept.ending() != ending)
            {
                deals.push(deal);
            }
        };
        let known = |position| settled(position).map(Deal::result);
        let counts = survey.resume_unit(unit, &budget, known, keep)?;
        certified?;
        if self.is_listed {
            return Ok(Unit::Listed { deals, losses });
        }
        let sums = [counts.won, counts.lost, counts.undecided, counts.nodes];
        let effort = counts
            .effort
            .iter()
            .map(|(&top, deals)| (top, deals.to_string()));
        Ok(Unit::Summed {
            sums: sums.map(|sum| sum.to_string()),
            effort: effort.collect(),
            undecided: deals,
            losses,
        })
    }
}

impl Unit {
    /// What came of the certificates of its losses, if there were to be any.
    pub fn losses(&self) -> Option<Losses> {
        let (Unit::Listed { losses, .. } | Unit::Summed { losses, .. }) = self;
        *losses
    }

    /// Its counts, unless they cannot be read. If it lists its deals, `observe` is told of each.
    pub fn counts(
        &self,
        survey: &Survey,
        unit: u64,
        observe: impl FnMut(Surveyed),
    ) -> Option<Counts> {
        match self {
            Unit::Listed { deals, .. } => {
                let known = |position: usize| deals.get(position).map(|deal| deal.result());
                let no_search = Budget::unlimited().with_nodes(0);
                survey.resume_unit(unit, &no_search, known, observe).ok()
            }
            Unit::Summed { sums, effort, .. } => {
                let [won, lost, undecided, nodes] = sums;
                let mut counts = Counts::default();
                counts.won = won.parse().ok()?;
                counts.lost = lost.parse().ok()?;
                counts.undecided = undecided.parse().ok()?;
                counts.nodes = nodes.parse().ok()?;
                for (top, deals) in effort {
                    counts.effort.insert(*top, deals.parse().ok()?);
                }
                Some(counts)
            }
        }
    }
}
