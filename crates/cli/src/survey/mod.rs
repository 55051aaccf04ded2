//! `tokeru survey`

mod klondike;
mod sliding;

use crate::console::Console;
use crate::failure::Failure;
use crate::long::Job;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// The win rate of KLOND(black, red, piles, ranks)
    #[command(after_help = "Example:\n  \
            tokeru survey klondike --draw 1,3 --ranks 8-13 --deals 1000 --seed 1 \
            --plot-ranks rates.svg\n\n\
            Numbers may be lists or ranges. Without a limit, each deal gets 20 million \
            nodes.")]
    Klondike(Box<klondike::Arguments>),
    /// The bias of walking backwards and of keeping what a solver solves, against the exact
    /// distribution
    #[command(
        after_help = "Example:\n  tokeru survey sliding --samples 500 --seed 1 --plot bias.svg"
    )]
    Sliding(Box<sliding::Arguments>),
}

pub fn run(command: &Command, job: Job, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Klondike(arguments) => klondike::run(arguments, job, console),
        Command::Sliding(arguments) => sliding::run(arguments, job, console),
    }
}
