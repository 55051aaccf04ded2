//! The `tokeru` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    let program = Vec::from_iter(std::env::current_exe().map(Into::into));
    tokeru_cli::run(program, std::env::args_os().collect()).into()
}
