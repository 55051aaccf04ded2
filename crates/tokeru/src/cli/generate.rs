//! `tokeru generate`

use crate::console::{Console, Failure};
use crate::flags::{GameRules, Reading, Running, size};
use crate::long::{self, GO_ON, Job};
use crate::sources::{self, Sourced};
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use tokeru_service::input::BadPuzzle;
use tokeru_service::{Loaded, catalog};
use tokeru_core::json::Record;
use tokeru_core::{Cancel, GenerateError, Level, Novelty, Order, Report, Status, Symmetry};

#[derive(Args)]
pub struct Arguments {
    /// The kind of puzzle
    #[arg(value_parser = PossibleValuesParser::new(catalog::KINDS.iter().filter(|kind| kind.generates()).map(|kind| kind.name())), ignore_case = true)]
    kind: String,
    /// The board's width and height [default: 10x10; sliding tiles, 4x4]; for Klondike, piles and ranks [default: 7x13]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// The number of puzzles, for each layout if there are several
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// The same seed gives the same puzzles [default: a random one, which the output names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// easy, medium, hard or expert
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Where the clues go: # for a clue, a digit for a fixed one, . for none
    #[arg(long, value_name = "FILE")]
    layout: Option<OsString>,
    /// none, rotate180, rotate90, mirror, mirror-both, diagonal or full [default: rotate180]
    #[arg(long)]
    symmetry: Option<Symmetry>,
    /// The exact number of clues [default: as few as the level allows]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// Puzzles that must not come again, even rotated or mirrored; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<OsString>,
    /// Klondike's black suits [default: 2]
    #[arg(long, value_name = "B")]
    black: Option<u8>,
    /// Klondike's red suits [default: 2]
    #[arg(long, value_name = "R")]
    red: Option<u8>,
    /// Sokoban's number of boxes [default: 4]
    #[arg(long, value_name = "N")]
    boxes: Option<u8>,
    /// Puyo's number of pairs [default: 3, or 2 to 5 by the level]
    #[arg(long, value_name = "N")]
    pairs: Option<u8>,
    /// Puyo's number of colours [default: 4]; a nonogram's, beside the background [default: 1]
    #[arg(long, value_name = "N", alias = "colors")]
    colours: Option<u8>,
    /// A PNG file to make a nonogram of, scaled down by --size; pixels are changed where it is ambiguous
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Only nonograms that can be solved one line at a time
    #[arg(long)]
    line_solvable: bool,
    /// The share of a random nonogram's cells that are filled, such as 0.5 [default: what suits the level]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    density: Option<f64>,
    /// Puyo's goal, such as chain=5, 'colours_at_once>=3' or clear [default: a chain of two more than the pairs]; for
    /// sliding tiles, blank-last or blank-first
    #[arg(long)]
    goal: Option<String>,
    /// For movement puzzles: walk backwards from the goal, or draw at random and keep what can be solved
    #[arg(long, value_parser = ["walk", "draw"])]
    method: Option<String>,
    /// The exact number of moves in an optimal solution of sliding tiles
    #[arg(long, value_name = "N")]
    length: Option<u16>,
    /// The words for cryptarithms [default: a built-in English list]
    #[arg(long, value_name = "FILE")]
    words: Option<OsString>,
    /// The base of cryptarithms [default: 10]
    #[arg(long, value_name = "B")]
    base: Option<u8>,
    /// The number of words that a cryptarithm adds [default: 2]
    #[arg(long, value_name = "N")]
    terms: Option<u8>,
    /// A Puyo field for which to find pairs
    #[arg(long, value_name = "INPUT")]
    field: Option<OsString>,
    #[command(flatten)]
    rules: GameRules,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    long: long::Flags,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a number from 0 to 1")
}

/// A seed for a user who gave none. It is short enough to type again.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000_000
}

fn show(puzzle: &dyn Loaded, json: bool, console: &mut Console) -> Result<(), Failure> {
    if json {
        return console.print(&puzzle.write("jsonl")?);
    }
    let key = |key: &str| {
        puzzle
            .label()
            .get(key)
            .map(|value| value.to_string().replace('"', ""))
            .unwrap_or_default()
    };
    let report = Report::new(
        Status::Done,
        "",
        format!("{}, from seed {}", key("level"), key("seed")),
    )
    .showing(puzzle.draw());
    console.report(
        false,
        Record::new(),
        &crate::batch::heading(puzzle, "", 1),
        report,
    )
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let Arguments {
        size,
        level,
        symmetry,
        clues,
        ref running,
        ..
    } = *arguments;
    let (kind, cancel) = (catalog::named(&arguments.kind)?, console.interruptible());
    let source = arguments
        .layout
        .as_deref()
        .map(sources::name)
        .unwrap_or_default();
    let layout = arguments
        .layout
        .as_deref()
        .map(|layout| sources::text(layout, &cancel))
        .transpose();
    let layout = layout.map_err(|error| Failure::new(format!("{source}: {error}")))?;
    let mut rules = arguments.rules.record();
    let suits = [
        ("black", arguments.black),
        ("red", arguments.red),
        ("boxes", arguments.boxes),
        ("pairs", arguments.pairs),
        ("colours", arguments.colours),
        ("base", arguments.base),
        ("terms", arguments.terms),
    ];
    rules.extend(
        suits
            .into_iter()
            .filter_map(|(key, suits)| Some((key.to_owned(), suits?.into()))),
    );
    if let Some(words) = &arguments.words {
        let text =
            sources::text(words, &cancel).map_err(|error| Failure::of(words.as_ref(), error))?;
        rules.insert("words".to_owned(), text.into());
    }
    rules.extend(
        arguments
            .method
            .clone()
            .map(|method| ("method".to_owned(), method.into())),
    );
    rules.extend(
        arguments
            .length
            .map(|length| ("length".to_owned(), length.into())),
    );
    rules.extend(
        arguments
            .goal
            .clone()
            .map(|goal| ("goal".to_owned(), goal.into())),
    );
    rules.extend(
        arguments
            .density
            .map(|density| ("density".to_owned(), density.into())),
    );
    rules.extend(
        arguments
            .line_solvable
            .then(|| ("line_solvable".to_owned(), true.into())),
    );
    for Sourced {
        source,
        item,
        number,
        ..
    } in sources::puzzles(
        arguments.field.as_slice(),
        &Reading::default().options(),
        &cancel,
    ) {
        let field = item.map_err(|bad| Failure::Input(source.to_string(), bad))?;
        if number > 1 {
            return Err(Failure::new(format!(
                "{source} holds several fields; --field takes one"
            )));
        }
        rules.insert("field".to_owned(), field.write("jsonl")?.into());
    }
    let picture = arguments
        .picture
        .as_deref()
        .map(crate::nonogram::picture_bytes)
        .transpose()?;
    let order = Order {
        size,
        level,
        symmetry,
        clues,
        layout,
        picture,
        rules,
    };
    let plans = match (kind.plans(&order), &order.layout) {
        (Err(error), Some(text)) => {
            return Err(Failure::Input(source, BadPuzzle::new(error, text, 1)));
        }
        (plans, _) => plans?,
    };

    let mut novelty = Novelty::default();
    for Sourced { source, item, .. } in
        sources::puzzles(&arguments.exclude, &Reading::default().options(), &cancel)
    {
        match item {
            Ok(puzzle) => puzzle
                .identity()
                .into_iter()
                .for_each(|identity| novelty.exclude(identity)),
            Err(bad) => return Err(Failure::Input(source.to_string(), bad)),
        }
    }

    let (count, seed, abandon) = (
        u64::from(arguments.count),
        job.seed(arguments.seed),
        Cancel::new(),
    );
    let threads = running.threads().min(count.max(1) as usize);
    let budget = running
        .budget(threads, &cancel)
        .with_cancel(abandon.clone());
    let work = |task: Value, _| {
        let [plan, unit] = [0, 1].map(|index| task[index].as_u64().unwrap_or(0));
        Ok(match plans[plan as usize].make(seed, unit, &budget) {
            Ok(puzzle) => json!({"puzzle": puzzle.write("jsonl")?}),
            Err(error) => {
                json!({"error": error.to_string(), "is_proved": matches!(error, GenerateError::Impossible(_))})
            }
        })
    };
    job.drive((threads, &abandon), console, work, |run, console| {
        run.expect("puzzles", Some(count * plans.len() as u64), console);
        for plan in 0..plans.len() as u64 {
            let (mut made, mut next, mut failure) = (0, 0, None);
            // Repeats are dropped in the order of the units. Each round has only as many units as puzzles are still wanted.
            // A shard cannot know the repeats, so it stops after the first, and a merge makes up for them.
            for round in 0..if run.driver.shard().of > 1 {
                1
            } else {
                u64::MAX
            } {
                let units = next..next + count - made;
                if units.is_empty() || failure.is_some() || run.is_cut_short {
                    break;
                }
                (next, run.driver.fills_gaps) = (units.end, round > 0);
                let has_failed = std::cell::Cell::new(false);
                let tasks = units
                    .take_while(|_| !has_failed.get())
                    .map(|unit| ((), json!([plan, unit])));
                run.phase(
                    (plan << 32 | round, tasks),
                    |_, _| true,
                    console,
                    |console, (), result| {
                        let Some(result) = result.filter(|_| failure.is_none()) else {
                            return GO_ON;
                        };
                        let puzzle = result
                            .get("puzzle")
                            .map(long::puzzles::loaded)
                            .transpose()?;
                        match puzzle.map(|puzzle| {
                            (novelty.admit(puzzle.identity().unwrap_or_default()), puzzle)
                        }) {
                            Some((Ok(true), puzzle)) => {
                                show(&*puzzle, running.json, console).map(|()| made += 1)?
                            }
                            Some((Ok(false), _)) => {}
                            Some((Err(error), _)) => failure = Some((error.to_string(), false)),
                            None => {
                                failure = Some((
                                    result["error"].as_str().unwrap_or("").to_owned(),
                                    result["is_proved"] == true,
                                ))
                            }
                        }
                        has_failed.set(failure.is_some());
                        // The units under way are awaited only if another layout follows.
                        if failure.is_some() && plan + 1 == plans.len() as u64 {
                            Ok(ControlFlow::Break(()))
                        } else {
                            GO_ON
                        }
                    },
                )?;
            }
            if let Some((error, is_proved)) = failure {
                let which = if plans.len() > 1 {
                    format!("layout {}: ", plan + 1)
                } else {
                    String::new()
                };
                console.say(&format!("error: {which}made {made} of {count}; {error}"));
                console.note(if is_proved {
                    Status::Refuted
                } else {
                    Status::Undecided
                });
            }
        }
        Ok(())
    })
}
