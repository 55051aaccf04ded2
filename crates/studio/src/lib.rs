//! The studio: one page, and a server for the service's routes. It keeps no state and reads no
//! file.

mod assets;
mod lanes;
mod server;

pub use server::serve;

tokeru_core::catalogue!();
