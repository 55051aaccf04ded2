//! A survey's units as they are stored, so that a later run can return to the undecided deals or add more.

use serde_json::{Value, json};
use tokeru::klondike::{Counts, Survey, Surveyed};
use tokeru_core::{Budget, Limit};

/// The verdicts, and their words in a checkpoint.
const VERDICTS: [Result<bool, Limit>; 5] = [
    Ok(true),
    Ok(false),
    Err(Limit::Nodes),
    Err(Limit::Time),
    Err(Limit::Memory),
];
const WORDS: [&str; 5] = ["won", "lost", "nodes", "time", "memory"];

/// The nodes, milliseconds and bytes for a deal.
pub type Allowance = [u64; 3];

/// A stored deal: its verdict, its nodes, and for an undecided one the amount of the limit that ran out.
fn deal(stored: &Value) -> Option<(Result<bool, Limit>, u64, u64)> {
    let index = WORDS.iter().position(|word| stored[0] == *word)?;
    Some((
        VERDICTS[index],
        stored[1].as_u64()?,
        stored[2].as_u64().unwrap_or(u64::MAX),
    ))
}

fn amount(allowance: Allowance, verdict: Result<bool, Limit>) -> Option<u64> {
    VERDICTS[2..]
        .iter()
        .position(|&limit| limit == verdict)
        .map(|index| allowance[index])
}

/// A stored deal's verdict and nodes, unless there is now more of what it ran out of.
fn settled(stored: &Value, allowance: Allowance) -> Option<(Result<bool, Limit>, u64)> {
    let (verdict, nodes, had) = deal(stored)?;
    amount(allowance, verdict)
        .is_none_or(|has| has <= had)
        .then_some((verdict, nodes))
}

/// Whether a stored unit has the `deals` that are wanted, and none to return to. An exact survey wants no number.
pub fn is_final(stored: &Value, deals: Option<u64>, is_listed: bool, allowance: Allowance) -> bool {
    let open = stored["deals"]
        .as_array()
        .or(stored["undecided"].as_array().filter(|_| !is_listed));
    open.is_some_and(|open| {
        deals.is_none_or(|deals| open.len() as u64 >= deals)
            && open.iter().all(|deal| settled(deal, allowance).is_some())
    })
}

/// Runs a unit, apart from the deals that `earlier` settles. Unless it `is_listed`, only its sums are kept, since a unit of an
/// exact survey may have millions of deals.
pub fn run(
    survey: &Survey,
    unit: u64,
    earlier: &Value,
    is_listed: bool,
    (budget, allowance): (&Budget, Allowance),
) -> Result<Value, Limit> {
    let (mut deals, known) = (Vec::new(), |position: usize| {
        settled(&earlier["deals"][position], allowance)
    });
    let counts = survey.resume_unit(
        unit,
        budget,
        known,
        |Surveyed { verdict, nodes, .. }| {
            let word = VERDICTS
                .iter()
                .position(|&known| known == verdict)
                .map(|index| WORDS[index]);
            match amount(allowance, verdict) {
                _ if is_listed && known(deals.len()).is_some() => {
                    deals.push(earlier["deals"][deals.len()].clone())
                }
                Some(had)
                    if is_listed || !deals.iter().any(|deal: &Value| deal[0] == json!(word)) =>
                {
                    deals.push(json!([word, nodes, had]))
                }
                _ => deals.extend(is_listed.then(|| json!([word, nodes]))),
            }
        },
    )?;
    let sums = [counts.won, counts.lost, counts.undecided, counts.nodes].map(|sum| sum.to_string());
    let effort = Vec::from_iter(
        counts
            .effort
            .iter()
            .map(|(top, deals)| (top, deals.to_string())),
    );
    Ok(if is_listed {
        json!({"deals": deals})
    } else {
        json!({"sums": sums, "effort": effort, "undecided": deals})
    })
}

/// Whether a unit has a deal that ran out of memory.
pub fn is_short(stored: &Value) -> bool {
    ["deals", "undecided"]
        .iter()
        .filter_map(|key| stored[key].as_array())
        .flatten()
        .any(|deal| deal[0] == "memory")
}

/// The counts of a stored unit. If it lists its deals, `observe` is told of each.
pub fn counts(
    survey: &Survey,
    unit: u64,
    stored: &Value,
    observe: impl FnMut(Surveyed),
) -> Option<Counts> {
    if stored["deals"].is_array() {
        let known = |position: usize| {
            deal(&stored["deals"][position]).map(|(verdict, nodes, _)| (verdict, nodes))
        };
        return survey
            .resume_unit(unit, &Budget::unlimited().with_nodes(0), known, observe)
            .ok();
    }
    let (mut counts, number) = (Counts::default(), |text: &Value| {
        text.as_str()?.parse::<u128>().ok()
    });
    let [won, lost, undecided, nodes] = [0, 1, 2, 3].map(|index| number(&stored["sums"][index]));
    (counts.won, counts.lost, counts.undecided, counts.nodes) = (won?, lost?, undecided?, nodes?);
    counts.effort = stored["effort"]
        .as_array()?
        .iter()
        .map(|each| each[0].as_u64().zip(number(&each[1])))
        .collect::<Option<_>>()?;
    Some(counts)
}
