//! `tokeru slitherlink …`

use crate::console::{Console, Failure};
use clap::{Subcommand, ValueEnum};
use serde_json::json;
use tokeru::slitherlink::{LocalRule, Neighbourhood, local_rules};

#[derive(Subcommand)]
pub enum Command {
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
        Command::Rules { size, json } => rules(size, json, console),
    }
}

fn rules(wanted: Option<Size>, json: bool, console: &Console) -> Result<(), Failure> {
    if !json {
        console.print(
            "Each rule holds in every rotation and reflection, for loops larger than 2 × 2 cells. × is no line.\n",
        )?;
    }
    for (_, name, neighbourhood) in SIZES.into_iter().filter(|size| wanted.is_none_or(|wanted| wanted == size.0)) {
        let rules: Vec<_> =
            (1..).zip(local_rules()).filter(|(_, rule)| rule.neighbourhood() == neighbourhood).collect();
        if json {
            for (number, rule) in rules {
                let record = json!({"rule": number, "size": name, "before": rule.before(), "after": rule.after()});
                console.print(&format!("{record}\n"))?;
            }
        } else {
            console.print(&format!("\n{name}: {} rules\n", rules.len()))?;
            rules.chunks(2).try_for_each(|pair| console.print(&side_by_side(pair)))?;
        }
    }
    Ok(())
}

fn side_by_side(rules: &[(usize, LocalRule)]) -> String {
    let mut lines = vec![String::new(); rules[0].1.before().len()];
    let middle = lines.len() / 2;
    for (number, rule) in rules {
        for (row, (before, after)) in rule.before().iter().zip(rule.after()).enumerate() {
            let (number, arrow) =
                (if row == 0 { format!("{number}.") } else { String::new() }, if row == middle { '⇒' } else { ' ' });
            lines[row] += &format!("{number:>4} {before}  {arrow}  {after}    ");
        }
    }
    lines.iter().fold("\n".to_owned(), |text, line| text + line.trim_end() + "\n")
}
