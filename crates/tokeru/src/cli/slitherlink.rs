//! `tokeru slitherlink …`

use crate::console::{Console, Failure};
use crate::flags::Inputs;
use crate::{batch, sources};
use clap::{Subcommand, ValueEnum};
use serde_json::json;
use std::ffi::OsString;
use tokeru::slitherlink::{Layout, Slitherlink};
use tokeru::slitherlink::{LocalRule, Neighbourhood, local_rules};
use tokeru_service::input::BadPuzzle;
use tokeru_core::InputError;

#[derive(Subcommand)]
pub enum Command {
    /// Show what a draft already forces and what is still open, and propose a repair
    #[command(
        after_help = "Example:\n  tokeru slitherlink assist examples/slitherlink/draft.txt\n\n\
                            A draft may also be a layout, with # in the cells that still need a digit."
    )]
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

pub fn run(command: Command, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Assist { inputs, layout } => assist(inputs, layout, console),
        Command::Rules { size, json } => rules(size, json, console),
    }
}

fn assist(
    mut inputs: Inputs,
    layout: Option<OsString>,
    console: &mut Console,
) -> Result<(), Failure> {
    let cancel = console.interruptible();
    let text = |name: &OsString| {
        sources::text(name, &cancel)
            .map_err(|error| Failure::Input(sources::name(name), error.into()))
    };
    let layout = match (&layout, inputs.names.as_slice()) {
        (Some(name), _) => {
            let text = text(name)?;
            Some(text.parse().map_err(|error| {
                Failure::Input(sources::name(name), BadPuzzle::new(error, &text, 1))
            })?)
        }
        // A lone draft that has `#` among its cells is its own layout.
        (None, [draft]) if draft == "-" || std::path::Path::new(draft).is_file() => {
            let text = text(draft)?;
            let layout = text
                .parse()
                .ok()
                .filter(|layout: &Layout| layout.to_string().contains('#'));
            if let Some(layout) = &layout {
                let record = serde_json::json!({"kind": "slitherlink", "title": sources::name(draft), "clues": layout.fixed().rows()});
                inputs.names = vec![record.to_string().into()];
            } else if draft == "-" {
                inputs.names = vec![(text + "\n").into()];
            }
            layout
        }
        (None, _) => None,
    };
    batch::report(&inputs, console, |puzzle, budget| {
        let draft = puzzle.puzzle().downcast_ref::<Slitherlink>();
        draft
            .ok_or_else(|| InputError::unsupported("this is not a Slitherlink puzzle"))?
            .assist_report(layout.as_ref(), budget)
    })
}

fn rules(wanted: Option<Size>, json: bool, console: &Console) -> Result<(), Failure> {
    if !json {
        console.print(
            "Each rule holds in every rotation and reflection, for loops larger than 2 × 2 cells. × is no line.\n",
        )?;
    }
    for (_, name, neighbourhood) in SIZES
        .into_iter()
        .filter(|size| wanted.is_none_or(|wanted| wanted == size.0))
    {
        let rules: Vec<_> = (1..)
            .zip(local_rules())
            .filter(|(_, rule)| rule.neighbourhood() == neighbourhood)
            .collect();
        if json {
            for (number, rule) in rules {
                let record = json!({"rule": number, "size": name, "before": rule.before(), "after": rule.after()});
                console.print(&format!("{record}\n"))?;
            }
        } else {
            console.print(&format!("\n{name}: {} rules\n", rules.len()))?;
            rules
                .chunks(2)
                .try_for_each(|pair| console.print(&side_by_side(pair)))?;
        }
    }
    Ok(())
}

fn side_by_side(rules: &[(usize, LocalRule)]) -> String {
    let mut lines = vec![String::new(); rules[0].1.before().len()];
    let middle = lines.len() / 2;
    for (number, rule) in rules {
        for (row, (before, after)) in rule.before().iter().zip(rule.after()).enumerate() {
            let (number, arrow) = (
                if row == 0 {
                    format!("{number}.")
                } else {
                    String::new()
                },
                if row == middle { '⇒' } else { ' ' },
            );
            lines[row] += &format!("{number:>4} {before}  {arrow}  {after}    ");
        }
    }
    lines
        .iter()
        .fold("\n".to_owned(), |text, line| text + line.trim_end() + "\n")
}
