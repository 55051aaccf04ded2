//! Certificates. `docs/certificates/sliding.md` has their lines and their lemmas.

mod detours;
mod positions;
#[cfg(test)]
mod tests;
mod tree;

use crate::puzzle::letters;
use crate::{Direction, Sliding, Solution, solve};
use detours::Table;
use tokeru_core::{Budget, Certify, CertifyOptions, InputError, Limit, Meter};
use tokeru_core::{Outcome, Transcript, Verdict};

/// The most letters or digits on a line.
const LINE: usize = 1 << 16;
/// A node of the tree costs about as much to make and to check as so many entries of a table.
const ENTRIES_A_NODE: usize = 4;

impl Certify for Sliding {
    fn certify(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Outcome<Solution>, InputError> {
        let meter = &mut Meter::start(budget);
        let proved = meter.poll().and_then(|()| {
            if !self.is_solvable() {
                refute(self, options.rules_only, meter, transcript).map(|()| Verdict::Unsolvable)
            } else if options.optimal.is_some() {
                shortest(self, options.rules_only, meter, transcript).map(Verdict::Solved)
            } else {
                any_solution(self, meter, transcript).map(Verdict::Solved)
            }
        });
        let mut outcome = match proved {
            Ok(verdict) => Outcome::new(verdict, meter.nodes(), None),
            Err(limit) => Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit)),
        };
        if options.optimal.is_some()
            && let Some(solution) = outcome.verdict.solution()
        {
            let length = solution.len() as u64;
            outcome = outcome.bounded(length, Some(length));
        }
        outcome.table_time = meter.table_time();
        Ok(outcome.holding(meter.peak()))
    }
}

fn refute(
    puzzle: &Sliding,
    rules_only: bool,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<(), Limit> {
    if rules_only {
        transcript.lemmas(&[])?;
        return positions::write_all(puzzle, meter, transcript);
    }
    let is_line = puzzle.width().min(puzzle.height()) == 1;
    let lemma = if is_line { "single-line" } else { "parity" };
    transcript.lemmas(&[lemma])?;
    transcript.line(format_args!("invariant {lemma}"))
}

fn any_solution(
    puzzle: &Sliding,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<Solution, Limit> {
    let outcome = solve::best(puzzle, Some(solve::EFFORT), meter);
    let Verdict::Solved(solution) = outcome.verdict else {
        return Err(outcome.limit.unwrap_or(Limit::Nodes));
    };
    transcript.lemmas(&[])?;
    write_solution(&solution, transcript)?;
    Ok(solution)
}

fn shortest(
    puzzle: &Sliding,
    rules_only: bool,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<Solution, Limit> {
    // The solver's large tables take longer to build than any search whose tree can be written.
    let outcome = solve::best_by_small_tables(puzzle, meter);
    let solution = match outcome.verdict {
        Verdict::Solved(solution) if outcome.optimal => solution,
        _ => return Err(outcome.limit.unwrap_or(Limit::Nodes)),
    };
    if rules_only {
        transcript.lemmas(&[])?;
        write_solution(&solution, transcript)?;
        positions::write_near(puzzle, solution.len(), meter, transcript)?;
    } else {
        let (tables, tree) = tables_and_tree(puzzle, solution.len(), meter)?;
        let held = detours::bytes(&tables) + tree.capacity();
        meter.reserve(held, |meter| {
            write_bounded(puzzle, &solution, &tables, &tree, meter, transcript)
        })?;
    }
    Ok(solution)
}

/// Tries ever larger patterns, each until its tree has cost as much as the next tables would.
fn tables_and_tree(
    puzzle: &Sliding,
    length: usize,
    meter: &mut Meter,
) -> Result<(Vec<Table>, Vec<u8>), Limit> {
    let mut size = 1;
    loop {
        let tables = detours::tables(puzzle, size, meter)?;
        let next = detours::entries(puzzle, size + 1);
        let cap = next.map_or(u64::MAX, |entries| (entries / ENTRIES_A_NODE) as u64);
        if let Some(tree) = meter.capped(cap, |meter| tree::grow(puzzle, &tables, length, meter))? {
            return Ok((tables, tree));
        }
        size += 1;
    }
}

fn write_solution(moves: &[Direction], transcript: &mut Transcript) -> Result<(), Limit> {
    if moves.is_empty() {
        transcript.line(format_args!("solution"))?;
    }
    for part in moves.chunks(LINE) {
        transcript.line(format_args!("solution {}", letters(part)))?;
    }
    Ok(())
}

/// Writes a solution, and the tables and the tree which show that none is shorter.
fn write_bounded(
    puzzle: &Sliding,
    solution: &[Direction],
    tables: &[Table],
    tree: &[u8],
    meter: &Meter,
    transcript: &mut Transcript,
) -> Result<(), Limit> {
    let mut lemmas = vec!["no-return", "manhattan"];
    if !tables.is_empty() {
        lemmas.push("patterns");
        if tree::has_mirror(puzzle) {
            lemmas.push("mirror");
        }
    }
    transcript.lemmas(&lemmas)?;
    write_solution(solution, transcript)?;
    for table in tables {
        let tiles = String::from_iter(table.tiles.iter().map(|tile| format!(" {tile}")));
        transcript.line(format_args!("pattern{tiles}"))?;
        write_digits("detours", &table.detours, meter, transcript)?;
    }
    write_digits("tree", tree, meter, transcript)
}

fn write_digits(
    keyword: &str,
    values: &[u8],
    meter: &Meter,
    transcript: &mut Transcript,
) -> Result<(), Limit> {
    let digit = |&value: &u8| b"0123456789abcdef"[usize::from(value)];
    for part in values.chunks(LINE) {
        meter.poll()?;
        let mut line = format!("{keyword} ").into_bytes();
        line.extend(part.iter().map(digit));
        line.push(b'\n');
        transcript.lines(&line)?;
    }
    Ok(())
}
