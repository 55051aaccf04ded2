//! `tokeru completions` and `tokeru manual`, both made from the flags' own definitions.

use crate::console::Console;
use crate::failure::{Failure, shown};
use crate::files::Draft;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use std::path::Path;
use tokeru_core::message;

pub fn completions(mut command: Command, shell: Shell, console: &Console) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "tokeru", &mut script);
    console.print(&String::from_utf8_lossy(&script))
}

struct Page {
    file_name: String,
    text: Vec<u8>,
}

/// A command's page, and then those of its subcommands.
fn pages(command: &Command) -> Result<Vec<Page>, Failure> {
    let man = Man::new(command.clone()).source(concat!("tokeru ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    man.render(&mut text)?;
    let mut all = vec![Page {
        file_name: man.get_filename(),
        text,
    }];
    for subcommand in command.get_subcommands() {
        if !subcommand.is_hide_set() {
            all.extend(pages(subcommand)?);
        }
    }
    Ok(all)
}

pub fn write(
    command: Command,
    folder: &Path,
    force: bool,
    console: &Console,
) -> Result<(), Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    std::fs::create_dir_all(folder).map_err(|error| {
        Failure::of(
            folder,
            message!("cannot-make-folder", cause = error.to_string()),
        )
    })?;
    let pages = pages(&command)?;
    // Every file is opened before any is written, so a refusal leaves the folder as it was.
    let mut drafts = Vec::new();
    for page in &pages {
        drafts.push(Draft::new(&folder.join(&page.file_name), force)?);
    }
    for (draft, page) in drafts.into_iter().zip(&pages) {
        draft.finish(&page.text)?;
    }
    console.say(message!(
        "pages-written",
        count = pages.len(),
        folder = shown(folder)
    ));
    Ok(())
}
