//! The survey of sliding tiles.

use super::units::{self, Surveyed};
use crate::calls::options::require_known;
use crate::request::{Answer, Request};
use crate::surveys::sliding::{Design, Study};
use crate::{keys, quantities};
use std::ops::ControlFlow;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, Report, message};

const OPTIONS: &[&str] = &["size", "samples", "seed", "steps", "engine", "solver_nodes"];
const MOST_STEPS: u64 = 1_000_000;

fn numbers(keys: &Record, key: &str, usual: &[u64]) -> Result<Vec<u64>, InputError> {
    let Some(items) = keys::items(keys, key) else {
        return Ok(usual.to_vec());
    };
    let number = |item: &String| quantities::whole(item).map_err(|why| keys::refused(key, why));
    items.iter().map(number).collect()
}

fn design(keys: &Record) -> Result<Design, InputError> {
    require_known("survey sliding", keys, OPTIONS, false)?;
    let steps = numbers(keys, "steps", &[20, 50, 200])?;
    if steps.iter().any(|&steps| steps > MOST_STEPS) {
        let problem = message!("out-of-range", least = 0u64, most = MOST_STEPS);
        return Err(keys::refused("steps", problem));
    }
    Ok(Design {
        size: keys::size(keys, "size")?.unwrap_or((3, 3)),
        samples: keys::whole(keys, "samples")?.unwrap_or(2000),
        seed: keys::whole(keys, "seed")?.unwrap_or(0),
        steps,
        engine: json::text(keys, "engine")?.unwrap_or("idastar").to_owned(),
        solver_nodes: numbers(keys, "solver_nodes", &[200, 2000, 200_000])?,
    })
}

pub(super) fn run(request: &Request, budget: &Budget) -> Answer {
    let study = match Study::new(design(&request.keys)?, budget)? {
        Ok(study) => study,
        Err(limit) => return request.report(Report::unknown(limit), false),
    };
    let mut rows = vec![study.exact()];
    let mut warnings = Vec::new();
    for way in study.ways() {
        let mut row = study.empty_row(way);
        let work = |block, budget: &Budget| study.sample(way, block, budget);
        units::run(study.blocks(), budget, work, |(positions, cut)| {
            for moves in positions {
                row.add(moves);
            }
            let Some(why) = cut else {
                return ControlFlow::Continue(());
            };
            warnings.push(way.cut_short(why));
            ControlFlow::Break(())
        });
        rows.push(row);
    }
    let records = rows.iter().map(|row| study.record(row)).collect();
    request.answer(&Surveyed { records, warnings })
}
