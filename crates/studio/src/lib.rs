//! The studio: one page, and the JSON routes behind it. The server keeps no state and reads no file.

mod assets;
mod lanes;
mod request;
mod routes;
mod scene;
mod server;
mod sitting;
mod survey;
mod verbs;
mod versus;

pub use server::serve;
