//! `tokeru serve`

use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, language, tables};
use clap::Args;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use tokeru_core::{Budget, message};

#[derive(Args)]
pub struct Arguments {
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8473)]
    port: u16,
    /// The address to listen on. Anyone who can reach another than the default can use the studio
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: IpAddr,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The number of searches at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let Arguments { port, host, .. } = *arguments;
    let listener = TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => message!("port-busy", port),
        _ => message!(
            "cannot-listen",
            port,
            host = host.to_string(),
            cause = error.to_string()
        ),
    })?;
    let reachable = if host.is_unspecified() {
        Ipv4Addr::LOCALHOST.into()
    } else {
        host
    };
    let address = SocketAddr::new(reachable, listener.local_addr()?.port());
    let link = format!("http://{address}/");
    console.say(message!("studio-at", link = &link));
    if !arguments.no_open && open::that_detached(&link).is_err() {
        console.say(message!("no-browser"));
    }
    let budget = Budget::unlimited().with_tables(tables::CACHE.clone());
    let threads = flags::threads(arguments.jobs);
    Ok(tokeru_studio::serve(
        listener,
        threads,
        budget,
        language::current(),
    )?)
}
