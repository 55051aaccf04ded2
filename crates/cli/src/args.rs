//! The commands.

use crate::flags::Inputs;
use crate::values::parsed;
use crate::{bench, certificates, check, compare, generate, long, render, serve, survey, verbs};
use crate::{book, nonogram, puyo, sliding, slitherlink};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use tokeru_core::{Language, Metric};

fn language() -> impl TypedValueParser<Value = Language> {
    let codes = Language::ALL.iter().map(|language| language.code());
    PossibleValuesParser::new(codes).try_map(|code| code.parse::<Language>())
}

#[derive(Parser)]
#[command(
    name = "tokeru",
    version,
    about,
    after_help = "\
Examples:
  tokeru solve SEND+MORE=MONEY
  tokeru generate sudoku --level hard

Exit status: 2 bad input or usage; 3 a limit left something undecided; 1 a puzzle is \
unsolvable, an answer is wrong or a certificate is rejected; 0 otherwise."
)]
pub struct Cli {
    /// The language of sentences [default: the locale's, or else en]
    #[arg(long, global = true, value_parser = language(), ignore_case = true)]
    pub lang: Option<Language>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve puzzles, and prove each solution unique or show a second
    #[command(after_help = "Examples:\n  \
            tokeru solve 'https://puzz.link/p?slither/2/1/33'\n  \
            tokeru solve pysolfc:24 --draw 3")]
    Solve(verbs::Solve),
    /// Shorten the solution that a puzzle of moves comes with
    #[command(after_help = "Example:\n  \
            tokeru convert examples/sokoban/levels.sok --to sok --solve | \
            tokeru optimise - --by moves\n\n\
            It goes on until --time-limit, or without one until gains have become rare. \
            Ctrl-C keeps the best so far.")]
    Optimise(crate::optimise::Arguments),
    /// Count all solutions
    #[command(after_help = "Example:\n  tokeru count queens:10")]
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
    #[command(after_help = "Examples:\n  \
            tokeru check SEND+MORE=MONEY '9567 + 1085 = 10652'\n  \
            tokeru check '{\"kind\":\"queens\",\"n\":4,\"answer\":[1,3,0,2]}' --json")]
    Check(check::Arguments),
    /// Give the next step from a partly played position, with its reason, or point at the mistake
    #[command(after_help = "Example:\n  tokeru hint SEND+MORE=MONEY")]
    Hint {
        /// Use only what a player can see, not the face-down cards
        #[arg(long)]
        fair: bool,
        /// Stop early: 1 says where to look, 2 adds the idea, and 3 the move
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
        stage: Option<u8>,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Measure difficulty: a level, a score, and what they rest on
    #[command(after_help = "Example:\n  tokeru generate sudoku --count 5 --json | tokeru grade -")]
    Grade {
        /// Print one short line a puzzle
        #[arg(short, long, conflicts_with = "json")]
        quiet: bool,
        #[command(flatten)]
        inputs: Inputs,
        #[command(flatten)]
        long: long::Flags,
    },
    /// Help with a draft: what it forces, where it is open, the clues it does not need, a repair
    #[command(after_help = "Example:\n  tokeru assist examples/pencil/draft.txt")]
    Assist {
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Solve puzzles, and write a certificate of each verdict that a stranger can check
    #[command(after_help = "Example:\n  tokeru certify SEND+MORE=MONEY -o money.cert")]
    Certify(certificates::Certify),
    /// Check certificates against their puzzles, by the plain rules and without any solver
    #[command(after_help = "Example:\n  \
            tokeru certify SEND+MORE=MONEY -o money.cert\n  \
            tokeru verify SEND+MORE=MONEY money.cert")]
    Verify(certificates::Verify),
    /// Make new puzzles to order
    #[command(after_help = "Example:\n  \
            tokeru generate slitherlink --size 10x10 --level medium --count 20 --json > \
            book.jsonl")]
    Generate(generate::Arguments),
    /// Draw puzzles as SVG or PNG, or as a PDF book with the solutions at the back
    #[command(after_help = "Example:\n  \
            tokeru generate slitherlink --count 6 --json > book.jsonl\n  \
            tokeru render book.jsonl -o book.pdf --title 'Six loops' --per-page 2")]
    Render(render::Arguments),
    /// Make a whole book from a plan, as a PDF that is ready to print
    #[command(after_help = "Example:\n  tokeru book examples/booklet.toml -o booklet.pdf")]
    Book(book::Arguments),
    /// Write puzzles in another format
    #[command(
        after_help = "Example:\n  tokeru convert 'https://puzz.link/p?slither/2/1/33' --to jsonl"
    )]
    Convert {
        #[command(flatten)]
        inputs: Inputs,
        /// jsonl, or one of the puzzle's own; a name that is not known lists those that are
        #[arg(long, value_name = "FORMAT")]
        to: String,
        /// Solve each puzzle first, for formats that hold a solution: jsonl and sok. A correct
        /// solution that it has stays, unless the new one is shorter
        #[arg(long)]
        solve: bool,
        /// With --solve, find the fewest moves or pushes
        #[arg(long, value_name = "METRIC", requires = "solve", value_parser = parsed::<Metric>)]
        optimal: Option<Metric>,
    },
    /// Run several engines on the same puzzles, for a table and a plot of nodes, time, memory and
    /// length
    #[command(after_help = "Example:\n  \
            tokeru compare '8 1 3/4 0 2/7 6 5' --plot engines.svg\n\n\
            Without a limit, each engine gets 2 seconds.")]
    Compare(compare::Arguments),
    /// Measure a population of random puzzles
    #[command(
        subcommand,
        after_help = "Example:\n  tokeru survey klondike --deals 100 --seed 1"
    )]
    Survey(survey::Command),
    /// Open the studio, to edit, play and watch puzzles in a browser
    #[command(after_help = "Example:\n  tokeru serve --port 8473")]
    Serve(serve::Arguments),
    /// Join the checkpoints of a job's shards, and print the job's result
    #[command(after_help = "Example:\n  \
            tokeru count queens:15 --shard 1/2 --checkpoint one\n  \
            tokeru count queens:15 --shard 2/2 --checkpoint two\n  \
            tokeru merge one two")]
    Merge(long::merge::Arguments),
    /// Measure CPU time on a corpus, beside another program
    #[command(after_help = "Example:\n  \
            tokeru generate slitherlink --count 6 --json > six.jsonl\n  \
            tokeru bench six.jsonl --ours 'solve {} --first --json'")]
    Bench(bench::Arguments),
    /// Print the JSON Schema of the records
    #[command(after_help = "Example:\n  tokeru schema > tokeru.schema.json")]
    Schema,
    /// Print a shell's completions
    #[command(after_help = "Example:\n  tokeru completions bash > tokeru.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command
    #[command(after_help = "Example:\n  tokeru manual man/man1")]
    Manual {
        /// The folder, which is made if it is missing
        folder: std::path::PathBuf,
        /// Replace pages that exist
        #[arg(long)]
        force: bool,
    },
    /// What only nonograms have
    #[command(
        subcommand,
        after_help = "Example:\n  tokeru nonogram repair examples/nonogram/teapot.non"
    )]
    Nonogram(nonogram::Command),
    /// What only Puyo Puyo has
    #[command(
        subcommand,
        after_help = "Example:\n  tokeru puyo match medium easy --games 2 --seed 1"
    )]
    Puyo(puyo::Command),
    /// What only sliding tiles have
    #[command(subcommand, after_help = "Example:\n  tokeru sliding census 3x3")]
    Sliding(sliding::Command),
    /// What only Slitherlink has
    #[command(
        subcommand,
        after_help = "Example:\n  tokeru slitherlink rules --size 1x1"
    )]
    Slitherlink(slitherlink::Command),
}
