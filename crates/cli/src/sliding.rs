//! `tokeru sliding …`

use crate::console::{Console, table};
use crate::failure::Failure;
use crate::flags::Running;
use crate::values::size;
use clap::Subcommand;
use serde::Serialize;
use std::time::Instant;
use tokeru_core::{Message, Report, Status, message, words};
use tokeru_service::calls::{BoardKeys, CensusKeys};
use tokeru_sliding::{TableSize, census, prepare_tables};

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

#[derive(Serialize)]
struct Names {
    kind: &'static str,
}

#[derive(Serialize)]
struct TableKeys {
    bytes: usize,
    folder: Option<String>,
}

fn counted(states_by_depth: Vec<u64>) -> Report {
    let mut rows = vec![vec![message!("column-moves"), message!("column-positions")]];
    for (moves, &count) in states_by_depth.iter().enumerate() {
        rows.push(vec![moves.into(), count.into()]);
    }
    let keys = CensusKeys::from(states_by_depth);
    let text = Message::from(table(&rows)).and(message!("states-in-all", states = keys.states));
    Report::new(Status::Done, "counted", text).with(keys)
}

fn built(bytes: usize) -> Report {
    let folder = crate::tables::CACHE
        .folder()
        .map(|folder| folder.display().to_string());
    let megabytes = format!("{:.1}", bytes as f64 / 1e6);
    let text = match &folder {
        Some(folder) => message!("tables-cached", megabytes, folder),
        None => message!("tables-not-cached", megabytes),
    };
    Report::new(Status::Done, "ready", text).with(TableKeys { bytes, folder })
}

pub fn run(command: &Command, console: &mut Console) -> Result<(), Failure> {
    let (Command::Census { size, running } | Command::Tables { size, running }) = command;
    let (width, height) = *size;
    let budget = running.budget(&console.interruptible());
    let start = Instant::now();
    let report = match command {
        Command::Census { .. } => census(width, height, &budget)?.map(counted),
        Command::Tables { .. } => {
            prepare_tables(width, height, TableSize::Large, &budget)?.map(built)
        }
    };
    let report = report
        .unwrap_or_else(Report::unknown)
        .with(BoardKeys::new(*size, start.elapsed()));
    let heading = message!("sliding-board", size = words::size(width, height));
    console.report(running.json, &Names { kind: "sliding" }, heading, report)
}
