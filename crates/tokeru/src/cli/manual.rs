//! `tokeru completions` and `tokeru manual`, both made from the flags' own definitions.

use crate::args::Cli;
use crate::console::{Console, Failure};
use crate::files::Draft;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use std::path::Path;

pub fn completions(shell: Shell, console: &Console) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tokeru", &mut script);
    console.print(&String::from_utf8(script)?)
}

/// The file name and the text of a command's page, and then those of its subcommands.
fn pages(command: &Command) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    let (man, mut text) = (
        Man::new(command.clone()).source(concat!("tokeru ", env!("CARGO_PKG_VERSION"))),
        Vec::new(),
    );
    man.render(&mut text)?;
    let mut all = vec![(man.get_filename(), text)];
    for subcommand in command
        .get_subcommands()
        .filter(|subcommand| !subcommand.is_hide_set())
    {
        all.extend(pages(subcommand)?);
    }
    Ok(all)
}

pub fn write(folder: &Path, force: bool, console: &Console) -> Result<(), Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::of(folder, format!("cannot make this folder: {error}")))?;
    // Every file is opened before any is written, so a refusal leaves the folder as it was.
    let draft =
        |(name, text): (String, Vec<u8>)| Ok((Draft::new(&folder.join(name), force)?, text));
    let drafts = pages(&command)?
        .into_iter()
        .map(draft)
        .collect::<Result<Vec<_>, Failure>>()?;
    let count = drafts.len();
    drafts
        .into_iter()
        .try_for_each(|(draft, text)| draft.finish(&text))?;
    console.say(&format!("{count} pages are in {}", folder.display()));
    Ok(())
}
