//! `tokeru serve`

use crate::console::{Console, Failure};
use clap::Args;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use tokeru_core::Budget;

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

pub fn run(
    &Arguments {
        port,
        host,
        no_open,
        jobs,
    }: &Arguments,
    console: &mut Console,
) -> Result<(), Failure> {
    let listener = TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Failure::new(format!(
            "port {port} is busy, perhaps with another studio; choose one with --port, or --port 0 for any"
        )),
        _ => Failure::new(format!("cannot listen on port {port} of {host}: {error}")),
    })?;
    let reachable = if host.is_unspecified() {
        Ipv4Addr::LOCALHOST.into()
    } else {
        host
    };
    let link = format!(
        "http://{}/",
        SocketAddr::new(reachable, listener.local_addr()?.port())
    );
    console.say(&format!("The studio is at {link} until Ctrl-C."));
    if !no_open && open::that_detached(&link).is_err() {
        console.say("No browser could be started; open that address yourself.");
    }
    let budget = Budget::unlimited().with_tables(crate::tables::CACHE.clone());
    Ok(tokeru_studio::serve(
        listener,
        crate::flags::threads(jobs),
        budget,
    )?)
}
