//! `tokeru slitherlink …`

use crate::batch;
use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::sources::{self, Input};
use clap::{Subcommand, ValueEnum};
use serde::Serialize;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use tokeru_core::{Entry, message, unsupported};
use tokeru_service::input;
use tokeru_slitherlink::{Layout, LocalRule, Neighbourhood, Slitherlink, local_rules};

#[derive(Subcommand)]
pub enum Command {
    /// Show what a draft already forces and what is still open, and propose a repair
    #[command(after_help = "Example:\n  \
            tokeru slitherlink assist examples/slitherlink/draft.txt\n\n\
            A draft may also be a layout, with # in the cells that still need a digit.")]
    Assist {
        #[command(flatten)]
        inputs: Inputs,
        /// The cells that may have a clue
        #[arg(long, value_name = "FILE")]
        layout: Option<OsString>,
    },
    /// List the local rules that enumeration discovers, as pictures
    #[command(after_help = "Example:\n  tokeru slitherlink rules --size 1x2")]
    Rules {
        /// Only the rules of one neighbourhood
        #[arg(long)]
        size: Option<Size>,
        /// Print one JSON record a rule
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Size {
    #[value(name = "1x1")]
    OneByOne,
    #[value(name = "1x2")]
    OneByTwo,
    #[value(name = "2x2")]
    TwoByTwo,
}

const SIZES: [(Size, &str, Neighbourhood); 3] = [
    (Size::OneByOne, "1x1", Neighbourhood::OneByOne),
    (Size::OneByTwo, "1x2", Neighbourhood::OneByTwo),
    (Size::TwoByTwo, "2x2", Neighbourhood::TwoByTwo),
];

pub fn run(command: &Command, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Assist { inputs, layout } => assist(inputs, layout.as_deref(), console),
        Command::Rules { size, json } => rules(*size, *json, console),
    }
}

fn assist(
    inputs: &Inputs,
    layout_file: Option<&OsStr>,
    console: &mut Console,
) -> Result<(), Failure> {
    let cancel = console.interruptible();
    let mut list = inputs.list();
    let mut layout: Option<Layout> = None;
    if let Some(name) = layout_file {
        let text = sources::required_text(name, &cancel)?;
        layout = Some(
            text.parse()
                .map_err(|error| sources::fault_in(name, &text, error))?,
        );
    } else if let [draft] = inputs.names.as_slice()
        && (draft == "-" || Path::new(draft).is_file())
    {
        // A lone draft that has `#` among its cells is its own layout.
        let text = sources::required_text(draft, &cancel)?;
        let source = sources::name(draft);
        layout = text
            .parse()
            .ok()
            .filter(|own: &Layout| own.to_string().contains('#'));
        let items = match &layout {
            Some(layout) => {
                let mut entry = Entry::new(layout.fixed().clone());
                entry.label.set("title", crate::language::text(&source));
                vec![Ok(entry.try_into()?)]
            }
            None => input::read_text(&text, &inputs.common.reading.options()),
        };
        list = vec![Input::Made { source, items }];
    }
    batch::report(&list, &inputs.common, console, |puzzle, budget| {
        let draft = puzzle.downcast_ref::<Slitherlink>();
        let draft = draft.ok_or_else(|| unsupported!("not-slitherlink"))?;
        draft.assist_report(layout.as_ref(), budget)
    })
}

#[derive(Serialize)]
struct RuleRecord {
    rule: usize,
    size: &'static str,
    before: Vec<String>,
    after: Vec<String>,
}

fn rules(wanted: Option<Size>, json: bool, console: &Console) -> Result<(), Failure> {
    if !json {
        console.print_line(message!("rules-introduction"))?;
    }
    for (size, name, neighbourhood) in SIZES {
        if wanted.is_some_and(|wanted| wanted != size) {
            continue;
        }
        let mut rules = Vec::from_iter((1..).zip(local_rules()));
        rules.retain(|(_, rule)| rule.neighbourhood() == neighbourhood);
        if json {
            for (number, rule) in rules {
                console.print_record(&RuleRecord {
                    rule: number,
                    size: name,
                    before: rule.before(),
                    after: rule.after(),
                })?;
            }
        } else {
            console.print("\n")?;
            console.print_line(message!("rules-of-size", size = name, count = rules.len()))?;
            for pair in rules.chunks(2) {
                console.print(&side_by_side(pair))?;
            }
        }
    }
    Ok(())
}

fn side_by_side(rules: &[(usize, LocalRule)]) -> String {
    let mut lines = vec![String::new(); rules[0].1.before().len()];
    let middle = lines.len() / 2;
    for (number, rule) in rules {
        for (row, (before, after)) in rule.before().iter().zip(rule.after()).enumerate() {
            let number = if row == 0 {
                format!("{number}.")
            } else {
                String::new()
            };
            let arrow = if row == middle { '⇒' } else { ' ' };
            lines[row] += &format!("{number:>4} {before}  {arrow}  {after}    ");
        }
    }
    let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end()));
    format!("\n{}\n", lines.join("\n"))
}
