//! `tokeru sliding …`

use crate::console::{Console, Failure};
use crate::flags::{Running, size};
use clap::Subcommand;
use std::time::Instant;
use tokeru::sliding::{TableSize, census, prepare_tables};
use tokeru_core::json::Record;
use tokeru_core::{Report, Status};
use tokeru_render::terminal::table;

#[derive(Subcommand)]
pub enum Command {
    /// Count the positions by their fewest moves, from a goal with the blank in a corner
    #[command(after_help = "Example:\n  tokeru sliding census 3x3")]
    Census {
        /// The board, of up to 12 cells
        #[arg(value_name = "WxH", value_parser = size)]
        size: (usize, usize),
        #[command(flatten)]
        running: Running,
    },
    /// Build the large pattern databases now, and keep them in the cache
    #[command(after_help = "Example:\n  tokeru sliding tables 3x3")]
    Tables {
        /// The board, of up to 32 cells
        #[arg(value_name = "WxH", value_parser = size)]
        size: (usize, usize),
        #[command(flatten)]
        running: Running,
    },
}

fn counted(counts: Vec<u64>) -> Report {
    let rows = counts
        .iter()
        .enumerate()
        .map(|(moves, count)| vec![moves.to_string(), count.to_string()]);
    let rows: Vec<_> = [vec!["moves".to_owned(), "positions".to_owned()]]
        .into_iter()
        .chain(rows)
        .collect();
    let states: u64 = counts.iter().sum();
    Report::new(
        Status::Done,
        "counted",
        format!("{}{states} in all.", table(&rows)),
    )
    .with("states", states)
    .with("states_by_depth", counts)
}

fn built(bytes: usize) -> Report {
    let folder = crate::tables::CACHE
        .folder()
        .map(|folder| folder.display().to_string());
    let text = format!(
        "The tables have {:.1} MB. Their cache is {}.",
        bytes as f64 / 1e6,
        folder.as_deref().unwrap_or("not known; set TOKERU_CACHE")
    );
    Report::new(Status::Done, "ready", text)
        .with("bytes", bytes)
        .with("folder", folder)
}

pub fn run(command: &Command, console: &mut Console) -> Result<(), Failure> {
    let (Command::Census {
        size: (width, height),
        running,
    }
    | Command::Tables {
        size: (width, height),
        running,
    }) = command;
    let (budget, start) = (running.budget(1, &console.interruptible()), Instant::now());
    let report = match command {
        Command::Census { .. } => census(*width, *height, &budget)?.map(counted),
        Command::Tables { .. } => {
            prepare_tables(*width, *height, TableSize::Large, &budget)?.map(built)
        }
    };
    let report = report
        .unwrap_or_else(Report::unknown)
        .with("size", [*width, *height])
        .with("seconds", start.elapsed().as_millis() as f64 / 1e3);
    console.report(
        running.json,
        Record::from_iter([("kind".to_owned(), "sliding".into())]),
        &format!("Sliding tiles, {width} × {height}"),
        report,
    )
}
