//! The commands.

use crate::flags::{Common, Inputs};
use crate::{bench, compare, generate, long, nonogram, puyo, render, serve, sliding, slitherlink, survey};
use clap::{Parser, Subcommand};
use std::ffi::OsString;

#[derive(Parser)]
#[command(
    name = "tokeru",
    version,
    about,
    after_help = "\
Example:
  tokeru solve examples/slitherlink/lantern.txt

Exit status: 2 bad input or usage; 3 a limit left something undecided; 1 a puzzle is unsolvable or an answer is \
wrong; 0 otherwise."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve puzzles, and prove each solution unique or show a second
    #[command(after_help = "Example:\n  tokeru solve examples/slitherlink/lantern.txt")]
    Solve {
        #[command(flatten)]
        inputs: Inputs,
        /// Print one short line a puzzle
        #[arg(short, long, conflicts_with_all = ["json", "all", "explain"])]
        quiet: bool,
        /// Stop at the first solution
        #[arg(long)]
        first: bool,
        /// List all solutions
        #[arg(long, conflicts_with_all = ["first", "engine"])]
        all: bool,
        /// Also print each step, as a person would take it
        #[arg(long, conflicts_with_all = ["first", "all", "engine"])]
        explain: bool,
        /// Find the fewest moves or pushes, and prove it
        #[arg(long, value_name = "METRIC", conflicts_with_all = ["first", "all", "explain"])]
        optimal: Option<tokeru_core::Metric>,
        /// The algorithm; a name that is not known lists those that are
        #[arg(long, value_name = "NAME")]
        engine: Option<String>,
        #[command(flatten)]
        long: long::Flags,
    },
    /// Count all solutions
    #[command(after_help = "Example:\n  tokeru count examples/slitherlink/draft.txt")]
    Count {
        /// Print one short line a puzzle
        #[arg(short, long, conflicts_with = "json")]
        quiet: bool,
        #[command(flatten)]
        inputs: Inputs,
        #[command(flatten)]
        long: long::Flags,
    },
    /// Judge an answer and point at what breaks which rule
    #[command(
        after_help = "Example:\n  tokeru check examples/slitherlink/first.txt examples/slitherlink/first-answer.txt"
    )]
    Check {
        /// The puzzle: a file, a link, an id, or - for standard input
        input: OsString,
        /// The answer: a file, the answer itself, or - for standard input
        answer: OsString,
        #[command(flatten)]
        common: Common,
    },
    /// Give the next step from a partly played position, with its reason, or point at the mistake
    #[command(after_help = "Example:\n  tokeru hint examples/slitherlink/stuck.jsonl")]
    Hint {
        /// Use only what a player can see, not the face-down cards
        #[arg(long)]
        fair: bool,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Measure difficulty: a level, a score, and what they rest on
    #[command(after_help = "Example:\n  tokeru grade examples/slitherlink/book.jsonl")]
    Grade {
        /// Print one short line a puzzle
        #[arg(short, long, conflicts_with = "json")]
        quiet: bool,
        #[command(flatten)]
        inputs: Inputs,
        #[command(flatten)]
        long: long::Flags,
    },
    /// Make new puzzles to order
    #[command(
        after_help = "Example:\n  tokeru generate slitherlink --size 10x10 --level medium --count 20 --json > book.jsonl"
    )]
    Generate(generate::Arguments),
    /// Draw puzzles as SVG or PNG, or as a PDF book with the solutions at the back
    #[command(
        after_help = "Example:\n  tokeru render examples/slitherlink/book.jsonl -o book.pdf --title 'Six loops' --per-page 2"
    )]
    Render(render::Arguments),
    /// Write puzzles in another format
    #[command(after_help = "Example:\n  tokeru convert examples/slitherlink/lantern.txt --to puzzlink")]
    Convert {
        #[command(flatten)]
        inputs: Inputs,
        /// jsonl, or one of the puzzle's own; a name that is not known lists those that are
        #[arg(long, value_name = "FORMAT")]
        to: String,
        /// Solve each puzzle first, for formats that hold a solution: jsonl and sok
        #[arg(long)]
        solve: bool,
        /// With --solve, find the fewest moves or pushes
        #[arg(long, value_name = "METRIC", requires = "solve")]
        optimal: Option<tokeru_core::Metric>,
    },
    /// Run several engines on the same puzzles, for a table and a plot of nodes, time, memory and length
    #[command(
        after_help = "Example:\n  tokeru compare examples/sliding/eight.txt --plot engines.svg\n\nWithout a limit, each engine gets 2 seconds."
    )]
    Compare(compare::Arguments),
    /// Measure a population of random puzzles
    #[command(subcommand)]
    Survey(survey::Command),
    /// Open the studio, to edit, play and watch puzzles in a browser
    #[command(after_help = "Example:\n  tokeru serve --port 8473")]
    Serve(serve::Arguments),
    /// Join the checkpoints of a job's shards, and print the job's result
    #[command(
        after_help = "Example:\n  tokeru count queens:15 --shard 1/2 --checkpoint one\n  tokeru count queens:15 --shard 2/2 --checkpoint two\n  tokeru merge one two"
    )]
    Merge(long::merge::Arguments),
    /// Measure CPU time on a corpus, beside another program
    #[command(after_help = "Example:\n  tokeru bench examples/slitherlink/book.jsonl --ours 'solve {} --first --json'")]
    Bench(bench::Arguments),
    /// What only nonograms have
    #[command(subcommand)]
    Nonogram(nonogram::Command),
    /// What only Puyo Puyo has
    #[command(subcommand)]
    Puyo(puyo::Command),
    /// What only sliding tiles have
    #[command(subcommand)]
    Sliding(sliding::Command),
    /// What only Slitherlink has
    #[command(subcommand)]
    Slitherlink(slitherlink::Command),
}
