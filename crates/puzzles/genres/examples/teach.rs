//! `teach FILE [audit | show ID]` grades a file of records, and prints how the steps' efforts are
//! spread. With `audit` it also follows hints to the end of each, and with `show` it prints one
//! puzzle's steps.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, Explain, Formats, Grading, Hinting, Puzzle, Solve, Verdict};
use tokeru_pencil::{Genre, Pencil};

/// Larger puzzles are skipped.
const MOST_CELLS: usize = 17 * 17;

type Lesson = fn(&Record, &[String]) -> Result<Option<String>, Box<dyn Error>>;

/// The puzzle's level and its hardest effort.
fn teach<G: Genre>(record: &Record, words: &[String]) -> Result<Option<String>, Box<dyn Error>> {
    let puzzle = Pencil::<G>::from_record(record)?;
    let id = json::text(record, "id")?.unwrap_or(G::KIND);
    let budget = Budget::unlimited().with_time(Duration::from_secs(5));
    match words {
        [_, wanted] if wanted == id => {
            print!("{}", puzzle.write("text")?);
            for step in puzzle.explain(&budget).map_err(|limit| limit.to_string())? {
                println!("{}", step.text);
            }
        }
        [_, _] => return Ok(None),
        _ if puzzle.size().1 > MOST_CELLS => return Ok(None),
        [_] => {
            if let Verdict::Unique(solution) = puzzle.solve(&budget)?.verdict {
                puzzle.audit_hints(&solution, true);
            }
        }
        _ => drop(puzzle.hint(&budget)),
    }
    Ok(Some(match puzzle.grade(&budget) {
        Ok(grade) => format!("{} {}", grade.score.floor(), grade.level),
        Err(why) => why.to_string(),
    }))
}

macro_rules! lessons {
    ($($module:ident::$genre:ident,)*) => {
        const LESSONS: &[(&str, Lesson)] = &[$(
            (<tokeru_genres::$module::$genre>::KIND, teach::<tokeru_genres::$module::$genre>),
        )*];
    };
}

tokeru_genres::with_genres!(lessons);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (path, words) = arguments
        .split_first()
        .ok_or("teach FILE [audit | show ID]")?;
    let start = Instant::now();
    let mut spread = BTreeMap::<String, usize>::new();
    for found in json::records(&std::fs::read_to_string(path)?, 1) {
        let record = found?.record;
        let kind = json::text(&record, "kind")?;
        let known = LESSONS.iter().find(|(name, _)| Some(*name) == kind);
        if let Some(grade) = known.ok_or("no such genre")?.1(&record, words)? {
            *spread.entry(grade).or_default() += 1;
        }
    }
    println!("{spread:?} in {:.1?}", start.elapsed());
    Ok(())
}
